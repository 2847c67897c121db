//! A caller's array as a set of keys, with the letters that occur at each position.

use alloc::vec::Vec;

use super::key::{Key, Set};
use crate::error::Result;
use crate::memory::{self, TryGrow};
use crate::spelling::word::{self, Entry};

pub(super) struct List<K> {
    pub(super) words: Set<K>,
    /// For each position, the term of every letter that a word has there.
    pub(super) alphabets: Vec<Vec<u64>>,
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
        for &key in &keys {
            words.insert(key);
        }
        Ok(Some(Self { words, alphabets: alphabets(&keys, letters)? }))
    }
}

fn alphabets<'w, K: Key<'w>>(keys: &[K], letters: usize) -> Result<Vec<Vec<u64>>> {
    let mut small_codes = memory::filled([false; 256], letters)?;
    let mut large_codes = Set::default();
    for key in keys {
        for (position, (code, small)) in key.codes(letters).zip(&mut small_codes).enumerate() {
            if let Some(occurs) = small.get_mut(code as usize) {
                *occurs = true;
            } else {
                large_codes.try_reserve(1).map_err(memory::out_of_memory)?;
                large_codes.insert((position as u64) << 32 | u64::from(code));
            }
        }
    }
    let mut alphabets = memory::reserved(letters)?;
    for (position, small) in small_codes.iter().enumerate() {
        let codes = (0..256).filter(|&code| small[code as usize]);
        let mut terms = memory::reserved(codes.clone().count())?;
        terms.extend(codes.map(|code| K::term(position, code)));
        alphabets.push(terms);
    }
    for both in large_codes {
        let position = (both >> 32) as usize;
        alphabets[position].try_push(K::term(position, both as u32))?;
    }
    Ok(alphabets)
}
