//! A game on a dictionary with links. Its rules are in `play.rs`.

use core::fmt;

use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::fault::Fault;
use crate::invariant::Certain;
use crate::numbers::{Numbers, NumbersMut, Width};
use crate::play::{Board, LEAST_MOVES, Play, Way};
use crate::solver::Solver;
use crate::words::{Id, Word, word};
use crate::workspace::{Arena, Buffer, Query, state};

/// The least arena for a dictionary that saves as a small image. It holds the familiar ladder
/// wherever the shortest ladders have about 100 words in all.
const SMALL_ARENA: usize = 1280;

struct LinkedBoard<'a> {
    /// It avoids the words that were played.
    solver: Solver<'a>,
    /// The ids of the start and of each move.
    ladder: Buffer<'a>,
}

impl<'a> LinkedBoard<'a> {
    fn id_width(&self) -> Width {
        self.solver.workspace.shelf.graph.id_width()
    }

    fn shown(&self, word: Id) -> &'a [u8] {
        self.solver.workspace.shelf.shown(word)
    }
}

impl Board for LinkedBoard<'_> {
    fn judge(&mut self, typed: &[u8], last: Id, _: usize) -> Result<Id, Fault> {
        let found = self.solver.workspace.image.find(typed).or(Err(Fault::NotAWord))?;
        let Query { shelf, states, .. } = self.solver.workspace.query();
        if found.id == Some(last) && shelf.lengths.include(found.letters) {
            return Err(Fault::Repeated);
        }
        Fault::judge(shelf, shelf.rows.word(last), found, |id| states.get(id) & state::AVOIDED != 0)
    }

    fn put(&mut self, index: usize, word: Id) -> Result<()> {
        let width = self.id_width();
        if !NumbersMut::new(self.ladder.bytes_mut(), width).try_set(index, word) {
            return Err(Error::BufferTooSmall);
        }
        self.solver.workspace.query().states.set_avoided(word, true);
        Ok(())
    }

    fn take_back(&mut self, word: Id) {
        self.solver.workspace.query().states.set_avoided(word, false);
    }

    fn id_at(&self, index: usize) -> Id {
        Numbers::new(self.ladder.bytes(), self.id_width()).get(index)
    }

    fn way(&mut self, from: Id, to: Id, played: usize) -> Option<Way> {
        self.solver.way([from, to], if played > 0 { state::NOT_OFFERED } else { state::HIDDEN })
    }
}

/// One puzzle under way. It has its own solver, so no other query can disturb it.
///
/// ```
/// use word_ladder::{Dictionary, Fault, Game};
///
/// let mut game: Game<'static> = Game::new(Dictionary::english(), "cold", "warm")?.expect("a ladder");
/// assert_eq!(game.play("WORM")?, Some(Fault::NotOneLetter));
/// while let Some(hint) = game.hint() {
///     game.play(hint)?;
/// }
/// assert!(game.words().eq(["cold", "cord", "card", "ward", "warm"]));
/// assert_eq!((game.to_go(), game.steps(), game.par()), (Some(0), 4, 4));
/// # Ok::<(), word_ladder::Error>(())
/// ```
///
/// It keeps listed words, not the player's text. To restore a game, begin one from its first word
/// to its end, and play the rest:
///
/// ```
/// # use word_ladder::{Dictionary, Game};
/// # let mut saved = Game::new(Dictionary::english(), "cold", "warm")?.expect("a ladder");
/// # saved.play("cord")?;
/// let words = Vec::from_iter(saved.words());
/// let end = saved.end();
///
/// let mut game = Game::new(Dictionary::english(), words[0], end)?.expect("a ladder");
/// for word in &words[1..] {
///     game.play(word)?;
/// }
/// assert!(game.words().eq(["cold", "cord"]));
/// # Ok::<(), word_ladder::Error>(())
/// ```
pub struct Game<'a>(Play<LinkedBoard<'a>>);

impl<'a> Game<'a> {
    /// A game on the heap, which holds any number of moves. `None` if no ladder joins the ends.
    ///
    /// # Errors
    /// [`Error::NotOffered`] if an end is not listed; as for [`Solver::length`]; or
    /// [`Error::OutOfMemory`].
    pub fn new(
        dictionary: &'a Dictionary<'_>,
        start: impl Word,
        end: impl Word,
    ) -> Result<Option<Self>> {
        // No word may come twice, so this is room for any ladder.
        let ladder = fallible::filled(0, Self::ladder_size(dictionary, usize::MAX))?;
        let mut game = Self::blank(Solver::new(dictionary)?, Buffer::Owned(ladder));
        Ok(game.begin(start.bytes(), end.bytes())?.then_some(game))
    }

    /// The fewest bytes that [`new_in`](Self::new_in) takes. They hold 100 moves. The number is the
    /// same on every target, and a later release needs no more for the same image.
    #[must_use]
    pub fn buffer_size(dictionary: &Dictionary<'_>) -> usize {
        let arena_size = if dictionary.is_small() { SMALL_ARENA } else { Arena::LEAST_SIZE };
        Solver::size_with_arena(dictionary, arena_size)
            .saturating_add(Self::ladder_size(dictionary, LEAST_MOVES))
    }

