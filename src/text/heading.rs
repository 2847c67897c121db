//! Finds the titles and the header above a list.

use alloc::vec::Vec;

use super::labels::{self, Case, case_of};
use super::layout::{self, Layout};
use super::record::Record;
use super::report::{Cause, TextError};
use crate::fallible::TryGrow;

pub(super) const MAX_ROWS: usize = 16;

/// How many rows below a row are compared with it.
const CONTEXT_ROWS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Heading,
    /// Most likely a heading. It counts as skipped, so the caller is told.
    Skipped,
    /// It may be a title or words, so the text is refused.
    InDoubt,
    /// The list starts here.
    Entry,
}

/// With any of the caller's columns that is not there.
type Refusal<'c> = (TextError, Option<&'c str>);

/// The role of each row above the list, and the columns of words if the caller or a header names them.
pub(super) fn find<'c>(
    rows: &[Record],
    most_rows: usize,
    columns: &[&'c str],
) -> Result<(Vec<Role>, Option<Layout>), Refusal<'c>> {
    let (mut roles, mut indices) = (Vec::new(), Vec::new());
    let no_memory = |error| (TextError::storing(error), None);
    let number = |column: &str| column.parse::<usize>().ok()?.checked_sub(1);
    let index_in = |row: &Record, name: &str| only_cell(row, |cell| labels::is_named(name, cell));
    let names = || columns.iter().filter(|column| number(column).is_none());
    let header = rows
        .iter()
        .take(most_rows)
        .position(|row| names().any(|name| index_in(row, name).is_some()));
    for &column in columns {
        let numbered =
            number(column).filter(|&index| rows.iter().any(|row| row.cells().count() > index));
        let index = numbered.or_else(|| index_in(&rows[header?], column));
        indices
            .try_push(index.ok_or((Cause::NoSuchColumn.nowhere(), Some(column)))?)
            .map_err(no_memory)?;
    }

    let mut width = None;
    while let Some((row, below)) =
        rows[roles.len()..].split_first().filter(|_| roles.len() < most_rows)
    {
        let signs = Signs { row, below: &below[..below.len().min(CONTEXT_ROWS)] };
        let labelled = signs.labelled_column().filter(|_| header.is_none());
        let role = match signs.role() {
            _ if header.is_some() || labelled.is_some() => Role::Heading,
            Role::InDoubt if !columns.is_empty() => Role::Skipped,
            Role::InDoubt if row.text_cells > 1 => {
                return Err((Cause::WordsBesideText.at(row.line), None));
            }
            Role::InDoubt => return Err((Cause::Ambiguous.at(row.line), None)),
            Role::Entry => break,
            role => role,
        };
        roles.try_push(role).map_err(no_memory)?;
        if let Some(index) = labelled.filter(|_| columns.is_empty()) {
            indices.try_push(index).map_err(no_memory)?;
        }
        if header == Some(roles.len() - 1) || labelled.is_some() {
            width = Some(row.cells().count()).filter(|_| header.is_some() || columns.is_empty());
            break;
        }
        // Below a header, a row with no number is an entry that lacks one.
        if header.is_none() && row.text_cells > 1 && row.phrases == 0 && labels::count(row) > 0 {
            break;
        }
    }
    Ok((roles, (!indices.is_empty()).then_some(Layout::Columns { indices, width })))
}

/// The index of the one cell that passes a test.
fn only_cell(row: &Record, test: impl Fn(&str) -> bool) -> Option<usize> {
    let mut found = row.cells().enumerate().filter(|(_, cell)| test(cell));
    found.next().filter(|_| found.next().is_none()).map(|(index, _)| index)
}

struct Signs<'r> {
    row: &'r Record,
    below: &'r [Record],
}

