//! After the sides have met, keeps only the nodes that lie on a shortest ladder.
//!
//! The words where the sides met are the middle layer. From there, each side is followed back to
//! its seeds along the links that lead one layer nearer them.

use core::ops::Range;

use super::bfs::{Bfs, Direction, Meeting};
use super::side::SideQueue;
use crate::error::{Error, Result};
use crate::graph::Node;
use crate::image::Shelf;
use crate::invariant::Certain;
use crate::numbers::NumbersMut;
use crate::words::Id;
use crate::workspace::{Kept, Query, States, state};

struct Pruner<'p> {
    shelf: &'p Shelf<'p>,
    states: States<'p>,
    ids: NumbersMut<'p>,
    /// How many nodes are in `ids`. It is kept up to date even if `ids` proves too small, so that
    /// the next query can clear their states.
    count: &'p mut usize,
    is_full: bool,
}

/// The side whose frontier leads to the middle layer, and that layer's depth.
fn towards_the_middle<'b, 'w>(
    sides: &'b [SideQueue<'w>; 2],
    meeting: Meeting,
) -> (&'b SideQueue<'w>, usize) {
    match meeting {
        Meeting::Across(Direction::Forward) => (&sides[0], sides[0].layer + 1),
        _ => (&sides[1], sides[0].layer),
    }
}

/// The first word between the ends on some shortest ladder of a search whose sides have met. It
/// takes no memory.
pub(crate) fn any_first_step(Bfs { shelf, states, sides, meeting, .. }: &Bfs<'_>) -> Option<Id> {
    let link_of = |node, mask: u8, bits: u8| {
        shelf.graph.links(node).find(|&link| states.get(link) & mask == bits)
    };
    let (side, mut depth) = towards_the_middle(sides, *meeting);
    let other = state::REACHED ^ side.flag;
    let mut cursor = side.cursor();
    let mut node =
        core::iter::from_fn(|| side.next(states, &mut cursor)).find_map(|node| match meeting {
            Meeting::InSeeds => (states.get(node) & other != 0).then_some(node),
            _ => link_of(node, other, other),
        })?;
    while depth > 0 || shelf.graph.is_hub(node) {
        depth -= usize::from(!shelf.graph.is_hub(node));
        let stamp = state::FORWARD | state::at_depth(depth);
        node = link_of(node, state::REACHED | state::DEPTH, stamp).certain()?;
    }
    Some(node)
}

/// Keeps the ladders of a search whose sides have met. `words` is what [`Bfs::meet`] returned.
pub(crate) fn prune(
    bfs: &mut Bfs<'_>,
    words: usize,
    ids: NumbersMut<'_>,
    kept: &mut Kept,
) -> Result<()> {
    let shelf = bfs.shelf;
    let (side, middle_layer) = towards_the_middle(&bfs.sides, bfs.meeting);
    let states = bfs.states.reborrow();
    let mut pruner = Pruner { shelf, states, ids, count: &mut kept.nodes, is_full: false };
    let other_flag = state::REACHED ^ side.flag;
    let is_others = |_, state: u8| state & other_flag != 0;
    let mut cursor = side.cursor();
    while let Some(node) = side.next(&pruner.states, &mut cursor) {
        if let Meeting::InSeeds = bfs.meeting {
            pruner.keep_if(node, is_others, middle_layer);
        } else {
            shelf.graph.links(node).for_each(|link| pruner.keep_if(link, is_others, middle_layer));
        }
    }

    let middle = pruner.count()?;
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

/// Keeps the ladders from a listed `start` that is two or more `steps` from the end, with no
/// search. `has_phase` tests the steps from a node to the end, modulo 3.
pub(crate) fn descend(
    Query { shelf, states, mut arena, kept, .. }: Query<'_>,
    start: Id,
    steps: usize,
    has_phase: impl Fn(Node, u8) -> bool + Copy,
) -> Result<()> {
    let ids = arena.kept_ids(&shelf.graph, kept);
    let mut pruner = Pruner { shelf, states, ids, count: &mut kept.nodes, is_full: false };
    let is_new_at = |steps_left: usize| {
        let phase = (steps_left % 3) as u8;
        move |node: Node, state: u8| has_phase(node, phase) & (state & state::KEPT == 0)
    };
    shelf.neighbours(start, |word| pruner.keep_if(word, is_new_at(steps - 1), 0));
    kept.first_layer = pruner.count()?;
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
    /// How many nodes are kept, unless there was no room for one.
    fn count(&self) -> Result<usize> {
        if self.is_full { Err(Error::BufferTooSmall) } else { Ok(*self.count) }
    }

    /// Keeps a node if it is wanted. `is_wanted` is false for a kept node, so none is kept twice.
    #[inline]
    fn keep_if(&mut self, node: Node, is_wanted: impl Fn(Node, u8) -> bool, depth: usize) {
        if is_wanted(node, self.states.get(node)) {
            self.keep(node, depth);
        }
    }

    #[cfg_attr(bare_metal, inline(never))] // Each copy costs flash.
    fn keep(&mut self, node: Node, depth: usize) {
        if self.ids.try_set(*self.count, node) {
            self.states.stamp(node, state::KEPT | state::at_depth(depth));
            *self.count += 1;
        } else {
            self.is_full = true;
        }
    }

    /// Keeps the hubs and then the words that are wanted and are linked to the newest layer.
    /// Returns the indices of the words.
    fn step(
        &mut self,
        layer: Range<usize>,
        is_wanted: impl Fn(Node, u8) -> bool + Copy,
        hub_depth: usize,
        word_depth: usize,
    ) -> Result<Range<usize>> {
        let shelf = self.shelf;
        if !shelf.graph.hubs().is_empty() {
            for index in layer.clone() {
                let hubs = shelf.graph.hubs_of(self.ids.get(index));
                hubs.for_each(|hub| self.keep_if(hub, is_wanted, hub_depth));
            }
        }
        let first_word = *self.count;
        for index in layer.start..first_word {
            shelf
                .graph
                .links(self.ids.get(index))
                .for_each(|link| self.keep_if(link, is_wanted, word_depth));
        }
        Ok(first_word..self.count()?)
    }
}
