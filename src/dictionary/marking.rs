//! Copies of a dictionary with other marks.

use super::Dictionary;
use crate::error::Result;
use crate::image::{Editor, Image};
use crate::numbers;
use crate::text::{self, TextError, TextOptions, TextReport};
use crate::words::clean::Cleaning;
use crate::words::word::{self, Entry};

impl Dictionary<'_> {
    /// A copy in which just these words are common. They are cleaned like query words, and those
    /// that are not listed are ignored. Until this is called, all words are common.
    ///
    /// ```
    /// use word_ladder::Dictionary;
    ///
    /// let dictionary = Dictionary::from_words(&["cat", "qat"])?.with_common_words(&["cat"])?;
    /// assert!(dictionary.is_common("cat") && !dictionary.is_common("qat"));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_words`](Dictionary::from_words).
    pub fn with_common_words<S: AsRef<str>>(&self, words: &[S]) -> Result<Dictionary<'static>> {
        self.with_common_entries(words)
    }

    pub(crate) fn with_common_entries(&self, words: &[impl Entry]) -> Result<Dictionary<'static>> {
        word::check_count(words.len())?;
        let mut marker = Marker::new(self.image())?;
        for word in words {
            marker.mark(word.bytes())?;
        }
        marker.finish()
    }

    /// Like [`with_common_words`](Self::with_common_words), from the contents of a file. It is
    /// read with the options that this dictionary was; case is kept if it came from an array.
    ///
    /// # Errors
    /// As for [`from_text`](Dictionary::from_text).
    pub fn with_common_text(
        &self,
        text: impl AsRef<[u8]>,
    ) -> Result<(Dictionary<'static>, TextReport), TextError> {
        let origin = self.image().origin();
        let options = TextOptions::new()
            .keep_case(origin.cleaning != Cleaning::FoldAndCompose)
            .skip_capitalized(origin.skip_capitalized);
        let mut marker = Marker::new(self.image()).map_err(TextError::storing)?;
        let (mut words, mut duplicates, mut unlisted) = (0, 0, 0);
        let report = text::read(text.as_ref(), options, &mut |word, _| {
            match marker.mark(word)? {
                Marked::Newly => words += 1,
                Marked::Already => duplicates += 1,
                Marked::Unlisted => unlisted += 1,
            }
            Ok(())
        })?;
        let copy = marker.finish().map_err(TextError::storing)?;
        Ok((copy, TextReport { words, duplicates, unlisted, ..report }))
    }
}

pub(super) struct Marker<'a> {
    image: Image<'a>,
    editor: Editor<'a>,
}

pub(super) enum Marked {
    Newly,
    Already,
    Unlisted,
}

impl<'a> Marker<'a> {
    /// Starts with no word marked.
    pub(super) fn new(image: Image<'a>) -> Result<Self> {
        let mut editor = Editor::new(image)?;
        image.records().for_each(|record| editor.common_bits(&record).fill(0));
        Ok(Self { image, editor })
    }

    fn mark(&mut self, word: &[u8]) -> Result<Marked> {
        let found = self.image.find(word)?;
        Ok(found.id.map_or(Marked::Unlisted, |id| self.mark_id(found.letters, id)))
    }

    pub(super) fn mark_id(&mut self, letters: usize, id: usize) -> Marked {
        let is_new = numbers::set_bit(self.editor.common_bits(&self.image.record(letters)), id);
        if is_new { Marked::Newly } else { Marked::Already }
    }

    pub(super) fn finish(self) -> Result<Dictionary<'static>> {
        Ok(Dictionary { bytes: self.editor.finish()?.into() })
    }
}
