//! The solver. `base` makes one, `strategy` chooses how to answer for two ends, and each other file
//! is a kind of query.

mod base;
mod cheapest;
mod check;
mod distances;
mod exact;
mod hints;
mod longest;
mod neighbours;
mod network;
mod obstacle;
mod puzzle;
mod stats;
mod strategy;
mod submission;
#[cfg(test)]
mod tests;

pub use self::base::Solver;
pub use self::cheapest::{Cheapest, Cost};
pub use self::check::Verdict;
pub use self::distances::Distances;
pub use self::exact::ExactOptions;
pub use self::hints::Hints;
pub use self::longest::Longest;
pub use self::obstacle::Obstacle;
pub use self::puzzle::Puzzle;
pub use self::stats::Stats;
