//! The layers of a search, in one array. A long ladder has many small layers, and allocating each
//! apart would take longer than searching it.

use alloc::vec::Vec;

use super::question::Index;
use crate::error::Result;
use crate::fallible::{self, TryGrow};

#[derive(Default)]
pub(super) struct Layers {
    /// The words of each layer in turn.
    words: Vec<Index>,
    /// Where each layer starts in `words`.
    starts: Vec<u32>,
}

impl Layers {
    pub(super) fn with_room_for(word_count: usize) -> Result<Self> {
        Ok(Self { words: fallible::reserved(word_count)?, starts: Vec::new() })
    }

    pub(super) fn push(&mut self, layer: &[Index]) -> Result<()> {
        self.starts.try_push(self.words.len() as u32)?;
        self.words.try_extend(layer)
    }

    /// Adds the layers of `other`, from its last to its first.
    pub(super) fn append_reversed(&mut self, other: &Self) -> Result<()> {
        (0..other.count()).rev().try_for_each(|depth| self.push(other.at(depth)))
    }

    pub(super) fn count(&self) -> usize {
        self.starts.len()
    }

    /// The first layer has depth 0. One past the last is empty.
    #[inline]
    pub(super) fn at(&self, depth: usize) -> &[Index] {
        let start_of =
            |depth: usize| self.starts.get(depth).map_or(self.words.len(), |&at| at as usize);
        self.words.get(start_of(depth)..start_of(depth + 1)).unwrap_or_default()
    }

    /// The newest layer.
    #[inline]
    pub(super) fn frontier(&self) -> &[Index] {
        self.at(self.count() - 1)
    }
}
