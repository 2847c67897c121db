//! One ladder, read a word at a time.

use core::fmt;

use super::kept::Ladders;
use super::tallies::{RarityToEnd, WaysToEnd};
use crate::words::{Id, word};

/// How each word is chosen.
#[derive(Clone, Copy)]
pub(super) enum Route<'s> {
    Listed(&'s Ladders<'s>),
    Nth(WaysToEnd<'s>, u64),
    Familiar(RarityToEnd<'s>),
}

/// The words of one shortest ladder, from the start to the end. It displays with single spaces.
#[derive(Clone)]
pub struct Path<'s> {
    ladders: &'s Ladders<'s>,
    route: Route<'s>,
    index: usize,
    previous: Option<Id>,
}

impl<'s> Path<'s> {
    pub(super) fn new(route: Route<'s>) -> Self {
        let (Route::Listed(ladders)
        | Route::Nth(WaysToEnd(ladders), _)
        | Route::Familiar(RarityToEnd(ladders))) = route;
        Self { ladders, route, index: 0, previous: None }
    }

    /// The next word as it is shown, followed by a NUL.
    #[inline]
    pub(crate) fn next_row(&mut self) -> Option<&'s [u8]> {
        let ladders = self.ladders;
        let index = self.index;
        if index >= ladders.listing.length {
            return None;
        }
        self.index += 1;
        if index == 0 {
            return Some(ladders.shelf.lettering.shown(ladders.ends[0]));
        }
        self.previous = match &mut self.route {
            _ if index > ladders.inner_length() => None,
            Route::Listed(_) => Some(ladders.path.get(index - 1)),
            Route::Nth(ways, n) => ways.nth_successor(self.previous, n),
            Route::Familiar(rarity) => rarity.familiar_successor(self.previous),
        };
        let row = self.previous.map_or(ladders.ends[1], |word| ladders.shelf.rows.row(word));
        Some(ladders.shelf.lettering.shown(row))
    }

    /// Fills `slots`, one for each word, with what `convert` makes of their rows.
    #[cfg(feature = "capi")]
    #[inline]
    pub(crate) fn fill<T>(mut self, slots: &mut [T], convert: impl Fn(Option<&'s [u8]>) -> T) {
        let (Route::Listed(Ladders { shelf, ends, path, .. }), [first, inner @ .., last], true) =
            (self.route, &mut *slots, crate::target::HAS_FAST_PATHS)
        else {
            return slots.fill_with(|| convert(self.next_row()));
        };
        let rows = shelf.rows;
        let lettering = shelf.lettering;
        let convert = |row| convert(Some(lettering.shown(row)));
        [*first, *last] = ends.map(convert);
        for (slot, id) in inner.iter_mut().zip(path.view()) {
            *slot = convert(rows.row(id));
        }
    }

    /// The ids of the words between the ends.
    pub(crate) fn inner_ids(mut self) -> impl Iterator<Item = Id> {
        self.index = 1;
        core::iter::from_fn(move || self.next_row().and(self.previous))
    }
}

impl<'s> Iterator for Path<'s> {
    type Item = &'s str;

    fn next(&mut self) -> Option<&'s str> {
        self.next_row().map(word::stored_text)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.ladders.listing.length - self.index;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Path<'_> {}

impl core::iter::FusedIterator for Path<'_> {}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for word in self.clone() {
            write!(f, "{separator}{word}")?;
            separator = " ";
        }
        Ok(())
    }
}

impl fmt::Debug for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
