//! Images, and working without a heap

use core::ffi::c_void;
use core::mem::MaybeUninit;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::dict::new_dict;
use super::handle::{self, Slot};
use super::opening::open_in;
use super::outputs::answer;
use super::pointers::{self, array, required, with_room};
use super::solver::word_ladder_solver;
use super::status::status_of;
use crate::{Dictionary, HANDLE_SIZE, Solver};

// In the header: WORD_LADDER_DICT_BUFFER_SIZE

const _: () = assert!(Slot::<word_ladder_solver>::ROOM <= HANDLE_SIZE);

/// The bytes that word_ladder_dict_write_image writes. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_image_size(dict: Option<&word_ladder_dict>) -> usize {
    dict.map_or(0, |dict| dict.0.image_size())
}

/// Writes a dictionary's image, with its marks and text flags, at the start of `buffer`.
///
/// The same words give the same bytes on every machine, and every later release opens them.
/// `buffer` must not overlap an image that is open. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_write_image(
    dict: Option<&word_ladder_dict>,
    buffer: *mut c_void,
    buffer_size: usize,
) -> word_ladder_status {
    status_of(|| {
        let word_ladder_dict(dict) = required(dict)?;
        let buffer = with_room(buffer, buffer_size, dict.image_size())?;
        // SAFETY: the header's contract.
        Ok(dict.write_image(unsafe { pointers::buffer(buffer, dict.image_size(), 0) }?)?)
    })
}

/// Copies `source`, so that its image is *small*: about an eighth of the size. That has the words,
/// packed, and which are common, hidden and ends, but no links and no ranks. The small library
/// plays on it in place.
///
/// The copy's answers are those of `source` without ranks, and as quick. Further copies are small
/// too.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_without_links(
    source: Option<&word_ladder_dict>,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    new_dict(dict, || Ok(required(source)?.0.without_links()?))
}

/// Checks an image in full and opens it in place. `size` is its exact size; any alignment will do.
///
/// The image is not copied, so it must stay as it is while the dictionary lives. Only a small
/// image is indexed on the heap as it opens, and one whose grapheme clusters follow another version
/// of Unicode.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_image(
    image: *const c_void,
    size: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    new_dict(dict, || Ok(Dictionary::from_image(unsafe { array(image.cast(), size) }?)?))
}

/// Like word_ladder_dict_from_image, with no heap: `*dict` lives in `buffer`.
///
/// `buffer` has WORD_LADDER_DICT_BUFFER_SIZE bytes at any alignment, and must not be moved or
/// touched while the dictionary is in use. Freeing `*dict` is not needed, and does nothing. For the
/// small library, 24 bytes will do.
///
/// The usual library opens a full image here, and the small library a small one. Each refuses the
/// other's, with WORD_LADDER_ERR_NEEDS_SMALL_LIBRARY or WORD_LADDER_ERR_NEEDS_USUAL_LIBRARY.
/// Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_image_in(
    image: *const c_void,
    size: usize,
    buffer: *mut c_void,
    buffer_size: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { open_in(image, size, buffer, buffer_size, dict, Dictionary::from_image_in_place) }
}

/// Like word_ladder_dict_from_image_in, but checks only the size, the checksum and the version.
/// That is several times as quick, and still finds damage.
///
/// It does not find forgery, as anyone can make a checksum right. Use it only for an image that you
/// built and that others cannot replace. A forged one can give false ladders, hang or abort, or
/// return NULL, or a word that runs past the image. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_trusted_image_in(
    image: *const c_void,
    size: usize,
    buffer: *mut c_void,
    buffer_size: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { open_in(image, size, buffer, buffer_size, dict, Dictionary::from_trusted_image) }
}

/// The bytes of a solver's buffer in which every query fits. The number is the same on every
/// target. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_buffer_size(dict: Option<&word_ladder_dict>) -> usize {
    dict.map_or(0, |dict| Solver::buffer_size(&dict.0).saturating_add(HANDLE_SIZE))
}

/// The fewest bytes that word_ladder_solver_new_in takes: one for each word, and about 4 KiB more.
/// The number is the same on every target, and a later release needs no more for the same image.
/// Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_small_buffer_size(dict: Option<&word_ladder_dict>) -> usize {
    dict.map_or(0, |dict| Solver::small_buffer_size(&dict.0).saturating_add(HANDLE_SIZE))
}

/// Like word_ladder_solver_new, with no heap: `*solver` and all its memory are in `buffer`. That
/// has any alignment, and must not be moved or touched while the solver is in use. Freeing
/// `*solver` is not needed, and does nothing.
///
/// In less than word_ladder_solver_buffer_size, a query may not fit. It then gives
/// WORD_LADDER_ERR_BUFFER_TOO_SMALL, never a wrong answer, and the solver stays usable. Puzzles and
/// statistics always fit, and so do lengths and checks between listed words. The least buffer holds
/// ladders with about 300 different words in all. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_new_in(
    dict: Option<&'static word_ladder_dict>,
    buffer: *mut c_void,
    buffer_size: usize,
    solver: Option<&mut MaybeUninit<*mut word_ladder_solver>>,
) -> word_ladder_status {
    // SAFETY: the header's contract; `with_room` has checked that there is room for the handle.
    answer(solver, || unsafe {
        let word_ladder_dict(dict) = required(dict)?;
        let buffer = with_room(buffer, buffer_size, HANDLE_SIZE)?;
        let size = (buffer_size - HANDLE_SIZE).min(Solver::ample_buffer_size(dict));
        let workspace = pointers::buffer(buffer.add(HANDLE_SIZE), size, 0)?;
        Ok(handle::place(word_ladder_solver(Solver::new_in(dict, workspace)?), buffer))
    })
}
