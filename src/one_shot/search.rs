//! Breadth-first search from both ends. It knows each word only by its place.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible::{self, TryGrow};

/// The words that a search reached, from the start's layer to the end's. Every shortest ladder takes
/// one word from each layer. With no ladder, there are no layers.
pub(super) type Layers = Vec<Vec<u32>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Half {
    Start,
    End,
}

#[derive(Clone, Copy)]
struct Reached {
    from: Half,
    /// The position of the letter that was changed last. Changing it again finds nothing new.
    changed: u16,
}

pub(super) struct TwoSidedSearch {
    reached: Vec<Option<Reached>>,
    /// The side that is growing, and its new layer.
    side: Half,
    layer: Vec<u32>,
    have_met: bool,
}

impl TwoSidedSearch {
    /// Every word's place is less than `count`. `expand` calls [`Self::reach`] for each neighbour of a word.
    pub(super) fn run(
        count: usize,
        ends: [u32; 2],
        expand: &mut dyn FnMut(&mut Self, u32) -> Result<()>,
    ) -> Result<Layers> {
        let reached = fallible::filled(None, count)?;
        let mut search = Self { reached, side: Half::Start, layer: Vec::new(), have_met: false };
        let mut sides = [Layers::new(), Layers::new()];
        while !search.have_met {
            // The side with the smaller frontier grows. Its first layer is its own end.
            let sizes = sides.each_ref().map(|layers| layers.last().map(Vec::len));
            search.side = if sizes[0] <= sizes[1] { Half::Start } else { Half::End };
            let layers = &mut sides[search.side as usize];
            if layers.is_empty() {
                search.reach(ends[search.side as usize], usize::MAX)?;
            }
            for &word in layers.last().into_iter().flatten() {
                if !search.have_met {
                    expand(&mut search, word)?;
                }
            }
            match core::mem::take(&mut search.layer) {
                _ if search.have_met => {}
                layer if layer.is_empty() => return Ok(Layers::new()),
                layer => layers.try_push(layer)?,
            }
        }
        let [mut layers, mut from_end] = sides;
        while let Some(layer) = from_end.pop() {
            layers.try_push(layer)?;
        }
        Ok(layers)
    }

    /// Whether changing the letter at `position` of a reached word can find a new one.
    #[inline]
    pub(super) fn should_change(&self, word: u32, position: usize) -> bool {
        self.reached[word as usize].is_none_or(|word| usize::from(word.changed) != position)
    }

    /// Notes a word that changing the letter at `position` gave.
    #[inline]
    pub(super) fn reach(&mut self, word: u32, position: usize) -> Result<()> {
        if let Some(Reached { from, .. }) = self.reached[word as usize] {
            self.have_met |= from != self.side;
            return Ok(());
        }
        self.reached[word as usize] = Some(Reached { from: self.side, changed: position as u16 });
        self.layer.try_push(word)
    }
}
