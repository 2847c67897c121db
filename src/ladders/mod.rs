//! Counting, listing and drawing the shortest ladders that a search has kept.
//!
//! Only the words between the ends are nodes, so listed and unlisted ends are alike here. Where a
//! word is optional, `None` is the start. Every kept node leads to the end: there is no dead end.

mod cursor;
mod difficulty;
mod dot;
mod found;
mod kept;
mod onward;
mod path;
mod tallies;

pub(crate) use self::difficulty::POINTS_PER_STEP;
pub use self::found::Search;
pub(crate) use self::kept::{Ladders, Listing};
pub use self::path::Path;
pub(crate) use self::tallies::RarityToEnd;
