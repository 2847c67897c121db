//! What a caller may choose about reading text.

use super::spelling::{Spelling, items};
use crate::graph::moves::Moves;
use crate::image::BuildSettings;
use crate::refusal::{Cause, TextError};
use crate::text::{Asked, Form};
use crate::words::{Choices, Cleaning, Folding, Lettering};

/// The options of [`Dictionary::from_text`](crate::Dictionary::from_text). The form, the columns,
/// the header and the skipping of capitals are for that one text. The others travel in the image,
/// and apply alike to the list, to edits and to query words.
///
/// ```
/// use word_ladder::{Dictionary, ListOptions};
///
/// let spanish = ListOptions::new().fold_accents(true).spell("ñ=ñ");
/// let (dictionary, _) = Dictionary::from_text("papá\ncaña\n", &spanish)?;
/// assert!(dictionary.words().eq(["caña", "papa"]) && dictionary.contains("PAPÁ"));
/// # Ok::<(), word_ladder::TextError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ListOptions<'a> {
    keep_case: bool,
    skip_capitalized: bool,
    fold_accents: bool,
    rules: &'a str,
    tiles: &'a str,
    graphemes: bool,
    keep_spelling: bool,
    moves: Moves,
    form: Option<Form>,
    column: Option<&'a str>,
    columns: &'a [&'a str],
    has_header: bool,
}

impl<'a> ListOptions<'a> {
    /// The classic game: case is folded, accents are kept, and a step changes a letter.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            keep_case: false,
            skip_capitalized: false,
            fold_accents: false,
            rules: "",
            tiles: "",
            graphemes: false,
            keep_spelling: false,
            moves: Moves::CHANGE,
            form: None,
            column: None,
            columns: &[],
            has_header: false,
        }
    }

    /// Whether `Tee` and `tee` are different words, in the list and in queries.
    #[must_use]
    pub const fn keep_case(mut self, yes: bool) -> Self {
        self.keep_case = yes;
        self
    }

    /// Whether to skip the words that hold a capital letter: names and acronyms. It does not apply
    /// to edits.
    #[must_use]
    pub const fn skip_capitalized(mut self, yes: bool) -> Self {
        self.skip_capitalized = yes;
        self
    }

    /// Whether to drop the combining characters U+0300 to U+036F from each letter: `é` is then `e`.
    #[must_use]
    pub const fn fold_accents(mut self, yes: bool) -> Self {
        self.fold_accents = yes;
        self
    }

    /// Spelling rules, as `FROM=TO,FROM=TO`: `ß=ss`, `ij=ĳ`, or `·=` to drop a character.
    ///
    /// A rule comes before case and accent folding, so `ñ=ñ` keeps ñ. A lower-case FROM matches
    /// capitals too, and the longest FROM wins. A rule for a combining mark also applies within a
    /// composed letter. Rules under which a clean word would be respelled again are refused.
    #[must_use]
    pub const fn spell(mut self, rules: &'a str) -> Self {
        self.rules = rules;
        self
    }

    /// Sequences that are each one letter, as `sz,cs`. They are matched in the clean word, from the
    /// left and longest first. Every move, length and count then goes by those letters.
    #[must_use]
    pub const fn tiles(mut self, tiles: &'a str) -> Self {
        self.tiles = tiles;
        self
    }

    /// Whether each extended grapheme cluster (UAX #29) is one letter, as `का` is in Hindi.
    #[must_use]
    pub const fn graphemes(mut self, yes: bool) -> Self {
        self.graphemes = yes;
        self
    }

    /// Whether a listed word is returned as the list spelled it, in NFC. It is still matched and
    /// sorted as cleaned. Of several spellings the clean one wins, and otherwise the last by bytes.
    #[must_use]
    pub const fn keep_spelling(mut self, yes: bool) -> Self {
        self.keep_spelling = yes;
        self
    }

    /// The column of a sheet that has the words, by its header or by its number from 1; or the
    /// field or the array that has them, in JSON or source code, or a map's `keys` or `values`.
    /// Case does not matter. It is for this text alone.
    #[must_use]
    pub const fn column(mut self, name_or_number: &'a str) -> Self {
        self.column = Some(name_or_number);
        self.columns = &[];
        self
    }

    /// In place of one [`column`](Self::column), several. The words of each are taken.
    #[must_use]
    pub const fn columns(mut self, names_or_numbers: &'a [&'a str]) -> Self {
        self.column = None;
        self.columns = names_or_numbers;
        self
    }

    /// States the form of this text, so that it is not guessed.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Form, ListOptions};
    ///
    /// let (primes, _) = Dictionary::from_text("1033\n1733\n", &ListOptions::new().read(Form::Exact))?;
    /// assert!(primes.contains("1733"));
    /// # Ok::<(), word_ladder::TextError>(())
    /// ```
    #[must_use]
    pub const fn read(mut self, form: Form) -> Self {
        self.form = Some(form);
        self
    }

    /// States that the first row is a header, and so has no words.
    #[must_use]
    pub const fn header(mut self, yes: bool) -> Self {
        self.has_header = yes;
        self
    }

    pub(super) fn asked(&self, settings: BuildSettings<'_>) -> Asked<'_> {
        let columns = if self.column.is_some() { self.column.as_slice() } else { self.columns };
        let keeps_case = !settings.cleaning.folding.case;
        Asked {
            form: self.form,
            columns,
            has_header: self.has_header,
            keeps_case,
            keeps_words_out: false,
        }
    }

    /// The moves that make a step.
    #[must_use]
    pub const fn moves(mut self, moves: Moves) -> Self {
        self.moves = moves;
        self
    }

    /// Exact words are not cleaned, and have only one spelling.
    fn cleaning(&self) -> Cleaning<'static> {
        let is_for_text = self.form != Some(Form::Exact);
        let folding = Folding { case: is_for_text && !self.keep_case, accents: self.fold_accents };
        let keeps_spelling = is_for_text && self.keep_spelling;
        let choices = Choices { graphemes: self.graphemes, keeps_spelling, ..Choices::default() };
        Cleaning { is_for_text, folding, lettering: Lettering::new(choices), ..Cleaning::default() }
    }

    pub(super) fn spelling(&self) -> Result<Spelling, TextError> {
        let [has_rules, has_tiles] =
            [self.rules, self.tiles].map(|list| items(list).next().is_some());
        if has_rules && !cfg!(feature = "spelling")
            || (has_tiles || self.graphemes || self.keep_spelling) && !cfg!(feature = "letters")
        {
            return Err(Cause::NeedsFeature.nowhere());
        } else if self.form == Some(Form::Exact) && (self.fold_accents || has_rules) {
            return Err(Cause::ExactAndCleaned.nowhere());
        }
        Spelling::parse(self.rules, self.tiles, self.cleaning())
    }

    pub(super) fn settings<'s>(&self, spelling: &'s Spelling) -> BuildSettings<'s> {
        let skip_capitalized = self.skip_capitalized;
        let moves = self.moves;
        BuildSettings { cleaning: spelling.cleaning(), skip_capitalized, moves }
    }
}
