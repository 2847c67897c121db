//! What was asked. Each word has an *index*: the array's come first, then the end, then the start.

use core::ops::Range;

use crate::error::Result;
use crate::rules::{self, Rules};
use crate::words::fingerprint::Hashing;
use crate::words::word::{self, Word};

pub(crate) struct Question<'w, W> {
    /// Not yet checked: that is done as the words are read.
    pub(super) array: &'w [W],
    start: &'w [u8],
    end: &'w [u8],
    rules: Rules,
    /// In each end. Words of other lengths play no part.
    pub(super) letters: usize,
    pub(super) hashing: Hashing,
}

impl<'w, W: Word> Question<'w, W> {
    pub(crate) fn new(
        start: &'w [u8],
        end: &'w [u8],
        array: &'w [W],
        rules: Rules,
    ) -> Result<Self> {
        let letters = word::count_letters(start)?;
        rules::check_ends([letters, word::count_letters(end)?], false)?;
        word::check_count(array.len())?;
        Ok(Self { array, start, end, rules, letters, hashing: Hashing::new() })
    }

    pub(super) fn indices(&self) -> Range<u32> {
        0..self.array.len() as u32 + 2
    }

    #[inline]
    pub(super) fn word(&self, index: u32) -> &'w [u8] {
        match self.array.get(index as usize) {
            Some(entry) => entry.bytes(),
            None if index as usize == self.array.len() => self.end,
            None => self.start,
        }
    }

    /// Each position of a word, with the fingerprint of the word without the letter there.
    pub(super) fn gaps(&self, word: &[u8]) -> impl Iterator<Item = (usize, u64)> {
        let (hashing, whole) = (self.hashing, self.hashing.fingerprint(word));
        let gap = move |(at, letter)| (at, whole.wrapping_sub(hashing.term(at, letter)));
        word::scalars(word).enumerate().map(gap)
    }

    /// The indices of the start and the end.
    pub(super) fn ends(&self) -> [u32; 2] {
        [self.array.len() as u32 + 1, self.array.len() as u32]
    }

    pub(super) fn allows_end(&self) -> bool {
        !self.rules.end_must_be_listed
            || self.array.iter().any(|word| word.each_byte().eq(self.end.iter().copied()))
    }
}
