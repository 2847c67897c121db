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
    pub(super) question: &'q Question<'q, W>,
    /// The first letter of the start. The others are most likely near it in the alphabet.
    model: u32,
    /// The bits in a lane: 8, 16 or 32.
    width: u32,
    /// Whether each letter has a lane to itself, which holds all that varies. A sketch is then as good as its word.
    is_exact: bool,
    /// By index. Bare metal spares this memory, and sketches a word whenever it is needed.
    kept: Vec<u64>,
}

/// A sketch, and every bit in which a letter differs from the model beyond its lane.
type Sketched = Option<(u64, u32)>;

impl<'q, W: Word> Sketches<'q, W> {
    /// Checks every word, and gives `each` the sketches of those that have the right length.
    #[inline(always)]
    pub(super) fn read(
        question: &'q Question<'q, W>,
        each: impl FnMut(&Self, u32, u64),
    ) -> Result<Self> {
        let model = word::scalars(question.word(question.ends()[0])).next().map_or(0, u32::from);
        let lanes = if model < 0x80 { 8 } else { question.letters.clamp(2, 8).next_power_of_two() };
        let kept = fallible::filled(0, if HAS_FAST_PATHS { question.indices().len() } else { 0 })?;
        let blank = Self { question, model, width: 64 / lanes as u32, is_exact: false, kept };
        match model {
            _ if !HAS_FAST_PATHS => blank.fill(|_, _| None, each),
            ..0x80 => blank.fill(Self::sketch_ascii, each),
            _ => blank.fill(|own, word| own.sketch(quickly_decoded(word)), each),
        }
    }

    /// `quickly` may pass over any word.
    #[inline(always)]
    fn fill(
        mut self,
        quickly: impl Fn(&Self, &W) -> Sketched,
        mut each: impl FnMut(&Self, u32, u64),
    ) -> Result<Self> {
        let (question, mut varying_bits) = (self.question, 0);
        for index in question.indices() {
            let entry = question.array.get(index as usize);
            let (sketch, bits) = match entry.and_then(|entry| quickly(&self, entry)) {
                Some(sketched) => sketched,
                None if word::count_letters(question.word(index))? != question.letters => continue,
                None => self.sketch_checked(index).unwrap_or_default(),
            };
            varying_bits |= bits;
            self.kept.get_mut(index as usize).into_iter().for_each(|slot| *slot = sketch);
            each(&self, index, sketch);
        }
        Ok(Self { is_exact: question.letters <= 8 && varying_bits == 0, ..self })
    }

    /// `None` unless the word has the right length.
    #[inline(always)]
    fn sketch(&self, mut scalars: impl Iterator<Item = Option<u32>>) -> Sketched {
        let (mut sketch, mut bits, lane) = (0_u64, 0, u32::MAX >> (32 - self.width));
        for _ in 0..self.question.letters {
            let scalar = scalars.next()??;
            sketch = self.dealt(sketch.rotate_left(self.width), scalar & lane, lane);
            bits |= scalar ^ self.model;
        }
        scalars.next().is_none().then_some((sketch, bits & !lane))
    }

    #[inline(always)]
    fn sketch_ascii(&self, word: &W) -> Sketched {
        let (mut bytes, mut sketch) = (word.each_byte(), 0_u64);
        for _ in 0..self.question.letters {
            let letter = bytes.next().filter(|&byte| byte.cast_signed() > 0)?;
            sketch = self.dealt(sketch.rotate_left(8), letter.into(), 0xFF);
        }
        bytes.next().is_none().then_some((sketch, 0))
    }

    /// Adds a letter to the lowest lane, with no carry out of it. Xor would give long words of few letters
    /// few sketches. In a short word the lane is still empty.
    #[inline(always)]
    fn dealt(&self, sketch: u64, letter: u32, lane: u32) -> u64 {
        let (letter, lane) = (u64::from(letter), u64::from(lane));
        let sum = sketch & !lane | sketch.wrapping_add(letter) & lane;
        if self.question.letters <= 8 { sketch | letter } else { sum }
    }

    #[inline(never)]
    fn sketch_checked(&self, index: u32) -> Sketched {
        self.sketch(word::scalars(self.question.word(index)).map(|letter| Some(letter.into())))
    }

    #[inline]
    pub(super) fn of(&self, index: u32) -> u64 {
        if HAS_FAST_PATHS {
            self.kept[index as usize]
        } else {
            self.sketch_checked(index).unwrap_or_default().0
        }
    }

    /// Half the lanes of a sketch, and the rest, in the pattern ABBA. Taking every other letter would often give one
    /// half all the vowels, and so make its piles large.
    #[inline]
    pub(super) fn halves(&self, sketch: u64) -> [u64; 2] {
        let lanes = match self.width {
            8 => 0xFF00_00FF_FF00_00FF,
            16 => 0xFFFF_0000_0000_FFFF,
            _ => 0x0000_0000_FFFF_FFFF,
        };
        [sketch & lanes, sketch & !lanes]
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
    word::scalars(a).zip(word::scalars(b)).filter(|(a, b)| a != b).nth(most).is_none()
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
