//! Counts a pool, and finds its dry starts, by searching from many starts at a time.

use alloc::vec::Vec;

use super::fair::{self, FromMany};
use super::pool::Pool;
use crate::error::Result;
use crate::fallible;
use crate::image::WordNumber;
use crate::progress::{self, Progress};
use crate::search::{StartSet, Wave, Waves};

/// How many starts are searched from at once where solutions must be counted, which takes a byte
/// for each.
const COUNTED_STARTS: usize = 64;

impl Pool<'_> {
    pub(super) fn size(&mut self, progress: &mut Progress<'_>) -> Result<u64> {
        let is_past_a_byte = (u64::from(u8::MAX)..u64::MAX).contains(&self.max_solutions);
        if self.fixed.is_none() && !is_past_a_byte {
            return self.survey(progress);
        }
        let total = self.starts().len();
        let mut count = 0;
        for done in 0..total {
            let start = self.starts[done];
            let ends = self.search_from(start)?;
            count += self.fair_ends[ends].iter().filter(|&&end| !self.used.has(start, end)).count()
                as u64;
            progress::report(progress, done + 1, total)?;
        }
        // Unless one end is fixed, each puzzle was found from both.
        Ok(if self.fixed.is_some() { count } else { count / 2 })
    }

    /// Marks the starts that have no puzzle, and counts the puzzles. No end is fixed. A limit of
    /// 255 solutions or more is taken as none.
    pub(super) fn survey(&mut self, progress: &mut Progress<'_>) -> Result<u64> {
        debug_assert!(self.fixed.is_none());
        match u8::try_from(self.max_solutions) {
            Ok(most) if most < u8::MAX => self.survey_with::<COUNTED_STARTS>(most, progress),
            _ => self.survey_with::<0>(u8::MAX, progress),
        }
    }

    fn survey_with<const COUNTED: usize>(
        &mut self,
        max_solutions: u8,
        progress: &mut Progress<'_>,
    ) -> Result<u64> {
        let total = self.starts().len();
        let is_central = self.central_words()?;
        let mut outer = fallible::reserved(total)?;
        outer.extend(self.starts.iter().filter(|start| !is_central[start.index()]));
        let mut waves = Waves::<FromMany<COUNTED>>::new(self.image.most_nodes())?;
        let mut has_puzzle = fallible::filled(false, self.image.word_count())?;
        // For each word of the batch's shelf, the starts with which it was used.
        let mut used = fallible::filled(StartSet::default(), self.image.most_nodes())?;
        let mut left: &[WordNumber] = &outer;
        let mut ends_found = 0;
        while let Some(&first) = left.first() {
            let (shelf, _) = self.image.locate(first);
            let id = |word: &WordNumber| word.index().wrapping_sub(shelf.marks.first_word);
            let on_shelf = left.partition_point(|start| id(start) < shelf.graph.words);
            let batch;
            (batch, left) =
                left.split_at(on_shelf.min(if COUNTED > 0 { COUNTED } else { StartSet::COUNT }));
            let used_here = || {
                let pairs = self.used.both_ways().filter(|[_, end]| id(end) < shelf.graph.words);
                pairs.filter_map(|[start, end]| Some((batch.binary_search(&start).ok()?, id(&end))))
            };
            for (start_index, end) in used_here() {
                used[end].merge(&StartSet::only(start_index));
            }
            let mut with_puzzles = StartSet::default();
            fair::from_many(&mut waves, &shelf, batch.iter().map(id), &self.steps, |end, wave| {
                let number = shelf.number(end).index();
                let mut start_set = wave.fair;
                start_set.remove(&used[end]);
                if self.standings[number].may_be_end && !start_set.is_empty() {
                    start_set.keep(&StartSet::at_most(&wave.solutions, max_solutions));
                    with_puzzles.merge(&start_set);
                    has_puzzle[number] |= !start_set.is_empty();
                    // No search runs from a central end, so this one counts for both.
                    ends_found += u64::from(start_set.count()) << u32::from(is_central[number]);
                }
            });
            for (_, end) in used_here() {
                used[end] = StartSet::default();
            }
            with_puzzles.for_each(|start_index| has_puzzle[batch[start_index].index()] = true);
            progress::report(progress, total - left.len(), total)?;
        }
        for start in &self.starts {
            self.standings[start.index()].is_dry = !has_puzzle[start.index()];
        }
        Ok(ends_found / 2)
    }

    /// Finds words that need no search of their own: on each shelf, those near the word that has
    /// the most links. They are within half the least steps of it, so no two are far enough apart
    /// for a puzzle. Every puzzle thus has an end that is not central, and is found from there.
    fn central_words(&mut self) -> Result<Vec<bool>> {
        let mut is_central = fallible::filled(false, self.image.word_count())?;
        for shelf in self.image.shelves(None) {
            if let Some(middle) = shelf.rows.ids().max_by_key(|&id| shelf.graph.links(id).len()) {
                let radius = (self.steps.start() - 1) / 2;
                fair::within(&mut self.waves, &shelf, middle, radius, |id| {
                    is_central[shelf.number(id).index()] = true;
                });
            }
        }
        Ok(is_central)
    }
}
