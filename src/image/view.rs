//! Reads a dictionary's bytes where they lie.

use super::checksum;
use super::format::{
    BuildSettings, Field, HEADER_SIZE, LINKLESS_VERSION, RECORD_SIZE, ShelfRecord,
};
use super::sections::{self, Sections};
use super::shelf::{self, Ids, Shelf, WordNumber};
use crate::error::{Error, Result};
use crate::graph::moves::Moves;
use crate::invariant::Certain;
use crate::numbers::{self, Numbers, Width, partition_point};
use crate::words::{self, Found, Id, Lettering, Rows};

/// A dictionary's bytes. They were built by this library, or have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Image<'a> {
    pub(crate) bytes: &'a [u8],
}

impl<'a> Image<'a> {
    #[inline]
    pub(crate) fn settings(self) -> BuildSettings<'a> {
        BuildSettings::from_flags(Field::Flags.read(self.bytes), |tag| self.sections().body(tag))
    }

    #[inline]
    pub(crate) fn lettering(self) -> Lettering<'a> {
        if cfg!(feature = "letters") {
            self.settings().cleaning.lettering
        } else {
            Lettering::PLAIN
        }
    }

    #[inline]
    pub(crate) fn moves(self) -> Moves {
        BuildSettings::moves_of(Field::Flags.read(self.bytes))
    }

    #[inline]
    fn record_bytes(self) -> &'a [[u8; RECORD_SIZE]] {
        let records = self.bytes.get(HEADER_SIZE..).or_bug().as_chunks().0;
        records.get(..Field::Shelves.read(self.bytes)).or_bug()
    }

    /// In order of word length.
    #[inline]
    pub(crate) fn records(self) -> impl DoubleEndedIterator<Item = ShelfRecord> + use<'a> {
        self.record_bytes().iter().map(ShelfRecord::read)
    }

    /// The offset at which the shelves end and the sections begin.
    pub(super) fn shelves_end(self) -> usize {
        self.records().next_back().map_or(HEADER_SIZE, |last| last.end() as usize)
    }

    pub(super) fn sections(self) -> Sections<'a> {
        Sections { rest: self.bytes.get(self.shelves_end()..).or_bug() }
    }

    pub(crate) fn word_count(self) -> usize {
        self.records().next_back().map_or(0, |last| last.first_word + last.words)
    }

    #[inline]
    pub(crate) fn node_count(self) -> usize {
        self.records().next_back().map_or(0, |last| last.first_node + last.nodes)
    }

    /// The nodes of the largest shelf.
    pub(crate) fn most_nodes(self) -> usize {
        self.records().map(|record| record.nodes).max().unwrap_or(0)
    }

    #[inline]
    fn first_record_not(self, is_before: impl Fn(ShelfRecord) -> bool) -> Option<ShelfRecord> {
        let table = self.record_bytes();
        let record = |index: usize| table.get(index).map(ShelfRecord::read);
        record(partition_point(0..table.len(), |index| record(index).is_some_and(&is_before)))
    }

    /// The record of the shelf for words of this length: a blank one if there is none.
    pub(crate) fn record(self, letters: usize) -> ShelfRecord {
        let record = self.first_record_not(|record| record.lengths.are_all_below(letters));
        record.filter(|record| record.lengths.include(letters)).unwrap_or_default()
    }

    pub(crate) fn shelf(self, letters: usize) -> Shelf<'a> {
        self.shelf_at(&self.record(letters))
    }

    pub(super) fn shelf_at(self, record: &ShelfRecord) -> Shelf<'a> {
        let mut shelf = Shelf::new(self.bytes, record, self.lettering(), self.moves());
        if shelf.moves.allows(Moves::ANAGRAM) {
            let bytes = self.sections().body(sections::ANAGRAMS);
            let all = Numbers::new(bytes, Width::holding(self.word_count()));
            shelf.anagram_order = all.slice(record.first_word..record.first_word + record.words);
        }
        shelf.marks.ranks = self.ranks();
        shelf.marks.hidden = self.sections().body(sections::HIDDEN);
        shelf
    }

    /// How many words outrank each word. It is empty if all rank alike.
    #[inline]
    pub(crate) fn ranks(self) -> Numbers<'a> {
        let bytes = self.sections().body(sections::RANKS);
        let width = if bytes.len() == 2 * self.word_count() { Width::Narrow } else { Width::Wide };
        Numbers::new(bytes, width)
    }

    /// The shelf for one length, or with `None` every shelf. Each has at least one word.
    #[inline]
    pub(crate) fn shelves(self, letters: Option<usize>) -> impl Iterator<Item = Shelf<'a>> {
        self.records()
            .filter(move |record| letters.is_none_or(|letters| record.lengths.include(letters)))
            .map(move |record| self.shelf_at(&record))
    }

    /// The ids of a shelf's words of one length, or with `None` of all.
    pub(crate) fn ids(self, shelf: &Shelf<'_>, letters: Option<usize>) -> Ids<'a> {
        let all = Ids::all(self.bytes, &self.record(shelf.letters_of(0)));
        letters.map_or(all.clone(), |letters| all.of_length(shelf, letters))
    }

    pub(crate) fn hidden_marks(self) -> impl Fn(WordNumber) -> bool + use<'a> {
        let bits = self.sections().body(sections::HIDDEN);
        move |word| !bits.is_empty() && numbers::bit(bits, word.index())
    }

    /// Says whether a word is marked as an end, or `None` if the image has no such mark. Opening
    /// does not check this section, so one of the wrong size is passed over.
    pub(crate) fn end_marks(self) -> impl Fn(WordNumber) -> Option<bool> + use<'a> {
        let bits = self.sections().body(sections::ENDS);
        let is_whole = bits.len() == self.word_count().div_ceil(8);
        move |word| is_whole.then(|| numbers::bit(bits, word.index()))
    }

    /// Says whether a word may be the end of a puzzle.
    pub(crate) fn usual_ends(self) -> impl Fn(&Shelf<'_>, Id) -> bool + use<'a> {
        let marked = self.end_marks();
        move |shelf, id| {
            marked(shelf.number(id)).unwrap_or(shelf.marks.is_common(id))
                && !shelf.marks.is_hidden(id)
        }
    }

    /// How many words have a rank. The others all share the next one.
    pub(crate) fn ranked_count(self) -> usize {
        let all = self.ranks();
        let last = all.max().unwrap_or(0);
        let is_unranked = last == 0
            || all.filter(|&own| own == last).count() > 1
            || self.sections().body(sections::UNRANKED) == numbers::cell::<4>(last);
        last.saturating_add(usize::from(!is_unranked))
    }

    pub(crate) fn rows(self, letters: usize) -> Rows<'a> {
        shelf::rows(self.bytes, &self.record(letters))
    }

    /// The record of a word's shelf, and the word's id there.
    fn record_holding(self, number: WordNumber) -> (ShelfRecord, Id) {
        let is_before = |record: ShelfRecord| record.first_word + record.words <= number.index();
        let record = self.first_record_not(is_before).or_bug();
        (record, number.index() - record.first_word)
    }

    /// The word at `index` as it is shown, where shorter words come first.
    pub(crate) fn row_at(self, index: usize) -> Option<&'a [u8]> {
        let index = Some(index).filter(|&index| index < self.word_count())?;
        let mixed = self.records().next().filter(|record| record.lengths.are_mixed());
        let number = mixed.map_or(index, |record| Ids::all(self.bytes, &record).get(index));
        Some(self.lettering().shown(self.row_of(WordNumber::new(number))))
    }

    /// Cleans a caller's word and looks it up.
    pub(crate) fn find(self, word: &[u8]) -> Result<Found> {
        words::look_up(word, &self.settings().cleaning, |letters| self.rows(letters))
    }

    /// The number of a caller's word, if it is listed.
    pub(crate) fn number_of(self, word: &[u8]) -> Result<Option<WordNumber>> {
        let found = self.find(word)?;
        Ok(found.id.map(|id| WordNumber::new(self.first_word(found.letters) + id)))
    }

    /// The words on the shelves before the one for words of `letters` letters.
    pub(crate) fn first_word(self, letters: usize) -> usize {
        self.record(letters).first_word
    }

    pub(crate) fn locate(self, number: WordNumber) -> (Shelf<'a>, Id) {
        let (record, id) = self.record_holding(number);
        (self.shelf_at(&record), id)
    }

    pub(crate) fn row_of(self, number: WordNumber) -> &'a [u8] {
        let (record, id) = self.record_holding(number);
        shelf::rows(self.bytes, &record).row(id)
    }

    /// The earliest version of the format whose readers get this image right.
    pub(super) fn least_version(self) -> usize {
        match Field::Flags.read(self.bytes) {
            _ if self.records().any(|record| !record.has_links()) => LINKLESS_VERSION,
            BuildSettings::SPLITS_MARKS.. => 3,
            _ if self.settings().cleaning.rules.is_past_version_2() => 3,
            ..BuildSettings::FOLD_ACCENTS if self.sections().body(sections::HIDDEN).is_empty() => 1,
            _ => 2,
        }
    }

    /// Copies the bytes to the start of `buffer`. Only then do they need their checksum.
    pub(crate) fn write(self, buffer: &mut [u8]) -> Result<()> {
        let copy = buffer.get_mut(..self.bytes.len()).ok_or(Error::BufferTooSmall)?;
        copy.copy_from_slice(self.bytes);
        Field::Checksum.write(copy, self.checksum());
        Ok(())
    }

    /// Of all that follows the checksum's own field.
    pub(super) fn checksum(self) -> usize {
        checksum::crc32(self.bytes.get(Field::Size as usize..).or_bug()) as usize
    }
}
