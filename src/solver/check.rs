//! Judges a player's ladder.

use core::ffi::CStr;
use core::fmt;

use super::{Keep, Solver};
use crate::error::{Error, Result};
use crate::rules::Rules;
use crate::search::mark;
use crate::spelling::word::{self, Entry};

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
    /// It differs in length from the first word.
    WrongLength,
    /// It does not differ from the word before in exactly one letter.
    NotOneLetter,
    /// It was played already.
    Repeated,
}

impl Fault {
    pub(crate) const fn text(self) -> &'static CStr {
        match self {
            Self::NotAWord => c"not a word in the list",
            Self::WrongLength => c"wrong length",
            Self::NotOneLetter => c"not exactly one letter changed",
            Self::Repeated => c"a word repeated",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text().to_str().unwrap_or_default())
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
        self.pose(first.bytes(), first.bytes())?;
        if let Some((index, fault)) = self.first_fault(moves)? {
            return Ok(Verdict::Invalid { index, fault });
        }
        self.pose(first.bytes(), moves.last().unwrap_or(first).bytes())?;
        let par =
            self.solve(Rules::new(), 0, Keep::Length).map_or(moves.len(), |length| length - 1);
        Ok(Verdict::Valid { steps: moves.len(), par })
    }

    /// Played words are marked, and queued so that they can be unmarked.
    fn first_fault(&mut self, moves: &[impl Entry]) -> Result<Option<(usize, Fault)>> {
        let (index, start) = (self.index, self.start);
        let (mut scratch, words, _) = self.parts();
        let graph = &mut scratch.graph;
        let (mut previous, mut played) = (start.word(words), 0);
        let letters = word::letters(previous).count();
        let mut judge = |word: &[u8]| -> Result<Option<Fault>> {
            let found = index.find(word)?;
            let Some(id) = found.id else { return Ok(Some(Fault::NotAWord)) };
            if found.letters != letters {
                return Ok(Some(Fault::WrongLength));
            }
            if word::differences(previous, graph.shelf.row(id)) != 1 {
                return Ok(Some(Fault::NotOneLetter));
            }
            if start.id == Some(id) || graph.mark(id) & mark::FORWARD != 0 {
                return Ok(Some(Fault::Repeated));
            }
            graph.add_mark(id, mark::FORWARD);
            graph.queue.set(played, id);
            (previous, played) = (graph.shelf.row(id), played + 1);
            Ok(None)
        };
        let fault = moves.iter().find_map(|word| judge(word.bytes()).transpose()).transpose();
        graph.unmark_queued(0..played);
        Ok(fault?.map(|fault| (played + 1, fault)))
    }
}
