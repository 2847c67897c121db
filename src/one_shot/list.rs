//! A caller's array as a set of keys, with the letters that occur at each position.

use super::key::{Alphabets, Key, Set};
use super::sieve::Sieve;
use crate::error::Result;
use crate::memory;
use crate::spelling::word::{self, Entry};

pub(super) struct List<K> {
    pub(super) words: Set<K>,
    pub(super) sieve: Sieve,
    pub(super) alphabets: Alphabets,
}

impl<'w, K: Key<'w>> List<K> {
    /// Checks the array and keeps the words of one length. `None` if one of them fits no `K`.
    pub(super) fn read(array: &'w [impl Entry], letters: usize) -> Result<Option<Self>> {
        let mut keys = memory::reserved(array.len())?;
        for word in array.iter().map(Entry::bytes) {
            if word::count_letters(word)? == letters {
                let Some(key) = K::new(word, letters) else { return Ok(None) };
                keys.push(key);
            }
        }
        let mut words = Set::default();
        words.try_reserve(keys.len()).map_err(memory::out_of_memory)?;
        words.extend(&keys);
        let sieve = Sieve::new(keys.iter().map(|key| key.value()))?;
        Ok(Some(Self { words, sieve, alphabets: K::alphabets(&keys, letters)? }))
    }
}
