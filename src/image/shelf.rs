//! The words that ladders can join, and the graph on them. That is the words of one length, unless
//! the moves span lengths: then one *mixed* shelf holds them all.

use core::ops::Range;

use super::format::{Lengths, ShelfRecord};
use crate::graph::Graph;
use crate::graph::moves::Moves;
use crate::invariant::Certain;
use crate::numbers::{Numbers, partition_point};
use crate::words::{Id, Lettering, Marks, Rows, word};

/// A word's *number*: its id, plus the words on the shelves before its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WordNumber(u32);

impl WordNumber {
    #[inline]
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// For an array with an item for each word.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Shelf<'a> {
    pub(crate) rows: Rows<'a>,
    pub(crate) graph: Graph<'a>,
    pub(crate) marks: Marks<'a>,
    pub(crate) lengths: Lengths,
    pub(crate) lettering: Lettering<'a>,
    pub(crate) moves: Moves,
    /// It is empty unless anagrams are among the moves.
    pub(super) anagram_order: Numbers<'a>,
    /// The nodes on the shelves before this one.
    pub(crate) first_node: usize,
}

#[inline]
pub(super) fn rows<'a>(image: &'a [u8], record: &ShelfRecord) -> Rows<'a> {
    let bytes = image.get(record.offset..).or_bug();
    if record.lengths.are_mixed() {
        let starts = bytes.get(record.stride..).or_bug().as_chunks().0;
        Rows::ragged(bytes, starts.get(..=record.words).or_bug())
    } else {
        Rows::even(bytes, record.stride, record.words)
    }
}

impl<'a> Shelf<'a> {
    /// A constant, so that making a solver needs no stack for it.
    pub(crate) const BLANK: Self = {
        let none = Numbers::EMPTY;
        let graph =
            Graph { words: 0, nodes: 0, link_offsets: none, all_links: none, components: none };
        let marks = Marks { common: &[], hidden: &[], ranks: none, first_word: 0 };
        let rows = Rows::even(&[], 0, 0);
        let lettering = Lettering::PLAIN;
        let lengths = Lengths::None;
        let moves = Moves::CHANGE;
        Self { rows, graph, marks, lengths, lettering, moves, anagram_order: none, first_node: 0 }
    };

    /// `record` lies within `image`, or is blank. The ranks, the hidden bits and the anagram order
    /// are left empty, as they are in sections.
    pub(super) fn new(
        image: &'a [u8],
        record: &ShelfRecord,
        lettering: Lettering<'a>,
        moves: Moves,
    ) -> Self {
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
            lengths: record.lengths,
            lettering,
            moves,
            anagram_order: Numbers::EMPTY,
            first_node: record.first_node,
        }
    }

    /// Visits the words one step from a listed word, in no set order.
    #[inline]
    pub(crate) fn neighbours(&self, word: Id, visit: impl FnMut(Id)) {
        self.neighbours_of(self.rows.row(word), Some(word), visit);
    }

    /// The same for the word in any row, which has the id `listed` if it is listed.
    #[inline]
    pub(crate) fn neighbours_of(&self, row: &[u8], listed: Option<Id>, mut visit: impl FnMut(Id)) {
        let Some(word) = listed else {
            return self.neighbours_in_rows(row, &mut visit);
        };
        for link in self.graph.links(word) {
            if self.graph.is_hub(link) {
                self.graph.links(link).filter(|&member| member != word).for_each(&mut visit);
            } else {
                visit(link);
            }
        }
    }

    /// For a word that is not listed, and so has no links.
    #[inline(never)] // Each copy costs flash.
    fn neighbours_in_rows(&self, row: &[u8], visit: &mut dyn FnMut(Id)) {
        let word = word::until_nul(row);
        self.moves.neighbours(&self.lettering, &self.rows, self.anagram_order, word, visit);
    }

    /// Whether two clean words are one step apart.
    #[inline]
    pub(crate) fn joins(&self, a: &[u8], b: &[u8]) -> bool {
        self.moves.joins(&self.lettering, a, b)
    }

    #[inline]
    pub(crate) fn number(&self, word: Id) -> WordNumber {
        WordNumber::new(self.marks.first_word + word)
    }

    /// A word as the caller is to see it, followed by a NUL.
    #[inline]
    pub(crate) fn shown(&self, word: Id) -> &'a [u8] {
        self.lettering.shown(self.rows.row(word))
    }

    #[inline]
    pub(crate) fn letters_of(&self, word: Id) -> usize {
        if self.lengths.are_mixed() {
            self.lettering.letters(self.rows.word(word)).count()
        } else {
            self.lengths.stored()
        }
    }

    /// Whether a word has `letters` letters. With `None`, any word does.
    #[inline]
    pub(crate) fn has_letters(&self, word: Id, letters: Option<usize>) -> bool {
        letters.is_none_or(|letters| self.letters_of(word) == letters)
    }
}

/// Some ids of a shelf: shorter words first, and then in sorted order.
#[derive(Clone)]
pub(crate) struct Ids<'a> {
    /// The ids of a mixed shelf in that order. On any other it is empty, as the ids are in order
    /// already.
    by_length: Numbers<'a>,
    range: Range<usize>,
}

impl<'a> Ids<'a> {
    #[inline]
    pub(super) fn all(image: &'a [u8], record: &ShelfRecord) -> Self {
        if !record.lengths.are_mixed() {
            return Self { by_length: Numbers::EMPTY, range: 0..record.words };
        }
        let [rows, order, ..] = record.array_sizes().map(|size| size as usize);
        let bytes = image.get(record.offset + rows..).and_then(|rest| rest.get(..order)).or_bug();
        Self { by_length: Numbers::new(bytes, record.id_width()), range: 0..record.words }
    }

    /// Keeps the ids of words with `letters` letters. `shelf` is the one that holds those.
    #[inline]
    pub(super) fn of_length(mut self, shelf: &Shelf<'_>, letters: usize) -> Self {
        if shelf.lengths.are_mixed() {
            let first_not = |is_before: &dyn Fn(usize) -> bool| {
                partition_point(self.range.clone(), |index| {
                    is_before(shelf.letters_of(self.by_length.get(index)))
                })
            };
            self.range = first_not(&|own| own < letters)..first_not(&|own| own <= letters);
        }
        self
    }

    #[inline]
    fn is_reordered(&self) -> bool {
        cfg!(feature = "moves") && !self.by_length.is_empty()
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.range.len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> usize {
        debug_assert!(index < self.len());
        if self.is_reordered() { self.by_length.get(self.range.start + index) } else { index }
    }

    /// Where `id` is among these ids, which must be those of one length, and so rise.
    #[inline]
    pub(crate) fn index_of(&self, id: usize) -> Option<usize> {
        let index = if self.is_reordered() {
            self.by_length.slice(self.range.clone()).count_below(id)
        } else {
            id
        };
        (index < self.len() && self.get(index) == id).then_some(index)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + use<'a> {
        (0..self.len()).map(move |index| self.get(index))
    }
}
