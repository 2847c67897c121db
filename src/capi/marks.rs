//! Marks and edits: common words, hidden words, ranks, ends, and words to add or remove

use core::ffi::c_char;
use core::ptr;

use super::basics::word_ladder_status;
use super::dict::{ask, word_ladder_dict};
use super::handle;
use super::pointers::{self, array, output, required};
use super::status::{Outcome, status_of};
use super::text::{reported, with_options, word_ladder_list_options, word_ladder_text_report};
use crate::{Dictionary, Edit, Error, List};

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
    unsafe {
        word_ladder_dict_with_edit_words(source, WORD_LADDER_EDIT_COMMON, words, word_count, dict)
    }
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
        word_ladder_dict_with_edit_text(
            source,
            WORD_LADDER_EDIT_COMMON,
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
    unsafe {
        word_ladder_dict_with_edit_words(source, WORD_LADDER_EDIT_HIDDEN, words, word_count, dict)
    }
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
        word_ladder_dict_with_edit_text(
            source,
            WORD_LADDER_EDIT_HIDDEN,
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
    unsafe {
        word_ladder_dict_with_edit_words(source, WORD_LADDER_EDIT_RANKS, words, word_count, dict)
    }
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
        word_ladder_dict_with_edit_text(
            source,
            WORD_LADDER_EDIT_RANKS,
            text,
            size,
            ptr::null(),
            report,
            dict,
        )
    }
}

/// What a second list does to a dictionary. Every other mark stays, unless it says otherwise here.
pub type word_ladder_edit = i32;

/// As word_ladder_dict_with_common_words does. They also take the place of any ends.
pub const WORD_LADDER_EDIT_COMMON: word_ladder_edit = 1;
/// As word_ladder_dict_with_hidden_words does.
pub const WORD_LADDER_EDIT_HIDDEN: word_ladder_edit = 2;
/// As word_ladder_dict_with_ranked_words does.
pub const WORD_LADDER_EDIT_RANKS: word_ladder_edit = 3;
/// A series takes its ends from just these words, in place of the common ones.
pub const WORD_LADDER_EDIT_ENDS: word_ladder_edit = 4;
/// Lists these words too. A new word has no rank, and is common only if all words are. In a report,
/// `words` are the new ones.
pub const WORD_LADDER_EDIT_ADD: word_ladder_edit = 5;
/// Takes these words out.
pub const WORD_LADDER_EDIT_REMOVE: word_ladder_edit = 6;
/// Hides these words too.
pub const WORD_LADDER_EDIT_HIDE: word_ladder_edit = 7;

fn edit_of(code: word_ladder_edit) -> Outcome<Edit> {
    Ok(match code {
        WORD_LADDER_EDIT_COMMON => Edit::Common,
        WORD_LADDER_EDIT_HIDDEN => Edit::Hidden,
        WORD_LADDER_EDIT_RANKS => Edit::Ranks,
        WORD_LADDER_EDIT_ENDS => Edit::Ends,
        WORD_LADDER_EDIT_ADD => Edit::Add,
        WORD_LADDER_EDIT_REMOVE => Edit::Remove,
        WORD_LADDER_EDIT_HIDE => Edit::Hide,
        _ => return Err(Error::InvalidOption.into()),
    })
}

/// Copies `source`, with any edit. The words are cleaned like query words. A dictionary from a text
/// takes only letters as a new word, and otherwise gives WORD_LADDER_ERR_INVALID_WORD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_edit_words(
    source: *const word_ladder_dict,
    edit: word_ladder_edit,
    words: *const *const c_char,
    word_count: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        handle::create(dict, || {
            let source = required(handle::get(source))?;
            Ok(source.with_edit_entries(edit_of(edit)?, pointers::words(words, word_count)?)?)
        })
    }
}

/// Like word_ladder_dict_with_common_text, for any edit. `options` may be NULL. Only its form, its
/// columns and its `note` count: the words are cleaned as those of `source` were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_edit_text(
    source: *const word_ladder_dict,
    edit: word_ladder_edit,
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
            with_options(options.as_ref().unwrap_or(&Default::default()), |options, notes| {
                reported(report, source.with_edit_text(edit_of(edit)?, text, options, notes))
            })
        })
    }
}

/// Which words word_ladder_dict_list gives.
pub type word_ladder_list = i32;

/// All of them, hidden ones too.
pub const WORD_LADDER_LIST_WORDS: word_ladder_list = 1;
/// The common ones.
pub const WORD_LADDER_LIST_COMMON: word_ladder_list = 2;
/// The hidden ones.
pub const WORD_LADDER_LIST_HIDDEN: word_ladder_list = 3;
/// Those that have a rank, the most familiar first. If only one word has none, it comes last.
pub const WORD_LADDER_LIST_RANKS: word_ladder_list = 4;
/// Those that a series takes as its ends, unless it is given others.
pub const WORD_LADDER_LIST_ENDS: word_ladder_list = 5;

/// Fills `words` with the `*count` words of one list that have so many letters, or with 0 any. All
/// but the ranks are sorted by bytes. A `capacity` of word_ladder_dict_word_count is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_list(
    dict: *const word_ladder_dict,
    list: word_ladder_list,
    letters: usize,
    words: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (count, dict) = (required(output(count, 0))?, required(handle::get(dict))?);
        let list = match list {
            WORD_LADDER_LIST_WORDS => List::Words,
            WORD_LADDER_LIST_COMMON => List::Common,
            WORD_LADDER_LIST_HIDDEN => List::Hidden,
            WORD_LADDER_LIST_RANKS => List::Ranks,
            WORD_LADDER_LIST_ENDS => List::Ends,
            _ => return Err(Error::InvalidOption.into()),
        };
        let found = dict.list(list, (letters > 0).then_some(letters))?;
        if capacity < found.len() {
            return Err(Error::BufferTooSmall.into());
        }
        let words = pointers::buffer(words, found.len(), ptr::null())?;
        words.iter_mut().zip(found).for_each(|(to, word)| *to = pointers::from_word(Some(word)));
        *count = words.len();
        Ok(())
    })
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
