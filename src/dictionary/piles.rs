//! Words on their way into a dictionary: piled by length, then sorted into rows.

use alloc::vec::Vec;

use crate::error::Result;
use crate::memory::{self, TryGrow};
use crate::spelling::word::{self, Entry};

#[derive(Default)]
pub(crate) struct Piles {
    /// Indexed by the number of letters.
    by_length: Vec<Pile>,
    added: usize,
}

#[derive(Default)]
pub(super) struct Pile {
    /// Each word, then a NUL.
    text: Vec<u8>,
    count: usize,
    longest: usize,
}

/// Distinct words of one length in sorted order, each padded with NULs to `stride` bytes.
pub(super) struct Rows {
    pub(super) bytes: Vec<u8>,
    pub(super) stride: usize,
    pub(super) count: usize,
}

impl Piles {
    /// Checks a whole array, and takes the words whose number of letters is `wanted`.
    pub(crate) fn of_array(words: &[impl Entry], wanted: impl Fn(usize) -> bool) -> Result<Self> {
        word::check_count(words.len())?;
        let mut piles = Self::default();
        for word in words.iter().map(Entry::bytes) {
            let letters = word::count_letters(word)?;
            if letters > 0 && wanted(letters) {
                piles.add(word, letters)?;
            }
        }
        Ok(piles)
    }

    /// Adds a checked word that is not empty.
    #[inline]
    pub(crate) fn add(&mut self, word: &[u8], letters: usize) -> Result<()> {
        while self.by_length.len() <= letters {
            self.by_length.try_push(Pile::default())?;
        }
        let pile = &mut self.by_length[letters];
        pile.text.try_extend(word)?;
        pile.text.try_push(0)?;
        pile.count += 1;
        pile.longest = pile.longest.max(word.len());
        self.added += 1;
        Ok(())
    }

    pub(crate) fn added(&self) -> usize {
        self.added
    }

    /// Each pile that has words, with its number of letters.
    pub(super) fn into_piles(self) -> impl Iterator<Item = (usize, Pile)> {
        self.by_length.into_iter().enumerate().filter(|(_, pile)| pile.count > 0)
    }
}

impl Pile {
    pub(super) fn into_rows(self) -> Result<Rows> {
        let mut words = memory::reserved(self.count)?;
        words.extend(
            self.text.split(|&byte| byte == 0).take(self.count).map(|word| (head(word), word)),
        );
        words.sort_unstable();
        words.dedup();

        let stride = self.longest + 1;
        let mut bytes = memory::filled(0, words.len().saturating_mul(stride))?;
        for (row, (_, word)) in bytes.chunks_exact_mut(stride).zip(&words) {
            row[..word.len()].copy_from_slice(word);
        }
        Ok(Rows { bytes, stride, count: words.len() })
    }
}

/// A word's first bytes as a number that sorts as they do, which spares most string comparisons.
fn head(word: &[u8]) -> u64 {
    match word.first_chunk() {
        Some(bytes) => u64::from_be_bytes(*bytes),
        None => word.iter().rev().fold(0, |key, &byte| key >> 8 | u64::from(byte) << 56),
    }
}

impl Rows {
    #[inline]
    pub(super) fn row(&self, word: usize) -> &[u8] {
        &self.bytes[word * self.stride..][..self.stride]
    }
}
