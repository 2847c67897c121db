//! Copies of a dictionary with other marks: which words are common, which are hidden, and their
//! ranks.

use super::base::Dictionary;
use super::options::ListOptions;
use super::selection::Selection;
use crate::error::Result;
use crate::text::{Cause, Note, TextError, TextReport};
use crate::words::word::Entry;

/// What a second list says about its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// As for [`Dictionary::with_common_words`].
    Common,
    /// As for [`Dictionary::with_hidden_words`].
    Hidden,
    /// As for [`Dictionary::with_ranked_words`].
    Rank,
}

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
        self.with_marked_entries(Mark::Common, words)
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
        self.with_marked_text(Mark::Common, text, &ListOptions::new(), |_| {})
    }

    /// A copy in which just these words are hidden: accepted from a player, and never offered.
    ///
    /// A hidden word is listed, so a check takes it, and par and statistics count ladders through
    /// it. It is never common. Every other query avoids it, though the caller may name it as an
    /// end. With no words, nothing is hidden.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver, Verdict};
    ///
    /// let dictionary = Dictionary::from_words(&["cot", "dot"])?.with_hidden_words(&["cot"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// assert_eq!(solver.length("cat", "dot", Rules::new())?, None);
    /// assert!(matches!(solver.check(&["cat", "cot", "dot"])?, Verdict::Valid { .. }));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_words`](Dictionary::from_words).
    pub fn with_hidden_words<S: AsRef<str>>(&self, words: &[S]) -> Result<Dictionary<'static>> {
        self.with_marked_entries(Mark::Hidden, words)
    }

    /// Like [`with_hidden_words`](Self::with_hidden_words), from the contents of a file, which is
    /// read as for [`with_common_text`](Self::with_common_text).
    ///
    /// # Errors
    /// As for [`from_text`](Dictionary::from_text).
    pub fn with_hidden_text(
        &self,
        text: impl AsRef<[u8]>,
    ) -> Result<(Dictionary<'static>, TextReport), TextError> {
        self.with_marked_text(Mark::Hidden, text, &ListOptions::new(), |_| {})
    }

    /// A copy whose words are ranked as in this list, which has the most familiar word first.
    ///
    /// A word's rank is its place, from 1, among the list's distinct listed words. All others share
    /// the place after the last. Ranks choose the familiar ladder and the first hint.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["bast", "post"])?.with_ranked_words(&["post"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// let hints = solver.hints("past", "bost", Rules::new())?.expect("a ladder");
    /// assert!(hints.words().eq(["post", "bast"]));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_words`](Dictionary::from_words).
    pub fn with_ranked_words<S: AsRef<str>>(&self, words: &[S]) -> Result<Dictionary<'static>> {
        self.with_marked_entries(Mark::Rank, words)
    }

    /// Like [`with_ranked_words`](Self::with_ranked_words), from the contents of a file, which is
    /// read as for [`with_common_text`](Self::with_common_text).
    ///
    /// # Errors
    /// As for [`from_text`](Dictionary::from_text), or [`Cause::Alphabetical`].
    pub fn with_ranked_text(
        &self,
        text: impl AsRef<[u8]>,
    ) -> Result<(Dictionary<'static>, TextReport), TextError> {
        self.with_marked_text(Mark::Rank, text, &ListOptions::new(), |_| {})
    }

    pub(crate) fn with_marked_entries(
        &self,
        mark: Mark,
        words: &[impl Entry],
    ) -> Result<Dictionary<'static>> {
        self.with_marked(mark, &Selection::of_entries(self.image(), words)?)
    }

    /// Gives any mark from the contents of a file, and tells `notes` how that is read. Of the `options`, only
    /// the form and the columns count: the words are cleaned as this dictionary's own were.
    ///
    /// # Errors
    /// As for [`with_ranked_text`](Self::with_ranked_text).
    pub fn with_marked_text(
        &self,
        mark: Mark,
        text: impl AsRef<[u8]>,
        options: &ListOptions<'_>,
        mut notes: impl FnMut(Note<'_>),
    ) -> Result<(Dictionary<'static>, TextReport), TextError> {
        let (selection, report) =
            Selection::of_text(self.image(), text.as_ref(), options, &mut notes)?;
        if mark == Mark::Rank && selection.is_alphabetical() {
            return Err(Cause::Alphabetical.nowhere());
        }
        Ok((self.with_marked(mark, &selection).map_err(TextError::storing)?, report))
    }

    fn with_marked(&self, mark: Mark, selection: &Selection) -> Result<Dictionary<'static>> {
        let image = self.image();
        let bytes = match mark {
            Mark::Common => image.with_common(|number| selection.has(number)),
            Mark::Hidden => image.with_hidden(|number| selection.has(number)),
            Mark::Rank => image.with_ranks(|number| selection.place(number)),
        };
        bytes.map(Dictionary::owning)
    }
}
