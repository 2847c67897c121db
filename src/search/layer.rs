//! The hot loop of the search, compiled once for each width of id.
//!
//! A word has a handful of links, and whether each is new is a coin toss, so a plain nested loop
//! spends most of its time on mispredicted branches. Here the links of many words are gathered
//! into one batch, which is then entered in one straight run.

use core::hint::select_unpredictable;

use crate::invariant::Certain;
use crate::numbers::{Numbers, load};
use crate::workspace::state;

/// A microcontroller loses little to a branch, so there plain loops are both quicker and smaller.
pub(crate) const PREDICTS_BRANCHES: bool = !cfg!(target_os = "none");

/// A bit for each link of a batch fits a register.
const BATCH: usize = usize::BITS as usize;

/// Links are copied so many at a time, needed or not: a fixed size needs no branch.
const GULP: usize = BATCH / 4;

/// The layer that one side of the search is entering.
pub(super) struct Layer<'a, const N: usize> {
    pub(super) states: &'a mut [u8],
    /// Room for the new nodes. Those that do not fit are spilled.
    pub(super) queue: &'a mut [[u8; N]],
    /// How many nodes have been entered, spilled ones included.
    pub(super) entered: usize,
    /// The side's bit and the layer's depth.
    pub(super) stamp: u8,
    /// A node with any of these bits is not entered.
    pub(super) closed: u8,
}

impl<const N: usize> Layer<'_, N> {
    /// Enters every open node linked to `frontier`. On reaching the other side it stops, and
    /// returns a place in `frontier` before which no node links to that side.
    pub(super) fn follow(
        &mut self,
        frontier: &[[u8; N]],
        offsets: Numbers<'_>,
        links: &[[u8; N]],
    ) -> Option<usize> {
        if !PREDICTS_BRANCHES {
            let links_of = |node| links.get(offsets.span(load(node))).or_bug();
            return frontier.iter().position(|node| self.enter(links_of(node)));
        }
        let mut batch = [[0; N]; BATCH];
        let (mut count, mut first_in_batch) = (0, 0);
        for (place, node) in frontier.iter().enumerate() {
            let mut span = offsets.span(load(node));
            loop {
                let from = links.get(span.start..).certain()?;
                let to = batch.get_mut(count..).and_then(<[_]>::first_chunk_mut).certain()?;
                match from.first_chunk::<GULP>() {
                    Some(gulp) => *to = *gulp,
                    None => copy_last(from, to),
                }
                let taken = span.len().min(GULP);
                (count, span.start) = (count + taken, span.start + taken);
                if count > BATCH - GULP {
                    if self.enter_batch(batch.get(..count).or_bug()) {
                        return Some(first_in_batch);
                    }
                    (count, first_in_batch) = (0, place);
                }
                if span.is_empty() {
                    break;
                }
            }
        }
        self.enter_batch(batch.get(..count).or_bug()).then_some(first_in_batch)
    }

    /// Stamps and queues the open nodes, and says whether any node was the other side's.
    pub(super) fn enter(&mut self, nodes: &[[u8; N]]) -> bool {
        let (other_side, closed) = (state::REACHED & !self.stamp, self.closed);
        for node in nodes {
            let Some(state) = self.states.get_mut(load(node)).certain() else { break };
            if *state & closed == 0 {
                let queued = self.queue.get_mut(self.entered).map(|slot| *slot = *node);
                *state = state::stamped(*state, self.stamp | queued.map_or(state::SPILLED, |()| 0));
                self.entered += 1;
            } else if *state & other_side != 0 {
                return true;
            }
        }
        false
    }

    /// Like [`Self::enter`], with no branch on what it finds.
    #[inline(never)]
    fn enter_batch(&mut self, batch: &[[u8; N]]) -> bool {
        if self.entered + batch.len() > self.queue.len() {
            return self.enter(batch);
        }
        let (mut seen, mut open) = (0, 0_usize);
        for link in batch.iter().rev() {
            let Some(&state) = self.states.get(load(link)).certain() else { break };
            seen |= state;
            open = open << 1 | usize::from(state & self.closed == 0);
        }
        let (mut entered, closed, stamp) = (self.entered, self.closed, self.stamp);
        while let Some(link) = batch.get(open.trailing_zeros() as usize)
            && let Some(state) = self.states.get_mut(load(link))
            && let Some(slot) = self.queue.get_mut(entered)
        {
            // A node may be in the batch twice. Its slot is kept only the first time.
            *slot = *link;
            entered += select_unpredictable(*state & closed == 0, 1, 0);
            *state = state::stamped(*state, stamp);
            open &= open - 1;
        }
        self.entered = entered;
        seen & state::REACHED & !stamp != 0
    }
}

/// Apart from the loop, so that the compiler keeps the usual copy at its fixed size.
#[cold]
#[inline(never)]
fn copy_last<const N: usize>(from: &[[u8; N]], to: &mut [[u8; N]; GULP]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}
