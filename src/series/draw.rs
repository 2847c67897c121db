//! Picks a series' next puzzle.
//!
//! Games rely on the result, so the method in `docs/games.md` is frozen. Each word gets a random
//! number, its *lot*, from the seed and its own bytes, and the lowest lot wins. So adding or
//! removing one word moves no other.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::pool::Pool;
use crate::error::Result;
use crate::fallible;
use crate::image::{Image, WordNumber};
use crate::progress::{self, Progress};
use crate::random::random;

/// A start is *dry* if it has no puzzle left. Finding that out takes a search. Once one start in
/// `DRY_SHARE` has proved dry, all the rest are tested together, which costs only a few times as
/// much as those searches did.
const DRY_SHARE: usize = 256;

/// 64-bit FNV-1a.
fn hash(word: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    word.iter().fold(0xCBF2_9CE4_8422_2325, step)
}

pub(super) struct Draw {
    seed: u64,
    /// The number of the next puzzle.
    pub(super) number: u64,
    /// Each word's hash, by its number.
    hashes: Vec<u64>,
    /// How many starts have proved to have no puzzle. `None` once the rest have been surveyed.
    dry: Option<usize>,
}

impl Draw {
    pub(super) fn new(image: Image<'_>, seed: u64) -> Result<Self> {
        let mut hashes = fallible::reserved(image.word_count())?;
        for shelf in image.shelves(None) {
            hashes.extend(shelf.rows.ids().map(|id| hash(shelf.rows.word(id))));
        }
        Ok(Self { seed, number: 0, hashes, dry: Some(0) })
    }

    /// The numbers of the two ends. A start that proves to have no puzzle left is never tried
    /// again.
    pub(super) fn next(
        &mut self,
        pool: &mut Pool<'_>,
        progress: &mut Progress<'_>,
    ) -> Result<Option<(WordNumber, WordNumber)>> {
        let [start_round, end_round] =
            [0, 1].map(|which| random(self.seed, 2 * self.number + which));
        let lot =
            |round: u64, word: WordNumber| (random(round ^ self.hashes[word.index()], 0), word);
        let starts = pool.starts();
        let mut lots = fallible::reserved(starts.len())?;
        lots.extend(starts.iter().map(|&start| Reverse(lot(start_round, start))));
        let total = lots.len();
        let mut lots = BinaryHeap::from(lots);
        while let Some(Reverse((_, start))) = lots.pop() {
            if pool.standings[start.index()].is_dry {
                continue;
            }
            let ends = pool.search_from(start)?;
            let mut best = None;
            for (lot, end) in pool.fair_ends[ends].iter().map(|&end| lot(end_round, end)) {
                if best.is_none_or(|best| (lot, end) < best) && !pool.used.has(start, end) {
                    best = Some((lot, end));
                }
            }
            if let Some((_, end)) = best {
                return Ok(Some((start, end)));
            }
            pool.standings[start.index()].is_dry = true;
            progress::report(progress, total - lots.len(), total)?;
            self.dry = self.dry.map(|dry| dry + 1);
            if self.dry > Some(total / DRY_SHARE + 8) && pool.fixed.is_none() {
                pool.survey(progress)?;
                self.dry = None;
            }
        }
        Ok(None)
    }
}
