//! The distance table: the steps between every two words of some components, worked out beforehand.
//!
//! It lives only on the heap. Queries reach it through [`Shortcut`], so a program that never builds
//! one links none of this.

mod build;
mod plan;
mod square;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::HashTable;

use self::plan::Plan;
use self::square::Square;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::image::{Image, Shelf};
use crate::search::Pruner;
use crate::solver::{Answered, Shortcut};
use crate::words::fingerprint::Hashing;
use crate::words::{Found, word};
use crate::workspace::state;

/// How much of a dictionary has its distances worked out, from [`Dictionary::table_coverage`].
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
struct Place {
    /// Past the last square, for a node that is not covered.
    square: u32,
    column: u32,
}

#[derive(Clone, Copy)]
struct Listed {
    /// For most words this is all their bytes.
    head: u64,
    place: Place,
    id: u32,
    letters: u32,
}

struct Table {
    squares: Vec<Square>,
    /// For every node, counting through all shelves.
    places: Vec<Place>,
    /// The covered words that are not hidden. Binary search would be most of a query's time.
    words: HashTable<Listed>,
    hashing: Hashing,
    hides_words: bool,
    coverage: TableCoverage,
}

impl Dictionary<'_> {
    /// A copy that has worked out its distances beforehand, in at most `max_bytes` more. Answers are
    /// the same, and come sooner.
    ///
    /// A component of n words takes about ¾ n² bytes. The largest that fit are covered first, and the
    /// others are searched as before. So are queries with an end that is hidden or not listed, or with
    /// words to avoid. The table is never written to an image, and further copies do not have it.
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
        if let Some(table) = build::table(self.image(), max_bytes)? {
            // `Box::new` cannot report a failure, and an array of one can be boxed through a vector.
            let mut one = fallible::reserved(1)?;
            one.push(table);
            let boxed = Box::<[Table; 1]>::try_from(one).map_err(|_| Error::OutOfMemory)?;
            copy.shortcut = Some(boxed);
        }
        Ok(copy)
    }

    /// What this dictionary's distance table covers, if it has one, and what covering all would take.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn table_coverage(&self) -> Result<TableCoverage> {
        match &self.shortcut {
            Some(table) => Ok(table.coverage()),
            None => Plan::new(self.image()).map(|plan| plan.coverage()),
        }
    }
}

impl Table {
    #[inline]
    fn hash(hashing: Hashing, word: &[u8]) -> u64 {
        let rest = word.get(8..).unwrap_or_default().chunks(8);
        rest.fold(hashing.hash_one(word::head(word)), |hash, bytes| {
            hashing.hash_one(hash ^ word::head(bytes))
        })
    }

    #[inline(always)]
    fn listed(&self, image: Image<'_>, word: &[u8]) -> Option<&Listed> {
        let head = word::head(word);
        if word.len() >= 8 {
            return self.listed_and_long(image, word);
        }
        // A NUL at the end would leave the head as it is.
        let found = self.words.find(Self::hash(self.hashing, word), |listed| listed.head == head);
        found.filter(|_| word.last() != Some(&0))
    }

    #[inline(never)]
    fn listed_and_long(&self, image: Image<'_>, word: &[u8]) -> Option<&Listed> {
        let is_it =
            |listed: &Listed| image.rows(listed.letters as usize).word(listed.id as usize) == word;
        self.words.find(Self::hash(self.hashing, word), is_it)
    }
}

impl Shortcut for [Table; 1] {
    fn find(&self, image: Image<'_>, word: &[u8]) -> Option<Found> {
        let listed = self[0].listed(image, word)?;
        Some(Found { letters: listed.letters as usize, id: Some(listed.id as usize) })
    }

    fn length(&self, image: Image<'_>, [start, end]: [&[u8]; 2]) -> Option<usize> {
        let [table] = self;
        let (start, end) = (table.listed(image, start)?.place, table.listed(image, end)?.place);
        let square =
            table.squares.get(start.square as usize).filter(|_| start.square == end.square)?;
        let steps = square.steps(start.column as usize, end.column as usize)?;
        Some(usize::from(steps) + 1)
    }

    fn solve(
        &self,
        shelf: &Shelf<'_>,
        [start, end]: [usize; 2],
        barred: u8,
        keep: Option<(Pruner<'_>, &mut usize)>,
    ) -> Result<Answered> {
        let [table] = self;
        let places = &table.places[shelf.first_node..];
        let Some(square) = table.squares.get(places[end].square as usize) else {
            return Ok(Answered::No);
        };
        let has_hiding_wrong = || {
            barred & state::HIDDEN == 0
                || shelf.marks.is_hidden(start)
                || shelf.marks.is_hidden(end)
        };
        if table.hides_words && has_hiding_wrong() {
            return Ok(Answered::No);
        }
        let column = |node: usize| places[node].column as usize;
        if places[start].square != places[end].square {
            return Ok(Answered::Length(None));
        }
        let (steps, row) = (square.steps(column(start), column(end)), square.row(column(end)));
        if keep.is_some() {
            row.prefetch();
        }
        let Some(steps) = steps else { return Ok(Answered::Length(None)) };
        if let Some((mut pruner, first_layer)) = keep.filter(|_| steps > 1) {
            *first_layer = pruner.descend(start, steps, |node| row.phase(column(node)))?;
        }
        Ok(Answered::Length(Some(usize::from(steps) + 1)))
    }

    fn coverage(&self) -> TableCoverage {
        self[0].coverage
    }
}
