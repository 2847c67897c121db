//! Why a text, or an option for reading one, was refused.

use core::fmt;

use crate::error::Error;
use crate::texts::texts;

/// Why a text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Cause {
    /// Bytes that are not UTF-8, as in Latin-1 or a spreadsheet's own file.
    NotUtf8 = 1,
    /// UTF-16 that is damaged.
    BadUtf16 = 2,
    /// Control bytes that no text holds, as in UTF-16 with no byte-order mark.
    Binary = 4,
    /// A Hunspell dictionary.
    Hunspell = 5,
    /// XML, HTML, RTF, or Markdown with blocks of code.
    Markup = 6,
    /// JSON or source code that is malformed, or holds no list of words.
    BadJson = 7,
    /// Several columns, fields or lists that may have the words, where none is named.
    WordsBesideText = 8,
    /// Words parted by spaces, which may as well be phrases.
    Ambiguous = 9,
    /// Most of the entries are not words.
    MostlyNotWords = 10,
    /// There are no words.
    NoWords = 11,
    /// Too many bytes or words.
    TooLarge = 12,
    /// Too many letters in a word, or more than 30 combining marks in a row.
    WordTooLong = 13,
    /// An entry beyond ASCII, in a build without the Unicode tables.
    NeedsUnicode = 14,
    /// An allocation failed.
    OutOfMemory = 15,
    /// Ranks in alphabetical order, which cannot be the order of familiarity.
    Alphabetical = 16,
    /// A row of used puzzles that does not plainly hold a start and an end.
    NotPairs = 17,
    /// A spelling rule that is not FROM=TO with letters as its TO, or that is too long.
    MalformedRule = 18,
    /// A spelling rule with the FROM of an earlier one, and another TO.
    ContradictoryRule = 19,
    /// A spelling rule under which a clean word would be respelled again, and so not be found.
    UnstableRule = 20,
    /// More than 1,024 spelling rules.
    TooManyRules = 21,
    /// Moves, spelling rules or other letters, in a build that has left those out.
    NeedsFeature = 22,
    /// The column or the field that the caller named is not in the text.
    NoSuchColumn = 23,
    /// Arrays or objects nested more than 32 deep.
    TooDeep = 24,
    /// Numbers and no words. The exact form takes numbers as words.
    Numbers = 28,
    /// The exact form, with accents to fold or spelling rules.
    ExactAndCleaned = 29,
    /// A tile that is not letters or is too long, or more than 1,024 tiles.
    BadTile = 30,
    /// A row with a stray quote, or with more cells than its header.
    BrokenRow = 31,
    /// Every word has a capital letter, and such words are to be skipped.
    AllCapitalized = 32,
}

macro_rules! not_text {
    () => {
        "not a text in UTF-8 or UTF-16; a list of words must be saved as plain text in UTF-8"
    };
}

texts! { Cause:
    NotUtf8 => not_text!(),
    BadUtf16 => not_text!(),
    Binary => not_text!(),
    Hunspell => "a Hunspell dictionary, which holds stems and affix flags, not words",
    Markup => "markup, not a word list; copy just the words to a file",
    BadJson => "JSON or source code that is malformed or has no array of words; copy just the words to a file",
    WordsBesideText => "several columns, fields or lists may have the words",
    Ambiguous => "cannot tell words that spaces part from phrases",
    MostlyNotWords => "most of the entries are not words",
    NoWords => "the text holds no words",
    TooLarge => "past the limit of 256 MiB of text, 16,777,216 words or a 4 GiB index",
    WordTooLong => "a word of more than 1,024 letters, or 30 combining marks in a row",
    NeedsUnicode => "letters beyond ASCII need a build with the Unicode tables",
    OutOfMemory => "out of memory",
    Alphabetical => "the words are in alphabetical order; ranks need the most familiar first",
    NotPairs => "not plainly a start and an end; put just those on each line, or a header start,end above them",
    MalformedRule => "not FROM=TO, with letters as TO and at most 8 on each side",
    ContradictoryRule => "an earlier rule respells the same letters in another way",
    UnstableRule => "a word that was respelled would be changed again, and so not be found",
    TooManyRules => "past the limit of 1,024 spelling rules",
    NeedsFeature => "this build lacks the dictionary's moves, spelling rules or letters",
    NoSuchColumn => "there is no such column or field",
    TooDeep => "arrays or objects nested more than 32 deep",
    Numbers => "the text holds numbers, and no words",
    ExactAndCleaned => "exact words are not cleaned, so no accent is folded and no rule applies",
    BadTile => "tiles are 1 to 8 letters each, parted by commas, and at most 1,024",
    BrokenRow => "a row with a stray quote, or with more cells than its header",
    AllCapitalized => "every word has a capital letter, and such words were to be skipped",
}

impl Cause {
    pub(crate) fn is_settled_by_a_column(self) -> bool {
        matches!(self, Self::NoSuchColumn | Self::WordsBesideText | Self::Ambiguous)
    }

    pub(crate) fn at(self, line: usize) -> TextError {
        TextError { cause: self, line: Some(line), rule: None }
    }

    pub(crate) fn nowhere(self) -> TextError {
        TextError { cause: self, line: None, rule: None }
    }

    pub(crate) fn in_rule(self, number: usize) -> TextError {
        TextError { cause: self, line: None, rule: Some(number) }
    }
}

/// A refusal to read a text. It converts into the broader [`Error`].
///
/// ```
/// use word_ladder::{Cause, Dictionary, Error, ListOptions};
///
/// let refusal = Dictionary::from_text(b"cat\na\xF1o\n", &ListOptions::new()).unwrap_err();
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

    pub(crate) fn out_of_memory<E>(_: E) -> Self {
        Cause::OutOfMemory.nowhere()
    }
}

impl From<TextError> for Error {
    fn from(refusal: TextError) -> Self {
        use Cause::*;
        match refusal.cause {
            NotUtf8 | BadUtf16 => Self::BadEncoding,
            NoWords | Numbers | AllCapitalized => Self::NoWords,
            TooLarge | WordTooLong | TooManyRules | TooDeep => Self::LimitExceeded,
            MalformedRule | ContradictoryRule | UnstableRule | ExactAndCleaned | BadTile => {
                Self::InvalidOption
            }
            NeedsUnicode => Self::NeedsUnicode,
            NeedsFeature => Self::NeedsFeature,
            OutOfMemory => Self::OutOfMemory,
            _ => Self::UnsupportedFormat,
        }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        let kind = if self.cause == Cause::BadTile { "tile" } else { "spelling rule" };
        if let Some(rule) = self.rule {
            write!(f, "{kind} {rule}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl core::error::Error for TextError {}
