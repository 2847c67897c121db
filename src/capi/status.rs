//! Errors and diagnostics

use core::ffi::c_char;

use super::basics::{WORD_LADDER_DONE, WORD_LADDER_NONE, WORD_LADDER_OK, word_ladder_status};
use super::codes::codes;
use crate::Error;

/// A pointer that is needed is NULL, or a word in an array is.
pub const WORD_LADDER_ERR_NULL_ARGUMENT: word_ladder_status = -1;
/// An end is empty, or a word is not UTF-8.
pub const WORD_LADDER_ERR_INVALID_WORD: word_ladder_status = -2;
/// The two ends differ in their number of letters, and no move changes that.
pub const WORD_LADDER_ERR_LENGTH_MISMATCH: word_ladder_status = -3;
/// `flags` has a bit that this function does not take, or a reserved field is not 0.
pub const WORD_LADDER_ERR_UNKNOWN_FLAG: word_ladder_status = -4;
/// An allocation failed. Nothing has leaked.
pub const WORD_LADDER_ERR_OUT_OF_MEMORY: word_ladder_status = -5;
/// A buffer or an array that the caller gave is too small, or a query does not fit a small solver.
pub const WORD_LADDER_ERR_BUFFER_TOO_SMALL: word_ladder_status = -6;
/// The input passes a limit, such as WORD_LADDER_MAX_LETTERS.
pub const WORD_LADDER_ERR_LIMIT_EXCEEDED: word_ladder_status = -7;
/// Paths times length passes WORD_LADDER_MAX_PATH_WORDS. A solver streams any number.
pub const WORD_LADDER_ERR_TOO_MANY_PATHS: word_ladder_status = -8;
/// The solver's latest query was not the successful search whose answer this call reads.
pub const WORD_LADDER_ERR_NO_SEARCH: word_ladder_status = -9;
/// The text is neither UTF-8 nor UTF-16 with a byte-order mark.
pub const WORD_LADDER_ERR_BAD_ENCODING: word_ladder_status = -10;
/// The text is not a word list in a known layout.
pub const WORD_LADDER_ERR_UNSUPPORTED_FORMAT: word_ladder_status = -11;
/// The text holds no words.
pub const WORD_LADDER_ERR_NO_WORDS: word_ladder_status = -12;
/// The bytes are not a dictionary image, or are damaged.
pub const WORD_LADDER_ERR_BAD_IMAGE: word_ladder_status = -13;
/// The image is whole, but needs a later release of this library.
pub const WORD_LADDER_ERR_IMAGE_TOO_NEW: word_ladder_status = -14;
/// Cleaning this input needs the Unicode tables, and this build has none.
pub const WORD_LADDER_ERR_NEEDS_UNICODE: word_ladder_status = -15;
/// The caller's callback asked to stop.
pub const WORD_LADDER_ERR_CANCELLED: word_ladder_status = -16;
/// A word is the solver's own copy of an unlisted end, which this query would overwrite.
pub const WORD_LADDER_ERR_EXPIRED_WORD: word_ladder_status = -17;
/// An option is out of its range, or cannot go with another.
pub const WORD_LADDER_ERR_INVALID_OPTION: word_ladder_status = -18;
/// The fixed end of a series is hidden or not listed.
pub const WORD_LADDER_ERR_NOT_OFFERED: word_ladder_status = -19;
/// The dictionary has other moves, spelling rules or letters, and this build has left those out.
pub const WORD_LADDER_ERR_NEEDS_FEATURE: word_ladder_status = -20;

codes! {
    Error as word_ladder_status, in code_of and error_of:
    InvalidWord = WORD_LADDER_ERR_INVALID_WORD,
    LengthMismatch = WORD_LADDER_ERR_LENGTH_MISMATCH,
    OutOfMemory = WORD_LADDER_ERR_OUT_OF_MEMORY,
    BufferTooSmall = WORD_LADDER_ERR_BUFFER_TOO_SMALL,
    LimitExceeded = WORD_LADDER_ERR_LIMIT_EXCEEDED,
    TooManyPaths = WORD_LADDER_ERR_TOO_MANY_PATHS,
    BadEncoding = WORD_LADDER_ERR_BAD_ENCODING,
    UnsupportedFormat = WORD_LADDER_ERR_UNSUPPORTED_FORMAT,
    NoWords = WORD_LADDER_ERR_NO_WORDS,
    BadImage = WORD_LADDER_ERR_BAD_IMAGE,
    ImageTooNew = WORD_LADDER_ERR_IMAGE_TOO_NEW,
    NeedsUnicode = WORD_LADDER_ERR_NEEDS_UNICODE,
    Cancelled = WORD_LADDER_ERR_CANCELLED,
    InvalidOption = WORD_LADDER_ERR_INVALID_OPTION,
    NotOffered = WORD_LADDER_ERR_NOT_OFFERED,
    NeedsFeature = WORD_LADDER_ERR_NEEDS_FEATURE,
}

/// Any status but `WORD_LADDER_OK`, so that `?` can return it.
pub(super) struct Stop(pub(super) word_ladder_status);

pub(super) type Outcome<T = ()> = Result<T, Stop>;

impl From<Error> for Stop {
    #[inline]
    fn from(error: Error) -> Self {
        Self(code_of(error))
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
        _ => error_of(status).map_or(c"unknown status", Error::text),
    };
    text.as_ptr()
}

/// The version of the library that is linked, as "MAJOR.MINOR.PATCH". Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
