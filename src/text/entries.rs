//! Keeps the entries that are words, in their clean form, and counts the others.

use alloc::vec::Vec;

#[cfg(feature = "unicode")]
use super::letters::Letters;
use super::options::TextOptions;
use super::report::{Cause, TextError, TextReport};
use crate::error::Result;
use crate::fallible;
use crate::limits::{MAX_LETTER_SIZE, MAX_LETTERS, MAX_WORDS};

/// Takes a clean word and its number of letters.
pub(super) type Sink<'s> = &'s mut dyn FnMut(&[u8], usize) -> Result<()>;

/// Fewer odd entries than this say nothing about the layout.
const FEW: usize = 20;

pub(super) struct Entries<'s> {
    options: TextOptions,
    sink: Sink<'s>,
    /// The clean form of the current word. It has room for the longest.
    clean: Vec<u8>,
    #[cfg(feature = "unicode")]
    letters: Letters,
    kept: usize,
    capitalized: usize,
    report: TextReport,
}

impl<'s> Entries<'s> {
    pub(super) fn new(options: TextOptions, sink: Sink<'s>) -> Result<Self, TextError> {
        Ok(Self {
            options,
            sink,
            clean: fallible::reserved(MAX_LETTERS * MAX_LETTER_SIZE).map_err(TextError::storing)?,
            #[cfg(feature = "unicode")]
            letters: Letters::new(options.cleaning()).map_err(TextError::storing)?,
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
        let is_clean = entry.bytes().all(|byte| byte.is_ascii_alphabetic())
            && self.options.cleaning().surely_keeps(entry.as_bytes())
            && entry.len() <= MAX_LETTERS;
        let letters = if is_clean { Ok(Some(entry.len())) } else { self.write_clean(entry) };
        match letters.map_err(|cause| cause.at(line))? {
            None => self.skip(line),
            Some(_) if self.options.skip_capitalized && entry.contains(char::is_uppercase) => {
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
    fn write_clean(&mut self, entry: &str) -> Result<Option<usize>, Cause> {
        self.clean.clear();
        if !entry.is_ascii() {
            return self.clean_unicode(entry);
        }
        if !entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Ok(None);
        }
        let append = &mut |letter: &[u8]| self.clean.extend_from_slice(letter);
        let letters = self.options.cleaning().apply(entry.as_bytes(), append);
        letters.map(Some).map_err(|_| Cause::WordTooLong)
    }

    #[cfg(feature = "unicode")]
    fn clean_unicode(&mut self, entry: &str) -> Result<Option<usize>, Cause> {
        self.letters.clean(entry, &mut self.clean).map_err(|_| Cause::WordTooLong)
    }

    #[cfg(not(feature = "unicode"))]
    fn clean_unicode(&mut self, _: &str) -> Result<Option<usize>, Cause> {
        Err(Cause::NeedsUnicode)
    }

    pub(super) fn finish(self) -> Result<TextReport, TextError> {
        let not_words = self.report.skipped - self.capitalized;
        let line = self.report.first_skipped_line;
        if self.kept == 0 {
            Err(TextError { cause: Cause::NoWords, line })
        } else if not_words >= FEW && not_words > self.kept + self.capitalized {
            Err(TextError { cause: Cause::MostlyNotWords, line })
        } else {
            Ok(self.report)
        }
    }
}
