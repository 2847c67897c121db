//! C's pointers as references and slices.

use core::ffi::{CStr, c_char, c_void};
use core::ptr;
use core::slice;

use super::status::{Outcome, Stop, WORD_LADDER_ERR_NULL_ARGUMENT, WORD_LADDER_ERR_UNKNOWN_FLAG};
use crate::Error;
use crate::words::{Word, word};

#[inline]
pub(super) fn required<T>(argument: Option<T>) -> Outcome<T> {
    argument.ok_or(Stop(WORD_LADDER_ERR_NULL_ARGUMENT))
}

/// A `const char *` that C passed: NULL, or a string with a NUL that lasts for the call. Rust can
/// make only NULL.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub(super) struct CText(*const c_char);

impl CText {
    #[inline]
    pub(super) fn word(self) -> Outcome<CWord> {
        required((!self.0.is_null()).then_some(CWord(self.0)))
    }

    /// `None` for NULL.
    #[inline]
    pub(super) fn bytes(&self) -> Option<&[u8]> {
        // SAFETY: as the type says.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) }.to_bytes())
    }

    pub(super) fn text(&self) -> Outcome<&str> {
        Ok(word::text(required(self.bytes())?)?)
    }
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
        for index in 0..count {
            items.add(index).write(blank);
        }
        Ok(slice::from_raw_parts_mut(items, count))
    }
}

/// A [`CText`] that is not NULL.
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
        // SAFETY: as the type says.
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
/// `words` is NULL or points at `count` pointers, each as a [`CText`] is.
pub(super) unsafe fn words<'a>(words: *const *const c_char, count: usize) -> Outcome<&'a [CWord]> {
    word::check_count(count)?;
    // SAFETY: by the caller; a `CWord` is laid out as a pointer.
    let words = unsafe { array(words.cast::<CWord>(), count) }?;
    // With no early exit, this is vectorised.
    required((!words.iter().fold(false, |any, word| any | word.0.is_null())).then_some(words))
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

/// Refuses reserved fields that are not 0: a program built on a later header may have set an option
/// that this release does not know.
pub(super) fn unused(reserved: &[usize]) -> Outcome {
    known_flags(u32::from(reserved.iter().any(|&field| field != 0)), 0)
}
