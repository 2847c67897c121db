//! Cleans entries that go beyond ASCII.
//!
//! A list uses few letters, and most are cleaned with no regard to their neighbours. Remembering
//! those spares nearly every look-up in the Unicode tables.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible;
use crate::limits::MAX_LETTERS;
use crate::words::clean::Cleaning;
use crate::words::unicode;

const REMEMBERED: usize = 512;

pub(super) struct Letters {
    cleaning: Cleaning,
    /// A character and what [`unicode::clean_alone`] gave for it, placed by its low bits.
    remembered: Vec<(char, Option<char>)>,
}

impl Letters {
    pub(super) fn new(cleaning: Cleaning) -> Result<Self> {
        Ok(Self { cleaning, remembered: fallible::filled(('\0', None), REMEMBERED)? })
    }

    /// Writes the clean form and counts its letters, or gives `None` if the entry is not a word.
    /// `clean` is empty, with room for the longest word.
    pub(super) fn clean(&mut self, entry: &str, clean: &mut Vec<u8>) -> Result<Option<usize>> {
        if let Some(letters) = self.clean_letter_by_letter(entry, clean) {
            return Ok(Some(letters));
        }
        if !entry.starts_with(unicode::is_letter)
            || !entry.chars().all(|c| unicode::is_letter(c) || unicode::is_combining(c))
        {
            return Ok(None);
        }
        clean.clear();
        self.cleaning
            .apply(entry.as_bytes(), &mut |letter| clean.extend_from_slice(letter))
            .map(Some)
    }

    fn clean_letter_by_letter(&mut self, entry: &str, clean: &mut Vec<u8>) -> Option<usize> {
        entry.chars().try_fold(0, |letters, c| {
            let slot = &mut self.remembered[c as usize % REMEMBERED];
            if slot.0 != c {
                *slot = (c, unicode::clean_alone(c, self.cleaning == Cleaning::FoldAndCompose));
            }
            let letter = slot.1.filter(|_| letters < MAX_LETTERS)?;
            letter.encode_utf8(&mut [0; 4]).bytes().for_each(|byte| clean.push(byte));
            Some(letters + 1)
        })
    }
}
