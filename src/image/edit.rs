//! Copies of an image with other marks. Every other section is kept, whether or not this release
//! knows it.

use alloc::vec::Vec;

use super::format::Field;
use super::sections::{self, Tag};
use super::shelf::WordNumber;
use super::view::Image;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::heapsort;
use crate::numbers::{self, NumbersMut, Width, cell};
use crate::words::WordMarks;

impl Image<'_> {
    /// New common words also take the place of any ends.
    pub(crate) fn with_common(self, is_common: impl Fn(WordNumber) -> bool) -> Result<Vec<u8>> {
        let mut copy = self.with_section(sections::ENDS, None)?;
        for record in self.records() {
            // The common bits are the last of a shelf's arrays.
            let end = record.end() as usize;
            let bits = &mut copy[end - record.words.div_ceil(8)..end];
            fill_bits(bits, record.words, |id| is_common(WordNumber::new(record.first_word + id)));
        }
        Ok(copy)
    }

    pub(crate) fn with_hidden(self, is_hidden: impl Fn(WordNumber) -> bool) -> Result<Vec<u8>> {
        self.with_section(sections::HIDDEN, unless_zeros(&self.bits(is_hidden)?))
    }

    pub(crate) fn with_ends(self, is_end: impl Fn(WordNumber) -> bool) -> Result<Vec<u8>> {
        self.with_section(sections::ENDS, Some(&self.bits(is_end)?))
    }

    fn bits(self, is_set: impl Fn(WordNumber) -> bool) -> Result<Vec<u8>> {
        let mut bits = fallible::filled(0, self.word_count().div_ceil(8))?;
        fill_bits(&mut bits, self.word_count(), |index| is_set(WordNumber::new(index)));
        Ok(bits)
    }

    /// `outranked_by` gives each word's rank less 1. For a word with no rank it gives
    /// `ranked_count`.
    pub(crate) fn with_ranks(
        self,
        outranked_by: impl Fn(WordNumber) -> usize,
        ranked_count: usize,
    ) -> Result<Vec<u8>> {
        let words = (0..self.word_count()).map(WordNumber::new);
        let width = Width::holding(words.clone().map(&outranked_by).max().unwrap_or(0));
        let mut bytes = fallible::filled(0, words.len() * width.size())?;
        let mut ranks = NumbersMut::new(&mut bytes, width);
        for number in words {
            ranks.set(number.index(), outranked_by(number));
        }
        let is_alone =
            ranked_count > 0 && ranks.view().filter(|&own| own == ranked_count).count() == 1;
        let ranked = self.with_section(sections::RANKS, unless_zeros(&bytes))?;
        Image { bytes: &ranked }
            .with_section(sections::UNRANKED, is_alone.then_some(&cell::<4>(ranked_count)))
    }

    /// Closes the gaps in the ranks that removing some words would leave: if rank 2 goes, rank 3
    /// becomes 2.
    pub(crate) fn with_ranks_closed_up(
        self,
        is_going: impl Fn(WordNumber) -> bool,
    ) -> Result<Vec<u8>> {
        let all = self.ranks();
        let ranked_count = self.ranked_count();
        let mut gaps = Vec::new();
        for (index, own) in all.enumerate() {
            if own < ranked_count && is_going(WordNumber::new(index)) {
                gaps.try_push(own as u32)?;
            }
        }
        heapsort::sort_by(&mut gaps, Ord::cmp);
        let closed_up =
            |own: usize| own.saturating_sub(gaps.partition_point(|&gap| (gap as usize) < own));
        // A word that is going joins the unranked, so that it shares its rank with no word that
        // stays.
        let own = |word: WordNumber| {
            if all.is_empty() || is_going(word) { ranked_count } else { all.get(word.index()) }
        };
        self.with_ranks(|word| closed_up(own(word)), closed_up(ranked_count))
    }

    /// For an image that has no marks yet. Takes those of each word, by its number.
    pub(crate) fn with_marks(self, marks: &[WordMarks], ranked_count: usize) -> Result<Vec<u8>> {
        let mut bytes = self.with_hidden(|word| marks[word.index()].is_hidden)?;
        if marks.iter().any(|word| !word.is_common) {
            bytes = Image { bytes: &bytes }.with_common(|word| marks[word.index()].is_common)?;
        }
        if marks.iter().any(|word| word.is_end.is_some()) {
            bytes = Image { bytes: &bytes }
                .with_ends(|word| marks[word.index()].is_end == Some(true))?;
        }
        Image { bytes: &bytes }
            .with_ranks(|word| marks[word.index()].outranked_by as usize, ranked_count)
    }

    /// Sections go in order of their tags. With no body, the section is taken out.
    pub(super) fn with_section(self, tag: Tag, body: Option<&[u8]>) -> Result<Vec<u8>> {
        let most = self.bytes.len() + sections::HEADER_SIZE + body.map_or(0, <[u8]>::len);
        let mut copy = fallible::reserved(most)?;
        copy.extend_from_slice(&self.bytes[..self.shelves_end()]);
        let new = body.map(|body| (tag, body));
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

/// A section of zeros means the same as none, that no word is hidden or that all rank alike, so it
/// is left out.
fn unless_zeros(body: &[u8]) -> Option<&[u8]> {
    body.iter().any(|&byte| byte != 0).then_some(body)
}

fn fill_bits(bits: &mut [u8], count: usize, is_set: impl Fn(usize) -> bool) {
    bits.fill(0);
    for index in (0..count).filter(|&index| is_set(index)) {
        numbers::set_bit(bits, index);
    }
}
