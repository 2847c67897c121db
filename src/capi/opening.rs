//! Opens an image in the caller's buffer.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::engine::{DICT_BUFFER_SIZE, Dictionary};
use super::handle::{self, Slot};
use super::outputs::answer;
use super::pointers::{array, with_room};
use crate::Error;

const _: () = assert!(Slot::<word_ladder_dict>::ROOM <= DICT_BUFFER_SIZE);

/// # Safety
/// The header's contract.
#[inline]
pub(super) unsafe fn open_in(
    image: *const c_void,
    size: usize,
    buffer: *mut c_void,
    buffer_size: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
    open: impl FnOnce(&'static [u8]) -> Result<Dictionary<'static>, Error>,
) -> word_ladder_status {
    // SAFETY: by the caller; `with_room` has checked the size.
    answer(dict, || unsafe {
        let buffer = with_room(buffer, buffer_size, DICT_BUFFER_SIZE)?;
        Ok(handle::place(word_ladder_dict(open(array(image.cast(), size)?)?), buffer))
    })
}
