//! Takes the words from a *sheet*: rows of cells, under any heading.

use alloc::vec::Vec;

use super::asked::Asked;
use super::entries::Entries;
use super::grid::Grid;
use super::labels::{self, TOTALS, WORDS};
use super::layout::SAMPLE_ROWS;
use super::record::{Record, is_text};
use super::records::RecordSource;
use super::report::{Cause, NoteKind, Result, TextError};
use super::separator::Separator;
use super::{heading, offers};
use crate::fallible::TryGrow;

pub(super) fn read<'t>(
    source: &mut impl RecordSource<'t>,
    separator: Separator,
    asked: Asked<'_>,
    entries: &mut Entries<'_>,
) -> Result<()> {
    let mut sample = Vec::new();
    let mut row = Record::default();
    while sample.len() < SAMPLE_ROWS && source.read(&mut row)? {
        if row.is_comment {
            entries.pass_over(row.excerpt(), row.line);
        } else {
            sample.try_push(core::mem::take(&mut row)).map_err(TextError::out_of_memory)?;
        }
    }
    let (heading, body) = sample.split_at(heading::count_rows(&sample, separator, &asked));
    // Spaces part the words of a title too, so with those there is no telling which column a name
    // is for.
    let header = heading.last().filter(|last| separator != Separator::Spaces && last.width > 1);

    let read = Sheet::new(heading, body, separator, &asked, entries)
        .and_then(|sheet| sheet.take_all(body, source, entries));
    let is_in_doubt = read.is_err_and(|refusal| refusal.cause.is_settled_by_a_column());
    if is_in_doubt {
        offers::offer_columns(header, body, entries);
    }
    if (is_in_doubt || entries.are_mostly_not_words())
        && heading.is_empty()
        && source.is_whole_text()
    {
        offers::offer_every_word(body, separator, entries);
    }
    read
}

struct Sheet<'s> {
    separator: Separator,
    header: Option<&'s Record>,
    /// Those that the caller or a label names. With none, the words are the texts of each row.
    columns: Vec<usize>,
    /// A row with more cells than this has a stray separator.
    width: usize,
    drops_a_total: bool,
    grid: Grid,
}

impl<'s> Sheet<'s> {
    fn new(
        heading: &'s [Record],
        body: &[Record],
        separator: Separator,
        asked: &Asked<'_>,
        entries: &mut Entries<'_>,
    ) -> Result<Self> {
        let mut columns = Vec::new();
        for &column in asked.columns {
            let numbered = column.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let index = numbered.filter(|&index| body.iter().any(|row| row.width > index));
            let index = index.or_else(|| heading.last()?.column_named(column));
            let index = index.ok_or_else(|| entries.missing(column))?;
            columns.try_push(index).map_err(TextError::out_of_memory)?;
        }
        let header =
            heading.last().filter(|last| separator != Separator::Spaces && last.filled() > 1);
        let has_texts =
            |&index: &usize| body.iter().any(|row| row.cells().nth(index).is_some_and(is_text));
        let labelled =
            header.and_then(|header| header.only_cell(|cell| labels::is_among(WORDS, cell)));
        if let Some(index) = labelled.filter(|index| columns.is_empty() && has_texts(index)) {
            columns.try_push(index).map_err(TextError::out_of_memory)?;
        }
        for row in heading {
            entries.drop_heading(row.cells(), row.line);
        }
        let mut width = header.map_or(usize::MAX, |header| header.width);
        // A CSV file from R has no header cell above its row names, so each row is one wider than
        // the header. A column's number is still right then, but its name would not be.
        let are_numbered = !asked.columns.is_empty()
            && asked.columns.iter().all(|column| column.parse::<usize>().is_ok());
        if are_numbered && body.iter().all(|row| row.width - 1 == width) {
            width += 1;
        } else {
            for name in columns.iter().filter_map(|&index| header?.cells().nth(index)) {
                entries.note(NoteKind::Column, name, None);
            }
        }
        let drops_a_total = !asked.is_complete() && !asked.keeps_words_out;
        Ok(Self { separator, header, columns, width, drops_a_total, grid: Grid::default() })
    }

    /// Takes the rows of the sample, and then the rest.
    fn take_all<'t>(
        mut self,
        sampled: &[Record],
        source: &mut impl RecordSource<'t>,
        entries: &mut Entries<'_>,
    ) -> Result<()> {
        let mut row = Record::default();
        let mut next = Record::default();
        let mut has_more = source.read(&mut row)?;
        for (index, held) in sampled.iter().enumerate() {
            self.take(held, !has_more && index + 1 == sampled.len(), entries)?;
        }
        // A row is taken once the next has been read, so that the last is known as such.
        while has_more {
            let mut plain = source.take_plain();
            has_more = plain.is_some() || source.read(&mut next)?;
            self.take(&row, !has_more, entries)?;
            while let Some(line) = plain {
                entries.add(line.text, line.number)?;
                plain = source.take_plain();
                has_more = plain.is_some() || source.read(&mut next)?;
            }
            core::mem::swap(&mut row, &mut next);
        }
        self.grid.finish(self.separator, self.header.is_some())
    }

    fn take(&mut self, row: &Record, is_last: bool, entries: &mut Entries<'_>) -> Result<()> {
        let is_total = is_last
            && self.drops_a_total
            && row.numbers > 0
            && labels::is_among(TOTALS, row.excerpt());
        let is_too_short = self.columns.iter().min().is_some_and(|&first| row.width <= first);
        let repeats_the_header = self.header.is_some_and(|header| header.raw == row.raw);
        if row.is_comment || is_total || is_too_short || repeats_the_header {
            entries.pass_over(row.excerpt(), row.line);
            return Ok(());
        }
        // A stray quote takes in the lines up to the next, and a stray separator moves the word
        // along.
        let broken = Err(Cause::BrokenRow.at(row.line));
        let mut add =
            |cell: &str| if cell.contains('\n') { broken } else { entries.add(cell, row.line) };
        if !self.columns.is_empty() {
            let mut beyond = row.cells().skip(self.width);
            if self.columns != [0] && beyond.any(|cell| !cell.is_empty()) {
                return broken;
            }
            let cells = self.columns.iter().filter_map(|&index| row.cells().nth(index));
            return cells.filter(|cell| !cell.is_empty()).try_for_each(add);
        }
        if row.raw.contains('\n') && row.texts < 2 {
            return broken;
        }
        self.grid.follow(row, is_last)?;
        // Beside one text a number is its count. Alone, or among several, it is an entry that is no
        // word.
        match row.texts {
            0 | 1 => add(row.excerpt()),
            _ => row.cells().filter(|cell| cell.contains(char::is_alphanumeric)).try_for_each(add),
        }
    }
}
