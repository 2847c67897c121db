//! The listed words one step from a word.

use super::base::{Answer, Solver};
use crate::error::{Error, Result};
use crate::invariant::Certain;
use crate::words::word;
use crate::workspace::Query;

impl<'a> Solver<'a> {
    /// The listed words one step from `word`, which need not be listed, in sorted order. Hidden
    /// words are left out.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["hat", "cot", "dog"])?;
    /// assert!(Solver::new(&dictionary)?.neighbours("cat")?.eq(["cot", "hat"]));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::InvalidWord`] or [`Error::LimitExceeded`]; in a small solver,
    /// [`Error::BufferTooSmall`].
    pub fn neighbours(
        &mut self,
        word: &str,
    ) -> Result<impl ExactSizeIterator<Item = &'a str> + use<'_, 'a>> {
        self.forget();
        self.workspace.pose(word.as_bytes(), word.as_bytes())?;
        let start = self.workspace.end_ids()[0];
        let Query { shelf, mut arena, ends, .. } = self.workspace.query();
        let sorted = arena.location();
        let mut ids = arena.share(1, usize::MAX, shelf.graph.id_width());
        let mut count = 0;
        shelf.neighbours_of(ends[0], start, |neighbour| {
            if !shelf.marks.is_hidden(neighbour) {
                ids.try_set(count, neighbour);
                count += 1;
            }
        });
        if count > ids.len() {
            return Err(Error::BufferTooSmall);
        }
        ids.sort(0..count);
        self.answer = Answer::Neighbours { sorted, count: count as u32 };
        let solver = &*self;
        Ok((0..count).map(|index| solver.neighbour_row(index).map(word::stored_text).or_bug()))
    }

    pub(crate) fn neighbour_row(&self, index: usize) -> Option<&'a [u8]> {
        let Answer::Neighbours { sorted, count } = self.answer else { return None };
        (index < count as usize)
            .then(|| self.workspace.shelf.shown(self.workspace.id_at(sorted, index)))
    }
}
