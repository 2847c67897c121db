//! What second lists say about the words of one shelf.

use crate::numbers::{self, Numbers};

#[derive(Clone, Copy)]
pub(crate) struct Marks<'a> {
    pub(crate) common: &'a [u8],
    /// The next two cover the whole dictionary, or are empty.
    pub(crate) hidden: &'a [u8],
    pub(crate) ranks: Numbers<'a>,
    /// The shelf's place in those.
    pub(crate) first_word: usize,
}

impl Marks<'_> {
    /// The mark as it was given, which hiding overrules but does not erase.
    #[inline]
    pub(crate) fn is_marked_common(&self, word: usize) -> bool {
        numbers::bit(self.common, word)
    }

    pub(crate) fn is_common(&self, word: usize) -> bool {
        self.is_marked_common(word) && !self.is_hidden(word)
    }

    pub(crate) fn is_hidden(&self, word: usize) -> bool {
        !self.hidden.is_empty() && numbers::bit(self.hidden, self.first_word + word)
    }

    /// How many words are more familiar than this one: its rank, less 1.
    #[inline]
    pub(crate) fn outranked_by(&self, word: usize) -> usize {
        if self.ranks.is_empty() { 0 } else { self.ranks.get(self.first_word + word) }
    }
}
