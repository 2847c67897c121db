//! The puzzles that a series has left. Words are known here by their numbers.

use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use super::fair::{self, FromOne};
use super::options::SeriesOptions;
use super::used::Used;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::image::{Image, WordNumber};
use crate::search::Waves;
use crate::target::HAS_FAST_PATHS;

/// A long series draws each start many times, so it remembers about this many searches. The latest
/// is always among them, and with a fixed end it serves the whole series.
const REMEMBERED_SEARCHES: usize = if HAS_FAST_PATHS { 1 << 12 } else { 0 };
/// It also forgets them once they have found this many ends in all.
const REMEMBERED_ENDS: usize = if HAS_FAST_PATHS { 1 << 18 } else { 0 };

/// What a pool knows about one word.
#[derive(Clone, Copy, Default)]
pub(super) struct Standing {
    pub(super) may_be_end: bool,
    /// Whether it is known to have no puzzle left.
    pub(super) is_dry: bool,
}

pub(super) struct Pool<'a> {
    pub(super) image: Image<'a>,
    pub(super) steps: RangeInclusive<usize>,
    pub(super) max_solutions: u64,
    /// The word that is in every puzzle.
    pub(super) fixed: Option<WordNumber>,
    pub(super) standings: Vec<Standing>,
    pub(super) used: Used,
    /// The words to search from, in order. Every puzzle that is left has one of them as an end.
    pub(super) starts: Vec<WordNumber>,
    pub(super) waves: Waves<FromOne>,
    /// The starts of recent searches, sorted, and where their ends are among the `fair_ends`.
    searched: Vec<(WordNumber, Range<usize>)>,
    /// The other end of each puzzle of those starts, used or not.
    pub(super) fair_ends: Vec<WordNumber>,
}

impl<'a> Pool<'a> {
    pub(super) fn new(image: Image<'a>, options: &SeriesOptions<'_>) -> Result<Self> {
        let SeriesOptions { steps, letters, max_solutions, start, end, .. } = options.clone();
        let has_bad_range = steps.is_empty() || letters.is_empty() || *steps.start() == 0;
        if has_bad_range || start.is_some() && end.is_some() {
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
        let mut standings = fallible::filled(Standing::default(), image.word_count())?;
        let mut starts = Vec::new();
        let is_end = image.usual_ends();
        for shelf in image.shelves(None) {
            let is_wanted = |&id: &_| is_end(&shelf, id) && letters.contains(&shelf.letters_of(id));
            for id in shelf.rows.ids().filter(is_wanted) {
                standings[shelf.number(id).index()].may_be_end = true;
                starts.try_push(shelf.number(id))?;
            }
        }
        if let Some(fixed) = fixed {
            starts = fallible::filled(fixed, 1)?;
        }
        Ok(Self {
            image,
            steps,
            max_solutions,
            fixed,
            standings,
            used: Used::new(),
            starts,
            waves: Waves::new(image.most_nodes())?,
            searched: Vec::new(),
            fair_ends: Vec::new(),
        })
    }

    /// The words to search from, less those that have run dry.
    pub(super) fn starts(&mut self) -> &[WordNumber] {
        self.starts.retain(|&start| !self.standings[start.index()].is_dry);
        &self.starts
    }

    /// Says where a start's ends are among the `fair_ends`.
    pub(super) fn search_from(&mut self, start: WordNumber) -> Result<Range<usize>> {
        let mut index = match self.searched.binary_search_by_key(&start, |(start, _)| *start) {
            Ok(index) => return Ok(self.searched[index].1.clone()),
            Err(index) => index,
        };
        if self.searched.len() > REMEMBERED_SEARCHES || self.fair_ends.len() > REMEMBERED_ENDS {
            self.searched.clear();
            self.fair_ends.clear();
            index = 0;
        }
        let (shelf, start_id) = self.image.locate(start);
        let first = self.fair_ends.len();
        self.searched.try_reserve(1).map_err(fallible::out_of_memory)?;
        self.fair_ends.try_reserve(shelf.graph.words).map_err(fallible::out_of_memory)?;
        fair::from_one(&mut self.waves, &shelf, start_id, &self.steps, |id, solutions| {
            let end = shelf.number(id);
            if self.standings[end.index()].may_be_end && solutions <= self.max_solutions {
                self.fair_ends.push(end);
            }
        });
        self.searched.insert(index, (start, first..self.fair_ends.len()));
        Ok(first..self.fair_ends.len())
    }
}
