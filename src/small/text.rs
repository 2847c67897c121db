//! A word that a game has unpacked.

use core::fmt;
use core::ops::Deref;

use super::limits::MOST_WORD_SIZE;
use crate::words::word;

/// A word by value, with no heap. It borrows nothing, so it can be played at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Text(
    /// Padded with NULs.
    pub(super) [u8; MOST_WORD_SIZE + 1],
);

impl Text {
    pub(super) const EMPTY: Self = Self([0; MOST_WORD_SIZE + 1]);
}

/// The word in a row. Only a forged image has one that is not UTF-8, and that is shown as nothing.
pub(super) fn text_of(row: &[u8]) -> &str {
    str::from_utf8(word::until_nul(row)).unwrap_or_default()
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        text_of(&self.0)
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        **self == **other
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}
