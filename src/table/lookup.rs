//! Answers a query from the table.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::square::{Square, Starred};
use crate::error::Result;
use crate::image::Image;
use crate::search;
use crate::words::{Hashing, word};
use crate::workspace::Workspace;

/// How much of a dictionary has its distances worked out, from
/// [`Dictionary::table_coverage`](crate::Dictionary::table_coverage).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TableCoverage {
    /// The words in the components that the table covers. It is 0 with no table.
    pub words: usize,
    /// The bytes that the table takes.
    pub bytes: usize,
    /// The words that a table could cover: those in components of three or more.
    pub words_in_all: usize,
    /// The budget that covers them all, but for any component with a ladder of 255 steps or more.
    pub bytes_for_all: u64,
}

#[derive(Clone, Copy)]
pub(super) struct CoveredWord {
    /// The word's first eight bytes, which for most words is all of them.
    pub(super) first_bytes: u64,
    pub(super) square: u32,
    pub(super) starred: Starred,
    pub(super) id: u32,
    pub(super) letters: u32,
}

type Hook = fn(&DistanceTable, &mut Workspace<'_>, [&[u8]; 2], bool) -> Result<Option<usize>>;

pub(crate) struct DistanceTable {
    /// Always [`answer`]. It is called through this pointer so that a program that builds no table
    /// links none of its code.
    pub(crate) answer: Hook,
    pub(super) squares: Vec<Square>,
    /// Each covered node's column in its square. Nodes count through all shelves.
    pub(super) columns: Vec<u32>,
    /// The covered words that are not hidden. Binary search would be most of a query's time.
    pub(super) words: HashTable<CoveredWord>,
    pub(super) hashing: Hashing,
    pub(crate) hides_words: bool,
    pub(crate) coverage: TableCoverage,
}

/// The length of the shortest ladders that pass no hidden word, or 0 if there is none. `None`
/// unless both ends are covered words. With `keeps_ladders` it also begins a query between them,
/// and keeps their ladders.
pub(super) fn answer(
    table: &DistanceTable,
    workspace: &mut Workspace<'_>,
    [start, end]: [&[u8]; 2],
    keeps_ladders: bool,
) -> Result<Option<usize>> {
    let start = table.covered(workspace.image, start);
    let end = table.covered(workspace.image, end);
    let Some((start, end)) = start.zip(end).filter(|(start, end)| start.square == end.square)
    else {
        return Ok(None);
    };
    let square = &table.squares[end.square as usize];
    let steps = square.steps(&start.starred, &end.starred);
    if keeps_ladders {
        keep_ladders(table, workspace, [start, end], steps)?;
    }
    Ok(Some(steps.map_or(0, |steps| steps + 1)))
}

#[inline(never)] // Keeps its large stack frame out of a query for a length.
fn keep_ladders(
    table: &DistanceTable,
    workspace: &mut Workspace<'_>,
    [start, end]: [&CoveredWord; 2],
    steps: Option<usize>,
) -> Result<()> {
    let row = table.squares[end.square as usize].row(end.starred.column as usize);
    row.prefetch();
    workspace.pose_listed(start.letters as usize, [start.id as usize, end.id as usize]);
    let Some(steps @ 2..) = steps else { return Ok(()) };
    let columns = &table.columns[workspace.shelf.first_node..];
    let has_phase = move |node: usize, phase| row.has_phase(columns[node] as usize, phase);
    search::descend(workspace.query(), start.id as usize, steps, has_phase)
}

impl DistanceTable {
    /// Most words come as they are listed, and are found with no cleaning.
    #[inline(always)]
    fn covered(&self, image: Image<'_>, word: &[u8]) -> Option<&CoveredWord> {
        self.covered_as_it_stands(image, word).or_else(|| self.covered_once_cleaned(image, word))
    }

    #[cold]
    fn covered_once_cleaned(&self, image: Image<'_>, word: &[u8]) -> Option<&CoveredWord> {
        self.covered_as_it_stands(
            image,
            word::until_nul(image.row_of(image.number_of(word).ok()??)),
        )
    }

    #[inline(always)]
    fn covered_as_it_stands(&self, image: Image<'_>, word: &[u8]) -> Option<&CoveredWord> {
        let first_bytes = word::first_bytes(word);
        if word.len() >= 8 {
            return self.covered_and_long(image, word);
        }
        // A word with a NUL added has the same first bytes, and must not be found.
        let found = self
            .words
            .find(self.hashing.of_word(word), |covered| covered.first_bytes == first_bytes);
        found.filter(|_| word.last() != Some(&0))
    }

    #[inline(never)]
    fn covered_and_long(&self, image: Image<'_>, word: &[u8]) -> Option<&CoveredWord> {
        let is_it = |covered: &CoveredWord| {
            image.rows(covered.letters as usize).word(covered.id as usize) == word
        };
        self.words.find(self.hashing.of_word(word), is_it)
    }
}
