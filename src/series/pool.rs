//! The puzzles that a series has left. Words are known here by their numbers.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::fair::{self, FromOne};
use super::options::SeriesOptions;
use super::used::Used;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::image::{Image, Shelf, WordNumber};
use crate::search::Waves;

#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub(super) may_be_end: bool,
    /// Whether it is known to have no puzzle left.
    pub(super) is_dry: bool,
}

pub(super) struct Pool<'a> {
    pub(super) image: Image<'a>,
    pub(super) steps: RangeInclusive<usize>,
    letters: Option<usize>,
    pub(super) max_solutions: u64,
    /// The word that is in every puzzle.
    pub(super) fixed: Option<WordNumber>,
    pub(super) standings: Vec<Standing>,
    pub(super) used: Used,
    /// The words to search from, in order. Every puzzle that is left has one of them as an end.
    pub(super) starts: Vec<WordNumber>,
    pub(super) waves: Waves<FromOne>,
    /// The latest search's start, and the other end of each of its puzzles, used or not. With a fixed
    /// end, that one search serves the whole series.
    searched: Option<WordNumber>,
    pub(super) fair_ends: Vec<WordNumber>,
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
            used: Used::new(),
            starts: Vec::new(),
            waves: Waves::new(image.most_nodes())?,
            searched: None,
            fair_ends: fallible::reserved(image.most_nodes())?,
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
        self.standings.fill(Standing::default());
        ends.iter().for_each(|&end| self.standings[end.index()].may_be_end = true);
        if let Some(fixed) = self.fixed {
            ends.clear();
            ends.push(fixed);
        }
        (self.starts, self.searched) = (ends, None);
        Ok(())
    }

    /// The words to search from, less those that have run dry.
    pub(super) fn starts(&mut self) -> &[WordNumber] {
        self.starts.retain(|&start| !self.standings[start.index()].is_dry);
        &self.starts
    }

    /// Fills [`Self::fair_ends`].
    pub(super) fn search_from(&mut self, start: WordNumber) {
        if self.searched.replace(start) == Some(start) {
            return;
        }
        let (shelf, start_id) = self.image.locate(start);
        self.fair_ends.clear();
        fair::from_one(&mut self.waves, &shelf, start_id, &self.steps, |id, solutions| {
            let end = shelf.number(id);
            if self.standings[end.index()].may_be_end && solutions <= self.max_solutions {
                self.fair_ends.push(end);
            }
        });
    }
}
