//! Breadth-first search on a graph, in a workspace. Every prepared query uses it.
//!
//! `bfs` runs one `side` or two; a side grows by `layer`, the hot loop; and `prune` keeps the
//! shortest ladders once two sides have met. `waves` is for bulk work.

mod bfs;
mod layer;
mod prune;
mod side;
mod waves;

pub(crate) use self::bfs::{Bfs, Direction};
pub(crate) use self::layer::PREDICTS_BRANCHES;
pub(crate) use self::prune::{Kept, Pruner};
pub(crate) use self::waves::{Lanes, Wave, Waves};
