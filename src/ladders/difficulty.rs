//! A score for how hard a puzzle is. `docs/games.md` gives the formula.

use super::path::{Path, Route};
use super::{Ladders, Tally};
use crate::words::word;

const FOR_A_STEP: usize = 10;
/// Beside [`FOR_A_STEP`], for a step beyond the number of letters that differ.
const FOR_A_DETOUR: usize = 15;
/// Divided by the number of solutions.
const FOR_ONE_SOLUTION: u64 = 24;
const FOR_AN_UNCOMMON_WORD: usize = 10;

impl Ladders<'_> {
    /// There is a ladder. With at most 2^24 words, the score fits 32 bits.
    pub(super) fn difficulty(&mut self) -> u32 {
        self.tally(Tally::Strangeness);
        let steps = self.listing.length - 1;
        let detours = steps.saturating_sub(differing_letters(self.ends));
        let marks = &self.shelf.marks;
        let rarity = Path::new(self, Route::Familiar).inner_ids().map(|word| {
            let rank = marks.outranked_by(word).saturating_add(1);
            rank.max(1).ilog2() as usize
                + FOR_AN_UNCOMMON_WORD * usize::from(!marks.is_common(word))
        });
        let scarcity = (FOR_ONE_SOLUTION / self.listing.count.max(1)) as usize;
        (FOR_A_STEP * steps + FOR_A_DETOUR * detours + scarcity + rarity.sum::<usize>()) as u32
    }
}

/// The positions in which two rows differ. One that only the longer word has counts too.
fn differing_letters(rows: [&[u8]; 2]) -> usize {
    let [a, b] = rows.map(|row| word::letters(word::until_nul(row)).map(word::letter_code));
    let same = a.clone().zip(b.clone()).filter(|(a, b)| a == b).count();
    a.count().max(b.count()) - same
}
