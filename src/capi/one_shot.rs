//! One question on an array of words

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::basics::word_ladder_status;
use super::handle;
use super::outputs::answer;
use super::pointers::{self, CText, known_flags};
use super::status::Outcome;
use super::stored::row_to_c;
use crate::{Paths, Rules};

/// A flag for any query on two ends: an end that is not listed means that there is no ladder.
pub const WORD_LADDER_END_MUST_BE_LISTED: u32 = 0x1;

// In the header: WORD_LADDER_MAX_LETTERS WORD_LADDER_MAX_WORDS WORD_LADDER_MAX_PATH_WORDS

/// All shortest ladders between two words. It never changes, so threads may share it.
pub struct word_ladder_paths(Paths);

fn rules(flags: u32) -> Outcome<Rules> {
    known_flags(flags, WORD_LADDER_END_MUST_BE_LISTED)?;
    Ok(Rules::new().end_must_be_listed(flags != 0))
}

/// Sets `*length` to the number of words in a shortest ladder, or to 0 if there is none.
///
/// Words are taken exactly as given, and nothing is kept after the call. `flags` is 0 or
/// WORD_LADDER_END_MUST_BE_LISTED. For many questions on one list, a solver is much faster.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_length(
    start: CText,
    end: CText,
    words: *const *const c_char,
    word_count: usize,
    flags: u32,
    length: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    let words = unsafe { pointers::words(words, word_count) };
    answer(length, || {
        let length = crate::length(start.text()?, end.text()?, words?, rules(flags)?)?;
        Ok(length.unwrap_or(0))
    })
}

/// Like word_ladder_length, but finds all shortest ladders, sorted word by word by bytes.
///
/// The caller owns `*paths`, even if it holds none, and frees it with word_ladder_paths_free. It
/// has its own copy of the words. It is never truncated: see WORD_LADDER_ERR_TOO_MANY_PATHS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_all_paths(
    start: CText,
    end: CText,
    words: *const *const c_char,
    word_count: usize,
    flags: u32,
    paths: Option<&mut MaybeUninit<*mut word_ladder_paths>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    let words = unsafe { pointers::words(words, word_count) };
    answer(paths, || {
        let paths = crate::all_paths(start.text()?, end.text()?, words?, rules(flags)?)?;
        handle::boxed(word_ladder_paths(paths))
    })
}

/// How many paths there are.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_paths_count(paths: Option<&word_ladder_paths>) -> usize {
    paths.map_or(0, |paths| paths.0.count())
}

/// The number of words in each path, or 0 if there is no ladder.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_paths_length(paths: Option<&word_ladder_paths>) -> usize {
    paths.and_then(|paths| paths.0.length()).unwrap_or(0)
}

/// Word number `index` of path number `path`, both from 0.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_paths_word(
    paths: Option<&word_ladder_paths>,
    path: usize,
    index: usize,
) -> *const c_char {
    row_to_c(paths.and_then(|paths| paths.0.row(path, index)))
}

/// Frees the paths and their words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_paths_free(paths: *mut word_ladder_paths) {
    // SAFETY: the header's contract.
    unsafe { handle::free(paths) }
}
