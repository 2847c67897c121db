//! Gives each kept node a number, its *tally*, and picks paths by those numbers. A tally is either
//! how many ways lead from the node to the end, or how rare the words are on the best of them.

use super::kept::{Ladders, Tally};
use crate::graph::Node;
use crate::image::Shelf;
use crate::limits::MAX_WORDS;
use crate::words::Id;
use crate::workspace::state;

/// Fills in the tallies, from the end backwards. `join` combines those of the nodes that a node
/// leads to, and `finish` makes the node's own from the result, which is `None` next to the end.
#[inline]
fn tally(
    ladders: &mut Ladders<'_>,
    tally: Tally,
    join: fn(u64, u64) -> u64,
    finish: fn(&Ladders<'_>, Node, Option<u64>) -> u64,
) {
    match ladders.listing.tally.replace(tally) {
        Some(held) if held == tally => return,
        Some(_) => {}
        None => ladders.tallies.index(ladders.nodes),
    }
    for node in ladders.nodes.rev() {
        let mut onward = None;
        let mut add = |value| onward = Some(onward.map_or(value, |so_far| join(so_far, value)));
        match ladders.onward_mask(node).map(|mask| ladders.shelf.graph.links(node).masked(mask)) {
            Some(links) => links.for_each(|next| add(ladders.tallies.get(next))),
            None => ladders.for_each_onward(node, |next| add(ladders.tallies.get(next))),
        }
        ladders.tallies.set(node, finish(ladders, node, onward));
    }
}

/// How many ways lead from each node to the end. The counts saturate.
#[derive(Clone, Copy)]
pub(super) struct WaysToEnd<'l>(pub(super) &'l Ladders<'l>);

impl<'l> WaysToEnd<'l> {
    pub(super) fn new(ladders: &'l mut Ladders<'_>) -> Self {
        tally(ladders, Tally::WaysToEnd, u64::saturating_add, |_, _, onward| onward.unwrap_or(1));
        Self(ladders)
    }

    pub(super) fn total(self) -> u64 {
        self.0.first_layer.map(|word| self.0.tallies.get(word)).fold(0, u64::saturating_add)
    }

    /// The word after `word` on the `n`th path from it. `n` becomes the path's number among those
    /// from that next word. A saturated count is above every `n`, so it is never subtracted.
    pub(super) fn nth_successor(self, word: Option<Id>, n: &mut u64) -> Option<Id> {
        // `n` runs past the last successor only in a forged image that has a step twice.
        let mut chosen = None;
        for next in self.0.successors(word) {
            chosen = Some(next);
            let Some(rest) = n.checked_sub(self.0.tallies.get(next)) else { break };
            *n = rest;
        }
        chosen
    }
}

/// How rare the words are on the most familiar way from each node to the end. Its uncommon words
/// count first, and then the sum of its ranks.
#[derive(Clone, Copy)]
pub(crate) struct RarityToEnd<'l>(pub(super) &'l Ladders<'l>);

impl<'l> RarityToEnd<'l> {
    pub(crate) fn new(ladders: &'l mut Ladders<'_>) -> Self {
        tally(ladders, Tally::RarityToEnd, u64::min, |ladders, node, onward| {
            onward.unwrap_or(0).saturating_add(RarityToEnd::of(ladders, node))
        });
        Self(ladders)
    }

    /// The rarity of one node. An uncommon word outweighs the ranks of a whole ladder. With ranks,
    /// the sums are exact for ladders of up to 2^20 steps, and then saturate.
    fn of(ladders: &Ladders<'_>, node: Node) -> u64 {
        let Shelf { graph, marks, .. } = ladders.shelf;
        if graph.is_hub(node) {
            return 0;
        }
        let most_ranks = ladders.inner_length() as u64 * MAX_WORDS as u64;
        let ranks = if marks.ranks.is_empty() { 0 } else { most_ranks };
        let is_uncommon = ladders.states.get(node) & state::UNCOMMON != 0;
        marks.outranked_by(node) as u64 + if is_uncommon { ranks + 1 } else { 0 }
    }

    /// The word after `word` on the familiar ladder.
    pub(crate) fn familiar_successor(self, word: Option<Id>) -> Option<Id> {
        self.0.successors(word).min_by_key(|&next| self.0.tallies.get(next))
    }
}
