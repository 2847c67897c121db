//! Breadth-first search from both ends. It knows each word by its index.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::question::Question;
use super::sketches::Sketches;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::word::Word;

/// The words that a search reached, from the start's layer to the end's. Every shortest ladder takes
/// one word from each layer. With no ladder, there are no layers.
pub(super) type Layers = Vec<Vec<u32>>;

/// Most searches reach fewer words than this, and so never wait for their set to grow.
const USUAL_REACH: usize = 3584;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Start,
    End,
}

pub(super) struct TwoSidedSearch<'s, W> {
    sketches: &'s Sketches<'s, W>,
    /// The words that were reached. An array may hold a word many times, and it comes here once.
    reached: HashTable<u32>,
    /// By index, the side that got there.
    reached_by: Vec<Option<Side>>,
    /// The side that is growing, and its new layer.
    side: Side,
    layer: Vec<u32>,
    have_met: bool,
}

impl<'s, W: Word> TwoSidedSearch<'s, W> {
    pub(super) fn new(question: &Question<'_, W>, sketches: &'s Sketches<'s, W>) -> Result<Self> {
        let count = question.indices().len();
        let reached = fallible::table(USUAL_REACH.min(count))?;
        let reached_by = fallible::filled(None, count)?;
        let (side, layer) = (Side::Start, Vec::new());
        Ok(Self { sketches, reached, reached_by, side, layer, have_met: false })
    }

    /// `expand` calls [`Self::reach`] for each neighbour of a word.
    #[inline]
    pub(super) fn run(
        mut self,
        ends: [u32; 2],
        mut expand: impl FnMut(&mut Self, u32) -> Result<()>,
    ) -> Result<Layers> {
        let mut sides = [Layers::new(), Layers::new()];
        while !self.have_met {
            // The side with the smaller frontier grows. Its first layer is its own end.
            let sizes = sides.each_ref().map(|layers| layers.last().map(Vec::len));
            self.side = if sizes[0] <= sizes[1] { Side::Start } else { Side::End };
            let layers = &mut sides[self.side as usize];
            if layers.is_empty() {
                self.reach(ends[self.side as usize])?;
            }
            for &word in layers.last().into_iter().flatten() {
                if !self.have_met {
                    expand(&mut self, word)?;
                }
            }
            match core::mem::take(&mut self.layer) {
                _ if self.have_met => {}
                layer if layer.is_empty() => return Ok(Layers::new()),
                layer => layers.try_push(layer)?,
            }
        }
        let [mut layers, mut from_end] = sides;
        while let Some(layer) = from_end.pop() {
            layers.try_push(layer)?;
        }
        Ok(layers)
    }

    /// Whether reaching a word would change anything.
    #[inline]
    pub(super) fn may_reach(&self, word: u32) -> bool {
        self.reached_by[word as usize] != Some(self.side)
    }

    #[cfg_attr(bare_metal, inline(never))] // Each copy costs flash.
    #[cfg_attr(not(bare_metal), inline)]
    pub(super) fn reach(&mut self, word: u32) -> Result<()> {
        // A word comes here for each of its gaps, and a long one is slow to hash.
        if !self.may_reach(word) {
            return Ok(());
        }
        let (sketches, hash) = (self.sketches, self.sketches.hash(word));
        let is_copy = |&other: &u32| sketches.are_within(0, [word, other]);
        let side = match self.reached.find(hash, is_copy) {
            Some(&copy) => self.reached_by[copy as usize],
            None => {
                fallible::insert(&mut self.reached, hash, word, &|&other| sketches.hash(other))?;
                self.layer.try_push(word)?;
                Some(self.side)
            }
        };
        self.reached_by[word as usize] = side;
        self.have_met |= side != Some(self.side);
        Ok(())
    }
}
