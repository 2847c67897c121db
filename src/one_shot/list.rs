//! A caller's array as a set of keys, with the letters that occur at each position.

use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::HashTable;

use super::key::{Alphabets, Key, Keyed, Keying};
use super::sieve::Sieve;
use crate::error::Result;
use crate::fallible;
use crate::words::fingerprint::Hashing;
use crate::words::word::Entry;

pub(super) struct List<K> {
    keys: Vec<K>,
    /// Where each distinct key is in `keys`. A set of places is smaller than one of keys, and quicker to fill.
    places: HashTable<u32>,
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
        for entry in array {
            if let Some(key) = keying.quick_key(entry) {
                keys.push(key);
                continue;
            }
            match keying.key(entry.bytes())? {
                Keyed::Key(key) => keys.push(key),
                Keyed::OtherLength => {}
                Keyed::Unfit => return Ok(None),
            }
        }
        let (mut places, mut sieve) = (HashTable::new(), Sieve::new(keys.len())?);
        let rehash = |&place: &u32| hashing.hash_one(keys[place as usize].value());
        places.try_reserve(keys.len(), rehash).map_err(fallible::out_of_memory)?;
        for (place, key) in (0..).zip(&keys) {
            let hash = hashing.hash_one(key.value());
            // A value that is new to the sieve is new to the set, and needs no search there.
            let may_be_known = sieve.insert(key.value());
            let is_same = |&other: &u32| keys[other as usize].value() == key.value();
            match may_be_known.then(|| places.find(hash, is_same)).flatten() {
                None => _ = places.insert_unique(hash, place, rehash),
                Some(&known) if keys[known as usize] != *key => return Ok(None),
                Some(_) => {}
            }
        }
        let alphabets = keying.alphabets(&keys)?;
        Ok(Some(Self { keys, places, hashing, sieve, alphabets }))
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    /// The one listed word with this value.
    #[inline]
    pub(super) fn find(&self, value: u64) -> Option<K> {
        let key = |&place: &u32| self.keys[place as usize];
        self.places.find(self.hashing.hash_one(value), |place| key(place).value() == value).map(key)
    }
}
