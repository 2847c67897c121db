//! The solver: it owns the scratch, and each kind of query is a file here.

mod check;
mod ends;
mod hints;
mod longest;
mod memory;
mod neighbours;
mod puzzle;
mod stats;

use core::fmt;

pub use self::check::{Fault, Verdict};
use self::ends::End;
pub use self::hints::Hints;
pub use self::longest::Longest;
use self::memory::{Bytes, Memory};
pub use self::puzzle::Puzzle;
pub use self::stats::Stats;
use crate::dictionary::{Dictionary, Index, Shelf};
use crate::error::{Error, Result};
use crate::paths::{Ladder, Listing, Search};
use crate::rules::{self, Rules};
use crate::search::{Bfs, Direction, Pruned, Scratch, mark};
use crate::spelling::word::{self, Entry};

/// Answers queries on one [`Dictionary`]. It holds all the memory they need, so no query
/// allocates. Each thread needs its own.
///
/// ```
/// use word_ladder::{Dictionary, Rules, Solver};
///
/// let dictionary = Dictionary::from_words(&["cord", "card", "ward"])?;
/// let mut solver = Solver::new(&dictionary)?;
/// assert_eq!(solver.length("cold", "warm", Rules::new())?, Some(5));
/// assert_eq!(solver.length("cold", "heat", Rules::new())?, None);
/// # Ok::<(), word_ladder::Error>(())
/// ```
pub struct Solver<'a> {
    index: Index<'a>,
    memory: Memory<'a>,
    // The rest describes the latest query.
    shelf: Shelf<'a>,
    start: End,
    end: End,
    listing: Listing,
    answer: Answer,
}

/// What the latest query left to be read.
#[derive(Clone, Copy)]
enum Answer {
    Nothing,
    Search,
    /// `best` is the place of the familiar ladder's word in the first layer.
    Hints {
        best: usize,
    },
    /// So many sorted ids, at the front of the queue.
    Neighbours {
        count: usize,
    },
}

/// What a query needs of the search.
#[derive(Clone, Copy)]
enum Keep {
    Length,
    Ladder,
}

