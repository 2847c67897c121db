//! Dictionaries from the text of a file, and edits from one.

use alloc::vec::Vec;

use super::base::Dictionary;
use super::edit::Edit;
use super::options::ListOptions;
use super::selection::Selection;
use crate::fallible::TryGrow;
use crate::image::BuildSettings;
use crate::refusal::{Cause, TextError};
use crate::text::{self, Entries, Form, Note, TextReport};
use crate::words::{WordsByLength, word};

/// Ranks of this many words in alphabetical order are refused. Fewer may be so by chance.
const LEAST_ALPHABETICAL_RUN: usize = 20;

impl Dictionary<'static> {
    /// Reads the contents of a word-list file: a word a line, many on a line, a sheet with columns,
    /// JSON, or an array in source code. Words are folded to lower case and normalised to NFC, and
    /// so are the words of every query on this dictionary.
    ///
    /// ```
    /// use word_ladder::{Dictionary, ListOptions};
    ///
    /// let file = "word,count\r\nCat,12\r\ndog,7\r\n10th,3\r\n";
    /// let (dictionary, report) = Dictionary::from_text(file, &ListOptions::new())?;
    /// assert!(dictionary.words().eq(["cat", "dog"]));
    /// assert_eq!(report.skipped, 2, "the header, and 10th");
    /// # Ok::<(), word_ladder::TextError>(())
    /// ```
    ///
    /// # Errors
    /// A text that has no one reading is refused, with the cause and the line. So is a bad spelling
    /// rule, with its number.
    pub fn from_text(
        text: impl AsRef<[u8]>,
        options: &ListOptions<'_>,
    ) -> Result<(Self, TextReport), TextError> {
        Self::from_text_noting(text, options, |_| {})
    }

    /// Like [`from_text`](Self::from_text), and tells `notes` how the text is read: its form, its
    /// heading, its columns and each entry that is left out.
    ///
    /// # Errors
    /// As for [`from_text`](Self::from_text).
    pub fn from_text_noting(
        text: impl AsRef<[u8]>,
        options: &ListOptions<'_>,
        mut notes: impl FnMut(Note<'_>),
    ) -> Result<(Self, TextReport), TextError> {
        let spelling = options.spelling()?;
        let settings = options.settings(&spelling);
        let mut by_length = WordsByLength::default();
        let sink = &mut |word: &[u8], letters| by_length.add(word, letters);
        let entries = Entries::new(settings, sink, &mut notes)?;
        let report = text::read(text.as_ref(), options.asked(settings), entries)?;
        let entries = by_length.added();
        let dictionary = Dictionary::indexing(by_length, settings).map_err(TextError::storing)?;
        let words = dictionary.word_count();
        Ok((dictionary, TextReport { words, duplicates: entries - words, ..report }))
    }
}

impl Dictionary<'_> {
    /// Like [`with_edit_words`](Self::with_edit_words), from the contents of a file, and tells
    /// `notes` how that is read. Of the `options`, only those for that one text count: the words
    /// are cleaned as this dictionary's own were, or keep their case if those were an array. For
    /// [`Edit::Add`], the report's `words` are the new ones.
    ///
    /// # Errors
    /// As for [`from_text`](Dictionary::from_text), or [`Cause::Alphabetical`] for ranks.
    pub fn with_edit_text(
        &self,
        edit: Edit,
        text: impl AsRef<[u8]>,
        options: &ListOptions<'_>,
        mut notes: impl FnMut(Note<'_>),
    ) -> Result<(Dictionary<'static>, TextReport), TextError> {
        let image = self.image();
        let mut selection = Selection::new(image).map_err(TextError::storing)?;
        let mut entries = 0;
        let mut unlisted = 0;
        let mut order = Order::default();
        let sink = &mut |entry: &[u8], letters| {
            let listed = image.number_of(word::until_nul(entry))?;
            entries += 1;
            unlisted += usize::from(listed.is_none());
            selection.add(image, edit, listed, (entry, letters))?;
            order.follow(word::until_nul(entry))
        };
        // Capitals are no reason to skip a word here: a hidden list may well be written in them.
        let mut settings = BuildSettings { skip_capitalized: false, ..image.settings() };
        let mut asked = options.asked(settings);
        asked.keeps_words_out = matches!(edit, Edit::Hidden | Edit::Hide | Edit::Remove);
        settings.cleaning.is_for_text |= asked.form != Some(Form::Exact);
        let report = text::read(text.as_ref(), asked, Entries::new(settings, sink, &mut notes)?)?;
        if edit == Edit::Ranks && !order.has_fallen && order.distinct >= LEAST_ALPHABETICAL_RUN {
            return Err(Cause::Alphabetical.nowhere());
        }
        let listed = selection.count;
        let copy = self.edited(edit, selection).map_err(TextError::storing)?;
        let added = copy.word_count().saturating_sub(self.word_count());
        let (words, unlisted) = if edit == Edit::Add { (added, 0) } else { (listed, unlisted) };
        Ok((copy, TextReport { words, duplicates: entries - unlisted - words, unlisted, ..report }))
    }
}

/// Watches whether words come in alphabetical order.
#[derive(Default)]
struct Order {
    previous: Vec<u8>,
    distinct: usize,
    has_fallen: bool,
}

impl Order {
    fn follow(&mut self, word: &[u8]) -> crate::error::Result<()> {
        if self.has_fallen || self.previous == word {
            return Ok(());
        }
        // Languages differ on where accented Latin letters go, so a pair that differs in one is
        // passed over.
        let is_accented = |letter: &[u8]| matches!(letter, [0xC3..=0xC9, _]);
        let difference = word::letters(&self.previous)
            .zip(word::letters(word))
            .find(|(before, now)| !before.eq_ignore_ascii_case(now));
        self.has_fallen = match difference {
            Some((before, now)) if is_accented(before) || is_accented(now) => false,
            Some((before, now)) => {
                now.iter().map(u8::to_ascii_lowercase).lt(before.iter().map(u8::to_ascii_lowercase))
            }
            None => word.len() < self.previous.len(),
        };
        self.distinct += 1;
        self.previous.clear();
        self.previous.try_extend(word)
    }
}
