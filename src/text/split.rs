//! Splits the lines of a list into entries, by its layout.

use alloc::vec::Vec;

use super::entries::Entries;
use super::foreign;
use super::heading::{self, Heading, Role};
use super::layout::{self, Layout};
use super::lines::{Line, Lines};
use super::report::{Cause, TextError};
use super::row::{Row, Token};
use crate::fallible::TryGrow;

/// The layout is told from so many rows. Later ones are held to it.
const SAMPLE_ROWS: usize = 1000;

pub(super) fn read(lines: &mut Lines<'_>, entries: &mut Entries<'_>) -> Result<(), TextError> {
    let sample = sample(lines)?;
    foreign::refuse(&sample)?;
    let heading = Heading::find(&sample)?;
    let (above, body) = sample.split_at(heading.roles().len());
    for (row, _) in above.iter().zip(heading.roles()).filter(|(_, role)| **role == Role::Skipped) {
        entries.skip(row.line.number);
    }
    let layout =
        heading.column.map_or_else(|| layout::find(body), |column| Ok(Layout::Column(column)))?;
    let is_table = matches!(layout, Layout::Table | Layout::Column(_));
    let footer = if is_table { find_footer(body, lines) } else { None };
    let splitter = Splitter { layout, above, footer, is_one_row: body.len() == 1 };
    body.iter().try_for_each(|row| splitter.split(row, entries))?;
    lines.try_for_each(|line| splitter.split_line(line, entries))
}

/// Takes the first rows that hold something.
fn sample<'t>(lines: &mut Lines<'t>) -> Result<Vec<Row<'t>>, TextError> {
    let mut rows: Vec<Row<'t>> = Vec::new();
    for line in lines.filter(|line| !line.is_comment()) {
        if let Some(row) = Row::filled(line) {
            rows.try_push(row).map_err(TextError::storing)?;
        } else if let Some(above) = rows.last_mut() {
            above.gap_below = true;
        }
        if rows.len() == SAMPLE_ROWS {
            break;
        }
    }
    Ok(rows)
}

/// `rest` is the lines after `body`.
fn find_footer<'t>(body: &[Row<'t>], rest: &Lines<'t>) -> Option<&'t str> {
    let last = rest.unnumbered_from_end().find_map(Row::filled).or(body.last().copied())?;
    heading::is_footer(&last, body.first()?).then_some(last.line.text)
}

struct Splitter<'r, 't> {
    layout: Layout,
    above: &'r [Row<'t>],
    /// Told by its address, since an earlier row may read the same.
    footer: Option<&'t str>,
    is_one_row: bool,
}

impl Splitter<'_, '_> {
    #[inline]
    fn split_line(&self, line: Line<'_>, entries: &mut Entries<'_>) -> Result<(), TextError> {
        // The fast path, for a line that is one entry.
        let takes_lone_entry = !line.text.is_empty() && !matches!(self.layout, Layout::Column(_));
        if takes_lone_entry && line.text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            return entries.add(line.text, line.number);
        }
        Row::filled(line).map_or(Ok(()), |row| self.split(&row, entries))
    }

    fn split(&self, row: &Row<'_>, entries: &mut Entries<'_>) -> Result<(), TextError> {
        let line = row.line.number;
        // Files joined together repeat their header.
        if row.texts > 1 && self.above.iter().any(|heading| heading.line.text == row.line.text) {
            return Ok(());
        }
        let beside_text = Cause::WordsBesideText.at(line);
        match self.layout {
            _ if self.footer.is_some_and(|footer| core::ptr::eq(footer, row.line.text)) => {
                entries.skip(line)
            }
            Layout::Column(column) => match column.cell(row.line.text).ok_or(beside_text)? {
                "" => entries.skip(line),
                word => entries.add(word, line)?,
            },
            Layout::Table if row.text_cells > 1 => return Err(beside_text),
            Layout::Table if row.texts != 1 || is_phrase_with_number(row) => entries.skip(line),
            Layout::Table => entries.add(row.first_text(), line)?,
            _ if row.has_columns && row.text_cells > 1 && !self.is_one_row => {
                return Err(beside_text);
            }
            Layout::Spaces if row.cells == 1 => {
                row.tokens().try_for_each(|token| entries.add(token.text, line))?;
            }
            Layout::Spaces | Layout::Cells => split_cells(row, entries)?,
        }
        Ok(())
    }
}

/// Whether a byte is surely no part of a separator, a quote, a comment or a number.
fn is_plain(byte: u8) -> bool {
    // White space beyond ASCII starts with one of these.
    let may_start_space = matches!(byte, 0xC2 | 0xE1..=0xE3);
    byte.is_ascii_alphabetic() || byte == b'\'' || !byte.is_ascii() && !may_start_space
}

/// `catch 22` before a tab is one entry, not a word and its count.
fn is_phrase_with_number(row: &Row<'_>) -> bool {
    let mut after_word = row.tokens().skip_while(|token| !token.is_text()).skip(1);
    row.has_columns
        && after_word.next().is_some_and(|token| token.separator.is_none())
        && after_word.any(|token| token.separator.is_some_and(|separator| separator != ','))
}

/// A cell of one token is an entry, and a longer one is a phrase.
fn split_cells(row: &Row<'_>, entries: &mut Entries<'_>) -> Result<(), TextError> {
    let mut tokens = row.tokens().peekable();
    let shares_cell = |token: &Token<'_>| token.separator.is_none();
    while let Some(first) = tokens.next() {
        if core::iter::from_fn(|| tokens.next_if(shares_cell)).count() == 0 {
            entries.add(first.text, row.line.number)?;
        } else {
            entries.skip(row.line.number);
        }
    }
    Ok(())
}
