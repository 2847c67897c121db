//! Counting, listing and drawing the shortest ladders that a search has kept.
//!
//! Only the words between the ends are nodes, so listed and unlisted ends are alike here. Where a
//! word is optional, `None` is the start. Every kept node leads to the end: there is no dead end.

mod cursor;
mod difficulty;
mod dot;
mod found;
mod onward;
mod path;
mod steps;
mod tallies;

pub use self::found::Search;
pub use self::path::Path;
pub(crate) use self::steps::{Ladders, Listing};
pub(crate) use self::tallies::Strangeness;
