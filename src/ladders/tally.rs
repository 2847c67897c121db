//! Gives each node a number about the ways from it to the end, and picks paths by those numbers.

use super::Ladders;
use crate::image::Shelf;
use crate::limits::MAX_WORDS;
use crate::workspace::state;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tally {
    /// How many ways there are, saturating.
    Paths,
    /// The fewest uncommon words on any of them, and of those ways the lowest sum of ranks.
    Strangeness,
    /// A bit for each link that leads onward, or 0 for a node that has many links or a hub. It spares
    /// listing most of its scans. See [`Ladders::note_onward_links`].
    OnwardLinks,
}

impl Ladders<'_> {
    /// Works from the end backwards, unless the nodes have these numbers already.
    pub(crate) fn tally(&mut self, tally: Tally) {
        debug_assert!(tally != Tally::OnwardLinks);
        match self.listing.tally.replace(tally) {
            Some(before) if before == tally => return,
            Some(_) => {}
            None => self.tallies.index(self.nodes),
        }
        for node in self.nodes.rev() {
            let onward = || self.onward(node).map(|next| self.tallies.get(next));
            let value = match tally {
                Tally::Paths => onward().fold(0, u64::saturating_add).max(1),
                _ => onward().min().unwrap_or(0).saturating_add(self.strangeness(node)),
            };
            self.tallies.set(node, value);
        }
    }

    /// An uncommon word outweighs the ranks of a whole ladder. With ranks, the sums are exact for
    /// ladders of up to 2^20 steps, and then saturate.
    fn strangeness(&self, node: usize) -> u64 {
        let Shelf { graph, marks, .. } = self.shelf;
        if graph.is_hub(node) {
            return 0;
        }
        let ranks =
            if marks.ranks.is_empty() { 0 } else { self.inner_length() as u64 * MAX_WORDS as u64 };
        let is_uncommon = self.states.get(node) & state::UNCOMMON != 0;
        marks.outranked_by(node) as u64 + if is_uncommon { ranks + 1 } else { 0 }
    }

    /// The word after `word` on path number `n` from it; `n` becomes the number from there on.
    /// A saturated count is above every `n`, so it is never subtracted.
    pub(super) fn nth_successor(&self, word: Option<usize>, n: &mut u64) -> Option<usize> {
        debug_assert!(self.listing.tally == Some(Tally::Paths));
        // Only a forged image, which counts a step twice, can run past the last successor.
        let mut chosen = None;
        for next in self.successors(word) {
            chosen = Some(next);
            let Some(rest) = n.checked_sub(self.tallies.get(next)) else { break };
            *n = rest;
        }
        chosen
    }

    /// The word after `word` on the familiar ladder.
    pub(crate) fn familiar_successor(&self, word: Option<usize>) -> Option<usize> {
        debug_assert!(self.listing.tally == Some(Tally::Strangeness));
        self.successors(word).min_by_key(|&next| self.tallies.get(next))
    }
}