impl<'a> Solver<'a> {
    /// A solver with its memory on the heap.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn new(dictionary: &'a Dictionary<'_>) -> Result<Self> {
        let bytes = crate::memory::filled(0, Self::buffer_size(dictionary))?;
        Ok(Self::with_bytes(dictionary.index(), Bytes::Owned(bytes)))
    }

    /// The bytes that [`new_in`](Self::new_in) needs. The number is the same on every target, and
    /// a later release needs no more for the same image.
    #[must_use]
    pub fn buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Memory::size(dictionary.index())
    }

    /// A solver that works in the caller's buffer, of any alignment and contents.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cot"])?;
    /// let mut buffer = [0; 9000];
    /// let mut solver = Solver::new_in(&dictionary, &mut buffer)?;
    /// assert_eq!(solver.length("cat", "dot", Rules::new())?, Some(3));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`].
    #[inline]
    pub fn new_in(dictionary: &'a Dictionary<'_>, buffer: &'a mut [u8]) -> Result<Self> {
        let bytes = buffer.get_mut(..Self::buffer_size(dictionary)).ok_or(Error::BufferTooSmall)?;
        Ok(Self::with_bytes(dictionary.index(), Bytes::Borrowed(bytes)))
    }

    #[inline]
    fn with_bytes(index: Index<'a>, bytes: Bytes<'a>) -> Self {
        Self {
            index,
            memory: Memory::new(bytes, index),
            shelf: index.shelf(0),
            start: End::default(),
            end: End::default(),
            listing: Listing::default(),
            answer: Answer::Nothing,
        }
    }

    /// The words in a shortest ladder, ends included, or `None` if there is no ladder.
    ///
    /// # Errors
    /// [`Error::InvalidWord`], [`Error::LengthMismatch`] or [`Error::LimitExceeded`].
    pub fn length(&mut self, start: &str, end: &str, rules: Rules) -> Result<Option<usize>> {
        self.length_of(start.as_bytes(), end.as_bytes(), rules)
    }

    pub(crate) fn length_of(
        &mut self,
        start: &[u8],
        end: &[u8],
        rules: Rules,
    ) -> Result<Option<usize>> {
        self.pose(start, end)?;
        Ok(self.solve(rules, mark::AVOIDED, Keep::Length))
    }

    /// Finds and counts all shortest ladders, ready to be listed.
    ///
    /// # Errors
    /// As for [`length`](Self::length).
    pub fn search(&mut self, start: &str, end: &str, rules: Rules) -> Result<Search<'_>> {
        self.search_of(start.as_bytes(), end.as_bytes(), rules)
    }

    #[inline]
    pub(crate) fn search_of(
        &mut self,
        start: &[u8],
        end: &[u8],
        rules: Rules,
    ) -> Result<Search<'_>> {
        self.pose(start, end)?;
        self.solve(rules, mark::AVOIDED, Keep::Ladder);
        self.answer = Answer::Search;
        let mut ladder = self.ladder();
        ladder.count_paths();
        Ok(Search { ladder })
    }

    /// Takes up the latest query again, if it was a successful [`search`](Self::search). Listing
    /// goes on from where it was.
    #[inline]
    pub fn latest_search(&mut self) -> Option<Search<'_>> {
        matches!(self.answer, Answer::Search).then(|| Search { ladder: self.ladder() })
    }

    /// Keeps ladders from passing through these words, in place of any earlier set. They are
    /// cleaned like query words, and may still be ends.
    ///
    /// [`length`](Self::length), [`search`](Self::search) and [`hints`](Self::hints) respect the
    /// set. The other queries describe the list itself, and ignore it.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["hot", "dot", "dog", "lot", "log"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// solver.avoid(&["dog"])?;
    /// assert_eq!(solver.search("hit", "cog", Rules::new())?.count(), 1);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::InvalidWord`] or [`Error::LimitExceeded`]. The earlier set then stays.
    pub fn avoid<S: AsRef<str>>(&mut self, words: &[S]) -> Result<()> {
        self.avoid_entries(words)
    }

    pub(crate) fn avoid_entries(&mut self, words: &[impl Entry]) -> Result<()> {
        self.forget();
        word::check_count(words.len())?;
        words.iter().try_for_each(|word| self.index.find(word.bytes()).map(drop))?;
        self.memory.avoid_none();
        for word in words {
            let found = self.index.find(word.bytes())?;
            if let Some(id) = found.id {
                self.memory.avoid(self.index.shelf(found.letters).record.first_node + id);
            }
        }
        Ok(())
    }

    /// Where unlisted query words are copied to.
    #[cfg(feature = "capi")]
    pub(crate) fn work_area(&self) -> core::ops::Range<*const u8> {
        self.memory.work().as_ptr_range()
    }

    /// Drops the latest answer, and clears the marks that it left.
    pub(crate) fn forget(&mut self) {
        self.answer = Answer::Nothing;
        let marked = core::mem::take(&mut self.listing).pruned.nodes;
        if marked > 0 {
            self.scratch().graph.unmark_queued(0..marked);
        }
    }

    /// Begins a query on the words of one length, with no ends.
    fn turn_to(&mut self, letters: usize) {
        self.forget();
        self.shelf = self.index.shelf(letters);
        (self.start, self.end) = (End::default(), End::default());
    }

    /// Begins a query between two ends.
    fn pose(&mut self, start: &[u8], end: &[u8]) -> Result<()> {
        self.forget();
        let work = self.memory.split().1;
        let (start_letters, end_letters);
        (self.start, start_letters) = End::write(self.index, start, work, 0)?;
        (self.end, end_letters) = End::write(self.index, end, work, self.start.limit())?;
        let letters = rules::letters_of_ends(start_letters, end_letters)?;
        if letters != self.shelf.record.letters {
            self.shelf = self.index.shelf(letters);
        }
        self.start.look_up(self.index, &self.shelf, work)?;
        self.end.look_up(self.index, &self.shelf, work)
    }

    /// Searches between the posed ends, passing no word with a `barred` mark.
    fn solve(&mut self, rules: Rules, barred: u8, keep: Keep) -> Option<usize> {
        if rules.end_must_be_listed && self.end.id.is_none() {
            return None;
        }
        let (start, end) = (self.start, self.end);
        let (mut scratch, words, listing) = self.parts();
        let mut pruned = Pruned::default();
        let length = rules::direct_length(start.word(words), end.word(words)).or_else(|| {
            let shelf = scratch.graph.shelf;
            let mut bfs = Bfs::new(&mut scratch.graph, barred);
            for (direction, end) in [(Direction::Forward, &start), (Direction::Backward, &end)] {
                shelf.neighbours(end.word(words), end.id, |word| bfs.seed(direction, word));
            }
            let inner_length = bfs.meet()?;
            if let Keep::Ladder = keep {
                pruned = bfs.prune(inner_length);
            }
            Some(inner_length + 2)
        })?;
        *listing = Listing::new(length, pruned);
        Some(length)
    }

    /// The scratch, the copied ends and the listing.
    #[inline]
    fn parts(&mut self) -> (Scratch<'_>, &[u8], &mut Listing) {
        let (marks, work) = self.memory.split();
        let (words, rest) = work.split_at_mut_checked(self.end.limit()).unwrap_or_default();
        (Scratch::new(&self.shelf, marks, rest), words, &mut self.listing)
    }

    fn scratch(&mut self) -> Scratch<'_> {
        self.parts().0
    }

    #[inline]
    fn ladder(&mut self) -> Ladder<'_> {
        let (start, end) = (self.start, self.end);
        let (scratch, words, listing) = self.parts();
        let shelf = scratch.graph.shelf;
        Ladder { start: start.row(shelf, words), end: end.row(shelf, words), scratch, listing }
    }

    /// The row of the word in a slot of the queue.
    fn queued_row(&self, slot: usize) -> &'a [u8] {
        let scratch = self.memory.work().get(self.end.limit()..).unwrap_or_default();
        self.shelf.row(Scratch::queue(&self.shelf.record, scratch).get(slot))
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
