//! The graph of all shortest ladders between two ends.
//!
//! Only the words between the ends are nodes, so listed and unlisted ends are alike here. Where a
//! word is optional, `None` is the start. Every node leads to the end: there is no dead end.

use crate::numbers::Numbers;
use crate::search::{Pruned, Scratch, mark};

/// What each node's value holds, about the ways from it to the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tally {
    /// How many there are, saturating.
    Paths,
    /// The fewest uncommon words on any of them.
    UncommonWords,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Cursor {
    #[default]
    BeforeFirst,
    /// On the path in the scratch's ids.
    OnPath,
    PastLast,
}

/// What lasts of a search between calls, beside the scratch.
#[derive(Clone, Copy, Default)]
pub(crate) struct Listing {
    /// 0 if there is no ladder.
    pub(crate) length: usize,
    pub(crate) count: u64,
    pub(crate) pruned: Pruned,
    tally: Option<Tally>,
    cursor: Cursor,
}

impl Listing {
    pub(crate) fn new(length: usize, pruned: Pruned) -> Self {
        Self { length, pruned, ..Self::default() }
    }
}

pub(crate) struct Ladder<'s> {
    pub(crate) scratch: Scratch<'s>,
    pub(crate) listing: &'s mut Listing,
    /// Rows: each end's bytes and a NUL.
    pub(crate) start: &'s [u8],
    pub(crate) end: &'s [u8],
}

impl Ladder<'_> {
    /// The words between the ends.
    pub(super) fn inner_length(&self) -> usize {
        self.listing.length.saturating_sub(2)
    }

    /// In order from the start, hubs included.
    pub(super) fn nodes(&self) -> Numbers<'_> {
        self.scratch.graph.queue.view().slice(0..self.listing.pruned.nodes)
    }

    #[inline]
    pub(crate) fn first_layer(&self) -> Numbers<'_> {
        self.scratch.graph.queue.view().slice(0..self.listing.pruned.first_layer)
    }

    #[inline]
    fn follows(&self, from_mark: u8, node: usize) -> bool {
        let mark = self.scratch.graph.mark(node);
        (mark & mark::ON_LADDER != 0) & mark::leads_on(from_mark, mark)
    }

    /// The first word, with an id of `least` or more, that can come after `word`.
    fn successor(&self, word: Option<usize>, least: usize) -> Option<usize> {
        let Some(word) = word else { return self.first_layer().first_from(least) };
        let (shelf, mark) = (self.scratch.graph.shelf, self.scratch.graph.mark(word));
        let links = shelf.links(word);
        let direct = { links }.find(|&link| (link >= least) & self.follows(mark, link));
        let direct = direct.filter(|&link| !shelf.is_hub(link));
        let hubs = || links.rev().take_while(|&link| shelf.is_hub(link));
        // Taking the hubs' members in merged order passes over each of them only once.
        let mut least = least;
        loop {
            let onward = hubs().filter(|&hub| self.follows(mark, hub));
            match onward.filter_map(|hub| shelf.links(hub).first_from(least)).min() {
                Some(member) if direct.is_none_or(|direct| member < direct) => {
                    if self.follows(mark, member) {
                        return Some(member);
                    }
                    least = member + 1;
                }
                _ => return direct,
            }
        }
    }

    /// The words that can come after `word`, sorted. There are none where the end comes next.
    pub(super) fn successors(&self, word: Option<usize>) -> impl Iterator<Item = usize> {
        let mut least = 0;
        core::iter::from_fn(move || self.successor(word, least).inspect(|next| least = next + 1))
    }

    /// Gives each node its value, from the end backwards, unless it has it already.
    pub(crate) fn tally(&mut self, tally: Tally) {
        if self.listing.tally.replace(tally) == Some(tally) {
            return;
        }
        for slot in (0..self.listing.pruned.nodes).rev() {
            let node = self.scratch.graph.queue.get(slot);
            let mark = self.scratch.graph.mark(node);
            let onward =
                self.scratch.graph.shelf.links(node).filter(|&link| self.follows(mark, link));
            let values = onward.map(|link| self.scratch.values.get(link));
            let value = match tally {
                Tally::Paths => values.fold(0, u64::saturating_add).max(1),
                Tally::UncommonWords => {
                    values.min().unwrap_or(0) + u64::from(mark & mark::UNCOMMON != 0)
                }
            };
            self.scratch.values.set(node, value);
        }
    }

    pub(crate) fn count_paths(&mut self) {
        self.tally(Tally::Paths);
        let counts = self.first_layer().map(|word| self.scratch.values.get(word));
        let least = u64::from(self.listing.length > 0);
        self.listing.count = counts.fold(0, u64::saturating_add).max(least);
    }

    /// The word after `word` on path number `n` from it; `n` becomes the number from there on.
    /// Needs [`Tally::Paths`]. A saturated count is above every `n`, so it is never subtracted.
    pub(super) fn nth_successor(&self, word: Option<usize>, n: &mut u64) -> Option<usize> {
        // Only a forged image, which counts a step twice, can run past the last successor.
        let mut chosen = None;
        for next in self.successors(word) {
            chosen = Some(next);
            let Some(rest) = n.checked_sub(self.scratch.values.get(next)) else { break };
            *n = rest;
        }
        chosen
    }

    /// The word after `word` on the familiar ladder. Needs [`Tally::UncommonWords`].
    pub(crate) fn familiar_successor(&self, word: Option<usize>) -> Option<usize> {
        self.successors(word).min_by_key(|&next| self.scratch.values.get(next))
    }

    /// Moves the cursor to the next path in sorted order, like an odometer.
    pub(super) fn advance(&mut self) -> bool {
        let settled = match self.listing.cursor {
            Cursor::BeforeFirst if self.listing.length > 0 => Some(0),
            Cursor::OnPath => {
                let mut places = (0..self.inner_length()).rev();
                let turned =
                    places.find(|&place| self.turn(place, self.scratch.ids.get(place) + 1));
                turned.map(|place| place + 1)
            }
            _ => None,
        };
        self.listing.cursor = if settled.is_some() { Cursor::OnPath } else { Cursor::PastLast };
        settled
            .is_some_and(|settled| (settled..self.inner_length()).all(|place| self.turn(place, 0)))
    }

    /// Puts the first possible word from `least` on at a place of the cursor's path.
    #[inline]
    fn turn(&mut self, place: usize, least: usize) -> bool {
        let previous = place.checked_sub(1).map(|place| self.scratch.ids.get(place));
        self.successor(previous, least).map(|word| self.scratch.ids.set(place, word)).is_some()
    }
}
