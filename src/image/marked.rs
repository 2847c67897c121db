//! Words that have marks already, on their way into a new image.

use alloc::vec::Vec;

use super::build::build;
use super::format::BuildSettings;
use super::view::Image;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::{WordMarks, WordsByLength, word};

#[derive(Default)]
pub(crate) struct MarkedWords {
    by_length: WordsByLength,
    /// The words that were added with marks, one after another.
    text: Vec<u8>,
    marked: Vec<Marked>,
}

struct Marked {
    size: u16,
    letters: u16,
    marks: WordMarks,
}

impl MarkedWords {
    /// Begins with some new words, which have no marks of their own.
    pub(crate) fn beside(new_words: WordsByLength) -> Self {
        Self { by_length: new_words, ..Self::default() }
    }

    /// `entry` is a checked word, and any NUL and spelling.
    pub(crate) fn add(&mut self, entry: &[u8], letters: usize, marks: WordMarks) -> Result<()> {
        let word = word::until_nul(entry);
        self.by_length.add(entry, letters)?;
        self.text.try_extend(word)?;
        self.marked.try_push(Marked { size: word.len() as u16, letters: letters as u16, marks })
    }

    /// Builds the image. New words get the marks `of_new_words`. `ranked_count` is how many words
    /// have a rank.
    pub(crate) fn index(
        self,
        settings: BuildSettings<'_>,
        of_new_words: WordMarks,
        ranked_count: usize,
    ) -> Result<Vec<u8>> {
        let bytes = build(self.by_length, settings)?;
        let image = Image { bytes: &bytes };
        let mut by_number = fallible::filled(of_new_words, image.word_count())?;
        let mut text = &self.text[..];
        for Marked { size, letters, marks } in self.marked {
            let word = text.split_off(..size.into()).unwrap_or_default();
            let rows = image.rows(letters.into());
            if let Some(id) = rows.ending(rows.ids(), 0, word) {
                by_number[image.first_word(letters.into()) + id] = marks;
            }
        }
        image.with_marks(&by_number, ranked_count)
    }
}
