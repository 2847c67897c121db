//! The puzzles that a series has left. Words are known here by their numbers.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use hashbrown::HashTable;

use super::fair::{self, FromMany, FromOne};
use super::options::SeriesOptions;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::image::{Image, Shelf, WordNumber};
use crate::progress::Progress;
use crate::search::{Lanes, Wave, Waves};
use crate::words::fingerprint::Hashing;

#[derive(Clone, Copy, Default)]
struct Standing {
    may_be_end: bool,
    /// Whether it is in a used pair.
    was_used: bool,
    /// Whether it is known to have no puzzle left.
    is_dry: bool,
}

pub(super) struct Pool<'a> {
    image: Image<'a>,
    steps: RangeInclusive<usize>,
    letters: Option<usize>,
    max_solutions: u64,
    /// The word that is in every puzzle.
    pub(super) fixed: Option<WordNumber>,
    standings: Vec<Standing>,
    /// The [`pair`] of each puzzle that was given, or was published before.
    used: HashTable<u64>,
    hashing: Hashing,
    /// The words to search from, in order. Every puzzle that is left has one of them as an end.
    starts: Vec<WordNumber>,
    waves: Waves<FromOne>,
}

/// The same in either direction.
fn pair(a: WordNumber, b: WordNumber) -> u64 {
    (a.min(b).index() as u64) << 32 | a.max(b).index() as u64
}

fn is_among(pairs: &HashTable<u64>, hashing: Hashing, pair: u64) -> bool {
    pairs.find(hashing.hash(pair), |&other| other == pair).is_some()
}

impl<'a> Pool<'a> {
    pub(super) fn new(image: Image<'a>, options: &SeriesOptions<'_>) -> Result<Self> {
        let SeriesOptions { steps, letters, max_solutions, start, end, .. } = options.clone();
        if steps.is_empty() || *steps.start() == 0 || start.is_some() && end.is_some() {
            return Err(Error::InvalidOption);
        }
        let shown = |word| {
            let is_shown = |&number: &WordNumber| {
                let (shelf, id) = image.locate(number);
                !shelf.marks.is_hidden(id)
            };
            image.number_of(word)?.filter(is_shown).ok_or(Error::NotOffered)
        };
        let fixed = start.or(end).map(shown).transpose()?;
        let mut pool = Self {
            image,
            steps,
            letters,
            max_solutions,
            fixed,
            standings: fallible::filled(Standing::default(), image.word_count())?,
            used: HashTable::new(),
            hashing: Hashing::new(),
            starts: Vec::new(),
            waves: Waves::new(image.most_nodes())?,
        };
        pool.set_ends(image.usual_ends())?;
        Ok(pool)
    }

