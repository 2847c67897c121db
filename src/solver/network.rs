//! The words that a ladder between two ends may use, for the searches that allocate.

use alloc::vec::Vec;

use super::base::Solver;
use super::strategy::{LENGTH_ONLY, barred_by};
use crate::error::Result;
use crate::fallible;
use crate::graph::Node;
use crate::image::{Image, Shelf};
use crate::rules::Rules;
use crate::words::{Id, word};
use crate::workspace::Query;

/// The bit that says that a word is a step from the start, and the one for the end.
const BESIDE: [u8; 2] = [1, 2];
/// The word may not be entered: it is barred, or it is an end, which has a node of its own.
const CLOSED: u8 = 4;

/// Its nodes are the words, by their ids, and then the two ends, whether or not they are listed. It
/// has no hubs.
pub(super) struct Network<'s> {
    image: Image<'s>,
    shelf: &'s Shelf<'s>,
    /// The rows of the start and the end, and their ids.
    ends: [(&'s [u8], Option<Id>); 2],
    flags: Vec<u8>,
}

impl Solver<'_> {
    /// Begins a query, and gives the length of its shortest ladders too. `None` if there is no
    /// ladder at all.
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
        let image = self.workspace.image;
        let ids = self.workspace.end_ids();
        let Query { shelf, states, ends: rows, .. } = self.workspace.query();
        let mut flags = fallible::reserved(shelf.graph.words + 2)?;
        let is_barred = |id| states.get(id) & barred_by(rules) != 0;
        flags.extend(shelf.rows.ids().map(|id| CLOSED * u8::from(is_barred(id))));
        flags.extend(if length == 2 { [BESIDE[1], BESIDE[0]] } else { [0, 0] });
        for which in [0, 1] {
            shelf.neighbours_of(rows[which], ids[which], |id| flags[id] |= BESIDE[which]);
            if let Some(id) = ids[which] {
                flags[id] |= CLOSED;
            }
        }
        let ends = [(rows[0], ids[0]), (rows[1], ids[1])];
        Ok(Some((Network { image, shelf, ends, flags }, length)))
    }
}

impl<'s> Network<'s> {
    pub(super) fn nodes(&self) -> usize {
        self.flags.len()
    }

    /// The nodes of the start and the end.
    pub(super) fn ends(&self) -> [Node; 2] {
        [self.nodes() - 2, self.nodes() - 1]
    }

    pub(super) fn word(&self, node: Node) -> &'s str {
        let end = node.checked_sub(self.shelf.graph.words);
        let row = end.map_or_else(|| self.shelf.rows.row(node), |which| self.ends[which].0);
        word::stored_text(self.shelf.lettering.shown(row))
    }

    /// The node of a caller's word, if it may be between the ends.
    pub(super) fn node_of(&self, word: &str) -> Result<Option<Node>> {
        let found = self.image.find(word.as_bytes())?;
        Ok(found.id.filter(|&id| {
            self.shelf.lengths.include(found.letters) && self.flags[id] & CLOSED == 0
        }))
    }

    /// Visits the nodes one step away, in an order that depends only on the dictionary.
    pub(super) fn neighbours(&self, node: Node, mut visit: impl FnMut(Node)) {
        let if_open = |id: Id| {
            if self.flags[id] & CLOSED == 0 {
                visit(id);
            }
        };
        match node.checked_sub(self.shelf.graph.words).map(|which| self.ends[which]) {
            Some((row, id)) => self.shelf.neighbours_of(row, id, if_open),
            None => self.shelf.neighbours(node, if_open),
        }
        for (bit, end) in BESIDE.into_iter().zip(self.ends()) {
            if self.flags[node] & bit != 0 {
                visit(end);
            }
        }
    }
}
