//! The English words

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::handle::Slot;
use super::outputs::answer;
use crate::{Dictionary, english};

/// Gives 66,186 English words, with the common ones marked and ranked, crude and grim ones hidden,
/// and good ends for puzzles.
///
/// They are a ready image of 1.3 MB, so this call takes no time and no memory, and a program that
/// does not make it links none of them. The words, the common ones and the ends never change, so a
/// calendar of puzzles goes on in every release. Freeing `*dict` is not needed, and does nothing.
/// Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_english(
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    static ENGLISH: Slot<word_ladder_dict> =
        Slot::lasting(word_ladder_dict(Dictionary::borrowing(english::IMAGE)));
    // No call writes to a dictionary that is not on the heap.
    answer(dict, || Ok((&raw const ENGLISH).cast_mut().cast()))
}

/// English obscenities and slurs, one on each line, for hiding in a list of your own with
/// word_ladder_dict_with_edit_text. Each comes in lower case, with a capital, and in capitals. The
/// list is model-labelled, and may have gaps. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_offensive_words() -> *const c_char {
    english::OFFENSIVE_TEXT.as_ptr().cast()
}
