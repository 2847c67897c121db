//! The words that a query is about: cleaned, copied into the work area and looked up.

use crate::dictionary::{Index, Shelf};
use crate::error::{Error, Result};
use crate::spelling::word;

/// A query word in the work area.
#[derive(Clone, Copy, Default)]
pub(super) struct End {
    offset: usize,
    size: usize,
    pub(super) id: Option<usize>,
}

impl End {
    /// Writes the clean form of `word` and a NUL at `offset`, and counts its letters. The work
    /// area has room for two words of any length within the limit.
    #[inline]
    pub(super) fn write(
        index: Index<'_>,
        word: &[u8],
        work: &mut [u8],
        offset: usize,
    ) -> Result<(Self, usize)> {
        let cleaning = index.origin().cleaning;
        let mut end = Self { offset, size: 0, id: None };
        let mut append = |bytes: &[u8]| {
            let free = work.get_mut(offset + end.size..).unwrap_or_default();
            free.iter_mut().zip(bytes.iter().chain(&[0])).for_each(|(to, from)| *to = *from);
            end.size += bytes.len();
        };
        let letters = if cleaning.surely_keeps(word) {
            word::count_letters(word).inspect(|_| append(word))?
        } else {
            cleaning.apply(word, &mut append)?
        };
        Ok((end, letters))
    }

    #[inline]
    pub(super) fn look_up(
        &mut self,
        index: Index<'_>,
        shelf: &Shelf<'_>,
        work: &[u8],
    ) -> Result<()> {
        let word = self.word(work);
        self.id = shelf.find(word);
        if self.id.is_none() && !index.origin().cleaning.is_exact_for(word) {
            return Err(Error::NeedsUnicode);
        }
        Ok(())
    }

    /// The offset just past the NUL.
    #[inline]
    pub(super) fn limit(&self) -> usize {
        self.offset + self.size + 1
    }

    #[inline]
    pub(super) fn word<'w>(&self, work: &'w [u8]) -> &'w [u8] {
        work.get(self.offset..self.offset + self.size).unwrap_or_default()
    }

    /// The dictionary's row if there is one, as that outlives the query.
    #[inline]
    pub(super) fn row<'w>(&self, shelf: &Shelf<'w>, work: &'w [u8]) -> &'w [u8] {
        match self.id {
            Some(id) => shelf.row(id),
            None => work.get(self.offset..self.limit()).unwrap_or_default(),
        }
    }
}
