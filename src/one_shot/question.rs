//! What was asked: two ends, an array of words, and the rules.

use core::ops::Range;

use crate::error::Result;
use crate::rules::{self, Rules};
use crate::words::fingerprint::Hashing;
use crate::words::word::{self, Word};

/// Which word of a question. The array's words keep their indices, and the two ends come after
/// them, so an end is handled like any other word whether or not it is listed.
pub(super) type Index = u32;

pub(super) struct Question<'w, W> {
    /// Its words are not yet checked. To save a pass, that is done as each is first read.
    pub(super) array: &'w [W],
    start: &'w [u8],
    end: &'w [u8],
    rules: Rules,
    /// The number of letters in each end. Words of other lengths play no part.
    pub(super) letters: usize,
    pub(super) hashing: Hashing,
}

impl<'w, W: Word> Question<'w, W> {
    pub(super) fn new(start: &'w str, end: &'w str, array: &'w [W], rules: Rules) -> Result<Self> {
        let start = start.as_bytes();
        let end = end.as_bytes();
        let letters = word::count_letters(start)?;
        rules::check_ends([letters, word::count_letters(end)?], false)?;
        word::check_count(array.len())?;
        Ok(Self { array, start, end, rules, letters, hashing: Hashing::new() })
    }

    pub(super) fn start(&self) -> Index {
        self.array.len() as Index
    }

    pub(super) fn end(&self) -> Index {
        self.start() + 1
    }

    /// Every word's index, the ends' included.
    pub(super) fn indices(&self) -> Range<Index> {
        0..self.end() + 1
    }

    #[inline]
    pub(super) fn word(&self, index: Index) -> &'w [u8] {
        match self.array.get(index as usize) {
            Some(listed) => listed.bytes(),
            None if index == self.start() => self.start,
            None => self.end,
        }
    }

    /// Checks a word, and says whether it is as long as the ends.
    #[inline]
    pub(super) fn has_right_length(&self, index: Index) -> Result<bool> {
        Ok(word::count_letters(self.word(index))? == self.letters)
    }

    /// False if the rules say that the end must be listed, and it is not.
    pub(super) fn allows_end(&self) -> bool {
        let is_end = |word: &W| word.each_byte().eq(self.end.iter().copied());
        !self.rules.end_must_be_listed || self.array.iter().any(is_end)
    }
}
