//! What a step is. Each move is a file that answers three questions: whether it joins two words,
//! which listed words it joins to a given word, and which groups it makes in a list.
//!
//! No two moves join the same two words, so each step is found once.

pub(crate) mod add_remove;
pub(crate) mod anagram;
pub(crate) mod change;
mod tiled;

use core::ops::BitOr;

use crate::numbers::Numbers;
use crate::words::{Lettering, Rows, word};

/// A set of moves, each of which takes one step. Join them with `|`.
///
/// ```
/// use word_ladder::{Dictionary, Moves, Rules, Solver};
///
/// let words = Dictionary::from_words(&["cats", "cast"])?;
/// let dictionary = words.with_moves(Moves::ADD_REMOVE | Moves::ANAGRAM)?;
/// let mut solver = Solver::new(&dictionary)?;
/// assert_eq!(solver.length("cat", "coast", Rules::new())?, Some(3));
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moves(pub(crate) u8);

impl Moves {
    /// Changing one letter: the classic move, and the default.
    pub const CHANGE: Self = Self(1);
    /// Putting in one letter anywhere, or taking one out. The ends may then differ in length.
    pub const ADD_REMOVE: Self = Self(2);
    /// The same letters in another order.
    pub const ANAGRAM: Self = Self(4);

    /// Whether every one of `moves` is in this set.
    #[must_use]
    #[inline]
    pub const fn contains(self, moves: Self) -> bool {
        self.0 & moves.0 == moves.0
    }

    /// Like [`Self::contains`], but known at compile time without the `moves` feature, so that the
    /// other moves are then not linked.
    #[inline]
    pub(crate) fn allows(self, moves: Self) -> bool {
        if cfg!(feature = "moves") { self } else { Self::CHANGE }.contains(moves)
    }

    #[inline]
    pub(crate) fn spans_lengths(self) -> bool {
        self.allows(Self::ADD_REMOVE)
    }

    /// The move that joins two words. Unless the moves span lengths, the words have one length.
    #[inline]
    pub(crate) fn joining(self, lettering: &Lettering<'_>, a: &[u8], b: &[u8]) -> Option<Self> {
        if lettering.is_tiled() {
            tiled::joining(self, lettering, a, b)
        } else if self.spans_lengths() && word::letters(a).count() != word::letters(b).count() {
            add_remove::joins(a, b).then_some(Self::ADD_REMOVE)
        } else if self.allows(Self::CHANGE) && change::joins(a, b) {
            Some(Self::CHANGE)
        } else {
            (self.allows(Self::ANAGRAM) && anagram::joins(a, b)).then_some(Self::ANAGRAM)
        }
    }

    #[inline]
    pub(crate) fn joins(self, lettering: &Lettering<'_>, a: &[u8], b: &[u8]) -> bool {
        self.joining(lettering, a, b).is_some()
    }

    /// Visits the words one step from any word, by searching the sorted rows. They come in no set
    /// order.
    #[inline]
    pub(crate) fn neighbours(
        self,
        lettering: &Lettering<'_>,
        rows: &Rows<'_>,
        anagram_order: Numbers<'_>,
        word: &[u8],
        visit: &mut dyn FnMut(usize),
    ) {
        if lettering.is_tiled() {
            return tiled::neighbours(self, lettering, rows, anagram_order, word, visit);
        }
        if self.allows(Self::CHANGE) {
            change::neighbours(rows, word, visit);
        }
        if self.allows(Self::ADD_REMOVE) {
            add_remove::neighbours(rows, word, visit);
        }
        if self.allows(Self::ANAGRAM) {
            anagram::neighbours(rows, anagram_order, word, visit);
        }
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::CHANGE
    }
}

impl BitOr for Moves {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
