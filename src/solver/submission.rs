//! Judges what a player submits for a puzzle, whatever it holds.

use super::base::Solver;
use super::check::Verdict;
#[cfg(doc)]
use crate::error::Error;
use crate::error::Result;
use crate::fault::Fault;
use crate::invariant::Certain;
use crate::words::{Word, word};

impl Solver<'_> {
    /// Like [`check`](Self::check), and the ladder must also begin at `start` and finish at `end`,
    /// where those are given. Nothing that a player sends is an error: no words at all, or an empty
    /// or overlong word, is a verdict.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Fault, Solver, Verdict};
    ///
    /// let dictionary = Dictionary::from_words(&["cat", "cot", "dot"])?;
    /// let verdict = Solver::new(&dictionary)?.check_puzzle(Some("cat"), Some("dot"), &["cat", "cot"])?;
    /// assert!(matches!(verdict, Verdict::Invalid { index: 1, fault: Fault::WrongEnd, .. }));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::InvalidWord`] or [`Error::LimitExceeded`], for `start` or `end`.
    pub fn check_puzzle<W: Word>(
        &mut self,
        start: Option<&str>,
        end: Option<&str>,
        words: &[W],
    ) -> Result<Verdict> {
        let [start, end] = [start, end].map(|given| given.map(str::as_bytes));
        self.forget();
        for given in [start, end].into_iter().flatten() {
            self.workspace.pose(given, given)?;
        }
        let image = self.workspace.image;
        let invalid = |index, fault| Ok(Verdict::Invalid { index, fault });
        // A ladder with more words than the dictionary must repeat one, so the rest need not be
        // read.
        let considered = words.iter().take(image.word_count() + 2);
        let is_well_formed = |word: &[u8]| image.find(word).is_ok_and(|found| found.letters > 0);
        let count = considered.take_while(|word| is_well_formed(word.bytes())).count();
        let ladder = words.get(..count).or_bug();
        let (Some(first), Some(last)) = (ladder.first(), ladder.last()) else {
            return invalid(0, if start.is_some() { Fault::WrongStart } else { Fault::NotAWord });
        };
        if !self.is_as_required(first.bytes(), start)? {
            return invalid(0, Fault::WrongStart);
        }
        match self.check(ladder)? {
            Verdict::Valid { .. } if count < words.len() => invalid(count, Fault::NotAWord),
            Verdict::Valid { .. } if !self.is_as_required(last.bytes(), end)? => {
                invalid(count - 1, Fault::WrongEnd)
            }
            verdict => Ok(verdict),
        }
    }

    /// Whether two words have one clean form. With none required, any word will do.
    fn is_as_required(&mut self, played: &[u8], required: Option<&[u8]>) -> Result<bool> {
        let Some(required) = required else { return Ok(true) };
        let image = self.workspace.image;
        if image.find(played)?.letters != image.find(required)?.letters {
            return Ok(false);
        }
        self.workspace.pose(played, required)?;
        let [played, required] = [0, 1].map(|which| word::until_nul(self.workspace.end_row(which)));
        Ok(played == required)
    }
}
