//! Counting, listing and drawing the shortest ladders that a search has kept.
//!
//! Only the words between the ends are nodes, so listed and unlisted ends are alike here. Where a
//! word is optional, `None` is the start. Every node leads to the end: there is no dead end.

mod count;
mod cursor;
mod difficulty;
mod dot;
mod found;
mod path;
mod steps;
mod tally;

use self::cursor::Cursor;
pub use self::found::Search;
pub use self::path::Path;
pub(crate) use self::tally::Tally;
use crate::error::Result;
use crate::image::Shelf;
use crate::numbers::{Numbers, NumbersMut};
use crate::search::Kept;
use crate::workspace::{Arena, NodeValues, States};

/// What lasts of a search between calls, beside its arrays.
#[derive(Clone, Copy, Default)]
pub(crate) struct Listing {
    /// 0 if there is no ladder.
    pub(crate) length: usize,
    pub(crate) count: u64,
    pub(crate) kept: Kept,
    /// How much of the shortlist is in use.
    shortlisted: usize,
    tally: Option<Tally>,
    cursor: Cursor,
}

/// All shortest ladders between two ends.
pub(crate) struct Ladders<'s> {
    shelf: &'s Shelf<'s>,
    states: States<'s>,
    pub(crate) listing: &'s mut Listing,
    /// The rows of the start and the end.
    ends: [&'s [u8]; 2],
    /// In order from the start, hubs included.
    nodes: Numbers<'s>,
    /// The words between the ends on the path that is being listed.
    path: NumbersMut<'s>,
    tallies: NodeValues<'s>,
    /// Sorted places in the graph's links: see [`Self::shortlist_links`].
    shortlist: NumbersMut<'s>,
}

impl<'s> Ladders<'s> {
    /// Cuts the arrays from an arena that begins with the kept nodes.
    #[inline]
    pub(crate) fn open(
        shelf: &'s Shelf<'s>,
        states: States<'s>,
        mut arena: Arena<'s>,
        ends: [&'s [u8]; 2],
        listing: &'s mut Listing,
    ) -> Result<Self> {
        let (graph, width) = (&shelf.graph, shelf.graph.id_width());
        let nodes = Numbers::new(arena.bytes(listing.kept.nodes * width.size())?, width);
        let path = arena.numbers(listing.length.saturating_sub(2), width)?;
        let tallies = NodeValues::take(&mut arena, nodes, graph.nodes)?;
        let shortlist = arena.share(1, usize::MAX, graph.link_offsets.width());
        Ok(Self { shelf, states, listing, ends, nodes, path, tallies, shortlist })
    }

    /// The words between the ends.
    #[inline]
    fn inner_length(&self) -> usize {
        self.path.len()
    }

    #[inline]
    pub(crate) fn first_layer(&self) -> Numbers<'s> {
        self.nodes.slice(0..self.listing.kept.first_layer)
    }
}
