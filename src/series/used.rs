//! The puzzles that were given, or were published before.

use hashbrown::HashTable;

use crate::error::Result;
use crate::fallible;
use crate::image::WordNumber;
use crate::words::Hashing;

pub(super) struct Used {
    /// The lesser end is first.
    pairs: HashTable<[WordNumber; 2]>,
    hashing: Hashing,
}

fn hash(hashing: Hashing, [a, b]: [WordNumber; 2]) -> u64 {
    hashing.of_number((a.index() as u64) << 32 | b.index() as u64)
}

impl Used {
    pub(super) fn new() -> Self {
        Self { pairs: HashTable::new(), hashing: Hashing::new() }
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        let mut copy = Self { pairs: HashTable::new(), hashing: self.hashing };
        copy.reserve(self.pairs.len())?;
        for &[a, b] in &self.pairs {
            copy.insert(a, b);
        }
        Ok(copy)
    }

    /// After this, `pairs` calls of [`Self::insert`] need no allocation.
    pub(super) fn reserve(&mut self, pairs: usize) -> Result<()> {
        let hash = |&pair: &_| hash(self.hashing, pair);
        self.pairs.try_reserve(pairs, hash).map_err(fallible::out_of_memory)
    }

    pub(super) fn has(&self, a: WordNumber, b: WordNumber) -> bool {
        let pair = [a.min(b), a.max(b)];
        self.pairs.find(hash(self.hashing, pair), |&other| other == pair).is_some()
    }

    /// Says whether the pair was new.
    pub(super) fn insert(&mut self, a: WordNumber, b: WordNumber) -> bool {
        let pair = [a.min(b), a.max(b)];
        let is_new = !self.has(a, b);
        if is_new {
            self.pairs.insert_unique(hash(self.hashing, pair), pair, fallible::never_rehashed);
        }
        is_new
    }

    pub(super) fn both_ways(&self) -> impl Iterator<Item = [WordNumber; 2]> {
        self.pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]])
    }
}
