//! The hot loop of the search, compiled once for each width of id.
//!
//! A word has a handful of links, and whether each is new is a coin toss, so a plain nested loop
//! spends most of its time on mispredicted branches. Here the links of many words are gathered
//! into one batch, which is then marked in one straight run.

use core::hint::select_unpredictable;

use super::bfs::Side;
use super::mark;
use crate::numbers::{Numbers, load};

/// A bit for each link of a batch fits a register. That also halves the stack on small machines.
const BATCH: usize = usize::BITS as usize;

/// Links are copied so many at a time, needed or not: a fixed size needs no branch.
const GULP: usize = BATCH / 4;

pub(super) struct Layer<'a, const N: usize> {
    pub(super) side: &'a mut Side,
    pub(super) marks: &'a mut [u8],
    pub(super) queue: &'a mut [[u8; N]],
    /// A node with any of these marks is not entered.
    pub(super) closed: u8,
}

impl<const N: usize> Layer<'_, N> {
    /// Enters every open node linked to the frontier. On reaching the other side it stops, and
    /// returns a slot of the frontier before which no node links to that side.
    pub(super) fn follow(mut self, offsets: Numbers<'_>, links: &[[u8; N]]) -> Option<usize> {
        let mut batch = [[0; N]; BATCH];
        let (mut count, mut first_in_batch) = (0, self.side.frontier);
        for slot in self.side.slots_from(self.side.frontier) {
            let mut span = offsets.span(self.queue.get(slot).map_or(0, load));
            loop {
                let (from, to) =
                    (links.get(span.start..)?, batch.get_mut(count..)?.first_chunk_mut()?);
                match from.first_chunk::<GULP>() {
                    Some(gulp) => *to = *gulp,
                    None => copy_last(from, to),
                }
                let taken = span.len().min(GULP);
                (count, span.start) = (count + taken, span.start + taken);
                if count > BATCH - GULP {
                    if self.enter(batch.get(..count)?) {
                        return Some(first_in_batch);
                    }
                    (count, first_in_batch) = (0, slot);
                }
                if span.is_empty() {
                    break;
                }
            }
        }
        self.enter(batch.get(..count)?).then_some(first_in_batch)
    }

    /// Marks and queues the open nodes, and says whether any node was the other side's.
    #[inline(never)]
    fn enter(&mut self, batch: &[[u8; N]]) -> bool {
        let stamp = self.side.flag | mark::at_depth(2 * self.side.layer + 2);
        let (mut seen, mut open) = (0, 0_usize);
        for link in batch.iter().rev() {
            let Some(&mark) = self.marks.get(load(link)) else { break };
            seen |= mark;
            open = open << 1 | usize::from(mark & self.closed == 0);
        }
        let (mut free, step) = (self.side.free, self.side.step);
        while let Some(link) = batch.get(open.trailing_zeros() as usize)
            && let Some(mark) = self.marks.get_mut(load(link))
            && let Some(slot) = self.queue.get_mut(free)
        {
            // A node may be in the batch twice. Its slot is kept only the first time.
            *slot = *link;
            free = free.wrapping_add(select_unpredictable(*mark & self.closed == 0, step, 0));
            *mark |= stamp;
            open &= open - 1;
        }
        self.side.free = free;
        seen & self.side.other_flag() != 0
    }
}

/// Apart from the loop, so that the compiler keeps the usual copy at its fixed size.
#[cold]
#[inline(never)]
fn copy_last<const N: usize>(from: &[[u8; N]], to: &mut [[u8; N]; GULP]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}
