//! Marks: common words, hidden words and ranks

use core::ffi::c_char;
use core::ptr;

use super::basics::word_ladder_status;
use super::dict::{ask, word_ladder_dict};
use super::handle;
use super::pointers::{self, array, output, required};
use super::text::{reported, with_options, word_ladder_list_options, word_ladder_text_report};
use crate::{Dictionary, Error, Mark};

/// # Safety
/// The header's contract.
unsafe fn with_marked_words(
    mark: Mark,
    source: *const word_ladder_dict,
    words: *const *const c_char,
    word_count: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: by the caller.
    unsafe {
        handle::create(dict, || {
            let source = required(handle::get(source))?;
            Ok(source.with_marked_entries(mark, pointers::words(words, word_count)?)?)
        })
    }
}

/// Copies `source`, with just these words marked as common. In a new dictionary, all are.
///
/// The words are cleaned like query words, and those that are not listed are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_common_words(
    source: *const word_ladder_dict,
    words: *const *const c_char,
    word_count: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { with_marked_words(Mark::Common, source, words, word_count, dict) }
}

/// Like word_ladder_dict_with_common_words, from the contents of a file.
///
/// It is read with the options that `source` was; case is kept if `source` came from an array.
/// `report` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_common_text(
    source: *const word_ladder_dict,
    text: *const c_char,
    size: usize,
    report: *mut word_ladder_text_report,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        word_ladder_dict_with_marked_text(
            source,
            WORD_LADDER_MARK_COMMON,
            text,
            size,
            ptr::null(),
            report,
            dict,
        )
    }
}

/// Like word_ladder_dict_with_common_words, but marks the words as hidden: accepted from a player,
/// and never offered.
///
/// A hidden word is listed, so a check takes it, and par and statistics count ladders through it.
/// It is never common. Every other query avoids it, though the caller may name it as an end. With
/// no words, nothing is hidden.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_hidden_words(
    source: *const word_ladder_dict,
    words: *const *const c_char,
    word_count: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { with_marked_words(Mark::Hidden, source, words, word_count, dict) }
}

/// Like word_ladder_dict_with_common_text, for the hidden words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_hidden_text(
    source: *const word_ladder_dict,
    text: *const c_char,
    size: usize,
    report: *mut word_ladder_text_report,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        word_ladder_dict_with_marked_text(
            source,
            WORD_LADDER_MARK_HIDDEN,
            text,
            size,
            ptr::null(),
            report,
            dict,
        )
    }
}

/// Like word_ladder_dict_with_common_words, but ranks the words, the most familiar first.
///
/// A word's rank is its place, from 1, among the array's distinct listed words. All others share
/// the place after the last. Ranks choose the familiar ladder and the first hint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_ranked_words(
    source: *const word_ladder_dict,
    words: *const *const c_char,
    word_count: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { with_marked_words(Mark::Rank, source, words, word_count, dict) }
}

/// Like word_ladder_dict_with_common_text, for the ranks. A text of 20 or more words in
/// alphabetical order is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_ranked_text(
    source: *const word_ladder_dict,
    text: *const c_char,
    size: usize,
    report: *mut word_ladder_text_report,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        word_ladder_dict_with_marked_text(
            source,
            WORD_LADDER_MARK_RANK,
            text,
            size,
            ptr::null(),
            report,
            dict,
        )
    }
}

/// What a second list says about its words.
pub type word_ladder_mark = i32;

/// As for word_ladder_dict_with_common_words.
pub const WORD_LADDER_MARK_COMMON: word_ladder_mark = 1;
/// As for word_ladder_dict_with_hidden_words.
pub const WORD_LADDER_MARK_HIDDEN: word_ladder_mark = 2;
/// As for word_ladder_dict_with_ranked_words.
pub const WORD_LADDER_MARK_RANK: word_ladder_mark = 3;

/// Like word_ladder_dict_with_common_text, for any mark. `options` may be NULL. Only its form, its
/// columns and its `note` count: the words are cleaned as those of `source` were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_marked_text(
    source: *const word_ladder_dict,
    mark: word_ladder_mark,
    text: *const c_char,
    size: usize,
    options: *const word_ladder_list_options,
    report: *mut word_ladder_text_report,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let report = output(report, word_ladder_text_report::default());
        handle::create(dict, || {
            let (source, text) = (required(handle::get(source))?, array(text.cast::<u8>(), size)?);
            let mark = match mark {
                WORD_LADDER_MARK_COMMON => Mark::Common,
                WORD_LADDER_MARK_HIDDEN => Mark::Hidden,
                WORD_LADDER_MARK_RANK => Mark::Rank,
                _ => return Err(Error::InvalidOption.into()),
            };
            with_options(options.as_ref().unwrap_or(&Default::default()), |options, notes| {
                reported(report, source.with_marked_text(mark, text, options, notes))
            })
        })
    }
}

/// Whether a word is listed and common, once cleaned like a query word. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_is_common(
    dict: *const word_ladder_dict,
    word: *const c_char,
) -> bool {
    // SAFETY: the header's contract.
    unsafe { ask(dict, word, Dictionary::is_common) }
}

/// Whether a word is listed and hidden, once cleaned like a query word. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_is_hidden(
    dict: *const word_ladder_dict,
    word: *const c_char,
) -> bool {
    // SAFETY: the header's contract.
    unsafe { ask(dict, word, Dictionary::is_hidden) }
}

/// A word's rank, once cleaned like a query word, or 0 if it is not listed. Without ranks, every
/// listed word has rank 1. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_rank(
    dict: *const word_ladder_dict,
    word: *const c_char,
) -> usize {
    // SAFETY: the header's contract.
    unsafe { ask(dict, word, Dictionary::rank) }.unwrap_or(0)
}
