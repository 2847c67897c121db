//! A bit for each listed word's hash. Most probes miss, and this turns them away in a few
//! instructions, with no branch to mispredict, before they reach the set.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible;

/// Few probes pass by chance, and the bits of a real list still fit the first-level cache.
const BITS_PER_WORD: usize = 16;

pub(super) struct Sieve {
    bits: Vec<u32>,
    /// Leaves the top bits of a hash, as many as number a bit.
    shift: u32,
}

impl Sieve {
    pub(super) fn new(values: usize) -> Result<Self> {
        let size = (values * BITS_PER_WORD).next_power_of_two().max(32);
        Ok(Self { bits: fallible::filled(0, size / 32)?, shift: 64 - size.ilog2() })
    }

    #[inline]
    fn bit(&self, value: u64) -> usize {
        (value.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }

    /// Says whether the value would have passed already.
    #[inline]
    pub(super) fn insert(&mut self, value: u64) -> bool {
        let bit = self.bit(value);
        let (bits, mask) = (&mut self.bits[bit / 32], 1 << (bit % 32));
        core::mem::replace(bits, *bits | mask) & mask != 0
    }

    /// The values `base + term` that may be listed, for at most 64 terms.
    #[inline]
    pub(super) fn passing(&self, base: u64, terms: &[u64]) -> impl Iterator<Item = u64> {
        let mut passed = terms.iter().rev().fold(0_u64, |passed, &term| {
            let bit = self.bit(base.wrapping_add(term));
            passed << 1 | u64::from(self.bits[bit / 32] >> (bit % 32) & 1)
        });
        core::iter::from_fn(move || {
            let term = terms.get(passed.trailing_zeros() as usize)?;
            passed &= passed - 1;
            Some(base.wrapping_add(*term))
        })
    }
}
