//! Distinct words in sorted order. A word's *id* is its index among them, and its *row* is its
//! bytes with at least one NUL after them, which lets C read it where it lies. A spelling that is
//! kept comes after that NUL, with one of its own.

use core::cmp::Ordering;
use core::ops::Range;

use super::word;
use crate::invariant::Certain;
use crate::numbers::{load, partition_point};
use crate::target::HAS_FAST_PATHS;

/// A word's index among the rows of its shelf.
pub(crate) type Id = usize;

#[derive(Clone, Copy, Default)]
pub(crate) struct Rows<'a> {
    bytes: &'a [u8],
    count: usize,
    /// The size of each row, if there are no `starts`.
    stride: usize,
    /// Where each row starts, and where the last ends.
    starts: &'a [[u8; 4]],
}

impl<'a> Rows<'a> {
    /// Words of one length, padded to one size.
    #[inline]
    pub(crate) const fn even(bytes: &'a [u8], stride: usize, count: usize) -> Self {
        Self { bytes, count, stride, starts: &[] }
    }

    /// Words of any lengths, each with one NUL, so that a long one makes no other larger.
    #[inline]
    pub(crate) fn ragged(bytes: &'a [u8], starts: &'a [[u8; 4]]) -> Self {
        Self { bytes, count: starts.len().saturating_sub(1), stride: 0, starts }
    }

    #[inline]
    pub(crate) fn ids(&self) -> Range<Id> {
        0..self.count
    }

    #[inline]
    pub(crate) fn start(&self, id: Id) -> usize {
        if cfg!(feature = "moves") && !self.starts.is_empty() {
            self.starts.get(id).map(load).or_bug()
        } else {
            id * self.stride
        }
    }

    #[inline]
    pub(crate) fn row(&self, id: Id) -> &'a [u8] {
        debug_assert!(id < self.count);
        self.bytes.get(self.start(id)..self.start(id + 1)).or_bug()
    }

    /// The row without its last NULs: the word, and any spelling.
    pub(crate) fn entry(&self, id: Id) -> &'a [u8] {
        let row = self.row(id);
        row.get(..row.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)).or_bug()
    }

    #[inline]
    pub(crate) fn word(&self, id: Id) -> &'a [u8] {
        word::until_nul(self.row(id))
    }

    /// Of some words that share their first `offset` bytes, those that go on with `bytes`.
    pub(crate) fn narrow(&self, ids: Range<Id>, offset: usize, bytes: &[u8]) -> Range<Id> {
        let start = self.first_not_below(ids.clone(), offset, bytes, Ordering::Equal);
        start..self.first_not_below(start..ids.end, offset, bytes, Ordering::Greater)
    }

    /// Of some words that share their first `offset` bytes, the one that then ends with `bytes`.
    pub(crate) fn ending(&self, ids: Range<Id>, offset: usize, bytes: &[u8]) -> Option<Id> {
        let first = self.first_not_below(ids.clone(), offset, bytes, Ordering::Equal);
        (first < ids.end && self.word(first).iter().skip(offset).eq(bytes)).then_some(first)
    }

    /// Of some words that share their first `offset` bytes, visits those that go on with any letter
    /// but `own`, and then end with `ending`. After `c`, with `a` as `own` and the ending `t`,
    /// those are `cot` and `cut`.
    pub(crate) fn with_another_letter(
        &self,
        mut ids: Range<Id>,
        offset: usize,
        own: &[u8],
        ending: &[u8],
        visit: &mut dyn FnMut(Id),
    ) {
        while let Some(first) = ids.next() {
            let letter = word::letter_at(self.row(first), offset);
            ids.start = self.first_not_below(ids.clone(), offset, letter, Ordering::Greater);
            if letter != [0]
                && !letter.iter().eq(own)
                && let Some(id) = self.ending(first..ids.start, offset + letter.len(), ending)
            {
                visit(id);
            }
        }
    }

    #[inline(never)] // Each copy costs flash.
    fn first_not_below(
        &self,
        ids: Range<Id>,
        offset: usize,
        bytes: &[u8],
        bound: Ordering,
    ) -> usize {
        let first_bytes = word::first_bytes(bytes);
        partition_point(ids, |id| self.compare(id, offset, bytes, first_bytes) < bound)
    }

    /// Compares a row from `offset` on with `bytes`, as far as those go. Their
    /// [`word::first_bytes`] settles nearly every comparison.
    #[inline]
    pub(crate) fn compare(
        &self,
        id: Id,
        offset: usize,
        bytes: &[u8],
        first_bytes: u64,
    ) -> Ordering {
        let unused_bits = 8 * 8_u32.saturating_sub(bytes.len() as u32);
        let own = self.bytes.get(self.start(id) + offset..).and_then(<[u8]>::first_chunk);
        let own = own.map(|own| u64::from_be_bytes(*own) & u64::MAX.unbounded_shl(unused_bits));
        if let Some(own) = own.filter(|&own| HAS_FAST_PATHS && own != first_bytes) {
            return own.cmp(&first_bytes);
        }
        let rest = self.row(id).get(offset..).or_bug();
        rest.iter().zip(bytes).find(|(a, b)| a != b).map_or(Ordering::Equal, |(a, b)| a.cmp(b))
    }
}
