//! Lists a dictionary's words: all of them, or those with one mark.

use alloc::vec::Vec;

use super::base::Dictionary;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::word;

/// Which words [`Dictionary::list`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum List {
    /// All of them, hidden ones too.
    Words = 1,
    /// The common ones.
    Common = 2,
    /// The hidden ones.
    Hidden = 3,
    /// Those that have a rank, the most familiar first.
    Ranks = 4,
    /// Those that puzzles take as their ends: the marked ones, or else the common ones.
    Ends = 5,
}

impl Dictionary<'_> {
    /// The words of one list that have `letters` letters, or of any length if that is `None`. All
    /// but the ranks are sorted by bytes.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Edit, List};
    ///
    /// let dictionary = Dictionary::from_words(&["dot", "cat", "qat"])?.with_edit_words(Edit::Hidden, &["qat"])?;
    /// assert_eq!(dictionary.list(List::Common, None)?, ["cat", "dot"]);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfMemory`](crate::Error::OutOfMemory).
    pub fn list(&self, list: List, letters: Option<usize>) -> Result<Vec<&str>> {
        let is_end = self.image().usual_ends();
        let ranked_count = self.image().ranked_count();
        let mut found = Vec::new();
        for shelf in self.image().shelves(letters) {
            for id in shelf.rows.ids().filter(|&id| shelf.has_letters(id, letters)) {
                let outranked_by =
                    if list == List::Ranks { shelf.marks.outranked_by(id) } else { 0 };
                let is_on_list = match list {
                    List::Words => true,
                    List::Common => shelf.marks.is_common(id),
                    List::Hidden => shelf.marks.is_hidden(id),
                    List::Ranks => outranked_by < ranked_count,
                    List::Ends => is_end(&shelf, id),
                };
                if is_on_list {
                    found.try_push((outranked_by as u64, word::until_nul(shelf.shown(id))))?;
                }
            }
        }
        // The rank is a `u64` so that this shares its sorting code with `words/by_length.rs`.
        found.sort_unstable();
        let mut words = fallible::reserved(found.len())?;
        words.extend(found.into_iter().map(|(_, word)| word::stored_text(word)));
        Ok(words)
    }
}
