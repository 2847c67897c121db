//! The layout of the arena: how large it must be, and how a query cuts its arrays from it.
//!
//! ```text
//! searching:  | unlisted ends | kept ids | forward queue | backward queue  |
//! listing:    | unlisted ends | kept ids | tallies | path | onward masks | shortlist |
//! ```
//!
//! Other queries cut what they need from after the ends. One whose answer is read later notes its
//! [`Location`].

use crate::error::{Error, Result};
use crate::graph::Graph;
use crate::image::{Image, ShelfRecord};
use crate::invariant::Certain;
use crate::limits::{MAX_LETTER_SIZE, MAX_LETTERS};
use crate::numbers::{Numbers, NumbersMut, Width};
use crate::target::HAS_FAST_PATHS;

/// The bytes of a node's tally, and of its onward mask.
pub(crate) const VALUE_SIZE: usize = size_of::<u64>();

pub(crate) struct Arena<'w> {
    pub(super) free: &'w mut [u8],
    /// The bytes of the whole arena that come before those.
    pub(super) taken: usize,
}

/// Where an array of ids begins in the arena.
#[derive(Clone, Copy, Default)]
pub(crate) struct Location(u32);

impl Location {
    /// The array, and whatever follows it in the arena.
    #[inline]
    pub(super) fn ids<'w>(self, arena: &'w [u8], graph: &Graph<'_>) -> Numbers<'w> {
        Numbers::new(arena.get(self.0 as usize..).or_bug(), graph.id_width())
    }
}

/// The nodes that are on a query's shortest ladders. Each has the bit `KEPT` and its depth until
/// the next query.
#[derive(Clone, Copy, Default)]
pub(crate) struct Kept {
    /// Their ids, in order from the start.
    pub(crate) location: Location,
    pub(crate) nodes: usize,
    /// How many are one step from the start. They come first, sorted.
    pub(crate) first_layer: usize,
    /// One of those, if it was asked for. It is known even where the rest do not fit.
    pub(crate) any_first_step: Option<u32>,
}

/// The most bytes in two ends of `letters` letters, each with a NUL.
const fn size_of_ends(letters: usize) -> usize {
    2 * (letters * MAX_LETTER_SIZE + 1)
}

impl<'w> Arena<'w> {
    /// The arena of the smallest solver. In real lists the shortest ladders between two words have
    /// at most about 300 words in all, and each takes 12 bytes.
    pub(crate) const LEAST_SIZE: usize = 3776;

    /// Any search runs in this, though it may not keep its ladders.
    pub(crate) const SIZE_FOR_QUEUES: usize = 64;

    /// The size in which every query fits: ladders through every node, and the longest ends that
    /// are not listed.
    pub(crate) fn full_size(image: Image<'_>) -> usize {
        let for_shelf = |record: ShelfRecord| {
            let ids = (record.nodes + 1 + record.words).saturating_mul(record.id_width().size());
            let values = record.nodes.saturating_mul(VALUE_SIZE);
            let may_be_long = image.lettering().is_tiled() || record.lengths.are_mixed();
            let letters = if may_be_long { MAX_LETTERS } else { record.lengths.stored() };
            ids.saturating_add(values).saturating_add(size_of_ends(letters))
        };
        // The longest ends may have no shelf at all.
        image.records().map(for_shelf).fold(size_of_ends(MAX_LETTERS), usize::max)
    }

    /// The size past which more is of no use. What it has beyond the full size only makes listing
    /// quicker.
    pub(crate) fn ample_size(image: Image<'_>) -> usize {
        let for_masks =
            if HAS_FAST_PATHS { image.most_nodes().saturating_mul(VALUE_SIZE) } else { 0 };
        Self::full_size(image).saturating_add(for_masks)
    }

    /// Where the next array will lie.
    #[inline]
    pub(crate) fn location(&self) -> Location {
        Location(self.taken as u32)
    }

    /// Room for the nodes that a search keeps. A small arena gives them a third, and the queues the
    /// rest.
    #[inline]
    pub(crate) fn kept_ids(&mut self, graph: &Graph<'_>, kept: &mut Kept) -> NumbersMut<'w> {
        kept.location = self.location();
        self.share(3, graph.nodes, graph.id_width())
    }

    /// The forward queue and the backward one, of which a search from one side needs only the
    /// first.
    #[inline]
    pub(crate) fn queues(mut self, graph: &Graph<'_>, sides: usize) -> [NumbersMut<'w>; 2] {
        let forward = self.share(sides, graph.nodes, graph.id_width());
        [forward, self.share(1, graph.nodes, graph.id_width())]
    }

    /// An arena whose arrays are given back when it is dropped.
    #[inline]
    pub(crate) fn reborrow(&mut self) -> Arena<'_> {
        Arena { free: self.free, taken: self.taken }
    }

    /// The bytes that are left.
    #[inline]
    pub(crate) fn room(&self) -> usize {
        self.free.len()
    }

    #[inline]
    pub(crate) fn bytes(&mut self, size: usize) -> Result<&'w mut [u8]> {
        // A failed `split_off_mut` would leave the arena empty.
        if size > self.room() {
            return Err(Error::BufferTooSmall);
        }
        self.taken += size;
        Ok(self.free.split_off_mut(..size).or_bug())
    }

    #[inline]
    pub(crate) fn numbers(&mut self, count: usize, width: Width) -> Result<NumbersMut<'w>> {
        Ok(NumbersMut::new(self.bytes(count.saturating_mul(width.size()))?, width))
    }

    /// As many numbers as fit in one of `shares` equal parts of the room, up to `most`.
    #[inline]
    pub(crate) fn share(&mut self, shares: usize, most: usize, width: Width) -> NumbersMut<'w> {
        let size = (self.room() / shares).min(most.saturating_mul(width.size()));
        NumbersMut::new(self.bytes(size).ok().or_bug(), width)
    }
}
