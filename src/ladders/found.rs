//! A finished search, as its caller sees it.

use core::fmt;

use super::kept::Ladders;
use super::path::{Path, Route};
use super::tallies::{RarityToEnd, WaysToEnd};
use super::{cursor, difficulty, dot, onward};
use crate::target::HAS_FAST_PATHS;

/// All shortest ladders between two words, from [`Solver::search`](crate::Solver::search).
///
/// Paths are sorted word by word from the start, by bytes. None is held in memory, and nothing
/// here allocates.
///
/// ```
/// use word_ladder::{Dictionary, Rules, Solver};
///
/// let dictionary = Dictionary::from_words(&["hot", "dot", "dog", "lot", "log"])?;
/// let mut solver = Solver::new(&dictionary)?;
/// let mut search = solver.search("hit", "cog", Rules::new())?;
/// assert_eq!((search.length(), search.count()), (Some(5), 2));
///
/// let lines: Vec<String> = search.paths().map(|path| path.to_string()).collect();
/// assert_eq!(lines, ["hit hot dot dog cog", "hit hot lot log cog"]);
/// # Ok::<(), word_ladder::Error>(())
/// ```
pub struct Search<'s> {
    pub(crate) ladders: Ladders<'s>,
}

impl Search<'_> {
    /// Must be called once, before any path is read.
    pub(crate) fn count_paths(&mut self) {
        // Ends that need no word between them have one path, and no kept node.
        let least = u64::from(self.length().is_some());
        if HAS_FAST_PATHS {
            onward::note(&mut self.ladders);
        }
        self.ladders.listing.count = WaysToEnd::new(&mut self.ladders).total().max(least);
    }

    /// The words in each path, ends included, or `None` if there is no ladder.
    #[must_use]
    pub fn length(&self) -> Option<usize> {
        Some(self.ladders.listing.length).filter(|&length| length > 0)
    }

    /// How many paths there are. `u64::MAX` means at least that many.
    #[must_use]
    pub fn count(&self) -> u64 {
        self.ladders.listing.count
    }

    /// Every path, in sorted order.
    pub fn paths(&mut self) -> impl Iterator<Item = Path<'_>> {
        let count = self.count();
        let ways = WaysToEnd::new(&mut self.ladders);
        (0..count).map(move |n| Path::new(Route::Nth(ways, n)))
    }

    /// The next path in sorted order. Each must be read before the next is asked for, which makes
    /// this quicker than [`paths`](Self::paths). It goes on past `u64::MAX` of them.
    #[inline]
    pub fn next_path(&mut self) -> Option<Path<'_>> {
        let n = self.ladders.listing.asked;
        self.ladders.listing.asked = n.saturating_add(1);
        if self.ladders.path.len() < self.ladders.inner_length() {
            // The arena has no room to remember a path, so each is found afresh.
            return self.nth_path(n);
        }
        let has_next = self.length().is_some() && cursor::advance(&mut self.ladders, n == 0);
        has_next.then(|| Path::new(Route::Listed(&self.ladders)))
    }

    /// Path number `n`, counting from 0, found without listing those before it. It does not move
    /// [`next_path`](Self::next_path) on.
    pub fn nth_path(&mut self, n: u64) -> Option<Path<'_>> {
        (n < self.count()).then(|| Path::new(Route::Nth(WaysToEnd::new(&mut self.ladders), n)))
    }

    /// The path with the fewest uncommon words; of several, the lowest sum of ranks; of several,
    /// the first. It is found without listing, and does not move [`next_path`](Self::next_path) on.
    pub fn familiar_path(&mut self) -> Option<Path<'_>> {
        self.length().map(|_| Path::new(Route::Familiar(RarityToEnd::new(&mut self.ladders))))
    }

    /// A score for how hard the puzzle is, or `None` if there is no ladder. It rises with the
    /// steps, with the steps beyond the letters that differ, with fewer solutions and with rarer
    /// words. It has not been tested on players.
    pub fn difficulty(&mut self) -> Option<u32> {
        self.length().map(|_| difficulty::score(&mut self.ladders))
    }

    /// Writes the graph of all the paths in Graphviz's DOT language, without listing them.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_dot(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        dot::write(&self.ladders, out)
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.length();
        let count = self.count();
        f.debug_struct("Search").field("length", &length).field("count", &count).finish()
    }
}