    /// Of the words that are `wanted`, those of the right length that are not hidden may be ends.
    pub(super) fn set_ends(&mut self, wanted: impl Fn(&Shelf<'_>, usize) -> bool) -> Result<()> {
        let mut ends = Vec::new();
        for shelf in self.image.shelves(self.letters) {
            for id in shelf.rows.ids().filter(|&id| {
                wanted(&shelf, id)
                    && shelf.has_letters(id, self.letters)
                    && !shelf.marks.is_hidden(id)
            }) {
                ends.try_push(shelf.number(id))?;
            }
        }
        ends.try_reserve(1).map_err(fallible::out_of_memory)?;
        self.standings
            .iter_mut()
            .for_each(|standing| (standing.may_be_end, standing.is_dry) = (false, false));
        ends.iter().for_each(|&end| self.standings[end.index()].may_be_end = true);
        if let Some(fixed) = self.fixed {
            ends.clear();
            ends.push(fixed);
        }
        self.starts = ends;
        Ok(())
    }

    /// After this, so many calls of [`Self::use_up`] need no allocation.
    pub(super) fn reserve(&mut self, pairs: usize) -> Result<()> {
        self.used
            .try_reserve(pairs, |&pair| self.hashing.hash(pair))
            .map_err(fallible::out_of_memory)
    }

    /// Says whether the pair was new.
    pub(super) fn use_up(&mut self, a: WordNumber, b: WordNumber) -> bool {
        (self.standings[a.index()].was_used, self.standings[b.index()].was_used) = (true, true);
        let is_new = !is_among(&self.used, self.hashing, pair(a, b));
        if is_new {
            fallible::insert(&mut self.used, self.hashing.hash(pair(a, b)), pair(a, b));
        }
        is_new
    }

    /// The words to search from, less those that have run dry.
    pub(super) fn starts(&mut self) -> &[WordNumber] {
        self.starts.retain(|&start| !self.standings[start.index()].is_dry);
        &self.starts
    }

    pub(super) fn is_dry(&self, start: WordNumber) -> bool {
        self.standings[start.index()].is_dry
    }

    /// Gives `found` the other end of each puzzle that `start` has left.
    pub(super) fn ends_from(&mut self, start: WordNumber, mut found: impl FnMut(WordNumber)) {
        let ((shelf, start_id), mut is_dry) = (self.image.locate(start), true);
        fair::from_one(&mut self.waves, &shelf, start_id, &self.steps, |id, solutions| {
            let end = shelf.number(id);
            let Standing { may_be_end, was_used, .. } = self.standings[end.index()];
            let is_used = || was_used && is_among(&self.used, self.hashing, pair(start, end));
            if may_be_end && solutions <= self.max_solutions && !is_used() {
                is_dry = false;
                found(end);
            }
        });
        self.standings[start.index()].is_dry = is_dry;
    }

    /// Searches from `starts`, many at a time, with no regard to used pairs or to solutions. `batch`
    /// gets each batch, the lanes of its starts that have a fair end, and the number of such ends.
    fn survey(
        &self,
        mut starts: &[WordNumber],
        mut batch: impl FnMut(&[WordNumber], Lanes, u64) -> Result<()>,
    ) -> Result<()> {
        let mut waves =
            Waves::<FromMany>::new(if starts.is_empty() { 0 } else { self.image.most_nodes() })?;
        while let Some(&first) = starts.first() {
            let (shelf, _) = self.image.locate(first);
            let id = |start: &WordNumber| start.index() - shelf.marks.first_word;
            let on_shelf = starts.partition_point(|start| id(start) < shelf.graph.words);
            let some;
            (some, starts) = starts.split_at(on_shelf.min(Lanes::COUNT));
            let (mut fruitful, mut count) = (Lanes::default(), 0);
            fair::from_many(&mut waves, &shelf, some.iter().map(id), &self.steps, |end, lanes| {
                if self.standings[shelf.number(end).index()].may_be_end {
                    fruitful.merge(lanes);
                    count += u64::from(lanes.count());
                }
            });
            batch(some, fruitful, count)?;
        }
        Ok(())
    }

    /// Finds every start that has no fair end at all.
    pub(super) fn find_dry_starts(&mut self, progress: &mut Progress<'_>) -> Result<()> {
        let total = self.starts().len();
        let (mut dry, mut done) = (fallible::reserved(total)?, 0);
        self.survey(&self.starts, |batch, fruitful, _| {
            dry.extend(
                (0..batch.len()).filter(|&lane| !fruitful.has(lane)).map(|lane| batch[lane]),
            );
            done += batch.len();
            progress.report(done, total)
        })?;
        dry.into_iter().for_each(|start| self.standings[start.index()].is_dry = true);
        Ok(())
    }

    pub(super) fn size(&mut self, progress: &mut Progress<'_>) -> Result<u64> {
        // A start needs a search of its own only if some of its fair ends may not count.
        let (mut together, mut alone) = (Vec::new(), Vec::new());
        let total = self.starts().len();
        for &start in &self.starts {
            let is_plain =
                self.max_solutions == u64::MAX && !self.standings[start.index()].was_used;
            if is_plain { &mut together } else { &mut alone }.try_push(start)?;
        }
        let (mut count, mut done) = (0, 0);
        self.survey(&together, |batch, _, ends| {
            (count, done) = (count + ends, done + batch.len());
            progress.report(done, total)
        })?;
        for start in alone {
            self.ends_from(start, |_| count += 1);
            done += 1;
            progress.report(done, total)?;
        }
        // Unless one end is fixed, each puzzle was found from both.
        Ok(if self.fixed.is_some() { count } else { count / 2 })
    }
}
