//! Finds a word's neighbours. Share the positions out into two *halves*, and two words that are a step apart are
//! the same in one of those. So the words are dealt into two sets of *piles*, one by a hash of each half, and a
//! word's neighbours are all in its two piles.

use alloc::vec::Vec;
use core::mem::replace;

use super::gaps::Gaps;
use super::question::Question;
use super::search::{Layers, TwoSidedSearch};
use super::sketches::Sketches;
use crate::error::Result;
use crate::fallible;
use crate::target::HAS_FAST_PATHS;
use crate::words::word::{self, Word};

/// Grouping by gaps takes about as long as looking at so many words of a pile, for each letter of the list.
const LOOKS_PER_GAP: usize = 32;

/// There is a pile for about every so many words.
const WORDS_PER_PILE: usize = if HAS_FAST_PATHS { 2 } else { 16 };

/// Ends a pile.
const NONE: u32 = u32::MAX;

/// Each pile is a chain, so dealing takes one pass. Each pair is for the two halves.
struct Piles {
    /// By pile, the word on top.
    tops: Vec<[u32; 2]>,
    /// By word, the one below it.
    below: Vec<[u32; 2]>,
}

#[inline]
fn pile_of(half: u64, piles: usize) -> u32 {
    (((half.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) * piles as u64) >> 32) as u32
}

impl Piles {
    /// Checks every word, and deals those of the right length.
    #[inline(never)] // Its loop needs the registers.
    fn deal<'q, W: Word>(question: &'q Question<'q, W>) -> Result<(Self, Sketches<'q, W>)> {
        let count = question.indices().len();
        let mut tops = fallible::filled([NONE; 2], count / WORDS_PER_PILE + 1)?;
        let mut below = fallible::filled([NONE; 2], count)?;
        // Each word's piles are noted first. That is quicker than waiting for them in the loop that deals.
        let sketches = Sketches::read(question, |sketches, index, sketch| {
            below[index as usize] = sketches.halves(sketch).map(|half| pile_of(half, tops.len()));
        })?;
        for (below, index) in below.iter_mut().zip(0..).filter(|(piles, _)| piles[0] != NONE) {
            *below = [0, 1].map(|half| replace(&mut tops[below[half] as usize][half], index));
        }
        Ok((Self { tops, below }, sketches))
    }

    #[inline]
    fn members(&self, pile: usize, half: usize) -> impl Iterator<Item = u32> {
        let mut next = self.tops[pile][half];
        core::iter::from_fn(move || {
            self.below.get(next as usize).map(|below| replace(&mut next, below[half]))
        })
    }

    /// Reaches a word's neighbours, and says how much work that was.
    #[inline(never)] // Keeps its locals off the stack while gaps are grouped.
    fn look<W: Word>(
        &self,
        sketches: &Sketches<'_, W>,
        search: &mut TwoSidedSearch<'_, W>,
        word: u32,
    ) -> Result<usize> {
        let (sketch, mut looks) = (sketches.of(word), 0);
        for (half, lanes) in sketches.halves(sketch).into_iter().enumerate() {
            for other in self.members(pile_of(lanes, self.tops.len()) as usize, half) {
                looks += 1;
                if !sketches.are_near(sketch, sketches.of(other)) || !search.may_reach(other) {
                    continue;
                } else if sketches.are_within(1, [word, other]) {
                    search.reach(other)?;
                } else {
                    looks += sketches.question.letters;
                }
            }
        }
        Ok(looks)
    }
}

/// The indices of those words, in the array's order. Reading them pile by pile would miss the cache at each word.
#[inline(never)] // Keeps its locals off the stack while piles are searched.
fn of_the_right_length(question: &Question<'_, impl Word>) -> Result<Vec<u32>> {
    let mut indices = fallible::reserved(question.indices().len())?;
    let fits = |&index: &u32| word::count_letters(question.word(index)) == Ok(question.letters);
    indices.extend(question.indices().filter(fits));
    Ok(indices)
}

/// Large piles would make the search quadratic, so once it has looked at too many words it goes on by [`Gaps`].
#[inline(never)] // Both calls share it, and its locals leave the stack before paths are listed.
pub(super) fn layers(question: &Question<'_, impl Word>) -> Result<Layers> {
    let (piles, sketches) = Piles::deal(question)?;
    if !question.allows_end() {
        return Ok(Layers::new());
    }
    let mut looks_left = piles.below.len().saturating_mul(LOOKS_PER_GAP * question.letters);
    let mut gaps: Option<Gaps<'_, _>> = None;
    TwoSidedSearch::new(question, &sketches)?.run(question.ends(), |search, word| {
        if let Some(gaps) = &mut gaps {
            return gaps.reach_neighbours(search, word);
        }
        looks_left = looks_left.saturating_sub(piles.look(&sketches, search, word)?);
        if looks_left == 0 {
            gaps = Some(Gaps::new(question, of_the_right_length(question)?)?);
        }
        Ok(())
    })
}
