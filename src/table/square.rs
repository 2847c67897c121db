//! The steps between the words of one component.
//!
//! Exact steps between every two words would take a byte for each pair. Two things make it less.
//!
//! Neighbours' distances to a word differ by one at most, so the distance modulo 3 is enough to
//! tell which neighbour is nearer. That is a node's *phase*, and it takes two bits. Ladders are
//! found by phases alone.
//!
//! A length needs an exact number. Those are kept only between the centres of
//! [stars](super::stars), in a *triangle* of bytes. Each end is at most a step from its centre, and
//! the phases say whether that step adds one, takes one off or changes nothing. If two centres are
//! 7 apart (phase 1) and a word beside one has phase 2, then it is 8 from the other.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::error::Result;
use crate::fallible;
use crate::search::StartSet;

/// In place of steps, where no ladder leads.
pub(super) const UNREACHED: u8 = u8::MAX;

/// In place of a phase, where no ladder leads.
const NO_PHASE: u8 = 3;

/// The low bits and the high bits of 64 phases.
type Block = [u64; 2];

/// A longer row is not prefetched: that would take longer than the cache misses that it saves.
const PREFETCHED_BLOCKS: usize = 1 << 10;

/// A square has a row for each word of its component that is not hidden. Its columns are those
/// words, star by star, then its hidden words, and then its hubs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SquareSize {
    pub(super) columns: usize,
    pub(super) rows: usize,
    pub(super) stars: usize,
}

/// Where a word is among the stars of its component.
#[derive(Clone, Copy)]
pub(super) struct Starred {
    pub(super) column: u32,
    pub(super) centre_column: u32,
    pub(super) star: u32,
}

/// The steps within one component, by ladders that pass no hidden word.
pub(super) struct Square {
    triangle: Vec<u8>,
    /// A hub has the phase of its nearest member.
    phases: Vec<Block>,
    blocks_in_row: usize,
}

/// The phases of all nodes, on the way to one word.
#[derive(Clone, Copy)]
pub(super) struct Row<'s>(&'s [Block]);

/// Where a row of the triangle begins. It has the columns up to its own.
#[inline]
fn row_start(row: usize) -> usize {
    (row as u64 * (row as u64 + 1) / 2) as usize
}

/// One more than what a step adds to a distance, when it leads from one phase to another.
#[inline]
fn one_plus_change(from: u8, to: u8) -> usize {
    usize::from(to + 4 - from) % 3
}

impl Square {
    pub(super) fn bytes(size: SquareSize) -> u64 {
        let stars = size.stars as u64;
        let row = size.columns.div_ceil(64) * size_of::<Block>();
        stars * (stars + 1) / 2 + size.rows as u64 * row as u64 + size_of::<Self>() as u64
    }

    /// A square in which no word reaches any other. Its [`Self::bytes`] fit a `usize`.
    pub(super) fn new(size: SquareSize) -> Result<Self> {
        let blocks_in_row = size.columns.div_ceil(64);
        Ok(Self {
            triangle: fallible::filled(UNREACHED, row_start(size.stars))?,
            phases: fallible::filled([u64::MAX; 2], size.rows * blocks_in_row)?,
            blocks_in_row,
        })
    }

    /// Notes that one word is `steps` steps from several others: those of `start_set`, whose first
    /// start has the column `first`.
    #[inline]
    pub(super) fn set_words(&mut self, word: usize, first: usize, start_set: &StartSet, steps: u8) {
        for (part, columns) in start_set.0.into_iter().enumerate().filter(|part| part.1 != 0) {
            self.set_phases(word, first / 64 + part, columns, steps % 3);
        }
    }

    /// Notes the steps between two centres. It is called for both orders of each pair, and keeps
    /// one.
    #[inline]
    pub(super) fn set_centres(&mut self, a: Starred, b: Starred, steps: u8) {
        if b.star <= a.star {
            self.triangle[row_start(a.star as usize) + b.star as usize] = steps;
        }
    }

    /// Gives a hub its phase in a word's row, once the words there have theirs.
    pub(super) fn set_hub(
        &mut self,
        word: usize,
        hub: usize,
        members: impl Iterator<Item = usize>,
    ) {
        let row = self.row(word);
        let seen = members.fold(0, |seen, member| seen | 1 << row.phase(member));
        // The members' distances differ by one at most, so they have one phase or two in a row. The
        // nearest has the phase that is present while the one before it is not.
        let is_nearest = |phase: &u8| seen >> phase & 1 > seen >> ((phase + 2) % 3) & 1;
        let phase = (0..3).find(is_nearest).unwrap_or(NO_PHASE);
        self.set_phases(word, hub / 64, 1 << (hub % 64), phase);
    }

    /// Gives a phase to the `columns` of one block, which are a mask. They must have none yet, so
    /// that their bits are all ones.
    #[inline]
    fn set_phases(&mut self, word: usize, block: usize, columns: u64, phase: u8) {
        let [low, high] = &mut self.phases[word * self.blocks_in_row + block];
        *low ^= columns * u64::from(!phase & 1);
        *high ^= columns * u64::from(!phase >> 1 & 1);
    }

    #[inline]
    pub(super) fn steps(&self, a: &Starred, b: &Starred) -> Option<usize> {
        // Either order would do. This one reads only half of the phases, so more of them stay in
        // the cache.
        let (a, b) = select_unpredictable(a.column < b.column, (a, b), (b, a));
        let between_centres = self.triangle[row_start(b.star as usize) + a.star as usize];
        let row = self.row(b.column as usize);
        let [centre, word] = [a.centre_column, a.column].map(|column| row.phase(column as usize));
        let steps = usize::from(between_centres)
            + one_plus_change(between_centres % 3, centre)
            + one_plus_change(centre, word);
        (between_centres != UNREACHED).then_some(steps.wrapping_sub(2))
    }

    #[inline]
    pub(super) fn row(&self, word: usize) -> Row<'_> {
        Row(&self.phases[word * self.blocks_in_row..][..self.blocks_in_row])
    }
}

impl Row<'_> {
    #[inline]
    pub(super) fn phase(self, column: usize) -> u8 {
        let [low, high] = self.0[column / 64].map(|bits| (bits >> (column % 64)) as u8 & 1);
        low + 2 * high
    }

    #[inline]
    pub(super) fn has_phase(self, column: usize, phase: u8) -> bool {
        let [low, high] = self.0[column / 64];
        let spread = |bit| u64::from(bit & 1_u8).wrapping_neg();
        ((low ^ spread(phase)) | (high ^ spread(phase >> 1))) >> (column % 64) & 1 == 0
    }

    /// Reads the whole row into the cache. Its lines then arrive together, where following a ladder
    /// would wait for each in turn.
    #[inline]
    pub(super) fn prefetch(self) {
        if self.0.len() <= PREFETCHED_BLOCKS {
            let lines = self.0.iter().step_by(64 / size_of::<Block>());
            core::hint::black_box(lines.fold(0, |any, block| any | block[0]));
        }
    }
}
