//! The board: an nRF51, as on a BBC micro:bit. A real project would take its serial line from a HAL.

use core::alloc::{GlobalAlloc, Layout};
use core::{fmt, ptr};

/// The UART's registers, by their offsets.
#[derive(Clone, Copy)]
enum Register {
    StartRx = 0x000,
    StartTx = 0x008,
    RxReady = 0x108,
    TxReady = 0x11C,
    Enable = 0x500,
    TxPin = 0x50C,
    RxPin = 0x514,
    RxData = 0x518,
    TxData = 0x51C,
    BaudRate = 0x524,
}

impl Register {
    fn address(self) -> *mut u32 {
        ptr::with_exposed_provenance_mut(0x4000_2000 + self as usize)
    }

    fn get(self) -> u32 {
        // SAFETY: the chip has a register there.
        unsafe { self.address().read_volatile() }
    }

    fn set(self, value: u32) {
        // SAFETY: as above, and no register of the UART touches memory.
        unsafe { self.address().write_volatile(value) }
    }
}

/// The serial line, at 115,200 baud on the pins that a micro:bit leads to USB.
pub struct Serial(());

impl Serial {
    pub fn open() -> Self {
        Register::TxPin.set(24);
        Register::RxPin.set(25);
        Register::BaudRate.set(0x01D7_E000);
        Register::Enable.set(4);
        Register::StartTx.set(1);
        Register::StartRx.set(1);
        Self(())
    }

    fn send(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            Register::TxReady.set(0);
            Register::TxData.set(byte.into());
            while Register::TxReady.get() == 0 {}
        }
    }

    fn receive(&mut self) -> u8 {
        while Register::RxReady.get() == 0 {}
        Register::RxReady.set(0);
        Register::RxData.get() as u8
    }

    /// Echoes what is typed, up to the end of a line that is not empty.
    pub fn read_line<'l>(&mut self, line: &'l mut [u8]) -> &'l str {
        let mut size = 0;
        loop {
            match self.receive() {
                b'\r' | b'\n' if size > 0 => break,
                0x08 | 0x7F if size > 0 => {
                    // A letter of UTF-8 begins at any byte that is not 10xxxxxx.
                    size = line[..size].iter().rposition(|byte| byte >> 6 != 0b10).unwrap_or(0);
                    self.send(b"\x08 \x08");
                }
                byte @ (b'!'..=b'~' | 0x80..) if size < line.len() => {
                    line[size] = byte;
                    size += 1;
                    self.send(&[byte]);
                }
                _ => {}
            }
        }
        self.send(b"\r\n");
        str::from_utf8(&line[..size]).unwrap_or_default()
    }
}

impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                self.send(b"\r");
            }
            self.send(&[byte]);
        }
        Ok(())
    }
}

/// Rust wants an allocator wherever `alloc` is linked. The small engine never asks it.
struct NoHeap;

// SAFETY: it hands out no memory.
unsafe impl GlobalAlloc for NoHeap {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        ptr::null_mut()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: NoHeap = NoHeap;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    Serial::open().send(b"Panic\r\n");
    loop {
        core::hint::spin_loop();
    }
}
