//! Covers a shelf with few *stars*. A star is a word, its *centre*, and some of the words a step
//! from it, such as `cat` with `bat`, `cot` and `cap`.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible;
use crate::image::Shelf;

/// Hidden words and hubs are in no star, and have these in place of a centre. They sort after every
/// real one.
pub(super) const HIDDEN: u32 = u32::MAX - 2;
pub(super) const HUB: u32 = u32::MAX - 1;
const UNCOVERED: u32 = u32::MAX;

/// Stars are chosen greedily, the largest first. Those of this size or more count as equally large.
const LARGE: usize = 24;

/// For each node, the centre of its star.
pub(super) fn centres(shelf: &Shelf<'_>) -> Result<Vec<u32>> {
    let graph = &shelf.graph;
    let shown = || (0..graph.words).filter(|&word| !shelf.marks.is_hidden(word));
    let mut centres = fallible::filled(HIDDEN, graph.nodes)?;
    for node in shown().chain(graph.hubs()) {
        centres[node] = UNCOVERED;
    }
    for least in (1..=LARGE).rev() {
        for word in shown() {
            let uncovered = graph.links(word).chain([word]).filter(|&n| centres[n] == UNCOVERED);
            let size = |node| if graph.is_hub(node) { graph.links(node).len() } else { 1 };
            if uncovered.map(size).sum::<usize>() < least {
                continue;
            }
            // The word becomes a centre, even if it was in another's star. It cannot be a centre
            // already, since a centre has no uncovered links.
            centres[word] = word as u32;
            for link in graph.links(word) {
                if centres[link] == UNCOVERED && graph.is_hub(link) {
                    centres[link] = HUB;
                    graph.links(link).for_each(|member| cover(&mut centres[member], word));
                }
                cover(&mut centres[link], word);
            }
        }
    }
    centres[graph.words..].fill(HUB);
    debug_assert!(!centres.contains(&UNCOVERED));
    Ok(centres)
}

fn cover(centre: &mut u32, from: usize) {
    if *centre == UNCOVERED {
        *centre = from as u32;
    }
}
