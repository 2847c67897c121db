//! The solver: it owns the workspace, and each kind of query is a file here.

mod check;
mod distances;
mod hints;
mod longest;
mod neighbours;
mod obstacle;
mod puzzle;
mod query;
mod shortcut;
mod stats;

use core::fmt;

pub use self::check::{Fault, Verdict};
pub use self::distances::Distances;
pub use self::hints::Hints;
pub use self::longest::Longest;
pub use self::obstacle::Obstacle;
pub use self::puzzle::Puzzle;
use self::query::{End, Need, Query};
pub(crate) use self::shortcut::{Answered, Shortcut};
pub use self::stats::Stats;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::image::{Image, Shelf};
use crate::invariant::Certain;
use crate::ladders::{Listing, Search};
use crate::rules::Rules;
use crate::words::word::{self, Entry};
use crate::workspace::{Buffer, Workspace, state};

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
    image: Image<'a>,
    shortcut: Option<&'a dyn Shortcut>,
    workspace: Workspace<'a>,
    // The rest describes the latest query.
    shelf: Shelf<'a>,
    ends: [End; 2],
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
    /// So many sorted ids.
    Neighbours {
        count: usize,
    },
    /// So many words were reached, besides the one that was asked about.
    Distances {
        others: usize,
    },
}

impl<'a> Solver<'a> {
    /// A solver with its memory on the heap.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn new(dictionary: &'a Dictionary<'_>) -> Result<Self> {
        let bytes = fallible::filled(0, Self::buffer_size(dictionary))?;
        Ok(Self::with_buffer(dictionary, Buffer::Owned(bytes)))
    }

    /// The bytes that [`new_in`](Self::new_in) needs. The number is the same on every target, and
    /// a later release needs no more for the same image.
    #[must_use]
    pub fn buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Workspace::whole_size(dictionary.image())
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
        Self::new_small_in(dictionary, bytes)
    }

    /// The fewest bytes that [`new_small_in`](Self::new_small_in) takes: one for each word, and
    /// under 4 KiB more. The number is the same on every target, and a later release needs no more
    /// for the same image.
    #[must_use]
    pub fn small_buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Workspace::small_size(dictionary.image())
    }

    /// A solver in less room than [`buffer_size`](Self::buffer_size). More room fits more.
    ///
    /// A query that does not fit gives [`Error::BufferTooSmall`], never a wrong answer, and the
    /// solver stays usable. Puzzles and statistics always fit, and so do lengths and checks between
    /// listed words. The least buffer holds ladders with about 300 different words in all.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cot"])?;
    /// let mut buffer = vec![0; Solver::small_buffer_size(&dictionary)];
    /// let mut solver = Solver::new_small_in(&dictionary, &mut buffer)?;
    /// assert_eq!(solver.search("cat", "dot", Rules::new())?.count(), 1);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`].
    #[inline]
    pub fn new_small_in(dictionary: &'a Dictionary<'_>, buffer: &'a mut [u8]) -> Result<Self> {
        if buffer.len() < Self::small_buffer_size(dictionary) {
            return Err(Error::BufferTooSmall);
        }
        Ok(Self::with_buffer(dictionary, Buffer::Borrowed(buffer)))
    }

    #[inline]
    fn with_buffer(dictionary: &'a Dictionary<'_>, buffer: Buffer<'a>) -> Self {
        let image = dictionary.image();
        Self {
            image,
            shortcut: dictionary.shortcut.as_deref(),
            workspace: Workspace::new(buffer, image),
            shelf: Shelf::EMPTY,
            ends: [End::NONE; 2],
            listing: Listing::default(),
            answer: Answer::Nothing,
        }
    }

    /// The words in a shortest ladder, ends included, or `None` if there is no ladder.
    ///
    /// # Errors
    /// [`Error::InvalidWord`], [`Error::LengthMismatch`] or [`Error::LimitExceeded`]; in a small
    /// solver, [`Error::BufferTooSmall`].
    pub fn length(&mut self, start: &str, end: &str, rules: Rules) -> Result<Option<usize>> {
        self.length_of(start.as_bytes(), end.as_bytes(), rules)
    }

    #[inline]
    pub(crate) fn length_of(
        &mut self,
        start: &[u8],
        end: &[u8],
        rules: Rules,
    ) -> Result<Option<usize>> {
        if let Some(shortcut) = self.shortcut.filter(|_| shortcut::FINDS_WORDS)
            && rules.barred() == state::NOT_OFFERED
            && !self.workspace.avoids_any()
            && let Some(length) = shortcut.length(self.image, [start, end])
        {
            self.forget();
            return Ok(Some(length));
        }
        self.pose(start, end)?;
        self.solve(rules, rules.barred(), Need::Length)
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
        self.solve(rules, rules.barred(), Need::Ladders)?;
        self.ready_to_list()?;
        self.ladders().map(|ladders| Search { ladders })
    }

    #[inline(never)] // Keeps its locals off the stack while the search runs.
    fn ready_to_list(&mut self) -> Result<()> {
        let mut ladders = self.ladders()?;
        ladders.count_paths();
        ladders.shortlist_links();
        self.answer = Answer::Search;
        Ok(())
    }

    /// Takes up the latest query again, if it was a successful [`search`](Self::search). Listing
    /// goes on from where it was.
    #[inline]
    pub fn latest_search(&mut self) -> Option<Search<'_>> {
        let Answer::Search = self.answer else { return None };
        self.ladders().ok().certain().map(|ladders| Search { ladders })
    }

    /// Keeps ladders from passing through these words, in place of any earlier set. They are
    /// cleaned like query words, and may still be ends.
    ///
    /// [`length`](Self::length), [`search`](Self::search), [`hints`](Self::hints) and
    /// [`distances`](Self::distances) respect the set. The other queries describe the list itself, and ignore it.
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
        words.iter().try_for_each(|word| self.image.find(word.bytes()).map(drop))?;
        self.workspace.avoid_none();
        for word in words {
            let found = self.image.find(word.bytes())?;
            if let Some(id) = found.id {
                self.workspace.avoid(self.image.record(found.letters).first_node + id);
            }
        }
        Ok(())
    }

    /// Where unlisted query words are copied to.
    #[cfg(any(feature = "capi", test))]
    pub(crate) fn arena_range(&self) -> core::ops::Range<*const u8> {
        self.workspace.arena_bytes().as_ptr_range()
    }

    /// Drops the latest answer, and clears the states that it left.
    pub(crate) fn forget(&mut self) {
        self.answer = Answer::Nothing;
        let kept = core::mem::take(&mut self.listing).kept.nodes;
        if kept > 0 {
            let Query { shelf, mut states, mut arena, .. } = self.query();
            let ids = arena.share(1, kept, shelf.graph.id_width());
            ids.view().for_each(|node| states.stamp(node, 0));
        }
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
