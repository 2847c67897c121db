//! A caller's array as a set of keys, with the letters that occur at each position.

use core::hash::BuildHasher;

use hashbrown::HashTable;

use super::key::{Alphabets, Key, Keyed, Keying};
use super::sieve::Sieve;
use crate::error::Result;
use crate::fallible;
use crate::words::fingerprint::Hashing;
use crate::words::word::Entry;

pub(super) struct List<K> {
    words: HashTable<K>,
    pub(super) hashing: Hashing,
    pub(super) sieve: Sieve,
    pub(super) alphabets: Alphabets,
}

impl<K: Key> List<K> {
    /// Checks the array and keeps the words of one length. `None` if one of them fits no `K`, or if
    /// two collide: chance never does that, and a list that was made to would take quadratic time.
    #[inline(never)] // Its loops need the registers.
    pub(super) fn read<'w>(
        array: &'w [impl Entry],
        keying: &mut impl Keying<'w, Key = K>,
        hashing: Hashing,
    ) -> Result<Option<Self>> {
        let mut keys = fallible::reserved(array.len())?;
        for word in array.iter().map(Entry::bytes) {
            match keying.key(word)? {
                Keyed::Key(key) => keys.push(key),
                Keyed::OtherLength => {}
                Keyed::Unfit => return Ok(None),
            }
        }
        let (mut words, mut sieve) = (HashTable::new(), Sieve::new(keys.len())?);
        let hash = |key: &K| hashing.hash_one(key.value());
        words.try_reserve(keys.len(), hash).map_err(fallible::out_of_memory)?;
        for &key in &keys {
            // A value that is new to the sieve is new to the set, and needs no search there.
            let may_be_known = sieve.insert(key.value());
            match may_be_known
                .then(|| words.find(hash(&key), |other| other.value() == key.value()))
                .flatten()
            {
                None => _ = words.insert_unique(hash(&key), key, hash),
                Some(&known) if known != key => return Ok(None),
                Some(_) => {}
            }
        }
        Ok(Some(Self { words, hashing, sieve, alphabets: keying.alphabets(&keys)? }))
    }

    pub(super) fn len(&self) -> usize {
        self.words.len()
    }

    /// The one listed word with this value.
    #[inline]
    pub(super) fn find(&self, value: u64) -> Option<K> {
        self.words.find(self.hashing.hash_one(value), |key| key.value() == value).copied()
    }
}
