//! The marks of the words of one shelf: which are common, which are hidden, and their ranks.

use super::rows::Id;
use crate::numbers::{self, Numbers};

#[derive(Clone, Copy)]
pub(crate) struct Marks<'a> {
    pub(crate) common: &'a [u8],
    /// `hidden` and `ranks` cover the whole dictionary, or are empty.
    pub(crate) hidden: &'a [u8],
    pub(crate) ranks: Numbers<'a>,
    /// Where this shelf's words begin in those two.
    pub(crate) first_word: usize,
}

/// The marks of one word, as they were given.
#[derive(Clone, Copy, Default)]
pub(crate) struct WordMarks {
    /// Hiding overrules this, but does not erase it.
    pub(crate) is_common: bool,
    pub(crate) is_hidden: bool,
    pub(crate) outranked_by: u32,
    /// `None` where the dictionary has no ends of its own.
    pub(crate) is_end: Option<bool>,
}

impl Marks<'_> {
    pub(crate) fn of(&self, word: Id, is_end: Option<bool>) -> WordMarks {
        let is_common = numbers::bit(self.common, word);
        let outranked_by = self.outranked_by(word) as u32;
        WordMarks { is_common, is_hidden: self.is_hidden(word), outranked_by, is_end }
    }

    pub(crate) fn is_common(&self, word: Id) -> bool {
        numbers::bit(self.common, word) && !self.is_hidden(word)
    }

    pub(crate) fn is_hidden(&self, word: Id) -> bool {
        !self.hidden.is_empty() && numbers::bit(self.hidden, self.first_word + word)
    }

    /// How many words are more familiar than this one: its rank, less 1.
    #[inline]
    pub(crate) fn outranked_by(&self, word: Id) -> usize {
        if self.ranks.is_empty() { 0 } else { self.ranks.get(self.first_word + word) }
    }
}
