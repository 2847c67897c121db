//! What a call writes for its caller.

use core::mem::MaybeUninit;

use super::basics::word_ladder_status;
use super::pointers::required;
use super::status::{Outcome, status_of};

/// One output, which C may pass uninitialised or as NULL, or a pair of them.
pub(super) trait Outputs {
    type Value: Default;

    /// Writes those that are there. `None` if any is NULL.
    fn set(&mut self, value: Self::Value) -> Option<()>;
}

impl<T: Default> Outputs for Option<&mut MaybeUninit<T>> {
    type Value = T;

    #[inline]
    fn set(&mut self, value: T) -> Option<()> {
        self.as_mut().map(|output| _ = output.write(value))
    }
}

impl<A: Outputs, B: Outputs> Outputs for (A, B) {
    type Value = (A::Value, B::Value);

    #[inline]
    fn set(&mut self, (a, b): Self::Value) -> Option<()> {
        self.0.set(a).and(self.1.set(b))
    }
}

/// Writes what `find` gives. After any failure the outputs are 0, and if one is NULL, `find` is not
/// called.
#[inline]
pub(super) fn answer<O: Outputs>(
    mut outputs: O,
    find: impl FnOnce() -> Outcome<O::Value>,
) -> word_ladder_status {
    status_of(|| {
        required(outputs.set(O::Value::default()))?;
        required(outputs.set(find()?))
    })
}