/// The rules. Of those that fit a row, the first decides. In their examples, ⏎ is a line end.
impl Signs<'_> {
    fn role(&self) -> Role {
        let is_phrase = self.row.text_cells == 1;
        match (self.row.texts, layout::guess(self.below)) {
            (0, _) if self.is_lone_count() => Role::Skipped,
            (2.., _) if self.below.is_empty() && self.is_lone_header() => Role::Heading,
            (texts, _) if texts == 0 || self.below.is_empty() => Role::Entry,

            (1, Some(Layout::Numbered)) if self.is_title_of_counts() => Role::Heading,
            (1, Some(Layout::Numbered)) if self.is_only_word_with_no_count() => Role::Skipped,
            (1, Some(Layout::Cells | Layout::Spaces) | None) if self.is_odd_label() => {
                Role::Skipped
            }
            (1, _) if self.is_caption() || self.is_name_of_list() || self.is_title_of_header() => {
                Role::Skipped
            }
            (1, _) => Role::Entry,

            (_, Some(Layout::Numbered)) if self.is_header_of_counts() => Role::Heading,
            (_, Some(Layout::Numbered)) if !self.row.is_numbered() => Role::Skipped,
            (_, Some(Layout::Numbered)) if is_phrase && self.is_title_of_header() => Role::Skipped,
            (_, Some(Layout::Numbered)) => Role::Entry,

            (_, Some(Layout::Cells)) if is_phrase && self.is_titled() => Role::Heading,
            _ if is_phrase && (self.signs_of_a_title() > 1 || self.has_colon()) => Role::Heading,
            (_, Some(Layout::Cells)) if is_phrase && self.is_phrase_above_words() => Role::Skipped,
            _ if is_phrase && self.is_title_of_header() => Role::Skipped,
            _ if is_phrase && self.signs_of_a_title() == 1 => Role::InDoubt,
            _ if !is_phrase && self.is_header_of_one_column() => Role::Heading,
            _ if !is_phrase && self.may_be_header() => Role::InDoubt,
            _ => Role::Entry,
        }
    }

    /// `3⏎cat⏎dog⏎cow`
    fn is_lone_count(&self) -> bool {
        self.row.tokens == 1
    }

    /// `word,count`
    fn is_lone_header(&self) -> bool {
        self.row.text_cells > 1 && labels::count(self.row) >= self.row.texts
    }

    /// `Animals⏎cat,4⏎dog,4`
    fn is_title_of_counts(&self) -> bool {
        self.lacks_number()
            && !self.has_colon()
            && (self.is_titled() || self.is_set_apart() || self.is_above_header())
    }

    /// `animals⏎cat,4⏎dog,4`
    fn is_only_word_with_no_count(&self) -> bool {
        self.lacks_number() && self.below.iter().all(Record::is_numbered)
    }

    /// `WORDS⏎cat⏎dog`, or `word⏎cat⏎dog⏎cow`
    fn is_odd_label(&self) -> bool {
        self.names_words() && (self.case_stands_out() || self.is_odd_word_out())
    }

    /// `animals:⏎cat⏎dog`
    fn is_caption(&self) -> bool {
        self.has_colon() && !self.row.is_numbered()
    }

    /// `Animals⏎⏎cat⏎dog`, or `Animals⏎cat,dog`
    fn is_name_of_list(&self) -> bool {
        self.capital_stands_out()
            && (self.is_set_apart() || self.below[0].filled_cells > self.row.filled_cells)
    }

    /// `pets⏎word,note⏎cat,furry`
    fn is_title_of_header(&self) -> bool {
        self.is_above_header() && labels::names_the_words(&self.below[0])
    }

    /// `animal,count⏎cat,4`, or `Farm animals⏎cat,4`
    fn is_header_of_counts(&self) -> bool {
        self.is_titled() || labels::count(self.row) > 0
    }

    /// `farm animals⏎cat⏎dog`
    fn is_phrase_above_words(&self) -> bool {
        self.below.len() > 1 || self.below[0].filled_cells > 1
    }

    /// `word,notes⏎cat,⏎dog,`, or `Animals, sorted by size⏎cat⏎dog`
    fn is_header_of_one_column(&self) -> bool {
        if self.is_mostly_labels() {
            return !self.has_cells_below();
        }
        self.row.phrases > 0 && self.is_titled()
            || self.names_words() && !self.has_cells_below() && self.below.len() > 1
    }

    /// `English,Spanish⏎cat,gato`, or `name,meaning⏎cat,pet`
    fn may_be_header(&self) -> bool {
        self.is_mostly_labels()
            || self.capital_stands_out()
                && self.row.texts().all(|text| text.starts_with(char::is_uppercase))
    }

    /// `word,meaning⏎cat,a pet`: a header with one label for the words, above several columns of text.
    fn labelled_column(&self) -> Option<usize> {
        let Self { row, below } = *self;
        let index = only_cell(row, labels::is_word_label)?;
        // A title such as `Words, sorted` may have the real header below it.
        let is_title = row.phrases > 0 && self.is_set_apart()
            || below.first().is_some_and(|next| {
                !next.has_number() && labels::names_the_words(next) && labels::count(next) > 1
            });
        // `word,wore,gore` may be no more than the first line of a list.
        let is_ragged = |other: &&Record| other.cells().count() != row.cells().count();
        let is_grid = row.texts >= 8
            || below.iter().chain([row]).all(|row| layout::have_one_length(row.texts()))
            || row.texts().chain(below.iter().flat_map(Record::texts)).is_sorted()
            || 2 * below.iter().filter(is_ragged).count() >= below.len();
        let is_header = labels::count(row) > 1 || below.iter().all(Record::has_number) || !is_grid;
        let is_table = row.filled_cells > 1 && self.has_cells_below() && !row.has_number();
        (is_header && is_table && !is_title).then_some(index)
    }
}

