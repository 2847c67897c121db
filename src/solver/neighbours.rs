//! The listed words one step from a word.

use super::{Answer, Solver};
use crate::error::Result;
use crate::spelling::word;

impl Solver<'_> {
    /// The listed words one step from `word`, which need not be listed, in sorted order.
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
    /// [`Error::InvalidWord`](crate::Error::InvalidWord) or
    /// [`Error::LimitExceeded`](crate::Error::LimitExceeded).
    pub fn neighbours(&mut self, word: &str) -> Result<impl ExactSizeIterator<Item = &str>> {
        let count = self.neighbours_of(word.as_bytes())?;
        let solver = &*self;
        Ok((0..count).map(|index| solver.neighbour_row(index).map_or("", word::stored_text)))
    }

    pub(crate) fn neighbours_of(&mut self, word: &[u8]) -> Result<usize> {
        self.pose(word, word)?;
        let start = self.start;
        let (mut scratch, words, _) = self.parts();
        let (shelf, queue) = (scratch.graph.shelf, &mut scratch.graph.queue);
        let mut count = 0;
        shelf.neighbours(start.word(words), start.id, |neighbour| {
            queue.set(count, neighbour);
            count += 1;
        });
        // Only a forged image, which gives one link twice, could pass this bound.
        let count = count.min(shelf.record.words);
        queue.sort_first(count);
        self.answer = Answer::Neighbours { count };
        Ok(count)
    }

    pub(crate) fn neighbour_row(&self, index: usize) -> Option<&[u8]> {
        matches!(self.answer, Answer::Neighbours { count } if index < count)
            .then(|| self.queued_row(index))
    }
}
