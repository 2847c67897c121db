//! Words as keys of a set. With either kind, a probe neither allocates nor hashes a string.

use alloc::vec::Vec;

use hashbrown::HashSet;

use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::graph::moves::change;
use crate::words::fingerprint::Hashing;
use crate::words::word::{self, Entry};

/// For each position, the term of every letter that some word has there, and perhaps as many more.
pub(super) type Alphabets = Vec<Vec<u64>>;

/// A word's value is the sum of a term for each of its letters.
pub(super) trait Key: Copy + Eq {
    fn value(self) -> u64;

    /// Whether a listed word is one step from this one, given that it has the value of such a word.
    fn joins(self, other: Self) -> bool;
}

pub(super) enum Keyed<K> {
    Key(K),
    OtherLength,
    /// This kind of key cannot hold the word.
    Unfit,
}

/// Makes the keys of one question's words, which all have one length.
pub(super) trait Keying<'w> {
    type Key: Key;

    /// What [`Self::key`] would give, if that can be told before the word's size is known.
    fn quick_key(&self, _: &impl Entry) -> Option<Self::Key> {
        None
    }

    /// Checks a word too.
    fn key(&mut self, word: &'w [u8]) -> Result<Keyed<Self::Key>>;

    fn alphabets(&self, keys: &[Self::Key]) -> Result<Alphabets>;

    fn terms(&self, key: Self::Key) -> impl Iterator<Item = u64>;

    fn with_bytes<R>(&self, key: Self::Key, read: impl FnOnce(&[u8]) -> R) -> R;
}

/// Keys any word by its fingerprint.
pub(super) struct Fingerprinter {
    pub(super) letters: usize,
    pub(super) hashing: Hashing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fingerprinted<'w> {
    fingerprint: u64,
    word: &'w [u8],
}

impl Key for Fingerprinted<'_> {
    fn value(self) -> u64 {
        self.fingerprint
    }

    fn joins(self, other: Self) -> bool {
        change::joins(self.word, other.word)
    }
}

impl<'w> Keying<'w> for Fingerprinter {
    type Key = Fingerprinted<'w>;

    fn key(&mut self, word: &'w [u8]) -> Result<Keyed<Self::Key>> {
        let key =
            || Keyed::Key(Fingerprinted { fingerprint: self.hashing.fingerprint(word), word });
        Ok(if word::count_letters(word)? == self.letters { key() } else { Keyed::OtherLength })
    }

    fn alphabets(&self, keys: &[Self::Key]) -> Result<Alphabets> {
        let mut alphabets = fallible::filled(Vec::new(), self.letters)?;
        let mut known = HashSet::with_hasher(self.hashing);
        // The latest letter with each value of its low bits spares most look-ups in `known`.
        let mut latest = fallible::filled([0; 64], self.letters)?;
        for key in keys {
            for (position, (letter, latest)) in word::letters(key.word).zip(&mut latest).enumerate()
            {
                let code = word::letter_code(letter);
                if core::mem::replace(&mut latest[code as usize % 64], code) != code {
                    known.try_reserve(1).map_err(fallible::out_of_memory)?;
                    if known.insert((position as u64) << 32 | u64::from(code)) {
                        alphabets[position].try_push(self.hashing.term(position, code))?;
                    }
                }
            }
        }
        Ok(alphabets)
    }

    fn terms(&self, key: Self::Key) -> impl Iterator<Item = u64> {
        self.hashing.terms(key.word)
    }

    fn with_bytes<R>(&self, key: Self::Key, read: impl FnOnce(&[u8]) -> R) -> R {
        read(key.word)
    }
}
