//! Each word as one number, its *sketch*, so that few strings are ever compared.
//!
//! A sketch has an even number of equal *lanes*, and the letters are dealt round them in turn. So two words that
//! are a step apart differ in one lane at most.

use alloc::vec::Vec;

use super::question::Question;
use crate::error::Result;
use crate::fallible;
use crate::target::HAS_FAST_PATHS;
use crate::words::word::{self, Word};

pub(super) struct Sketches<'q, W> {
    question: &'q Question<'q, W>,
    /// The bits in a lane: 8, 16 or 32.
    width: u32,
    /// Whether each letter has a lane to itself and fits it, so that a sketch is as good as its word.
    is_exact: bool,
    /// By index. Bare metal spares this memory, and sketches a word whenever it is needed.
    kept: Vec<u64>,
}

impl<'q, W: Word> Sketches<'q, W> {
    /// Checks every word, and gives the indices of those of the right length too.
    #[inline(never)] // Its loop needs the registers.
    pub(super) fn read(question: &'q Question<'q, W>) -> Result<(Self, Vec<u32>)> {
        let (letters, count) = (question.letters, question.indices().len());
        let width = u64::BITS / letters.clamp(2, 8).next_power_of_two() as u32;
        let (mut kept, mut indices) = (
            fallible::filled(0, if HAS_FAST_PATHS { count } else { 0 })?,
            fallible::reserved(count)?,
        );
        let mut bits_in_use = 0;
        for index in question.indices() {
            let entry = question.array.get(index as usize).filter(|_| HAS_FAST_PATHS);
            let (sketch, bits) =
                match entry.and_then(|entry| sketch(quickly_decoded(entry), letters, width)) {
                    Some(sketched) => sketched,
                    None if word::count_letters(question.word(index))? != letters => continue,
                    None => sketch_checked(question, index, width),
                };
            bits_in_use |= bits;
            kept.get_mut(index as usize).into_iter().for_each(|slot| *slot = sketch);
            indices.push(index);
        }
        let is_exact = letters <= 8 && u64::from(bits_in_use) >> width == 0;
        Ok((Self { question, width, is_exact, kept }, indices))
    }

    #[inline]
    pub(super) fn of(&self, index: u32) -> u64 {
        if HAS_FAST_PATHS {
            self.kept[index as usize]
        } else {
            sketch_checked(self.question, index, self.width).0
        }
    }

    /// Masks for the lanes of every other letter, and for those of the rest.
    pub(super) fn halves(&self) -> [u64; 2] {
        let lanes = match self.width {
            8 => 0x00FF_00FF_00FF_00FF,
            16 => 0x0000_FFFF_0000_FFFF,
            _ => 0x0000_0000_FFFF_FFFF,
        };
        [lanes, !lanes]
    }

    /// Whether two sketches differ in one lane at most.
    #[inline]
    pub(super) fn are_near(&self, a: u64, b: u64) -> bool {
        let first_lane = (a ^ b).trailing_zeros() & !(self.width - 1);
        (a ^ b).wrapping_shr(first_lane) >> self.width == 0
    }

    /// Whether two words with near sketches differ in `most` letters or fewer.
    #[inline]
    pub(super) fn are_within(&self, most: usize, [a, b]: [u32; 2]) -> bool {
        if HAS_FAST_PATHS && self.is_exact {
            return most > 0 || self.of(a) == self.of(b);
        }
        differ_in_at_most(most, self.question.word(a), self.question.word(b))
    }

    #[inline]
    pub(super) fn hash(&self, index: u32) -> u64 {
        match HAS_FAST_PATHS && self.is_exact {
            true => self.question.hashing.hash(self.of(index)),
            false => self.question.hashing.fingerprint(self.question.word(index)),
        }
    }
}

#[inline(never)] // Each copy costs flash.
fn differ_in_at_most(most: usize, a: &[u8], b: &[u8]) -> bool {
    let mut differing = 0;
    word::letters(a).zip(word::letters(b)).all(|(a, b)| {
        differing += usize::from(word::letter_code(a) != word::letter_code(b));
        differing <= most
    })
}

/// The letters of one or two bytes that a word begins with, and then `None` if there is more to it.
#[inline(always)]
fn quickly_decoded(word: &impl Word) -> impl Iterator<Item = Option<u32>> {
    let mut bytes = word.each_byte().map(u32::from);
    core::iter::from_fn(move || {
        Some(match bytes.next()? {
            ascii @ 1..0x80 => Some(ascii),
            lead @ 0xC2..0xE0 => bytes
                .next()
                .filter(|next| next >> 6 == 2)
                .map(|next| (lead & 0x1F) << 6 | next & 0x3F),
            _ => None,
        })
    })
}

#[inline(never)]
fn sketch_checked(question: &Question<'_, impl Word>, index: u32, width: u32) -> (u64, u32) {
    let scalars = word::scalars(question.word(index)).map(|letter| Some(letter.into()));
    sketch(scalars, question.letters, width).unwrap_or_default()
}

/// The sketch of a word with just so many letters, and every bit that one of them has.
#[inline(always)]
fn sketch(
    mut scalars: impl Iterator<Item = Option<u32>>,
    letters: usize,
    width: u32,
) -> Option<(u64, u32)> {
    let (mut sketch, mut bits, lane) = (0_u64, 0, u32::MAX >> (32 - width));
    for _ in 0..letters {
        let scalar = scalars.next()??;
        (sketch, bits) = (sketch.rotate_left(width) ^ u64::from(scalar & lane), bits | scalar);
    }
    scalars.next().is_none().then_some((sketch, bits))
}
