//! Hidden words and ranks.

use core::ffi::c_char;

use super::dict::{ask, with_marked_words, word_ladder_dict};
use super::status::word_ladder_status;
use super::text::{with_marked_text, word_ladder_text_report};
use crate::Dictionary;
use crate::dictionary::Mark;

/// Like word_ladder_dict_with_common_words, but marks the words as hidden: accepted from a player,
/// and never offered.
///
/// A hidden word is listed, so a check takes it, and par and statistics count ladders through it.
/// It is never common. Every other query avoids it, though the caller may name it as an end. With no
/// words, nothing is hidden.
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
    unsafe { with_marked_text(Mark::Hidden, source, text, size, report, dict) }
}

/// Like word_ladder_dict_with_common_words, but ranks the words, the most familiar first.
///
/// A word's rank is its place, from 1, among the array's distinct listed words. All others share the
/// place after the last. Ranks choose the familiar ladder and the first hint.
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

/// Like word_ladder_dict_with_common_text, for the ranks. A text of 20 or more words in alphabetical
/// order is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_ranked_text(
    source: *const word_ladder_dict,
    text: *const c_char,
    size: usize,
    report: *mut word_ladder_text_report,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { with_marked_text(Mark::Rank, source, text, size, report, dict) }
}

/// Whether a word is listed and hidden, once cleaned like a query word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_is_hidden(
    dict: *const word_ladder_dict,
    word: *const c_char,
) -> bool {
    // SAFETY: the header's contract.
    unsafe { ask(dict, word, Dictionary::is_hidden) }
}

/// A word's rank, once cleaned like a query word, or 0 if it is not listed. Without ranks, every
/// listed word has rank 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_rank(
    dict: *const word_ladder_dict,
    word: *const c_char,
) -> usize {
    // SAFETY: the header's contract.
    unsafe { ask(dict, word, Dictionary::rank) }.unwrap_or(0)
}
