//! All shortest ladders, held in memory.

use alloc::vec::Vec;
use core::fmt;

use crate::dictionary::{Dictionary, Origin, Piles};
use crate::error::{Error, Result};
use crate::limits::MAX_PATH_WORDS;
use crate::memory;
use crate::rules::Rules;
use crate::solver::Solver;
use crate::spelling::word;

/// All shortest ladders between two words, from [`all_paths`](crate::all_paths). They are sorted
/// word by word from the start, by bytes.
#[derive(Default)]
pub struct Paths {
    /// Holds the ends too, so that every word has an id.
    words: Option<Dictionary<'static>>,
    /// The paths, one after another.
    ids: Vec<u32>,
    length: usize,
}

impl Paths {
    /// `words` have one length, and include both ends and every word on a shortest ladder.
    pub(super) fn among(words: Piles, start: &[u8], end: &[u8]) -> Result<Self> {
        let dictionary = Dictionary::from_piles(words, Origin::ARRAY)?;
        let id = |word| dictionary.index().find(word)?.id.ok_or(Error::InvalidWord);
        let (start_id, end_id) = (id(start)?, id(end)?);
        let mut solver = Solver::new(&dictionary)?;
        let mut search = solver.search_of(start, end, Rules::new())?;
        let length = search.length().unwrap_or(0);
        let total = search.count().saturating_mul(length as u64);
        if total > MAX_PATH_WORDS as u64 {
            return Err(Error::TooManyPaths);
        }
        let mut ids = memory::reserved(total as usize)?;
        while let Some(path) = search.next_path() {
            let path = [start_id].into_iter().chain(path.inner_ids()).chain([end_id]);
            ids.extend(path.take(length).map(|id| id as u32));
        }
        drop(solver);
        Ok(Self { words: Some(dictionary), ids, length })
    }

    /// How many paths there are.
    #[must_use]
    pub fn count(&self) -> usize {
        self.ids.len().checked_div(self.length).unwrap_or(0)
    }

    /// The words in each path, ends included, or `None` if there is no ladder.
    #[must_use]
    pub fn length(&self) -> Option<usize> {
        Some(self.length).filter(|&length| length > 0)
    }

    /// Word number `index` of path number `path`, both counted from 0.
    #[must_use]
    pub fn word(&self, path: usize, index: usize) -> Option<&str> {
        self.row(path, index).map(word::stored_text)
    }

    /// Each path, as an iterator of its words.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &str>> {
        (0..self.count()).map(move |path| {
            (0..self.length).map(move |index| self.word(path, index).unwrap_or_default())
        })
    }

    pub(crate) fn row(&self, path: usize, index: usize) -> Option<&[u8]> {
        let id = self.ids.chunks_exact(self.length.max(1)).nth(path)?.get(index)?;
        self.words.as_ref()?.index().row(*id as usize)
    }
}

impl fmt::Debug for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Paths")
            .field("length", &self.length())
            .field("count", &self.count())
            .finish()
    }
}