    fn ladder_size(dictionary: &Dictionary<'_>, moves: usize) -> usize {
        (moves.min(dictionary.word_count()) + 1)
            * Width::holding(dictionary.image().most_nodes()).size()
    }

    /// Like [`new`](Self::new), in the caller's buffer, of any alignment and contents. It holds one
    /// more move for each 8 bytes beyond [`buffer_size`](Self::buffer_size).
    ///
    /// # Errors
    /// As for [`new`](Self::new), or [`Error::BufferTooSmall`].
    pub fn new_in(
        dictionary: &'a Dictionary<'_>,
        start: impl Word,
        end: impl Word,
        buffer: &'a mut [u8],
    ) -> Result<Option<Self>> {
        let mut game = Self::blank_in(dictionary, buffer)?;
        Ok(game.begin(start.bytes(), end.bytes())?.then_some(game))
    }

    #[inline]
    pub(crate) fn blank_in(dictionary: &'a Dictionary<'_>, buffer: &'a mut [u8]) -> Result<Self> {
        let spare =
            buffer.len().checked_sub(Self::buffer_size(dictionary)).ok_or(Error::BufferTooSmall)?;
        let size = Self::ladder_size(dictionary, LEAST_MOVES + spare / 8);
        let (ladder, rest) = buffer.split_at_mut_checked(size).or_bug();
        let solver = Solver::with_buffer(dictionary, Buffer::Borrowed(rest));
        Ok(Self::blank(solver, Buffer::Borrowed(ladder)))
    }

    /// A game with no puzzle yet: [`Self::begin`] must come next. They are two steps so that C can
    /// move the game into its buffer first, which takes less stack.
    #[inline]
    fn blank(solver: Solver<'a>, ladder: Buffer<'a>) -> Self {
        Self(Play::blank(LinkedBoard { solver, ladder }))
    }

    /// Says whether a ladder joins the ends.
    pub(crate) fn begin(&mut self, start: &[u8], end: &[u8]) -> Result<bool> {
        let [start, end] = self.0.board.solver.workspace.pose_if_listed(start, end)?;
        self.0.begin(start, end)
    }

    /// Takes whatever a player typed. A bad move gives its fault, and changes nothing.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], only for a good move past those that the caller's buffer holds.
    pub fn play(&mut self, word: impl Word) -> Result<Option<Fault>> {
        self.0.play(word.bytes())
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// The fewest steps that remain, past no hidden or played word: 0 once solved, and `None` at a
    /// dead end.
    pub fn to_go(&mut self) -> Option<usize> {
        self.0.steps_to_go()
    }

    /// The next word of the familiar ladder among those that [`to_go`](Self::to_go) counts, so
    /// playing it always takes one off that. `None` once solved, and at a dead end. The two calls
    /// share one search.
    pub fn hint(&mut self) -> Option<&'a str> {
        self.hint_row().map(word::stored_text)
    }

    pub(crate) fn hint_row(&mut self) -> Option<&'a [u8]> {
        self.0.hint().map(|word| self.0.board.shown(word))
    }

    /// The moves so far.
    #[must_use]
    pub fn steps(&self) -> usize {
        self.0.steps()
    }

    /// The fewest steps past no hidden word, or the player's own if they solved it in fewer.
    #[must_use]
    pub fn par(&self) -> usize {
        self.0.par()
    }

    /// The ladder so far, from the start, as the list spells it.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'a str> + use<'_, 'a> {
        (0..self.steps() + 1).map(|index| word::stored_text(self.row(index).or_bug()))
    }

    pub(crate) fn row(&self, index: usize) -> Option<&'a [u8]> {
        (index <= self.steps()).then(|| self.0.board.shown(self.0.board.id_at(index)))
    }

    /// The end, as the list spells it.
    #[must_use]
    pub fn end(&self) -> &'a str {
        word::stored_text(self.end_row().or_bug())
    }

    pub(crate) fn end_row(&self) -> Option<&'a [u8]> {
        Some(self.0.board.shown(self.0.end()))
    }

    /// The familiar ladder at [par](Self::par), whatever was played. If the player beat it by a
    /// hidden word, it is their own ladder. Each word takes a search.
    pub fn solution(&mut self) -> impl Iterator<Item = &'a str> + use<'_, 'a> {
        self.0.solution(|board, word| word::stored_text(board.shown(word)))
    }
}

/// C takes a solution first as ids and then as words, because the small engine must. This engine
/// offers the same calls.
#[cfg(feature = "capi")]
impl<'a> Game<'a> {
    pub(crate) fn solution_ids(&mut self) -> Result<impl Iterator<Item = Id>> {
        Ok(self.0.solution(|_, word| word))
    }

    pub(crate) fn solution_row(&self, _index: usize, word: Id) -> Option<&'a [u8]> {
        Some(self.0.board.shown(word))
    }
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}
