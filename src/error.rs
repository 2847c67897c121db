//! Why a call was refused.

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
    /// A buffer or an array that the caller gave is too small, or a query does not fit in a solver's.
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
    /// The dictionary has other moves, spelling rules or letters, and this build has left those out.
    NeedsFeature = -20,
}

/// Gives each variant of an enum the text that it displays, which C gets by the variant's number.
macro_rules! texts {
    ($enum:ident: $($variant:ident => $text:expr,)*) => {
        impl $enum {
            pub(crate) const fn text(self) -> &'static core::ffi::CStr {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            #[cfg(feature = "capi")]
            pub(crate) fn text_of(code: i32) -> Option<&'static core::ffi::CStr> {
                [$(Self::$variant),*].into_iter().find(|&variant| variant as i32 == code).map(Self::text)
            }
        }

        impl core::fmt::Display for $enum {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(self.text().to_str().unwrap_or_default())
            }
        }
    };
}

pub(crate) use texts;

texts! { Error:
    InvalidWord => c"a word is empty or is not valid UTF-8",
    LengthMismatch => c"the two words differ in length",
    OutOfMemory => c"out of memory",
    BufferTooSmall => c"the buffer is too small",
    LimitExceeded => c"a word or the list is past a size limit",
    TooManyPaths => c"too many paths to hold at once; stream them from a solver",
    BadEncoding => c"the text is not UTF-8, or UTF-16 with a byte-order mark",
    UnsupportedFormat => c"the text is not a word list in a known layout",
    NoWords => c"the text holds no words",
    BadImage => c"not a dictionary image, or a damaged one",
    ImageTooNew => c"the image needs a later release of the library",
    NeedsUnicode => c"letters beyond ASCII need a build with the Unicode tables",
    Cancelled => c"stopped by the caller",
    InvalidOption => c"an option is not valid",
    NotOffered => c"the word is hidden or not listed",
    NeedsFeature => c"this build lacks the dictionary's moves, spelling rules or letters",
}

impl core::error::Error for Error {}
