//! Finds the titles and the header above a list, and a total below it.

use super::column::Column;
use super::labels;
use super::layout::{self, Layout};
use super::report::{Cause, TextError};
use super::row::Row;

const MAX_HEADING_ROWS: usize = 16;

/// How many rows below a row are compared with it.
const CONTEXT_ROWS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Heading,
    /// Most likely a heading, or in any case no word. It counts as skipped, so the caller is told.
    Skipped,
    /// The list starts here.
    Entry,
}

/// The roles of the rows above the list.
pub(super) struct Heading {
    roles: [Role; MAX_HEADING_ROWS],
    rows: usize,
    pub(super) column: Option<Column>,
}

impl Heading {
    pub(super) fn find(rows: &[Row<'_>]) -> Result<Self, TextError> {
        let mut heading = Self { roles: [Role::Entry; MAX_HEADING_ROWS], rows: 0, column: None };
        for (index, row) in rows.iter().enumerate().take(MAX_HEADING_ROWS) {
            let below = &rows[index + 1..rows.len().min(index + 1 + CONTEXT_ROWS)];
            let candidate = Candidate { row, below };
            heading.column = candidate.named_column();
            match if heading.column.is_some() { Role::Heading } else { candidate.role()? } {
                Role::Entry => break,
                role => (heading.roles[index], heading.rows) = (role, index + 1),
            }
            // Below a header, a row with no number is an entry that lacks one.
            if heading.column.is_some()
                || row.text_cells > 1 && row.phrases == 0 && labels::count(row) > 0
            {
                break;
            }
        }
        Ok(heading)
    }

    pub(super) fn roles(&self) -> &[Role] {
        &self.roles[..self.rows]
    }
}

/// Whether the last row of a table is a spreadsheet's `Total`, and not one more word.
pub(super) fn is_footer(last: &Row<'_>, above: &Row<'_>) -> bool {
    labels::is_total(last.first_text()) && case_of(last) != case_of(above)
}

#[derive(PartialEq, Eq)]
enum Case {
    Lower,
    Capitalised,
    Upper,
}

fn case_of(row: &Row<'_>) -> Case {
    let text = row.first_text();
    match (text.starts_with(char::is_uppercase), text.contains(char::is_lowercase)) {
        (false, _) => Case::Lower,
        (true, true) => Case::Capitalised,
        (true, false) => Case::Upper,
    }
}

struct Candidate<'r, 't> {
    row: &'r Row<'t>,
    below: &'r [Row<'t>],
}

impl Candidate<'_, '_> {
    fn named_column(&self) -> Option<Column> {
        // A title such as `Words, sorted` may have the real header below it.
        let is_header_next = self.below.first().is_some_and(|next| {
            !next.has_number() && labels::names_the_words(next) && labels::count(next) > 1
        });
        Column::named_by(self.row, self.below).filter(|_| !is_header_next)
    }

    fn role(&self) -> Result<Role, TextError> {
        let row = self.row;
        if row.texts == 0 {
            return Ok(if row.tokens == 1 { Role::Skipped } else { Role::Entry });
        }
        if self.below.is_empty() {
            let least_labels = if row.has_columns { 2 } else { row.texts };
            let is_bare_header = row.text_cells > 1 && labels::count(row) >= least_labels;
            return Ok(if is_bare_header { Role::Heading } else { Role::Entry });
        }
        let layout = layout::guess(self.below);
        match layout {
            _ if row.texts == 1 && row.phrases == 0 => Ok(self.role_of_one_word(layout)),
            Some(Layout::Table) if self.is_titled() || labels::count(row) > 0 => Ok(Role::Heading),
            Some(Layout::Table) if !row.is_numbered() => Ok(Role::Skipped),
            Some(Layout::Table) => Ok(Role::Entry),
            _ if row.text_cells > 1 => self.role_of_cells(),
            Some(Layout::Cells) if self.is_titled() => Ok(Role::Heading),
            Some(Layout::Cells) if self.below.len() > 1 || self.below[0].cells > 1 => {
                Ok(Role::Skipped)
            }
            _ => self.role_above_spaced_words(),
        }
    }

