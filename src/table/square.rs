//! The steps between the words of one component, stored twice for two uses.
//!
//! A length needs one exact number. Steps are the same both ways, so a *triangle* of bytes holds them
//! all. A walk towards a word needs the steps from everywhere, but only to tell which neighbour is
//! nearer. Neighbours are at most one step apart, so the steps modulo 3 are enough. That is a node's
//! *phase*, and a row of phases is a quarter as much to fetch.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible;
use crate::search::Lanes;

/// In place of steps, where no ladder leads.
pub(super) const UNREACHED: u8 = u8::MAX;

/// In place of a phase, where no ladder leads.
const NO_PHASE: u8 = 3;

/// The low bits and the high bits of 64 phases.
type Block = [u64; 2];

/// A longer row takes more time to fetch whole than a walk down it would wait.
const PREFETCHED_BLOCKS: usize = 1 << 10;

/// Its columns are the component's words and then its hubs. No ladder passes a hidden word.
pub(super) struct Square {
    triangle: Vec<u8>,
    /// A row for each word. A hub has the phase of its nearest member.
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

impl Square {
    pub(super) fn bytes(words: usize, nodes: usize) -> u64 {
        let (words, row) = (words as u64, (nodes.div_ceil(64) * size_of::<Block>()) as u64);
        words * (words + 1) / 2 + words * row + size_of::<Self>() as u64
    }

    /// With nothing reached. Its [`Self::bytes`] fit a `usize`.
    pub(super) fn new(words: usize, nodes: usize) -> Result<Self> {
        let blocks_in_row = nodes.div_ceil(64);
        Ok(Self {
            triangle: fallible::filled(UNREACHED, row_start(words))?,
            phases: fallible::filled([u64::MAX; 2], words * blocks_in_row)?,
            blocks_in_row,
        })
    }

    /// Notes the `steps` from one word to several others: those of `lanes`, from column `first` on.
    #[inline]
    pub(super) fn set(&mut self, word: usize, first: usize, lanes: &Lanes, steps: u8) {
        for (part, columns) in lanes.0.into_iter().enumerate().filter(|part| part.1 != 0) {
            self.set_phases(word, first / 64 + part, columns, steps % 3);
        }
        if let Some(cells) = self.triangle[row_start(word)..][..=word].get_mut(first..) {
            lanes.for_each(|lane| cells.get_mut(lane).into_iter().for_each(|cell| *cell = steps));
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
    pub(super) fn steps(&self, a: usize, b: usize) -> Option<u8> {
        Some(self.triangle[row_start(a.max(b)) + a.min(b)]).filter(|&steps| steps != UNREACHED)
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
