//! A game in the caller's buffer, which has two parts. A *row* is a word as it is shown, with NULs
//! after it.
//!
//! ```text
//! | the search's labels               | rows: the end, the start, each move |
//! | or rows: a hint, then a solution  |
//! ```
//!
//! A hint and a solution are unpacked for C where the labels were, so they last until the next
//! search.

use core::fmt;

use super::dictionary::{Dictionary, Listed};
use super::labels::{Label, Labels};
use super::search;
use super::shelf::PackedShelf;
use super::text::{Text, text_of};
use crate::error::{Error, Result};
use crate::fault::Fault;
use crate::play::{Board, LEAST_MOVES, Play, Way};
use crate::words::{Id, Word, word};

/// The bytes by which a game's buffer is larger in C than in Rust, as it holds the handle too.
pub const HANDLE_SIZE: usize = 80;

/// Where the parts of a buffer lie, for the words of one shelf.
#[derive(Clone, Copy)]
struct Room {
    row_size: usize,
    /// The bytes of the first part.
    scratch_size: usize,
    /// The bytes of both, with the least number of moves.
    size: usize,
}

impl Room {
    fn on(shelf: &PackedShelf<'_>) -> Self {
        let row_size = shelf.shown_size + 1;
        // No word comes twice in a ladder. The extra row is for the end, or for a hint.
        let rows_size = (shelf.words.min(LEAST_MOVES + 1) + 1) * row_size;
        let scratch_size = Labels::size(shelf.words).max(rows_size);
        Self { row_size, scratch_size, size: scratch_size + rows_size }
    }
}

/// The words of one length, and a ladder of them. The ladder is kept only as text, which C needs in
/// any case, and is looked up again when its ids are wanted.
struct PackedBoard<'a> {
    dictionary: Dictionary<'a>,
    buffer: &'a mut [u8],
    letters: u8,
    row_size: u8,
    scratch_size: u16,
}

impl PackedBoard<'_> {
    const END_ROW: usize = 0;
    const START_ROW: usize = 1;

    /// Lays the buffer out for words of this length.
    #[inline(never)] // Keeps its locals off the stack while the search runs.
    fn turn_to(&mut self, letters: usize) {
        let mut shelves = self.dictionary.image.shelves();
        let Some(room) = shelves.find(letters).map(Room::on) else { return };
        // Within the engine's limits, each of these fits.
        self.letters = letters as u8;
        self.row_size = room.row_size as u8;
        self.scratch_size = room.scratch_size as u16;
    }

    fn labels(&mut self) -> Option<Labels<'_>> {
        self.buffer.get_mut(..self.scratch_size.into()).map(Labels::new)
    }

    fn lasting_offset(&self, row: usize) -> usize {
        usize::from(self.scratch_size) + row * usize::from(self.row_size)
    }

    fn row_at(&self, offset: usize) -> Option<&[u8]> {
        self.buffer.get(offset..)?.get(..self.row_size.into())
    }

    #[inline(never)] // Each copy costs flash.
    fn write_at(&mut self, offset: usize, id: Id) -> Option<&[u8]> {
        let row = self.buffer.get_mut(offset..)?.get_mut(..self.row_size.into())?;
        self.dictionary.write(Listed { letters: self.letters.into(), id }, row);
        Some(row)
    }

    fn ladder_row(&self, index: usize) -> Option<&[u8]> {
        self.row_at(self.lasting_offset(Self::START_ROW + index))
    }

    fn text(&self, id: Id) -> Text {
        let mut text = Text::EMPTY;
        self.dictionary.write(Listed { letters: self.letters.into(), id }, &mut text.0);
        text
    }

    /// Labels the ladder's first `played` words as closed, and all others as unseen.
    #[inline(never)] // Keeps its locals off the stack while the search runs.
    fn close_played(&mut self, played: usize) -> Option<()> {
        self.labels()?.clear();
        for index in 0..played {
            let id = self.id_at(index);
            self.labels()?.set(id, Label::CLOSED);
        }
        Some(())
    }

    #[inline(never)] // Keeps its locals off the stack while the played words are looked up.
    fn search(&mut self, from: Id, to: Id) -> Option<Way> {
        let mut shelves = self.dictionary.image.shelves();
        search::way(shelves.find(self.letters.into())?, self.labels()?, from, to)
    }

    #[inline(never)] // Keeps its locals off the stack while words are looked up.
    fn is_step(&self, a: Id, b: Id) -> bool {
        let mut shelves = self.dictionary.image.shelves();
        shelves
            .find(self.letters.into())
            .is_some_and(|shelf| shelf.differences(shelf.key(a), shelf.key(b)) == 1)
    }
}

impl Board for PackedBoard<'_> {
    fn judge(&mut self, typed: &[u8], last: Id, played: usize) -> Result<Id, Fault> {
        let Listed { letters, id } = self.dictionary.find(typed).ok_or(Fault::NotAWord)?;
        if letters != self.letters.into() {
            Err(Fault::WrongLength)
        } else if id != last && !self.is_step(last, id) {
            Err(Fault::NotOneLetter)
        } else if (0..played).any(|index| self.id_at(index) == id) {
            Err(Fault::Repeated)
        } else {
            Ok(id)
        }
    }

    fn put(&mut self, index: usize, word: Id) -> Result<()> {
        let offset = self.lasting_offset(Self::START_ROW + index);
        self.write_at(offset, word).map(drop).ok_or(Error::BufferTooSmall)
    }

    fn take_back(&mut self, _: Id) {}

    #[inline(never)] // Each copy costs flash.
    fn id_at(&self, index: usize) -> Id {
        let row = self.ladder_row(index).unwrap_or_default();
        self.dictionary.find(word::until_nul(row)).map_or(0, |listed| listed.id)
    }

    #[inline]
    fn way(&mut self, from: Id, to: Id, played: usize) -> Option<Way> {
        self.close_played(played)?;
        self.search(from, to)
    }
}

