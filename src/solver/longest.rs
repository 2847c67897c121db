//! The longest of all shortest ladders, by bounding eccentricities (after Takes and Kosters).
//!
//! A word's *eccentricity* is the steps to the word farthest from it. A search from one word, of
//! eccentricity `e`, bounds that of a word `d` steps away: at most `e + d`, and at least `d` and
//! `e - d`. A word whose upper bound is no more than the longest ladder so far is *settled*.

use core::ops::ControlFlow;

use super::Solver;
use super::query::Query;
use crate::error::{Error, Result};
use crate::invariant::Certain;
use crate::progress::Progress;
use crate::search::Bfs;
use crate::words::word;

/// The two words of a list that lie farthest apart, from [`Solver::longest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Longest<'a> {
    /// The moves in a shortest ladder between them.
    pub steps: usize,
    /// The end that sorts first.
    pub start: &'a str,
    /// The other end.
    pub end: &'a str,
}

/// [`Longest`], with its ends as they are stored.
#[derive(Clone, Copy, Default)]
pub(crate) struct LongestRows<'a> {
    pub(crate) steps: usize,
    pub(crate) start: &'a [u8],
    pub(crate) end: &'a [u8],
}

impl<'a> Solver<'a> {
    /// The longest shortest ladder among the words of one length, or with `None` in the whole
    /// list. It is exact. The answer is `None` if no word has a neighbour.
    ///
    /// Real lists need few searches, but one whose words all lie alike needs a search from each.
    /// After every search `progress` gets the words settled and their total, and may stop the work.
    ///
    /// ```
    /// use core::ops::ControlFlow;
    /// use word_ladder::{Dictionary, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cat", "cot", "dot", "emu"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// let longest = solver.longest(None, |_, _| ControlFlow::Continue(()))?.expect("a ladder");
    /// assert_eq!((longest.steps, longest.start, longest.end), (2, "cat", "dot"));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Cancelled`] if `progress` breaks. It takes 10 bytes for each word of a length, so a
    /// small solver may give [`Error::BufferTooSmall`].
    pub fn longest(
        &mut self,
        letters: Option<usize>,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Option<Longest<'a>>> {
        Ok(self.longest_rows(letters, Progress(&mut progress))?.map(
            |LongestRows { steps, start, end }| Longest {
                steps,
                start: word::stored_text(start),
                end: word::stored_text(end),
            },
        ))
    }

    pub(crate) fn longest_rows(
        &mut self,
        letters: Option<usize>,
        progress: Progress<'_>,
    ) -> Result<Option<LongestRows<'a>>> {
        self.forget();
        let total =
            self.image.shelves(letters).map(|shelf| self.image.ids(&shelf, letters).len()).sum();
        let mut survey = Survey { letters, steps: 0, ends: None, settled: 0, total, progress };
        let mut longest = None;
        for shelf in self.image.shelves(letters) {
            self.turn_to(shelf.letters_of(0));
            survey.shelf(self.query())?;
            if let Some((a, b)) = survey.ends.take() {
                let (start, end) = (self.shelf.rows.row(a.min(b)), self.shelf.rows.row(a.max(b)));
                longest = Some(LongestRows { steps: survey.steps, start, end });
            }
        }
        Ok(longest)
    }
}

struct Survey<'p> {
    /// Only words of this length count as ends.
    letters: Option<usize>,
    /// The longest so far, and its ends if they are on the current shelf.
    steps: usize,
    ends: Option<(usize, usize)>,
    /// The words in the components that are finished.
    settled: usize,
    total: usize,
    progress: Progress<'p>,
}

impl Survey<'_> {
    fn shelf(&mut self, mut query: Query<'_>) -> Result<()> {
        let (shelf, untouched) = (query.shelf, Bounds { lower: 0, upper: u32::MAX });
        let bounds = query.arena.cells(shelf.graph.words)?;
        bounds.fill(untouched.into());
        for first in shelf.rows.ids() {
            let is_new = Bounds::from(bounds.get(first).copied().or_bug()).upper == untouched.upper;
            if is_new && shelf.has_letters(first, self.letters) {
                self.component(&mut query, bounds, first)?;
            }
        }
        Ok(())
    }

    /// Sources alternate between the rim, which lengthens the ladder, and the centre, which
    /// settles many words. A source's own bounds meet, so no word is a source twice.
    fn component(
        &mut self,
        Query { shelf, states, arena, .. }: &mut Query<'_>,
        all_bounds: &mut [[u8; 8]],
        first: usize,
    ) -> Result<()> {
        let (mut source, mut to_rim) = (first, true);
        loop {
            let mut bfs = Bfs::new(&shelf.graph, states.reborrow(), arena.reborrow(), 0, 1);
            bfs.flood(source, usize::MAX);
            let ends = || {
                let is_end = |&(word, _): &(usize, usize)| shelf.has_letters(word, self.letters);
                bfs.reached().map(|reached| reached.filter(is_end)).ok_or(Error::BufferTooSmall)
            };
            let (farthest, eccentricity) = ends()?.last().or_bug();
            if eccentricity > self.steps {
                (self.steps, self.ends) = (eccentricity, Some((source, farthest)));
            }
            let (mut size, mut unsettled) = (0, 0);
            let (mut rim, mut centre) = ((0, source), (u32::MAX, source));
            for (word, distance) in ends()? {
                let Some(cell) = all_bounds.get_mut(word).certain() else { continue };
                let bounds = Bounds::from(*cell).tighten(eccentricity as u32, distance as u32);
                *cell = bounds.into();
                size += 1;
                unsettled += usize::from(bounds.upper as usize > self.steps);
                rim = rim.max((bounds.upper, word));
                if bounds.lower < bounds.upper {
                    centre = centre.min((bounds.lower, word));
                }
            }
            self.progress.report(self.settled + size - unsettled, self.total)?;
            if unsettled == 0 {
                self.settled += size;
                return Ok(());
            }
            source = if to_rim || centre.0 == u32::MAX { rim.1 } else { centre.1 };
            to_rim = !to_rim;
        }
    }
}

/// On one word's eccentricity.
#[derive(Clone, Copy)]
struct Bounds {
    lower: u32,
    upper: u32,
}

impl From<[u8; 8]> for Bounds {
    fn from(cell: [u8; 8]) -> Self {
        let both = u64::from_ne_bytes(cell);
        Self { lower: both as u32, upper: (both >> 32) as u32 }
    }
}

impl From<Bounds> for [u8; 8] {
    fn from(bounds: Bounds) -> Self {
        (u64::from(bounds.upper) << 32 | u64::from(bounds.lower)).to_ne_bytes()
    }
}

impl Bounds {
    fn tighten(self, eccentricity: u32, distance: u32) -> Self {
        Self {
            lower: self.lower.max(distance).max(eccentricity - distance),
            upper: self.upper.min(eccentricity + distance),
        }
    }
}
