//! Breadth-first search over one shelf, in a solver's scratch. Every prepared query uses it.

mod bfs;
mod layer;
pub(crate) mod mark;
mod prune;
mod scratch;

pub(crate) use self::bfs::{Bfs, Direction};
pub(crate) use self::prune::Pruned;
pub(crate) use self::scratch::{Scratch, Values};
