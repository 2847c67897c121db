//! Copies of a dictionary that a second list changes: its marks, or its words.

use super::base::Dictionary;
use super::options::ListOptions;
use super::selection::Selection;
use crate::error::{Error, Result};
use crate::fallible;
use crate::text::{self, Cause, Note, TextError, TextReport};
use crate::words::Piles;
use crate::words::clean::MAX_ENTRY_SIZE;
use crate::words::word::{self, Entry};

/// What a second list does to a dictionary. Every other mark stays, unless it says otherwise here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// As [`Dictionary::with_common_words`] does. They also take the place of any ends.
    Common,
    /// As [`Dictionary::with_hidden_words`] does.
    Hidden,
    /// As [`Dictionary::with_ranked_words`] does.
    Ranks,
    /// A series takes its ends from just these words, in place of the common ones.
    Ends,
    /// Lists these words too. A new word has no rank, and is common only if all words are.
    Add,
    /// Takes these words out.
    Remove,
    /// Hides these words too.
    Hide,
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
        self.with_edit_entries(Edit::Common, words)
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
        self.with_edit_text(Edit::Common, text, &ListOptions::new(), |_| {})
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
        self.with_edit_entries(Edit::Hidden, words)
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
        self.with_edit_text(Edit::Hidden, text, &ListOptions::new(), |_| {})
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
        self.with_edit_entries(Edit::Ranks, words)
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
        self.with_edit_text(Edit::Ranks, text, &ListOptions::new(), |_| {})
    }

    /// A copy with any [`Edit`]. The words are cleaned like query words.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Edit};
    ///
    /// let dictionary = Dictionary::from_words(&["cat", "qat"])?
    ///     .with_edit_words(Edit::Add, &["cot"])?
    ///     .with_edit_words(Edit::Remove, &["qat"])?;
    /// assert!(dictionary.words().eq(["cat", "cot"]));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_words`](Dictionary::from_words). A dictionary from a text takes only letters as a new
    /// word, and otherwise gives [`Error::InvalidWord`].
    pub fn with_edit_words<S: AsRef<str>>(
        &self,
        edit: Edit,
        words: &[S],
    ) -> Result<Dictionary<'static>> {
        self.with_edit_entries(edit, words)
    }

    pub(crate) fn with_edit_entries(
        &self,
        edit: Edit,
        words: &[impl Entry],
    ) -> Result<Dictionary<'static>> {
        let selection = Selection::of_entries(self.image(), words)?;
        let (cleaning, mut added) = (self.image().origin().cleaning, Piles::default());
        let mut entry = fallible::reserved(MAX_ENTRY_SIZE)?;
        for word in words.iter().filter(|_| edit == Edit::Add).map(Entry::bytes) {
            let letters = cleaning.write(word, &mut entry)?;
            let is_word =
                || text::is_word(word::stored_text(&entry)) == Ok(true) && cleaning.keeps(&entry);
            match letters {
                _ if letters == 0 || self.image().number_of(word)?.is_some() => {}
                _ if cleaning.is_for_text && !is_word() => return Err(Error::InvalidWord),
                _ => cleaning
                    .add_spelling(word, &mut entry)
                    .and_then(|()| added.add(&entry, letters))?,
            }
        }
        self.edited(edit, &selection, added)
    }

    /// Like [`with_edit_words`](Self::with_edit_words), from the contents of a file, and tells `notes` how that
    /// is read. Of the `options`, only the form and the columns count: the words are cleaned as this
    /// dictionary's own were. For [`Edit::Add`], the report's `words` are the new ones.
    ///
    /// # Errors
    /// As for [`with_ranked_text`](Self::with_ranked_text).
    pub fn with_edit_text(
        &self,
        edit: Edit,
        text: impl AsRef<[u8]>,
        options: &ListOptions<'_>,
        mut notes: impl FnMut(Note<'_>),
    ) -> Result<(Dictionary<'static>, TextReport), TextError> {
        let mut added = Piles::default();
        let unlisted = (edit == Edit::Add).then_some(&mut added);
        let (selection, mut report) =
            Selection::of_text(self.image(), text.as_ref(), options, &mut notes, unlisted)?;
        if edit == Edit::Ranks && selection.is_alphabetical() {
            return Err(Cause::Alphabetical.nowhere());
        }
        let copy = self.edited(edit, &selection, added).map_err(TextError::storing)?;
        if edit == Edit::Add {
            let entries = report.words + report.duplicates + report.unlisted;
            let words = copy.word_count() - self.word_count();
            report = TextReport { words, duplicates: entries - words, unlisted: 0, ..report };
        }
        Ok((copy, report))
    }

    fn edited(&self, edit: Edit, named: &Selection, added: Piles) -> Result<Dictionary<'static>> {
        let image = self.image();
        let bytes = match edit {
            Edit::Common => image.with_common(|number| named.has(number)),
            Edit::Hidden => image.with_hidden(|number| named.has(number)),
            Edit::Ranks => image.with_ranks(|number| named.place(number)),
            Edit::Ends => image.with_ends(|number| named.has(number)),
            Edit::Hide => {
                let is_hidden = image.hidden_marks();
                image.with_hidden(|number| named.has(number) || is_hidden(number))
            }
            Edit::Add | Edit::Remove => {
                word::check_count(self.word_count() + added.added())?;
                return self.rebuilt(
                    &|number, _| edit == Edit::Add || !named.has(number),
                    added,
                    self.moves(),
                );
            }
        };
        bytes.map(Dictionary::owning)
    }
}
