//! The steps between the words of one component.
//!
//! One step changes a distance by one at most, so the steps modulo 3 tell by how much. That is a node's
//! *phase*, and it takes two bits. A walk towards a word needs no more, to tell which neighbour is nearer.
//!
//! A length needs an exact number. Those are kept only between the centres of [stars](super::stars), in a
//! *triangle* of bytes. Each end is at most a step from its centre, and phases correct for those two steps.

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

/// A longer row takes more time to fetch whole than a walk down it would wait.
const PREFETCHED_BLOCKS: usize = 1 << 10;

/// A component's words that are not hidden have rows. Its columns are those words, star by star, then its
/// hidden words, and then its hubs.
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

/// No ladder passes a hidden word.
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
        let (stars, row) = (size.stars as u64, size.columns.div_ceil(64) * size_of::<Block>());
        stars * (stars + 1) / 2 + size.rows as u64 * row as u64 + size_of::<Self>() as u64
    }

    /// With nothing reached. Its [`Self::bytes`] fit a `usize`.
    pub(super) fn new(size: SquareSize) -> Result<Self> {
        let blocks_in_row = size.columns.div_ceil(64);
        Ok(Self {
            triangle: fallible::filled(UNREACHED, row_start(size.stars))?,
            phases: fallible::filled([u64::MAX; 2], size.rows * blocks_in_row)?,
            blocks_in_row,
        })
    }

    /// Notes that one word is so many `steps` from several others: those of `start_set`, from column `first` on.
    #[inline]
    pub(super) fn set_words(&mut self, word: usize, first: usize, start_set: &StartSet, steps: u8) {
        for (part, columns) in start_set.0.into_iter().enumerate().filter(|part| part.1 != 0) {
            self.set_phases(word, first / 64 + part, columns, steps % 3);
        }
    }

    /// Each pair of stars comes both ways round, and one of those is kept.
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
        // The members are at most one step apart, so none has the phase before the nearest one's.
        let is_nearest = |phase: &u8| seen >> phase & 1 > seen >> ((phase + 2) % 3) & 1;
        let phase = (0..3).find(is_nearest).unwrap_or(NO_PHASE);
        self.set_phases(word, hub / 64, 1 << (hub % 64), phase);
    }

    /// The `columns` of the block have no phase yet.
    #[inline]
    fn set_phases(&mut self, word: usize, block: usize, columns: u64, phase: u8) {
        let [low, high] = &mut self.phases[word * self.blocks_in_row + block];
        *low ^= columns * u64::from(!phase & 1);
        *high ^= columns * u64::from(!phase >> 1 & 1);
    }

    #[inline]
    pub(super) fn steps(&self, a: &Starred, b: &Starred) -> Option<usize> {
        // Either order would do. This one reads only half of the phases, so more of them stay in the cache.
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
        let ([low, high], spread) =
            (self.0[column / 64], |bit| u64::from(bit & 1_u8).wrapping_neg());
        ((low ^ spread(phase)) | (high ^ spread(phase >> 1))) >> (column % 64) & 1 == 0
    }

    /// Reads the whole row into the cache. Its lines then arrive together, where a walk would wait for
    /// each in turn.
    #[inline]
    pub(super) fn prefetch(self) {
        if self.0.len() <= PREFETCHED_BLOCKS {
            let lines = self.0.iter().step_by(64 / size_of::<Block>());
            core::hint::black_box(lines.fold(0, |any, block| any | block[0]));
        }
    }
}
