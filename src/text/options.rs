//! What a caller may choose about reading text.

use crate::image::Origin;
use crate::words::clean::Cleaning;

/// How [`Dictionary::from_text`](crate::Dictionary::from_text) treats capitals.
///
/// ```
/// use word_ladder::{Dictionary, TextOptions};
///
/// let no_names = TextOptions::new().skip_capitalized(true);
/// let (dictionary, _) = Dictionary::from_text("Abel\nable\nNASA\n", no_names)?;
/// assert!(dictionary.words().eq(["able"]));
/// # Ok::<(), word_ladder::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TextOptions {
    pub(crate) keep_case: bool,
    pub(crate) skip_capitalized: bool,
}

impl TextOptions {
    /// Case is folded, and every word is kept.
    #[must_use]
    pub const fn new() -> Self {
        Self { keep_case: false, skip_capitalized: false }
    }

    /// Whether `Tee` and `tee` are different words, in the list and in queries.
    #[must_use]
    pub const fn keep_case(mut self, yes: bool) -> Self {
        self.keep_case = yes;
        self
    }

    /// Whether to skip entries that hold a capital letter: names and acronyms.
    #[must_use]
    pub const fn skip_capitalized(mut self, yes: bool) -> Self {
        self.skip_capitalized = yes;
        self
    }

    /// For a second list, which is read as its dictionary's was. Case is kept if that was an array.
    pub(crate) fn of(origin: Origin) -> Self {
        Self::new()
            .keep_case(origin.cleaning != Cleaning::FoldAndCompose)
            .skip_capitalized(origin.skip_capitalized)
    }

    pub(crate) fn cleaning(self) -> Cleaning {
        if self.keep_case { Cleaning::Compose } else { Cleaning::FoldAndCompose }
    }
}
