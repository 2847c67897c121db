//! Keeps the entries that are words, in their clean form, and counts the others.

use alloc::vec::Vec;

use super::report::{Cause, Note, NoteKind, TextError, TextReport};
use crate::error::Result;
use crate::fallible;
use crate::image::BuildSettings;
use crate::limits::{MAX_LETTERS, MAX_WORDS};
#[cfg(feature = "unicode")]
use crate::words::remembered::RememberedLetters;
use crate::words::{MAX_ENTRY_SIZE, is_word, word};

/// Takes a clean word, with any spelling that is kept, and its number of letters.
type Sink<'s> = &'s mut dyn FnMut(&[u8], usize) -> Result<()>;

pub(crate) struct Entries<'s> {
    settings: BuildSettings<'s>,
    sink: Sink<'s>,
    notes: &'s mut dyn FnMut(Note<'_>),
    /// The clean form of the current word. It has room for the longest.
    clean: Vec<u8>,
    #[cfg(feature = "unicode")]
    letters: RememberedLetters<'s>,
    kept: usize,
    /// Skipped entries that were meant to be words and are not.
    pub(super) not_words: usize,
    /// The line of the first of those.
    first_not_word: Option<usize>,
    /// Skipped entries that are whole numbers.
    numbers: usize,
    capitalized: usize,
    heading_rows: usize,
    /// Whether a refusal has already offered its columns.
    pub(super) has_offered: bool,
    report: TextReport,
}

impl<'s> Entries<'s> {
    /// With an `settings` that is not for text, every entry is a word as it stands.
    pub(crate) fn new(
        settings: BuildSettings<'s>,
        sink: Sink<'s>,
        notes: &'s mut dyn FnMut(Note<'_>),
    ) -> Result<Self, TextError> {
        Ok(Self {
            settings,
            sink,
            notes,
            clean: fallible::reserved(MAX_ENTRY_SIZE).map_err(TextError::storing)?,
            #[cfg(feature = "unicode")]
            letters: RememberedLetters::new(settings.cleaning).map_err(TextError::storing)?,
            kept: 0,
            not_words: 0,
            first_not_word: None,
            numbers: 0,
            capitalized: 0,
            heading_rows: 0,
            has_offered: false,
            report: TextReport::default(),
        })
    }

    pub(super) fn note(&mut self, kind: NoteKind, text: &str, line: Option<usize>) {
        (self.notes)(Note { kind, line, text });
    }

    pub(super) fn missing(&mut self, column: &str) -> TextError {
        self.note(NoteKind::MissingColumn, column, None);
        Cause::NoSuchColumn.nowhere()
    }

    pub(super) fn offer(&mut self, column: &str) {
        self.has_offered = true;
        self.note(NoteKind::PossibleColumn, column, None);
    }

    /// Leaves out a title or a header.
    pub(super) fn drop_heading<'c>(&mut self, cells: impl Iterator<Item = &'c str>, line: usize) {
        self.heading_rows += 1;
        self.count_skipped(line);
        for cell in cells {
            self.note(NoteKind::Heading, cell, Some(line));
        }
    }

    /// Leaves out what was not meant to be a word.
    pub(super) fn pass_over(&mut self, text: &str, line: usize) {
        self.count_skipped(line);
        self.numbers += usize::from(text.bytes().all(|byte| byte.is_ascii_digit()));
        self.note(NoteKind::LeftOut, text, Some(line));
    }

    fn count_skipped(&mut self, line: usize) {
        self.report.skipped += 1;
        let first = self.report.first_skipped_line.get_or_insert(line);
        *first = line.min(*first);
    }

    /// Leaves out what stands where a word should.
    pub(super) fn reject(&mut self, entry: &str, line: usize) {
        self.not_words += 1;
        self.first_not_word.get_or_insert(line);
        self.pass_over(entry, line);
    }

    #[inline]
    pub(super) fn add(&mut self, entry: &str, line: usize) -> Result<(), TextError> {
        let cleaning = &self.settings.cleaning;
        let is_clean = cleaning.is_for_text
            && entry.len() <= MAX_LETTERS
            && cleaning.surely_keeps(entry.as_bytes());
        let letters = if is_clean { Some(entry.len()) } else { self.write_clean(entry, line)? };
        match letters {
            None | Some(0) => self.reject(entry, line),
            Some(_) if self.settings.skip_capitalized && entry.contains(char::is_uppercase) => {
                self.capitalized += 1;
                self.pass_over(entry, line);
            }
            Some(_) if self.kept == MAX_WORDS => return Err(Cause::TooLarge.at(line)),
            Some(letters) => {
                self.kept += 1;
                if !is_clean {
                    let added =
                        self.settings.cleaning.add_spelling(entry.as_bytes(), &mut self.clean);
                    added.map_err(|_| Cause::WordTooLong.at(line))?;
                }
                let word = if is_clean { entry.as_bytes() } else { &self.clean };
                (self.sink)(word, letters).map_err(TextError::storing)?;
            }
        }
        Ok(())
    }

    /// Counts the letters, or gives `None` if the entry is not a word.
    fn write_clean(&mut self, entry: &str, line: usize) -> Result<Option<usize>, TextError> {
        let is_exact = !self.settings.cleaning.is_for_text;
        #[cfg(feature = "unicode")]
        if !is_exact && let Some(letters) = self.letters.write_clean(entry, &mut self.clean) {
            return Ok(Some(letters));
        }
        let cleaning = self.settings.cleaning;
        let is_word =
            |text: &str| Ok(is_exact || is_word(text).ok_or(Cause::NeedsUnicode.at(line))?);
        // A rule may make a word of what is not one.
        let has_rules = !cleaning.rules.is_empty();
        if !is_word(entry)? && !has_rules {
            return Ok(None);
        }
        let letters = match cleaning.write(entry.as_bytes(), &mut self.clean) {
            Ok(letters) => letters,
            Err(_) if is_word(entry)? => return Err(Cause::WordTooLong.at(line)),
            Err(_) => return Ok(None),
        };
        if has_rules && !is_word(word::stored_text(&self.clean))? {
            return Ok(None);
        }
        // Each rule was checked alone, but two may together write letters that a third would
        // respell. Such a word could not be found again.
        let mut rule = None;
        if has_rules && !cleaning.cleans_to(&self.clean, &self.clean, &mut rule) {
            let rule = rule.map(|index| index + 1);
            return Err(TextError { rule, ..Cause::UnstableRule.at(line) });
        }
        Ok(Some(letters))
    }

    pub(super) fn are_mostly_not_words(&self) -> bool {
        self.not_words > self.kept + self.capitalized
    }

    pub(super) fn finish(self) -> Result<TextReport, TextError> {
        let refusal = |cause: Cause| TextError { line: self.first_not_word, ..cause.nowhere() };
        match self.kept {
            0 if self.capitalized > 0 => Err(Cause::AllCapitalized.nowhere()),
            0 if 2 * self.numbers > self.report.skipped - self.heading_rows => {
                Err(refusal(Cause::Numbers))
            }
            0 => Err(refusal(Cause::NoWords)),
            _ if self.are_mostly_not_words() => Err(refusal(Cause::MostlyNotWords)),
            _ => Ok(self.report),
        }
    }
}
