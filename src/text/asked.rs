//! What a caller may state about a text.

/// The form of a text, for a caller who would rather state it than have it worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Form {
    /// An entry on each line, with comments and no heading. Given a column, spaces part the
    /// columns.
    Lines = 1,
    /// Cells parted by commas, with no comments.
    Csv = 2,
    /// Cells parted by tabs, with no comments.
    Tsv = 3,
    /// JSON, which may have comments, single quotes or a last comma.
    Json = 4,
    /// Arrays of strings in source code.
    Source = 5,
    /// Each line that is not empty is a word, whatever it holds. Nothing is cleaned, as with an
    /// array.
    Exact = 6,
    /// Every word outside comments, whatever parts them.
    Words = 7,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Asked<'a> {
    pub(crate) form: Option<Form>,
    /// Names, or numbers from 1.
    pub(crate) columns: &'a [&'a str],
    pub(crate) has_header: bool,
    /// Whether `Abel` and `abel` are different words, so that a capital alone makes no title.
    pub(crate) keeps_case: bool,
    /// Whether the text lists words to hide or to remove, so that any which is lost would be shown.
    pub(crate) keeps_words_out: bool,
}

impl Asked<'_> {
    /// Whether it leaves nothing to work out.
    pub(super) fn is_complete(&self) -> bool {
        self.form == Some(Form::Lines) || self.form.is_some() && !self.columns.is_empty()
    }
}
