//! Takes the words from rows of cells. A sample decides where they are, and every row is held to that.

use alloc::vec::Vec;

use super::entries::Entries;
use super::heading::{self, Role};
use super::labels;
use super::layout::{self, Layout};
use super::lines::Line;
use super::record::{self, Record};
use super::report::{Cause, Form, NoteKind, Result, TextError};
use crate::fallible::TryGrow;

pub(super) const SAMPLE_ROWS: usize = 1000;

/// `parse` makes a record of a row. `as_line` gives a row that is a line of text, as most lists are.
pub(super) fn read<R>(
    mut rows: impl Iterator<Item = R>,
    as_line: impl Fn(&R) -> Option<Line<'_>>,
    stated: Option<Form>,
    columns: &[&str],
    entries: &mut Entries<'_>,
    mut parse: impl FnMut(R, &mut Record) -> Result<()>,
) -> Result<()> {
    let (mut sample, mut record) = (Vec::<Record>::new(), Record::default());
    while sample.len() < SAMPLE_ROWS
        && let Some(row) = rows.next()
    {
        parse(row, &mut record)?;
        if record.is_comment {
            entries.pass_over(record.excerpt(), record.line);
        } else if !record.is_gap() {
            sample.try_push(core::mem::take(&mut record)).map_err(TextError::out_of_memory)?;
        } else if let Some(above) = sample.last_mut() {
            above.gap_below = true;
        }
    }
    let (heading_rows, layout) =
        decide(&sample, stated, columns, entries).inspect_err(|refusal| {
            let widest =
                sample.iter().take(heading::MAX_ROWS).rev().max_by_key(|row| row.filled_cells);
            if matches!(refusal.cause, Cause::NoSuchColumn | Cause::WordsBesideText)
                && let Some(row) = widest
            {
                row.cells().for_each(|cell| entries.note(NoteKind::PossibleColumn, cell, None));
            }
        })?;

    let (heading, sample) = sample.split_at_mut(heading_rows);
    let mut totals = Totals::default();
    let mut take = |row: &mut Record, entries: &mut Entries<'_>| {
        // Files that were joined repeat their header.
        if row.is_gap() || row.texts > 1 && heading.iter().any(|above| above.text == row.text) {
            return Ok(());
        } else if row.is_comment {
            entries.pass_over(row.excerpt(), row.line);
            return Ok(());
        }
        totals
            .doubtful
            .take()
            .map_or(Ok(()), |not_the_last| read_row(&layout, &not_the_last, entries))?;
        if matches!(layout, Layout::Numbered | Layout::Columns { .. })
            && stated != Some(Form::Lines)
            && totals.end_with(row)
        {
            totals.doubtful = Some(core::mem::take(row));
            return Ok(());
        }
        read_row(&layout, row, entries)
    };
    sample.iter_mut().try_for_each(|row| take(row, entries))?;
    let is_list = matches!(layout, Layout::Cells | Layout::Spaces);
    for row in rows {
        match as_line(&row).filter(|line| is_list && is_plain(line.text)) {
            Some(line) => entries.add(line.text, line.number)?,
            None => parse(row, &mut record).and_then(|()| take(&mut record, entries))?,
        }
    }
    totals.doubtful.into_iter().for_each(|total| entries.pass_over(total.excerpt(), total.line));
    Ok(())
}

/// Whether a line is surely one token, with no separator, quote, comment or number.
fn is_plain(line: &str) -> bool {
    // White space beyond ASCII starts with one of these bytes.
    let is_plain = |byte: u8| {
        byte.is_ascii_alphabetic() || !byte.is_ascii() && !matches!(byte, 0xC2 | 0xE1..=0xE3)
    };
    line.bytes().fold(!line.is_empty(), |all, byte| all & is_plain(byte))
}

