//! Puts off a signal to stop, so that a file that is half written can be removed first.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts;

#[cfg(unix)]
const TO_STOP: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const TO_STOP: &[c_int] = &[consts::SIGINT, consts::SIGTERM];

/// The number of a signal to stop that has come, or 0.
pub struct Signal(Arc<AtomicUsize>);

impl Signal {
    /// A signal that is ignored, as a hang-up is under `nohup`, stays so.
    pub fn catch() -> io::Result<Self> {
        let caught = Arc::new(AtomicUsize::new(0));
        for &number in TO_STOP.iter().filter(|&&number| !is_ignored(number)) {
            signal_hook::flag::register_usize(number, caught.clone(), number as usize)?;
        }
        // A limit on the size of files is then an error of the write.
        #[cfg(unix)]
        signal_hook::flag::register(consts::SIGXFSZ, Arc::default())?;
        Ok(Self(caught))
    }

    pub fn check(&self) -> io::Result<()> {
        if self.0.load(Ordering::SeqCst) == 0 {
            Ok(())
        } else {
            Err(io::Error::other("interrupted"))
        }
    }

    pub fn die_if_caught(&self) {
        if let number @ 1.. = self.0.load(Ordering::SeqCst) {
            // If this fails, the caller reports the error instead.
            _ = signal_hook::low_level::emulate_default_handler(number as _);
        }
    }
}

#[cfg(unix)]
fn is_ignored(number: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes the old
    // one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(number, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
