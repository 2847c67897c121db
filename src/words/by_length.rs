//! Words on their way into a dictionary: gathered by length, then sorted into rows.

use alloc::vec::Vec;

use super::rows::Rows;
use super::word::{self, Word};
use crate::error::Result;
use crate::fallible::{self, TryGrow};

/// Ends an entry. No UTF-8 has this byte.
const END: u8 = 0xFF;

#[derive(Default)]
pub(crate) struct WordsByLength {
    /// Indexed by the number of letters.
    by_length: Vec<Unsorted>,
}

#[derive(Default)]
pub(crate) struct Unsorted {
    /// Each entry, then [`END`].
    text: Vec<u8>,
    count: usize,
}

/// Distinct words of one length in sorted order, each padded with NULs to `stride` bytes.
pub(crate) struct Sorted {
    pub(crate) bytes: Vec<u8>,
    pub(crate) stride: usize,
    pub(crate) count: usize,
}

impl WordsByLength {
    /// Checks a caller's words, and takes those that are not empty.
    pub(crate) fn of_words(words: impl Iterator<Item = impl Word>) -> Result<Self> {
        word::check_count(words.size_hint().0)?;
        let mut all = Self::default();
        for (before, word) in words.enumerate() {
            word::check_count(before + 1)?;
            let word = word.bytes();
            let letters = word::count_letters(word)?;
            if letters > 0 {
                all.add(word, letters)?;
            }
        }
        Ok(all)
    }

    /// Adds a checked word that is not empty. A NUL and its spelling may follow it.
    #[inline]
    pub(crate) fn add(&mut self, word: &[u8], letters: usize) -> Result<()> {
        while self.by_length.len() <= letters {
            self.by_length.try_push(Unsorted::default())?;
        }
        let unsorted = &mut self.by_length[letters];
        unsorted.text.try_extend(word)?;
        unsorted.text.try_push(END)?;
        unsorted.count += 1;
        Ok(())
    }

    pub(crate) fn added(&self) -> usize {
        self.by_length.iter().map(|unsorted| unsorted.count).sum()
    }

    /// The words of each length that has any, with their number of letters.
    pub(crate) fn into_lengths(self) -> impl Iterator<Item = (usize, Unsorted)> {
        self.by_length.into_iter().enumerate().filter(|(_, unsorted)| unsorted.count > 0)
    }
}

impl Unsorted {
    pub(crate) fn sort(self) -> Result<Sorted> {
        let mut words = fallible::reserved(self.count)?;
        let entries = self.text.split(|&byte| byte == END).take(self.count);
        words.extend(entries.map(|word| (word::first_bytes(word), word)));
        words.sort_unstable();
        words.dedup();
        if self.text.contains(&0) {
            // Of a word's spellings, the clean one sorts first and wins. Otherwise the last does.
            words.dedup_by(|next, kept| {
                let is_same_word = word::until_nul(next.1) == word::until_nul(kept.1);
                if is_same_word && kept.1.contains(&0) {
                    *kept = *next;
                }
                is_same_word
            });
        }

        let stride = 1 + words.iter().map(|(_, word)| word.len()).max().unwrap_or(0);
        let mut bytes = fallible::filled(0, words.len().saturating_mul(stride))?;
        for (row, (_, word)) in bytes.chunks_exact_mut(stride).zip(&words) {
            row[..word.len()].copy_from_slice(word);
        }
        Ok(Sorted { bytes, stride, count: words.len() })
    }
}

impl Sorted {
    #[inline]
    pub(crate) fn rows(&self) -> Rows<'_> {
        Rows::even(&self.bytes, self.stride, self.count)
    }
}
