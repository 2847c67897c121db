//! The prepared dictionary: one flat, immutable run of bytes. `base` makes and reads one, and `marking` and
//! `rebuild` make copies that differ.

mod base;
mod lists;
mod marking;
mod options;
mod rebuild;
mod selection;
mod spelling;
mod split;

pub use self::base::Dictionary;
pub use self::lists::List;
pub use self::marking::Edit;
pub use self::options::{ListOptions, TextOptions};
pub(crate) use self::selection::Selection;
