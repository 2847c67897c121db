//! The search itself: two sides that grow a layer at a time until they meet.

use core::ops::Range;

use super::layer::Layer;
use super::mark;
use super::scratch::Graph;
use crate::numbers::{Numbers, NumbersMut};

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

/// One side of the search. The forward side fills the queue from its first slot and the backward
/// side from its last; no node is on both, so they never collide.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) flag: u8,
    pub(super) first_slot: usize,
    /// 1 or -1.
    pub(super) step: usize,
    /// The slots of the newest layer run from `frontier` up to, or down to, `free`.
    pub(super) frontier: usize,
    pub(super) free: usize,
    /// The seeds are layer 0.
    pub(super) layer: usize,
}

impl Side {
    /// The slots from `from` to the newest node, in the order reached.
    #[inline]
    pub(super) fn slots_from(&self, from: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let step = self.step;
        (0..self.count_from(from)).map(move |index| from.wrapping_add(index.wrapping_mul(step)))
    }

    #[inline]
    fn count_from(&self, from: usize) -> usize {
        self.free.wrapping_sub(from).wrapping_mul(self.step)
    }

    /// The same slots, lowest first.
    #[inline]
    pub(super) fn range_from(&self, from: usize) -> Range<usize> {
        if self.step == 1 { from..self.free } else { self.free + 1..from + 1 }
    }

    #[inline]
    pub(super) fn other_flag(&self) -> u8 {
        self.flag ^ (mark::FORWARD | mark::BACKWARD)
    }
}

/// How the two sides met.
#[derive(Clone, Copy)]
pub(super) enum Meeting {
    NotYet,
    /// A word seeds both. Such words are marked as on the ladder.
    InSeeds,
    /// This side's frontier links to the other side, from no node before `slot`.
    Across {
        direction: Direction,
        slot: usize,
    },
}

/// Unmarks what it reached when it is dropped.
pub(crate) struct Bfs<'b, 's> {
    pub(super) graph: &'b mut Graph<'s>,
    pub(super) sides: [Side; 2],
    pub(super) meeting: Meeting,
    /// A node with any of these marks is not entered.
    closed: u8,
}

impl<'b, 's> Bfs<'b, 's> {
    /// `barred` is the lasting marks that keep the search out of a word.
    #[inline]
    pub(crate) fn new(graph: &'b mut Graph<'s>, barred: u8) -> Self {
        let side = |flag, slot, step| Side {
            flag,
            first_slot: slot,
            step,
            frontier: slot,
            free: slot,
            layer: 0,
        };
        let last_slot = graph.shelf.record.nodes;
        Self {
            graph,
            sides: [side(mark::FORWARD, 0, 1), side(mark::BACKWARD, last_slot, usize::MAX)],
            meeting: Meeting::NotYet,
            closed: barred | mark::FORWARD | mark::BACKWARD,
        }
    }

    /// Puts a word in a side's first layer.
    #[inline]
    pub(crate) fn seed(&mut self, direction: Direction, word: usize) {
        if self.graph.mark(word) & self.sides[direction as usize].other_flag() != 0 {
            self.graph.add_mark(word, mark::ON_LADDER);
            self.meeting = Meeting::InSeeds;
        }
        self.enter(direction, word, 0);
    }

    #[inline]
    fn enter(&mut self, direction: Direction, node: usize, half_steps: usize) {
        let side = &mut self.sides[direction as usize];
        if self.graph.mark(node) & self.closed == 0 {
            self.graph.add_mark(node, side.flag | mark::at_depth(half_steps));
            self.graph.queue.set(side.free, node);
            side.free = side.free.wrapping_add(side.step);
        }
    }

    /// Grows the cheaper side until the two meet. Returns the number of words on a shortest way
    /// from a forward seed to a backward one.
    pub(crate) fn meet(&mut self) -> Option<usize> {
        if let Meeting::InSeeds = self.meeting {
            return Some(1);
        }
        if !self.seeds_may_share_a_component() {
            return None;
        }
        while let Meeting::NotYet = self.meeting {
            let [forward, backward] =
                self.sides.each_ref().map(|side| side.count_from(side.frontier));
            if forward == 0 || backward == 0 {
                return None;
            }
            self.grow(if forward <= backward { Direction::Forward } else { Direction::Backward });
        }
        Some(self.sides[0].layer + self.sides[1].layer + 2)
    }

