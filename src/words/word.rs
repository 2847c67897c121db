//! A word is UTF-8 without a NUL. Here a letter is one Unicode scalar value; `lettering` knows
//! other kinds.

use crate::error::{Error, Result};
use crate::invariant::Certain;
use crate::limits::{MAX_LETTERS, MAX_WORDS};

/// A word as a caller has it. Any string is one. Bytes from elsewhere can be too, since every call
/// checks them.
///
/// A call may ask for a word's bytes many times, and they must be the same each time. If they
/// change during a call, it may give a wrong answer, panic or never return, though memory stays
/// safe.
pub trait Word {
    /// Its UTF-8.
    fn bytes(&self) -> &[u8];

    /// The same bytes, one at a time, which spares a C string the search for its end.
    #[doc(hidden)]
    #[inline]
    fn each_byte(&self) -> impl Iterator<Item = u8> {
        self.bytes().iter().copied()
    }
}

impl<S: AsRef<str>> Word for S {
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

/// The bytes of the letter that starts at `offset`.
#[inline]
pub(crate) fn letter_at(word: &[u8], offset: usize) -> &[u8] {
    word.get(offset..).and_then(|mut rest| take_letter(&mut rest)).or_bug()
}

/// What follows `prefix`, if it is not empty and `text` begins with it. Unlike `strip_prefix`, this
/// does not call `memcmp`, which is slow for a byte or two.
#[inline(never)] // Each copy costs flash.
pub(crate) fn after_prefix<'t>(text: &'t [u8], prefix: &[u8]) -> Option<&'t [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    (!prefix.is_empty() && start.iter().zip(prefix).all(|(a, b)| a == b)).then_some(rest)
}

/// The bytes in the prefix that two words share.
#[inline]
pub(crate) fn shared_size(a: &[u8], b: &[u8]) -> usize {
    let pairs = a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0);
    let by_fours = 4 * pairs.take_while(|(a, b)| a == b).count();
    let rest = a.iter().zip(b).skip(by_fours);
    by_fours + rest.take_while(|(a, b)| a == b).count()
}

/// What follows the letter that has the byte at `offset`. Past the end, that is nothing.
#[inline]
pub(crate) fn after_letter_at(word: &[u8], offset: usize) -> &[u8] {
    let mut rest = word.get(offset + 1..).unwrap_or_default();
    while let [byte, after @ ..] = rest
        && !starts_letter(*byte)
    {
        rest = after;
    }
    rest
}

#[inline]
pub(crate) fn without_last_letter(word: &[u8]) -> &[u8] {
    let last_letter = word.iter().rposition(|&byte| starts_letter(byte));
    word.get(..last_letter.unwrap_or(0)).or_bug()
}

/// Takes the first letter off a checked word.
#[inline]
pub(crate) fn take_letter<'a>(word: &mut &'a [u8]) -> Option<&'a [u8]> {
    let size = match word.first()? {
        ..0xC0 => 1,
        0xC0..0xE0 => 2,
        0xE0..0xF0 => 3,
        _ => 4,
    };
    word.split_off(..size).certain()
}

/// The bytes of each letter of a checked word.
#[inline]
pub(crate) fn letters(mut word: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    core::iter::from_fn(move || take_letter(&mut word))
}

/// A letter's bytes as one number.
#[inline]
pub(crate) fn letter_code(letter: &[u8]) -> u32 {
    match *letter {
        [ascii] => ascii.into(),
        _ => letter.iter().fold(0, |code, &byte| code << 8 | u32::from(byte)),
    }
}

/// A word's first bytes as a number that sorts as they do, which spares most string comparisons.
#[inline]
pub(crate) fn first_bytes(word: &[u8]) -> u64 {
    match (word.first_chunk(), word.first_chunk(), word.last_chunk()) {
        (Some(bytes), ..) => u64::from_be_bytes(*bytes),
        (_, Some(first), Some(last)) => {
            let first = u32::from_be_bytes(*first);
            let last = u32::from_be_bytes(*last);
            u64::from(first) << 32 | u64::from(last) << (64 - 8 * word.len())
        }
        _ => word.iter().rev().fold(0, |key, &byte| key >> 8 | u64::from(byte) << 56),
    }
}

/// The letters of a checked word.
#[inline]
pub(crate) fn scalars(word: &[u8]) -> impl Iterator<Item = char> {
    letters(word).map(scalar)
}

/// Decodes the bytes of one checked letter.
#[inline]
pub(crate) fn scalar(letter: &[u8]) -> char {
    match *letter {
        [ascii] => ascii.into(),
        _ => {
            let code = letter.iter().fold(0, |code, &byte| code << 6 | u32::from(byte & 0x3F));
            // A letter of n bytes has 5n + 1 bits. Those above are the first byte's count of bytes.
            char::from_u32(code & ((2 << (5 * letter.len())) - 1)).or_bug()
        }
    }
}

/// Such a character makes a display reverse the text that follows it, so output must escape it.
pub(crate) fn is_direction_override(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The bytes before the first NUL.
#[inline(never)] // Each copy costs flash.
pub(crate) fn until_nul(row: &[u8]) -> &[u8] {
    row.split(|&byte| byte == 0).next().or_bug()
}

/// What follows the word in a row, if its spelling is kept and differs.
pub(crate) fn spelling(row: &[u8]) -> Option<&[u8]> {
    row.get(until_nul(row).len() + 1..).filter(|rest| !matches!(rest, [] | [0, ..]))
}

/// A stored word, which was checked on its way in, as text.
pub(crate) fn stored_text(row: &[u8]) -> &str {
    core::str::from_utf8(until_nul(row)).ok().or_bug()
}
