//! What cannot be missing unless the library has a bug.
//!
//! Heap-free queries never index, because that would put a path to a panic into firmware. They use
//! `get`, and say here that it must succeed. A debug build then stops at the bug, and a release
//! build goes on with an empty value.

pub(crate) trait Certain<T> {
    /// Asserts, in a debug build, that the value is there.
    fn certain(self) -> Option<T>;

    /// The value, which must be there.
    fn or_bug(self) -> T
    where
        T: Default;
}

impl<T> Certain<T> for Option<T> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn certain(self) -> Self {
        debug_assert!(self.is_some(), "a value that must be there is missing");
        self
    }

    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn or_bug(self) -> T
    where
        T: Default,
    {
        self.certain().unwrap_or_default()
    }
}
