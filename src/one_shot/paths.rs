//! All shortest ladders, held in memory.

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::rungs::Rung;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::invariant::Certain;
use crate::words::word;

/// All shortest ladders between two words, from [`all_paths`](crate::all_paths). They are sorted
/// word by word from the start, by bytes.
#[derive(Default)]
pub struct Paths {
    /// Each word once, with a NUL after it.
    text: Vec<u8>,
    /// The paths, one after another: where each of their words starts in `text`.
    cells: Vec<u32>,
    length: usize,
}

impl Paths {
    /// Lists the paths along `rungs`, which go from the end back to the start.
    #[inline(never)] // Keeps its locals off the stack while the search runs.
    pub(super) fn new(length: usize, rungs: &[Rung<'_>]) -> Result<Self> {
        let mut cells = rungs_of_each_path(length, rungs)?;

        let mut text = Vec::new();
        let mut offsets = Vec::new();
        for rung in rungs {
            offsets.try_push(u32::try_from(text.len()).map_err(|_| Error::LimitExceeded)?)?;
            text.try_extend(rung.word)?;
            text.try_extend(&[0])?;
        }
        for cell in &mut cells {
            *cell = offsets[*cell as usize];
        }
        Ok(Self { text, cells, length })
    }

    /// How many paths there are.
    #[must_use]
    pub fn count(&self) -> usize {
        self.cells.len().checked_div(self.length).unwrap_or(0)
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

    /// The text from a word on. A NUL ends the word.
    pub(crate) fn row(&self, path: usize, index: usize) -> Option<&[u8]> {
        let start = self.cells.chunks_exact(self.length.max(1)).nth(path)?.get(index)?;
        self.text.get(*start as usize..).certain()
    }
}

/// A table with a row for each path and `length` columns, whose cells are places in `rungs`.
///
/// It is filled a column at a time. Rows that begin alike lie together, and the rungs that can come
/// next share those rows out in sorted order, each taking as many as it has ways to the end.
fn rungs_of_each_path(length: usize, rungs: &[Rung<'_>]) -> Result<Vec<u32>> {
    let start = rungs.len() - 1;
    let mut cells = fallible::filled(start as u32, rungs[start].ways * length)?;
    for column in 1..length {
        let mut cell = column;
        while cell < cells.len() {
            let previous = &rungs[cells[cell - 1] as usize];
            for &next in &previous.onward {
                for _ in 0..rungs[next as usize].ways {
                    cells[cell] = next;
                    cell += length;
                }
            }
        }
    }
    Ok(cells)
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
        let path = self.numbers.next()?;
        Some(PathWords { paths: self.paths, path, indices: 0..self.paths.length })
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
