//! Judges a player's ladder.

use core::ffi::CStr;
use core::fmt;

use super::base::Solver;
use super::strategy::LENGTH_ONLY;
use crate::error::{Error, Result};
use crate::graph::moves::Moves;
use crate::invariant::Certain;
use crate::words::word::{self, Entry};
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
        /// The fewest moves between the same two words.
        par: usize,
    },
    /// A move breaks a rule.
    #[non_exhaustive]
    Invalid {
        /// The place of the first bad word in the ladder: 1 for the first move.
        index: usize,
        /// The rule that it breaks.
        fault: Fault,
    },
}

/// Why a move is bad. Where several apply, the first here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// The word is not listed.
    NotAWord,
    /// No move gives a word of its length.
    WrongLength,
    /// It does not differ from the word before in exactly one letter.
    NotOneLetter,
    /// It was played already.
    Repeated,
    /// It is one letter longer or shorter than the word before, but differs in more than that letter.
    NotAddOrRemove,
    /// It is as long as the word before but not its anagram, where letters may not be changed.
    NotAnagram,
    /// It is as long as the word before, but neither one letter from it nor its anagram.
    NotChangeOrAnagram,
    /// Only from [`Solver::check_puzzle`]: the first word is missing, or is not the start.
    WrongStart,
    /// Only from [`Solver::check_puzzle`]: every move is good, but the last word is not the end.
    WrongEnd,
}

impl Fault {
    pub(crate) const fn text(self) -> &'static CStr {
        match self {
            Self::NotAWord => c"not a word in the list",
            Self::WrongLength => c"wrong length",
            Self::NotOneLetter => c"not exactly one letter changed",
            Self::Repeated => c"a word repeated",
            Self::NotAddOrRemove => c"not just one letter added or removed",
            Self::NotAnagram => c"not an anagram",
            Self::NotChangeOrAnagram => c"neither one letter changed nor an anagram",
            Self::WrongStart => c"not the start of the puzzle",
            Self::WrongEnd => c"not the end of the puzzle",
        }
    }

    /// For a word that no move reaches from the one before, given the letters of both.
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

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text().to_str().ok().or_bug())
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
    pub fn check<S: AsRef<str>>(&mut self, words: &[S]) -> Result<Verdict> {
        self.check_entries(words)
    }

    pub(crate) fn check_entries(&mut self, words: &[impl Entry]) -> Result<Verdict> {
        self.forget();
        word::check_count(words.len())?;
        let (first, moves) = words.split_first().ok_or(Error::InvalidWord)?;
        self.workspace.pose(first.bytes(), first.bytes())?;
        if let Some((index, fault)) = self.first_fault(moves)? {
            return Ok(Verdict::Invalid { index, fault });
        }
        self.workspace.pose(first.bytes(), moves.last().unwrap_or(first).bytes())?;
        // Only a forged image can lack the player's own ladder.
        let par = self.solve_posed(0, LENGTH_ONLY)?.checked_sub(1).unwrap_or(moves.len());
        Ok(Verdict::Valid { steps: moves.len(), par })
    }

    /// Played words are flagged in the states until it returns, so that a repeat needs no search.
    fn first_fault(&mut self, moves: &[impl Entry]) -> Result<Option<(usize, Fault)>> {
        let (image, start) = (self.workspace.image, self.workspace.end_ids()[0]);
        let Query { shelf, mut states, ends, .. } = self.workspace.query();
        let (mut previous, mut played) = (word::until_nul(ends[0]), 0);
        let mut judge = |word: &[u8]| -> Result<Option<Fault>> {
            let found = image.find(word)?;
            let Some(id) = found.id else { return Ok(Some(Fault::NotAWord)) };
            let is_on_shelf = shelf.lengths.include(found.letters);
            let is_step =
                is_on_shelf && image.moves().joins(&shelf.lettering, previous, shelf.rows.word(id));
            let is_repeat =
                is_on_shelf && (start == Some(id) || states.get(id) & state::PLAYED != 0);
            if !is_step || is_repeat {
                let before = shelf.lettering.letters(previous).count();
                return Ok(Some(
                    match Fault::of_false_step(image.moves(), before, found.letters) {
                        fault @ (Fault::WrongLength | Fault::NotOneLetter) if !is_step => fault,
                        _ if is_repeat => Fault::Repeated,
                        fault => fault,
                    },
                ));
            }
            states.stamp(id, state::PLAYED);
            (previous, played) = (shelf.rows.word(id), played + 1);
            Ok(None)
        };
        let fault = moves.iter().find_map(|word| judge(word.bytes()).transpose()).transpose();
        for word in moves.iter().take(played) {
            states.stamp(image.find(word.bytes())?.id.or_bug(), 0);
        }
        Ok(fault?.map(|fault| (played + 1, fault)))
    }
}
