//! The fast search, for words of up to eight letters. Each letter gets a code of one byte, so a word packs
//! into a 64-bit *key*, and no string is hashed or compared.
//!
//! Codes count from 1, and go to the first 255 letters of one or two bytes that occur. That serves
//! Latin, Greek, Cyrillic, Hebrew and Arabic lists.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::question::Question;
use super::search::{Layers, TwoSidedSearch};
use crate::error::Result;
use crate::fallible;
use crate::words::word::{self, Entry};

const MOST_LETTERS: usize = 8;

/// Every code is for a letter below this: one of one or two bytes.
const CODED_SCALARS: usize = 0x800;

/// A set of places is smaller than one of keys, and quicker to fill.
struct PlaceOfKey(u32);

/// `None` if a word of the right length cannot be packed.
pub(super) fn layers(question: &Question<'_, impl Entry>) -> Result<Option<Layers>> {
    let (letters, hashing) = (question.letters, question.hashing);
    let mut codes = Codes { ascii: [0; 256], others: [0; CODED_SCALARS], last: 0 };
    let Some(keys) = codes.pack_all(question)? else { return Ok(None) };

    let count = keys.iter().filter(|&&key| key != 0).count();
    let (mut set, mut sieve, mut ends) = (fallible::table(count)?, Sieve::new(count)?, [0; 2]);
    let find = |set: &HashTable<PlaceOfKey>, key: u64| {
        set.find(hashing.hash(key), |other| keys[other.0 as usize] == key).map(|found| found.0)
    };
    for (place, &key) in (0..).zip(&keys).filter(|&(_, &key)| key != 0) {
        let hash = hashing.hash(key);
        // A key that is new to the sieve is new to the set, and needs no search there.
        let known = if sieve.insert(key) { find(&set, key) } else { None };
        if known.is_none() {
            fallible::insert(&mut set, hash, PlaceOfKey(place));
        }
        ends = [known.unwrap_or(place), ends[0]];
    }
    if !question.allows_end(ends[1]) {
        return Ok(Some(Layers::new()));
    }

    let mut expand = |search: &mut TwoSidedSearch, place: u32| {
        let key = keys[place as usize];
        for position in 0..letters {
            if !search.should_change(place, position) {
                continue;
            }
            let (shift, gap) = (8 * position, key & !(0xFF << (8 * position)));
            for first in (1..=u64::from(codes.last)).step_by(64) {
                let count = (u64::from(codes.last) + 1 - first).min(64);
                let passed = sieve.sift(gap + (first << shift), 1 << shift, count);
                for trial in passed.filter(|&trial| trial != key) {
                    find(&set, trial).map_or(Ok(()), |next| search.reach(next, position))?;
                }
            }
        }
        Ok(())
    };
    TwoSidedSearch::run(keys.len(), ends, &mut expand).map(Some)
}

/// The code of each letter, or 0 if it has none.
struct Codes {
    /// By byte, so that the usual letter costs one look-up.
    ascii: [u8; 256],
    /// By scalar value.
    others: [u8; CODED_SCALARS],
    last: u8,
}

impl Codes {
    /// By place, the key of each word of the right length, and otherwise 0. It checks every word, up to one
    /// that cannot be packed.
    #[inline(never)] // Its loop needs the registers.
    fn pack_all(&mut self, question: &Question<'_, impl Entry>) -> Result<Option<Vec<u64>>> {
        let letters = question.letters;
        if letters > MOST_LETTERS {
            return Ok(None);
        }
        let mut keys = fallible::reserved(question.places().len())?;
        for place in question.places() {
            let entry = question.array.get(place as usize);
            let mut key = entry.and_then(|entry| self.pack(entry.each_byte(), letters));
            if key.is_none() {
                let is_other_length = word::count_letters(question.word(place))? != letters;
                key = if is_other_length {
                    Some(0)
                } else {
                    self.add_and_pack(question.word(place), letters)
                };
            }
            let Some(key) = key else { return Ok(None) };
            keys.push(key);
        }
        Ok(Some(keys))
    }

    /// The key of a word that is well formed and has so many letters, all with codes.
    #[inline(always)]
    fn pack(&self, mut bytes: impl Iterator<Item = u8>, letters: usize) -> Option<u64> {
        let mut key = 0;
        for position in 0..MOST_LETTERS {
            if position == letters {
                break;
            }
            let lead = bytes.next()?;
            let mut code = self.ascii[usize::from(lead)];
            if code == 0 {
                let (0xC0..0xE0, next @ 0x80..0xC0) = (lead, bytes.next()?) else { return None };
                code = self.others[usize::from(lead & 0x1F) << 6 | usize::from(next & 0x3F)];
            }
            key |= (code != 0).then_some(u64::from(code))? << (8 * position);
        }
        bytes.next().is_none().then_some(key)
    }

    /// Gives codes to the new letters of a checked word, if they can have them.
    #[cold]
    fn add_and_pack(&mut self, word: &[u8], letters: usize) -> Option<u64> {
        for letter in word::scalars(word) {
            let codes = if letter.is_ascii() { &mut self.ascii[..] } else { &mut self.others };
            if let code @ 0 = codes.get_mut(letter as usize)? {
                self.last = self.last.checked_add(1)?;
                *code = self.last;
            }
        }
        self.pack(word.iter().copied(), letters)
    }
}

/// A bit for the hash of each key. Most trials are not words, and this turns them away in a few
/// instructions, before they reach the set.
struct Sieve {
    bits: Vec<u32>,
    /// A hash, shifted right by this, is the place of its bit.
    shift: u32,
}

impl Sieve {
    /// With 16 bits a key, few trials pass by chance, and a real list still fits the first-level cache.
    fn new(keys: usize) -> Result<Self> {
        let size = (16 * keys).next_power_of_two();
        Ok(Self { bits: fallible::filled(0, size / 32)?, shift: 64 - size.ilog2() })
    }

    #[inline]
    fn bit(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }

    /// Says whether the key would have passed already.
    #[inline]
    fn insert(&mut self, key: u64) -> bool {
        let bit = self.bit(key);
        let (bits, mask) = (&mut self.bits[bit / 32], 1 << (bit % 32));
        core::mem::replace(bits, *bits | mask) & mask != 0
    }

    /// Those that pass of `count` keys, at most 64, that are `step` apart. They are all tested first, which
    /// leaves that loop no branch to mispredict.
    #[inline]
    fn sift(&self, first: u64, step: u64, count: u64) -> impl Iterator<Item = u64> {
        let bits = (0..count).rev().map(|index| self.bit(first + index * step));
        let mut passed =
            bits.fold(0, |all, bit| 2 * all + u64::from(self.bits[bit / 32] >> (bit % 32) & 1));
        core::iter::from_fn(move || {
            let index = core::num::NonZero::new(passed)?.trailing_zeros();
            passed &= passed - 1;
            Some(first + u64::from(index) * step)
        })
    }
}