/// How many rows at the top are no part of the list, and where the words are in the others.
fn decide(
    sample: &[Record],
    stated: Option<Form>,
    columns: &[&str],
    entries: &mut Entries<'_>,
) -> Result<(usize, Layout)> {
    if stated.is_none() {
        layout::refuse_hunspell(sample)?;
    }
    let most_rows = if stated == Some(Form::Lines) { 0 } else { heading::MAX_ROWS };
    let (roles, named) = heading::find(sample, most_rows, columns)
        .map_err(|(refusal, missing)| missing.map_or(refusal, |name| entries.missing(name)))?;
    let layout = match named {
        Some(named) => named,
        None if stated == Some(Form::Lines) => Layout::Cells,
        None => layout::find(sample, roles.len())?,
    };
    for (row, &role) in sample.iter().zip(&roles) {
        match role {
            Role::Heading => {
                row.cells().for_each(|cell| entries.note(NoteKind::Heading, cell, Some(row.line)))
            }
            _ => entries.pass_over(row.excerpt(), row.line),
        }
    }
    if let (Layout::Columns { indices, width: Some(_) }, Some(header)) =
        (&layout, sample[..roles.len()].last())
    {
        let names = indices.iter().filter_map(|&index| header.cells().nth(index));
        names.for_each(|name| entries.note(NoteKind::Column, name, None));
    }
    Ok((roles.len(), layout))
}

fn read_row(layout: &Layout, row: &Record, entries: &mut Entries<'_>) -> Result<()> {
    // `catch 22` beside a count is one entry, and not a word.
    let is_phrase = |cell: &str| {
        record::tokens(cell).skip_while(|token| !record::is_text(token)).nth(1).is_some()
    };
    match layout {
        // In a row with too many cells, a separator within one may have moved the word along.
        Layout::Columns { indices, width: Some(width) }
            if indices != &[0] && row.cells().count() > *width =>
        {
            return Err(Cause::WordsBesideText.at(row.line));
        }
        Layout::Columns { indices, .. } => {
            let cells = indices.iter().filter_map(|&index| row.cells().nth(index));
            let mut words = cells.filter(|cell| !cell.is_empty()).peekable();
            if words.peek().is_none() {
                entries.reject(row.excerpt(), row.line);
            }
            words.try_for_each(|word| entries.add(word, row.line))?;
        }
        Layout::Numbered if row.text_cells > 1 => return Err(Cause::WordsBesideText.at(row.line)),
        Layout::Numbered
            if row.texts != 1 || row.filled_cells > 1 && row.cells().any(is_phrase) =>
        {
            entries.reject(row.excerpt(), row.line)
        }
        Layout::Numbered => entries.add(row.first_text(), row.line)?,
        Layout::Spaces if row.filled_cells == 1 => {
            row.tokens().try_for_each(|token| entries.add(token, row.line))?
        }
        Layout::Spaces | Layout::Cells => {
            let mut cells = row.cells().filter(|cell| !cell.is_empty());
            cells.try_for_each(|cell| entries.add(cell, row.line))?
        }
    }
    Ok(())
}

/// What is needed to tell a spreadsheet's last row from one more word.
#[derive(Default)]
struct Totals {
    rows: usize,
    /// Of the first few numbers in each row, in millionths.
    sums: [u128; 4],
    first_case: Option<labels::Case>,
    /// A row that is a total if no other follows it.
    doubtful: Option<Record>,
}

impl Totals {
    /// Adds a row, and says whether it is labelled as a total and is one: by a sum, or else by a case
    /// that stands out.
    fn end_with(&mut self, row: &Record) -> bool {
        let first_case = *self.first_case.get_or_insert_with(|| labels::case_of(row));
        let (sums, mut is_sum) = (self.sums, false);
        for (sum, number) in self.sums.iter_mut().zip(row.tokens().filter_map(millionths)) {
            // Shares are rounded, so their sum may be a little off.
            let is_near = |sum: u128| {
                number.abs_diff(sum) <= if sum.is_multiple_of(1_000_000) { 0 } else { sum / 200 }
            };
            is_sum |= self.rows > 1 && number > 0 && sums.into_iter().any(is_near);
            *sum = sum.saturating_add(number);
        }
        self.rows += 1;
        (is_sum || labels::case_of(row) != first_case) && labels::is_total(row.first_text())
    }
}

/// A last point or comma begins a fraction, unless it sets off three digits of a larger number.
fn millionths(token: &str) -> Option<u128> {
    let token = token.trim_end_matches('%');
    let split = token
        .rsplit_once(['.', ','])
        .filter(|(whole, rest)| rest.len() != 3 || whole.starts_with('0'));
    let (whole, fraction) = split.filter(|_| token.len() > 1).unwrap_or((token, ""));
    let whole = whole.chars().filter(|c| !".,'".contains(*c));
    let mut digits = whole.chain(fraction.chars().chain(core::iter::repeat('0')).take(6));
    digits
        .try_fold(0_u128, |number, c| number.checked_mul(10)?.checked_add(c.to_digit(10)?.into()))
        .filter(|_| !token.is_empty())
}
