//! Finds a word's neighbours in two *piles* of words that are like it.
//!
//! Split the positions of a word into two *halves*. A step changes one letter, so it leaves one
//! half as it was. If the halves of `cat` are `c__` and `_at`, then its neighbours are all in these
//! piles:
//!
//! ```text
//! c__   cab cat cot cup
//! _at   bat cat hat
//! ```
//!
//! So each word is dealt onto two piles, by a hash of each half. A pile also has words that are no
//! neighbours, such as `cup`, and so each word in it takes a *look*.

use alloc::vec::Vec;
use core::{iter, mem};

use super::sketches::Sketches;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::one_shot::question::{Index, Question};
use crate::target::HAS_FAST_PATHS;
use crate::words::word::Word;

/// The most words of the list for each pile. Bare metal has fewer and larger piles, to save memory.
const WORDS_PER_PILE: usize = if HAS_FAST_PATHS { 2 } else { 24 };

/// What lies below the last word of a pile.
const NOTHING: Index = Index::MAX;

/// Each pile is a linked list. Every pair here has an entry for each of the two halves.
pub(super) struct Piles {
    /// For each pile, the word on top.
    tops: Vec<[Index; 2]>,
    /// For each word, the word below it.
    below: Vec<[Index; 2]>,
}

impl Piles {
    /// Sketches every word, and deals those that have the right length.
    #[inline(never)] // Its loops need all the registers.
    pub(super) fn deal<'q, W: Word>(
        question: &'q Question<'q, W>,
    ) -> Result<(Self, Sketches<'q, W>)> {
        let word_count = question.indices().len();
        let pile_count = (word_count / WORDS_PER_PILE + 2).next_power_of_two();
        let mut tops = fallible::filled([NOTHING; 2], pile_count)?;
        let mut below = fallible::filled([NOTHING; 2], word_count)?;

        // First `below` notes each word's two piles. Dealing in a loop of its own is quicker, as
        // the processor can then fetch the tops of many piles at once.
        let sketches = Sketches::read(question, |word, halves| {
            below[word as usize] = halves.map(|half| pile_of(half, pile_count));
        })?;
        for (entry, word) in below.iter_mut().zip(0..) {
            // A word of another length has `NOTHING` for its piles, which is out of range.
            for (half, link) in entry.iter_mut().enumerate() {
                if let Some(top) = tops.get_mut(*link as usize) {
                    *link = mem::replace(&mut top[half], word);
                }
            }
        }
        Ok((Self { tops, below }, sketches))
    }

    /// Puts the neighbours of `word` in the empty `found`, and gives the work that this took, in
    /// looks.
    #[inline(never)] // Keeps its locals off the stack while gaps are grouped.
    pub(super) fn find(
        &self,
        word: Index,
        sketches: &Sketches<'_, impl Word>,
        found: &mut Vec<Index>,
    ) -> Result<usize> {
        let lanes = sketches.lanes;
        let sketch = sketches.of(word);
        let mut looks = 0_usize;
        for (half, half_sketch) in lanes.halves(sketch).into_iter().enumerate() {
            for other in self.words_in(pile_of(half_sketch, self.tops.len()), half) {
                looks += 1;
                if lanes.differ_in_one_at_most(sketch, sketches.of(other)) && other != word {
                    found.try_push(other)?;
                }
            }
        }
        // Each of these may be read again, which costs about a look for each letter.
        looks = looks.saturating_add(found.len().saturating_mul(lanes.letters));
        sketches.keep_true_steps(word, found);
        Ok(looks)
    }

    #[inline]
    fn words_in(&self, pile: u32, half: usize) -> impl Iterator<Item = Index> {
        let mut next = self.tops[pile as usize][half];
        // `NOTHING` is out of range, which ends the pile.
        iter::from_fn(move || {
            let below = self.below.get(next as usize)?;
            Some(mem::replace(&mut next, below[half]))
        })
    }
}

/// Hashes one half of a sketch to a number below `pile_count`, which is a power of two above 1.
#[inline]
fn pile_of(half: u64, pile_count: usize) -> u32 {
    // The top bits of a product depend on all the bits of its factor.
    (half.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - pile_count.trailing_zeros())) as u32
}
