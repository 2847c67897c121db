//! Fair puzzles that never repeat. Unlike a solver's queries, this allocates.

mod base;
mod draw;
mod export;
mod fair;
mod filter;
mod options;
mod pool;
#[cfg(feature = "text")]
mod published;
mod survey;
mod used;

pub use self::base::Series;
pub use self::export::{Format, GradedPuzzle};
pub use self::filter::LeftOut;
pub use self::options::SeriesOptions;
