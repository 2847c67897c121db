//! The steps from one word to all others, found in one search.

use core::fmt;

use super::base::{Answer, Solver};
use crate::error::{Error, Result};
use crate::invariant::Certain;
use crate::search::{Bfs, Direction};
use crate::words::{Word, word};
use crate::workspace::{Location, Query, Workspace, state};

/// The steps from one word to each word that it reaches, from [`Solver::distances`]. Reading them
/// needs no further search.
#[derive(Clone, Copy)]
pub struct Distances<'s> {
    workspace: &'s Workspace<'s>,
    steps: Location,
    nearest: Location,
    /// The words that were reached, besides the one that was asked about.
    others: usize,
}

impl Solver<'_> {
    /// Finds the steps from `word`, listed or not, to every other word, past no hidden or avoided
    /// one.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cot", "dot", "dog", "emu"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// let distances = solver.distances("cat")?;
    /// assert_eq!((distances.steps_to("dog")?, distances.steps_to("emu")?), (Some(3), None));
    /// assert!(distances.words().eq([("cat", 0), ("cot", 1), ("dot", 2), ("dog", 3)]));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::InvalidWord`] or [`Error::LimitExceeded`]. It takes 6 bytes for each word of that
    /// length, so a small solver may give [`Error::BufferTooSmall`].
    pub fn distances(&mut self, word: &str) -> Result<Distances<'_>> {
        self.forget();
        self.workspace.pose(word.as_bytes(), word.as_bytes())?;
        let origin = self.workspace.end_ids()[0];
        let Query { shelf, states, mut arena, ends, .. } = self.workspace.query();
        let graph = &shelf.graph;
        let steps = arena.location();
        let mut all_steps = arena.numbers(graph.words, graph.id_width())?;
        let nearest = arena.location();
        let mut order = arena.numbers(graph.words, graph.id_width())?;
        for word in 0..graph.words {
            all_steps.set(word, 0);
        }

        let mut bfs = Bfs::new(shelf, states, arena, state::NOT_OFFERED, 1);
        shelf.neighbours_of(ends[0], origin, |seed| bfs.seed(Direction::Forward, seed));
        while bfs.spread() {}
        let reached = bfs.reached().ok_or(Error::BufferTooSmall)?;
        let mut layer = 0..0;
        let mut depth = 0;
        for (word, from_seeds) in reached.filter(|&(word, _)| Some(word) != origin) {
            if from_seeds > depth {
                order.sort(layer.clone());
                layer.start = layer.end;
                depth = from_seeds;
            }
            all_steps.set(word, from_seeds + 1);
            order.set(layer.end, word);
            layer.end += 1;
        }
        order.sort(layer.clone());
        drop(bfs);
        self.answer = Answer::Distances { steps, nearest, count: layer.end as u32 };
        Ok(Distances { workspace: &self.workspace, steps, nearest, others: layer.end })
    }

    /// Takes up the latest query again, if it was a successful [`distances`](Self::distances).
    #[must_use]
    pub fn latest_distances(&self) -> Option<Distances<'_>> {
        let Answer::Distances { steps, nearest, count } = self.answer else { return None };
        Some(Distances { workspace: &self.workspace, steps, nearest, others: count as usize })
    }
}

impl<'s> Distances<'s> {
    /// The steps to a word, once cleaned. It may be hidden or avoided, as any end may. `None` if no
    /// ladder leads there, or if it is not listed.
    ///
    /// # Errors
    /// [`Error::InvalidWord`] or [`Error::LimitExceeded`].
    pub fn steps_to(&self, word: impl Word) -> Result<Option<usize>> {
        let Workspace { image, shelf, .. } = self.workspace;
        let found = image.find(word.bytes())?;
        let Some(id) = found.id.filter(|_| shelf.lengths.include(found.letters)) else {
            return Ok(None);
        };
        if self.workspace.end_ids()[0] == Some(id) {
            return Ok(Some(0));
        }
        if let Some(steps) = self.stored(id) {
            return Ok(Some(steps));
        }
        // The search enters no hidden or avoided word, but may have reached a neighbour of this
        // one.
        let origin = word::until_nul(self.workspace.end_row(0));
        let mut fewest = shelf.joins(origin, shelf.rows.word(id)).then_some(0);
        shelf.neighbours(id, |other| {
            if let Some(steps) = self.stored(other) {
                fewest = Some(fewest.map_or(steps, |fewest| steps.min(fewest)));
            }
        });
        Ok(fewest.map(|steps| steps + 1))
    }

    fn stored(&self, id: usize) -> Option<usize> {
        Some(self.workspace.id_at(self.steps, id)).filter(|&steps| steps > 0)
    }

    /// The word itself at 0 steps, then each word that it reaches: nearest first, and then in
    /// sorted order. Hidden and avoided words are left out.
    pub fn words(&self) -> impl ExactSizeIterator<Item = (&'s str, usize)> + use<'s> {
        let distances = *self;
        (0..self.count()).map(move |index| {
            let (row, steps) = distances.row(index).or_bug();
            (word::stored_text(row), steps)
        })
    }

    pub(crate) fn count(&self) -> usize {
        self.others + 1
    }

    pub(crate) fn row(&self, index: usize) -> Option<(&'s [u8], usize)> {
        let workspace = self.workspace;
        (index < self.count()).then(|| {
            match index.checked_sub(1).map(|index| workspace.id_at(self.nearest, index)) {
                None => (workspace.shown_end(0), 0),
                Some(id) => (workspace.shelf.shown(id), workspace.id_at(self.steps, id)),
            }
        })
    }
}

impl fmt::Debug for Distances<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.words()).finish()
    }
}
