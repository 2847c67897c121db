//! Words: their letters, their clean form, their sorted rows, their marks, and how one is looked up.

pub(crate) mod clean;
pub(crate) mod fingerprint;
mod lookup;
mod marks;
mod piles;
mod rows;
#[cfg(feature = "unicode")]
pub(crate) mod unicode;
pub(crate) mod word;

pub(crate) use self::lookup::{Found, look_up};
pub(crate) use self::marks::Marks;
pub(crate) use self::piles::{Piles, Sorted};
pub(crate) use self::rows::Rows;
