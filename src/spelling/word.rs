//! A word is UTF-8 without a NUL, and a letter is one Unicode scalar value.

use crate::error::{Error, Result};
use crate::limits::{MAX_LETTERS, MAX_WORDS};

/// An item of a caller's array: a Rust string, or a C string that is not yet checked.
pub(crate) trait Entry {
    fn bytes(&self) -> &[u8];
}

impl<S: AsRef<str>> Entry for S {
    #[inline]
    fn bytes(&self) -> &[u8] {
        self.as_ref().as_bytes()
    }
}

pub(crate) fn check_count(words: usize) -> Result<()> {
    if words > MAX_WORDS { Err(Error::LimitExceeded) } else { Ok(()) }
}

/// Checks a word and counts its letters.
#[inline]
pub(crate) fn count_letters(word: &[u8]) -> Result<usize> {
    let letters = if is_ascii(word) { word.len() } else { count_scalars(word)? };
    if letters > MAX_LETTERS { Err(Error::LimitExceeded) } else { Ok(letters) }
}

fn count_scalars(word: &[u8]) -> Result<usize> {
    Ok(text(word)?.bytes().filter(|&byte| starts_letter(byte)).count())
}

pub(crate) fn text(word: &[u8]) -> Result<&str> {
    match core::str::from_utf8(word) {
        Ok(text) if text.bytes().all(|byte| byte != 0) => Ok(text),
        _ => Err(Error::InvalidWord),
    }
}

/// Whether every byte is in 1..=127.
#[inline]
pub(crate) fn is_ascii(word: &[u8]) -> bool {
    // Subtracting 1 sets the top bit of a NUL, so four bytes are checked at a time.
    let top_bits = |four: &[u8; 4]| {
        let four = u32::from_ne_bytes(*four);
        (four | four.wrapping_sub(0x0101_0101)) & 0x8080_8080
    };
    match (word.first_chunk(), word.last_chunk()) {
        (Some(first), Some(last)) if word.len() <= 8 => top_bits(first) | top_bits(last) == 0,
        (_, Some(last)) => {
            top_bits(last) == 0 && word.as_chunks().0.iter().all(|four| top_bits(four) == 0)
        }
        _ => word.iter().all(|byte| (1..=127).contains(byte)),
    }
}

fn starts_letter(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}

/// The bytes of the letter that starts at `offset`; empty past the end.
#[inline]
pub(crate) fn letter_at(word: &[u8], offset: usize) -> &[u8] {
    let size = match word.get(offset) {
        None | Some(..0xC0) => 1,
        Some(..0xE0) => 2,
        Some(..0xF0) => 3,
        Some(_) => 4,
    };
    word.get(offset..offset + size).unwrap_or_default()
}

/// The bytes of each letter of a checked word.
#[inline]
pub(crate) fn letters(word: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut offset = 0;
    core::iter::from_fn(move || {
        let letter = letter_at(word, offset);
        offset += letter.len();
        (!letter.is_empty()).then_some(letter)
    })
}

/// A letter's bytes as one number.
#[inline]
pub(crate) fn letter_code(letter: &[u8]) -> u32 {
    match *letter {
        [ascii] => ascii.into(),
        _ => letter.iter().fold(0, |code, &byte| code << 8 | u32::from(byte)),
    }
}

/// In how many positions two words of one length differ, counting no further than 2.
pub(crate) fn differences(a: &[u8], b: &[u8]) -> usize {
    if a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() == 1 {
        return 1;
    }
    letters(a).zip(letters(b)).filter(|(a, b)| letter_code(a) != letter_code(b)).take(2).count()
}

/// The bytes before the first NUL.
pub(crate) fn until_nul(row: &[u8]) -> &[u8] {
    row.split(|&byte| byte == 0).next().unwrap_or_default()
}

/// A stored word, which was checked on its way in, as text.
pub(crate) fn stored_text(row: &[u8]) -> &str {
    core::str::from_utf8(until_nul(row)).unwrap_or_default()
}
