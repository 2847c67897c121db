//! The words of one length, and the graph on them.
//!
//! Nodes `0..words` are the words, in sorted order. Words that differ only in one position form
//! a group. A small group is stored as links between its members. A large one would take space
//! as the square of its size, so its members link instead to one more node, a *hub*, which links
//! back to them. Each node's links are sorted, which puts hubs last.

use core::ops::Range;

use super::format::Record;
use crate::numbers::{Numbers, partition_point};
use crate::spelling::word;

#[derive(Clone, Copy)]
pub(crate) struct Shelf<'a> {
    pub(crate) record: Record,
    /// Runs on into the next arrays, so that eight bytes can be read at any row.
    rows: &'a [u8],
    pub(crate) link_offsets: Numbers<'a>,
    pub(crate) all_links: Numbers<'a>,
    components: Numbers<'a>,
    common: &'a [u8],
}

impl<'a> Shelf<'a> {
    /// `record` must lie within `image`, or have no words.
    #[inline]
    pub(super) fn new(image: &'a [u8], record: Record) -> Self {
        let rows = image.get(record.offset..).unwrap_or_default();
        let [row_bytes, offsets, links, components, common] = record.array_sizes();
        let mut rest = rows;
        let mut take = |size: u64| rest.split_off(..size as usize).unwrap_or_default();
        take(row_bytes);
        Self {
            rows,
            link_offsets: Numbers::new(take(offsets), record.offset_width()),
            all_links: Numbers::new(take(links), record.id_width()),
            components: Numbers::new(take(components), record.id_width()),
            common: take(common),
            record,
        }
    }

    #[inline]
    pub(crate) fn words(&self) -> Range<usize> {
        0..self.record.words
    }

    pub(crate) fn hubs(&self) -> Range<usize> {
        self.record.words..self.record.nodes
    }

    #[inline]
    pub(crate) fn is_hub(&self, node: usize) -> bool {
        node >= self.record.words
    }

    /// A word, padded with at least one NUL.
    #[inline]
    pub(crate) fn row(&self, word: usize) -> &'a [u8] {
        let start = word * self.record.stride;
        self.rows.get(start..start + self.record.stride).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn links(&self, node: usize) -> Numbers<'a> {
        self.all_links.slice(self.link_offsets.span(node))
    }

    /// The first word of the component that `word` is in.
    #[inline]
    pub(crate) fn component(&self, word: usize) -> usize {
        self.components.get(word)
    }

    pub(crate) fn is_common(&self, word: usize) -> bool {
        self.common.get(word / 8).is_some_and(|bits| bits >> (word % 8) & 1 != 0)
    }

    /// Finds a word, which must be as long as the shelf's.
    pub(crate) fn find(&self, word: &[u8]) -> Option<usize> {
        // Most words are told apart by their first eight bytes, compared as one number.
        let (head, tail) = word.split_at(word.len().min(8));
        let unused_bits = 64 - 8 * head.len() as u32;
        let wanted = head.iter().fold(0, |key, &byte| key << 8 | u64::from(byte));
        let key = |id: usize| {
            let bytes = self.rows.get(id * self.record.stride..).and_then(<[u8]>::first_chunk);
            bytes.map_or(0, |bytes| u64::from_be_bytes(*bytes).wrapping_shr(unused_bits))
        };
        if word.len() >= self.record.stride {
            return None;
        }
        let first = partition_point(self.words(), |id| key(id) < wanted);
        if tail.is_empty() {
            return (first < self.record.words && key(first) == wanted).then_some(first);
        }
        let end = partition_point(first..self.record.words, |id| key(id) == wanted);
        self.narrow(first..end, head.len(), tail).next()
    }

    /// Of some words that share their first `offset` bytes, those that go on with `bytes`.
    pub(super) fn narrow(&self, words: Range<usize>, offset: usize, bytes: &[u8]) -> Range<usize> {
        let order = |id: usize| self.row(id).iter().skip(offset).take(bytes.len()).cmp(bytes);
        let start = partition_point(words.clone(), |id| order(id).is_lt());
        start..partition_point(start..words.end, |id| order(id).is_eq())
    }

    /// Visits the words one step from `word`, which has the id `listed` if it is listed, in no
    /// set order.
    #[inline]
    pub(crate) fn neighbours(
        &self,
        word: &[u8],
        listed: Option<usize>,
        mut visit: impl FnMut(usize),
    ) {
        let Some(id) = listed else { return self.unlisted_neighbours(word, &mut visit) };
        for link in self.links(id) {
            if self.is_hub(link) {
                self.links(link).filter(|&member| member != id).for_each(&mut visit);
            } else {
                visit(link);
            }
        }
    }

    /// Walks the sorted rows as a trie: at each position, tries every letter that follows the
    /// word's prefix in some row.
    fn unlisted_neighbours(&self, word: &[u8], visit: &mut dyn FnMut(usize)) {
        let (mut same_prefix, mut offset) = (self.words(), 0);
        for letter in word::letters(word) {
            let suffix = word.get(offset + letter.len()..).unwrap_or_default();
            let mut untried = same_prefix.clone();
            while !untried.is_empty() {
                let other = word::letter_at(self.row(untried.start), offset);
                let branch = self.narrow(untried.clone(), offset, other);
                untried.start = branch.end;
                if word::letter_code(other) != word::letter_code(letter) {
                    self.narrow(branch, offset + other.len(), suffix).for_each(&mut *visit);
                }
            }
            same_prefix = self.narrow(same_prefix, offset, letter);
            offset += letter.len();
        }
    }
}
