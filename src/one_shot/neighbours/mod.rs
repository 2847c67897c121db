//! Finds a word's *neighbours*, the words that are a step from it, with no index made beforehand.
//!
//! There are two ways to find those of `cat`:
//!
//! - `piles.rs` looks through the words that begin or end as it does. Piles are quick to make, and
//!   on any real list they are small. `lanes.rs` and `sketches.rs` turn each word into a number, so
//!   that looking at one is quick.
//! - `gaps.rs` has a group ready for each of `_at`, `c_t` and `ca_`. The groups are slow to make,
//!   but no list can make them slow to use.
//!
//! A search begins with piles, and turns to gaps if the piles prove too large.

mod gaps;
mod lanes;
mod piles;
mod sketches;

use alloc::vec::Vec;

use self::gaps::Gaps;
use self::piles::Piles;
use self::sketches::Sketches;
use super::question::{Index, Question};
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::word::Word;

/// Putting one gap in its group takes about as long as this many looks at a word in a pile.
const LOOKS_PER_GAP: usize = 16;

/// The neighbours among all the words of a question.
pub(super) struct Neighbours<'q, W> {
    question: &'q Question<'q, W>,
    sketches: Sketches<'q, W>,
    piles: Piles,
    /// The looks that the piles may still take. By then they have cost as much as the gaps will.
    looks_left: usize,
    /// Made when no looks are left, and used from then on.
    gaps: Option<Gaps>,
}

impl<'q, W: Word> Neighbours<'q, W> {
    /// Reads every word, and refuses a list that has an invalid one.
    pub(super) fn new(question: &'q Question<'q, W>) -> Result<Self> {
        let (piles, sketches) = Piles::deal(question)?;
        let looks_left = question.indices().len().saturating_mul(question.letters * LOOKS_PER_GAP);
        Ok(Self { question, sketches, piles, looks_left, gaps: None })
    }

    /// Sets `found` to the neighbours of `word`, as a search needs them: it may repeat one, or
    /// include `word` itself, and it may leave out any that an earlier call found.
    #[inline(always)]
    pub(super) fn find(&mut self, word: Index, found: &mut Vec<Index>) -> Result<()> {
        found.clear();
        if let Some(gaps) = &mut self.gaps {
            return gaps.take_neighbours(word, found);
        }
        let looks = self.piles.find(word, &self.sketches, found)?;
        self.looks_left = self.looks_left.saturating_sub(looks);
        if self.looks_left == 0 {
            self.turn_to_gaps()?;
        }
        Ok(())
    }

    #[cold]
    #[inline(never)] // Keeps its locals off the stack while piles are searched.
    fn turn_to_gaps(&mut self) -> Result<()> {
        let words = words_of_right_length(self.question)?;
        self.gaps.insert(Gaps::within(words)).link_all(self.question)
    }

    /// A hash of a word's letters. Having sketched the word, this seldom needs to read it again.
    #[inline]
    pub(super) fn hash(&self, word: Index) -> u64 {
        self.sketches.hash(word)
    }

    /// Whether two indices are of the same word.
    #[inline]
    pub(super) fn are_same(&self, a: Index, b: Index) -> bool {
        a == b || self.sketches.are_same(a, b)
    }
}

#[inline(never)] // Keeps its locals off the stack while gaps are linked.
fn words_of_right_length(question: &Question<'_, impl Word>) -> Result<Vec<Index>> {
    let mut words = fallible::reserved(question.indices().len())?;
    for index in question.indices() {
        if question.has_right_length(index)? {
            words.try_push(index)?;
        }
    }
    Ok(words)
}

/// The steps that lead from the words of one layer to those of another.
pub(super) struct Steps(Gaps);

impl Steps {
    pub(super) fn between(
        question: &Question<'_, impl Word>,
        from: &[Index],
        to: &[Index],
    ) -> Result<Self> {
        let mut gaps = Gaps::between(from, to)?;
        gaps.link_all(question)?;
        Ok(Self(gaps))
    }

    /// For each neighbour of the word `from[slot]`, its slot in `to`.
    pub(super) fn from(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.0.neighbours_of_visitor(slot)
    }
}
