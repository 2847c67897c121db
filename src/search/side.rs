//! One side of a search: the nodes that it has reached, a layer at a time.
//!
//! A side queues each node that it reaches, and the newest layer is its *frontier*. The queue may
//! have any size. When it runs short, older layers are dropped from it. If the frontier itself does
//! not fit, the rest is *spilled*: flagged in the states, and found again by a scan of them.

use core::ops::Range;

use super::layer::Layer;
use crate::graph::{Graph, Node};
use crate::image::Shelf;
use crate::invariant::Certain;
use crate::numbers::{Numbers, NumbersMut};
use crate::workspace::{States, state};

/// The nodes that one side has reached.
pub(super) struct SideQueue<'w> {
    queue: NumbersMut<'w>,
    /// The slots that hold the frontier.
    queued: Range<usize>,
    /// How many more nodes the frontier has.
    spilled: usize,
    /// The slots in use. After a meeting, part of a layer lies past the frontier.
    used: usize,
    /// Whether the queue holds every node that was reached.
    is_complete: bool,
    /// [`state::FORWARD`] or [`state::BACKWARD`].
    pub(super) flag: u8,
    /// The frontier's number. The seeds are layer 0.
    pub(super) layer: usize,
}

/// A cursor in a side's frontier. It borrows nothing, so the states may change as it moves.
pub(super) struct FrontierCursor {
    slots: Range<usize>,
    /// The node from which to look for spilled ones, if there are any.
    unscanned: Option<usize>,
}

impl<'w> SideQueue<'w> {
    #[inline]
    pub(super) fn new(flag: u8, queue: NumbersMut<'w>) -> Self {
        Self { queue, queued: 0..0, spilled: 0, used: 0, is_complete: true, flag, layer: 0 }
    }

    #[inline]
    pub(super) fn frontier_size(&self) -> usize {
        self.queued.len() + self.spilled
    }

    /// Every node that was reached, unless the queue has lost some.
    #[inline]
    pub(super) fn reached(&self) -> Option<Numbers<'_>> {
        self.is_complete.then(|| self.queue.view().slice(0..self.used))
    }

    /// The bits of a node in the frontier.
    #[inline]
    pub(super) fn stamp(&self) -> u8 {
        self.flag | state::at_depth(self.layer)
    }

    /// Adds a node to the frontier. `also` is any other bit to give it.
    #[inline]
    pub(super) fn join(&mut self, states: &mut States<'_>, node: Node, also: u8) {
        debug_assert_eq!(self.used, self.queued.end);
        let mut stamp = self.stamp() | also;
        if self.queue.try_set(self.used, node) {
            self.used += 1;
            self.queued.end = self.used;
        } else {
            self.spilled += 1;
            self.is_complete = false;
            stamp |= state::SPILLED;
        }
        states.stamp(node, stamp);
    }

    #[inline]
    pub(super) fn cursor(&self) -> FrontierCursor {
        FrontierCursor { slots: self.queued.clone(), unscanned: (self.spilled > 0).then_some(0) }
    }

    /// The next node of the frontier, in no set order.
    #[inline]
    pub(super) fn next(&self, states: &States<'_>, cursor: &mut FrontierCursor) -> Option<usize> {
        if let Some(slot) = cursor.slots.next() {
            return Some(self.queue.get(slot));
        }
        let node = find_spilled(states, cursor.unscanned?, self.stamp());
        cursor.unscanned = node.map(|node| node + 1);
        node
    }

    /// Enters the next layer, which becomes the frontier. On meeting the other side it stops and
    /// returns true, and the frontier keeps at least those of its nodes that link to that side.
    pub(super) fn grow(&mut self, shelf: &Shelf<'_>, states: &mut States<'_>, closed: u8) -> bool {
        let graph = &shelf.graph;
        if self.queue.len() < graph.nodes {
            self.drop_old_layers();
        }
        if !graph.hubs().is_empty() {
            self.join_hubs(graph, states, closed);
        }
        let stamp = self.flag | state::at_depth(self.layer + 1);
        let own_stamp = self.stamp();
        let mut layer = Layer { states: states.0, end: self.used, stamp, closed };
        let mut met = layer.follow(shelf, &mut self.queue, self.queued.clone());
        let mut unscanned = 0;
        while met.is_none() && self.spilled > 0 {
            let found = find_spilled(&States(layer.states), unscanned, own_stamp);
            let Some(node) = found.certain() else { break };
            if layer.follow_one(shelf, &mut self.queue, node) {
                met = Some(self.queued.end);
            } else {
                States(layer.states).stamp(node, own_stamp);
                self.spilled -= 1;
                unscanned = node + 1;
            }
        }

        self.used = layer.end.min(self.queue.len());
        self.is_complete &= self.used == layer.end;
        if let Some(slot) = met {
            self.queued.start = slot;
        } else {
            self.queued = self.queued.end..self.used;
            self.spilled = layer.end - self.used;
            self.layer += 1;
        }
        met.is_some()
    }

    /// Moves the frontier to the front of the queue, once less than half of that is free.
    fn drop_old_layers(&mut self) {
        if self.used > self.queue.len() / 2 {
            for (to, from) in self.queued.clone().enumerate() {
                self.queue.set(to, self.queue.get(from));
            }
            self.used = self.queued.len();
            self.is_complete = false;
            self.queued = 0..self.used;
        }
    }

    /// Hubs join the frontier itself, so their members land in the same layer as direct links.
    fn join_hubs(&mut self, graph: &Graph<'_>, states: &mut States<'_>, closed: u8) {
        let mut cursor = self.cursor();
        while let Some(node) = self.next(states, &mut cursor) {
            for hub in graph.hubs_of(node) {
                if states.get(hub) & closed == 0 {
                    self.join(states, hub, 0);
                }
            }
        }
    }
}

/// The first spilled node, from `first` on, of the frontier that has this stamp.
#[inline]
fn find_spilled(states: &States<'_>, first: usize, stamp: u8) -> Option<usize> {
    let mask = stamp & state::REACHED | state::SPILLED | state::DEPTH;
    states.find(first..states.0.len(), mask, stamp | state::SPILLED)
}
