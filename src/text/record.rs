//! One row of a file, as *cells*. A cell is empty, a *text* that could be a word, or else counts as
//! a *number*: a count, a date or a bullet.

use alloc::string::String;

use super::labels;
use super::report::{Result, TextError};

/// Follows each cell. No text holds it.
const CELL_END: char = '\0';

#[derive(Default)]
pub(crate) struct Record {
    pub(super) raw: String,
    pub(crate) line: usize,
    /// It is a comment that could as well be a row.
    pub(crate) is_comment: bool,
    pub(super) texts: usize,
    pub(super) numbers: usize,
    /// Its cells, empty ones too.
    pub(crate) width: usize,
}

pub(super) fn is_text(cell: &str) -> bool {
    !cell.starts_with(|c: char| c.is_ascii_digit()) && cell.contains(char::is_alphabetic)
}

/// Parsing takes off only the double quotes of CSV.
fn bare(cell: &str) -> &str {
    let cell = cell.trim();
    let within = |quote| {
        cell.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.contains(quote))
    };
    within('"').or_else(|| within('\'')).map_or(cell, str::trim)
}

impl Record {
    pub(super) fn begin(&mut self, line: usize) {
        self.raw.clear();
        *self = Self { raw: core::mem::take(&mut self.raw), line, ..Self::default() };
    }

    pub(super) fn push(&mut self, cell: &str) -> Result<()> {
        debug_assert!(!cell.contains(CELL_END));
        self.raw.try_reserve(cell.len() + 1).map_err(TextError::out_of_memory)?;
        self.raw.push_str(cell);
        self.raw.push(CELL_END);
        self.width += 1;
        match bare(cell) {
            "" => {}
            text if is_text(text) => self.texts += 1,
            _ => self.numbers += 1,
        }
        Ok(())
    }

    pub(crate) fn raw_cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.raw.split_terminator(CELL_END)
    }

    /// Empty ones too, each without the spaces and quotes around it.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.raw_cells().map(bare)
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| is_text(cell))
    }

    pub(super) fn filled(&self) -> usize {
        self.texts + self.numbers
    }

    /// The cell that best stands for the row.
    pub(super) fn excerpt(&self) -> &str {
        self.texts().chain(self.cells().filter(|cell| !cell.is_empty())).next().unwrap_or("")
    }

    /// The index of the one cell that passes a test.
    pub(super) fn only_cell(&self, test: impl Fn(&str) -> bool) -> Option<usize> {
        let mut found = self.cells().enumerate().filter(|(_, cell)| test(cell));
        found.next().filter(|_| found.next().is_none()).map(|(index, _)| index)
    }

    /// The index of the one cell that is this name, in any case.
    pub(crate) fn column_named(&self, name: &str) -> Option<usize> {
        self.only_cell(|cell| labels::is_named(name, cell))
    }

    /// Whether it is empty, or a line of dashes or the like.
    pub(super) fn is_gap(&self) -> bool {
        let is_rule = |cell: &str| {
            cell.is_empty() || cell.len() > 2 && cell.chars().all(|c| "-=_~*+:".contains(c))
        };
        self.texts == 0 && self.cells().all(is_rule)
    }
}