/// What the rules look at.
impl Signs<'_> {
    fn names_words(&self) -> bool {
        labels::names_the_words(self.row)
    }

    fn is_mostly_labels(&self) -> bool {
        labels::count(self.row) >= self.row.texts.div_ceil(2).max(2)
    }

    fn has_colon(&self) -> bool {
        self.row.ends_with(&[':', '='])
    }

    fn is_titled(&self) -> bool {
        self.names_words() || self.has_colon() || self.capital_stands_out()
    }

    /// `Farm animals⏎⏎cat dog cow` has two. Above lines of words, one alone leaves a title in doubt.
    fn signs_of_a_title(&self) -> usize {
        let (own, next) = (self.row.texts, self.below[0].texts);
        let signs = [
            self.capital_stands_out(),
            self.is_set_apart()
                && (self.below.len() > 1 && own != next || 2 * own <= next || self.is_titled()),
            self.names_words()
                && (own != next || labels::count(self.row) > 1 || self.capital_stands_out()),
        ];
        signs.into_iter().filter(|&sign| sign).count()
    }

    fn lacks_number(&self) -> bool {
        !self.row.is_numbered()
            || !self.row.has_number() && self.below.iter().any(Record::has_number)
    }

    fn is_above_header(&self) -> bool {
        self.below[0].text_cells > 1 && !self.below[0].is_numbered()
    }

    fn has_cells_below(&self) -> bool {
        self.below.iter().any(|row| row.text_cells > 1)
    }

    /// There is a gap below this row, and not below every row.
    fn is_set_apart(&self) -> bool {
        self.row.gap_below && (self.below.len() <= 1 || !self.below[0].gap_below)
    }

    fn case_stands_out(&self) -> bool {
        // A title may go on for some lines.
        let list_start =
            self.below.iter().position(|row| row.phrases == 0 || case_of(row) == Case::Lower);
        self.below[list_start.unwrap_or(0)..].iter().all(|row| case_of(row) != case_of(self.row))
    }

    fn capital_stands_out(&self) -> bool {
        case_of(self.row) != Case::Lower && self.case_stands_out()
    }

    /// Enough words below are sorted, or of one length, that it is not by chance, and this one is not.
    fn is_odd_word_out(&self) -> bool {
        let (own, below) = ([self.row.first_text()], self.below.iter().map(Record::first_text));
        let all = own.into_iter().chain(below.clone());
        self.below.len() >= 8 && below.clone().is_sorted() && !all.clone().is_sorted()
            || self.below.len() >= 3
                && layout::have_one_length(below)
                && !layout::have_one_length(all)
    }
}
