//! Why two words have no ladder.

use super::base::Solver;
use super::strategy::{LENGTH_ONLY, barred_by};
use crate::error::Result;
use crate::rules::Rules;
use crate::texts::texts;
use crate::workspace::{Query, state};

/// Why there is no ladder, from [`Solver::obstacle`]. Where several apply, the first here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Obstacle {
    /// The rules ask for a listed end, and it is not.
    EndNotListed = 1,
    /// No listed word is a step from the start.
    StartIsolated = 2,
    /// No listed word is a step from the end.
    EndIsolated = 3,
    /// Both ends have neighbours, but no chain of listed words joins them.
    Apart = 4,
    /// Every ladder passes through a hidden word.
    Hidden = 5,
    /// Every ladder that passes no hidden word passes through an avoided one.
    Avoided = 6,
    /// The rules ask for common words, and every ladder that is left has another.
    Uncommon = 7,
}

texts! { Obstacle:
    EndNotListed => "the end is not in the list",
    StartIsolated => "the start has no neighbours",
    EndIsolated => "the end has no neighbours",
    Apart => "no chain of listed words joins them",
    Hidden => "every ladder passes through a hidden word",
    Avoided => "every ladder passes through an avoided word",
    Uncommon => "every ladder passes through a word that is not common",
}

impl Solver<'_> {
    /// Why [`length`](Self::length) finds no ladder between two words, or `None` if it finds one.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Obstacle, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["hot", "dot", "emu", "emo"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// assert_eq!(solver.obstacle("hit", "emo", Rules::new())?, Some(Obstacle::Apart));
    /// assert_eq!(solver.obstacle("hit", "dot", Rules::new())?, None);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`length`](Self::length).
    pub fn obstacle(&mut self, start: &str, end: &str, rules: Rules) -> Result<Option<Obstacle>> {
        if self.length(start, end, rules)?.is_some() {
            return Ok(None);
        }
        self.workspace.pose(start.as_bytes(), end.as_bytes())?;
        Ok(Some(if rules.end_must_be_listed && self.workspace.end_ids()[1].is_none() {
            Obstacle::EndNotListed
        } else if self.is_isolated(0) {
            Obstacle::StartIsolated
        } else if self.is_isolated(1) {
            Obstacle::EndIsolated
        } else if self.solve_posed(0, LENGTH_ONLY)? == 0 {
            Obstacle::Apart
        } else if self.solve_posed(barred_by(rules) & state::HIDDEN, LENGTH_ONLY)? == 0 {
            Obstacle::Hidden
        } else if self.solve_posed(barred_by(rules) & !state::UNCOMMON, LENGTH_ONLY)? == 0 {
            Obstacle::Avoided
        } else {
            Obstacle::Uncommon
        }))
    }

    /// Whether the start, at 0, or the end has no neighbours.
    #[inline]
    fn is_isolated(&mut self, which: usize) -> bool {
        let id = self.workspace.end_ids()[which.min(1)];
        let mut is_isolated = true;
        let Query { shelf, ends, .. } = self.workspace.query();
        shelf.neighbours_of(ends[which], id, |_| is_isolated = false);
        is_isolated
    }
}
