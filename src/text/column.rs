//! A table with several columns of text, whose header names the one that holds the words.

use super::labels;
use super::row::Row;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Column {
    separator: char,
    index: usize,
    /// The header's cells.
    width: usize,
}

impl Column {
    /// `below` is the first rows under `header`.
    pub(super) fn named_by(header: &Row<'_>, below: &[Row<'_>]) -> Option<Self> {
        let separator = header.tokens().skip(1).find_map(|token| token.separator)?;
        let cells = || cells(header.line.text, separator);
        let mut named =
            cells().enumerate().filter(|(_, cell)| cell.is_some_and(labels::is_word_label));
        let (index, _) = named.next().filter(|_| named.next().is_none())?;
        // `word,wore,gore` may be no more than the first line of a list.
        let is_header =
            separator != ',' || labels::count(header) > 1 || below.iter().all(Row::has_number);
        let is_needed = below.iter().any(|row| row.text_cells > 1);
        (is_header && is_needed && !header.has_number()).then(|| Self {
            separator,
            index,
            width: cells().count(),
        })
    }

    /// The word's cell. `None` if the row does not line up with the header: a separator may be
    /// hiding in a cell before it, or a quoted cell may go on to the next line.
    pub(super) fn cell<'t>(&self, line: &'t str) -> Option<&'t str> {
        let width =
            cells(line, self.separator).try_fold(0, |width, cell| cell.map(|_| width + 1))?;
        let lines_up = width == self.width || self.index == 0 && width > 1;
        cells(line, self.separator).nth(self.index).filter(|_| lines_up)?
    }
}

/// Each cell without its padding and quotes, or `None` for one whose quote is not closed.
fn cells(line: &str, separator: char) -> impl Iterator<Item = Option<&str>> {
    let (mut in_quotes, mut has_opened, mut is_blank) = (false, false, true);
    let ends_cell = move |c: char| {
        if c == separator && !in_quotes {
            (has_opened, is_blank) = (false, true);
            return true;
        }
        // A quote is an ordinary character in a cell that did not start with one.
        has_opened |= is_blank && c == '"';
        in_quotes ^= has_opened && c == '"';
        is_blank &= c.is_whitespace();
        false
    };
    line.split(ends_cell).map(str::trim).map(|cell| match cell.strip_prefix('"') {
        Some(_) if cell.matches('"').count() % 2 == 1 => None,
        Some(quoted) => Some(quoted.strip_suffix('"').map_or(cell, str::trim)),
        None => Some(cell),
    })
}
