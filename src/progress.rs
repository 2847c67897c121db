//! How long work tells its caller where it is, and learns to stop.

use core::ops::ControlFlow;

use crate::error::{Error, Result};

pub(crate) struct Progress<'p>(pub(crate) &'p mut dyn FnMut(usize, usize) -> ControlFlow<()>);

impl Progress<'_> {
    pub(crate) fn report(&mut self, done: usize, total: usize) -> Result<()> {
        debug_assert!(done <= total);
        if (self.0)(done, total).is_break() { Err(Error::Cancelled) } else { Ok(()) }
    }
}
