//! The *kept* nodes, which are those on a shortest ladder, and which words can come after a word.

use crate::error::Result;
use crate::graph::Node;
use crate::image::Shelf;
use crate::numbers::{Numbers, NumbersMut};
use crate::target::HAS_FAST_PATHS;
use crate::words::Id;
use crate::workspace::{NodeValues, Query, States, VALUE_SIZE, state};

/// Up to this many links are quicker to scan than to search by halves, and each can have a bit of a
/// 64-bit mask.
pub(super) const FEW_LINKS: usize = 64;

/// Which kind of number the tallies hold now. There is room for one kind, so each is worked out
/// when it is asked for. See `tallies.rs`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tally {
    WaysToEnd,
    RarityToEnd,
}

/// What a solver remembers of a search between calls, apart from the arrays in its arena.
#[derive(Clone, Copy, Default)]
pub(crate) struct Listing {
    /// 0 if there is no ladder.
    pub(crate) length: usize,
    pub(crate) count: u64,
    /// How many times the next path was asked for.
    pub(super) asked: u64,
    /// How much of the shortlist is in use.
    pub(super) shortlisted: usize,
    /// Whether the onward masks have been filled in.
    pub(super) has_masks: bool,
    pub(super) tally: Option<Tally>,
}

impl Listing {
    pub(crate) fn new(length: usize) -> Self {
        Self { length, ..Self::default() }
    }
}

/// All shortest ladders between two ends.
pub(crate) struct Ladders<'s> {
    pub(super) shelf: &'s Shelf<'s>,
    pub(super) states: States<'s>,
    pub(super) listing: &'s mut Listing,
    /// The rows of the start and the end.
    pub(super) ends: [&'s [u8]; 2],
    /// In order from the start, hubs included.
    pub(super) nodes: Numbers<'s>,
    /// The words one step from the start, sorted.
    pub(crate) first_layer: Numbers<'s>,
    /// For each kept node, its [`Tally`].
    pub(super) tallies: NodeValues<'s>,
    /// The words between the ends on the path that is being listed. It is shorter if there is no
    /// room for that.
    pub(super) path: NumbersMut<'s>,
    /// For each kept word with few links, a mask of those that lead *onward*: one step nearer the
    /// end. Any other kept node has every bit set. It is empty if the arena has no room.
    pub(super) onward_masks: &'s mut [[u8; 8]],
    /// For nodes that have many links, but few that lead onward: where those few are among the
    /// graph's links, sorted.
    pub(super) shortlist: NumbersMut<'s>,
}

impl<'s> Ladders<'s> {
    /// Cuts its arrays from the arena. Each call cuts them at the same places, so their contents
    /// last between calls.
    #[inline]
    pub(crate) fn open(query: Query<'s>, listing: &'s mut Listing) -> Result<Self> {
        let Query { shelf, states, mut arena, ends, kept } = query;
        let graph = &shelf.graph;
        let width = shelf.graph.id_width();
        let nodes = Numbers::new(arena.bytes(kept.nodes * width.size())?, width);
        let tallies = NodeValues::new(&mut arena, graph, kept.nodes)?;
        let path = arena.share(1, listing.length.saturating_sub(2), width);
        let masks =
            HAS_FAST_PATHS.then(|| arena.bytes(graph.nodes.saturating_mul(VALUE_SIZE)).ok());
        Ok(Self {
            shelf,
            states,
            listing,
            ends,
            nodes,
            first_layer: nodes.slice(0..kept.first_layer),
            tallies,
            path,
            onward_masks: masks.flatten().unwrap_or_default().as_chunks_mut().0,
            shortlist: arena.share(1, usize::MAX, graph.link_offsets.width()),
        })
    }

    /// The words between the ends.
    #[inline]
    pub(super) fn inner_length(&self) -> usize {
        self.listing.length.saturating_sub(2)
    }

    /// Whether a kept node with this state leads onward to `node`, to which it is linked.
    #[inline]
    pub(super) fn leads(&self, from_state: u8, node: Node) -> bool {
        let depth = from_state.wrapping_add(u8::from(!self.shelf.graph.is_hub(node)));
        self.states.get(node) & (state::KEPT | state::DEPTH) == state::KEPT | depth & state::DEPTH
    }

    #[inline]
    pub(super) fn onward_mask(&self, node: Node) -> Option<u64> {
        let mask = self.onward_masks.get(node).filter(|_| HAS_FAST_PATHS && self.listing.has_masks);
        Some(u64::from_ne_bytes(*mask?)).filter(|&mask| mask != u64::MAX)
    }

    /// Visits the words and hubs that a node leads to.
    #[inline]
    pub(super) fn for_each_onward(&self, node: Node, mut visit: impl FnMut(Node)) {
        let shelf = self.shelf;
        let state = self.states.get(node);
        shelf.graph.links(node).for_each(|link| {
            if self.leads(state, link) {
                visit(link);
            }
        });
    }

    /// Whether a word's own `links` are all its steps, and are quick to scan.
    #[inline]
    pub(super) fn has_few_links(&self, word: Id, links: Numbers<'_>) -> bool {
        links.len() <= FEW_LINKS && self.shelf.graph.hubs_of(word).next().is_none()
    }

    /// The first link of a node, with an id of `least` or more, that may lead onward.
    fn candidate(&self, node: Node, least: Id) -> Option<Node> {
        let graph = &self.shelf.graph;
        let span = self.shelf.graph.link_offsets.span(node);
        let shortlist = self.shortlist.view().slice(0..self.listing.shortlisted);
        let mut index = span.start + graph.links(node).count_below(least);
        if shortlist.first_from(span.start).is_some_and(|first| first < span.end) {
            index = shortlist.first_from(index)?;
        }
        (index < span.end).then(|| graph.all_links.get(index))
    }

    /// The first word, with an id of `least` or more, that can come after `word`.
    pub(super) fn successor(&self, word: Option<Id>, mut least: Id) -> Option<Id> {
        let Some(word) = word else { return self.first_layer.first_from(least) };
        let graph = &self.shelf.graph;
        let state = self.states.get(word);
        let mut links = graph.links(word);
        if self.has_few_links(word, links) {
            return links.find(|&link| (link >= least) & self.leads(state, link));
        }
        // The word's own links and those of its hubs are each sorted. They are merged, lowest
        // first.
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
    pub(super) fn successors(&self, word: Option<Id>) -> impl Iterator<Item = Id> {
        let mut least = 0;
        core::iter::from_fn(move || self.successor(word, least).inspect(|next| least = next + 1))
    }
}
