//! A dictionary's bytes: written, checked, and read as a row of shelves.

mod build;
mod checksum;
mod draft;
mod edit;
mod format;
mod grouping;
mod marked;
pub(crate) mod sections;
mod shelf;
mod validate;
mod view;

pub(crate) use self::build::build;
pub(crate) use self::format::{
    BuildSettings, Field, HEADER_SIZE, LINKLESS_VERSION, MAGIC, PACKED_VERSION, ShelfRecord,
};
pub(crate) use self::marked::MarkedWords;
pub(crate) use self::shelf::{Shelf, WordNumber};
pub(crate) use self::validate::{check_contents, checked_version, has_sound_words};
pub(crate) use self::view::Image;
