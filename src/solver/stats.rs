//! Counts that describe a list.

use super::base::Solver;
use crate::numbers::Width;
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
    fn add_shelf(&mut self, Query { shelf, mut arena, .. }: Query<'_>, letters: Option<usize>) {
        let (graph, is_counted) = (&shelf.graph, |word: &usize| shelf.has_letters(*word, letters));
        for word in (0..graph.words).filter(is_counted) {
            self.words += 1;
            self.isolated += usize::from(graph.links(word).is_empty());
            self.edges +=
                graph.links(word).take_while(|&link| link < word).filter(is_counted).count() as u64;
        }
        for hub in graph.hubs() {
            let members = graph.links(hub).filter(is_counted).count() as u64;
            self.edges += members * members.saturating_sub(1) / 2;
        }

        // A small solver sizes as many components at a time as it has room for.
        let mut sizes = arena.share(1, graph.words, Width::Wide);
        let mut first = 0;
        while first < graph.words {
            (0..sizes.len()).for_each(|place| sizes.set(place, 0));
            for word in (first..graph.words).filter(is_counted) {
                let place = graph.component(word).wrapping_sub(first);
                if place < sizes.len() {
                    sizes.set(place, sizes.get(place) + 1);
                }
            }
            self.components += sizes.view().filter(|&size| size > 0).count();
            self.largest = sizes.view().fold(self.largest, usize::max);
            first += sizes.len().max(1);
        }
    }
}
