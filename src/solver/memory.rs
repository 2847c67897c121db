//! A solver's one buffer: a mark for every node, then the work area.
//!
//! The work area holds the two ends of the latest query, then the scratch for their shelf. Long
//! ends and a large shelf seldom go together, so sharing the area keeps the buffer small.

use alloc::vec::Vec;
use core::ops::Range;

use crate::dictionary::{Index, Record};
use crate::limits::{MAX_LETTER_SIZE, MAX_LETTERS};
use crate::search::{Scratch, mark};

pub(super) enum Bytes<'a> {
    Owned(Vec<u8>),
    Borrowed(&'a mut [u8]),
}

pub(super) struct Memory<'a> {
    bytes: Bytes<'a>,
    marks: usize,
    /// Every avoided word is in this range of the marks.
    avoided: Range<usize>,
}

impl<'a> Memory<'a> {
    /// The same on every target, since firmware sizes its buffers on another machine.
    pub(super) fn size(index: Index<'_>) -> usize {
        let ends = |letters: usize| 2 * (letters * MAX_LETTER_SIZE + 1);
        let work = |record: Record| Scratch::size(&record).saturating_add(ends(record.letters));
        index
            .records()
            .map(work)
            .fold(ends(MAX_LETTERS), usize::max)
            .saturating_add(index.node_count())
    }

    /// `bytes` has at least [`Self::size`], with any contents.
    pub(super) fn new(bytes: Bytes<'a>, index: Index<'_>) -> Self {
        let mut memory = Self { bytes, marks: index.node_count(), avoided: 0..0 };
        let mut marks = memory.split().0.iter_mut();
        for record in index.records() {
            let shelf = index.shelf(record.letters);
            for (node, mark) in (0..record.nodes).zip(&mut marks) {
                *mark =
                    if shelf.is_hub(node) || shelf.is_common(node) { 0 } else { mark::UNCOMMON };
            }
        }
        memory
    }

    /// The marks, and the work area.
    #[inline]
    pub(super) fn split(&mut self) -> (&mut [u8], &mut [u8]) {
        let bytes = match &mut self.bytes {
            Bytes::Owned(bytes) => bytes.as_mut_slice(),
            Bytes::Borrowed(bytes) => bytes,
        };
        bytes.split_at_mut_checked(self.marks).unwrap_or_default()
    }

    #[inline]
    pub(super) fn work(&self) -> &[u8] {
        let bytes: &[u8] = match &self.bytes {
            Bytes::Owned(bytes) => bytes,
            Bytes::Borrowed(bytes) => bytes,
        };
        bytes.get(self.marks..).unwrap_or_default()
    }

    pub(super) fn avoid(&mut self, node: usize) {
        if let Some(mark) = self.split().0.get_mut(node) {
            *mark |= mark::AVOIDED;
        }
        let start = if self.avoided.is_empty() { node } else { self.avoided.start.min(node) };
        self.avoided = start..self.avoided.end.max(node + 1);
    }

    pub(super) fn avoid_none(&mut self) {
        let avoided = core::mem::take(&mut self.avoided);
        let marks = self.split().0.get_mut(avoided).unwrap_or_default();
        marks.iter_mut().for_each(|mark| *mark &= !mark::AVOIDED);
    }
}
