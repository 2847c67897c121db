//! One question on a plain array of words. Nothing is kept afterwards, and nothing here needs a
//! dictionary or a solver.
//!
//! Start with `search.rs`, which has both calls and the breadth-first search. The rest serves it:
//!
//! - `question.rs` checks what was asked, and gives each word an index.
//! - `neighbours/` finds the words that are a step from a word.
//! - `layers.rs` holds the words that each side has reached, in order.
//! - `rungs.rs` keeps the words of a search that are on a shortest ladder.
//! - `paths.rs` lists those ladders.

mod layers;
mod neighbours;
mod paths;
mod question;
mod rungs;
mod search;

pub use self::paths::{PathWords, Paths, PathsIter};
pub use self::search::{all_paths, length};
