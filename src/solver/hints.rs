//! The best next words for a player.

use core::fmt;

use super::base::{Answer, Solver};
use super::strategy::{Keep, LENGTH_ONLY, WITH_LADDERS};
use crate::error::Result;
use crate::ladders::{Listing, RarityToEnd};
use crate::play::Way;
use crate::rules::Rules;
use crate::search;
use crate::words::{Id, word};
use crate::workspace::state;

/// The next words on all shortest ladders to an end, from [`Solver::hints`]. It borrows the solver
/// for `'s`, but its words last for `'w`, so they can be passed to the next query.
#[derive(Clone, Copy)]
pub struct Hints<'s, 'w> {
    solver: &'s Solver<'w>,
    end: &'w str,
}

impl<'a> Solver<'a> {
    /// Every word that can come next on a shortest ladder from `word`, listed or not, to `end`.
    /// `None` means that there is no ladder.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver, Verdict};
    ///
    /// let mut solver = Solver::new(Dictionary::english())?;
    /// let hints = solver.hints("cold", "warm", Rules::new())?.expect("a ladder");
    /// let best = hints.words().next().expect("a hint");
    /// assert_eq!((hints.steps(), best), (4, "cord"));
    /// assert!(matches!(solver.check(&["cold", best])?, Verdict::Valid { .. }));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`length`](Self::length).
    pub fn hints<'w>(
        &mut self,
        word: &str,
        end: &'w str,
        rules: Rules,
    ) -> Result<Option<Hints<'_, 'w>>>
    where
        'a: 'w,
    {
        let length = self.solve([word.as_bytes(), end.as_bytes()], rules, WITH_LADDERS)?;
        if length == 0 {
            return Ok(None);
        }
        self.answer = Answer::Hints { best: self.index_of_best_hint(length)? };
        Ok(Some(Hints { solver: self, end }))
    }

    /// The way between two different listed words, past none with a `barred` bit. If the shortest
    /// ladders do not fit in the arena, its next word is on one that has only common words, or
    /// failing that on any.
    pub(crate) fn way(&mut self, ends: [Id; 2], barred: u8) -> Option<Way> {
        let keep: Keep = Some(|bfs, words, ids, kept| {
            kept.any_first_step = search::any_first_step(bfs).map(|word| word as u32);
            search::prune(bfs, words, ids, kept)
        });
        let familiar = match self.solve_listed(ends, barred, keep) {
            Ok(0) => return None,
            Ok(2) => return Some(Way::new(1, ends[1])),
            solved => solved.and_then(|length| Ok((length, self.index_of_best_hint(length)?))),
        };
        if let Ok((length, index)) = familiar {
            return Some(Way::new(
                length - 1,
                self.workspace.id_at(self.workspace.kept.location, index),
            ));
        }

        let mut next = self.workspace.kept.any_first_step?;
        let length = self.solve_listed(ends, barred, LENGTH_ONLY).ok()?;
        if self.solve_listed(ends, barred | state::UNCOMMON, LENGTH_ONLY) == Ok(length) {
            // Whether or not these fewer ladders fit, the search notes a first step.
            _ = self.solve_listed(ends, barred | state::UNCOMMON, keep);
            next = self.workspace.kept.any_first_step?;
        }
        Some(Way::new(length.checked_sub(1)?, next as Id))
    }

    /// The index of the familiar ladder's next word, in the first layer of the kept nodes.
    #[inline(never)] // Keeps its locals off the stack while the search runs.
    fn index_of_best_hint(&mut self, length: usize) -> Result<usize> {
        self.listing = Listing::new(length);
        let mut ladders = self.ladders()?;
        let best = RarityToEnd::new(&mut ladders).familiar_successor(None);
        Ok(best.map_or(0, |best| ladders.first_layer.count_below(best)))
    }

    fn hint_count(&self) -> usize {
        // One step from the end, the end is the only hint.
        if self.listing.length == 2 { 1 } else { self.workspace.kept.first_layer }
    }

    /// The row of hint number `index`. It is `Some(None)` if that hint is the end, and the end is
    /// not listed.
    fn listed_hint(&self, index: usize) -> Option<Option<&'a [u8]>> {
        let Answer::Hints { best } = self.answer else { return None };
        let in_layer = if index == 0 { best } else { index - usize::from(index <= best) };
        let id = (index < self.hint_count()).then(|| match self.listing.length {
            2 => self.workspace.end_ids()[1],
            _ => Some(self.workspace.id_at(self.workspace.kept.location, in_layer)),
        })?;
        Some(id.map(|id| self.workspace.shelf.shown(id)))
    }

    #[cfg(feature = "capi")]
    pub(crate) fn hint_row(&self, index: usize) -> Option<&[u8]> {
        Some(self.listed_hint(index)?.unwrap_or_else(|| self.workspace.shown_end(1)))
    }
}

impl<'s, 'w> Hints<'s, 'w> {
    /// The steps that remain: 0 at the end itself, where there are no hints.
    #[must_use]
    pub fn steps(&self) -> usize {
        self.solver.listing.length - 1
    }

    /// The familiar ladder's next word, then the others in sorted order. An end that is not listed
    /// comes as it was given.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &'w str> + use<'s, 'w> {
        let Self { solver, end } = *self;
        (0..solver.hint_count())
            .map(move |index| solver.listed_hint(index).flatten().map_or(end, word::stored_text))
    }
}

impl fmt::Debug for Hints<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.words()).finish()
    }
}
