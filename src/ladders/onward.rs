//! Notes which links lead onward, so that counting and listing seldom scan a node's links. It only
//! saves time.

use super::kept::{FEW_LINKS, Ladders};

/// A node is shortlisted if fewer than one in `SPARSE` of its links lead onward. A full-size arena
/// then has room for every such node, since a word is on average in fewer than 7 hubs.
const SPARSE: usize = 16;

/// A word with few links gets a mask. A node with many gets on the shortlist, if few of them lead
/// onward: without that, every path through a large hub would scan all its members.
pub(super) fn note(ladders: &mut Ladders<'_>) {
    let graph = &ladders.shelf.graph;
    let mut count = 0;
    for node in ladders.nodes {
        let links = graph.links(node);
        let state = ladders.states.get(node);
        let is_masked = node < ladders.onward_masks.len() && ladders.has_few_links(node, links);
        let mask = if is_masked { links.mask(|link| ladders.leads(state, link)) } else { !0 };
        if let Some(slot) = ladders.onward_masks.get_mut(node) {
            *slot = mask.to_ne_bytes();
        }
        if links.len() <= FEW_LINKS {
            continue;
        }
        let onward = links.filter(|&link| ladders.leads(state, link)).count();
        if onward * SPARSE < links.len() && count + onward <= ladders.shortlist.len() {
            for index in graph.link_offsets.span(node) {
                if ladders.leads(state, graph.all_links.get(index)) {
                    ladders.shortlist.set(count, index);
                    count += 1;
                }
            }
        }
    }
    ladders.shortlist.sort(0..count);
    ladders.listing.shortlisted = count;
    ladders.listing.has_masks = true;
}
