//! Why a call was refused.

use crate::texts::texts;

pub(crate) type Result<T, E = Error> = core::result::Result<T, E>;

/// Why a call was refused. Finding no ladder is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(i8)]
pub enum Error {
    /// An end is empty, or a word holds a NUL or is not UTF-8.
    InvalidWord = -2,
    /// The two ends differ in their number of letters, and no move changes that.
    LengthMismatch = -3,
    /// An allocation failed. Nothing has leaked.
    OutOfMemory = -5,
    /// A buffer or an array that the caller gave is too small, or a query does not fit in a
    /// solver's.
    BufferTooSmall = -6,
    /// The input passes a stated limit, such as the most letters in a word.
    LimitExceeded = -7,
    /// There are too many paths to hold at once. A solver streams any number.
    TooManyPaths = -8,
    /// The text is neither UTF-8 nor UTF-16 with a byte-order mark.
    BadEncoding = -10,
    /// The text is not a word list in a known layout.
    UnsupportedFormat = -11,
    /// The text holds no words.
    NoWords = -12,
    /// The bytes are not a dictionary image, or are damaged.
    BadImage = -13,
    /// The image is whole, but needs a later release of this library.
    ImageTooNew = -14,
    /// Cleaning this input needs the Unicode tables, and this build has none.
    NeedsUnicode = -15,
    /// The caller's callback asked to stop.
    Cancelled = -16,
    /// An option is out of its range, or cannot go with another.
    InvalidOption = -18,
    /// An end of a game is not listed, or the fixed end of a series is hidden or not listed.
    NotOffered = -19,
    /// The dictionary has other moves, spelling rules or letters, and this build has left those
    /// out.
    NeedsFeature = -20,
    /// The image is a small one. Only the small library opens that with no heap.
    NeedsSmallLibrary = -21,
    /// The small library opens only a small image, made by release 3 or later and within its
    /// limits.
    NeedsUsualLibrary = -22,
}

texts! { Error:
    InvalidWord => "a word is empty or is not valid UTF-8",
    LengthMismatch => "the two words differ in length",
    OutOfMemory => "out of memory",
    BufferTooSmall => "the buffer is too small",
    LimitExceeded => "a word or the list is past a size limit",
    TooManyPaths => "too many paths to hold at once; stream them from a solver",
    BadEncoding => "the text is not UTF-8, or UTF-16 with a byte-order mark",
    UnsupportedFormat => "the text is not a word list in a known layout",
    NoWords => "the text holds no words",
    BadImage => "not a dictionary image, or a damaged one",
    ImageTooNew => "the image needs a later release of the library",
    NeedsUnicode => "letters beyond ASCII need a build with the Unicode tables",
    Cancelled => "stopped by the caller",
    InvalidOption => "an option is not valid",
    NotOffered => "the word is hidden or not listed",
    NeedsFeature => "this build lacks the dictionary's moves, spelling rules or letters",
    NeedsSmallLibrary => "a small image needs libword_ladder_small.a, or from_image and a heap",
    NeedsUsualLibrary => "the small library needs a new image from compile --small --c-array",
}

impl core::error::Error for Error {}
