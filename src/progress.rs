//! How long work tells its caller where it is, and is told to stop.

use core::ops::ControlFlow;

use crate::error::{Error, Result};

/// A function, if any, that is called with how many words are dealt with and how many there are in
/// all. It may break, to stop the work with [`Error::Cancelled`].
pub type Progress<'p> = Option<&'p mut dyn FnMut(usize, usize) -> ControlFlow<()>>;

pub(crate) fn report(progress: &mut Progress<'_>, done: usize, total: usize) -> Result<()> {
    debug_assert!(done <= total);
    let is_cancelled = progress.as_mut().is_some_and(|callback| callback(done, total).is_break());
    if is_cancelled { Err(Error::Cancelled) } else { Ok(()) }
}
