//! Counts that describe a list.

use super::base::Solver;
use crate::search::{Bfs, Direction};
use crate::words::Id;
use crate::workspace::Query;

/// The shape of a list, from [`Solver::stats`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stats {
    /// Distinct words.
    pub words: usize,
    /// Pairs of words one step apart.
    pub edges: u64,
    /// Sets of words joined by ladders, isolated words included.
    pub components: usize,
    /// Words with no neighbour.
    pub isolated: usize,
    /// The words in the largest component.
    pub largest: usize,
}

impl Solver<'_> {
    /// Describes the words of one length, or with `None` the whole list. If the moves span
    /// lengths, just those words are counted, but ladders between them may pass any others.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cat", "cot", "dot", "emu"])?;
    /// let stats = Solver::new(&dictionary)?.stats(None);
    /// assert_eq!((stats.edges, stats.components, stats.isolated, stats.largest), (2, 2, 1, 3));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn stats(&mut self, letters: Option<usize>) -> Stats {
        self.forget();
        let mut stats = Stats::default();
        for shelf in self.workspace.image.shelves(letters) {
            self.workspace.turn_to(shelf.letters_of(0));
            stats.add_shelf(self.workspace.query(), letters);
        }
        stats
    }
}

impl Stats {
    fn add_shelf(&mut self, mut query: Query<'_>, letters: Option<usize>) {
        let shelf = query.shelf;
        let graph = &query.shelf.graph;
        let is_counted = |word: &Id| shelf.has_letters(*word, letters);
        for word in shelf.rows.ids().filter(is_counted) {
            self.words += 1;
            self.isolated += usize::from(shelf.graph.links(word).is_empty());
            shelf
                .graph
                .links(word)
                .for_each(|link| self.edges += u64::from(link < word && is_counted(&link)));
        }
        for hub in graph.hubs() {
            let members = graph.links(hub).filter(is_counted).count() as u64;
            self.edges += members * members.saturating_sub(1) / 2;
        }

        // A word that one flood has reached is not entered by a later one, so each finds a new
        // component or nothing.
        let mut bfs = Bfs::new(shelf, query.states.reborrow(), query.arena, 0, 1);
        for first in shelf.rows.ids() {
            bfs.seed(Direction::Forward, first);
            let mut size = 0;
            let mut has_words = bfs.has_frontier();
            while has_words {
                bfs.for_each_newest(&mut |_, word| size += usize::from(is_counted(&word)));
                has_words = bfs.spread();
            }
            self.components += usize::from(size > 0);
            self.largest = self.largest.max(size);
        }
    }
}
