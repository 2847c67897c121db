//! What the steps of cleaning share.

use crate::error::Result;

/// Which differences between letters are dropped.
#[derive(Clone, Copy, Default)]
pub(crate) struct Folding {
    pub(crate) case: bool,
    pub(crate) accents: bool,
}

/// Where a step sends its letters.
pub(crate) type Emit<'a> = &'a mut dyn FnMut(char) -> Result<()>;
