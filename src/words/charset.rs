//! What this build knows about characters: all of Unicode, or only ASCII. Both modules have the
//! same functions.

#[cfg(not(feature = "unicode"))]
pub(crate) use super::ascii::*;
#[cfg(feature = "unicode")]
pub(crate) use super::unicode::*;
