//! Callbacks, for progress and for output

use core::ffi::{c_char, c_void};
use core::fmt;
use core::ops::ControlFlow;

use super::pointers::required;
use super::status::Outcome;

/// Hears that `done` of `total` words are dealt with. It returns false to stop the work, and must
/// not use the handle that is at work, throw or jump out.
pub type word_ladder_progress_fn =
    Option<unsafe extern "C" fn(context: *mut c_void, done: usize, total: usize) -> bool>;

/// Takes `size` bytes of text, with no NUL, that last only for the call. It returns false to stop
/// the work, and must not use the handle that is at work, throw or jump out.
pub type word_ladder_write_fn =
    Option<unsafe extern "C" fn(context: *mut c_void, text: *const c_char, size: usize) -> bool>;

/// # Safety
/// `progress` may be called with `context` for as long as the result is used.
pub(super) unsafe fn listener(
    progress: word_ladder_progress_fn,
    context: *mut c_void,
) -> impl FnMut(usize, usize) -> ControlFlow<()> {
    move |done, total| match progress {
        // SAFETY: by the caller.
        Some(progress) if !unsafe { progress(context, done, total) } => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    }
}

struct Writer<F>(F);

impl<F: FnMut(&str) -> bool> fmt::Write for Writer<F> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if (self.0)(text) { Ok(()) } else { Err(fmt::Error) }
    }
}

/// # Safety
/// `write` may be called with `context` for as long as the result is used.
pub(super) unsafe fn writer(
    write: word_ladder_write_fn,
    context: *mut c_void,
) -> Outcome<impl fmt::Write> {
    let write = required(write)?;
    // SAFETY: by the caller.
    Ok(Writer(move |text: &str| unsafe { write(context, text.as_ptr().cast(), text.len()) }))
}
