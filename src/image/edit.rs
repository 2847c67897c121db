//! Copies of an image with other marks. Every other section is kept, whether or not this release knows it.

use alloc::vec::Vec;

use super::format::Field;
use super::sections::{self, Tag};
use super::shelf::WordNumber;
use super::view::Image;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::numbers::{self, NumbersMut, Width};
use crate::words::WordMarks;

impl Image<'_> {
    pub(crate) fn with_common(self, is_common: impl Fn(WordNumber) -> bool) -> Result<Vec<u8>> {
        let mut copy = Vec::new();
        copy.try_extend(self.bytes)?;
        for record in self.records() {
            // The common bits are the last of a shelf's arrays.
            let end = record.end() as usize;
            let bits = &mut copy[end - record.words.div_ceil(8)..end];
            fill_bits(bits, record.words, |id| is_common(WordNumber::new(record.first_word + id)));
        }
        Ok(copy)
    }

    pub(crate) fn with_hidden(self, is_hidden: impl Fn(WordNumber) -> bool) -> Result<Vec<u8>> {
        let mut bits = fallible::filled(0, self.word_count().div_ceil(8))?;
        fill_bits(&mut bits, self.word_count(), |index| is_hidden(WordNumber::new(index)));
        self.with_section(sections::HIDDEN, &bits)
    }

    /// Takes each word's rank, less 1.
    pub(crate) fn with_ranks(self, outranked_by: impl Fn(WordNumber) -> usize) -> Result<Vec<u8>> {
        let words = (0..self.word_count()).map(WordNumber::new);
        let width = Width::holding(words.clone().map(&outranked_by).max().unwrap_or(0));
        let mut bytes = fallible::filled(0, words.len() * width.size())?;
        let mut ranks = NumbersMut::new(&mut bytes, width);
        words.for_each(|number| ranks.set(number.index(), outranked_by(number)));
        self.with_section(sections::RANKS, &bytes)
    }

    /// For an image that has no marks yet. Takes those of each word, by its number.
    pub(crate) fn with_marks(self, marks: &[WordMarks]) -> Result<Vec<u8>> {
        let mut bytes = self.with_hidden(|word| marks[word.index()].is_hidden)?;
        if marks.iter().any(|word| !word.is_common) {
            bytes = Image { bytes: &bytes }.with_common(|word| marks[word.index()].is_common)?;
        }
        Image { bytes: &bytes }.with_ranks(|word| marks[word.index()].outranked_by as usize)
    }

    /// Sections go in order of their tags. One that is all zeros says nothing, and is left out.
    pub(super) fn with_section(self, tag: Tag, body: &[u8]) -> Result<Vec<u8>> {
        let mut copy = fallible::reserved(self.bytes.len() + sections::HEADER_SIZE + body.len())?;
        copy.extend_from_slice(&self.bytes[..self.shelves_end()]);
        let new = body.iter().any(|&byte| byte != 0).then_some((tag, body));
        let before = self.sections().filter(|section| section.0 < tag);
        let after = self.sections().filter(|section| section.0 > tag);
        for (tag, body) in before.chain(new).chain(after) {
            sections::append(&mut copy, tag, body)?;
        }
        let size = u32::try_from(copy.len()).map_err(|_| Error::LimitExceeded)?;
        Field::Size.write(&mut copy, size as usize);
        let version = Image { bytes: &copy }.least_version();
        Field::Version.write(&mut copy, version);
        Ok(copy)
    }
}

fn fill_bits(bits: &mut [u8], count: usize, is_set: impl Fn(usize) -> bool) {
    bits.fill(0);
    for index in (0..count).filter(|&index| is_set(index)) {
        numbers::set_bit(bits, index);
    }
}