/// One puzzle under way. Its rules and its calls are those of [the usual game](crate::Game).
///
/// Steps to go and par are exact. A hint follows the familiar ladder, unless every shortest ladder
/// has three or more uncommon words: it may then follow any of them.
pub struct Game<'a>(Play<PackedBoard<'a>>);

impl<'a> Game<'a> {
    /// The fewest bytes that [`new_in`](Self::new_in) takes: half a byte for each word of one
    /// length, and room for 100 moves. The number is the same on every target, and a later release
    /// needs no more for the same image.
    #[must_use]
    pub fn buffer_size(dictionary: &Dictionary<'_>) -> usize {
        let mut size = 0;
        let mut shelves = dictionary.image.shelves();
        while let Some(shelf) = shelves.next() {
            size = size.max(Room::on(shelf).size);
        }
        size
    }

    /// Begins a game in a buffer of any alignment and contents. `None` if no ladder joins the ends,
    /// or only one through a hidden word. Room beyond [`buffer_size`](Self::buffer_size) holds more
    /// moves: each takes the bytes of the longest word, and one more.
    ///
    /// # Errors
    /// [`Error::NotOffered`] if an end is not listed, [`Error::LengthMismatch`] or
    /// [`Error::BufferTooSmall`].
    pub fn new_in(
        dictionary: &Dictionary<'a>,
        start: impl Word,
        end: impl Word,
        buffer: &'a mut [u8],
    ) -> Result<Option<Self>> {
        let mut game = Self::blank_in(dictionary, buffer)?;
        Ok(game.begin(start.bytes(), end.bytes())?.then_some(game))
    }

    /// A game with no puzzle yet: [`Self::begin`] must come next. They are two steps so that C can
    /// move the game into its buffer first, which takes less stack.
    pub(crate) fn blank_in(dictionary: &Dictionary<'a>, buffer: &'a mut [u8]) -> Result<Self> {
        if buffer.len() < Self::buffer_size(dictionary) {
            return Err(Error::BufferTooSmall);
        }
        let board = PackedBoard {
            dictionary: *dictionary,
            buffer,
            letters: 0,
            row_size: 0,
            scratch_size: 0,
        };
        Ok(Self(Play::blank(board)))
    }

    /// Says whether a ladder joins the ends.
    pub(crate) fn begin(&mut self, start: &[u8], end: &[u8]) -> Result<bool> {
        let board = &mut self.0.board;
        let start = board.dictionary.find(start).ok_or(Error::NotOffered)?;
        let end = board.dictionary.find(end).ok_or(Error::NotOffered)?;
        if start.letters != end.letters {
            return Err(Error::LengthMismatch);
        }
        board.turn_to(end.letters);
        board.write_at(board.lasting_offset(PackedBoard::END_ROW), end.id);
        self.0.begin(start.id, end.id)
    }

    /// Takes whatever a player typed. A bad move gives its fault, and changes nothing.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`], only for a good move past those that the buffer holds.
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

    /// A next word, which takes one off [`to_go`](Self::to_go). `None` once solved, and at a dead
    /// end.
    pub fn hint(&mut self) -> Option<Text> {
        let id = self.0.hint()?;
        Some(self.0.board.text(id))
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
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.steps() + 1).map(|index| text_of(self.row(index).unwrap_or_default()))
    }

    /// The end, as the list spells it.
    #[must_use]
    pub fn end(&self) -> &str {
        text_of(self.end_row().unwrap_or_default())
    }

    /// A ladder at [par](Self::par), whatever was played. If the player beat that by a hidden word,
    /// it is their own ladder. Each word takes a search.
    pub fn solution(&mut self) -> impl Iterator<Item = Text> + use<'_, 'a> {
        self.0.solution(|board, id| board.text(id))
    }

    pub(crate) fn row(&self, index: usize) -> Option<&[u8]> {
        self.0.board.ladder_row(Some(index).filter(|&index| index <= self.steps())?)
    }

    pub(crate) fn end_row(&self) -> Option<&[u8]> {
        self.0.board.row_at(self.0.board.lasting_offset(PackedBoard::END_ROW))
    }
}

/// C is given pointers, so these unpack its words into the buffer.
#[cfg(word_ladder_small)]
impl Game<'_> {
    pub(crate) fn hint_row(&mut self) -> Option<&[u8]> {
        let id = self.0.hint()?;
        self.0.board.write_at(0, id)
    }

    /// # Errors
    /// [`Error::BufferTooSmall`] if there is no room to unpack them.
    pub(crate) fn solution_ids(&mut self) -> Result<impl Iterator<Item = Id>> {
        let PackedBoard { row_size, scratch_size, .. } = self.0.board;
        if (1 + self.par() + 1) * usize::from(row_size) > scratch_size.into() {
            return Err(Error::BufferTooSmall);
        }
        Ok(self.0.solution(|_, id| id))
    }

    /// Unpacks word number `index` of a solution, once all its searches are over.
    pub(crate) fn solution_row(&mut self, index: usize, id: Id) -> Option<&[u8]> {
        let board = &mut self.0.board;
        board.write_at((1 + index) * usize::from(board.row_size), id)
    }
}

impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}
