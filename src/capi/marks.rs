//! Marks and edits: common words, hidden words, ranks, ends, and words to add or remove

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::dict::{ask, new_dict};
use super::outputs::answer;
use super::pointers::{self, CText, array, required, variant};
use super::status::Outcome;
use super::stored::{Store, to_c};
use super::text::{
    blanked, reported, with_options, word_ladder_list_options, word_ladder_text_report,
};
use crate::{Dictionary, Edit, Error, List};

/// What a second list does to a dictionary. Every other mark stays, unless it says otherwise here.
pub type word_ladder_edit = i32;

// In the header: WORD_LADDER_EDIT

fn edit_of(code: word_ladder_edit) -> Outcome<Edit> {
    use Edit::*;
    variant(code, &[Common, Hidden, Ranks, Ends, Add, Remove, Hide], |edit| edit as i32)
}

/// Copies `source`, with an edit. The words are cleaned like query words. Those that are not listed
/// are ignored, unless they are to be added. A dictionary from a text takes only letters as a new
/// word, and otherwise gives WORD_LADDER_ERR_INVALID_WORD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_edit_words(
    source: Option<&word_ladder_dict>,
    edit: word_ladder_edit,
    words: *const *const c_char,
    word_count: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    let words = unsafe { pointers::words(words, word_count) };
    new_dict(dict, || Ok(required(source)?.0.with_edit_words(edit_of(edit)?, words?)?))
}

/// Like word_ladder_dict_with_edit_words, from the contents of a file. `options` and `report` may
/// be NULL. Only the options for that one text count: the words are cleaned as those of `source`
/// were, or keep their case if those were an array.
///
/// For words to add, the report's `words` are the new ones. Ranks of 20 or more words in
/// alphabetical order are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_edit_text(
    source: Option<&word_ladder_dict>,
    edit: word_ladder_edit,
    text: *const c_char,
    size: usize,
    options: Option<&word_ladder_list_options>,
    report: Option<&mut MaybeUninit<word_ladder_text_report>>,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    let report = blanked(report);
    // SAFETY: the header's contract.
    new_dict(dict, || unsafe {
        let source = required(source)?;
        let text = array(text.cast::<u8>(), size)?;
        with_options(options.unwrap_or(&Default::default()), |options, notes| {
            reported(report, source.0.with_edit_text(edit_of(edit)?, text, options, notes))
        })
    })
}

/// Which words word_ladder_dict_list gives.
pub type word_ladder_list = i32;

// In the header: WORD_LADDER_LIST

/// Fills `words` with the `*count` words of one list that have `letters` letters, or of any length
/// if that is 0. All but the ranks are sorted by bytes. A `capacity` of word_ladder_dict_word_count
/// is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_list(
    dict: Option<&word_ladder_dict>,
    list: word_ladder_list,
    letters: usize,
    words: *mut *const c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    answer(count, || {
        let lists = [List::Words, List::Common, List::Hidden, List::Ranks, List::Ends];
        let dict = required(dict)?;
        let list = variant(list, &lists, |list| list as i32)?;
        let found = dict.0.list(list, (letters > 0).then_some(letters))?;
        if capacity < found.len() {
            return Err(Error::BufferTooSmall.into());
        }
        // SAFETY: the header's contract.
        let words = unsafe { pointers::buffer(words, found.len(), ptr::null()) }?;
        let store = Store::of_dictionary(&dict.0);
        for (slot, word) in words.iter_mut().zip(found) {
            *slot = to_c(store.find(word));
        }
        Ok(words.len())
    })
}

/// Whether a word is listed and common, once cleaned like a query word. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_is_common(dict: Option<&word_ladder_dict>, word: CText) -> bool {
    ask(dict, word, Dictionary::is_common)
}

/// Whether a word is listed and hidden, once cleaned like a query word. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_is_hidden(dict: Option<&word_ladder_dict>, word: CText) -> bool {
    ask(dict, word, Dictionary::is_hidden)
}

/// A word's rank, once cleaned like a query word, or 0 if it is not listed. Without ranks, every
/// listed word has rank 1. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_rank(dict: Option<&word_ladder_dict>, word: CText) -> usize {
    ask(dict, word, Dictionary::rank).unwrap_or(0)
}
