//! Counts that describe a list.

use super::Solver;
use super::query::Query;
use crate::image::Record;
use crate::numbers::Width;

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

impl<'a> Solver<'a> {
    /// Describes the words of one length, or with `None` the whole list.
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
        for record in self.records_of(letters) {
            self.turn_to(record.letters);
            stats.add_shelf(self.query());
        }
        stats
    }

    pub(super) fn records_of(
        &self,
        letters: Option<usize>,
    ) -> impl Iterator<Item = Record> + use<'a> {
        self.image
            .records()
            .filter(move |record| letters.is_none_or(|letters| record.letters == letters))
    }
}

impl Stats {
    fn add_shelf(&mut self, Query { shelf, mut arena, .. }: Query<'_>) {
        let graph = &shelf.graph;
        self.words += graph.words;
        for word in 0..graph.words {
            self.components += usize::from(graph.component(word) == word);
            self.isolated += usize::from(graph.links(word).is_empty());
            self.edges += graph.links(word).count_below(word) as u64;
        }
        for members in graph.hubs().map(|hub| graph.links(hub).len() as u64) {
            self.edges += members * (members - 1) / 2;
        }

        // A small solver sizes as many components at a time as it has room for.
        let mut sizes = arena.share(1, graph.words, Width::Wide);
        let mut first = 0;
        while first < graph.words {
            (0..sizes.len()).for_each(|place| sizes.set(place, 0));
            for word in first..graph.words {
                let place = graph.component(word).wrapping_sub(first);
                if place < sizes.len() {
                    sizes.set(place, sizes.get(place) + 1);
                }
            }
            self.largest = sizes.view().fold(self.largest, usize::max);
            first += sizes.len().max(1);
        }
    }
}
