//! After the sides have met, keeps only the nodes that lie on a shortest ladder.
//!
//! The words where the sides met are the middle layer. From there, each side is walked back to its
//! seeds along the links that lead one layer nearer them.

use core::ops::Range;

use super::bfs::{Bfs, Direction, Meeting};
use super::layer::PREDICTS_BRANCHES;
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

pub(crate) struct Pruner<'p> {
    pub(crate) graph: &'p Graph<'p>,
    pub(crate) states: States<'p>,
    pub(crate) ids: NumbersMut<'p>,
    pub(crate) count: &'p mut usize,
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
        let is_others = |_, state: u8| state & other_flag != 0;
        let mut cursor = side.cursor();
        while let Some(node) = side.next(&pruner.states, &mut cursor) {
            if let Meeting::InSeeds = self.meeting {
                pruner.keep_if(node, is_others, middle_layer)?;
            } else {
                for link in self.graph.links(node) {
                    pruner.keep_if(link, is_others, middle_layer)?;
                }
            }
        }

        let middle = *pruner.count;
        let mut layer = 0..middle;
        for depth in (0..middle_layer).rev() {
            layer = pruner.step(
                layer,
                has_stamp(state::FORWARD | state::at_depth(depth)),
                depth,
                depth,
            )?;
        }
        let towards_start = *pruner.count;
        pruner.ids.reverse(0..towards_start);
        pruner.ids.sort(0..layer.len());
        kept.first_layer = layer.len();

        layer = towards_start - middle..towards_start;
        for depth in middle_layer + 1..words {
            let stamp = state::BACKWARD | state::at_depth(words - 1 - depth);
            layer = pruner.step(layer, has_stamp(stamp), depth - 1, depth)?;
        }
        Ok(())
    }
}

fn has_stamp(stamp: u8) -> impl Fn(usize, u8) -> bool + Copy {
    move |_, state| state & (state::REACHED | state::DEPTH) == stamp
}

impl Pruner<'_> {
    /// Keeps the ladders from a listed `start` that is two or more `steps` from the end, given the steps
    /// from every node, modulo 3. Returns the size of the first layer.
    pub(crate) fn descend(
        &mut self,
        start: usize,
        steps: u8,
        phase_of: impl Fn(usize) -> u8,
    ) -> Result<usize> {
        let phase_of = &phase_of;
        let is_new_at = |left: u8| {
            let phase = left % 3;
            move |node: usize, state: u8| (phase_of(node) == phase) & (state & state::KEPT == 0)
        };
        let (graph, mut outcome) = (self.graph, Ok(()));
        graph.neighbours(start, |word| {
            outcome = outcome.and_then(|()| self.keep_if(word, is_new_at(steps - 1), 0))
        });
        outcome?;
        let first_layer = *self.count;
        self.ids.sort(0..first_layer);
        let mut layer = 0..first_layer;
        for (depth, left) in (1..steps - 1).rev().enumerate() {
            layer = self.step(layer, is_new_at(left), depth, depth + 1)?;
        }
        Ok(first_layer)
    }

    /// Keeps a node if it and its state are wanted. No test wants a kept node, so none is kept twice.
    #[inline]
    fn keep_if(
        &mut self,
        node: usize,
        is_wanted: impl Fn(usize, u8) -> bool,
        depth: usize,
    ) -> Result<()> {
        if !is_wanted(node, self.states.get(node)) {
            return Ok(());
        }
        self.ids.try_set(*self.count, node).then_some(()).ok_or(Error::BufferTooSmall)?;
        self.states.stamp(node, state::KEPT | state::at_depth(depth));
        *self.count += 1;
        Ok(())
    }

    /// Keeps the hubs and then the words that are wanted and are linked to the newest layer.
    /// Returns the places of the words.
    fn step(
        &mut self,
        layer: Range<usize>,
        is_wanted: impl Fn(usize, u8) -> bool + Copy,
        hub_depth: usize,
        word_depth: usize,
    ) -> Result<Range<usize>> {
        if !self.graph.hubs().is_empty() {
            for place in layer.clone() {
                for hub in self.graph.hubs_of(self.ids.get(place)) {
                    self.keep_if(hub, is_wanted, hub_depth)?;
                }
            }
        }
        let first_word = *self.count;
        for place in layer.start..first_word {
            let mut links = self.graph.links(self.ids.get(place));
            if PREDICTS_BRANCHES {
                let mask = links.mask(|link| is_wanted(link, self.states.get(link)));
                links
                    .masked(mask)
                    .try_for_each(|link| self.keep_if(link, is_wanted, word_depth))?;
            } else {
                links.try_for_each(|link| self.keep_if(link, is_wanted, word_depth))?;
            }
        }
        debug_assert!(*self.count > first_word, "every layer has a word on a shortest ladder");
        Ok(first_word..*self.count)
    }
}
