//! A word's hash as the sum of one term for each letter, so that changing or dropping a letter
//! costs one addition however long the word is. Fingerprints are never stored in an image.

use core::hash::{BuildHasherDefault, Hasher};

use super::word;

/// Spreads every bit of `value` over the result, by a folded multiplication.
#[inline]
fn mix(value: u64) -> u64 {
    let product = u128::from(value) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

#[inline]
pub(crate) fn term(position: usize, letter_code: u32) -> u64 {
    // One round is too near to linear: sums of its terms would collide.
    mix(mix((position as u64) << 32 | u64::from(letter_code)))
}

#[inline]
pub(crate) fn terms(word: &[u8]) -> impl Iterator<Item = u64> {
    word::letters(word)
        .enumerate()
        .map(|(position, letter)| term(position, word::letter_code(letter)))
}

#[inline]
pub(crate) fn of(word: &[u8]) -> u64 {
    terms(word).fold(0, u64::wrapping_add)
}

/// The hasher for sets whose keys hash as one `u64`.
pub(crate) type KeyHash = BuildHasherDefault<KeyHasher>;

#[derive(Default)]
pub(crate) struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u64(&mut self, key: u64) {
        self.0 = mix(self.0 ^ key);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
