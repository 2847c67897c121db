//! An image's own letters, in sorted order. A letter's *code* is its place among them.

use crate::words::word;

#[derive(Clone, Copy)]
pub(crate) struct Alphabet<'a> {
    /// It begins with each letter's UTF-8, padded with NULs to `letter_size`.
    pub(super) bytes: &'a [u8],
    pub(super) letter_size: usize,
    pub(crate) count: usize,
}

impl<'a> Alphabet<'a> {
    /// `code` is below the count.
    #[inline(never)] // Each copy costs flash.
    pub(crate) fn letter(&self, code: usize) -> &'a [u8] {
        let start = code.wrapping_mul(self.letter_size);
        let padded = self.bytes.get(start..).and_then(|rest| rest.get(..self.letter_size));
        word::until_nul(padded.unwrap_or_default())
    }

    /// Takes the longest letter that `text` begins with, and gives its code. So `sz` is one letter
    /// if the alphabet has it, and otherwise two.
    #[inline(never)] // Each copy costs flash.
    pub(super) fn take_letter(&self, text: &mut &[u8]) -> Option<usize> {
        // Every letter that the text begins with sorts no later than the text, and the longest is
        // last.
        let mut below = 0;
        let mut above = self.count;
        while below < above {
            let middle = below + (above - below) / 2;
            if self.letter(middle).iter().le(*text) {
                below = middle + 1;
            } else {
                above = middle;
            }
        }
        for code in (0..below).rev() {
            let letter = self.letter(code);
            if let Some(rest) = word::after_prefix(text, letter) {
                *text = rest;
                return Some(code);
            }
        }
        None
    }
}
