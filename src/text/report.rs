//! What the reader tells its caller.

use core::fmt;

use crate::error::Error;

pub(super) type Result<T> = core::result::Result<T, TextError>;

/// What was read from a text. Lines count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TextReport {
    /// Distinct words kept; for a second list, such as the common words, those that are listed.
    pub words: usize,
    /// Entries that repeat an earlier one, once cleaned.
    pub duplicates: usize,
    /// Entries left out: those that are not words, those of lists that were passed over, and so on.
    pub skipped: usize,
    /// The line of the first skipped entry.
    pub first_skipped_line: Option<usize>,
    /// For a second list, the entries that the dictionary does not have.
    pub unlisted: usize,
}

/// The form of a text, for a caller who would rather state it than have it guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// An entry on each line, with comments and no heading. Given a column, spaces part the columns.
    Lines,
    /// Cells parted by commas, with no comments.
    Csv,
    /// Cells parted by tabs, with no comments.
    Tsv,
    /// Well-formed JSON.
    Json,
    /// Arrays of strings in source code.
    Source,
    /// Each line that is not empty is a word, whatever it holds. Nothing is cleaned, as with an array.
    Exact,
}

/// One thing that the reader has to say about a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Note<'t> {
    /// What `text` is.
    pub kind: NoteKind,
    /// For a heading or an entry, its line, counting from 1.
    pub line: Option<usize>,
    /// Apart from a form, it comes from the text or the caller, and may hold any character.
    pub text: &'t str,
}

/// What a [`Note`] is about. A column may also be a field or a named array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// The form that the text is read as, in English.
    Form,
    /// A cell of a title or a header, which is dropped.
    Heading,
    /// A column that the words are taken from.
    Column,
    /// Before a refusal, a column that the caller could name.
    PossibleColumn,
    /// Before a refusal, a column that the caller named and the text lacks.
    MissingColumn,
    /// An entry that is left out, and counted as skipped.
    LeftOut,
}

/// Gives each cause its broader [`Error`] and its text, which is also its documentation.
macro_rules! causes {
    ($($cause:ident, $error:ident: $text:literal;)*) => {
        /// Why a text was refused.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Cause {
            $(#[doc = $text] $cause,)*
        }

        impl Cause {
            /// It ends with a NUL, for C.
            pub(crate) const fn text(self) -> &'static str {
                match self {
                    $(Self::$cause => concat!($text, "\0"),)*
                }
            }
        }

        impl From<TextError> for Error {
            fn from(refusal: TextError) -> Self {
                match refusal.cause {
                    $(Cause::$cause => Self::$error,)*
                }
            }
        }
    };
}

causes! {
    NotUtf8, BadEncoding: "the text is not UTF-8; save it as UTF-8, or from a spreadsheet as \"CSV UTF-8\"";
    BadUtf16, BadEncoding: "damaged UTF-16";
    DoubleEncoded, BadEncoding: "UTF-8 that was read as Latin-1 and saved again (no longer refused)";
    Binary, UnsupportedFormat: "a binary file, or text that is not UTF-8";
    Hunspell, UnsupportedFormat: "a Hunspell dictionary, which holds stems and affix flags, not words";
    Markup, UnsupportedFormat: "markup, not a word list";
    BadJson, UnsupportedFormat: "JSON or source code that is malformed, or has no array of strings";
    WordsBesideText, UnsupportedFormat: "words beside other text, such as definitions; name their column or field";
    Ambiguous, UnsupportedFormat: "cannot tell a title or a phrase from words; put one word on each line";
    MostlyNotWords, UnsupportedFormat: "most of the entries are not words";
    NoWords, NoWords: "the text holds no words";
    TooLarge, LimitExceeded: "past the limit of 256 MiB of text, 16,777,216 words or a 4 GiB index";
    WordTooLong, LimitExceeded: "a word of more than 1,024 letters, or 30 combining marks in a row";
    NeedsUnicode, NeedsUnicode: "letters beyond ASCII need a build with the Unicode tables";
    OutOfMemory, OutOfMemory: "out of memory";
    Alphabetical, UnsupportedFormat: "the words are in alphabetical order; ranks need the most familiar first";
    NotPairs, UnsupportedFormat: "not a start and an end; put one puzzle on each line, and # before a title";
    MalformedRule, InvalidOption: "not FROM=TO, with letters as TO and at most 8 on each side";
    ContradictoryRule, InvalidOption: "an earlier rule respells the same letters in another way";
    UnstableRule, InvalidOption: "a word that was respelled would be changed again, and so not be found";
    TooManyRules, LimitExceeded: "past the limit of 1,024 spelling rules";
    NeedsFeature, NeedsFeature: "this build lacks the dictionary's moves, spelling rules or letters";
    NoSuchColumn, UnsupportedFormat: "there is no such column or field";
    TooDeep, LimitExceeded: "arrays or objects nested more than 32 deep";
    Spreadsheet, UnsupportedFormat: "a spreadsheet or another office file; save it as \"CSV UTF-8\"";
    Picture, UnsupportedFormat: "a picture, not a text";
    Archive, UnsupportedFormat: "an archive; unpack it, and give the list that is in it";
    Numbers, NoWords: "the text holds numbers, and no words";
    ExactAndCleaned, InvalidOption: "exact words are not cleaned, so no accent is folded and no rule applies";
    BadTile, InvalidOption: "tiles are 1 to 8 letters each, parted by commas, and at most 1,024";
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
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text().trim_end_matches('\0'))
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
    /// The spelling rule or the tile at fault, if any, counting from 1.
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

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        let kind = if self.cause == Cause::BadTile { "tile" } else { "spelling rule" };
        self.rule.map_or(Ok(()), |rule| write!(f, "{kind} {rule}: "))?;
        self.cause.fmt(f)
    }
}

impl core::error::Error for TextError {}
