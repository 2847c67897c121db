//! Errors and diagnostics

use core::ffi::c_char;

use super::basics::{WORD_LADDER_DONE, WORD_LADDER_NONE, WORD_LADDER_OK, word_ladder_status};
use crate::Error;

// In the header: WORD_LADDER_ERR

/// A pointer that is needed is NULL, or a word in an array is.
pub const WORD_LADDER_ERR_NULL_ARGUMENT: word_ladder_status = -1;
/// `flags` has a bit that this function does not take, or a reserved field is not 0.
pub const WORD_LADDER_ERR_UNKNOWN_FLAG: word_ladder_status = -4;
/// The solver's latest query was not the successful search whose answer this call reads.
pub const WORD_LADDER_ERR_NO_SEARCH: word_ladder_status = -9;
/// A word is the solver's own copy of an unlisted end, which this query would overwrite.
pub const WORD_LADDER_ERR_EXPIRED_WORD: word_ladder_status = -17;

/// Any status but `WORD_LADDER_OK`, so that `?` can return it.
pub(super) struct Stop(pub(super) word_ladder_status);

pub(super) const NONE: Stop = Stop(WORD_LADDER_NONE);

pub(super) type Outcome<T = ()> = Result<T, Stop>;

impl From<Error> for Stop {
    #[inline]
    fn from(error: Error) -> Self {
        Self(error as word_ladder_status)
    }
}

#[inline]
pub(super) fn status_of(call: impl FnOnce() -> Outcome) -> word_ladder_status {
    call().map_or_else(|Stop(status)| status, |()| WORD_LADDER_OK)
}

/// A short English text for any status. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_status_text(status: word_ladder_status) -> *const c_char {
    let text = match status {
        WORD_LADDER_OK => c"success",
        WORD_LADDER_DONE => c"there are no more paths",
        WORD_LADDER_NONE => c"there is no such ladder or puzzle",
        WORD_LADDER_ERR_NULL_ARGUMENT => c"a pointer is NULL",
        WORD_LADDER_ERR_UNKNOWN_FLAG => c"a flag is not known to this function",
        WORD_LADDER_ERR_NO_SEARCH => c"the latest query was not a successful search",
        WORD_LADDER_ERR_EXPIRED_WORD => c"a word points into the solver; copy it first",
        _ => {
            return Error::text_of(status)
                .map_or(c"unknown status".as_ptr(), |text| text.as_ptr().cast());
        }
    };
    text.as_ptr()
}

/// The version of the library that is linked, as "MAJOR.MINOR.PATCH". Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
