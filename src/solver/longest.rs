//! The longest of all shortest ladders, by bounding eccentricities (after Takes and Kosters).
//!
//! A word's *eccentricity* is the steps to the word farthest from it. A search from one word, of
//! eccentricity `e`, bounds that of a word `d` steps away: at most `e + d`, and at least `d` and
//! `e - d`. A word whose upper bound is no more than the longest ladder so far is *settled*.

use super::base::Solver;
use crate::error::{Error, Result};
use crate::invariant::Certain;
use crate::numbers::{NumbersMut, Width};
use crate::progress::{self, Progress};
use crate::search::Bfs;
use crate::words::word;
use crate::workspace::Query;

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

impl<'a> Solver<'a> {
    /// The longest shortest ladder among the words of one length, or with `None` in the whole
    /// list. It is exact. The answer is `None` if no word has a neighbour.
    ///
    /// Real lists need few searches, but one whose words all lie alike needs a search from each.
    /// After every search `progress` gets the words settled and their total, and may stop the work.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cat", "cot", "dot", "emu"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// let longest = solver.longest(None, None)?.expect("a ladder");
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
        progress: Progress<'_>,
    ) -> Result<Option<Longest<'a>>> {
        self.forget();
        let image = self.workspace.image;
        let total = image.shelves(letters).map(|shelf| image.ids(&shelf, letters).len()).sum();
        let mut survey = Survey { letters, steps: 0, ends: None, settled: 0, total, progress };
        let mut longest = None;
        for shelf in image.shelves(letters) {
            self.workspace.turn_to(shelf.letters_of(0));
            survey.shelf(self.workspace.query())?;
            if let Some((a, b)) = survey.ends.take() {
                let [start, end] =
                    [a.min(b), a.max(b)].map(|id| word::stored_text(shelf.shown(id)));
                longest = Some(Longest { steps: survey.steps, start, end });
            }
        }
        Ok(longest)
    }
}

const UNBOUNDED: usize = u32::MAX as usize;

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
        let shelf = query.shelf;
        let words = query.shelf.graph.words;
        let mut lower = query.arena.numbers(words, Width::Wide)?;
        let mut upper = query.arena.numbers(words, Width::Wide)?;
        for word in shelf.rows.ids() {
            lower.set(word, 0);
            upper.set(word, UNBOUNDED);
        }
        for first in shelf.rows.ids() {
            if upper.get(first) == UNBOUNDED && shelf.has_letters(first, self.letters) {
                self.component(&mut query, [&mut lower, &mut upper], first)?;
            }
        }
        Ok(())
    }

    /// Settles the component of `first`, by searching from one *source* word after another. They
    /// alternate between the word with the highest upper bound, on the rim, which may lengthen the
    /// ladder, and the one with the lowest lower bound, at the centre, which settles many words. A
    /// search makes its source's bounds exact, so no word is a source twice.
    fn component(
        &mut self,
        Query { shelf, states, arena, .. }: &mut Query<'_>,
        [lower_bounds, upper_bounds]: [&mut NumbersMut<'_>; 2],
        first: usize,
    ) -> Result<()> {
        let mut source = first;
        let mut to_rim = true;
        loop {
            let mut bfs = Bfs::new(shelf, states.reborrow(), arena.reborrow(), 0, 1);
            bfs.flood(source, usize::MAX);
            let ends = || {
                let is_end = |&(word, _): &(usize, usize)| shelf.has_letters(word, self.letters);
                bfs.reached().map(|reached| reached.filter(is_end)).ok_or(Error::BufferTooSmall)
            };
            let (farthest, eccentricity) = ends()?.last().or_bug();
            if eccentricity > self.steps {
                self.steps = eccentricity;
                self.ends = Some((source, farthest));
            }
            let mut size = 0;
            let mut unsettled = 0;
            let mut rim = (0, source);
            let mut centre = (UNBOUNDED, source);
            for (word, distance) in ends()? {
                let lower = lower_bounds.get(word).max(distance).max(eccentricity - distance);
                let upper = upper_bounds.get(word).min(eccentricity + distance);
                lower_bounds.set(word, lower);
                upper_bounds.set(word, upper);
                size += 1;
                unsettled += usize::from(upper > self.steps);
                rim = rim.max((upper, word));
                if lower < upper {
                    centre = centre.min((lower, word));
                }
            }
            progress::report(&mut self.progress, self.settled + size - unsettled, self.total)?;
            if unsettled == 0 {
                self.settled += size;
                return Ok(());
            }
            source = if to_rim || centre.0 == UNBOUNDED { rim.1 } else { centre.1 };
            to_rim = !to_rim;
        }
    }
}
