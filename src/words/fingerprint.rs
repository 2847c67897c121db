//! A word's hash as the sum of one term for each letter, so that changing or dropping a letter
//! costs one addition however long the word is.
//!
//! Sums of known terms are easy to make collide, so the terms depend on a key that differs from
//! run to run. No image and no answer depends on it.

use super::word;

/// Spreads every bit of `value` over the result, by a folded multiplication.
#[inline]
fn mix(value: u64) -> u64 {
    let product = u128::from(value) * 0x9E37_79B9_7F4A_7C15;
    (product >> 64) as u64 ^ product as u64
}

/// Makes fingerprints, and plain hashes.
#[derive(Clone, Copy)]
pub(crate) struct Hashing {
    key: u64,
    /// Every hash is multiplied by this. A test sets it to 0, to make them all collide.
    #[cfg(test)]
    scale: u64,
}

impl Hashing {
    /// With no operating system to ask, the key comes from where it has put the stack and the code.
    pub(crate) fn new() -> Self {
        let on_the_stack = 0_u8;
        let stack = (&raw const on_the_stack).addr();
        let code = (mix as *const ()).addr();
        Self {
            key: mix(mix(stack as u64) ^ code as u64),
            #[cfg(test)]
            scale: 1,
        }
    }

    #[cfg(test)]
    pub(crate) const COLLIDING: Self = Self { key: 0, scale: 0 };

    pub(crate) fn term(self, position: usize, letter: char) -> u64 {
        // Mixed twice, because sums of terms that were mixed once collide far too often.
        let term = mix(mix(((position as u64) << 32 | u64::from(letter)) ^ self.key));
        #[cfg(test)]
        let term = term * self.scale;
        term
    }

    #[inline(never)] // Each copy costs flash.
    pub(crate) fn fingerprint(self, word: &[u8]) -> u64 {
        let terms = word::scalars(word).enumerate().map(|(at, letter)| self.term(at, letter));
        terms.fold(0, u64::wrapping_add)
    }

    #[inline]
    pub(crate) fn of_number(self, number: u64) -> u64 {
        let hash = mix(self.key ^ number);
        #[cfg(test)]
        let hash = hash * self.scale;
        hash
    }

    /// Quicker than a fingerprint, as it takes eight bytes at a time, but of no use for gaps.
    #[inline]
    pub(crate) fn of_word(self, word: &[u8]) -> u64 {
        let mut hash = self.of_number(word::first_bytes(word));
        for bytes in word.get(8..).unwrap_or_default().chunks(8) {
            hash = self.of_number(hash ^ word::first_bytes(bytes));
        }
        hash
    }
}
