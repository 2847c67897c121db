//! Keeps the entries that are words, in their clean form, and counts the others.

use alloc::vec::Vec;

#[cfg(feature = "unicode")]
use super::letters::Letters;
use super::report::{Cause, TextError, TextReport};
use crate::error::Result;
use crate::fallible;
use crate::image::Origin;
use crate::limits::{MAX_LETTER_SIZE, MAX_LETTERS, MAX_WORDS};
use crate::words::word;
#[cfg(feature = "unicode")]
use crate::words::{clean::is_joiner, unicode};

/// Takes a clean word and its number of letters.
pub(super) type Sink<'s> = &'s mut dyn FnMut(&[u8], usize) -> Result<()>;

/// Fewer odd entries than this say nothing about the layout.
const FEW: usize = 20;

/// Whether a text is letters, each with any combining characters after it.
#[inline]
pub(crate) fn is_word(text: &str) -> Result<bool, Cause> {
    if text.is_ascii() {
        return Ok(!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic()));
    }
    #[cfg(feature = "unicode")]
    {
        let mut chars = text.chars().filter(|&c| !is_joiner(c));
        Ok(chars.next().is_some_and(unicode::is_letter)
            && chars.all(|c| unicode::is_letter(c) || unicode::is_combining(c)))
    }
    #[cfg(not(feature = "unicode"))]
    Err(Cause::NeedsUnicode)
}

pub(super) struct Entries<'s> {
    origin: Origin<'s>,
    sink: Sink<'s>,
    /// The clean form of the current word. It has room for the longest.
    clean: Vec<u8>,
    #[cfg(feature = "unicode")]
    letters: Letters<'s>,
    kept: usize,
    capitalized: usize,
    report: TextReport,
}

impl<'s> Entries<'s> {
    pub(super) fn new(origin: Origin<'s>, sink: Sink<'s>) -> Result<Self, TextError> {
        Ok(Self {
            origin,
            sink,
            clean: fallible::reserved(MAX_LETTERS * MAX_LETTER_SIZE).map_err(TextError::storing)?,
            #[cfg(feature = "unicode")]
            letters: Letters::new(origin.cleaning).map_err(TextError::storing)?,
            kept: 0,
            capitalized: 0,
            report: TextReport::default(),
        })
    }

    pub(super) fn skip(&mut self, line: usize) {
        self.report.skipped += 1;
        self.report.first_skipped_line.get_or_insert(line);
    }

    /// `entry` is not empty.
    #[inline]
    pub(super) fn add(&mut self, entry: &str, line: usize) -> Result<(), TextError> {
        let is_clean =
            entry.len() <= MAX_LETTERS && self.origin.cleaning.surely_keeps(entry.as_bytes());
        match if is_clean { Some(entry.len()) } else { self.write_clean(entry, line)? } {
            None => self.skip(line),
            Some(_) if self.origin.skip_capitalized && entry.contains(char::is_uppercase) => {
                self.capitalized += 1;
                self.skip(line);
            }
            Some(_) if self.kept == MAX_WORDS => return Err(Cause::TooLarge.at(line)),
            Some(letters) => {
                self.kept += 1;
                let word = if is_clean { entry.as_bytes() } else { &self.clean };
                (self.sink)(word, letters).map_err(TextError::storing)?;
            }
        }
        Ok(())
    }

    /// Counts the letters, or gives `None` if the entry is not a word.
    fn write_clean(&mut self, entry: &str, line: usize) -> Result<Option<usize>, TextError> {
        #[cfg(feature = "unicode")]
        if let Some(letters) = self.letters.write_clean(entry, &mut self.clean) {
            return Ok(Some(letters));
        }
        let (cleaning, is_word) =
            (self.origin.cleaning, |text: &str| is_word(text).map_err(|cause| cause.at(line)));
        // A rule may make a word of what is not one.
        let has_rules = !cleaning.rules.is_empty();
        if !is_word(entry)? && !has_rules {
            return Ok(None);
        }
        self.clean.clear();
        let letters = match cleaning
            .apply(entry.as_bytes(), &mut |letter| self.clean.extend_from_slice(letter))
        {
            Ok(letters) => letters,
            Err(_) if is_word(entry)? => return Err(Cause::WordTooLong.at(line)),
            Err(_) => return Ok(None),
        };
        if has_rules && !is_word(word::stored_text(&self.clean))? {
            return Ok(None);
        }
        // Rules that are each stable can still combine to make what another respells.
        let mut rule = None;
        if has_rules && !cleaning.keeps(&self.clean, &mut rule) {
            return Err(TextError {
                rule: rule.map(|place| place + 1),
                ..Cause::UnstableRule.at(line)
            });
        }
        Ok(Some(letters))
    }

    pub(super) fn finish(self) -> Result<TextReport, TextError> {
        let not_words = self.report.skipped - self.capitalized;
        let refusal =
            |cause: Cause| TextError { line: self.report.first_skipped_line, ..cause.nowhere() };
        if self.kept == 0 {
            Err(refusal(Cause::NoWords))
        } else if not_words >= FEW && not_words > self.kept + self.capitalized {
            Err(refusal(Cause::MostlyNotWords))
        } else {
            Ok(self.report)
        }
    }
}
