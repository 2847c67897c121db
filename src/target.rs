//! The switches between a host and bare metal. Answers are the same either way.

/// Whether to link the paths that trade flash for speed. They suit a processor that predicts
/// branches and has memory to spare, so bare metal leaves them out.
///
/// `build.rs` sets `bare_metal` for a target with no operating system, and for the tests of that
/// code.
pub(crate) const HAS_FAST_PATHS: bool = !cfg!(bare_metal);
