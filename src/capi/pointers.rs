//! C's pointers as references and slices.

use core::ffi::{CStr, c_char, c_void};
use core::ptr;
use core::slice;

use super::status::{Outcome, Stop, WORD_LADDER_ERR_NULL_ARGUMENT, WORD_LADDER_ERR_UNKNOWN_FLAG};
use crate::Error;
use crate::words::word::{self, Word};

#[inline]
pub(super) fn required<T>(argument: Option<T>) -> Outcome<T> {
    argument.ok_or(Stop(WORD_LADDER_ERR_NULL_ARGUMENT))
}

/// Sets an output to what it must be on failure, if it is there.
///
/// # Safety
/// `pointer` is NULL, or valid to write for `'a`.
#[inline]
pub(super) unsafe fn output<'a, T>(pointer: *mut T, blank: T) -> Option<&'a mut T> {
    // SAFETY: by the caller; the write initialises it before a reference is made.
    ptr::NonNull::new(pointer).map(|mut pointer| unsafe {
        pointer.write(blank);
        pointer.as_mut()
    })
}

/// # Safety
/// `text` is NULL, or a NUL-terminated string that lasts for `'a`.
#[inline]
pub(super) unsafe fn string<'a>(text: *const c_char) -> Outcome<&'a [u8]> {
    // SAFETY: by the caller.
    required((!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_bytes()))
}

/// # Safety
/// `items` is NULL, or points at `count` items that last for `'a`.
pub(super) unsafe fn array<'a, T>(items: *const T, count: usize) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(Error::LimitExceeded.into());
    }
    // SAFETY: by the caller.
    required((!items.is_null()).then(|| unsafe { slice::from_raw_parts(items, count) }))
}

/// A buffer with every item set to `blank`, since C may pass it uninitialised.
///
/// # Safety
/// `items` is NULL, or has room for `count` items that nothing else uses for `'a`.
#[inline]
pub(super) unsafe fn buffer<'a, T: Copy>(
    items: *mut T,
    count: usize,
    blank: T,
) -> Outcome<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    required(ptr::NonNull::new(items))?;
    // SAFETY: by the caller; each item is written before the slice is made.
    unsafe {
        (0..count).for_each(|index| items.add(index).write(blank));
        Ok(slice::from_raw_parts_mut(items, count))
    }
}

/// A NUL-terminated string. Only [`c_word`] and [`words`] make one.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct CWord(*const c_char);

impl CWord {
    pub(super) fn address(&self) -> *const c_char {
        self.0
    }
}

impl Word for CWord {
    #[inline]
    fn bytes(&self) -> &[u8] {
        // SAFETY: its maker found it not NULL, and that one's caller vouched for the rest.
        unsafe { CStr::from_ptr(self.0) }.to_bytes()
    }

    #[inline]
    fn each_byte(&self) -> impl Iterator<Item = u8> {
        let mut next = self.0.cast::<u8>();
        // SAFETY: as for `bytes`; it never moves past the NUL.
        core::iter::from_fn(move || unsafe {
            Some(next.read()).filter(|&byte| byte != 0).inspect(|_| next = next.add(1))
        })
    }
}

/// # Safety
/// As for [`string`].
#[inline]
pub(super) unsafe fn c_word(word: *const c_char) -> Outcome<CWord> {
    required((!word.is_null()).then_some(CWord(word)))
}

/// # Safety
/// `words` is NULL or points at `count` pointers, each fit for [`string`].
pub(super) unsafe fn words<'a>(words: *const *const c_char, count: usize) -> Outcome<&'a [CWord]> {
    word::check_count(count)?;
    // SAFETY: by the caller; a `CWord` is laid out as a pointer.
    let words = unsafe { array(words.cast::<CWord>(), count) }?;
    // With no early exit, this is vectorised.
    required((!words.iter().fold(false, |any, word| any | word.0.is_null())).then_some(words))
}

/// For a word that the library gave. Each lies where it is stored, and so has a NUL after it.
#[inline]
pub(super) fn from_word(word: Option<&(impl AsRef<[u8]> + ?Sized)>) -> *const c_char {
    word.map_or(ptr::null(), |word| word.as_ref().as_ptr().cast())
}

/// The variant of an enum that has this number.
pub(super) fn variant<T: Copy>(code: i32, all: &[T], code_of: fn(T) -> i32) -> Outcome<T> {
    Ok(all.iter().copied().find(|&variant| code_of(variant) == code).ok_or(Error::InvalidOption)?)
}

/// The caller's buffer, if it has the size that is `needed`.
pub(super) fn with_room(buffer: *mut c_void, size: usize, needed: usize) -> Outcome<*mut u8> {
    if buffer.is_null() && size > 0 {
        return required(None);
    }
    if size < needed { Err(Error::BufferTooSmall.into()) } else { Ok(buffer.cast()) }
}

pub(super) fn known_flags(flags: u32, known: u32) -> Outcome {
    if flags & !known == 0 { Ok(()) } else { Err(Stop(WORD_LADDER_ERR_UNKNOWN_FLAG)) }
}

/// A program built on a later header may have set an option that this release does not know.
pub(super) fn unused(reserved: &[usize]) -> Outcome {
    known_flags(u32::from(reserved.iter().any(|&field| field != 0)), 0)
}
