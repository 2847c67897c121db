//! Takes the words from a *sheet*: rows of cells, under any heading.

use alloc::vec::Vec;

use super::asked::Asked;
use super::entries::Entries;
use super::heading::{self, length_of};
use super::labels::{self, TOTALS, WORDS};
use super::record::{Record, is_text};
use super::records::{RecordSource, SAMPLE_ROWS, Separator};
use super::report::{Cause, NoteKind, Result, TextError};
use crate::fallible::TryGrow;
use crate::words::word;

pub(super) fn read<'t>(
    source: &mut impl RecordSource<'t>,
    separator: Separator,
    asked: Asked<'_>,
    entries: &mut Entries<'_>,
) -> Result<()> {
    let (mut sample, mut row) = (Vec::new(), Record::default());
    while sample.len() < SAMPLE_ROWS && source.read(&mut row)? {
        if row.is_comment {
            entries.pass_over(row.excerpt(), row.line);
        } else {
            sample.try_push(core::mem::take(&mut row)).map_err(TextError::out_of_memory)?;
        }
    }
    let (heading, body) = sample.split_at(heading::count_rows(&sample, separator, &asked));
    let mut read = || {
        let mut sheet = Sheet::new(heading, body, separator, &asked, entries)?;
        let mut has_more = source.read(&mut row)?;
        for (index, held) in body.iter().enumerate() {
            sheet.take(held, !has_more && index + 1 == body.len(), entries)?;
        }
        // A row is taken once the next has been read, so that the last is known as such.
        let mut next = Record::default();
        while has_more {
            let mut plain = source.take_plain();
            has_more = plain.is_some() || source.read(&mut next)?;
            sheet.take(&row, !has_more, entries)?;
            while let Some(line) = plain {
                entries.add(line.text, line.number)?;
                plain = source.take_plain();
                has_more = plain.is_some() || source.read(&mut next)?;
            }
            core::mem::swap(&mut row, &mut next);
        }
        sheet.finish()
    };
    read().inspect_err(|refusal| {
        let widest = sample.iter().take(heading::MAX_ROWS).rev().max_by_key(|row| row.filled());
        if let (Cause::NoSuchColumn | Cause::WordsBesideText, Some(row)) = (refusal.cause, widest) {
            row.cells().for_each(|cell| entries.note(NoteKind::PossibleColumn, cell, None));
        }
    })
}

struct Sheet<'s> {
    separator: Separator,
    header: Option<&'s Record>,
    /// Those that the caller or a label names. With none, the words are the texts of each row.
    columns: Vec<usize>,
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
            let index =
                numbered.filter(|&index| body.iter().any(|row| row.cells().count() > index));
            let index =
                index.or_else(|| heading.last()?.only_cell(|cell| labels::is_named(column, cell)));
            let index = index.ok_or_else(|| entries.missing(column))?;
            columns.try_push(index).map_err(TextError::out_of_memory)?;
        }
        // Spaces part the words of a title too, so with those there is no telling which column a label is for.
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
            row.cells().for_each(|cell| entries.note(NoteKind::Heading, cell, Some(row.line)));
        }
        for name in columns.iter().filter_map(|&index| header?.cells().nth(index)) {
            entries.note(NoteKind::Column, name, None);
        }
        let drops_a_total = !asked.is_complete();
        Ok(Self { separator, header, columns, drops_a_total, grid: Grid::default() })
    }

    fn take(&mut self, row: &Record, is_last: bool, entries: &mut Entries<'_>) -> Result<()> {
        let is_total = is_last
            && self.drops_a_total
            && row.numbers > 0
            && labels::is_among(TOTALS, row.excerpt());
        let is_too_short =
            self.columns.iter().min().is_some_and(|&first| row.raw_cells().count() <= first);
        let repeats_the_header = self.header.is_some_and(|header| header.raw == row.raw);
        if row.is_comment || is_total || is_too_short || repeats_the_header {
            entries.pass_over(row.excerpt(), row.line);
            return Ok(());
        }
        // A stray quote takes in the lines up to the next, and a stray separator moves the word along.
        let broken = Err(Cause::BrokenRow.at(row.line));
        let mut add =
            |cell: &str| if cell.contains('\n') { broken } else { entries.add(cell, row.line) };
        if !self.columns.is_empty() {
            let width = self.header.map_or(usize::MAX, |header| header.raw_cells().count());
            let mut beyond = row.cells().skip(width);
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
        // Beside one text a number is its count. Alone, or among several, it is an entry that is no word.
        match row.texts {
            0 | 1 => add(row.excerpt()),
            _ => row.cells().filter(|cell| cell.contains(char::is_alphanumeric)).try_for_each(add),
        }
    }

    fn finish(self) -> Result<()> {
        let Grid { rows, first_with_several: Some(line), .. } = self.grid else { return Ok(()) };
        let (grid, is_spaced) = (self.grid, self.separator == Separator::Spaces);
        // Under a header, the columns may mean different things.
        let is_one_list = self.header.is_none() && (rows == 1 || !grid.has_unfinished_row);
        let is_even = !grid.lengths_differ || !is_spaced && rows > 1 && !grid.has_uneven_column;
        match is_one_list || is_even && !grid.repeats_down_a_column {
            true => Ok(()),
            false if is_spaced => Err(Cause::Ambiguous.at(line)),
            false => Err(Cause::WordsBesideText.at(line)),
        }
    }
}

/// What tells rows of several words from words beside their meanings.
#[derive(Default)]
struct Grid {
    rows: usize,
    /// The line of the first row that has several texts.
    first_with_several: Option<usize>,
    /// Whether a row before the last does not end in the separator, as those of a list in code do.
    has_unfinished_row: bool,
    first_length: Option<usize>,
    lengths_differ: bool,
    /// Whether a column has several lengths, or begins late, or is beside numbers.
    has_uneven_column: bool,
    /// As a column of tags does, such as `noun`.
    repeats_down_a_column: bool,
    /// The length and the first bytes of each column's latest text.
    latest: Vec<Option<(usize, u64)>>,
}

impl Grid {
    fn follow(&mut self, row: &Record, is_last: bool) -> Result<()> {
        self.rows += 1;
        self.first_with_several = self.first_with_several.or((row.texts > 1).then_some(row.line));
        // A table in Markdown has the separator at both edges.
        let is_finished = row.cells().last() == Some("") && row.cells().next() != Some("");
        self.has_unfinished_row |= !is_finished && !is_last;
        for (column, text) in row.cells().enumerate().filter(|(_, cell)| is_text(cell)) {
            while self.latest.len() <= column {
                self.latest.try_push(None).map_err(TextError::out_of_memory)?;
            }
            let own @ (length, _) = (length_of(text), word::head(text.as_bytes()));
            self.lengths_differ |= *self.first_length.get_or_insert(length) != length;
            self.has_uneven_column |=
                self.latest[column].is_none() && self.rows > 1 || row.texts > 1 && row.numbers > 0;
            if let Some(above) = self.latest[column].replace(own) {
                self.has_uneven_column |= above.0 != length;
                self.repeats_down_a_column |=
                    column > 0 && above == own && text.len() <= size_of::<u64>();
            }
        }
        Ok(())
    }
}
