//! How a word becomes one 64-bit number, its *sketch*.
//!
//! A sketch is cut into equal *lanes*, and the letters go into them in turn. With eight lanes:
//!
//! ```text
//! cat   00 00 00 00 00 63 61 74
//! cot   00 00 00 00 00 63 6F 74
//! ```
//!
//! A ninth letter is added to the lane of the first, and a letter that is wider than its lane is
//! cut short. Even so, two words that are a step apart differ in one lane at most.

use crate::words::word::{self, Word};

const MOST_LANES: usize = 8;

/// The lanes for words of one length.
#[derive(Clone, Copy)]
pub(super) struct Lanes {
    pub(super) letters: usize,
    /// The bits in a lane: 8, 16 or 32.
    width: u32,
    /// One of the list's letters. The others are most likely near it in Unicode.
    sample: u32,
}

#[derive(Default)]
pub(super) struct Sketched {
    pub(super) sketch: u64,
    /// Whether a letter differs from the sample in bits that its lane has no room for.
    pub(super) loses_bits: bool,
}

impl Lanes {
    /// For a list that has the letter `sample`.
    pub(super) fn new(letters: usize, sample: char) -> Self {
        if sample.is_ascii() {
            return Self::for_ascii(letters);
        }
        // The widest lanes that leave each letter its own.
        let count = letters.clamp(2, MOST_LANES).next_power_of_two();
        Self { letters, width: u64::BITS / count as u32, sample: sample.into() }
    }

    #[inline(always)] // With the width as a constant, sketching is quicker.
    pub(super) fn for_ascii(letters: usize) -> Self {
        Self { letters, width: 8, sample: 'a'.into() }
    }

    pub(super) fn hold_one_letter_each(self) -> bool {
        self.letters <= MOST_LANES
    }

    /// Sketches a word that is known to be valid and of the right length.
    pub(super) fn sketch_checked(self, word: &[u8]) -> Sketched {
        let mut letters = word::scalars(word);
        self.sketch(|| letters.next().map(u32::from)).unwrap_or_default()
    }

    /// Checks and sketches a word in one pass. `None` unless it is ASCII, and of the right length.
    #[inline(always)]
    pub(super) fn sketch_ascii(self, word: &impl Word) -> Option<Sketched> {
        let mut bytes = word.each_byte();
        let next_letter = || bytes.next().filter(|byte| (1..0x80).contains(byte)).map(u32::from);
        let sketch = self.sketch(next_letter)?.sketch;
        bytes.next().is_none().then_some(Sketched { sketch, loses_bits: false })
    }

    /// The same for a word whose letters take up to three bytes each, as nearly all letters do.
    #[inline(always)]
    pub(super) fn sketch_short_letters(self, word: &impl Word) -> Option<Sketched> {
        let mut bytes = word.each_byte();
        let sketched = self.sketch(|| decode_short_letter(&mut bytes))?;
        bytes.next().is_none().then_some(sketched)
    }

    /// `None` if the letters run out too soon.
    #[inline(always)]
    fn sketch(self, mut next_letter: impl FnMut() -> Option<u32>) -> Option<Sketched> {
        let lowest_lane = u64::MAX >> (u64::BITS - self.width);
        let mut sketch = 0_u64;
        let mut varying_bits = 0;
        for _ in 0..self.letters {
            let letter = next_letter()?;
            varying_bits |= letter ^ self.sample;
            sketch = sketch.rotate_left(self.width);
            sketch = if self.hold_one_letter_each() {
                sketch | u64::from(letter) & lowest_lane
            } else {
                // A sum, since with xor the long words of a small alphabet would have few sketches.
                sketch & !lowest_lane | sketch.wrapping_add(letter.into()) & lowest_lane
            };
        }
        Some(Sketched { sketch, loses_bits: u64::from(varying_bits) > lowest_lane })
    }

    /// A sketch with only half its lanes, and with only the others. They are shared out as ABBA,
    /// since ABAB would often give one half all the vowels, and so make its piles large.
    #[inline]
    pub(super) fn halves(self, sketch: u64) -> [u64; 2] {
        let first_half = match self.width {
            8 => 0xFF00_00FF_FF00_00FF,
            16 => 0xFFFF_0000_0000_FFFF,
            _ => 0x0000_0000_FFFF_FFFF,
        };
        [sketch & first_half, sketch & !first_half]
    }

    #[inline]
    pub(super) fn differ_in_one_at_most(self, a: u64, b: u64) -> bool {
        let difference = a ^ b;
        let first_differing_lane = difference.trailing_zeros() & !(self.width - 1);
        difference.wrapping_shr(first_differing_lane) >> self.width == 0
    }
}

/// Decodes a letter of up to three bytes. It gives `None` for a longer one, a NUL, or bad UTF-8.
#[inline(always)]
fn decode_short_letter(bytes: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let first = u32::from(bytes.next()?);
    let mut six_more_bits = |bits: u32| {
        let byte = bytes.next().filter(|byte| byte >> 6 == 0b10)?;
        Some(bits << 6 | u32::from(byte & 0x3F))
    };
    if (0xC2..0xE0).contains(&first) {
        six_more_bits(first & 0x1F)
    } else if (0xE0..0xF0).contains(&first) {
        let high_bits = six_more_bits(first & 0x0F)?;
        // UTF-8 allows neither a longer form than a letter needs, nor a surrogate.
        six_more_bits(high_bits).filter(|letter| matches!(letter, 0x800..0xD800 | 0xE000..))
    } else {
        (0x01..0x80).contains(&first).then_some(first)
    }
}