    fn role_of_one_word(&self, layout: Option<Layout>) -> Role {
        let (row, word) = (self.row, self.row.first_text());
        let is_label = labels::is_word_label(word);
        let lacks_number =
            !row.is_numbered() || !row.has_number() && self.below.iter().any(Row::has_number);
        let is_header_next = self.below[0].text_cells > 1 && !self.below[0].is_numbered();
        if word.ends_with([':', '=']) && !row.is_numbered() {
            Role::Skipped
        } else if layout == Some(Layout::Table) && lacks_number {
            if is_label || is_header_next || self.is_set_apart() || self.capital_stands_out() {
                Role::Heading
            } else if self.below.iter().all(Row::is_numbered) {
                Role::Skipped
            } else {
                Role::Entry
            }
        } else if is_label
            && (self.case_stands_out() || self.breaks_order() || self.breaks_length())
            || self.is_set_apart() && self.capital_stands_out()
        {
            Role::Skipped
        } else {
            Role::Entry
        }
    }

    /// Several cells with text, above rows that are not a table.
    fn role_of_cells(&self) -> Result<Role, TextError> {
        let has_cells_below = self.below.iter().any(|row| row.text_cells > 1);
        let is_header =
            labels::count(self.row) >= 2 && 2 * labels::count(self.row) >= self.row.texts;
        if self.row.phrases > 0 && self.is_titled() && !is_header {
            Ok(Role::Heading)
        } else if has_cells_below && is_header {
            Err(Cause::WordsBesideText.at(self.row.line.number))
        } else if is_header
            || labels::names_the_words(self.row) && !has_cells_below && self.below.len() > 1
        {
            Ok(Role::Heading)
        } else if self.capital_stands_out()
            && self.row.texts().all(|text| text.starts_with(char::is_uppercase))
        {
            Err(Cause::Ambiguous.at(self.row.line.number))
        } else {
            Ok(Role::Entry)
        }
    }

    /// A title looks much like a line of words, so one sign of a title alone is a refusal.
    fn role_above_spaced_words(&self) -> Result<Role, TextError> {
        let is_odd_length = self.row.texts != self.below[0].texts;
        let is_short = 2 * self.row.texts <= self.below[0].texts;
        let signs = [
            self.capital_stands_out(),
            self.is_set_apart()
                && (self.below.len() > 1 && is_odd_length || is_short || self.is_titled()),
            labels::names_the_words(self.row)
                && (is_odd_length || labels::count(self.row) > 1 || self.capital_stands_out()),
        ];
        match signs.iter().filter(|&&sign| sign).count() {
            _ if self.ends_in_colon() => Ok(Role::Heading),
            0 => Ok(Role::Entry),
            1 => Err(Cause::Ambiguous.at(self.row.line.number)),
            _ => Ok(Role::Heading),
        }
    }

    fn is_titled(&self) -> bool {
        labels::names_the_words(self.row) || self.ends_in_colon() || self.capital_stands_out()
    }

    fn ends_in_colon(&self) -> bool {
        self.row.line.text.trim_end().ends_with(':')
    }

    /// There is a gap below this row, and not below every row.
    fn is_set_apart(&self) -> bool {
        self.row.gap_below && (self.below.len() == 1 || !self.below[0].gap_below)
    }

    fn case_stands_out(&self) -> bool {
        // A title may go on for some lines.
        let is_plain = |row: &Row<'_>| row.phrases == 0 || case_of(row) == Case::Lower;
        let list_start = self.below.iter().position(is_plain).unwrap_or(0);
        let case = case_of(self.row);
        self.below[list_start..].iter().all(|row| case_of(row) != case)
    }

    fn capital_stands_out(&self) -> bool {
        case_of(self.row) != Case::Lower && self.case_stands_out()
    }

    /// Enough rows below are sorted that it is not by chance, and this one is out of place.
    fn breaks_order(&self) -> bool {
        let words = self.below.iter().map(Row::first_text);
        self.below.len() >= 8
            && words.is_sorted()
            && self.row.first_text() > self.below[0].first_text()
    }

    /// The words below have one length, as in many games, and this one has another.
    fn breaks_length(&self) -> bool {
        let letters = |row: &Row<'_>| row.first_text().chars().count();
        let length = letters(&self.below[0]);
        self.below.len() >= 3
            && letters(self.row) != length
            && self.below.iter().all(|row| letters(row) == length)
    }
}
