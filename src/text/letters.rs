//! Remembers how letters are cleaned.
//!
//! A list uses few letters, and most are cleaned with no regard to their neighbours. Remembering
//! those spares nearly every look-up in the Unicode tables and the spelling rules.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible;
use crate::limits::MAX_LETTERS;
use crate::words::clean::{Cleaning, clean_alone};

const REMEMBERED: usize = 512;

pub(super) struct Letters<'c> {
    cleaning: Cleaning<'c>,
    /// A character and what [`clean_alone`] gave for it, placed by its low bits.
    remembered: Vec<(char, Option<char>)>,
}

impl<'c> Letters<'c> {
    pub(super) fn new(cleaning: Cleaning<'c>) -> Result<Self> {
        Ok(Self { cleaning, remembered: fallible::filled(('\0', None), REMEMBERED)? })
    }

    /// Writes the clean form and counts its letters, if each of them can be cleaned alone. `clean`
    /// has room for the longest word.
    pub(super) fn write_clean(&mut self, entry: &str, clean: &mut Vec<u8>) -> Option<usize> {
        clean.clear();
        entry.chars().try_fold(0, |letters, c| {
            let slot = &mut self.remembered[c as usize % REMEMBERED];
            if slot.0 != c {
                *slot = (c, clean_alone(c, &self.cleaning));
            }
            let letter = slot.1.filter(|_| letters < MAX_LETTERS)?;
            letter.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| clean.push(byte));
            Some(letters + 1)
        })
    }
}
