//! Distinct words in sorted order. A word's *id* is its place, and its *row* is its bytes with at
//! least one NUL after them, which lets C read it where it lies.

use core::cmp::Ordering;
use core::ops::Range;

use super::word;
use crate::invariant::Certain;
use crate::numbers::partition_point;

#[derive(Clone, Copy, Default)]
pub(crate) struct Rows<'a> {
    /// For [`Self::find`] it runs on past the last row, so that eight bytes can be read at any.
    bytes: &'a [u8],
    stride: usize,
    count: usize,
}

impl<'a> Rows<'a> {
    #[inline]
    pub(crate) fn new(bytes: &'a [u8], stride: usize, count: usize) -> Self {
        Self { bytes, stride, count }
    }

    #[inline]
    pub(crate) fn ids(&self) -> Range<usize> {
        0..self.count
    }

    #[inline]
    pub(crate) fn row(&self, id: usize) -> &'a [u8] {
        debug_assert!(id < self.count);
        let start = id * self.stride;
        self.bytes.get(start..start + self.stride).or_bug()
    }

    /// The row without its NULs.
    #[inline]
    pub(crate) fn word(&self, id: usize) -> &'a [u8] {
        word::until_nul(self.row(id))
    }

    /// Finds a clean word, which has as many letters as the rows have.
    pub(super) fn find(&self, word: &[u8]) -> Option<usize> {
        // Most words are told apart by their first eight bytes, compared as one number.
        let (head, tail) = word.split_at(word.len().min(8));
        let unused_bits = 64 - 8 * head.len() as u32;
        let wanted = head.iter().fold(0, |key, &byte| key << 8 | u64::from(byte));
        let key = |id: usize| {
            let bytes = self.bytes.get(id * self.stride..).and_then(<[u8]>::first_chunk);
            u64::from_be_bytes(bytes.copied().or_bug()).wrapping_shr(unused_bits)
        };
        if word.len() >= self.stride {
            return None;
        }
        let first = partition_point(self.ids(), |id| key(id) < wanted);
        if tail.is_empty() {
            return (first < self.count && key(first) == wanted).then_some(first);
        }
        let end = partition_point(first..self.count, |id| key(id) == wanted);
        self.narrow(first..end, head.len(), tail).next()
    }

    /// Of some words that share their first `offset` bytes, those that go on with `bytes`.
    pub(crate) fn narrow(&self, ids: Range<usize>, offset: usize, bytes: &[u8]) -> Range<usize> {
        let first_not_below = |ids: Range<usize>, bound: Ordering| {
            partition_point(ids, |id| self.compare(id, offset, bytes) < bound)
        };
        let start = first_not_below(ids.clone(), Ordering::Equal);
        start..first_not_below(start..ids.end, Ordering::Greater)
    }

    /// Compares a row from `offset` on with `bytes`, as far as those go.
    #[inline(never)] // Each copy costs flash.
    fn compare(&self, id: usize, offset: usize, bytes: &[u8]) -> Ordering {
        let rest = self.row(id).get(offset..).or_bug();
        rest.iter().zip(bytes).find(|(a, b)| a != b).map_or(Ordering::Equal, |(a, b)| a.cmp(b))
    }
}
