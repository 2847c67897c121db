//! A number for each node that a query has kept.

use super::arena::Arena;
use crate::error::Result;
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
    pub(crate) fn take(arena: &mut Arena<'w>, kept: Numbers<'_>, nodes: usize) -> Result<Self> {
        let (cells, keys) =
            if arena.room() / 8 >= nodes { (nodes, 0) } else { (kept.len(), kept.len()) };
        Ok(Self { cells: arena.cells(cells)?, keys: arena.numbers(keys, kept.width())? })
    }

    /// Must be called once for each set of kept nodes, before any value is set.
    pub(crate) fn index(&mut self, kept: Numbers<'_>) {
        let count = self.keys.len();
        kept.take(count).enumerate().for_each(|(place, node)| self.keys.set(place, node));
        self.keys.sort(0..count);
    }

    #[inline]
    fn place(&self, node: usize) -> usize {
        let keys = self.keys.view();
        debug_assert!(keys.is_empty() || keys.first_from(node) == Some(node));
        if keys.is_empty() { node } else { keys.count_below(node) }
    }

    #[inline]
    pub(crate) fn get(&self, node: usize) -> u64 {
        u64::from_ne_bytes(self.cells.get(self.place(node)).copied().or_bug())
    }

    #[inline]
    pub(crate) fn set(&mut self, node: usize, value: u64) {
        if let Some(cell) = self.cells.get_mut(self.place(node)).certain() {
            *cell = value.to_ne_bytes();
        }
    }
}
