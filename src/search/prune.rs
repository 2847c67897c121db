//! After the sides have met, keeps only the nodes that lie on a shortest ladder.

use core::hint::select_unpredictable;
use core::ops::Range;

use super::bfs::{Bfs, Meeting, Side};
use super::mark;

/// What is left at the front of the queue: the ladder's nodes, in order from the start. Each is
/// marked `ON_LADDER` with its depth from the start, until the solver's next query.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pruned {
    pub(crate) nodes: usize,
    /// How many are one step from the start. They come first, sorted.
    pub(crate) first_layer: usize,
}

impl Bfs<'_, '_> {
    /// `words` is what [`Self::meet`] returned.
    #[inline(never)] // Keeps its locals off the stack while the search runs.
    pub(crate) fn prune(&mut self, words: usize) -> Pruned {
        if let Meeting::Across { direction, slot } = self.meeting {
            self.mark_crossings(self.sides[direction as usize], slot);
        }
        let (forward, backward) = (self.walk_back(self.sides[0]), self.walk_back(self.sides[1]));

        // Slots in rising order run from the start to the meeting, and on to the end.
        let mut kept = Pruned::default();
        let mut in_first_layer = true;
        for slot in forward.chain(backward) {
            let node = self.graph.queue.get(slot);
            let mark = self.graph.mark(node);
            let depth = if mark & mark::FORWARD != 0 {
                mark::gap(0, mark)
            } else {
                mark::gap(mark, mark::at_depth(2 * (words - 1)))
            };
            self.graph.unmark(node);
            self.graph.add_mark(node, mark::ON_LADDER | depth);
            self.graph.queue.set(kept.nodes, node);
            in_first_layer &= depth == 0;
            kept.first_layer += usize::from(in_first_layer);
            kept.nodes += 1;
        }
        self.graph.queue.sort_first(kept.first_layer);
        // The marks that remain are the answer, so there is nothing for `drop` to clear.
        self.sides.iter_mut().for_each(|side| side.free = side.first_slot);
        kept
    }

    /// The search stopped at the first link between the sides. This finds the rest.
    fn mark_crossings(&mut self, side: Side, first: usize) {
        // `frontier` has moved on to the layer that was cut short.
        for slot in (Side { free: side.frontier, ..side }).slots_from(first) {
            let node = self.graph.queue.get(slot);
            for link in self.graph.shelf.links(node) {
                if self.graph.mark(link) & side.other_flag() != 0 {
                    self.graph.add_mark(link, mark::ON_LADDER);
                    self.graph.add_mark(node, mark::ON_LADDER);
                }
            }
        }
    }

    /// Unmarks a side's nodes that are off the ladder, and returns the slots that it packs the
    /// others into. It goes newest first, so each node is settled before those that led to it.
    fn walk_back(&mut self, side: Side) -> Range<usize> {
        let mut oldest_kept = side.free;
        for slot in side.slots_from(side.first_slot).rev() {
            let node = self.graph.queue.get(slot);
            let mark = self.graph.mark(node);
            if mark & mark::ON_LADDER == 0 {
                self.graph.unmark(node);
                continue;
            }
            oldest_kept = oldest_kept.wrapping_sub(side.step);
            self.graph.queue.set(oldest_kept, node);
            for link in self.graph.shelf.links(node) {
                let earlier = self.graph.mark(link);
                let led_here = (earlier & side.flag != 0) & mark::leads_on(earlier, mark);
                self.graph.add_mark(link, select_unpredictable(led_here, mark::ON_LADDER, 0));
            }
        }
        side.range_from(oldest_kept)
    }
}
