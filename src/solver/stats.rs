//! Counts that describe a list.

use super::Solver;
use crate::dictionary::Record;
use crate::search::Scratch;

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
            stats.add_shelf(&mut self.scratch());
        }
        stats
    }

    pub(super) fn records_of(
        &self,
        letters: Option<usize>,
    ) -> impl Iterator<Item = Record> + use<'a> {
        self.index
            .records()
            .filter(move |record| letters.is_none_or(|letters| record.letters == letters))
    }
}

impl Stats {
    fn add_shelf(&mut self, scratch: &mut Scratch<'_>) {
        let (shelf, sizes) = (scratch.graph.shelf, &mut scratch.values);
        self.words += shelf.record.words;
        sizes.clear_first(shelf.record.words);
        for word in shelf.words() {
            let component = shelf.component(word);
            let size = sizes.get(component) + 1;
            sizes.set(component, size);
            self.largest = self.largest.max(size as usize);
            self.components += usize::from(component == word);
            self.isolated += usize::from(shelf.links(word).len() == 0);
            self.edges += shelf.links(word).take_while(|&link| link < word).count() as u64;
        }
        for members in shelf.hubs().map(|hub| shelf.links(hub).len() as u64) {
            self.edges += members * (members - 1) / 2;
        }
    }
}
