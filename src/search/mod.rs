//! Breadth-first search on a graph.
//!
//! `bfs` runs one `side` or two in a workspace; a side grows by `layer`, the hot loop; and `prune`
//! keeps the shortest ladders once two sides have met. `waves` is a search of its own, for bulk
//! work.

mod bfs;
mod layer;
mod prune;
mod side;
mod waves;

pub(crate) use self::bfs::{Bfs, Direction};
pub(crate) use self::prune::{any_first_step, descend, prune};
pub(crate) use self::waves::{StartSet, Wave, Waves};
