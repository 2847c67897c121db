//! Counts the paths of a search.

use super::{Ladders, Tally};
use crate::search::PREDICTS_BRANCHES;

impl Ladders<'_> {
    pub(crate) fn count_paths(&mut self) {
        let count = if PREDICTS_BRANCHES {
            self.note_onward_links()
        } else {
            self.tally(Tally::Paths);
            self.first_layer().map(|word| self.tallies.get(word)).fold(0, u64::saturating_add)
        };
        self.listing.count = count.max(u64::from(self.listing.length > 0));
    }

    /// Gives each node its [`Tally::OnwardLinks`], and returns the count of paths.
    ///
    /// One scan of the links serves for both. A node's cell first gathers the ways to it from the
    /// start, and is free for the links once it has passed those ways on.
    pub(super) fn note_onward_links(&mut self) -> u64 {
        if self.listing.tally.replace(Tally::OnwardLinks).is_none() {
            self.tallies.index(self.nodes);
        }
        for (place, node) in self.nodes.enumerate() {
            self.tallies.set(node, u64::from(place < self.listing.kept.first_layer));
        }
        let (graph, mut count) = (&self.shelf.graph, 0_u64);
        for node in self.nodes {
            let (links, state) = (graph.links(node), self.states.get(node));
            let mask = links.mask(|link| self.leads(state, link));
            let (ways, mut is_last) = (self.tallies.get(node), true);
            for next in links.masked(mask) {
                if self.leads(state, next) {
                    self.tallies.set(next, self.tallies.get(next).saturating_add(ways));
                    is_last = false;
                }
            }
            count = count.saturating_add(if is_last { ways } else { 0 });
            self.tallies.set(node, if self.has_few_links(node, links) { mask } else { 0 });
        }
        count
    }
}
