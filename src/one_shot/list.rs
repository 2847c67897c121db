//! A caller's array as a set of keys, with the letters that occur at each position.

use super::key::{Alphabets, Key, Set};
use super::sieve::Sieve;
use crate::error::Result;
use crate::fallible;
use crate::words::fingerprint::Hashing;
use crate::words::word::{self, Entry};

pub(super) struct List<K> {
    pub(super) words: Set<K>,
    pub(super) sieve: Sieve,
    pub(super) alphabets: Alphabets,
}

impl<'w, K: Key<'w>> List<K> {
    /// Checks the array and keeps the words of one length. `None` if one of them fits no `K`, or
    /// if two collide: chance never does that, and a list that was made to would take quadratic time.
    pub(super) fn read(
        array: &'w [impl Entry],
        letters: usize,
        hashing: Hashing,
    ) -> Result<Option<Self>> {
        let mut keys = fallible::reserved(array.len())?;
        for word in array.iter().map(Entry::bytes) {
            if word::count_letters(word)? == letters {
                let Some(key) = K::new(word, letters, hashing) else { return Ok(None) };
                keys.push(key);
            }
        }
        let mut words = Set::with_hasher(hashing);
        words.try_reserve(keys.len()).map_err(fallible::out_of_memory)?;
        if !K::fill(&mut words, &keys) {
            return Ok(None);
        }
        let sieve = Sieve::new(keys.iter().map(|key| key.value()))?;
        Ok(Some(Self { words, sieve, alphabets: K::alphabets(&keys, letters, hashing)? }))
    }
}
