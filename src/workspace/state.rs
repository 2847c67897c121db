//! The byte that a solver keeps for each node: its *state*.
//!
//! The high bits last between queries. The others belong to one search, which clears them.

use core::ops::Range;

use crate::graph::Node;
use crate::invariant::Certain;

pub(crate) const AVOIDED: u8 = 1 << 7;
pub(crate) const HIDDEN: u8 = 1 << 6;
pub(crate) const UNCOMMON: u8 = 1 << 5;
pub(crate) const NOT_OFFERED: u8 = AVOIDED | HIDDEN;
const LASTING: u8 = NOT_OFFERED | UNCOMMON;

/// Which side of the search has reached the node.
pub(crate) const FORWARD: u8 = 1 << 4;
pub(crate) const BACKWARD: u8 = 1 << 3;
pub(crate) const REACHED: u8 = FORWARD | BACKWARD;

/// This one bit has four meanings, which follow. No two are in use on the same node at once.
const FLAG: u8 = 1 << 2;
/// With a side's bit: the node is in that side's frontier, but its queue had no room for it.
pub(crate) const SPILLED: u8 = FLAG;
/// With neither side's bit: the node is on a shortest ladder.
pub(crate) const KEPT: u8 = FLAG;
/// While a ladder is checked: the word was played already.
pub(crate) const PLAYED: u8 = FLAG;
/// While a puzzle is drawn: the word may be its end.
pub(crate) const CANDIDATE: u8 = FLAG;

/// The node's layer, modulo 4. Linked nodes are at most one layer apart, so that tells their order.
/// A hub has the depth of the words that lead into it.
pub(crate) const DEPTH: u8 = 3;

#[inline]
pub(crate) fn at_depth(layer: usize) -> u8 {
    layer as u8 & DEPTH
}

/// A state with the bits of the search replaced.
#[inline]
pub(crate) fn stamped(state: u8, bits: u8) -> u8 {
    debug_assert_eq!(bits & LASTING, 0);
    state & LASTING | bits
}

/// A state once the search is over. A node with neither side's bit keeps its flag and its depth.
#[inline]
fn released(state: u8) -> u8 {
    if state & REACHED == 0 { state } else { state & LASTING }
}

/// The states of one shelf's nodes.
pub(crate) struct States<'w>(pub(crate) &'w mut [u8]);

impl States<'_> {
    #[inline]
    pub(crate) fn reborrow(&mut self) -> States<'_> {
        States(self.0)
    }

    #[inline]
    pub(crate) fn get(&self, node: Node) -> u8 {
        self.0.get(node).copied().or_bug()
    }

    #[inline]
    fn update(&mut self, node: Node, change: impl FnOnce(u8) -> u8) {
        if let Some(state) = self.0.get_mut(node).certain() {
            *state = change(*state);
        }
    }

    /// Replaces the bits of the search.
    #[inline]
    pub(crate) fn stamp(&mut self, node: Node, bits: u8) {
        self.update(node, |state| stamped(state, bits));
    }

    #[inline]
    pub(crate) fn set_avoided(&mut self, node: Node, yes: bool) {
        self.update(node, |state| if yes { state | AVOIDED } else { state & !AVOIDED });
    }

    #[inline]
    pub(crate) fn release(&mut self, node: Node) {
        self.update(node, released);
    }

    pub(crate) fn release_all(&mut self) {
        for state in self.0.iter_mut() {
            *state = released(*state);
        }
    }

    /// The first of some nodes whose state has just `bits` among the bits of `mask`.
    #[inline(never)]
    pub(crate) fn find(&self, nodes: Range<usize>, mask: u8, bits: u8) -> Option<usize> {
        let states = self.0.get(nodes.clone()).or_bug();
        Some(nodes.start + states.iter().position(|state| state & mask == bits)?)
    }
}
