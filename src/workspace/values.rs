//! A number for each node that a query has kept.

use super::arena::{Arena, VALUE_SIZE};
use crate::error::Result;
use crate::graph::{Graph, Node};
use crate::invariant::Certain;
use crate::numbers::{Numbers, NumbersMut};

/// Where there is room, every node of the graph has a cell. Otherwise only the kept nodes have,
/// and are found in a sorted copy of their ids.
pub(crate) struct NodeValues<'w> {
    cells: &'w mut [[u8; 8]],
    /// Empty if every node has a cell.
    keys: NumbersMut<'w>,
}

impl<'w> NodeValues<'w> {
    #[inline]
    pub(crate) fn new(arena: &mut Arena<'w>, graph: &Graph<'_>, kept: usize) -> Result<Self> {
        let has_cell_for_all = arena.room() / VALUE_SIZE >= graph.nodes;
        let (cells, keys) = if has_cell_for_all { (graph.nodes, 0) } else { (kept, kept) };
        let cells = arena.bytes(cells * VALUE_SIZE)?.as_chunks_mut().0;
        Ok(Self { cells, keys: arena.numbers(keys, graph.id_width())? })
    }

    /// Must be called once for each set of kept nodes, before any value is set.
    pub(crate) fn index(&mut self, kept: Numbers<'_>) {
        let count = self.keys.len();
        for (index, node) in kept.take(count).enumerate() {
            self.keys.set(index, node);
        }
        self.keys.sort(0..count);
    }

    #[inline]
    fn cell_of(&self, node: Node) -> usize {
        let keys = self.keys.view();
        debug_assert!(keys.is_empty() || keys.first_from(node) == Some(node));
        if keys.is_empty() { node } else { keys.count_below(node) }
    }

    #[inline]
    pub(crate) fn get(&self, node: Node) -> u64 {
        u64::from_ne_bytes(self.cells.get(self.cell_of(node)).copied().or_bug())
    }

    #[inline]
    pub(crate) fn set(&mut self, node: Node, value: u64) {
        if let Some(cell) = self.cells.get_mut(self.cell_of(node)).certain() {
            *cell = value.to_ne_bytes();
        }
    }
}
