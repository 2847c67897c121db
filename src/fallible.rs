//! Allocation that reports failure where the standard collections would abort.

use alloc::vec::Vec;

use hashbrown::HashTable;

use crate::error::{Error, Result};

/// An empty vector that takes `capacity` items without allocating again.
pub(crate) fn reserved<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(out_of_memory)?;
    Ok(items)
}

pub(crate) fn filled<T: Clone>(item: T, count: usize) -> Result<Vec<T>> {
    let mut items = reserved(count)?;
    items.resize(count, item);
    Ok(items)
}

pub(crate) fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = reserved(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// Gives an item's hash again when its table grows. It is `dyn` so that all closures share one copy
/// of hashbrown's code for growing.
pub(crate) type Rehash<'h, T> = &'h dyn Fn(&T) -> u64;

/// An empty table that takes `capacity` items without allocating again.
pub(crate) fn table<T>(capacity: usize) -> Result<HashTable<T>> {
    let mut table = HashTable::new();
    table.try_reserve(capacity, &never_rehashed as Rehash<'_, T>).map_err(out_of_memory)?;
    Ok(table)
}

/// Adds an item that is not in the table.
#[inline(always)]
pub(crate) fn insert<T>(
    table: &mut HashTable<T>,
    hash: u64,
    item: T,
    rehash: Rehash<'_, T>,
) -> Result<()> {
    table.try_reserve(1, rehash).map_err(out_of_memory)?;
    table.insert_unique(hash, item, rehash);
    Ok(())
}

/// The [`Rehash`] for a table that has room, and so never calls it.
pub(crate) fn never_rehashed<T>(_: &T) -> u64 {
    0
}

pub(crate) fn out_of_memory<E>(_: E) -> Error {
    Error::OutOfMemory
}

pub(crate) trait TryGrow<T> {
    fn try_push(&mut self, item: T) -> Result<()>;

    fn try_extend(&mut self, items: &[T]) -> Result<()>
    where
        T: Copy;
}

impl<T> TryGrow<T> for Vec<T> {
    #[cfg_attr(bare_metal, inline)]
    #[cfg_attr(not(bare_metal), inline(always))]
    fn try_push(&mut self, item: T) -> Result<()> {
        if self.len() == self.capacity() {
            self.try_reserve(1).map_err(out_of_memory)?;
        }
        self.push(item);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, items: &[T]) -> Result<()>
    where
        T: Copy,
    {
        self.try_reserve(items.len()).map_err(out_of_memory)?;
        self.extend_from_slice(items);
        Ok(())
    }
}
