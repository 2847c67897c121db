//! What makes a ladder, whichever way the question comes in.

use crate::error::{Error, Result};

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
    pub(crate) show_hidden: bool,
    pub(crate) common_only: bool,
}

impl Rules {
    /// Only the words between the ends must be listed.
    #[must_use]
    pub const fn new() -> Self {
        Self { end_must_be_listed: false, show_hidden: false, common_only: false }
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

    /// Whether every word between the ends must be common. A ladder may then be longer than par.
    #[must_use]
    pub const fn common_only(mut self, yes: bool) -> Self {
        self.common_only = yes;
        self
    }
}

/// Checks the numbers of letters in two ends, which may differ only if a move can change the
/// length.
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
