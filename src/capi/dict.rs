//! Dictionaries from arrays, and what they hold.

use core::ffi::c_char;
use core::ptr;

use super::flags;
use super::handle::Handle;
use super::pointers::{self, output, required, string};
use super::status::{Outcome, status_of, word_ladder_status};
use crate::dictionary::Mark;
use crate::words::word;
use crate::{Dictionary, Error};

/// A word list, indexed for many queries. It never changes, so threads may share it.
pub struct word_ladder_dict;

/// C has no lifetimes: the header says that an image outlives its dictionary.
pub(super) type DictHandle = Handle<Dictionary<'static>>;

/// Hands a new dictionary to the caller.
///
/// # Safety
/// `dict` is fit for [`output`].
pub(super) unsafe fn create(
    dict: *mut *mut word_ladder_dict,
    make: impl FnOnce() -> Outcome<Dictionary<'static>>,
) -> word_ladder_status {
    // SAFETY: by the caller.
    let dict = unsafe { output(dict, ptr::null_mut()) };
    status_of(|| {
        let dict = required(dict)?;
        *dict = DictHandle::allocate(make()?)?;
        Ok(())
    })
}

/// # Safety
/// The header's contract.
pub(super) unsafe fn ask<T: Default>(
    dict: *const word_ladder_dict,
    word: *const c_char,
    question: fn(&Dictionary<'static>, &str) -> T,
) -> T {
    // SAFETY: by the caller.
    let (dict, word) = unsafe { (DictHandle::get(dict), string(word).ok()) };
    let word = word.and_then(|word| core::str::from_utf8(word).ok());
    dict.zip(word).map_or_else(T::default, |(dict, word)| question(dict, word))
}

/// # Safety
/// The header's contract.
pub(super) unsafe fn with_marked_words(
    mark: Mark,
    source: *const word_ladder_dict,
    words: *const *const c_char,
    word_count: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: by the caller.
    unsafe {
        create(dict, || {
            let source = required(DictHandle::get(source))?;
            Ok(source.with_marked_entries(mark, pointers::words(words, word_count)?)?)
        })
    }
}

/// Indexes words exactly as given. Duplicates count once, and empty words are ignored.
///
/// `flags` must be 0. The caller owns `*dict`, which has its own copy of the words, and frees it
/// with word_ladder_dict_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_words(
    words: *const *const c_char,
    word_count: usize,
    flags: u32,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        create(dict, || {
            flags::only(flags, 0)?;
            Ok(Dictionary::from_entries(word::entries(pointers::words(words, word_count)?))?)
        })
    }
}

/// Copies `source`, with just these words marked as common. In a new dictionary, all are.
///
/// The words are cleaned like query words, and those that are not listed are ignored. The caller
/// owns `*dict`, which does not depend on `source`.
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

/// Copies the words of one length from `source`, with their marks.
///
/// The caller owns `*dict`, which does not depend on `source`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_letters(
    source: *const word_ladder_dict,
    letters: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { create(dict, || Ok(required(DictHandle::get(source))?.with_letters(letters)?)) }
}

/// Like word_ladder_dict_with_letters, for words with any of `count` numbers of letters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_lengths(
    source: *const word_ladder_dict,
    lengths: *const usize,
    count: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        create(dict, || {
            Ok(required(DictHandle::get(source))?.with_lengths(pointers::array(lengths, count)?)?)
        })
    }
}

/// Copies `source`, marks and all, with other moves: one or more of WORD_LADDER_MOVE_*, joined by |.
/// Each takes one step, and every query on the copy follows them.
///
/// The caller owns `*dict`, which does not depend on `source`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_moves(
    source: *const word_ladder_dict,
    moves: u32,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        create(dict, || {
            let moves = flags::moves(moves)?.ok_or(Error::InvalidOption)?;
            Ok(required(DictHandle::get(source))?.with_moves(moves)?)
        })
    }
}

/// The moves that a dictionary's steps take.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_moves(dict: *const word_ladder_dict) -> u32 {
    // SAFETY: the header's contract.
    unsafe { DictHandle::get(dict) }.map_or(0, |dict| flags::of_moves(dict.moves()))
}

/// How many distinct words there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_word_count(dict: *const word_ladder_dict) -> usize {
    // SAFETY: the header's contract.
    unsafe { DictHandle::get(dict) }.map_or(0, Dictionary::word_count)
}

/// The word at `index`. Shorter words come first, and each length is sorted by bytes. It lasts as
/// long as the dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_word(
    dict: *const word_ladder_dict,
    index: usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    pointers::from_row(unsafe { DictHandle::get(dict) }.and_then(|dict| dict.image().row_at(index)))
}

/// Whether a word is listed, once cleaned like a query word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_contains(
    dict: *const word_ladder_dict,
    word: *const c_char,
) -> bool {
    // SAFETY: the header's contract.
    unsafe { ask(dict, word, Dictionary::contains) }
}

/// Whether a word is listed and common, once cleaned like a query word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_is_common(
    dict: *const word_ladder_dict,
    word: *const c_char,
) -> bool {
    // SAFETY: the header's contract.
    unsafe { ask(dict, word, Dictionary::is_common) }
}

/// Frees a dictionary and its words. Free its solvers and series first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_free(dict: *mut word_ladder_dict) {
    // SAFETY: the header's contract.
    unsafe { DictHandle::free(dict) }
}
