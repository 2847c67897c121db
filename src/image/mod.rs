//! A dictionary's bytes: written, checked, and read as a row of shelves.

mod build;
mod checksum;
mod edit;
mod format;
mod sections;
mod shelf;
mod validate;

pub(crate) use self::build::build;
pub(crate) use self::edit::Editor;
use self::format::{Field, HEADER_SIZE, RECORD_SIZE};
pub(crate) use self::format::{Origin, Record};
use self::sections::Sections;
pub(crate) use self::shelf::Shelf;
pub(crate) use self::validate::{check_contents, check_whole};
use crate::error::{Error, Result};
use crate::invariant::Certain;
use crate::numbers::partition_point;
use crate::words::{self, Found, Rows};

/// Bytes that were built here, or have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Image<'a> {
    pub(crate) bytes: &'a [u8],
}

impl<'a> Image<'a> {
    #[inline]
    pub(crate) fn origin(self) -> Origin {
        Origin::from_flags(Field::Flags.read(self.bytes))
    }

    #[inline]
    fn table(self) -> &'a [[u8; RECORD_SIZE]] {
        let records = self.bytes.get(HEADER_SIZE..).or_bug().as_chunks().0;
        records.get(..Field::Shelves.read(self.bytes)).or_bug()
    }

    /// In order of word length.
    #[inline]
    pub(crate) fn records(self) -> impl DoubleEndedIterator<Item = Record> + use<'a> {
        self.table().iter().map(Record::read)
    }

    /// The offset at which the shelves end and the sections begin.
    fn shelves_end(self) -> usize {
        self.records().next_back().map_or(HEADER_SIZE, |last| last.end() as usize)
    }

    fn sections(self) -> Sections<'a> {
        Sections::new(self.bytes.get(self.shelves_end()..).or_bug())
    }

    pub(crate) fn word_count(self) -> usize {
        self.records().next_back().map_or(0, |last| last.first_word + last.words)
    }

    #[inline]
    pub(crate) fn node_count(self) -> usize {
        self.records().next_back().map_or(0, |last| last.first_node + last.nodes)
    }

    #[inline]
    fn first_record_not(self, is_before: impl Fn(Record) -> bool) -> Option<Record> {
        let table = self.table();
        let record = |index: usize| table.get(index).map(Record::read);
        record(partition_point(0..table.len(), |index| record(index).is_some_and(&is_before)))
    }

    /// The record of the shelf for words of this length: a blank one if there is none.
    pub(crate) fn record(self, letters: usize) -> Record {
        let record = self.first_record_not(|record| record.letters < letters);
        record.filter(|record| record.letters == letters).unwrap_or_default()
    }

    pub(crate) fn shelf(self, letters: usize) -> Shelf<'a> {
        Shelf::new(self.bytes, &self.record(letters))
    }

    fn rows(self, letters: usize) -> Rows<'a> {
        shelf::rows(self.bytes, &self.record(letters))
    }

    /// The row of the word at `index`, counting through all shelves.
    pub(crate) fn row(self, index: usize) -> Option<&'a [u8]> {
        let record = self.first_record_not(|record| record.first_word + record.words <= index)?;
        Some(shelf::rows(self.bytes, &record).row(index - record.first_word))
    }

    /// Cleans a caller's word and looks it up.
    pub(crate) fn find(self, word: &[u8]) -> Result<Found> {
        words::look_up(word, self.origin().cleaning, |letters| self.rows(letters))
    }

    /// Copies the bytes to the start of `buffer`. Only then do they need their checksum.
    pub(crate) fn write(self, buffer: &mut [u8]) -> Result<()> {
        let copy = buffer.get_mut(..self.bytes.len()).ok_or(Error::BufferTooSmall)?;
        copy.copy_from_slice(self.bytes);
        Field::Checksum.write(copy, self.checksum());
        Ok(())
    }

    /// Of all that follows the checksum's own field.
    fn checksum(self) -> usize {
        checksum::crc32(self.bytes.get(Field::Size as usize..).or_bug()) as usize
    }
}
