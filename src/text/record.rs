//! One row of a file as *cells*, whatever parted them. White space parts a cell into *tokens*.

use alloc::string::String;

use super::report::{Result, TextError};

/// Ends each cell. No text holds it, as control characters are refused.
const CELL_END: char = '\0';

#[derive(Default)]
pub(super) struct Record {
    pub(super) text: String,
    pub(super) line: usize,
    /// Whether a blank line or a rule comes next.
    pub(super) gap_below: bool,
    /// It is a comment that could as well be a row.
    pub(super) is_comment: bool,
    pub(super) tokens: usize,
    /// Tokens that could be words, as against counts, ranks and bullets.
    pub(super) texts: usize,
    /// Cells with a token, those with a text, and those with more than one.
    pub(super) filled_cells: usize,
    pub(super) text_cells: usize,
    pub(super) phrases: usize,
}

pub(super) fn tokens(cell: &str) -> impl Iterator<Item = &str> + Clone {
    cell.split_whitespace().map(unquoted).filter(|token| !token.is_empty())
}

/// Single quotes, and those within a cell, are still there after parsing.
fn unquoted(text: &str) -> &str {
    let inner = |quote| {
        text.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.contains(quote))
    };
    inner('"').or(inner('\'')).map_or(text, str::trim)
}

pub(super) fn is_text(token: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_scientific = || {
        token.starts_with(is_digit)
            && token.ends_with(is_digit)
            && token.chars().all(|c| is_digit(c) || ".,eE+-".contains(c))
    };
    token.contains(char::is_alphabetic) && !is_scientific()
}

impl Record {
    pub(super) fn begin(&mut self, line: usize) {
        self.text.clear();
        *self = Self { text: core::mem::take(&mut self.text), line, ..Self::default() };
    }

    pub(super) fn push(&mut self, cell: &str) -> Result<()> {
        let cell = unquoted(cell.trim());
        self.text.try_reserve(cell.len() + 1).map_err(TextError::out_of_memory)?;
        debug_assert!(!cell.contains(CELL_END));
        self.text.push_str(cell);
        self.text.push(CELL_END);
        let (all, texts) = tokens(cell)
            .fold((0, 0), |sums, token| (sums.0 + 1, sums.1 + usize::from(is_text(token))));
        (self.tokens, self.texts) = (self.tokens + all, self.texts + texts);
        self.filled_cells += usize::from(all > 0);
        self.text_cells += usize::from(texts > 0);
        self.phrases += usize::from(texts > 1);
        Ok(())
    }

    /// Empty ones too.
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.text.split_terminator(CELL_END)
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().flat_map(tokens)
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.tokens().filter(|token| is_text(token))
    }

    pub(super) fn first_text(&self) -> &str {
        self.texts().next().unwrap_or("")
    }

    /// The cell that best stands for the row in a note.
    pub(super) fn excerpt(&self) -> &str {
        self.cells()
            .find(|cell| is_text(cell))
            .or(self.cells().find(|cell| !cell.is_empty()))
            .unwrap_or("")
    }

    pub(super) fn ends_with(&self, signs: &[char]) -> bool {
        self.text.trim_end_matches(CELL_END).ends_with(signs)
    }

    /// Whether it has text beside a count, a rank or a bullet.
    pub(super) fn is_numbered(&self) -> bool {
        self.texts > 0 && self.tokens > self.texts
    }

    pub(super) fn has_number(&self) -> bool {
        self.tokens().any(|token| !is_text(token) && token.contains(char::is_numeric))
    }

    /// Whether it is empty, or a line of dashes or the like.
    pub(super) fn is_gap(&self) -> bool {
        let is_rule = || self.tokens().all(|token| token.chars().all(|c| "-=_~*+:".contains(c)));
        self.tokens == 0 || self.texts == 0 && self.text.len() > 3 && is_rule()
    }
}
