//! Where a handle lives: on the heap, or in the caller's buffer.

use alloc::alloc::{Layout, alloc};
use alloc::boxed::Box;

use super::status::Outcome;
use crate::Error;

/// What a handle points at. The value comes first, so a pointer to the slot is one to the value
/// too.
#[repr(C)]
pub(super) struct Slot<H> {
    value: H,
    /// The small library has no heap, and no RAM to spare.
    #[cfg(not(word_ladder_small))]
    on_heap: bool,
}

impl<H> Slot<H> {
    /// The bytes that [`place`] needs at any alignment.
    #[allow(dead_code, reason = "Rust 1.88 does not count a use in an assertion")]
    pub(super) const ROOM: usize = size_of::<Self>() + align_of::<Self>() - 1;

    /// A slot that is not on the heap, so that freeing it does nothing.
    pub(super) const fn lasting(value: H) -> Self {
        Self {
            value,
            #[cfg(not(word_ladder_small))]
            on_heap: false,
        }
    }
}

/// Puts a handle in the caller's buffer. `value` must own no heap memory, as it is never dropped.
///
/// # Safety
/// `buffer` has [`Slot::ROOM`] bytes that nothing else uses while the handle does.
#[inline]
pub(super) unsafe fn place<H>(value: H, buffer: *mut u8) -> *mut H {
    let padding = buffer.addr().wrapping_neg() & (align_of::<Slot<H>>() - 1);
    // SAFETY: by the caller, there is room for the padding and the slot.
    unsafe {
        let slot = buffer.add(padding).cast::<Slot<H>>();
        slot.write(Slot::lasting(value));
        slot.cast()
    }
}

/// A handle on the heap, for the caller to [`free`].
#[cfg(not(word_ladder_small))]
pub(super) fn boxed<H>(value: H) -> Outcome<*mut H> {
    // SAFETY: the layout is not empty, as it holds a `bool`. `Box::new` could not report a failure.
    let slot = unsafe { alloc(Layout::new::<Slot<H>>()) }.cast::<Slot<H>>();
    if slot.is_null() {
        return Err(Error::OutOfMemory.into());
    }
    // SAFETY: it was just allocated for this type.
    unsafe { slot.write(Slot { value, on_heap: true }) };
    Ok(slot.cast())
}

/// # Safety
/// `handle` is NULL, or a live handle that is not used again.
#[cfg(not(word_ladder_small))]
pub(super) unsafe fn free<H>(handle: *mut H) {
    let slot = handle.cast::<Slot<H>>();
    // SAFETY: by the caller; `boxed` used the layout that a `Box` does.
    unsafe {
        if !slot.is_null() && (*slot).on_heap {
            drop(Box::from_raw(slot));
        }
    }
}
