//! Which words can come after a word.

use super::{Ladders, Tally};
use crate::numbers::Numbers;
use crate::search::PREDICTS_BRANCHES;
use crate::workspace::state;

/// So few links are quicker to scan than to search, and fit a mask.
const FEW_LINKS: usize = 64;

/// A node is shortlisted if fewer than one in so many of its links lead onward. Few enough nodes
/// are then shortlisted that a whole solver has room, since a word is on average in under 7 hubs.
const SPARSE: usize = 16;

impl Ladders<'_> {
    /// Whether a kept node with this state leads onward to `node`, to which it is linked.
    #[inline]
    pub(super) fn leads(&self, from_state: u8, node: usize) -> bool {
        let depth = from_state.wrapping_add(u8::from(!self.shelf.graph.is_hub(node)));
        self.states.get(node) & (state::KEPT | state::DEPTH) == state::KEPT | depth & state::DEPTH
    }

    /// The words and hubs that a node leads to.
    #[inline]
    pub(super) fn onward(&self, node: usize) -> impl Iterator<Item = usize> {
        let state = self.states.get(node);
        self.shelf.graph.links(node).filter(move |&link| self.leads(state, link))
    }

    /// Whether a word's own `links` are all its steps, and are quick to scan.
    #[inline]
    pub(super) fn has_few_links(&self, word: usize, links: Numbers<'_>) -> bool {
        links.len() <= FEW_LINKS && self.shelf.graph.hubs_of(word).next().is_none()
    }

    /// A word's [`Tally::OnwardLinks`], or 0 if the nodes have another tally now.
    #[inline]
    pub(super) fn noted_links(&self, word: usize) -> u64 {
        let are_noted = PREDICTS_BRANCHES && self.listing.tally == Some(Tally::OnwardLinks);
        if are_noted { self.tallies.get(word) } else { 0 }
    }

    /// Notes the onward links of each node that has many links and few such. Without that, every
    /// path through a large hub would scan all its members. With no room, they are scanned.
    pub(crate) fn shortlist_links(&mut self) {
        let (graph, mut count) = (&self.shelf.graph, 0);
        for node in self.nodes {
            let places = graph.link_offsets.span(node);
            if places.len() <= FEW_LINKS {
                continue;
            }
            let (state, onward) = (self.states.get(node), self.onward(node).count());
            if onward * SPARSE < places.len() && count + onward <= self.shortlist.len() {
                for place in places {
                    if self.leads(state, graph.all_links.get(place)) {
                        self.shortlist.set(count, place);
                        count += 1;
                    }
                }
            }
        }
        self.shortlist.sort(0..count);
        self.listing.shortlisted = count;
    }

    /// The first link of a node, with an id of `least` or more, that may lead onward.
    fn candidate(&self, node: usize, least: usize) -> Option<usize> {
        let (graph, places) = (&self.shelf.graph, self.shelf.graph.link_offsets.span(node));
        let shortlist = self.shortlist.view().slice(0..self.listing.shortlisted);
        let mut place = places.start + graph.links(node).count_below(least);
        if shortlist.first_from(places.start).is_some_and(|first| first < places.end) {
            place = shortlist.first_from(place)?;
        }
        (place < places.end).then(|| graph.all_links.get(place))
    }

    /// The first word, with an id of `least` or more, that can come after `word`.
    pub(super) fn successor(&self, word: Option<usize>, mut least: usize) -> Option<usize> {
        let Some(word) = word else { return self.first_layer().first_from(least) };
        let (graph, state) = (&self.shelf.graph, self.states.get(word));
        let mut links = graph.links(word);
        if self.has_few_links(word, links) {
            return links.find(|&link| (link >= least) & self.leads(state, link));
        }
        // Taking the word's own links and its hubs' in merged order passes over each only once.
        loop {
            let hubs = graph.hubs_of(word).filter(|&hub| self.leads(state, hub));
            let candidates = hubs.chain([word]).filter_map(|node| self.candidate(node, least));
            let next = candidates.min().filter(|&next| !graph.is_hub(next))?;
            if self.leads(state, next) {
                return Some(next);
            }
            least = next + 1;
        }
    }

    /// The words that can come after `word`, sorted. There are none where the end comes next.
    pub(super) fn successors(&self, word: Option<usize>) -> impl Iterator<Item = usize> {
        let mut least = 0;
        core::iter::from_fn(move || self.successor(word, least).inspect(|next| least = next + 1))
    }
}
