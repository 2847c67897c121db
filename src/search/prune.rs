//! After the sides have met, keeps only the nodes that lie on a shortest ladder.
//!
//! The words where the sides met are the middle layer. From there, each side is walked back to its
//! seeds along the links that lead one layer nearer them.

use core::ops::Range;

use super::bfs::{Bfs, Direction, Meeting};
use crate::error::{Error, Result};
use crate::graph::Graph;
use crate::numbers::NumbersMut;
use crate::workspace::{States, state};

/// The nodes that a query has kept. Their ids are the first array in the arena after the ends, and
/// each has [`state::KEPT`] until the next query.
///
/// For ladders they are in order from the start, and have their depth from the start's neighbours.
#[derive(Clone, Copy, Default)]
pub(crate) struct Kept {
    pub(crate) nodes: usize,
    /// How many are one step from the start. They come first, sorted.
    pub(crate) first_layer: usize,
}

struct Pruner<'p> {
    graph: &'p Graph<'p>,
    states: States<'p>,
    ids: NumbersMut<'p>,
    count: &'p mut usize,
}

impl Bfs<'_> {
    /// `words` is what [`Self::meet`] returned. Even if `ids` proves too small, `kept` counts the
    /// nodes that were put in it.
    #[inline(never)] // Keeps its locals off the stack while the search runs.
    pub(crate) fn prune(
        &mut self,
        words: usize,
        ids: NumbersMut<'_>,
        kept: &mut Kept,
    ) -> Result<()> {
        let [forward, backward] = &self.sides;
        let states = self.states.reborrow();
        let mut pruner = Pruner { graph: self.graph, states, ids, count: &mut kept.nodes };
        let (side, middle_layer) = match self.meeting {
            Meeting::Across(Direction::Forward) => (forward, forward.layer + 1),
            _ => (backward, forward.layer),
        };
        let other_flag = state::REACHED ^ side.flag;
        let mut cursor = side.cursor();
        while let Some(node) = side.next(&pruner.states, &mut cursor) {
            if let Meeting::InSeeds = self.meeting {
                pruner.keep_if(node, other_flag, other_flag, middle_layer)?;
            } else {
                for link in self.graph.links(node) {
                    pruner.keep_if(link, other_flag, other_flag, middle_layer)?;
                }
            }
        }

        let middle = *pruner.count;
        let mut layer = 0..middle;
        for depth in (0..middle_layer).rev() {
            layer = pruner.step(layer, state::FORWARD | state::at_depth(depth), depth, depth)?;
        }
        let towards_start = *pruner.count;
        pruner.ids.reverse(0..towards_start);
        pruner.ids.sort(0..layer.len());
        kept.first_layer = layer.len();

        layer = towards_start - middle..towards_start;
        for depth in middle_layer + 1..words {
            let stamp = state::BACKWARD | state::at_depth(words - 1 - depth);
            layer = pruner.step(layer, stamp, depth - 1, depth)?;
        }
        Ok(())
    }
}

impl Pruner<'_> {
    /// Keeps a node whose state has just `bits` among the bits of `mask`. It then has no side's
    /// bit, so it is never kept twice.
    #[inline]
    fn keep_if(&mut self, node: usize, mask: u8, bits: u8, depth: usize) -> Result<()> {
        if self.states.get(node) & mask != bits {
            return Ok(());
        }
        self.ids.try_set(*self.count, node).then_some(()).ok_or(Error::BufferTooSmall)?;
        self.states.stamp(node, state::KEPT | state::at_depth(depth));
        *self.count += 1;
        Ok(())
    }

    /// Keeps the hubs and then the words that have `stamp` and are linked to the newest layer.
    /// Returns the places of the words.
    fn step(
        &mut self,
        layer: Range<usize>,
        stamp: u8,
        hub_depth: usize,
        word_depth: usize,
    ) -> Result<Range<usize>> {
        const MASK: u8 = state::REACHED | state::DEPTH;
        if !self.graph.hubs().is_empty() {
            for place in layer.clone() {
                for hub in self.graph.hubs_of(self.ids.get(place)) {
                    self.keep_if(hub, MASK, stamp, hub_depth)?;
                }
            }
        }
        let first_word = *self.count;
        for place in layer.start..first_word {
            for link in self.graph.links(self.ids.get(place)) {
                self.keep_if(link, MASK, stamp, word_depth)?;
            }
        }
        debug_assert!(*self.count > first_word, "every layer has a word on a shortest ladder");
        Ok(first_word..*self.count)
    }
}
