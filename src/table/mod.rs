//! The distance table: the steps between every two words of some components, worked out beforehand.

mod build;
mod components;
mod lookup;
mod square;
mod stars;

pub(crate) use self::build::build;
pub(crate) use self::components::Components;
pub(crate) use self::lookup::DistanceTable;
pub use self::lookup::TableCoverage;
