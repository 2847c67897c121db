//! Callbacks, for progress and for output

use core::ffi::{c_char, c_void};
use core::fmt::{self, Write};
use core::ops::ControlFlow;

use super::pointers::required;
use super::status::Outcome;

/// Is called once `done` of `total` words are dealt with. It returns false to stop the work, and
/// must not use the handle that is at work, throw or jump out.
pub type word_ladder_progress_fn =
    Option<extern "C" fn(context: *mut c_void, done: usize, total: usize) -> bool>;

/// Is called with `size` bytes of text, with no NUL, that last only for the call. It returns false
/// to stop the work, and must not use the handle that is at work, throw or jump out.
pub type word_ladder_write_fn =
    Option<extern "C" fn(context: *mut c_void, text: *const c_char, size: usize) -> bool>;

pub(super) fn go_on_if(yes: bool) -> ControlFlow<()> {
    if yes { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

pub(super) fn progress_callback(
    progress: word_ladder_progress_fn,
    context: *mut c_void,
) -> impl FnMut(usize, usize) -> ControlFlow<()> {
    move |done, total| go_on_if(progress.is_none_or(|progress| progress(context, done, total)))
}

struct Writer<F>(F);

impl<F: FnMut(&str) -> bool> Write for Writer<F> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if (self.0)(text) { Ok(()) } else { Err(fmt::Error) }
    }
}

pub(super) fn writer(write: word_ladder_write_fn, context: *mut c_void) -> Outcome<impl Write> {
    let write = required(write)?;
    Ok(Writer(move |text: &str| write(context, text.as_ptr().cast(), text.len())))
}
