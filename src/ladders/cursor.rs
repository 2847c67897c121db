//! Lists the paths in sorted order.

use super::{Ladders, Tally};
use crate::search::PREDICTS_BRANCHES;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Cursor {
    #[default]
    BeforeFirst,
    OnPath,
    PastLast,
}

impl Ladders<'_> {
    /// Moves to the next path: the last word that has a later alternative takes it, and each word
    /// after that becomes the first that can follow.
    pub(super) fn advance(&mut self) -> bool {
        // Once only, so that taking turns with `nth` does not tally again and again.
        if PREDICTS_BRANCHES
            && self.listing.cursor == Cursor::BeforeFirst
            && self.listing.tally != Some(Tally::OnwardLinks)
        {
            self.note_onward_links();
        }
        let settled = match self.listing.cursor {
            Cursor::BeforeFirst if self.listing.length > 0 => Some(0),
            Cursor::OnPath => {
                let mut places = (0..self.inner_length()).rev();
                let changed = places.find(|&place| self.choose(place, self.path.get(place) + 1));
                changed.map(|place| place + 1)
            }
            _ => None,
        };
        self.listing.cursor = if settled.is_some() { Cursor::OnPath } else { Cursor::PastLast };
        let Some(settled) = settled else { return false };
        let is_whole = (settled..self.inner_length()).all(|place| self.choose(place, 0));
        debug_assert!(is_whole, "there is no dead end");
        is_whole
    }

    /// Puts the first possible word from `least` on at a place of the path.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn choose(&mut self, place: usize, least: usize) -> bool {
        let previous = place.checked_sub(1).map(|place| self.path.get(place));
        let word = match previous.map(|word| (word, self.noted_links(word))) {
            // Its one successor is the word that is being replaced.
            Some((_, mask)) if least > 0 && mask.is_power_of_two() => None,
            Some((word, mask @ 1..)) => {
                self.shelf.graph.links(word).masked(mask).find(|&link| link >= least)
            }
            _ => self.successor(previous, least),
        };
        word.map(|word| self.path.set(place, word)).is_some()
    }
}
