//! One question on an array of words

use core::ffi::c_char;

use super::basics::word_ladder_status;
use super::handle::{self, Handle};
use super::pointers::{self, CWord, known_flags, output, required, string};
use super::status::{Outcome, status_of};
use crate::one_shot::Question;
use crate::{Paths, Rules};

/// A flag for any query on two ends: an end that is not listed means that there is no ladder.
pub const WORD_LADDER_END_MUST_BE_LISTED: u32 = 0x1;

// In the header: WORD_LADDER_MAX_LETTERS WORD_LADDER_MAX_WORDS WORD_LADDER_MAX_PATH_WORDS

/// All shortest ladders between two words. It never changes, so threads may share it.
pub struct word_ladder_paths;

impl Handle for word_ladder_paths {
    type Value = Paths;
}

/// # Safety
/// The arguments are fit for [`string`] and [`pointers::words`].
unsafe fn question<'a>(
    start: *const c_char,
    end: *const c_char,
    words: *const *const c_char,
    word_count: usize,
    flags: u32,
) -> Outcome<Question<'a, CWord>> {
    // SAFETY: by the caller.
    let (start, end, words) =
        unsafe { (string(start)?, string(end)?, pointers::words(words, word_count)?) };
    known_flags(flags, WORD_LADDER_END_MUST_BE_LISTED)?;
    Ok(Question::new(start, end, words, Rules::new().end_must_be_listed(flags != 0))?)
}

/// Sets `*length` to the number of words in a shortest ladder, or to 0 if there is none.
///
/// Words are taken exactly as given, and nothing is kept after the call. `flags` is 0 or
/// WORD_LADDER_END_MUST_BE_LISTED. For many questions on one list, a solver is much faster.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_length(
    start: *const c_char,
    end: *const c_char,
    words: *const *const c_char,
    word_count: usize,
    flags: u32,
    length: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    let (length, question) =
        unsafe { (output(length, 0), question(start, end, words, word_count, flags)) };
    status_of(|| {
        let length = required(length)?;
        *length = question?.length()?.unwrap_or(0);
        Ok(())
    })
}

/// Like word_ladder_length, but finds all shortest ladders, sorted word by word by bytes.
///
/// The caller owns `*paths`, even if it holds none, and frees it with word_ladder_paths_free. It
/// has its own copy of the words. It is never truncated: see WORD_LADDER_ERR_TOO_MANY_PATHS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_all_paths(
    start: *const c_char,
    end: *const c_char,
    words: *const *const c_char,
    word_count: usize,
    flags: u32,
    paths: *mut *mut word_ladder_paths,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        handle::create(paths, || Ok(question(start, end, words, word_count, flags)?.all_paths()?))
    }
}

/// How many paths there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_paths_count(paths: *const word_ladder_paths) -> usize {
    // SAFETY: the header's contract.
    unsafe { handle::get(paths) }.map_or(0, Paths::count)
}

/// The number of words in each path, or 0 if there is no ladder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_paths_length(paths: *const word_ladder_paths) -> usize {
    // SAFETY: the header's contract.
    unsafe { handle::get(paths) }.and_then(Paths::length).unwrap_or(0)
}

/// Word number `index` of path number `path`, both from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_paths_word(
    paths: *const word_ladder_paths,
    path: usize,
    index: usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    pointers::from_word(unsafe { handle::get(paths) }.and_then(|paths| paths.row(path, index)))
}

/// Frees the paths and their words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_paths_free(paths: *mut word_ladder_paths) {
    // SAFETY: the header's contract.
    unsafe { handle::free(paths) }
}
