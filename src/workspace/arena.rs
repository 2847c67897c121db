//! The part of a solver's buffer that a query cuts its arrays from.
//!
//! Nothing is cleared, and the same requests in the same order give the same bytes again. That is
//! how an answer is found by the calls that read it.

use crate::error::{Error, Result};
use crate::invariant::Certain;
use crate::numbers::{NumbersMut, Width};

pub(crate) struct Arena<'w>(pub(super) &'w mut [u8]);

impl<'w> Arena<'w> {
    /// An arena whose arrays are given back when it is dropped.
    #[inline]
    pub(crate) fn reborrow(&mut self) -> Arena<'_> {
        Arena(self.0)
    }

    /// The bytes that are left.
    #[inline]
    pub(crate) fn room(&self) -> usize {
        self.0.len()
    }

    /// `count` items of `N` bytes each.
    #[inline]
    pub(crate) fn cells<const N: usize>(&mut self, count: usize) -> Result<&'w mut [[u8; N]]> {
        Ok(self.bytes(count.saturating_mul(N))?.as_chunks_mut().0)
    }

    #[inline]
    pub(crate) fn bytes(&mut self, size: usize) -> Result<&'w mut [u8]> {
        // Not `split_off_mut`, which would leave nothing behind if it failed.
        if size > self.room() {
            return Err(Error::BufferTooSmall);
        }
        Ok(self.0.split_off_mut(..size).or_bug())
    }

    /// Takes room for `bytes`, and copies them to it.
    pub(crate) fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.bytes(bytes.len())?.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
        Ok(())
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
