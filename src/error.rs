//! Why a call was refused.

use core::ffi::CStr;
use core::fmt;

use crate::invariant::Certain;

pub(crate) type Result<T, E = Error> = core::result::Result<T, E>;

/// Why a call was refused. Finding no ladder is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// An end is empty, or a word holds a NUL or is not UTF-8.
    InvalidWord,
    /// The two ends differ in their number of letters, and no move changes that.
    LengthMismatch,
    /// An allocation failed. Nothing has leaked.
    OutOfMemory,
    /// A buffer that the caller gave is too small, or a query does not fit a small solver.
    BufferTooSmall,
    /// The input passes a stated limit, such as [`MAX_LETTERS`](crate::MAX_LETTERS).
    LimitExceeded,
    /// The paths hold more than [`MAX_PATH_WORDS`](crate::MAX_PATH_WORDS) words. A
    /// [`Solver`](crate::Solver) streams any number.
    TooManyPaths,
    /// The text is neither UTF-8 nor UTF-16 with a byte-order mark.
    BadEncoding,
    /// The text is not a word list in a known layout.
    UnsupportedFormat,
    /// The text holds no words.
    NoWords,
    /// The bytes are not a dictionary image, or are damaged.
    BadImage,
    /// The image is whole, but needs a later release of this library.
    ImageTooNew,
    /// Cleaning this input needs the `unicode` feature.
    NeedsUnicode,
    /// The caller's callback asked to stop.
    Cancelled,
    /// An option is out of its range, or cannot go with another.
    InvalidOption,
    /// The fixed end of a [`Series`](crate::Series) is hidden or not listed.
    NotOffered,
    /// The dictionary has other moves, spelling rules or letters, and this build lacks that Cargo feature.
    NeedsFeature,
}

impl Error {
    pub(crate) const fn text(self) -> &'static CStr {
        match self {
            Self::InvalidWord => c"a word is empty or is not valid UTF-8",
            Self::LengthMismatch => c"the two words differ in length",
            Self::OutOfMemory => c"out of memory",
            Self::BufferTooSmall => c"the buffer is too small",
            Self::LimitExceeded => c"a word or the list is past a size limit",
            Self::TooManyPaths => c"too many paths to hold at once; stream them from a solver",
            Self::BadEncoding => c"the text is not UTF-8, or UTF-16 with a byte-order mark",
            Self::UnsupportedFormat => c"the text is not a word list in a known layout",
            Self::NoWords => c"the text holds no words",
            Self::BadImage => c"not a dictionary image, or a damaged one",
            Self::ImageTooNew => c"the image needs a later release of the library",
            Self::NeedsUnicode => c"letters beyond ASCII need a build with the Unicode tables",
            Self::Cancelled => c"stopped by the caller",
            Self::InvalidOption => c"an option is not valid",
            Self::NotOffered => c"the word is hidden or not listed",
            Self::NeedsFeature => {
                c"this build lacks the dictionary's moves, spelling rules or letters"
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text().to_str().ok().or_bug())
    }
}

impl core::error::Error for Error {}
