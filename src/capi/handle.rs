//! Where a handle lives: on the heap, or in the caller's buffer.

use alloc::alloc::{Layout, alloc};
use alloc::boxed::Box;
use core::ptr;

use super::basics::word_ladder_status;
use super::pointers::{output, required};
use super::status::{Outcome, status_of};
use crate::Error;

/// What a handle points at.
pub(super) struct Slot<T> {
    value: T,
    on_heap: bool,
}

impl<T> Slot<T> {
    /// One that freeing leaves alone.
    pub(super) const fn lasting(value: T) -> Self {
        Self { value, on_heap: false }
    }
}

/// A type that C knows only by pointer. It is tied to the one Rust type that it stands for.
pub(super) trait Handle: Sized {
    type Value;

    /// The bytes that [`Self::place`] needs at any alignment.
    #[allow(dead_code, reason = "Rust 1.88 does not count a use in an assertion")]
    const ROOM: usize = size_of::<Slot<Self::Value>>() + align_of::<Slot<Self::Value>>() - 1;

    /// `value` must own no heap memory, as it is never dropped.
    ///
    /// # Safety
    /// `buffer` has [`Self::ROOM`] bytes that nothing else uses while the handle does.
    #[inline]
    unsafe fn place(value: Self::Value, buffer: *mut u8) -> *mut Self {
        let padding = buffer.addr().wrapping_neg() & (align_of::<Slot<Self::Value>>() - 1);
        // SAFETY: by the caller, there is room for the padding and the slot.
        unsafe {
            let slot = buffer.add(padding).cast::<Slot<_>>();
            slot.write(Slot::lasting(value));
            slot.cast()
        }
    }
}

/// # Safety
/// `handle` is NULL, or a live handle that nothing changes for `'a`.
#[inline]
pub(super) unsafe fn get<'a, H: Handle>(handle: *const H) -> Option<&'a H::Value> {
    // SAFETY: by the caller.
    unsafe { handle.cast::<Slot<_>>().as_ref() }.map(|slot| &slot.value)
}

/// # Safety
/// `handle` is NULL, or a live handle that nothing else uses for `'a`.
#[inline]
pub(super) unsafe fn get_mut<'a, H: Handle>(handle: *mut H) -> Option<&'a mut H::Value> {
    // SAFETY: by the caller.
    unsafe { handle.cast::<Slot<_>>().as_mut() }.map(|slot| &mut slot.value)
}

/// # Safety
/// `handle` is NULL, or a live handle that is not used again.
pub(super) unsafe fn free<H: Handle>(handle: *mut H) {
    let slot = handle.cast::<Slot<H::Value>>();
    // SAFETY: by the caller; `create` used the layout that a `Box` does.
    unsafe {
        if !slot.is_null() && (*slot).on_heap {
            drop(Box::from_raw(slot));
        }
    }
}

/// Hands a new handle on the heap to the caller.
///
/// # Safety
/// `handle` is fit for [`output`].
pub(super) unsafe fn create<H: Handle>(
    handle: *mut *mut H,
    make: impl FnOnce() -> Outcome<H::Value>,
) -> word_ladder_status {
    // SAFETY: by the caller.
    let handle = unsafe { output(handle, ptr::null_mut()) };
    status_of(|| {
        let (handle, value) = (required(handle)?, make()?);
        // SAFETY: the layout is not empty, as it holds a `bool`. `Box::new` could not report a failure.
        let slot = unsafe { alloc(Layout::new::<Slot<H::Value>>()) }.cast::<Slot<_>>();
        if slot.is_null() {
            return Err(Error::OutOfMemory.into());
        }
        // SAFETY: it was just allocated for this type.
        unsafe { slot.write(Slot { value, on_heap: true }) };
        *handle = slot.cast();
        Ok(())
    })
}
