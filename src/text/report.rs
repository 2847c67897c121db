//! What the reader tells its caller.

use core::ffi::CStr;
use core::fmt;

use crate::error::Error;
use crate::invariant::Certain;

pub(super) type Result<T> = core::result::Result<T, TextError>;

/// What was read from a text. Lines count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TextReport {
    /// Distinct words kept; for a second list, such as the common words, those that are listed.
    pub words: usize,
    /// Entries that repeat an earlier one, once cleaned.
    pub duplicates: usize,
    /// Entries left out: those that are not words, and capitalised ones if that was asked.
    pub skipped: usize,
    /// The line of the first skipped entry.
    pub first_skipped_line: Option<usize>,
    /// For a second list, the entries that the dictionary does not have.
    pub unlisted: usize,
}

/// Why a text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Bytes that are not UTF-8, as in Latin-1.
    NotUtf8,
    /// UTF-16 that is cut short or has a lone surrogate.
    BadUtf16,
    /// No longer given: text that was once read as Latin-1 and saved again is taken as it is.
    DoubleEncoded,
    /// Control bytes that no text holds, as in an archive, or in UTF-16 with no byte-order mark.
    Binary,
    /// A Hunspell dictionary.
    Hunspell,
    /// XML, HTML or RTF.
    Markup,
    /// JSON, or an array in source code, that is malformed or holds no list of strings.
    BadJson,
    /// Words beside other text, such as definitions, where no column is named.
    WordsBesideText,
    /// A line that may be a title or words, or a phrase or several words.
    Ambiguous,
    /// Most of the entries are not words.
    MostlyNotWords,
    /// There are no words.
    NoWords,
    /// More than [`MAX_TEXT_SIZE`](crate::MAX_TEXT_SIZE) bytes or [`MAX_WORDS`](crate::MAX_WORDS)
    /// words, or a dictionary of 4 GiB.
    TooLarge,
    /// More than [`MAX_LETTERS`](crate::MAX_LETTERS) letters, or 30 combining marks in a row.
    WordTooLong,
    /// An entry beyond ASCII, in a build without the `unicode` feature.
    NeedsUnicode,
    /// An allocation failed.
    OutOfMemory,
    /// Ranks in alphabetical order, which cannot be the order of familiarity.
    Alphabetical,
    /// A line of used puzzles that is not a start and an end.
    NotPairs,
    /// A spelling rule that is not `FROM=TO` with letters as its TO, or that has more than
    /// [`MAX_RULE_LETTERS`](crate::MAX_RULE_LETTERS) on a side.
    MalformedRule,
    /// A spelling rule with the FROM of an earlier one, and another TO.
    ContradictoryRule,
    /// A spelling rule under which a clean word would be respelled again, and so not be found.
    UnstableRule,
    /// More than [`MAX_SPELLING_RULES`](crate::MAX_SPELLING_RULES).
    TooManyRules,
    /// Moves or spelling rules, in a build without that Cargo feature.
    NeedsFeature,
    /// The column or the field that the caller named is not in the text.
    NoSuchColumn,
    /// Arrays or objects nested more than 32 deep.
    TooDeep,
}

impl Cause {
    pub(super) fn at(self, line: usize) -> TextError {
        TextError { cause: self, line: Some(line), rule: None }
    }

    pub(crate) fn nowhere(self) -> TextError {
        TextError { cause: self, line: None, rule: None }
    }

    pub(crate) fn in_rule(self, number: usize) -> TextError {
        TextError { cause: self, line: None, rule: Some(number) }
    }

