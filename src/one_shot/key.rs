//! Words as keys of a set. With either kind, a probe neither allocates nor hashes a string.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use hashbrown::{Equivalent, HashSet};

use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::graph::moves::change;
use crate::words::fingerprint::Hashing;
use crate::words::word;

pub(super) type Set<K> = HashSet<K, Hashing>;

/// For each position, the term of every letter that some word has there.
pub(super) type Alphabets = Vec<Vec<u64>>;

/// A word's value is the sum of a term for each of its letters.
pub(super) trait Key<'w>: Copy + Eq + Hash {
    /// `None` if this kind of key cannot hold the word, which is checked and has `letters` letters.
    fn new(word: &'w [u8], letters: usize, hashing: Hashing) -> Option<Self>;

    fn alphabets(keys: &[Self], letters: usize, hashing: Hashing) -> Result<Alphabets>;

    fn terms(self, hashing: Hashing) -> impl Iterator<Item = u64>;

    fn value(self) -> u64;

    /// The word in `set` that has `value` and is one step from this one.
    fn neighbour(self, value: u64, set: &Set<Self>) -> Option<Self>;

    /// Adds keys to a set that has the capacity. Fails if two different words have one value.
    fn fill(set: &mut Set<Self>, keys: &[Self]) -> bool;

    fn with_bytes<R>(self, read: impl FnOnce(&[u8]) -> R) -> R;
}

/// Up to eight letters from ASCII and Latin-1, a byte each. The value is the word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Packed(u64);

impl Key<'_> for Packed {
    #[inline]
    fn new(word: &[u8], letters: usize, _: Hashing) -> Option<Self> {
        match (word.first_chunk(), word.last_chunk()) {
            _ if letters > 8 => None,
            (Some(first), Some(last)) if word.len() == letters => {
                let (first, last) = (u32::from_le_bytes(*first), u32::from_le_bytes(*last));
                Some(Self(u64::from(first) | u64::from(last) << (8 * (letters - 4))))
            }
            _ => {
                let mut codes =
                    word::stored_text(word).chars().rev().map(|letter| u8::try_from(letter).ok());
                codes.try_fold(0, |key, code| Some(key << 8 | u64::from(code?))).map(Self)
            }
        }
    }

    fn alphabets(keys: &[Self], letters: usize, _: Hashing) -> Result<Alphabets> {
        let mut alphabets = fallible::reserved(letters)?;
        for position in 0..letters.min(8) {
            let mut occurs = [false; 256];
            for key in keys {
                occurs[usize::from((key.0 >> (8 * position)) as u8)] = true;
            }
            let codes = (0..256).filter(|&code| occurs[code]);
            let mut terms = fallible::reserved(codes.clone().count())?;
            terms.extend(codes.map(|code| (code as u64) << (8 * position)));
            alphabets.push(terms);
        }
        Ok(alphabets)
    }

    /// Always eight; those past the word are 0.
    #[inline]
    fn terms(self, _: Hashing) -> impl Iterator<Item = u64> {
        (0..8).map(move |position| self.0 & 0xFF << (8 * position))
    }

    #[inline]
    fn value(self) -> u64 {
        self.0
    }

    #[inline]
    fn neighbour(self, value: u64, set: &Set<Self>) -> Option<Self> {
        set.get(&Self(value)).copied()
    }

    fn fill(set: &mut Set<Self>, keys: &[Self]) -> bool {
        set.extend(keys);
        true
    }

    fn with_bytes<R>(self, read: impl FnOnce(&[u8]) -> R) -> R {
        let (mut bytes, mut size) = ([0; 16], 0);
        for code in self.0.to_le_bytes().into_iter().take_while(|&code| code != 0) {
            size += char::from(code).encode_utf8(&mut bytes[size..]).len();
        }
        read(&bytes[..size])
    }
}

/// Any word. The value is its fingerprint, and a match is confirmed against the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct General<'w> {
    fingerprint: u64,
    word: &'w [u8],
}

/// Stands for the word that has this fingerprint and is one step from this word.
struct OneStepFrom<'w>(General<'w>);

/// Stands for any word that has this one's fingerprint.
struct SameFingerprint<'w>(General<'w>);

impl Hash for SameFingerprint<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl Equivalent<General<'_>> for SameFingerprint<'_> {
    fn equivalent(&self, key: &General<'_>) -> bool {
        self.0.fingerprint == key.fingerprint
    }
}

impl Hash for General<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.fingerprint);
    }
}

impl Hash for OneStepFrom<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl Equivalent<General<'_>> for OneStepFrom<'_> {
    fn equivalent(&self, key: &General<'_>) -> bool {
        self.0.fingerprint == key.fingerprint && change::joins(self.0.word, key.word)
    }
}

impl<'w> Key<'w> for General<'w> {
    fn new(word: &'w [u8], _: usize, hashing: Hashing) -> Option<Self> {
        Some(Self { fingerprint: hashing.fingerprint(word), word })
    }

    fn alphabets(keys: &[Self], letters: usize, hashing: Hashing) -> Result<Alphabets> {
        let mut alphabets = fallible::filled(Vec::new(), letters)?;
        let mut known = Set::with_hasher(hashing);
        // The latest letter with each value of its low bits spares most look-ups in `known`.
        let mut latest = fallible::filled([0; 64], letters)?;
        for key in keys {
            for (position, (letter, latest)) in word::letters(key.word).zip(&mut latest).enumerate()
            {
                let code = word::letter_code(letter);
                if core::mem::replace(&mut latest[code as usize % 64], code) != code {
                    known.try_reserve(1).map_err(fallible::out_of_memory)?;
                    if known.insert((position as u64) << 32 | u64::from(code)) {
                        alphabets[position].try_push(hashing.term(position, code))?;
                    }
                }
            }
        }
        Ok(alphabets)
    }

    fn terms(self, hashing: Hashing) -> impl Iterator<Item = u64> {
        hashing.terms(self.word)
    }

    fn value(self) -> u64 {
        self.fingerprint
    }

    #[inline]
    fn neighbour(self, value: u64, set: &Set<Self>) -> Option<Self> {
        set.get(&OneStepFrom(Self { fingerprint: value, word: self.word })).copied()
    }

    fn fill(set: &mut Set<Self>, keys: &[Self]) -> bool {
        keys.iter().all(|key| set.get_or_insert_with(&SameFingerprint(*key), |_| *key) == key)
    }

    fn with_bytes<R>(self, read: impl FnOnce(&[u8]) -> R) -> R {
        read(self.word)
    }
}
