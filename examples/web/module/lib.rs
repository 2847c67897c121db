//! The WebAssembly module: the functions of `word_ladder.h` but for the English ones, and what JavaScript lacks
//! to call them. That is memory for arguments, and function pointers for callbacks.

#![no_std]

extern crate alloc;
extern crate word_ladder as _;

use core::alloc::Layout;

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

/// No input leads here.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}

/// Fit for any of the header's structs. `None` if no memory is that large.
fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), align_of::<u64>()).ok()
}

/// A block of `size` zeros, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn allocate(size: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(size)
        .map_or(core::ptr::null_mut(), |layout| unsafe { alloc::alloc::alloc_zeroed(layout) })
}

/// # Safety
/// [`allocate`] gave `block` for this `size`, and it is not released yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn release(block: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        // SAFETY: by the caller.
        unsafe { alloc::alloc::dealloc(block, layout) }
    }
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn progress(context: usize, done: usize, total: usize) -> bool;
    safe fn write_text(context: usize, text: usize, size: usize) -> bool;
    safe fn cost(context: usize, from: usize, to: usize) -> i32;
    safe fn ladder(context: usize, words: usize, length: usize) -> bool;
    safe fn letter(
        context: usize,
        shown: usize,
        shown_size: usize,
        clean: usize,
        clean_size: usize,
    );
    safe fn note(context: usize, kind: i32, line: usize, text: usize, size: usize);
}

type Callback = extern "C" fn(usize, usize, usize) -> bool;

/// A `word_ladder_progress_fn` that calls the host's `progress`.
#[unsafe(no_mangle)]
pub extern "C" fn progress_callback() -> Callback {
    progress
}

/// A `word_ladder_write_fn` that calls the host's `write_text`.
#[unsafe(no_mangle)]
pub extern "C" fn write_callback() -> Callback {
    write_text
}

/// A `word_ladder_note_fn` that calls the host's `note`.
#[unsafe(no_mangle)]
pub extern "C" fn note_callback() -> extern "C" fn(usize, i32, usize, usize, usize) {
    note
}

/// A `word_ladder_cost_fn` that calls the host's `cost`.
#[unsafe(no_mangle)]
pub extern "C" fn cost_callback() -> extern "C" fn(usize, usize, usize) -> i32 {
    cost
}

/// A `word_ladder_ladder_fn` that calls the host's `ladder`.
#[unsafe(no_mangle)]
pub extern "C" fn ladder_callback() -> Callback {
    ladder
}

/// A `word_ladder_letter_fn` that calls the host's `letter`.
#[unsafe(no_mangle)]
pub extern "C" fn letter_callback() -> extern "C" fn(usize, usize, usize, usize, usize) {
    letter
}
