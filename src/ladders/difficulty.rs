//! A score for how hard a puzzle is. `docs/games.md` gives the formula.

use super::kept::Ladders;
use super::path::{Path, Route};
use super::tallies::RarityToEnd;
use crate::words::word;

pub(crate) const POINTS_PER_STEP: usize = 10;
/// Added for each step beyond the number of letters that differ. `cat` and `cot` differ in one, so
/// a ladder of three steps between them would have two such steps.
const POINTS_PER_DETOUR_STEP: usize = 15;
/// Divided by the number of solutions.
const POINTS_FOR_A_SINGLE_SOLUTION: u64 = 24;
const POINTS_PER_UNCOMMON_WORD: usize = 10;

/// The search must have found a ladder. With at most 2^24 words, the score fits 32 bits.
pub(super) fn score(ladders: &mut Ladders<'_>) -> u32 {
    let steps = ladders.listing.length - 1;
    let marks = &ladders.shelf.marks;
    let detours = steps.saturating_sub(differing_letters(ladders));
    let scarcity = (POINTS_FOR_A_SINGLE_SOLUTION / ladders.listing.count.max(1)) as usize;
    let rarity = Path::new(Route::Familiar(RarityToEnd::new(ladders))).inner_ids().map(|word| {
        let rank = marks.outranked_by(word).saturating_add(1);
        rank.max(1).ilog2() as usize
            + POINTS_PER_UNCOMMON_WORD * usize::from(!marks.is_common(word))
    });
    (POINTS_PER_STEP * steps + POINTS_PER_DETOUR_STEP * detours + scarcity + rarity.sum::<usize>())
        as u32
}

/// The positions in which the two ends differ. One that only the longer word has counts too.
fn differing_letters(ladders: &Ladders<'_>) -> usize {
    let [a, b] = ladders.ends.map(|row| ladders.shelf.lettering.letters(word::until_nul(row)));
    let same = a.clone().zip(b.clone()).filter(|(a, b)| a.iter().eq(*b)).count();
    a.count().max(b.count()) - same
}
