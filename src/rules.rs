//! What makes a ladder, whichever way the question comes in.

use crate::error::{Error, Result};
use crate::graph::moves::Moves;
use crate::workspace::state;

/// The variant of the problem that a query asks.
///
/// ```
/// use word_ladder::{Rules, length};
///
/// let strict = Rules::new().end_must_be_listed(true);
/// assert_eq!(length("cat", "dot", &["cot"], Rules::new()), Ok(Some(3)));
/// assert_eq!(length("cat", "dot", &["cot"], strict), Ok(None));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) end_must_be_listed: bool,
    show_hidden: bool,
}

impl Rules {
    /// Only the words between the ends must be listed.
    #[must_use]
    pub const fn new() -> Self {
        Self { end_must_be_listed: false, show_hidden: false }
    }

    /// Whether an end that is not listed means that there is no ladder.
    #[must_use]
    pub const fn end_must_be_listed(mut self, yes: bool) -> Self {
        self.end_must_be_listed = yes;
        self
    }

    /// Whether ladders may pass through hidden words, as a player's may.
    #[must_use]
    pub const fn show_hidden(mut self, yes: bool) -> Self {
        self.show_hidden = yes;
        self
    }

    /// The bits of a state that keep a ladder out of a word.
    #[inline]
    pub(crate) fn barred(self) -> u8 {
        if self.show_hidden { state::AVOIDED } else { state::NOT_OFFERED }
    }
}

/// Checks the numbers of letters in two ends, which may differ only if a move can change the length.
#[inline]
pub(crate) fn check_ends([start, end]: [usize; 2], may_differ: bool) -> Result<()> {
    if start == 0 || end == 0 {
        Err(Error::InvalidWord)
    } else if start != end && !may_differ {
        Err(Error::LengthMismatch)
    } else {
        Ok(())
    }
}

/// The length of the ladder between ends so close that it needs no other word.
#[inline]
pub(crate) fn direct_length(start: &[u8], end: &[u8], moves: Moves) -> Option<usize> {
    // Not `==`, which would call `memcmp` for a few bytes.
    if start.iter().eq(end) { Some(1) } else { moves.joins(start, end).then_some(2) }
}
