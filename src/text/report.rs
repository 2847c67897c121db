//! What the reader tells its caller about a text that it reads.

pub(super) use crate::refusal::{Cause, TextError};

pub(super) type Result<T> = core::result::Result<T, TextError>;

/// What was read from a text. Lines count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TextReport {
    /// Distinct words kept; for a second list, such as the common words, those that are listed.
    pub words: usize,
    /// Entries that repeat an earlier one, once cleaned.
    pub duplicates: usize,
    /// All that was left out: the rows of a heading, entries that are not words, and those of other
    /// lists.
    pub skipped: usize,
    /// The line of the first skipped entry.
    pub first_skipped_line: Option<usize>,
    /// For a second list, the entries that the dictionary does not have.
    pub unlisted: usize,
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
#[repr(u8)]
pub enum NoteKind {
    /// The form that the text is read as, in English.
    Form = 1,
    /// A cell of a title or a header, whose row is dropped, and counted as skipped.
    Heading = 2,
    /// A column that the words are taken from.
    Column = 3,
    /// Before a refusal, a column with words that the caller could name: its name, or else its
    /// number.
    PossibleColumn = 4,
    /// Before a refusal, a column that the caller named and the text lacks.
    MissingColumn = 5,
    /// An entry that is left out, and counted as skipped.
    LeftOut = 6,
    /// After a possible column that has only a number, its first cell.
    FirstCell = 7,
    /// Before a refusal, a form that the caller could state: `words`.
    PossibleForm = 8,
}
