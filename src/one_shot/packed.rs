//! Keys for words of up to eight letters, a byte each, so that the key is the word.
//!
//! An ASCII letter is its own code. The first 128 two-byte letters that occur get the other codes,
//! which serves Latin, Greek, Cyrillic, Hebrew and Arabic lists.

use alloc::vec::Vec;

use super::key::{Alphabets, Key, Keyed, Keying};
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::word;

pub(super) const MOST_LETTERS: usize = 8;

const FIRST_GIVEN_CODE: u8 = 0x80;

impl Key for u64 {
    #[inline]
    fn value(self) -> u64 {
        self
    }

    #[inline]
    fn joins(self, _: Self) -> bool {
        true
    }
}

pub(super) struct Packer {
    letters: usize,
    /// A 1 in each of so many bytes.
    ones: u64,
    /// The code of each two-byte letter, or 0. It is empty until one occurs.
    codes: Vec<u8>,
    /// The letters that were given codes, in order.
    coded: Vec<[u8; 2]>,
}

impl Packer {
    pub(super) fn new(letters: usize) -> Self {
        debug_assert!((1..=MOST_LETTERS).contains(&letters));
        Self {
            letters,
            ones: 0x0101_0101_0101_0101 >> (8 * (MOST_LETTERS - letters)),
            codes: Vec::new(),
            coded: Vec::new(),
        }
    }

    /// The key and the number of letters of a word whose letters all have codes.
    #[inline]
    fn pack(&self, mut rest: &[u8]) -> Option<(u64, usize)> {
        let (mut key, mut letters) = (0, 0);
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
        rest.is_empty().then_some((key, letters))
    }

    /// Checks a word in full, and gives codes to its new letters.
    #[inline(never)]
    fn key_with_new_letters(&mut self, word: &[u8]) -> Result<Keyed<u64>> {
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

impl Keying<'_> for Packer {
    type Key = u64;

    #[inline(always)]
    fn key(&mut self, word: &[u8]) -> Result<Keyed<u64>> {
        if word.len() == self.letters {
            // Subtracting 1 sets the top bit of a NUL, so every byte is checked at once.
            let key = word::head(word).swap_bytes();
            if (key | key.wrapping_sub(self.ones)) & self.ones << 7 == 0 {
                return Ok(Keyed::Key(key));
            }
        } else if word::is_ascii(word) {
            return word::count_letters(word).map(|_| Keyed::OtherLength);
        }
        match self.pack(word) {
            Some((key, letters)) if letters == self.letters => Ok(Keyed::Key(key)),
            Some(_) => Ok(Keyed::OtherLength),
            None => self.key_with_new_letters(word),
        }
    }

    fn alphabets(&self, keys: &[u64]) -> Result<Alphabets> {
        let mut alphabets = fallible::reserved(self.letters)?;
        for position in 0..self.letters.min(MOST_LETTERS) {
            let mut occurs = [false; 256];
            let code = |key: &u64| usize::from(key.to_le_bytes()[position]);
            // Storing to one byte again and again is several times as slow as this test.
            let (eights, rest) = keys.as_chunks::<8>();
            for eight in eights {
                if !eight.iter().fold(true, |all, key| all & occurs[code(key)]) {
                    eight.iter().for_each(|key| occurs[code(key)] = true);
                }
            }
            rest.iter().for_each(|key| occurs[code(key)] = true);
            let codes = (0..256).filter(|&code| occurs[code]);
            let mut terms = fallible::reserved(codes.clone().count())?;
            terms.extend(codes.map(|code| (code as u64) << (8 * position)));
            alphabets.push(terms);
        }
        Ok(alphabets)
    }

    /// Always eight; those past the word are 0.
    #[inline]
    fn terms(&self, key: u64) -> impl Iterator<Item = u64> {
        (0..MOST_LETTERS).map(move |position| key & 0xFF << (8 * position))
    }

    fn with_bytes<R>(&self, key: u64, read: impl FnOnce(&[u8]) -> R) -> R {
        let (mut bytes, mut size) = ([0; 2 * MOST_LETTERS], 0);
        for code in &key.to_le_bytes()[..self.letters] {
            let letter = code
                .checked_sub(FIRST_GIVEN_CODE)
                .map_or(core::slice::from_ref(code), |given| &self.coded[usize::from(given)]);
            letter.iter().zip(&mut bytes[size..]).for_each(|(from, to)| *to = *from);
            size += letter.len();
        }
        read(&bytes[..size])
    }
}
