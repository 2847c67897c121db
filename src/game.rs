//! One puzzle under way, with all the rules of play.

use core::fmt;

use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::image::Image;
use crate::invariant::Certain;
use crate::numbers::{Numbers, NumbersMut, Width};
use crate::solver::{Fault, LENGTH_ONLY, Solver};
use crate::words::{Id, Word, word};
use crate::workspace::{Arena, Buffer, Query, state};

/// The least buffer holds so many moves.
const LEAST_MOVES: usize = 100;

/// The least arena on a small image, which is for a board with little RAM. It holds the familiar ladder wherever the
/// shortest ladders have about 100 words in all.
const SMALL_ARENA: usize = 1280;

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
/// It keeps listed words, not the player's text. To restore a game, play its words again.
pub struct Game<'a> {
    /// It avoids the words that were played.
    solver: Solver<'a>,
    /// The ids of the start and of each move.
    ladder: Buffer<'a>,
    steps: u32,
    end: u32,
    /// The fewest steps past no hidden word.
    fewest: u32,
}

fn id_width(image: Image<'_>) -> Width {
    Width::holding(image.most_nodes())
}

impl<'a> Game<'a> {
    /// A game on the heap, which holds any number of moves. `None` if no ladder joins the ends.
    ///
    /// # Errors
    /// [`Error::NotOffered`] if an end is not listed; as for [`Solver::length`]; or [`Error::OutOfMemory`].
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

    /// The fewest bytes that [`new_in`](Self::new_in) takes. They hold 100 moves. The number is the same on every
    /// target, and a later release needs no more for the same image.
    #[must_use]
    pub fn buffer_size(dictionary: &Dictionary<'_>) -> usize {
        let image = dictionary.image();
        let arena = if image.is_small() { SMALL_ARENA } else { Arena::LEAST_SIZE };
        image.node_count().saturating_add(arena + Self::ladder_size(dictionary, LEAST_MOVES))
    }

    fn ladder_size(dictionary: &Dictionary<'_>, moves: usize) -> usize {
        (moves.min(dictionary.word_count()) + 1) * id_width(dictionary.image()).size()
    }

    /// Like [`new`](Self::new), in the caller's buffer, of any alignment and contents. It holds one more move for
    /// each 8 bytes beyond [`buffer_size`](Self::buffer_size).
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

    /// It is no game until it is [begun](Self::begin). C moves it into its buffer before that, to spare the stack.
    #[inline]
    fn blank(solver: Solver<'a>, ladder: Buffer<'a>) -> Self {
        Self { solver, ladder, steps: 0, end: 0, fewest: 0 }
    }

    /// Says whether a ladder joins the ends.
    pub(crate) fn begin(&mut self, start: &[u8], end: &[u8]) -> Result<bool> {
        let [start, end] = self.solver.workspace.pose_if_listed(start, end)?;
        let length = self.solver.solve_posed(state::HIDDEN, LENGTH_ONLY)?;
        (self.end, self.fewest) = (end as u32, length.saturating_sub(1) as u32);
        self.put(0, start)?;
        Ok(length > 0)
    }

    fn put(&mut self, index: usize, word: Id) -> Result<()> {
        let width = self.solver.workspace.shelf.graph.id_width();
        if !NumbersMut::new(self.ladder.bytes_mut(), width).try_set(index, word) {
            return Err(Error::BufferTooSmall);
        }
        self.solver.workspace.query().states.set_avoided(word, true);
        self.steps = index as u32;
        Ok(())
    }

    fn id(&self, index: usize) -> Id {
        Numbers::new(self.ladder.bytes(), self.solver.workspace.shelf.graph.id_width()).get(index)
    }

    /// Where the player is, and the end.
    fn ends(&self) -> [Id; 2] {
        [self.id(self.steps()), self.end as Id]
    }

    fn is_solved(&self) -> bool {
        self.id(self.steps()) == self.end as Id
    }

    /// Takes whatever a player typed. A bad move gives its fault, and changes nothing.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], only for a good move past those that the caller's buffer holds.
    pub fn play(&mut self, word: impl Word) -> Result<Option<Fault>> {
        match self.judge(word.bytes()) {
            Ok(id) => self.put(self.steps() + 1, id).map(|()| None),
            Err(fault) => Ok(Some(fault)),
        }
    }

    fn judge(&mut self, word: &[u8]) -> Result<Id, Fault> {
        if self.is_solved() {
            return Err(Fault::AlreadySolved);
        }
        let found = self.solver.workspace.image.find(word).or(Err(Fault::NotAWord))?;
        let last = self.id(self.steps());
        let Query { shelf, states, .. } = self.solver.workspace.query();
        if found.id == Some(last) && shelf.lengths.include(found.letters) {
            return Err(Fault::Repeated);
        }
        Fault::judge(shelf, shelf.rows.word(last), found, |id| states.get(id) & state::AVOIDED != 0)
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(steps) = self.steps.checked_sub(1) else { return false };
        let last = self.id(self.steps());
        self.solver.workspace.query().states.set_avoided(last, false);
        self.steps = steps;
        true
    }

    /// The fewest steps that remain, past no hidden or played word: 0 once solved, and `None` at a dead end.
    pub fn to_go(&mut self) -> Option<usize> {
        let length = self.solver.solve_listed(self.ends(), state::NOT_OFFERED, LENGTH_ONLY);
        length.ok().certain()?.checked_sub(1)
    }

    /// The next word of the familiar ladder among those that [`to_go`](Self::to_go) counts, so playing it always
    /// takes one off that. `None` once solved, and at a dead end.
    pub fn hint(&mut self) -> Option<&'a str> {
        self.hint_row().map(word::stored_text)
    }

    pub(crate) fn hint_row(&mut self) -> Option<&'a [u8]> {
        let id = self.solver.next_step(self.ends(), state::NOT_OFFERED)?;
        Some(self.solver.workspace.shelf.shown(id))
    }

    /// The moves so far.
    #[must_use]
    pub fn steps(&self) -> usize {
        self.steps as usize
    }

    /// The fewest steps past no hidden word, or the player's own if they solved it in fewer.
    #[must_use]
    pub fn par(&self) -> usize {
        (if self.is_solved() { self.fewest.min(self.steps) } else { self.fewest }) as usize
    }

    /// The ladder so far, from the start, as the list spells it.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'a str> + use<'_, 'a> {
        (0..self.steps() + 1).map(|index| word::stored_text(self.row(index).or_bug()))
    }

    pub(crate) fn row(&self, index: usize) -> Option<&'a [u8]> {
        (index <= self.steps()).then(|| self.solver.workspace.shelf.shown(self.id(index)))
    }

    /// The familiar ladder at [par](Self::par), whatever was played. If the player beat it by a hidden word, it is
    /// their own ladder. Each word takes a search.
    pub fn solution(&mut self) -> impl Iterator<Item = &'a str> + use<'_, 'a> {
        self.solution_rows().map(word::stored_text)
    }

    pub(crate) fn solution_rows(&mut self) -> impl Iterator<Item = &'a [u8]> + use<'_, 'a> {
        let (par, mut word) = (self.par(), 0);
        // Only a forged image, which lacks some links, can end it early.
        (0..par + 1).map_while(move |index| {
            word = match index == 0 || par < self.fewest as usize {
                true => self.id(index),
                false => self.solver.next_step([word, self.end as Id], state::HIDDEN)?,
            };
            Some(self.solver.workspace.shelf.shown(word))
        })
    }
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}
