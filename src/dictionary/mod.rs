//! The prepared dictionary: one flat, immutable run of bytes. `base` makes and reads one, `reading`
//! makes one from text, and `marking` and `rebuild` make copies that differ.

mod base;
mod edit;
mod lists;
mod marking;
#[cfg(feature = "text")]
mod options;
#[cfg(feature = "text")]
mod reading;
mod rebuild;
mod respelling;
mod selection;
#[cfg(feature = "text")]
mod spelling;
mod split;

pub use self::base::Dictionary;
pub use self::edit::Edit;
pub use self::lists::List;
#[cfg(feature = "text")]
pub use self::options::ListOptions;
