//! Queries between two ends, and the one place that chooses how they are answered: from the
//! distance table if that can, at once if the ends are close enough, and otherwise by a search.

use super::base::{Answer, Solver};
#[cfg(doc)]
use crate::error::Error;
use crate::error::Result;
use crate::image::WordNumber;
use crate::invariant::Certain;
use crate::ladders::{Ladders, Listing, Search};
use crate::numbers::NumbersMut;
use crate::rules::Rules;
use crate::search::{self, Bfs, Direction};
use crate::words::{Id, Word, word};
use crate::workspace::{Kept, Query, state};

/// How to keep the ladders that a search finds, if they are wanted. It is passed as a pointer so
/// that a program that asks only for lengths links none of that code.
pub(crate) type Keep = Option<fn(&mut Bfs<'_>, usize, NumbersMut<'_>, &mut Kept) -> Result<()>>;

pub(crate) const LENGTH_ONLY: Keep = None;
pub(super) const WITH_LADDERS: Keep = Some(search::prune);

/// The bits of a state that keep a ladder out of a word.
#[inline]
pub(super) fn barred_by(rules: Rules) -> u8 {
    let hidden = if rules.show_hidden { 0 } else { state::HIDDEN };
    state::AVOIDED | hidden | if rules.common_only { state::UNCOMMON } else { 0 }
}

impl Solver<'_> {
    /// The words in a shortest ladder, ends included, or `None` if there is no ladder.
    ///
    /// # Errors
    /// [`Error::InvalidWord`], [`Error::LengthMismatch`] or [`Error::LimitExceeded`]; in a small
    /// solver, [`Error::BufferTooSmall`].
    #[inline]
    pub fn length(
        &mut self,
        start: impl Word,
        end: impl Word,
        rules: Rules,
    ) -> Result<Option<usize>> {
        Ok(Some(self.solve([start.bytes(), end.bytes()], rules, LENGTH_ONLY)?)
            .filter(|&length| length > 0))
    }

    /// Finds and counts all shortest ladders, ready to be listed.
    ///
    /// # Errors
    /// As for [`length`](Self::length).
    #[inline]
    pub fn search(&mut self, start: impl Word, end: impl Word, rules: Rules) -> Result<Search<'_>> {
        let length = self.solve([start.bytes(), end.bytes()], rules, WITH_LADDERS)?;
        self.begin_listing(length)
    }

    /// Like [`Self::search`], between two words of one shelf, which are not cleaned or looked up
    /// again.
    pub(crate) fn search_listed(
        &mut self,
        ends: [WordNumber; 2],
        rules: Rules,
    ) -> Result<Search<'_>> {
        self.forget();
        let [(shelf, start), (_, end)] = ends.map(|end| self.workspace.image.locate(end));
        self.workspace.pose_listed(shelf.letters_of(start), [start, end]);
        let length = self.solve_posed(barred_by(rules), WITH_LADDERS)?;
        self.begin_listing(length)
    }

    /// Takes up the latest query again, if it was a successful [`search`](Self::search). Listing
    /// goes on from where it was.
    #[cfg_attr(not(bare_metal), inline(always))]
    pub fn latest_search(&mut self) -> Option<Search<'_>> {
        let Answer::Search = self.answer else { return None };
        self.ladders().ok().certain().map(|ladders| Search { ladders })
    }

    /// What the latest query kept. Only the first call after that query can find it too large.
    #[cfg_attr(bare_metal, inline(never))] // Each copy costs flash.
    #[cfg_attr(not(bare_metal), inline)]
    pub(super) fn ladders(&mut self) -> Result<Ladders<'_>> {
        Ladders::open(self.workspace.query(), &mut self.listing)
    }

    #[inline(never)] // Keeps its locals off the stack while the search runs.
    fn begin_listing(&mut self, length: usize) -> Result<Search<'_>> {
        self.listing = Listing::new(length);
        Search { ladders: self.ladders()? }.count_paths();
        self.answer = Answer::Search;
        self.ladders().map(|ladders| Search { ladders })
    }

    /// Begins a query, and gives the length of its ladders: 0 if there is none.
    #[inline]
    pub(super) fn solve(&mut self, ends: [&[u8]; 2], rules: Rules, keep: Keep) -> Result<usize> {
        self.forget();
        if let Some(length) = self.look_up(ends, barred_by(rules), keep)? {
            return Ok(length);
        }
        self.workspace.pose(ends[0], ends[1])?;
        if rules.end_must_be_listed && self.workspace.end_ids()[1].is_none() {
            return Ok(0);
        }
        self.solve_posed(barred_by(rules), keep)
    }

    /// Searches between two words of the shelf that the latest query was on.
    #[inline]
    pub(crate) fn solve_listed(&mut self, ends: [Id; 2], barred: u8, keep: Keep) -> Result<usize> {
        self.workspace.pose_listed(self.workspace.shelf.letters_of(ends[0]), ends);
        self.solve_posed(barred, keep)
    }

    /// Searches between the ends that are posed, past no word that has a `barred` bit.
    pub(crate) fn solve_posed(&mut self, barred: u8, keep: Keep) -> Result<usize> {
        let ids = self.workspace.end_ids();
        let Query { shelf, states, mut arena, ends, kept } = self.workspace.query();
        let [start, end] = [word::until_nul(ends[0]), word::until_nul(ends[1])];
        // Not `==`, which would call `memcmp` for a few bytes.
        if start.iter().eq(end) {
            return Ok(1);
        } else if shelf.joins(start, end) {
            return Ok(2);
        }

        let keep = keep.map(|keep| (keep, arena.kept_ids(&shelf.graph, kept)));
        let mut bfs = Bfs::new(shelf, states, arena, barred, 2);
        for (direction, word) in [(Direction::Forward, start), (Direction::Backward, end)] {
            shelf.neighbours_of(word, ids[direction as usize], |seed| bfs.seed(direction, seed));
        }
        let Some(inner_length) = bfs.meet() else { return Ok(0) };
        if let Some((keep, kept_ids)) = keep {
            keep(&mut bfs, inner_length, kept_ids, kept)?;
        }
        Ok(inner_length + 2)
    }

    /// Answers from the distance table, if that can. It was built with the hidden words barred and
    /// no others, so it serves only a query that bars the same.
    #[inline]
    fn look_up(&mut self, ends: [&[u8]; 2], barred: u8, keep: Keep) -> Result<Option<usize>> {
        let Some(table) = self.table else { return Ok(None) };
        let avoids = barred & state::AVOIDED != 0 && self.workspace.avoids_any();
        let shows_hidden = barred & state::HIDDEN == 0 && table.hides_words;
        if avoids || shows_hidden || barred & state::UNCOMMON != 0 {
            return Ok(None);
        }
        (table.answer)(table, &mut self.workspace, ends, keep.is_some())
    }
}
