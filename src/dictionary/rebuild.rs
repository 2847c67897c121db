//! Copies of a dictionary that need an index of their own.

use alloc::vec::Vec;

use super::Dictionary;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::graph::moves::Moves;
use crate::image::Origin;
use crate::limits::MAX_LETTERS;
use crate::words::Piles;

/// A word's marks, on their way to the copy.
#[derive(Clone, Copy)]
struct Carried {
    is_common: bool,
    is_hidden: bool,
    outranked_by: u32,
}

impl Dictionary<'_> {
    /// A copy that holds only the words of one length, with their marks.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`](crate::Error::OutOfMemory).
    pub fn with_letters(&self, letters: usize) -> Result<Dictionary<'static>> {
        self.with_lengths(&[letters])
    }

    /// Like [`with_letters`](Self::with_letters), for words with any of these numbers of letters.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`](crate::Error::OutOfMemory).
    pub fn with_lengths(&self, lengths: &[usize]) -> Result<Dictionary<'static>> {
        let mut is_wanted = [false; MAX_LETTERS + 1];
        lengths
            .iter()
            .filter(|&&letters| letters <= MAX_LETTERS)
            .for_each(|&letters| is_wanted[letters] = true);
        self.rebuilt(&|letters| is_wanted.get(letters) == Some(&true), self.moves())
    }

    /// A copy, marks and all, whose steps are these [`Moves`]. Every query on it follows them.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`](crate::Error::OutOfMemory),
    /// [`Error::LimitExceeded`](crate::Error::LimitExceeded) or
    /// [`Error::NeedsFeature`](crate::Error::NeedsFeature).
    pub fn with_moves(&self, moves: Moves) -> Result<Dictionary<'static>> {
        self.rebuilt(&|_| true, moves)
    }

    fn rebuilt(
        &self,
        is_wanted: &dyn Fn(usize) -> bool,
        moves: Moves,
    ) -> Result<Dictionary<'static>> {
        let (image, mut piles) = (self.image(), Piles::default());
        // In the order of `words`, which is the same in the copy.
        let mut carried = Vec::new();
        for shelf in image.shelves(None) {
            for id in image.ids(&shelf, None).iter().filter(|&id| is_wanted(shelf.letters_of(id))) {
                piles.add(shelf.rows.word(id), shelf.letters_of(id))?;
                carried.try_push(Carried {
                    is_common: shelf.marks.is_marked_common(id),
                    is_hidden: shelf.marks.is_hidden(id),
                    outranked_by: shelf.marks.outranked_by(id) as u32,
                })?;
            }
        }
        let mut copy = Dictionary::from_piles(piles, Origin { moves, ..image.origin() })?;

        let mut indices = fallible::filled(0, carried.len())?;
        (0..carried.len()).for_each(|index| indices[copy.image().number_at(index)] = index as u32);
        let marks = |number: usize| carried[indices[number] as usize];
        if carried.iter().any(|marks| !marks.is_common) {
            copy = Dictionary::owning(copy.image().with_common(|number| marks(number).is_common)?);
        }
        if carried.iter().any(|marks| marks.is_hidden) {
            copy = Dictionary::owning(copy.image().with_hidden(|number| marks(number).is_hidden)?);
        }
        if carried.iter().any(|marks| marks.outranked_by > 0) {
            copy = Dictionary::owning(
                copy.image().with_ranks(|number| marks(number).outranked_by as usize)?,
            );
        }
        Ok(copy)
    }
}
