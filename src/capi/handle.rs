//! Where a handle lives: on the heap, or in the caller's buffer.

use alloc::alloc::{Layout, alloc};
use alloc::boxed::Box;

use super::status::Outcome;
use crate::Error;

pub(super) struct Handle<T> {
    value: T,
    on_heap: bool,
}

impl<T> Handle<T> {
    /// The bytes that [`Self::place`] needs at any alignment.
    #[allow(dead_code, reason = "Rust 1.88 does not count a use in an assertion")]
    pub(super) const ROOM: usize = size_of::<Self>() + align_of::<Self>() - 1;

    /// Like `Box::new`, which cannot report a failure.
    pub(super) fn allocate<C>(value: T) -> Outcome<*mut C> {
        // SAFETY: the layout is not empty, as it holds a `bool`.
        let handle = unsafe { alloc(Layout::new::<Self>()) }.cast::<Self>();
        if handle.is_null() {
            return Err(Error::OutOfMemory.into());
        }
        // SAFETY: it was just allocated for this type.
        unsafe { handle.write(Self { value, on_heap: true }) };
        Ok(handle.cast())
    }

    /// `value` must own no heap memory, as it is never dropped.
    ///
    /// # Safety
    /// `buffer` has [`Self::ROOM`] bytes that nothing else uses while the handle does.
    #[inline]
    pub(super) unsafe fn place<C>(value: T, buffer: *mut u8) -> *mut C {
        let padding = buffer.addr().wrapping_neg() & (align_of::<Self>() - 1);
        // SAFETY: by the caller, there is room for the padding and the handle.
        unsafe {
            let handle = buffer.add(padding).cast::<Self>();
            handle.write(Self { value, on_heap: false });
            handle.cast()
        }
    }

    /// # Safety
    /// `handle` is NULL, or a live handle to a `T` that nothing changes for `'a`.
    #[inline]
    pub(super) unsafe fn get<'a, C>(handle: *const C) -> Option<&'a T> {
        // SAFETY: by the caller.
        unsafe { handle.cast::<Self>().as_ref() }.map(|handle| &handle.value)
    }

    /// # Safety
    /// `handle` is NULL, or a live handle to a `T` that nothing else uses for `'a`.
    #[inline]
    pub(super) unsafe fn get_mut<'a, C>(handle: *mut C) -> Option<&'a mut T> {
        // SAFETY: by the caller.
        unsafe { handle.cast::<Self>().as_mut() }.map(|handle| &mut handle.value)
    }

    /// # Safety
    /// `handle` is NULL, or a live handle to a `T` that is not used again.
    pub(super) unsafe fn free<C>(handle: *mut C) {
        let handle = handle.cast::<Self>();
        // SAFETY: by the caller; `allocate` used the layout that a `Box` does.
        unsafe {
            if !handle.is_null() && (*handle).on_heap {
                drop(Box::from_raw(handle));
            }
        }
    }
}
