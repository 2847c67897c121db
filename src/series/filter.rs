//! Leaves puzzles out as they are drawn: for their difficulty, and then for their spacing.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::options::SeriesOptions;
use crate::error::{Error, Result};
use crate::fallible;
use crate::image::WordNumber;
use crate::ladders::POINTS_PER_STEP;

/// How many puzzles each filter of a [`Series`](crate::Series) has left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LeftOut {
    /// Those that were too easy or too hard.
    pub by_difficulty: u64,
    /// Of the others, those that shared a word with a recent one.
    pub by_spacing: u64,
}

pub(super) struct Filter {
    difficulty: RangeInclusive<u32>,
    spacing: u64,
    /// How many puzzles have been given.
    pub(super) given: u64,
    /// By each word's number, how many must have been given before it may come again.
    free_from: Vec<u64>,
    pub(super) left_out: LeftOut,
}

impl Filter {
    pub(super) fn new(options: &SeriesOptions<'_>, words: usize) -> Result<Self> {
        if options.difficulty.is_empty() {
            return Err(Error::InvalidOption);
        }
        Ok(Self {
            difficulty: options.difficulty.clone(),
            spacing: options.spacing as u64,
            given: 0,
            free_from: fallible::filled(0, words)?,
            left_out: LeftOut::default(),
        })
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        let free_from = fallible::copied(&self.free_from)?;
        Ok(Self { difficulty: self.difficulty.clone(), free_from, ..*self })
    }

    /// Whether it wants lower scores than any puzzle with a par of `steps` has.
    pub(super) fn is_too_easy_for(&self, steps: usize) -> bool {
        (*self.difficulty.end() as usize) < steps.saturating_mul(POINTS_PER_STEP)
    }

    /// Like [`Self::leaves_out`], but judges by the ends alone, which spares grading the puzzle.
    /// With a filter for difficulty, which counts first, it leaves none out.
    pub(super) fn leaves_out_unseen(&mut self, ends: [WordNumber; 2]) -> bool {
        self.difficulty == (0..=u32::MAX) && self.leaves_out(0, &ends)
    }

    /// Says whether a puzzle is left out, and if so counts it. `words` are its familiar ladder,
    /// less a fixed end.
    pub(super) fn leaves_out(&mut self, difficulty: u32, words: &[WordNumber]) -> bool {
        if !self.difficulty.contains(&difficulty) {
            self.left_out.by_difficulty += 1;
        } else if words.iter().any(|word| self.given < self.free_from[word.index()]) {
            self.left_out.by_spacing += 1;
        } else {
            return false;
        }
        true
    }

    pub(super) fn note_given(&mut self, words: &[WordNumber]) {
        self.given += 1;
        for word in words {
            self.free_from[word.index()] = self.given.saturating_add(self.spacing);
        }
    }
}
