//! Keys for words of up to eight letters, a byte each, so that the key is the word.
//!
//! An ASCII letter is its own code. The first 128 two-byte letters that occur get the other codes,
//! which serves Latin, Greek, Cyrillic, Hebrew and Arabic lists.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::key::{Alphabets, Key, Keyed, Keying};
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::word::{self, Entry};

pub(super) const MOST_LETTERS: usize = 8;

const FIRST_GIVEN_CODE: u8 = 0x80;

/// One word in so many is in the sample from which alphabets are guessed.
const SAMPLED: usize = 32;

/// The code of each letter, and then zeros.
type Codes = [u8; MOST_LETTERS];

impl Key for Codes {
    #[inline]
    fn value(self) -> u64 {
        u64::from_le_bytes(self)
    }

    #[inline]
    fn joins(self, _: Self) -> bool {
        true
    }
}

pub(super) struct Packer {
    letters: usize,
    /// The code of each two-byte letter, or 0. It is empty until one occurs.
    codes: Vec<u8>,
    /// The letters that were given codes, in order.
    coded: Vec<[u8; 2]>,
}

impl Packer {
    pub(super) fn new(letters: usize) -> Self {
        debug_assert!((1..=MOST_LETTERS).contains(&letters));
        Self { letters, codes: Vec::new(), coded: Vec::new() }
    }

    /// The key and the number of letters of a word whose letters all have codes.
    #[inline]
    fn pack(&self, mut rest: &[u8]) -> Option<(Codes, usize)> {
        let (mut key, mut letters) = (0_u64, 0);
        while letters < MOST_LETTERS {
            let code;
            (code, rest) = match *rest {
                [] => break,
                [lead @ 0xC0..0xE0, next @ 0x80..0xC0, ref rest @ ..] => {
                    (*self.codes.get(slot(lead, next))?, rest)
                }
                [ascii @ ..0x80, ref rest @ ..] => (ascii, rest),
                _ => return None,
            };
            if code == 0 {
                return None;
            }
            (key, letters) = (key | u64::from(code) << (8 * letters), letters + 1);
        }
        rest.is_empty().then_some((key.to_le_bytes(), letters))
    }

    /// Checks a word in full, and gives codes to its new letters.
    #[inline(never)]
    fn key_with_new_letters(&mut self, word: &[u8]) -> Result<Keyed<Codes>> {
        if word::count_letters(word)? != self.letters {
            return Ok(Keyed::OtherLength);
        }
        if self.codes.is_empty() {
            self.codes = fallible::filled(0, 1 << 11)?;
        }
        for letter in word::letters(word) {
            if let &[lead, next] = letter
                && self.codes[slot(lead, next)] == 0
                && let Some(code) = FIRST_GIVEN_CODE.checked_add(self.coded.len() as u8)
            {
                self.coded.try_push([lead, next])?;
                self.codes[slot(lead, next)] = code;
            }
        }
        Ok(self.pack(word).map_or(Keyed::Unfit, |(key, _)| Keyed::Key(key)))
    }
}

/// The scalar value of a two-byte letter.
#[inline]
fn slot(lead: u8, next: u8) -> usize {
    usize::from(lead & 0x1F) << 6 | usize::from(next & 0x3F)
}

/// From the least code at each position to the greatest.
fn spans(keys: &[Codes]) -> [RangeInclusive<u8>; MOST_LETTERS] {
    // Several keys at a time, as plain bytes, so that it is vectorised.
    const BLOCK: usize = 32 * MOST_LETTERS;
    let (mut least, mut greatest) = ([u8::MAX; BLOCK], [0; BLOCK]);
    for block in keys.as_flattened().chunks(BLOCK) {
        for ((&code, least), greatest) in block.iter().zip(&mut least).zip(&mut greatest) {
            (*least, *greatest) = (code.min(*least), code.max(*greatest));
        }
    }
    core::array::from_fn(|position| {
        let places = (position..BLOCK).step_by(MOST_LETTERS);
        let widen = |(low, high): (u8, u8), place: usize| {
            (low.min(least[place]), high.max(greatest[place]))
        };
        let (low, high) = places.fold((u8::MAX, 0), widen);
        low..=high
    })
}

