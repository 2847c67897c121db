//! A `no_std` Rust crate that searches with no heap.
#![no_std]

use core::alloc::{GlobalAlloc, Layout};

use word_ladder::{Dictionary, Error, Rules, Solver};

pub fn ladder_length(image: &[u8], buffer: &mut [u8]) -> Result<Option<usize>, Error> {
    let dictionary = Dictionary::from_image_in_place(image)?;
    Solver::new_in(&dictionary, buffer)?.length("cold", "warm", Rules::new())
}

/// Rust wants an allocator wherever `alloc` is linked. The calls above never ask it.
struct NoHeap;

// SAFETY: it hands out no memory.
unsafe impl GlobalAlloc for NoHeap {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        core::ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NoHeap = NoHeap;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
