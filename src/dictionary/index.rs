//! A dictionary's bytes seen as a row of shelves, one for each word length.

use super::format::{Field, HEADER_SIZE, Origin, RECORD_SIZE, Record};
use super::shelf::Shelf;
use crate::error::{Error, Result};
use crate::numbers::partition_point;
use crate::spelling::word;

#[derive(Clone, Copy)]
pub(crate) struct Index<'a> {
    pub(super) bytes: &'a [u8],
}

/// A query word, looked up.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    /// The letters of its clean form.
    pub(crate) letters: usize,
    /// Its id on the shelf of that length, if it is listed.
    pub(crate) id: Option<usize>,
}

impl<'a> Index<'a> {
    #[inline]
    pub(crate) fn origin(self) -> Origin {
        Origin::from_flags(Field::Flags.read(self.bytes))
    }

    #[inline]
    fn table(self) -> &'a [[u8; RECORD_SIZE]] {
        let records = self.bytes.get(HEADER_SIZE..).unwrap_or_default().as_chunks().0;
        records.get(..Field::Shelves.read(self.bytes)).unwrap_or_default()
    }

    /// In order of word length.
    pub(crate) fn records(self) -> impl DoubleEndedIterator<Item = Record> + use<'a> {
        self.table().iter().map(Record::read)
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
        let record = |index: usize| self.table().get(index).map(Record::read);
        record(partition_point(0..self.table().len(), |index| {
            record(index).is_some_and(&is_before)
        }))
    }

    /// The words of one length: an empty shelf if there are none.
    pub(crate) fn shelf(self, letters: usize) -> Shelf<'a> {
        let record = self.first_record_not(|record| record.letters < letters);
        Shelf::new(
            self.bytes,
            record.filter(|record| record.letters == letters).unwrap_or_default(),
        )
    }

    /// The row of the word at `index`, counting through all shelves.
    pub(crate) fn row(self, index: usize) -> Option<&'a [u8]> {
        let record = self.first_record_not(|record| record.first_word + record.words <= index)?;
        Some(Shelf::new(self.bytes, record).row(index - record.first_word))
    }

    /// Cleans a word and looks it up, with no buffer to hold the clean form.
    pub(crate) fn find(self, word: &[u8]) -> Result<Found> {
        let cleaning = self.origin().cleaning;
        if cleaning.surely_keeps(word) {
            let letters = word::count_letters(word)?;
            return Ok(Found { letters, id: self.shelf(letters).find(word) });
        }
        let letters = cleaning.apply(word, &mut |_| {})?;
        let shelf = self.shelf(letters);
        let (mut matches, mut offset) = (shelf.words(), 0);
        cleaning.apply(word, &mut |letter| {
            matches = shelf.narrow(matches.clone(), offset, letter);
            offset += letter.len();
        })?;
        match matches.next() {
            None if !cleaning.is_exact_for(word) => Err(Error::NeedsUnicode),
            id => Ok(Found { letters, id }),
        }
    }
}
