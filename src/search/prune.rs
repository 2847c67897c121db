//! After the sides have met, keeps only the nodes that lie on a shortest ladder.
//!
//! The words where the sides met are the middle layer. From there, each side is walked back to its
//! seeds along the links that lead one layer nearer them.

use core::ops::Range;

use super::bfs::{Bfs, Direction, Meeting};
use crate::error::{Error, Result};
use crate::graph::{Graph, Node};
use crate::numbers::NumbersMut;
use crate::target::HAS_FAST_PATHS;
use crate::words::Id;
use crate::workspace::{Kept, Query, States, state};

struct Pruner<'p> {
    graph: &'p Graph<'p>,
    states: States<'p>,
    ids: NumbersMut<'p>,
    /// It is right even if `ids` proves too small, so that the next query can clear their states.
    count: &'p mut usize,
}

/// Keeps the ladders of a search whose sides have met. `words` is what [`Bfs::meet`] returned.
pub(crate) fn prune(
    bfs: &mut Bfs<'_>,
    words: usize,
    ids: NumbersMut<'_>,
    kept: &mut Kept,
) -> Result<()> {
    let ([forward, backward], graph) = (&bfs.sides, bfs.graph);
    let mut pruner = Pruner { graph, states: bfs.states.reborrow(), ids, count: &mut kept.nodes };
    let (side, middle_layer) = match bfs.meeting {
        Meeting::Across(Direction::Forward) => (forward, forward.layer + 1),
        _ => (backward, forward.layer),
    };
    let other_flag = state::REACHED ^ side.flag;
    let is_others = |_, state: u8| state & other_flag != 0;
    let mut walk = side.walk();
    while let Some(node) = side.next(&pruner.states, &mut walk) {
        if let Meeting::InSeeds = bfs.meeting {
            pruner.keep_if(node, is_others, middle_layer)?;
        } else {
            graph.links(node).try_for_each(|link| pruner.keep_if(link, is_others, middle_layer))?;
        }
    }

    let middle = *pruner.count;
    let mut layer = 0..middle;
    for depth in (0..middle_layer).rev() {
        let stamp = state::FORWARD | state::at_depth(depth);
        layer = pruner.step(layer, has_stamp(stamp), depth, depth)?;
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

/// Keeps the ladders from a listed `start` that is two or more `steps` from the end, with no search.
/// `has_phase` tests the steps from a node to the end, modulo 3.
pub(crate) fn descend(
    Query { shelf, states, mut arena, kept, .. }: Query<'_>,
    start: Id,
    steps: usize,
    has_phase: impl Fn(Node, u8) -> bool + Copy,
) -> Result<()> {
    let graph = &shelf.graph;
    let mut pruner = Pruner { graph, states, ids: arena.kept_ids(graph), count: &mut kept.nodes };
    let is_new_at = |steps_left: usize| {
        let phase = (steps_left % 3) as u8;
        move |node: Node, state: u8| has_phase(node, phase) & (state & state::KEPT == 0)
    };
    let mut result = Ok(());
    graph.neighbours(start, |word| {
        result = result.and_then(|()| pruner.keep_if(word, is_new_at(steps - 1), 0))
    });
    result?;
    kept.first_layer = *pruner.count;
    let mut layer = 0..kept.first_layer;
    pruner.ids.sort(layer.clone());
    for (depth, steps_left) in (1..steps - 1).rev().enumerate() {
        layer = pruner.step(layer, is_new_at(steps_left), depth, depth + 1)?;
    }
    Ok(())
}

fn has_stamp(stamp: u8) -> impl Fn(Node, u8) -> bool + Copy {
    move |_, state| state & (state::REACHED | state::DEPTH) == stamp
}

impl Pruner<'_> {
    /// Keeps a node if it is wanted. `is_wanted` is false for a kept node, so none is kept twice.
    #[inline]
    fn keep_if(
        &mut self,
        node: Node,
        is_wanted: impl Fn(Node, u8) -> bool,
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
        is_wanted: impl Fn(Node, u8) -> bool + Copy,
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
            if HAS_FAST_PATHS {
                let states = self.states.reborrow();
                let mask = links.mask(move |link| is_wanted(link, states.get(link)));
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
