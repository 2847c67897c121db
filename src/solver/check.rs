//! Judges a player's ladder.

use super::base::Solver;
use super::strategy::LENGTH_ONLY;
use crate::error::{Error, Result};
use crate::fault::Fault;
use crate::graph::moves::Moves;
use crate::image::Shelf;
use crate::invariant::Certain;
use crate::words::{Found, Id, Word, word};
use crate::workspace::{Query, state};

/// What [`Solver::check`] makes of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every move is good.
    #[non_exhaustive]
    Valid {
        /// The moves that the player took.
        steps: usize,
        /// The fewest moves between the same two words past no hidden one, or `steps` if that is
        /// fewer.
        par: usize,
    },
    /// A move breaks a rule.
    #[non_exhaustive]
    Invalid {
        /// The index of the first bad word in the ladder: 1 for the first move.
        index: usize,
        /// The rule that it breaks.
        fault: Fault,
    },
}

impl Fault {
    /// The id of the word that was `found`, if it may be played after the clean word `previous`.
    #[inline]
    pub(crate) fn judge(
        shelf: &Shelf<'_>,
        previous: &[u8],
        found: Found,
        was_played: impl Fn(Id) -> bool,
    ) -> Result<Id, Self> {
        let id = found.id.ok_or(Self::NotAWord)?;
        let is_on_shelf = shelf.lengths.include(found.letters);
        let is_step = is_on_shelf && shelf.joins(previous, shelf.rows.word(id));
        let is_repeat = is_on_shelf && was_played(id);
        if is_step && !is_repeat {
            return Ok(id);
        }
        let before = shelf.lettering.letters(previous).count();
        Err(match Self::of_false_step(shelf.moves, before, found.letters) {
            fault @ (Self::WrongLength | Self::NotOneLetter) if !is_step => fault,
            _ if is_repeat => Self::Repeated,
            fault => fault,
        })
    }

    /// The fault of a word of `now` letters that is no step from the previous word, of `before`
    /// letters.
    #[inline]
    fn of_false_step(moves: Moves, before: usize, now: usize) -> Self {
        match (before.abs_diff(now), moves.allows(Moves::CHANGE), moves.allows(Moves::ANAGRAM)) {
            (0, true, false) => Self::NotOneLetter,
            (0, false, true) => Self::NotAnagram,
            (0, true, true) => Self::NotChangeOrAnagram,
            (1, ..) if moves.spans_lengths() => Self::NotAddOrRemove,
            _ => Self::WrongLength,
        }
    }
}

impl Solver<'_> {
    /// Judges a ladder, finished or not. Every word after the first must be listed.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Fault, Solver, Verdict};
    ///
    /// let dictionary = Dictionary::from_words(&["cot", "cut", "dot"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// let verdict = solver.check(&["cat", "cut", "cot", "dot"])?;
    /// assert!(matches!(verdict, Verdict::Valid { steps: 3, par: 2, .. }));
    /// let verdict = solver.check(&["cat", "dot"])?;
    /// assert!(matches!(verdict, Verdict::Invalid { index: 1, fault: Fault::NotOneLetter, .. }));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::InvalidWord`], also if there is no first word, or [`Error::LimitExceeded`].
    pub fn check<W: Word>(&mut self, words: &[W]) -> Result<Verdict> {
        self.forget();
        word::check_count(words.len())?;
        let (first, moves) = words.split_first().ok_or(Error::InvalidWord)?;
        self.workspace.pose(first.bytes(), first.bytes())?;
        if let Some((index, fault)) = self.first_fault(moves)? {
            return Ok(Verdict::Invalid { index, fault });
        }
        self.workspace.pose(first.bytes(), moves.last().unwrap_or(first).bytes())?;
        let fewest = self.solve_posed(state::HIDDEN, LENGTH_ONLY)?.checked_sub(1);
        // By a hidden word, the player may have found a shorter way, or the only one.
        let par = fewest.unwrap_or(usize::MAX).min(moves.len());
        Ok(Verdict::Valid { steps: moves.len(), par })
    }

    /// Played words are flagged in the states until it returns, so that a repeat needs no search.
    fn first_fault(&mut self, moves: &[impl Word]) -> Result<Option<(usize, Fault)>> {
        let image = self.workspace.image;
        let start = self.workspace.end_ids()[0];
        let Query { shelf, mut states, ends, .. } = self.workspace.query();
        let mut previous = word::until_nul(ends[0]);
        let mut played = 0;
        let mut judge = |word: &[u8]| -> Result<Option<Fault>> {
            let was_played = |id| start == Some(id) || states.get(id) & state::PLAYED != 0;
            let id = match Fault::judge(shelf, previous, image.find(word)?, was_played) {
                Ok(id) => id,
                Err(fault) => return Ok(Some(fault)),
            };
            states.stamp(id, state::PLAYED);
            previous = shelf.rows.word(id);
            played += 1;
            Ok(None)
        };
        let fault = moves.iter().find_map(|word| judge(word.bytes()).transpose()).transpose();
        for word in moves.iter().take(played) {
            states.stamp(image.find(word.bytes())?.id.or_bug(), 0);
        }
        Ok(fault?.map(|fault| (played + 1, fault)))
    }
}
