//! Making a solver, and what it holds between queries.

use core::fmt;

use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::ladders::Listing;
use crate::table::DistanceTable;
use crate::words::word::{self, Entry};
use crate::workspace::{Arena, Buffer, Workspace};

/// Answers queries on one [`Dictionary`]. It holds all the memory they need, so only
/// [`cheapest`](Self::cheapest) and [`exact_ladders`](Self::exact_ladders) allocate. Each thread needs its own.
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
    pub(super) workspace: Workspace<'a>,
    pub(super) table: Option<&'a DistanceTable>,
    pub(super) listing: Listing,
    pub(super) answer: Answer,
}

/// What the latest query left to be read.
#[derive(Clone, Copy)]
pub(super) enum Answer {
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
        let bytes = fallible::filled(0, Self::full_buffer_size(dictionary))?;
        Ok(Self::with_buffer(dictionary, Buffer::Owned(bytes)))
    }

    /// The bytes that [`new_in`](Self::new_in) needs. The number is the same on every target, and
    /// a later release needs no more for the same image.
    ///
    /// Every query fits, with one exception. Where a move can change the length, ends that are not listed
    /// share that room with the ladders, so very long ones may not fit. With 8,194 bytes more, they do.
    #[must_use]
    pub fn buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Arena::stated_size(dictionary.image()).saturating_add(dictionary.image().node_count())
    }

    /// The size past which a larger buffer is of no use.
    pub(crate) fn full_buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Arena::full_size(dictionary.image()).saturating_add(dictionary.image().node_count())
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
        if buffer.len() < Self::buffer_size(dictionary) {
            return Err(Error::BufferTooSmall);
        }
        Self::new_small_in(dictionary, buffer)
    }

    /// The fewest bytes that [`new_small_in`](Self::new_small_in) takes: one for each word, and
    /// under 4 KiB more. The number is the same on every target, and a later release needs no more
    /// for the same image.
    #[must_use]
    pub fn small_buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Arena::LEAST_SIZE.saturating_add(dictionary.image().node_count())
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
    pub(super) fn with_buffer(dictionary: &'a Dictionary<'_>, buffer: Buffer<'a>) -> Self {
        let workspace = Workspace::new(buffer, dictionary.image());
        Self {
            workspace,
            table: dictionary.table(),
            listing: Listing::default(),
            answer: Answer::Nothing,
        }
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
        let image = self.workspace.image;
        words.iter().try_for_each(|word| image.find(word.bytes()).map(drop))?;
        self.workspace.avoid_none();
        for word in words {
            let found = image.find(word.bytes())?;
            if let Some(id) = found.id {
                self.workspace.avoid(found.letters, id);
            }
        }
        Ok(())
    }

    /// Where unlisted query words are copied to.
    #[cfg(any(feature = "capi", test))]
    pub(crate) fn arena_range(&self) -> core::ops::Range<*const u8> {
        self.workspace.arena_bytes().as_ptr_range()
    }

    /// Ends the latest answer. Every query begins with this.
    #[inline]
    pub(crate) fn forget(&mut self) {
        self.answer = Answer::Nothing;
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
