//! Words: their letters, their clean form, their sorted rows, their marks, and how one is looked up.

#[cfg(not(feature = "unicode"))]
mod ascii;
pub(crate) mod clean;
pub(crate) mod fingerprint;
mod lookup;
mod marks;
mod piles;
#[cfg(feature = "unicode")]
mod properties;
pub(crate) mod respell;
mod rows;
#[cfg(feature = "unicode")]
pub(crate) mod unicode;
pub(crate) mod word;

#[cfg(not(feature = "unicode"))]
use self::ascii as tables;
pub(crate) use self::lookup::{Found, look_up};
pub(crate) use self::marks::Marks;
pub(crate) use self::piles::{Piles, Sorted};
pub(crate) use self::rows::Rows;
pub(crate) use self::tables::caseless;
#[cfg(feature = "unicode")]
use self::unicode as tables;