/// Whether each code occurs at one position.
fn codes_at<'k>(position: usize, keys: impl Iterator<Item = &'k Codes>) -> [bool; 256] {
    let mut occurs = [false; 256];
    keys.for_each(|key| occurs[usize::from(key[position % MOST_LETTERS])] = true);
    occurs
}

impl Keying<'_> for Packer {
    type Key = Codes;

    #[inline(always)]
    fn quick_key(&self, entry: &impl Entry) -> Option<Codes> {
        let (mut bytes, mut key) = (entry.each_byte(), 0);
        for position in 0..MOST_LETTERS {
            if position == self.letters {
                break;
            }
            key |= u64::from(bytes.next().filter(|&byte| byte as i8 > 0)?) << (8 * position);
        }
        bytes.next().is_none().then_some(key.to_le_bytes())
    }

    #[inline(always)]
    fn key(&mut self, word: &[u8]) -> Result<Keyed<Codes>> {
        if word.len() != self.letters && word::is_ascii(word) {
            return word::count_letters(word).map(|_| Keyed::OtherLength);
        }
        match self.pack(word) {
            Some((key, letters)) if letters == self.letters => Ok(Keyed::Key(key)),
            Some(_) => Ok(Keyed::OtherLength),
            None => self.key_with_new_letters(word),
        }
    }

    fn alphabets(&self, keys: &[Codes]) -> Result<Alphabets> {
        let mut alphabets = fallible::reserved(self.letters)?;
        for (position, span) in spans(keys).into_iter().enumerate().take(self.letters) {
            // Probing for a letter that no word has there does no harm. So where a sample shows half
            // of the span to occur, the rest of the list need not be read.
            let mut occurs = codes_at(position, keys.iter().step_by(SAMPLED));
            let is_dense = 2 * occurs.iter().filter(|&&occurs| occurs).count() >= span.len();
            if !is_dense {
                occurs = codes_at(position, keys.iter());
            }
            let codes = span.filter(|&code| is_dense || occurs[usize::from(code)]);
            let mut terms = fallible::reserved(codes.clone().count())?;
            terms.extend(codes.map(|code| u64::from(code) << (8 * position)));
            alphabets.push(terms);
        }
        Ok(alphabets)
    }

    /// Always eight; those past the word are 0.
    #[inline]
    fn terms(&self, key: Codes) -> impl Iterator<Item = u64> {
        (0..MOST_LETTERS).map(move |position| key.value() & 0xFF << (8 * position))
    }

    fn with_bytes<R>(&self, key: Codes, read: impl FnOnce(&[u8]) -> R) -> R {
        let (mut bytes, mut size) = ([0; 2 * MOST_LETTERS], 0);
        for code in &key[..self.letters] {
            let letter = code
                .checked_sub(FIRST_GIVEN_CODE)
                .map_or(core::slice::from_ref(code), |given| &self.coded[usize::from(given)]);
            letter.iter().zip(&mut bytes[size..]).for_each(|(from, to)| *to = *from);
            size += letter.len();
        }
        read(&bytes[..size])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_has_the_letters_that_the_sample_missed() {
        let alphabet = |usual: &[u8], rare: u8| {
            let key = |letter: u8| u64::from(letter).to_le_bytes();
            let mut keys = Vec::from_iter(usual.iter().flat_map(|&letter| [key(letter); SAMPLED]));
            keys[1] = key(rare);
            let terms = Packer::new(1).alphabets(&keys).unwrap().remove(0);
            Vec::from_iter(terms.into_iter().map(|term| term as u8))
        };
        assert_eq!(alphabet(b"abc", b'e'), b"abcde");
        assert_eq!(alphabet(b"acg", b't'), b"acgt");
    }
}
