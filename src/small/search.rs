//! Finds the steps from a player's word to the end, and the next word of the familiar ladder.
//!
//! 1. Two sides grow, from the player's word (the *start*) and from the end, until they meet. Each
//!    word in the end's frontier has a count of the uncommon words on its best way to the end.
//! 2. The end's side then goes on alone, through the layers of the start's side. It enters only
//!    words that are a step nearer the start, so it now keeps to the shortest ladders.
//! 3. It stops one step from the start. The word there with the lowest count is the hint.

use core::ops::Range;

use super::labels::{Label, Labels};
use super::shelf::{Key, Mark, PackedShelf};
use crate::play::Way;
use crate::words::Id;

/// Where the words of a layer lie among the labels, and how many there are. Ids take 16 bits.
#[derive(Clone, Copy)]
struct Extent {
    first: u16,
    last: u16,
    count: u16,
}

impl Extent {
    const EMPTY: Self = Self { first: u16::MAX, last: 0, count: 0 };

    #[inline(never)] // Each copy costs flash.
    fn add(&mut self, word: Id) {
        self.first = self.first.min(word as u16);
        self.last = self.last.max(word as u16);
        self.count = self.count.wrapping_add(1);
    }

    fn ids(self) -> Range<Id> {
        self.first.into()..Id::from(self.last) + 1
    }
}

/// The search from one of the two words.
struct Spread {
    origin: Key,
    /// The steps from the origin to the frontier.
    depth: usize,
    frontier: Extent,
    next_layer: Extent,
}

impl Spread {
    fn new(shelf: &PackedShelf<'_>, word: Id) -> Self {
        let frontier = Extent { first: word as u16, last: word as u16, count: 1 };
        Self { origin: shelf.key(word), depth: 0, frontier, next_layer: Extent::EMPTY }
    }

    #[inline(never)] // Each copy costs flash.
    fn advance(&mut self) {
        self.depth += 1;
        self.frontier = core::mem::replace(&mut self.next_layer, Extent::EMPTY);
    }
}

struct Search<'s> {
    shelf: &'s PackedShelf<'s>,
    labels: Labels<'s>,
    start: Spread,
    end: Spread,
    have_met: bool,
    /// The lowest count of uncommon words in the end's frontier, and in the layer after it.
    least_uncommon: u8,
    next_least_uncommon: u8,
}

/// `labels` has the words that may not be used closed, and all others unseen. The two words differ.
pub(super) fn way(
    shelf: &PackedShelf<'_>,
    mut labels: Labels<'_>,
    from: Id,
    to: Id,
) -> Option<Way> {
    labels.set(from, Label::start_frontier(0));
    labels.set(to, Label::end_frontier(0, 0));
    let mut search = Search {
        shelf,
        labels,
        start: Spread::new(shelf, from),
        end: Spread::new(shelf, to),
        have_met: false,
        least_uncommon: 0,
        next_least_uncommon: Label::MOST_UNCOMMON,
    };
    if shelf.differences(search.start.origin, search.end.origin) == 1 {
        return Some(Way::new(1, to));
    }

    search.meet()?;
    let steps = search.start.depth + search.end.depth;
    while search.start.depth > 1 {
        search.start.depth -= 1;
        search.grow_end(Label::start_layer(search.start.depth), usize::MAX);
        search.advance_end();
    }
    Some(Way::new(steps, search.most_familiar()?))
}

