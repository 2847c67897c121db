//! Making a solver, and what it holds between queries.

use core::fmt;

use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::ladders::Listing;
use crate::table::DistanceTable;
use crate::words::{Word, word};
use crate::workspace::{Arena, Buffer, Location, Workspace};

/// Answers queries on one [`Dictionary`]. It holds all the memory they need, so only
/// [`cheapest`](Self::cheapest) and [`exact_ladders`](Self::exact_ladders) allocate. Each thread
/// needs its own.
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
    pub(crate) workspace: Workspace<'a>,
    pub(super) table: Option<&'a DistanceTable>,
    pub(super) listing: Listing,
    pub(super) answer: Answer,
}

/// What the latest query left to be read.
#[derive(Clone, Copy)]
pub(super) enum Answer {
    Nothing,
    Search,
    /// The hints are the first layer of the kept nodes, in which the familiar ladder's word has the
    /// index `best`.
    Hints {
        best: usize,
    },
    Neighbours {
        sorted: Location,
        count: u32,
    },
    /// `steps` has those to each word of the shelf, or 0. `nearest` has the `count` words that were
    /// reached.
    Distances {
        steps: Location,
        nearest: Location,
        count: u32,
    },
}

impl<'a> Solver<'a> {
    /// A solver with its memory on the heap.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn new(dictionary: &'a Dictionary<'_>) -> Result<Self> {
        let bytes = fallible::filled(0, Self::ample_buffer_size(dictionary))?;
        Ok(Self::with_buffer(dictionary, Buffer::Owned(bytes)))
    }

    /// The bytes in which every query fits. The number is the same on every target.
    #[must_use]
    pub fn buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Arena::full_size(dictionary.image()).saturating_add(dictionary.image().node_count())
    }

    /// The fewest bytes that [`new_in`](Self::new_in) takes: one for each word, and under 4 KiB
    /// more. The number is the same on every target, and a later release needs no more for the same
    /// image.
    #[must_use]
    pub fn small_buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Self::size_with_arena(dictionary, Arena::LEAST_SIZE)
    }

    /// The bytes of a state for each node, and an arena of `arena_size`.
    pub(crate) fn size_with_arena(dictionary: &Dictionary<'_>, arena_size: usize) -> usize {
        let image = dictionary.image();
        // A buffer size that was published for a small image must stay enough, however many hubs a
        // release makes when it indexes that image. So the hubs' states are taken out of the
        // arena's share, as long as that leaves room for the queues.
        let hubs = if dictionary.is_small() { image.node_count() - image.word_count() } else { 0 };
        image
            .node_count()
            .saturating_add(arena_size.saturating_sub(hubs).max(Arena::SIZE_FOR_QUEUES))
    }

    /// The size past which a larger buffer is of no use.
    pub(crate) fn ample_buffer_size(dictionary: &Dictionary<'_>) -> usize {
        Arena::ample_size(dictionary.image()).saturating_add(dictionary.image().node_count())
    }

    /// A solver that works in the caller's buffer, of any alignment and contents.
    ///
    /// In less than [`buffer_size`](Self::buffer_size), a query may not fit. It then gives
    /// [`Error::BufferTooSmall`], never a wrong answer, and the solver stays usable. Puzzles and
    /// statistics always fit, and so do lengths and checks between listed words. The
    /// [least](Self::small_buffer_size) buffer holds ladders with about 300 different words in all.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(["cot"])?;
    /// let mut buffer = [0; 4096];
    /// let mut solver = Solver::new_in(&dictionary, &mut buffer)?;
    /// assert_eq!(solver.length("cat", "dot", Rules::new())?, Some(3));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`].
    #[inline]
    pub fn new_in(dictionary: &'a Dictionary<'_>, buffer: &'a mut [u8]) -> Result<Self> {
        if buffer.len() < Self::small_buffer_size(dictionary) {
            return Err(Error::BufferTooSmall);
        }
        Ok(Self::with_buffer(dictionary, Buffer::Borrowed(buffer)))
    }

    #[inline]
    pub(crate) fn with_buffer(dictionary: &'a Dictionary<'_>, buffer: Buffer<'a>) -> Self {
        let workspace = Workspace::new(buffer, dictionary.image());
        let table = dictionary.table();
        Self { workspace, table, listing: Listing::default(), answer: Answer::Nothing }
    }

    /// Keeps ladders from passing through these words, in place of any earlier set. They are
    /// cleaned like query words, and may still be ends.
    ///
    /// Every query for ladders between two ends respects the set, and so do
    /// [`distances`](Self::distances) and [`obstacle`](Self::obstacle). Checks, puzzles,
    /// neighbours, statistics and the longest ladder describe the list itself, and ignore it.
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
    pub fn avoid<W: Word>(&mut self, words: &[W]) -> Result<()> {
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
    #[cfg(feature = "capi")]
    pub(crate) fn arena_range(&self) -> core::ops::Range<*const u8> {
        self.workspace.arena_bytes().as_ptr_range()
    }

    #[cfg(feature = "capi")]
    pub(crate) fn image_range(&self) -> core::ops::Range<*const u8> {
        self.workspace.image.bytes.as_ptr_range()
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
