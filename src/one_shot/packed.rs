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
    /// The code of each two-byte letter, or 0. It is empty until one occurs.
    codes: Vec<u8>,
    /// The letters that were given codes, in order.
    coded: Vec<[u8; 2]>,
}

impl Packer {
    pub(super) fn new(letters: usize) -> Self {
        debug_assert!(letters <= MOST_LETTERS);
        Self { letters, codes: Vec::new(), coded: Vec::new() }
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

    #[inline]
    fn key(&mut self, word: &[u8]) -> Result<Keyed<u64>> {
        if word::is_ascii(word) {
            return Ok(match (word.first_chunk(), word.last_chunk()) {
                _ if word.len() != self.letters => {
                    word::count_letters(word).map(|_| Keyed::OtherLength)?
                }
                (Some(first), Some(last)) => {
                    let (first, last) = (u32::from_le_bytes(*first), u32::from_le_bytes(*last));
                    Keyed::Key(u64::from(first) | u64::from(last) << (8 * (word.len() - 4)))
                }
                _ => Keyed::Key(word::head(word).swap_bytes()),
            });
        }
        match self.pack(word) {
            Some((key, letters)) if letters == self.letters => Ok(Keyed::Key(key)),
            Some(_) => Ok(Keyed::OtherLength),
            None => self.key_with_new_letters(word),
        }
    }

    fn alphabets(&self, keys: &[u64]) -> Result<Alphabets> {
        let mut alphabets = fallible::reserved(self.letters)?;
        for position in 0..self.letters {
            let mut occurs = [false; 256];
            keys.iter().for_each(|key| occurs[usize::from((key >> (8 * position)) as u8)] = true);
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
