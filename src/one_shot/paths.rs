//! All shortest ladders, held in memory.

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::image::Origin;
use crate::invariant::Certain;
use crate::limits::MAX_PATH_WORDS;
use crate::rules::Rules;
use crate::solver::Solver;
use crate::words::Piles;
use crate::words::word;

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
        let dictionary = Dictionary::from_piles(words, Origin::default())?;
        let id = |word| dictionary.image().find(word)?.id.ok_or(Error::InvalidWord);
        let (start_id, end_id) = (id(start)?, id(end)?);
        let mut solver = Solver::new(&dictionary)?;
        let mut search = solver.search_of(start, end, Rules::new())?;
        let length = search.length().unwrap_or(0);
        let total = search.count().saturating_mul(length as u64);
        if total > MAX_PATH_WORDS as u64 {
            return Err(Error::TooManyPaths);
        }
        let mut ids = fallible::reserved(total as usize)?;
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
    #[must_use]
    pub fn iter(&self) -> PathsIter<'_> {
        PathsIter { paths: self, numbers: 0..self.count() }
    }

    pub(crate) fn row(&self, path: usize, index: usize) -> Option<&[u8]> {
        let id = self.ids.chunks_exact(self.length.max(1)).nth(path)?.get(index)?;
        Some(self.words.as_ref()?.image().row_of(*id as usize))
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

impl<'p> IntoIterator for &'p Paths {
    type Item = PathWords<'p>;
    type IntoIter = PathsIter<'p>;

    fn into_iter(self) -> PathsIter<'p> {
        self.iter()
    }
}

/// Each path of a [`Paths`], in sorted order.
#[derive(Clone, Debug)]
pub struct PathsIter<'p> {
    paths: &'p Paths,
    numbers: Range<usize>,
}

impl<'p> Iterator for PathsIter<'p> {
    type Item = PathWords<'p>;

    fn next(&mut self) -> Option<PathWords<'p>> {
        let (paths, path) = (self.paths, self.numbers.next()?);
        Some(PathWords { paths, path, indices: 0..paths.length })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl ExactSizeIterator for PathsIter<'_> {}

impl FusedIterator for PathsIter<'_> {}

/// The words of one path of a [`Paths`], from the start to the end.
#[derive(Clone, Debug)]
pub struct PathWords<'p> {
    paths: &'p Paths,
    path: usize,
    indices: Range<usize>,
}

impl<'p> Iterator for PathWords<'p> {
    type Item = &'p str;

    fn next(&mut self) -> Option<&'p str> {
        self.paths.word(self.path, self.indices.next()?).certain()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl ExactSizeIterator for PathWords<'_> {}

impl FusedIterator for PathWords<'_> {}
