//! A dictionary's lists, as it has them.

use alloc::vec::Vec;

use super::base::Dictionary;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::word;

/// Which words [`Dictionary::list`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum List {
    /// All of them, hidden ones too.
    Words,
    /// The common ones.
    Common,
    /// The hidden ones.
    Hidden,
    /// Those that have a rank, the most familiar first. If only one word has none, it comes last.
    Ranks,
    /// Those that a series takes as its ends, unless it is given others.
    Ends,
}

impl Dictionary<'_> {
    /// The words of one list that have so many letters, or with `None` any. All but the ranks are sorted by bytes.
    ///
    /// ```
    /// use word_ladder::{Dictionary, List};
    ///
    /// let dictionary = Dictionary::from_words(&["dot", "cat", "qat"])?.with_hidden_words(&["qat"])?;
    /// assert_eq!(dictionary.list(List::Common, None)?, ["cat", "dot"]);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfMemory`](crate::Error::OutOfMemory).
    pub fn list(&self, list: List, letters: Option<usize>) -> Result<Vec<&str>> {
        let (is_end, unranked) = (self.image().usual_ends(), self.place_of_the_unranked());
        let mut found = Vec::new();
        for shelf in self.image().shelves(letters) {
            for id in shelf.rows.ids().filter(|&id| shelf.has_letters(id, letters)) {
                let place = if list == List::Ranks { shelf.marks.outranked_by(id) } else { 0 };
                let is_on_list = match list {
                    List::Words => true,
                    List::Common => shelf.marks.is_common(id),
                    List::Hidden => shelf.marks.is_hidden(id),
                    List::Ranks => place < unranked,
                    List::Ends => is_end(&shelf, id),
                };
                if is_on_list {
                    found.try_push((place, word::stored_text(shelf.shown(id))))?;
                }
            }
        }
        found.sort_unstable();
        let mut words = fallible::reserved(found.len())?;
        words.extend(found.into_iter().map(|(_, word)| word));
        Ok(words)
    }

    /// Words with no rank share the last place. If no words share it, theirs would be the next.
    pub(super) fn place_of_the_unranked(&self) -> usize {
        let places = || {
            let shelves = self.image().shelves(None);
            shelves.flat_map(|shelf| shelf.rows.ids().map(move |id| shelf.marks.outranked_by(id)))
        };
        let last = places().max().unwrap_or(0);
        last + usize::from(last > 0 && places().filter(|&place| place == last).count() == 1)
    }
}
