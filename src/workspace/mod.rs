//! A solver's memory: one buffer, with a state for every node and then an arena for the latest
//! query.

mod arena;
mod query;
pub(crate) mod state;
mod values;

pub(crate) use self::arena::{Arena, Kept, Location, VALUE_SIZE};
pub(crate) use self::query::{Buffer, Query, Workspace};
pub(crate) use self::state::States;
pub(crate) use self::values::NodeValues;
