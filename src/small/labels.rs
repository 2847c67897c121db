//! All that the search remembers: a *label* of four bits for each word. There is no room for a
//! queue, so a frontier is found by a scan of the labels.

use core::ops::Range;

use crate::words::Id;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Label(u8);

impl Label {
    pub(super) const UNSEEN: Self = Self(0);
    /// The word was played, or the end's side has finished with it.
    pub(super) const CLOSED: Self = Self(1);

    /// A label has room for a count of uncommon words up to this, which means "at least".
    pub(super) const MOST_UNCOMMON: u8 = 3;

    /// In the frontier of the start's side. The frontier and the next one differ in their parity.
    pub(super) fn start_frontier(depth: usize) -> Self {
        Self(2 + depth as u8 % 2)
    }

    /// In a layer that the start's side has finished with. A word's neighbours are at most one
    /// layer from it, so a depth modulo 3 tells which of them are nearer the start.
    #[inline(never)] // Each copy costs flash.
    pub(super) fn start_layer(mut depth: usize) -> Self {
        // A Cortex-M0 cannot divide. This adds up the digits in base 4, which keeps the remainder.
        while depth > 3 {
            depth = depth / 4 + depth % 4;
        }
        Self(if depth == 3 { 4 } else { 4 + depth as u8 })
    }

    /// In the frontier of the end's side, with the fewest uncommon words on the way from it to the
    /// end.
    pub(super) fn end_frontier(depth: usize, uncommon: u8) -> Self {
        Self(8 + 4 * (depth as u8 % 2) + uncommon)
    }

    /// The count of uncommon words, if this is a label of the end's frontier at `depth`.
    #[inline]
    pub(super) fn uncommon_at(self, depth: usize) -> Option<u8> {
        Some(self.0 ^ Self::end_frontier(depth, 0).0).filter(|&count| count <= Self::MOST_UNCOMMON)
    }

    /// The same label with no count, which is alike for a whole frontier.
    #[inline]
    fn kind(self) -> Self {
        if self.0 < 8 { self } else { Self(self.0 & !Self::MOST_UNCOMMON) }
    }
}

/// Two labels to a byte, the lower id's in the lower bits.
pub(super) struct Labels<'b>(&'b mut [[u8; 4]]);

impl<'b> Labels<'b> {
    pub(super) fn size(words: usize) -> usize {
        4 * words.div_ceil(8)
    }

    pub(super) fn new(bytes: &'b mut [u8]) -> Self {
        Self(bytes.as_chunks_mut().0)
    }

    /// Makes every word unseen.
    pub(super) fn clear(&mut self) {
        self.0.fill([0; 4]);
    }

    /// A word that has no label is closed.
    #[inline]
    pub(super) fn get(&self, word: Id) -> Label {
        let byte = self.0.as_flattened().get(word / 2);
        byte.map_or(Label::CLOSED, |byte| Label(byte >> (word % 2 * 4) & 0xF))
    }

    #[inline(never)] // Each copy costs flash.
    pub(super) fn set(&mut self, word: Id, label: Label) {
        if let Some(byte) = self.0.as_flattened_mut().get_mut(word / 2) {
            let shift = word % 2 * 4;
            *byte = *byte & !(0xF << shift) | label.0 << shift;
        }
    }

    /// The next of `words` whose label is of this `kind`. It takes that word off, and those before
    /// it.
    #[inline(never)] // Its loops need all the registers.
    pub(super) fn next(&self, words: &mut Range<Id>, kind: Label) -> Option<Id> {
        let mut word = words.start;
        while word < words.end {
            // Most words are unseen, so they are passed over eight at a time.
            let mut index = word / 8;
            while *self.0.get(index)? == [0; 4] {
                index += 1;
                if 8 * index >= words.end {
                    return None;
                }
            }
            word = word.max(8 * index);
            let mut labels = u32::from_le_bytes(*self.0.get(index)?) >> (word % 8 * 4);
            while labels != 0 {
                word += 1;
                if Label(labels as u8 & 0xF).kind() == kind {
                    words.start = word;
                    return Some(word - 1);
                }
                labels >>= 4;
            }
            word = 8 * (index + 1);
        }
        None
    }
}
