//! A solver's one buffer: a state for every node, then an arena for the latest query.

mod arena;
pub(crate) mod state;
mod values;

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use self::arena::Arena;
pub(crate) use self::state::States;
pub(crate) use self::values::NodeValues;
use crate::image::{Image, Record, Shelf};
use crate::invariant::Certain;
use crate::limits::{MAX_LETTER_SIZE, MAX_LETTERS};

/// The arena of the smallest solver. Over all pairs of several real lists, the shortest ladders
/// between two words have at most about 300 words in all, and each takes 12 bytes.
const SMALL_ARENA: usize = 3840;

pub(crate) enum Buffer<'a> {
    Owned(Vec<u8>),
    Borrowed(&'a mut [u8]),
}

pub(crate) struct Workspace<'a> {
    buffer: Buffer<'a>,
    nodes: usize,
    /// Every avoided word is in this range of the states.
    avoided: Range<usize>,
}

impl<'a> Workspace<'a> {
    /// The size in which every query fits. It is the same on every target, since firmware sizes its
    /// buffers on another machine.
    pub(crate) fn whole_size(image: Image<'_>) -> usize {
        // Long ends and a large shelf seldom go together, so they share the arena.
        let ends = |letters: usize| 2 * (letters * MAX_LETTER_SIZE + 1);
        // The most is taken by ladders through every node: each one's id and value, and a path.
        let arena = |record: Record| {
            let ids = (record.nodes + 1 + record.words).saturating_mul(record.id_width().size());
            ids.saturating_add(record.nodes.saturating_mul(8)).saturating_add(ends(record.letters))
        };
        let largest = image.records().map(arena).fold(ends(MAX_LETTERS), usize::max);
        largest.saturating_add(image.node_count())
    }

    pub(crate) fn small_size(image: Image<'_>) -> usize {
        image.node_count().saturating_add(SMALL_ARENA)
    }

    /// `buffer` has at least a byte for each node, with any contents.
    #[inline(never)] // Keeps its locals off the stack while the solver is moved into place.
    pub(crate) fn new(buffer: Buffer<'a>, image: Image<'_>) -> Self {
        let mut workspace = Self { buffer, nodes: image.node_count(), avoided: 0..0 };
        let mut states = workspace.all_states().iter_mut();
        for Shelf { graph, marks, .. } in image.shelves(None) {
            for (node, state) in (0..graph.nodes).zip(&mut states) {
                *state = match node {
                    _ if graph.is_hub(node) || marks.is_common(node) => 0,
                    _ if marks.is_hidden(node) => state::HIDDEN | state::UNCOMMON,
                    _ => state::UNCOMMON,
                };
            }
        }
        workspace
    }

    #[inline]
    fn split(&mut self) -> (&mut [u8], &mut [u8]) {
        let bytes = match &mut self.buffer {
            Buffer::Owned(bytes) => bytes.as_mut_slice(),
            Buffer::Borrowed(bytes) => bytes,
        };
        bytes.split_at_mut_checked(self.nodes).or_bug()
    }

    fn all_states(&mut self) -> &mut [u8] {
        self.split().0
    }

    /// The states of a shelf's nodes, and the whole arena.
    #[inline]
    pub(crate) fn open(&mut self, shelf: &Shelf<'_>) -> (States<'_>, Arena<'_>) {
        let (states, arena) = self.split();
        let nodes = shelf.first_node..shelf.first_node + shelf.graph.nodes;
        (States(states.get_mut(nodes).or_bug()), Arena(arena))
    }

    /// The arena, for reading what the latest query left there.
    #[inline]
    pub(crate) fn arena_bytes(&self) -> &[u8] {
        let bytes: &[u8] = match &self.buffer {
            Buffer::Owned(bytes) => bytes,
            Buffer::Borrowed(bytes) => bytes,
        };
        bytes.get(self.nodes..).or_bug()
    }

    /// `node` counts through all shelves.
    pub(crate) fn avoid(&mut self, node: usize) {
        if let Some(state) = self.all_states().get_mut(node).certain() {
            *state |= state::AVOIDED;
        }
        let start = if self.avoided.is_empty() { node } else { self.avoided.start.min(node) };
        self.avoided = start..self.avoided.end.max(node + 1);
    }

    #[inline]
    pub(crate) fn avoids_any(&self) -> bool {
        !self.avoided.is_empty()
    }

    pub(crate) fn avoid_none(&mut self) {
        let avoided = core::mem::take(&mut self.avoided);
        let states = self.all_states().get_mut(avoided).or_bug();
        states.iter_mut().for_each(|state| *state &= !state::AVOIDED);
    }
}
