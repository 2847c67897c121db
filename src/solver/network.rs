//! The words that a ladder between two ends may use, for the searches that allocate.

use alloc::vec::Vec;

use super::base::Solver;
use super::strategy::{LENGTH_ONLY, barred_by};
use crate::error::Result;
use crate::fallible;
use crate::image::{Image, Shelf};
use crate::rules::Rules;
use crate::words::{Id, word};
use crate::workspace::Query;

/// A word by its id, or one of the two ends. Those come after all the ids, whether or not they are listed.
pub(super) type Spot = usize;

/// The bit that says that a word is a step from the start, and the one for the end.
const BESIDE: [u8; 2] = [1, 2];
/// The word is barred, or is an end and so has another spot.
const CLOSED: u8 = 4;

pub(super) struct Network<'s> {
    image: Image<'s>,
    shelf: &'s Shelf<'s>,
    /// The rows of the start and the end, and their ids.
    ends: [(&'s [u8], Option<Id>); 2],
    flags: Vec<u8>,
}

impl Solver<'_> {
    /// Begins a query, and gives the length of its shortest ladders too. `None` if there is no ladder at all.
    pub(super) fn network(
        &mut self,
        ends: [&str; 2],
        rules: Rules,
    ) -> Result<Option<(Network<'_>, usize)>> {
        let ends = ends.map(str::as_bytes);
        let length = self.solve(ends, rules, LENGTH_ONLY)?;
        if length == 0 {
            return Ok(None);
        }
        self.workspace.pose(ends[0], ends[1])?;
        let (image, ids) = (self.workspace.image, self.workspace.end_ids());
        let Query { shelf, states, ends: rows, .. } = self.workspace.query();
        let mut flags = fallible::reserved(shelf.graph.words + 2)?;
        flags.extend(
            shelf.rows.ids().map(|id| CLOSED * u8::from(states.get(id) & barred_by(rules) != 0)),
        );
        flags.extend(if length == 2 { [BESIDE[1], BESIDE[0]] } else { [0, 0] });
        for which in [0, 1] {
            image.neighbours(shelf, word::until_nul(rows[which]), ids[which], |id| {
                flags[id] |= BESIDE[which]
            });
            ids[which].into_iter().for_each(|id| flags[id] |= CLOSED);
        }
        Ok(Some((
            Network { image, shelf, ends: [(rows[0], ids[0]), (rows[1], ids[1])], flags },
            length,
        )))
    }
}

impl<'s> Network<'s> {
    pub(super) fn spots(&self) -> usize {
        self.flags.len()
    }

    /// The spots of the start and the end.
    pub(super) fn ends(&self) -> [Spot; 2] {
        [self.spots() - 2, self.spots() - 1]
    }

    pub(super) fn word(&self, spot: Spot) -> &'s str {
        let end = spot.checked_sub(self.shelf.graph.words);
        let row = end.map_or_else(|| self.shelf.rows.row(spot), |which| self.ends[which].0);
        word::stored_text(self.shelf.lettering.shown(row))
    }

    /// The spot of a caller's word, if it may be between the ends.
    pub(super) fn spot_of(&self, word: &str) -> Result<Option<Spot>> {
        let found = self.image.find(word.as_bytes())?;
        Ok(found.id.filter(|&id| {
            self.shelf.lengths.include(found.letters) && self.flags[id] & CLOSED == 0
        }))
    }

    /// Visits the spots one step away, in an order that depends only on the dictionary.
    pub(super) fn neighbours(&self, spot: Spot, mut visit: impl FnMut(Spot)) {
        let if_open = |id: Id| {
            if self.flags[id] & CLOSED == 0 {
                visit(id);
            }
        };
        match spot.checked_sub(self.shelf.graph.words).map(|which| self.ends[which]) {
            Some((row, id)) => self.image.neighbours(self.shelf, word::until_nul(row), id, if_open),
            None => self.shelf.graph.neighbours(spot, if_open),
        }
        for (bit, end) in BESIDE.into_iter().zip(self.ends()) {
            if self.flags[spot] & bit != 0 {
                visit(end);
            }
        }
    }
}
