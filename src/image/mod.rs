//! A dictionary's bytes: written, checked, and read as a row of shelves.

mod build;
mod checksum;
mod draft;
mod edit;
mod format;
mod grouping;
mod sections;
mod shelf;
mod validate;
mod view;

pub(crate) use self::build::build;
pub(crate) use self::format::{Origin, ShelfRecord};
pub(crate) use self::shelf::{Shelf, WordNumber};
pub(crate) use self::validate::{check_contents, check_whole, has_sound_clustered_words};
pub(crate) use self::view::Image;