    /// Exact for listed ends, whose neighbours are all in one component. It proves only that
    /// there is no ladder: avoided words may still cut a component in two.
    fn seeds_may_share_a_component(&self) -> bool {
        let extent = |side: &Side| {
            let seeds = self.graph.queue.view().slice(side.range_from(side.first_slot));
            let components = seeds.map(|seed| self.graph.shelf.component(seed));
            components.fold((usize::MAX, 0), |(low, high), label| (low.min(label), high.max(label)))
        };
        let (forward, backward) = (extent(&self.sides[0]), extent(&self.sides[1]));
        forward.0 <= backward.1 && backward.0 <= forward.1
    }

    /// Searches from one word alone, until `steps` away. Returns the steps to the farthest word.
    pub(crate) fn flood(&mut self, start: usize, steps: usize) -> usize {
        self.seed(Direction::Forward, start);
        for taken in 0..steps {
            self.grow(Direction::Forward);
            if self.sides[0].frontier == self.sides[0].free {
                return taken;
            }
        }
        steps
    }

    /// The words in a flood's last layer.
    pub(crate) fn frontier(&self) -> Numbers<'_> {
        self.graph.queue.view().slice(self.sides[0].frontier..self.sides[0].free)
    }

    pub(crate) fn has_reached(&self, word: usize) -> bool {
        self.graph.mark(word) & mark::FORWARD != 0
    }

    /// Each word that a flood reached with its steps from the start, nearest first.
    pub(crate) fn reached(&self) -> impl Iterator<Item = (usize, usize)> {
        let mut half_steps = 0;
        self.graph.queue.view().slice(0..self.sides[0].free).filter_map(move |node| {
            half_steps += usize::from(mark::gap(mark::at_depth(half_steps), self.graph.mark(node)));
            (!self.graph.shelf.is_hub(node)).then_some((node, half_steps / 2))
        })
    }

    /// Adds a layer to one side, or stops part-way on meeting the other.
    fn grow(&mut self, direction: Direction) {
        let shelf = self.graph.shelf;
        if !shelf.hubs().is_empty() {
            self.enter_hubs(direction);
        }
        let side = &mut self.sides[direction as usize];
        let next_frontier = side.free;
        let (marks, offsets) = (&mut *self.graph.marks, shelf.link_offsets);
        let met = match (shelf.all_links, &mut self.graph.queue) {
            (Numbers::Narrow(links), NumbersMut::Narrow(queue)) => {
                Layer { side, marks, queue, closed: self.closed }.follow(offsets, links)
            }
            (Numbers::Wide(links), NumbersMut::Wide(queue)) => {
                Layer { side, marks, queue, closed: self.closed }.follow(offsets, links)
            }
            _ => None,
        };
        if let Some(slot) = met {
            // The part of a layer that was entered stays in the queue only to be unmarked.
            self.meeting = Meeting::Across { direction, slot };
            side.frontier = next_frontier;
        } else {
            (side.frontier, side.layer) = (next_frontier, side.layer + 1);
        }
    }

    /// Hubs join the frontier itself, so their members land in the same layer as direct links.
    fn enter_hubs(&mut self, direction: Direction) {
        let (shelf, side) = (self.graph.shelf, self.sides[direction as usize]);
        for slot in side.slots_from(side.frontier) {
            let links = shelf.links(self.graph.queue.get(slot));
            for hub in links.rev().take_while(|&link| shelf.is_hub(link)) {
                self.enter(direction, hub, 2 * side.layer + 1);
            }
        }
    }
}

impl Drop for Bfs<'_, '_> {
    fn drop(&mut self) {
        for side in &self.sides {
            self.graph.unmark_queued(side.range_from(side.first_slot));
        }
    }
}
