//! Copies of a dictionary with other words, other moves, no links or a distance table.

use alloc::vec::Vec;

use super::base::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::graph::moves::Moves;
use crate::image::{BuildSettings, MarkedWords, WordNumber};
use crate::limits::MAX_LETTERS;
use crate::table::{self, Components, TableCoverage};
use crate::words::{WordMarks, WordsByLength};

impl Dictionary<'_> {
    /// A copy that holds only the words with these numbers of letters, and their marks.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn with_lengths(&self, lengths: &[usize]) -> Result<Dictionary<'static>> {
        let mut is_wanted = [false; MAX_LETTERS + 1];
        for &letters in lengths.iter().filter(|&&letters| letters <= MAX_LETTERS) {
            is_wanted[letters] = true;
        }
        let entry_of = |_, letters, own| (is_wanted.get(letters) == Some(&true)).then_some(own);
        self.copy_with(self.rebuilt(&entry_of, WordsByLength::default(), self.moves())?)
    }

    /// A copy, marks and all, whose steps are these [`Moves`]. Every query on it follows them.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`], [`Error::LimitExceeded`] or [`Error::NeedsFeature`].
    pub fn with_moves(&self, moves: Moves) -> Result<Dictionary<'static>> {
        self.copy_with(self.rebuilt(&|_, _, own| Some(own), WordsByLength::default(), moves)?)
    }

    /// A copy whose image is *small*, about an eighth of the size. That has the words, packed, and
    /// which are common, hidden and ends, but no links and no ranks. The [`small`](crate::small)
    /// engine plays on it in place.
    ///
    /// The copy's answers are those of this dictionary without ranks, and as quick. Further copies
    /// are small too.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn without_links(&self) -> Result<Dictionary<'static>> {
        Dictionary::owning(self.image().with_ranks(|_| 0, 0)?).packed()
    }

    /// A dictionary of this image, which saves as a small one if `self` does.
    pub(super) fn copy_with(&self, image: Vec<u8>) -> Result<Dictionary<'static>> {
        let copy = Dictionary::owning(image);
        if self.is_small() { copy.packed() } else { Ok(copy) }
    }

    /// A copy that has worked out its distances beforehand, in at most `max_bytes` more. Answers
    /// are the same, and come sooner.
    ///
    /// A component of n words takes about 0.3 n² bytes. The largest that fit are covered first, and
    /// the others are searched as before. So are queries with an end that is hidden or not listed,
    /// or with words to avoid. The table is never written to an image, and further copies do not
    /// have it.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver};
    ///
    /// let plain = Dictionary::from_words(&["cat", "cot", "dot", "emu"])?;
    /// let dictionary = plain.with_distance_table(1 << 20)?;
    /// assert_eq!(dictionary.table_coverage()?.words, 3);
    /// assert_eq!(Solver::new(&dictionary)?.length("cat", "dot", Rules::new())?, Some(3));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn with_distance_table(&self, max_bytes: usize) -> Result<Dictionary<'static>> {
        let mut copy = self.try_clone()?;
        if let Some(table) = table::build(copy.image(), max_bytes)? {
            let mut one = fallible::reserved(1)?;
            one.push(table);
            copy.table = Some(one.try_into().map_err(|_| Error::OutOfMemory)?);
        }
        Ok(copy)
    }

    /// What this dictionary's distance table covers, if it has one, and what covering all would
    /// take.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn table_coverage(&self) -> Result<TableCoverage> {
        match self.table() {
            Some(table) => Ok(table.coverage),
            None => Components::new(self.image()).map(|all| all.coverage()),
        }
    }

    /// Builds an image of `new_words` and of this dictionary's own. An *entry* is a clean word with
    /// any kept spelling. `entry_of` is called with each old word's number, its length and its
    /// entry, and gives the entry to keep, or `None` to drop the word.
    pub(super) fn rebuilt<'e>(
        &'e self,
        entry_of: &dyn Fn(WordNumber, usize, &'e [u8]) -> Option<&'e [u8]>,
        new_words: WordsByLength,
        moves: Moves,
    ) -> Result<Vec<u8>> {
        let image = self.image();
        let is_end = image.end_marks();
        let mut words = MarkedWords::beside(new_words);
        for shelf in image.shelves(None) {
            for id in image.ids(&shelf, None).iter() {
                let number = shelf.number(id);
                let letters = shelf.lettering.letters(shelf.rows.word(id)).count();
                if let Some(entry) = entry_of(number, letters, shelf.rows.entry(id)) {
                    words.add(entry, letters, shelf.marks.of(id, is_end(number)))?;
                }
            }
        }
        let settings = BuildSettings { moves, ..image.settings() };
        words.index(settings, self.marks_of_a_new_word(), image.ranked_count())
    }

    fn marks_of_a_new_word(&self) -> WordMarks {
        let mut shelves = self.image().shelves(None);
        WordMarks {
            is_common: shelves
                .all(|shelf| shelf.rows.ids().all(|id| shelf.marks.of(id, None).is_common)),
            outranked_by: self.image().ranked_count() as u32,
            ..WordMarks::default()
        }
    }
}
