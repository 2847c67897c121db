//! Makes a small image of a dictionary, and reads the words back out of one. This is the host's
//! half of the work, and takes a heap. The board's half is in `small/`.

mod bits;
mod forms;
mod pack;
mod unpack;

pub(crate) use self::pack::pack;
pub(crate) use self::unpack::unpack;
