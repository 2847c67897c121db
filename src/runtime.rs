//! What a C program lacks to run Rust: an allocator, a panic handler, and a few symbols that the
//! compiler calls.
//!
//! Only the C libraries have this, through `--cfg word_ladder_runtime`. A Rust program that uses
//! the crate brings its own.

use core::alloc::{GlobalAlloc, Layout};
use core::ptr;

unsafe extern "C" {
    safe fn abort() -> !;
    safe fn malloc(size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

/// Aligns every block itself, since an embedded `malloc` may promise less than a hash table
/// needs. The pointer that `malloc` gave is kept just below the aligned block.
struct Malloc;

const KEPT: usize = size_of::<*mut u8>();

// SAFETY: each block lies, aligned, within a live block of `malloc`'s that no other shares.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // A layout's size, rounded up to its alignment, is at most `isize::MAX`: no overflow.
        let block = malloc(layout.size() + KEPT + (layout.align() - 1));
        if block.is_null() {
            return ptr::null_mut();
        }
        let padding = (block.addr() + KEPT).wrapping_neg() & (layout.align() - 1);
        // SAFETY: the block has room for the padding, the pointer and then `layout.size()` bytes.
        unsafe {
            block.add(padding).cast::<*mut u8>().write_unaligned(block);
            block.add(padding + KEPT)
        }
    }

    unsafe fn dealloc(&self, aligned: *mut u8, _: Layout) {
        // SAFETY: `alloc` returned `aligned`, and wrote `malloc`'s pointer just below it.
        unsafe { free(aligned.sub(KEPT).cast::<*mut u8>().read_unaligned()) }
    }
}

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

/// No input leads here. `make firmware` proves that of the heap-free calls, by linking them
/// without an `abort`.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

// A stand-in for `rust_eh_personality`, which only `std` defines. Nothing here unwinds, but on some
// targets Rust's helpers for arithmetic refer to it, so a wide division would break the link. It is
// weak, as another Rust library may bring the real one, and in an ELF archive it is made local.
// Windows and WebAssembly never ask for it.
#[cfg(target_vendor = "apple")]
core::arch::global_asm!(
    ".text",
    ".private_extern _rust_eh_personality",
    ".weak_definition _rust_eh_personality",
    ".p2align 2",
    "_rust_eh_personality: .long 0",
);
#[cfg(all(unix, not(target_vendor = "apple"), not(target_family = "wasm")))]
core::arch::global_asm!(
    ".pushsection .text.rust_eh_personality, \"ax\"",
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    ".p2align 2",
    "rust_eh_personality: .long 0",
    ".popsection",
);

/// The compiler's own routines for copying and clearing are tuned for long runs, and take 3 KB of
/// flash. Ours are short, and the archive keeps them to itself. Being volatile keeps a loop from
/// becoming a call to its own function.
#[cfg(all(bare_metal, target_arch = "arm"))]
mod short_copies {
    #[unsafe(no_mangle)]
    unsafe extern "C" fn __aeabi_memmove(to: *mut u8, from: *const u8, size: usize) {
        for step in 0..size {
            let offset = if to.addr() < from.addr() { step } else { size - 1 - step };
            // SAFETY: the compiler passes two runs of `size` bytes.
            unsafe { to.add(offset).write_volatile(from.add(offset).read()) }
        }
    }

    #[unsafe(no_mangle)]
    unsafe extern "C" fn __aeabi_memclr(to: *mut u8, size: usize) {
        let mut offset = 0;
        while offset < size {
            // SAFETY: the compiler passes a run of `size` bytes, and a word is written only where
            // it is aligned.
            unsafe {
                while size - offset >= 4 && to.add(offset).cast::<u32>().is_aligned() {
                    to.add(offset).cast::<u32>().write_volatile(0);
                    offset += 4;
                }
                if offset < size {
                    to.add(offset).write_volatile(0);
                    offset += 1;
                }
            }
        }
    }

    // These are the same, with more promised of their arguments.
    core::arch::global_asm!(
        ".globl __aeabi_memcpy, __aeabi_memcpy4, __aeabi_memcpy8, __aeabi_memclr4, __aeabi_memclr8",
        ".thumb_set __aeabi_memcpy, __aeabi_memmove",
        ".thumb_set __aeabi_memcpy4, __aeabi_memmove",
        ".thumb_set __aeabi_memcpy8, __aeabi_memmove",
        ".thumb_set __aeabi_memclr4, __aeabi_memclr",
        ".thumb_set __aeabi_memclr8, __aeabi_memclr",
    );
}
