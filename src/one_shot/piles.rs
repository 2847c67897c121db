//! Finds a word's neighbours. Two words that are a step apart share either their even letters or their odd ones.
//! So the words are dealt into two sets of *piles*, one by a hash of each half, and a word's neighbours are all
//! in its two piles.

use alloc::vec::Vec;

use super::gaps::Gaps;
use super::question::Question;
use super::search::{Layers, TwoSidedSearch};
use super::sketches::Sketches;
use crate::error::Result;
use crate::fallible;
use crate::target::HAS_FAST_PATHS;
use crate::words::word::Word;

/// Grouping by gaps takes about as long as looking at so many words of a pile, for each letter of the list.
const LOOKS_PER_GAP: usize = 32;

/// There is a pile for about every so many words.
const WORDS_PER_PILE: usize = if HAS_FAST_PATHS { 2 } else { 16 };

struct Piles {
    /// The lanes of a sketch that choose its pile.
    half: u64,
    /// Where each pile starts among the `members`, and where the last ends.
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Piles {
    #[inline(never)] // Keeps its locals off the stack while the search runs.
    fn by_halves(sketches: &Sketches<'_, impl Word>, indices: Vec<u32>) -> Result<[Self; 2]> {
        let [even, odd] = sketches.halves();
        let by_even = Self::new(sketches, &indices, fallible::filled(0, indices.len())?, even)?;
        Ok([Self::new(sketches, &by_even.members, indices, odd)?, by_even])
    }

    /// `members` is room for the `indices`.
    #[inline(never)] // Each copy costs flash.
    fn new(
        sketches: &Sketches<'_, impl Word>,
        indices: &[u32],
        members: Vec<u32>,
        half: u64,
    ) -> Result<Self> {
        let starts = fallible::filled(0, indices.len() / WORDS_PER_PILE + 2)?;
        let mut piles = Self { half, starts, members };
        for &index in indices {
            let pile = piles.pile_of(sketches.of(index));
            piles.starts[pile] += 1;
        }
        piles.starts.iter_mut().fold(0, |before, count| {
            *count += before;
            *count
        });
        // Filling each pile from its end leaves its entry at its start.
        for &index in indices {
            let pile = piles.pile_of(sketches.of(index));
            piles.starts[pile] -= 1;
            piles.members[piles.starts[pile] as usize] = index;
        }
        Ok(piles)
    }

    #[inline]
    fn pile_of(&self, sketch: u64) -> usize {
        let hash = (sketch & self.half).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((hash * (self.starts.len() as u64 - 1)) >> 32) as usize
    }

    #[inline]
    fn with(&self, sketch: u64) -> &[u32] {
        let pile = self.pile_of(sketch);
        &self.members[self.starts[pile] as usize..self.starts[pile + 1] as usize]
    }
}

/// Large piles would make the search quadratic, so once it has looked at too many words it goes on by [`Gaps`].
pub(super) fn layers(question: &Question<'_, impl Word>) -> Result<Layers> {
    let (sketches, indices) = Sketches::read(question)?;
    if !question.allows_end() {
        return Ok(Layers::new());
    }
    let mut looks_left = indices.len().saturating_mul(LOOKS_PER_GAP * question.letters);
    let (mut piles, mut gaps) = (Piles::by_halves(&sketches, indices)?, None);
    TwoSidedSearch::new(question, &sketches)?.run(question.ends(), |search, word| {
        if looks_left == 0 {
            return look_in_gaps(&mut gaps, question, &mut piles[0].members, search, word);
        }
        looks_left =
            looks_left.saturating_sub(look_in(&piles, &sketches, search, word, question.letters)?);
        Ok(())
    })
}

/// The first call takes the `indices`, and groups them.
#[inline(never)] // Keeps its locals off the stack while piles are searched.
fn look_in_gaps<'q, W: Word>(
    gaps: &mut Option<Gaps<'q, W>>,
    question: &'q Question<'q, W>,
    indices: &mut Vec<u32>,
    search: &mut TwoSidedSearch<'_, W>,
    word: u32,
) -> Result<()> {
    let gaps = match gaps {
        Some(gaps) => gaps,
        None => gaps.insert(Gaps::new(question, core::mem::take(indices))?),
    };
    gaps.take_neighbours(word, |next| search.reach(next))
}

/// Reaches a word's neighbours, and says how much work that was.
#[inline(never)] // Keeps its locals off the stack while gaps are grouped.
fn look_in<W: Word>(
    piles: &[Piles; 2],
    sketches: &Sketches<'_, W>,
    search: &mut TwoSidedSearch<'_, W>,
    word: u32,
    letters: usize,
) -> Result<usize> {
    let (sketch, mut looks) = (sketches.of(word), 0);
    for batch in piles.iter().flat_map(|piles| piles.with(sketch).chunks(usize::BITS as usize)) {
        // All are tested first, which leaves that loop no branch to mispredict.
        let is_worth_a_look =
            |&other: &u32| search.may_reach(other) & sketches.are_near(sketch, sketches.of(other));
        let mut near = batch
            .iter()
            .rev()
            .fold(0, |near, other| 2 * near + usize::from(is_worth_a_look(other)));
        looks += batch.len();
        while let Some(&other) = batch.get(near.trailing_zeros() as usize) {
            if sketches.are_within(1, [word, other]) {
                search.reach(other)?;
            } else {
                looks += letters;
            }
            near &= near - 1;
        }
    }
    Ok(looks)
}
