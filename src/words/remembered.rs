//! Remembers how letters are cleaned.
//!
//! A list uses few letters, and most are cleaned with no regard to their neighbours. Remembering
//! those spares nearly every look-up in the Unicode tables and the spelling rules.

use alloc::vec::Vec;

use super::clean::Cleaning;
use super::{charset, properties, respell, word};
use crate::error::Result;
use crate::fallible;
use crate::limits::MAX_LETTERS;

/// With many rules a letter is slower to clean, and the alphabet is large, so more are remembered.
const LEAST_REMEMBERED: usize = 512;

pub(crate) struct RememberedLetters<'c> {
    cleaning: Cleaning<'c>,
    /// A character and what [`clean_alone`] gave for it, placed by its low bits.
    remembered: Vec<(char, Option<char>)>,
}

impl<'c> RememberedLetters<'c> {
    pub(crate) fn new(cleaning: Cleaning<'c>) -> Result<Self> {
        let count = (LEAST_REMEMBERED + cleaning.rules.0.len()).next_power_of_two();
        Ok(Self { cleaning, remembered: fallible::filled(('\0', None), count)? })
    }

    /// Writes the clean form and counts its letters, if each of them can be cleaned alone. `clean`
    /// has room for the longest word.
    pub(crate) fn write_clean(&mut self, entry: &str, clean: &mut Vec<u8>) -> Option<usize> {
        clean.clear();
        let low_bits = self.remembered.len() - 1;
        if self.cleaning.lettering.is_tiled() {
            return None;
        }
        entry.chars().try_fold(0, |letters, c| {
            let slot = &mut self.remembered[c as usize & low_bits];
            if slot.0 != c {
                *slot = (c, clean_alone(c, &self.cleaning));
            }
            let letter = slot.1.filter(|_| letters < MAX_LETTERS)?;
            for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
                clean.push(byte);
            }
            Some(letters + 1)
        })
    }
}

/// The clean form of a letter, if it is one letter and no neighbouring letter can alter it.
fn clean_alone(letter: char, cleaning: &Cleaning<'_>) -> Option<char> {
    let may_begin_a_longer_rule = |c| {
        let forms = respell::forms(c, cleaning.folding, false);
        let mut longer = cleaning.rules.filter(|[from, _]| word::letters(from).count() > 1);
        longer.any(|[from, _]| word::scalars(from).take(1).any(|first| forms.contains(&first)))
    };
    let stands_alone = |c| {
        charset::is_letter(c)
            && properties::composition(c).is_stable
            && charset::fold_case(c, false) != 'σ' // At the end of a word it would be ς.
            && !may_begin_a_longer_rule(c)
    };
    let clean = |c: char| {
        let mut last = None;
        let letters = cleaning.apply(c.encode_utf8(&mut [0; 4]).as_bytes(), &mut |bytes| {
            last = word::scalars(bytes).next()
        });
        last.filter(|_| letters == Ok(1) && stands_alone(c))
    };
    clean(letter).filter(|&cleaned| clean(cleaned) == Some(cleaned))
}