    pub(crate) const fn text(self) -> &'static CStr {
        match self {
            Self::NotUtf8 => c"the text is not UTF-8",
            Self::BadUtf16 => c"damaged UTF-16",
            Self::DoubleEncoded => c"UTF-8 that was read as Latin-1 and saved again",
            Self::Binary => c"a binary file, or text that is not UTF-8",
            Self::Hunspell => {
                c"a Hunspell dictionary, which holds stems and affix flags, not words"
            }
            Self::Markup => c"markup, not a word list",
            Self::BadJson => c"not well-formed JSON or an array of strings",
            Self::WordsBesideText => {
                c"words beside other text, such as definitions; name their column or field"
            }
            Self::Ambiguous => {
                c"cannot tell a title or a phrase from words; put one word on each line"
            }
            Self::MostlyNotWords => c"most of the entries are not words",
            Self::NoWords => Error::NoWords.text(),
            Self::TooLarge => {
                c"past the limit of 256 MiB of text, 16,777,216 words or a 4 GiB index"
            }
            Self::WordTooLong => {
                c"a word of more than 1,024 letters, or 30 combining marks in a row"
            }
            Self::NeedsUnicode => Error::NeedsUnicode.text(),
            Self::OutOfMemory => Error::OutOfMemory.text(),
            Self::MalformedRule => c"not FROM=TO, with letters as TO and at most 8 on each side",
            Self::ContradictoryRule => c"an earlier rule respells the same letters in another way",
            Self::UnstableRule => {
                c"a word that was respelled would be changed again, and so not be found"
            }
            Self::TooManyRules => c"past the limit of 64 spelling rules",
            Self::NeedsFeature => Error::NeedsFeature.text(),
            Self::NoSuchColumn => c"there is no such column or field",
            Self::TooDeep => c"arrays or objects nested more than 32 deep",
            Self::Alphabetical => {
                c"the words are in alphabetical order; ranks need the most familiar first"
            }
            Self::NotPairs => {
                c"not a start and an end; put one puzzle on each line, and # before a title"
            }
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text().to_str().ok().or_bug())
    }
}

/// A refusal to read a text. It converts into the broader [`Error`].
///
/// ```
/// use word_ladder::{Cause, Dictionary, Error, TextOptions};
///
/// let refusal = Dictionary::from_text(b"cat\na\xF1o\n", TextOptions::new()).unwrap_err();
/// assert_eq!((refusal.cause, refusal.line), (Cause::NotUtf8, Some(2)));
/// assert_eq!(Error::from(refusal), Error::BadEncoding);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TextError {
    /// What is wrong.
    pub cause: Cause,
    /// Where, counting from 1, unless the cause is the text as a whole.
    pub line: Option<usize>,
    /// The spelling rule at fault, if any, counting from 1.
    pub rule: Option<usize>,
}

impl TextError {
    /// For a failure to store or index words that were read well.
    pub(crate) fn storing(error: Error) -> Self {
        match error {
            Error::LimitExceeded => Cause::TooLarge.nowhere(),
            Error::NeedsFeature => Cause::NeedsFeature.nowhere(),
            _ => Cause::OutOfMemory.nowhere(),
        }
    }

    pub(super) fn out_of_memory<E>(_: E) -> Self {
        Cause::OutOfMemory.nowhere()
    }
}

impl From<TextError> for Error {
    fn from(refusal: TextError) -> Self {
        match refusal.cause {
            Cause::NotUtf8 | Cause::BadUtf16 | Cause::DoubleEncoded => Self::BadEncoding,
            Cause::Binary
            | Cause::Hunspell
            | Cause::Markup
            | Cause::BadJson
            | Cause::WordsBesideText
            | Cause::Ambiguous
            | Cause::MostlyNotWords
            | Cause::Alphabetical
            | Cause::NotPairs
            | Cause::NoSuchColumn => Self::UnsupportedFormat,
            Cause::NoWords => Self::NoWords,
            Cause::MalformedRule | Cause::ContradictoryRule | Cause::UnstableRule => {
                Self::InvalidOption
            }
            Cause::NeedsFeature => Self::NeedsFeature,
            Cause::TooLarge | Cause::WordTooLong | Cause::TooManyRules | Cause::TooDeep => {
                Self::LimitExceeded
            }
            Cause::NeedsUnicode => Self::NeedsUnicode,
            Cause::OutOfMemory => Self::OutOfMemory,
        }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.rule.map_or(Ok(()), |rule| write!(f, "spelling rule {rule}: "))?;
        self.cause.fmt(f)
    }
}

impl core::error::Error for TextError {}
