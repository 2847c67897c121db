//! The hot loop of the search, compiled once for each width of id.
//!
//! A word has a handful of links, and whether each is new is a coin toss, so a plain nested loop
//! spends most of its time on mispredicted branches. Here the links of many words are gathered
//! into one batch, which is then entered in one straight run. A microcontroller loses little to a
//! branch, so it has plain loops.

use core::hint::select_unpredictable;
use core::ops::Range;

use crate::graph::Node;
use crate::image::Shelf;
use crate::invariant::Certain;
use crate::numbers::{Numbers, NumbersMut, load};
use crate::target::HAS_FAST_PATHS;
use crate::workspace::state;

/// The links in a batch. A mask with a bit for each fits in a register.
const BATCH: usize = u64::BITS as usize;

/// This many links are copied to the batch at a time, even if the word has fewer, since a copy of a
/// fixed size needs no branch. The next word's links overwrite the excess.
const LINKS_PER_COPY: usize = BATCH / 4;

/// The layer that one side of the search is entering. Its nodes go in that side's queue, and those
/// that do not fit there are spilled.
pub(super) struct Layer<'a> {
    pub(super) states: &'a mut [u8],
    /// The slot for the next node. It counts on past the end of the queue.
    pub(super) end: usize,
    /// The side's bit and the layer's depth.
    pub(super) stamp: u8,
    /// A node with any of these bits is not entered.
    pub(super) closed: u8,
}

impl Layer<'_> {
    /// Enters every open node that is linked to one in the queue's `frontier` slots. On reaching
    /// the other side it stops, and gives a slot at or before the first node that links to that
    /// side.
    #[inline]
    pub(super) fn follow(
        &mut self,
        shelf: &Shelf<'_>,
        queue: &mut NumbersMut<'_>,
        mut frontier: Range<usize>,
    ) -> Option<usize> {
        let graph = &shelf.graph;
        match (graph.all_links, &mut *queue) {
            (Numbers::Narrow(links), NumbersMut::Narrow(queue)) if HAS_FAST_PATHS => {
                self.follow_in_batches(graph.link_offsets, links, queue, frontier)
            }
            (Numbers::Wide(links), NumbersMut::Wide(queue)) if HAS_FAST_PATHS => {
                self.follow_in_batches(graph.link_offsets, links, queue, frontier)
            }
            _ => frontier.find(|&slot| self.follow_one(shelf, queue, queue.get(slot))),
        }
    }

    /// Enters the open nodes that are linked to `node`, and says whether any was the other side's.
    #[inline]
    pub(super) fn follow_one(
        &mut self,
        shelf: &Shelf<'_>,
        queue: &mut NumbersMut<'_>,
        node: Node,
    ) -> bool {
        match (shelf.graph.links(node), queue) {
            (Numbers::Narrow(links), NumbersMut::Narrow(queue)) => self.enter(links, queue),
            (Numbers::Wide(links), NumbersMut::Wide(queue)) => self.enter(links, queue),
            _ => None.or_bug(),
        }
    }

    fn follow_in_batches<const N: usize>(
        &mut self,
        offsets: Numbers<'_>,
        links: &[[u8; N]],
        queue: &mut [[u8; N]],
        frontier: Range<usize>,
    ) -> Option<usize> {
        let mut batch = [[0; N]; BATCH];
        let mut count = 0;
        let mut first_in_batch = frontier.start;
        for slot in frontier {
            let mut span = offsets.span(load(queue.get(slot).certain()?));
            loop {
                let from = links.get(span.start..).certain()?;
                let to = batch.get_mut(count..).and_then(<[_]>::first_chunk_mut).certain()?;
                match from.first_chunk::<LINKS_PER_COPY>() {
                    Some(some_links) => *to = *some_links,
                    None => copy_last(from, to),
                }
                let taken = span.len().min(LINKS_PER_COPY);
                count += taken;
                span.start += taken;
                if count > BATCH - LINKS_PER_COPY {
                    if self.enter_batch(batch.get(..count).or_bug(), queue) {
                        return Some(first_in_batch);
                    }
                    count = 0;
                    first_in_batch = slot;
                }
                if span.is_empty() {
                    break;
                }
            }
        }
        self.enter_batch(batch.get(..count).or_bug(), queue).then_some(first_in_batch)
    }

    /// Stamps and queues the open nodes, and says whether any node was the other side's.
    fn enter<const N: usize>(&mut self, nodes: &[[u8; N]], queue: &mut [[u8; N]]) -> bool {
        let other_side = state::REACHED & !self.stamp;
        let closed = self.closed;
        for node in nodes {
            let Some(state) = self.states.get_mut(load(node)).certain() else { break };
            if *state & closed == 0 {
                let queued = queue.get_mut(self.end).map(|slot| *slot = *node);
                *state = state::stamped(*state, self.stamp | queued.map_or(state::SPILLED, |()| 0));
                self.end += 1;
            } else if *state & other_side != 0 {
                return true;
            }
        }
        false
    }

    /// Like [`Self::enter`], with no branch on what it finds.
    #[inline(never)]
    fn enter_batch<const N: usize>(&mut self, batch: &[[u8; N]], queue: &mut [[u8; N]]) -> bool {
        if self.end + batch.len() > queue.len() {
            return self.enter(batch, queue);
        }
        let mut seen = 0;
        let mut open = 0_u64;
        for link in batch.iter().rev() {
            let Some(&state) = self.states.get(load(link)).certain() else { break };
            seen |= state;
            open = open << 1 | u64::from(state & self.closed == 0);
        }
        let mut end = self.end;
        let closed = self.closed;
        let stamp = self.stamp;
        while let Some(link) = batch.get(open.trailing_zeros() as usize)
            && let Some(state) = self.states.get_mut(load(link))
            && let Some(slot) = queue.get_mut(end)
        {
            // A node may be in the batch twice. Its slot is kept only the first time.
            *slot = *link;
            end += select_unpredictable(*state & closed == 0, 1, 0);
            *state = state::stamped(*state, stamp);
            open &= open - 1;
        }
        self.end = end;
        seen & state::REACHED & !stamp != 0
    }
}

/// Copies the last links of a graph, where too few are left for a whole copy. It is a function of
/// its own so that the compiler keeps the usual copy at its fixed size.
#[cold]
#[inline(never)]
fn copy_last<const N: usize>(from: &[[u8; N]], to: &mut [[u8; N]; LINKS_PER_COPY]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to = *from;
    }
}
