//! Allocation that reports failure where the standard collections would abort.

use alloc::vec::Vec;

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
    #[inline]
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
