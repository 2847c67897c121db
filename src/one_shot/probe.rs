//! Bidirectional breadth-first search on hash sets, with no index: it finds a word's neighbours by
//! *probing* the set for each word that one changed letter could give.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use hashbrown::HashSet;

use super::key::{Key, Keying};
use super::list::List;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::fingerprint::Hashing;

/// A key that hashes as its value.
#[derive(PartialEq, Eq)]
struct ByValue<K>(K);

impl<K: Key> Hash for ByValue<K> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.value());
    }
}

type Set<K> = HashSet<ByValue<K>, Hashing>;

/// Probing tries every letter at every position, which is quadratic where thousands of letters
/// occur. Past this many probes for each letter of the list, building the index is cheaper. An
/// alphabet of this size or less never gets there.
const PROBES_PER_LETTER: u64 = 32;

pub(super) enum Outcome {
    Length(usize),
    NoLadder,
    OverBudget,
}

struct Front<K> {
    reached: Set<K>,
    /// Each with the position that was changed to reach it. Changing that again finds nothing new.
    frontier: Vec<(K, Option<usize>)>,
}

pub(super) struct Prober<'l, K> {
    list: &'l List<K>,
    sides: [Front<K>; 2],
}

impl<'l, K: Key> Prober<'l, K> {
    /// The ends are at least two steps apart.
    pub(super) fn new(list: &'l List<K>, start: K, end: K) -> Result<Self> {
        let side = |key| {
            let mut side = Front { reached: Set::with_hasher(list.hashing), frontier: Vec::new() };
            side.enter(key, None).map(|()| side)
        };
        Ok(Self { list, sides: [side(start)?, side(end)?] })
    }

    /// Stops at the first meeting. The two frontiers are then one step apart, so every word on a
    /// shortest ladder has been reached.
    pub(super) fn run<'w>(&mut self, keying: &impl Keying<'w, Key = K>) -> Result<Outcome> {
        let alphabets = &self.list.alphabets;
        let probes_per_word = alphabets.iter().map(Vec::len).sum::<usize>() as u64;
        let mut budget = PROBES_PER_LETTER * alphabets.len() as u64 * (self.list.len() as u64 + 2);
        for length in 2.. {
            // Probing never finds an unlisted end, so each side leaves its end before either
            // grows twice.
            let [near, far] = &mut self.sides;
            if length == 3 || far.frontier.len() < near.frontier.len() {
                core::mem::swap(near, far);
            }
            if near.frontier.is_empty() {
                break;
            }
            let Some(rest) = budget.checked_sub(near.frontier.len() as u64 * probes_per_word)
            else {
                return Ok(Outcome::OverBudget);
            };
            budget = rest;
            if near.grow(self.list, keying, &far.reached)? {
                return Ok(Outcome::Length(length));
            }
        }
        Ok(Outcome::NoLadder)
    }

    /// Both ends are among them.
    pub(super) fn reached(&self) -> impl Iterator<Item = K> {
        self.sides.iter().flat_map(|side| &side.reached).map(|key| key.0)
    }
}

impl<K: Key> Front<K> {
    fn enter(&mut self, key: K, changed: Option<usize>) -> Result<()> {
        if self.reached.len() == self.reached.capacity() {
            // Growing fourfold saves most of the rehashing.
            self.reached
                .try_reserve(3 * self.reached.len() + 8)
                .map_err(fallible::out_of_memory)?;
        }
        if self.reached.insert(ByValue(key)) {
            self.frontier.try_push((key, changed))
        } else {
            Ok(())
        }
    }

    /// Replaces the frontier with the next layer, and says whether that met the other side.
    fn grow<'w>(
        &mut self,
        list: &List<K>,
        keying: &impl Keying<'w, Key = K>,
        other: &Set<K>,
    ) -> Result<bool> {
        for (key, changed) in core::mem::take(&mut self.frontier) {
            for (position, (own, alphabet)) in keying.terms(key).zip(&list.alphabets).enumerate() {
                if changed == Some(position) {
                    continue;
                }
                let rest = key.value().wrapping_sub(own);
                let values = alphabet.chunks(64).flat_map(|terms| list.sieve.passing(rest, terms));
                for value in values.filter(|&value| value != key.value()) {
                    let Some(next) = list.find(value).filter(|&next| key.joins(next)) else {
                        continue;
                    };
                    if other.contains(&ByValue(next)) {
                        return Ok(true);
                    }
                    self.enter(next, Some(position))?;
                }
            }
        }
        Ok(false)
    }
}
