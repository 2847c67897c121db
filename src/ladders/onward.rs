//! Counts the paths. Where there are fast paths, it also notes which links lead onward, so that listing
//! seldom scans a word's links.

use super::steps::{Contents, FEW_LINKS, Ladders};
use super::tallies::Ways;
use crate::target::HAS_FAST_PATHS;
use crate::words::Id;

/// A node is shortlisted if fewer than one in so many of its links lead onward. A full-size arena then
/// has room for every such node, since a word is on average in fewer than 7 hubs.
const SPARSE: usize = 16;

pub(super) fn count_paths(ladders: &mut Ladders<'_>) -> u64 {
    if HAS_FAST_PATHS {
        shortlist_links(ladders);
        OnwardLinks::note_and_count(ladders)
    } else {
        Ways::new(ladders).total()
    }
}

/// A bit for each link of a word that leads onward, or 0 for a word that has many links or a hub.
pub(super) struct OnwardLinks<'l>(&'l Ladders<'l>);

impl<'l> OnwardLinks<'l> {
    /// `None` once the nodes' values have been given to another use.
    #[inline]
    pub(super) fn latest(ladders: &'l Ladders<'l>) -> Option<Self> {
        (HAS_FAST_PATHS && ladders.listing.contents == Some(Contents::OnwardLinks))
            .then_some(Self(ladders))
    }

    #[inline]
    pub(super) fn of(self, word: Id) -> u64 {
        self.0.values.get(word)
    }

    /// One scan of the links serves to note them and to count the paths. A node's cell first gathers the
    /// ways to it from the start, and takes its links once it has passed those ways on.
    fn note_and_count(ladders: &mut Ladders<'_>) -> u64 {
        ladders.claim_values(Contents::OnwardLinks);
        for (place, node) in ladders.nodes.enumerate() {
            ladders.values.set(node, u64::from(place < ladders.first_layer.len()));
        }
        let mut count = 0_u64;
        for node in ladders.nodes {
            let (links, state) = (ladders.shelf.graph.links(node), ladders.states.get(node));
            let mask = links.mask(|link| ladders.leads(state, link));
            let (ways, mut is_last) = (ladders.values.get(node), true);
            for next in links.masked(mask) {
                if ladders.leads(state, next) {
                    ladders.values.set(next, ladders.values.get(next).saturating_add(ways));
                    is_last = false;
                }
            }
            count = count.saturating_add(if is_last { ways } else { 0 });
            ladders.values.set(node, if ladders.has_few_links(node, links) { mask } else { 0 });
        }
        count
    }
}

/// Notes the onward links of each node that has many links and few such. Without that, every path
/// through a large hub would scan all its members.
fn shortlist_links(ladders: &mut Ladders<'_>) {
    let (graph, mut count) = (&ladders.shelf.graph, 0);
    for node in ladders.nodes {
        let places = graph.link_offsets.span(node);
        if places.len() <= FEW_LINKS {
            continue;
        }
        let (state, onward) = (ladders.states.get(node), ladders.onward(node).count());
        if onward * SPARSE < places.len() && count + onward <= ladders.shortlist.len() {
            for place in places {
                if ladders.leads(state, graph.all_links.get(place)) {
                    ladders.shortlist.set(count, place);
                    count += 1;
                }
            }
        }
    }
    ladders.shortlist.sort(0..count);
    ladders.listing.shortlisted = count;
}
