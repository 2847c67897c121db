//! What a maker may ask of a series.

use core::ops::RangeInclusive;

/// Which puzzles a [`Series`](crate::Series) draws from, and in what order.
///
/// ```
/// use word_ladder::SeriesOptions;
///
/// let levels = SeriesOptions::new(3..=6).letters(4).max_solutions(1).seed(7);
/// let race_to_gold = SeriesOptions::new(5..=5).end("gold");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeriesOptions<'w> {
    pub(super) steps: RangeInclusive<usize>,
    pub(super) letters: RangeInclusive<usize>,
    pub(super) seed: u64,
    pub(super) max_solutions: u64,
    pub(super) difficulty: RangeInclusive<u32>,
    pub(super) spacing: usize,
    pub(crate) start: Option<&'w [u8]>,
    pub(crate) end: Option<&'w [u8]>,
}

impl<'w> SeriesOptions<'w> {
    /// Puzzles whose shortest ladder takes a number of steps within `steps`, between ends of any
    /// length.
    #[must_use]
    pub const fn new(steps: RangeInclusive<usize>) -> Self {
        Self {
            steps,
            letters: 0..=usize::MAX,
            seed: 0,
            max_solutions: u64::MAX,
            difficulty: 0..=u32::MAX,
            spacing: 0,
            start: None,
            end: None,
        }
    }

    /// The ends have `letters` letters, apart from one that is fixed.
    #[must_use]
    pub const fn letters(self, letters: usize) -> Self {
        self.letters_within(letters..=letters)
    }

    /// Like [`letters`](Self::letters), for any number in a range.
    #[must_use]
    pub const fn letters_within(mut self, letters: RangeInclusive<usize>) -> Self {
        self.letters = letters;
        self
    }

    /// Chooses the order of the puzzles. It is 0 unless set.
    #[must_use]
    pub const fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Leaves out puzzles with more shortest ladders than this, those through hidden words too.
    #[must_use]
    pub const fn max_solutions(mut self, most: u64) -> Self {
        self.max_solutions = most;
        self
    }

    /// Leaves out puzzles whose [score](crate::Search::difficulty) is outside this range.
    #[must_use]
    pub const fn difficulty(mut self, scores: RangeInclusive<u32>) -> Self {
        self.difficulty = scores;
        self
    }

    /// Leaves out each puzzle whose familiar ladder shares a word, a fixed end apart, with that of
    /// one of the last `puzzles` that were given.
    #[must_use]
    pub const fn spacing(mut self, puzzles: usize) -> Self {
        self.spacing = puzzles;
        self
    }

    /// Every puzzle starts from this word, which need only be listed and not hidden.
    #[must_use]
    pub const fn start(mut self, word: &'w str) -> Self {
        self.start = Some(word.as_bytes());
        self
    }

    /// Every puzzle ends at this word. It cannot go with [`start`](Self::start).
    #[must_use]
    pub const fn end(mut self, word: &'w str) -> Self {
        self.end = Some(word.as_bytes());
        self
    }
}
