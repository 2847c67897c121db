//! The words that ladders can join, and the graph on them. That is the words of one length, unless
//! the moves span lengths: then one *mixed* shelf holds them all.

use core::ops::Range;

use super::format::{MIXED, Record};
use crate::graph::Graph;
use crate::invariant::Certain;
use crate::numbers::{Numbers, partition_point};
use crate::words::{Marks, Rows, word};

#[derive(Clone, Copy)]
pub(crate) struct Shelf<'a> {
    pub(crate) rows: Rows<'a>,
    pub(crate) graph: Graph<'a>,
    pub(crate) marks: Marks<'a>,
    pub(super) letters: usize,
    /// The nodes on the shelves before this one.
    pub(crate) first_node: usize,
}

#[inline]
pub(super) fn rows<'a>(image: &'a [u8], record: &Record) -> Rows<'a> {
    let bytes = image.get(record.offset..).or_bug();
    if record.is_mixed() {
        let starts = bytes.get(record.stride..).or_bug().as_chunks().0;
        Rows::ragged(bytes, starts.get(..=record.words).or_bug())
    } else {
        Rows::even(bytes, record.stride, record.words)
    }
}

impl<'a> Shelf<'a> {
    pub(crate) const EMPTY: Self = {
        let none = Numbers::EMPTY;
        Self {
            rows: Rows::even(&[], 0, 0),
            graph: Graph {
                words: 0,
                nodes: 0,
                link_offsets: none,
                all_links: none,
                components: none,
            },
            marks: Marks { common: &[], hidden: &[], ranks: none, first_word: 0 },
            letters: 0,
            first_node: 0,
        }
    };

    /// `record` lies within `image`, or is blank. The marks that sections hold are left out.
    pub(super) fn new(image: &'a [u8], record: &Record) -> Self {
        let [row_bytes, order, offsets, links, components, common] = record.array_sizes();
        let mut rest = image.get(record.offset..).or_bug();
        let mut take = |size: u64| rest.split_off(..size as usize).or_bug();
        take(row_bytes + order);
        Self {
            rows: rows(image, record),
            graph: Graph {
                words: record.words,
                nodes: record.nodes,
                link_offsets: Numbers::new(take(offsets), record.offset_width()),
                all_links: Numbers::new(take(links), record.id_width()),
                components: Numbers::new(take(components), record.id_width()),
            },
            marks: Marks {
                common: take(common),
                hidden: &[],
                ranks: Numbers::EMPTY,
                first_word: record.first_word,
            },
            letters: record.letters,
            first_node: record.first_node,
        }
    }

    #[inline]
    fn is_mixed(&self) -> bool {
        cfg!(feature = "moves") && self.letters == MIXED && self.graph.words > 0
    }

    /// Whether this is the shelf for words of a length.
    #[inline]
    pub(crate) fn is_for(&self, letters: usize) -> bool {
        self.letters == letters || self.is_mixed()
    }

    #[inline]
    pub(crate) fn letters_of(&self, word: usize) -> usize {
        if self.is_mixed() { word::letters(self.rows.word(word)).count() } else { self.letters }
    }

    /// Whether a word has so many letters. With `None`, any word does.
    #[inline]
    pub(crate) fn has_letters(&self, word: usize, letters: Option<usize>) -> bool {
        letters.is_none_or(|letters| self.letters_of(word) == letters)
    }
}

/// Some ids of a shelf: shorter words first, and then in sorted order.
#[derive(Clone)]
pub(crate) struct Ids<'a> {
    /// Empty unless the shelf is mixed, as the places are otherwise the ids.
    by_length: Numbers<'a>,
    places: Range<usize>,
}

impl<'a> Ids<'a> {
    #[inline]
    pub(super) fn all(image: &'a [u8], record: &Record) -> Self {
        if !record.is_mixed() {
            return Self { by_length: Numbers::EMPTY, places: 0..record.words };
        }
        let [rows, order, ..] = record.array_sizes().map(|size| size as usize);
        let bytes = image.get(record.offset + rows..).and_then(|rest| rest.get(..order)).or_bug();
        Self { by_length: Numbers::new(bytes, record.id_width()), places: 0..record.words }
    }

    /// `shelf` is the one for that length.
    #[inline]
    pub(super) fn of_length(mut self, shelf: &Shelf<'_>, letters: usize) -> Self {
        if shelf.is_mixed() {
            let first_not = |is_before: &dyn Fn(usize) -> bool| {
                partition_point(self.places.clone(), |place| {
                    is_before(shelf.letters_of(self.by_length.get(place)))
                })
            };
            self.places = first_not(&|own| own < letters)..first_not(&|own| own <= letters);
        }
        self
    }

    #[inline]
    fn is_listed(&self) -> bool {
        cfg!(feature = "moves") && !self.by_length.is_empty()
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> usize {
        debug_assert!(index < self.len());
        if self.is_listed() { self.by_length.get(self.places.start + index) } else { index }
    }

    /// For the ids of one length, which rise.
    #[inline]
    pub(crate) fn index_of(&self, id: usize) -> Option<usize> {
        let index = if self.is_listed() {
            self.by_length.slice(self.places.clone()).count_below(id)
        } else {
            id
        };
        (index < self.len() && self.get(index) == id).then_some(index)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + use<'a> {
        (0..self.len()).map(move |index| self.get(index))
    }
}
