//! Copies of a dictionary that a second list changes: its marks, or its words.

use super::base::Dictionary;
use super::edit::Edit;
use super::selection::Selection;
#[cfg(doc)]
use crate::error::Error;
use crate::error::Result;
use crate::image::Image;
use crate::words::{Word, WordsByLength, word};

impl Dictionary<'_> {
    /// A copy with an [`Edit`]. The words are cleaned like query words. Those that are not listed
    /// are ignored, unless they are to be added.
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
    /// As for [`from_words`](Dictionary::from_words). A dictionary from a text takes only letters
    /// as a new word, and otherwise gives [`Error::InvalidWord`].
    pub fn with_edit_words<W: Word>(&self, edit: Edit, words: &[W]) -> Result<Dictionary<'static>> {
        self.edited(edit, Selection::of_words(self.image(), edit, words)?)
    }

    pub(super) fn edited(&self, edit: Edit, mut named: Selection) -> Result<Dictionary<'static>> {
        let image = self.image();
        let moves = self.moves();
        let new_words = core::mem::take(&mut named.new_words);
        let is_named = |word| named.has(word);
        let bytes = match edit {
            Edit::Common if named.respellings.are_none() => image.with_common(is_named),
            Edit::Common => {
                let entry_of = |word, _, own| named.respellings.entry_of(word).or(Some(own));
                let respelled = self.rebuilt(&entry_of, WordsByLength::default(), moves)?;
                Image { bytes: &respelled }.with_common(is_named)
            }
            Edit::Hidden => image.with_hidden(is_named),
            Edit::Hide => {
                let is_hidden = image.hidden_marks();
                image.with_hidden(|word| is_named(word) || is_hidden(word))
            }
            Edit::Ranks => image.with_ranks(|word| named.named_before(word), named.count),
            Edit::Ends => image.with_ends(is_named),
            Edit::Add => {
                word::check_count(self.word_count() + new_words.added())?;
                self.rebuilt(&|_, _, own| Some(own), new_words, moves)
            }
            Edit::Remove => {
                let closed_up = Dictionary::owning(image.with_ranks_closed_up(is_named)?);
                let entry_of = |word, _, own| (!is_named(word)).then_some(own);
                closed_up.rebuilt(&entry_of, WordsByLength::default(), moves)
            }
        };
        self.copy_with(bytes?)
    }
}
