//! The small library's own versions of the calls on a dictionary. `dict.rs` and `image.rs` document
//! them.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::opening::open_in;
use super::pointers::CText;
use crate::small::Dictionary;

#[unsafe(no_mangle)]
unsafe extern "C" fn word_ladder_dict_from_image_in(
    image: *const c_void,
    size: usize,
    buffer: *mut c_void,
    buffer_size: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { open_in(image, size, buffer, buffer_size, dict, Dictionary::from_image) }
}

/// The small engine is safe on any image, so there is no check to leave out.
#[unsafe(no_mangle)]
unsafe extern "C" fn word_ladder_dict_from_trusted_image_in(
    image: *const c_void,
    size: usize,
    buffer: *mut c_void,
    buffer_size: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { word_ladder_dict_from_image_in(image, size, buffer, buffer_size, dict) }
}

#[unsafe(no_mangle)]
extern "C" fn word_ladder_dict_contains(dict: Option<&word_ladder_dict>, word: CText) -> bool {
    dict.zip(word.bytes()).is_some_and(|(dict, word)| dict.0.find(word).is_some())
}
