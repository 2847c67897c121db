//! The best next words for a player.

use core::fmt;

use super::base::{Answer, Solver};
use super::strategy::WITH_LADDERS;
use crate::error::Result;
use crate::invariant::Certain;
use crate::ladders::{Listing, Strangeness};
use crate::rules::Rules;
use crate::words::word;

/// The next words on all shortest ladders to an end, from [`Solver::hints`].
#[derive(Clone, Copy)]
pub struct Hints<'s> {
    solver: &'s Solver<'s>,
}

impl Solver<'_> {
    /// Every word that can come next on a shortest ladder from `word`, listed or not, to `end`.
    /// `None` means that there is no ladder.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["dot", "dog", "lot", "log"])?
    ///     .with_common_words(&["lot", "log"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// let hints = solver.hints("hot", "cog", Rules::new())?.expect("a ladder");
    /// assert_eq!(hints.steps(), 3);
    /// assert!(hints.words().eq(["lot", "dot"]));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`length`](Self::length).
    pub fn hints(&mut self, word: &str, end: &str, rules: Rules) -> Result<Option<Hints<'_>>> {
        self.listing =
            Listing::new(self.solve([word.as_bytes(), end.as_bytes()], rules, WITH_LADDERS)?);
        if self.listing.length == 0 {
            return Ok(None);
        }
        self.answer = Answer::Hints { best: self.place_of_best_hint()? };
        Ok(Some(Hints { solver: self }))
    }

    #[inline(never)] // Keeps its locals off the stack while the search runs.
    fn place_of_best_hint(&mut self) -> Result<usize> {
        let mut ladders = self.ladders()?;
        let best = Strangeness::new(&mut ladders).familiar_successor(None);
        Ok(best.map_or(0, |best| ladders.first_layer.count_below(best)))
    }

    fn hint_count(&self) -> usize {
        // One step from the end, the end is the only hint.
        if self.listing.length == 2 { 1 } else { self.workspace.kept.first_layer }
    }

    pub(crate) fn hint_row(&self, index: usize) -> Option<&[u8]> {
        let Answer::Hints { best } = self.answer else { return None };
        let place = if index == 0 { best } else { index - usize::from(index <= best) };
        (index < self.hint_count()).then(|| match self.listing.length {
            2 => self.workspace.shown_end(1),
            _ => self.workspace.shelf.shown(self.workspace.answer().get(place)),
        })
    }
}

impl<'s> Hints<'s> {
    /// The steps that remain: 0 at the end itself, where there are no hints.
    #[must_use]
    pub fn steps(&self) -> usize {
        self.solver.listing.length - 1
    }

    /// The familiar ladder's next word, then the others in sorted order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'s str> + use<'s> {
        let solver = self.solver;
        (0..solver.hint_count()).map(|index| solver.hint_row(index).map(word::stored_text).or_bug())
    }
}

impl fmt::Debug for Hints<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}
