//! Words: their letters, their clean form, their sorted rows, their marks, and how one is looked
//! up.

#[cfg(not(feature = "unicode"))]
mod ascii;
mod by_length;
pub(crate) mod charset;
pub(crate) mod clean;
pub(crate) mod fingerprint;
mod folding;
mod lettering;
mod lookup;
mod marks;
#[cfg(feature = "unicode")]
mod properties;
#[cfg(feature = "unicode")]
pub(crate) mod remembered;
mod respell;
mod rows;
#[cfg(feature = "unicode")]
mod unicode;
pub(crate) mod word;

pub(crate) use self::by_length::{Sorted, WordsByLength};
pub(crate) use self::clean::{Cleaning, MAX_ENTRY_SIZE, is_word};
pub(crate) use self::fingerprint::Hashing;
pub(crate) use self::folding::Folding;
pub(crate) use self::lettering::{Choices, Lettering};
pub(crate) use self::lookup::{Found, look_up};
pub(crate) use self::marks::{Marks, WordMarks};
pub(crate) use self::respell::SpellingRules;
pub(crate) use self::rows::{Id, Rows};
pub use self::word::Word;