impl Search<'_> {
    /// Grows the smaller side until the two meet. The end's frontier is then just those words of
    /// the start's frontier that are on a shortest ladder.
    #[inline(always)]
    fn meet(&mut self) -> Option<()> {
        loop {
            if self.start.frontier.count == 0 || self.end.frontier.count == 0 {
                return None;
            }
            let grows_start = self.start.frontier.count <= self.end.frontier.count;
            // A word can touch the other frontier only if its letters are near enough to those of
            // the other origin. Few are, so trying them first spares the rest of the last, largest
            // layer.
            let other_depth = if grows_start { self.end.depth } else { self.start.depth };
            for most_differences in [other_depth + 1, usize::MAX] {
                if grows_start {
                    self.grow_start(most_differences);
                } else {
                    self.grow_end(Label::UNSEEN, most_differences);
                    if self.have_met {
                        // What it has entered of its next layer is on no shortest ladder.
                        self.close_end_layer(self.end.next_layer, self.end.depth + 1);
                        self.end.next_layer = Extent::EMPTY;
                        self.next_least_uncommon = Label::MOST_UNCOMMON;
                        self.grow_end(Label::start_frontier(self.start.depth), most_differences);
                    }
                }
                if self.have_met {
                    self.close_end_layer(self.end.frontier, self.end.depth);
                    self.advance_end();
                    return Some(());
                }
            }
            if grows_start {
                self.start.advance();
            } else {
                self.advance_end();
            }
        }
    }

    /// Follows the steps from each word of the start's frontier that differs from the end in at
    /// most `most_differences` letters. A word that touches the end's frontier passes to that side.
    #[inline(never)] // Keeps its locals off the stack while the other side grows.
    fn grow_start(&mut self, most_differences: usize) {
        let shelf = self.shelf;
        let mut words = self.start.frontier.ids();
        while let Some(word) = self.labels.next(&mut words, Label::start_frontier(self.start.depth))
        {
            let key = shelf.key(word);
            if shelf.differences(key, self.end.origin) > most_differences {
                continue;
            }
            self.labels.set(word, Label::start_layer(self.start.depth));
            shelf.neighbours(key, &mut |neighbour| {
                let label = self.labels.get(neighbour);
                if label == Label::UNSEEN && !shelf.has(Mark::Hidden, neighbour) {
                    self.labels.set(neighbour, Label::start_frontier(self.start.depth + 1));
                    self.start.next_layer.add(neighbour);
                } else if let Some(uncommon) = label.uncommon_at(self.end.depth) {
                    self.have_met = true;
                    self.enter_from_end(word, uncommon);
                }
            });
        }
    }

    /// Follows the steps from each word of the end's frontier that differs from the start in at
    /// most `most_differences` letters, and enters the words that have the label `open`. If that is
    /// `UNSEEN`, it stops at a word that touches the start's frontier, and leaves that word as it
    /// is.
    #[inline(never)] // Each copy costs flash.
    fn grow_end(&mut self, open: Label, most_differences: usize) {
        let shelf = self.shelf;
        let mut words = self.end.frontier.ids();
        while let Some(word) = self.labels.next(&mut words, Label::end_frontier(self.end.depth, 0))
        {
            let key = shelf.key(word);
            if shelf.differences(key, self.start.origin) > most_differences {
                continue;
            }
            let uncommon = self.labels.get(word).uncommon_at(self.end.depth).unwrap_or(0);
            shelf.neighbours(key, &mut |neighbour| {
                let label = self.labels.get(neighbour);
                self.have_met |= label == Label::start_frontier(self.start.depth);
                let is_in_next_layer = label.uncommon_at(self.end.depth + 1).is_some();
                if label == open && !shelf.has(Mark::Hidden, neighbour) || is_in_next_layer {
                    self.enter_from_end(neighbour, uncommon);
                }
            });
            if self.have_met && open == Label::UNSEEN {
                return;
            }
            self.labels.set(word, Label::CLOSED);
        }
    }

    #[inline(never)] // Each copy costs flash.
    fn close_end_layer(&mut self, layer: Extent, depth: usize) {
        let mut words = layer.ids();
        while let Some(word) = self.labels.next(&mut words, Label::end_frontier(depth, 0)) {
            self.labels.set(word, Label::CLOSED);
        }
    }

    /// Puts a word in the end's next layer, by a step from a frontier word with the count
    /// `uncommon`.
    #[inline(never)] // Each copy costs flash.
    fn enter_from_end(&mut self, word: Id, uncommon: u8) {
        // Only the differences between counts matter, so each layer counts from the least of the
        // last. But a count of "at least" stays so, unless all are.
        let is_beyond_counting = uncommon == Label::MOST_UNCOMMON && self.least_uncommon < uncommon;
        let before = if is_beyond_counting {
            uncommon
        } else {
            uncommon.saturating_sub(self.least_uncommon)
        };
        let mut count =
            (before + u8::from(!self.shelf.has(Mark::Common, word))).min(Label::MOST_UNCOMMON);

        let next_depth = self.end.depth + 1;
        match self.labels.get(word).uncommon_at(next_depth) {
            Some(by_another_step) => count = count.min(by_another_step),
            None => self.end.next_layer.add(word),
        }
        self.labels.set(word, Label::end_frontier(next_depth, count));
        self.next_least_uncommon = self.next_least_uncommon.min(count);
    }

    fn advance_end(&mut self) {
        self.end.advance();
        self.least_uncommon =
            core::mem::replace(&mut self.next_least_uncommon, Label::MOST_UNCOMMON);
    }

    /// The first word of the end's frontier that has the lowest count.
    fn most_familiar(&self) -> Option<Id> {
        let mut words = self.end.frontier.ids();
        loop {
            let word = self.labels.next(&mut words, Label::end_frontier(self.end.depth, 0))?;
            if self.labels.get(word).uncommon_at(self.end.depth) == Some(self.least_uncommon) {
                return Some(word);
            }
        }
    }
}
