//! A solver's working arrays for one shelf, cut from plain bytes.

use super::mark;
use crate::dictionary::{Record, Shelf};
use crate::numbers::{Numbers, NumbersMut};

pub(crate) struct Scratch<'s> {
    pub(crate) graph: Graph<'s>,
    /// Room for each word's id: the path being listed, or a puzzle's candidate ends.
    pub(crate) ids: NumbersMut<'s>,
    pub(crate) values: Values<'s>,
}

/// A shelf with what a search writes.
pub(crate) struct Graph<'s> {
    pub(crate) shelf: &'s Shelf<'s>,
    pub(crate) marks: &'s mut [u8],
    /// One slot more than there are nodes, so the next slot is always free to write.
    pub(crate) queue: NumbersMut<'s>,
}

/// A `u64` for each node. Nothing is cleared: a query reads only what it wrote.
pub(crate) struct Values<'s>(&'s mut [[u8; 8]]);

impl<'s> Scratch<'s> {
    /// The sizes of the queue, the ids and the values.
    #[inline]
    fn array_sizes(record: &Record) -> [usize; 3] {
        let id = record.id_width().size();
        [(record.nodes + 1).saturating_mul(id), record.words * id, record.nodes.saturating_mul(8)]
    }

    pub(crate) fn size(record: &Record) -> usize {
        Self::array_sizes(record).into_iter().fold(0, usize::saturating_add)
    }

    /// The queue that a query left in `bytes`, for reading.
    pub(crate) fn queue(record: &Record, bytes: &'s [u8]) -> Numbers<'s> {
        Numbers::new(bytes, record.id_width())
    }

    /// `all_marks` covers every shelf, and `bytes` has at least [`Self::size`].
    #[inline]
    pub(crate) fn new(
        shelf: &'s Shelf<'s>,
        all_marks: &'s mut [u8],
        mut bytes: &'s mut [u8],
    ) -> Self {
        let record = &shelf.record;
        let marks = all_marks.get_mut(record.first_node..).unwrap_or_default();
        let mut take = |size| bytes.split_off_mut(..size).unwrap_or_default();
        let [queue, ids, values] = Self::array_sizes(record);
        Self {
            graph: Graph { shelf, marks, queue: NumbersMut::new(take(queue), record.id_width()) },
            ids: NumbersMut::new(take(ids), record.id_width()),
            values: Values(take(values).as_chunks_mut().0),
        }
    }
}

impl Graph<'_> {
    #[inline]
    pub(crate) fn mark(&self, node: usize) -> u8 {
        self.marks.get(node).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn add_mark(&mut self, node: usize, bits: u8) {
        if let Some(mark) = self.marks.get_mut(node) {
            *mark |= bits;
        }
    }

    #[inline]
    pub(crate) fn unmark(&mut self, node: usize) {
        if let Some(mark) = self.marks.get_mut(node) {
            *mark &= mark::LASTING;
        }
    }

    /// Unmarks the nodes in these slots of the queue.
    pub(crate) fn unmark_queued(&mut self, slots: core::ops::Range<usize>) {
        for node in self.queue.view().slice(slots) {
            if let Some(mark) = self.marks.get_mut(node) {
                *mark &= mark::LASTING;
            }
        }
    }
}

impl Values<'_> {
    #[inline]
    pub(crate) fn get(&self, node: usize) -> u64 {
        self.0.get(node).map_or(0, |cell| u64::from_ne_bytes(*cell))
    }

    #[inline]
    pub(crate) fn set(&mut self, node: usize, value: u64) {
        if let Some(cell) = self.0.get_mut(node) {
            *cell = value.to_ne_bytes();
        }
    }

    pub(crate) fn clear_first(&mut self, count: usize) {
        self.0.iter_mut().take(count).for_each(|cell| *cell = [0; 8]);
    }
}
