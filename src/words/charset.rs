//! What this build knows about characters: all of Unicode, or only ASCII. Both modules have the same functions.

#[cfg(not(feature = "unicode"))]
pub(crate) use super::ascii::*;
#[cfg(feature = "unicode")]
pub(crate) use super::unicode::*;
use crate::error::Result;

/// Which differences between letters are dropped.
#[derive(Clone, Copy, Default)]
pub(crate) struct Folding {
    pub(crate) case: bool,
    pub(crate) accents: bool,
}

/// Where a step sends its letters.
pub(super) type Emit<'a> = &'a mut dyn FnMut(char) -> Result<()>;
