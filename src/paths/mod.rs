//! Counting and listing the shortest ladders that a search left behind. Both ways in use it.

mod dot;
mod ladder;
mod path;
mod search;

pub(crate) use self::ladder::{Ladder, Listing, Tally};
pub use self::path::Path;
pub use self::search::Search;
