//! Decides how a text's lines make rows of cells, and parses them so.

use alloc::vec::Vec;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::entries::Entries;
use super::lines::{self, Line, Lines};
use super::record::Record;
use super::report::{Form, NoteKind, Result, TextError};
use super::table::{self, SAMPLE_ROWS};
use crate::invariant::Certain;

/// Of two that part as many rows, the earlier is taken: a comma is often within a cell.
const SEPARATORS: [u8; 4] = *b"\t;|,";

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// If the caller stated the form, this alone parts cells. Otherwise a row that lacks it, such as a
    /// title, may have another.
    separator: u8,
    /// How many of it a usual row has. It is 0 unless most rows have some, and so make a table.
    usual_count: usize,
    stated: Option<Form>,
}

/// Where a row has `separator` outside quotes.
fn places(separator: u8, row: &str) -> impl Iterator<Item = usize> {
    let (bytes, mut is_quoted) = (row.as_bytes(), false);
    (0..bytes.len()).filter(move |&at| {
        is_quoted ^= bytes[at] == b'"' && (is_quoted || bytes[at + 1..].contains(&b'"'));
        bytes[at] == separator && !is_quoted
    })
}

/// Whether `separator` parts two cells of a row, and is not padding or within a number.
fn parts(separator: u8, row: &str) -> bool {
    let row = row.trim();
    places(separator, row).any(|at| {
        let mut beside = [at.wrapping_sub(1), at + 1].map(|at| row.as_bytes().get(at)).into_iter();
        match separator {
            b'\t' => !beside.flatten().any(|byte| SEPARATORS[1..].contains(byte)),
            b',' => !beside.all(|byte| byte.is_some_and(u8::is_ascii_digit)),
            _ => true,
        }
    })
}

fn is_separator(c: char) -> bool {
    c.is_ascii() && SEPARATORS.contains(&(c as u8))
}

impl Dialect {
    pub(super) fn new(lines: Lines<'_>, stated: Option<Form>, columns: &[&str]) -> Self {
        let fixed = |separator| Self { separator, usual_count: 0, stated };
        match stated {
            Some(Form::Csv) => return fixed(b','),
            Some(Form::Tsv) => return fixed(b'\t'),
            // No text holds a NUL, so that parts nothing.
            Some(_) => return fixed(if columns.is_empty() { 0 } else { b' ' }),
            None => {}
        }
        let rows = fixed(0).rows(lines).filter(|row| !row.is_blank() && !row.is_comment());
        let sample = rows.take(SAMPLE_ROWS).map(|row| row.without_comment().text);
        let parted = |separator| sample.clone().filter(move |row| parts(separator, row));
        let votes = SEPARATORS.map(|separator| (parted(separator).count(), separator));
        let (rows, separator) = votes.into_iter().rev().max_by_key(|vote| vote.0).or_bug();
        let count = |row| places(separator, row).count();
        let is_table = 2 * rows > sample.clone().count();
        let usual_count = parted(separator).nth(rows / 2).filter(|_| is_table).map_or(0, count);

        // `COLD chilly, not warm` has commas, but only a space sets off the column that was asked for.
        let column =
            columns.first().map(|column| column.parse().unwrap_or(0_usize).wrapping_sub(1));
        let has_space = |row: &&str| {
            row.split(char::from(separator))
                .nth(column.or_bug())
                .is_some_and(|cell| cell.trim().contains(' '))
        };
        let is_prose = || {
            separator != b'\t'
                && sample.clone().any(|row| count(row) != usual_count)
                && 2 * parted(separator).filter(has_space).count() > rows
        };
        if column.is_some() && (!is_table || is_prose()) {
            fixed(b' ')
        } else {
            Self { separator, usual_count, stated }
        }
    }

    /// `word,note⏎cat,tags=['pet']` is no source code, whatever its cells hold.
    pub(super) fn is_plainly_a_table(self, lines: Lines<'_>) -> bool {
        let starts_with_a_bare_cell = |row: Line<'_>| {
            row.text.split_once(char::from(self.separator)).is_some_and(|(first, rest)| {
                first.starts_with(char::is_alphabetic)
                    && first.chars().all(char::is_alphanumeric)
                    && !rest.trim().is_empty()
            })
        };
        self.usual_count > 0
            && self.rows(lines).filter(|row| !row.is_blank()).take(3).any(starts_with_a_bare_cell)
    }

    /// In a table, `#,word` is a header whose first column numbers the rows.
    pub(super) fn is_comment(self, row: &Line<'_>) -> bool {
        let is_header = || {
            self.is_like_a_row(row.text) && row.text.as_bytes().starts_with(&[b'#', self.separator])
        };
        !matches!(self.stated, Some(Form::Csv | Form::Tsv)) && row.is_comment() && !is_header()
    }

    fn is_like_a_row(self, text: &str) -> bool {
        self.usual_count > 0 && places(self.separator, text).count() == self.usual_count
    }

    /// A row is a line, or several if a quoted cell holds line ends.
    pub(super) fn rows(self, mut lines: Lines<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
        let mut above = "";
        core::iter::from_fn(move || {
            let (text, mut row) = (lines.rest, lines.next()?);
            if row.text.contains('"') && self.stated != Some(Form::Lines) && !self.is_comment(&row)
            {
                let texts_above =
                    above.split(is_separator).filter(|cell| cell.contains(char::is_alphabetic));
                let is_beside_text = self.stated.is_some() || texts_above.count() > 1;
                row.text = &text[..end_of_row(text, row.text.len(), is_beside_text)];
                (0..lines::ends_in(row.text.as_bytes())).for_each(|_| _ = lines.next());
            }
            above = if row.is_blank() { above } else { row.text };
            Some(row)
        })
    }

    fn separator_of(self, row: &str) -> u8 {
        let mut others = SEPARATORS.into_iter().filter(|&other| parts(other, row));
        if self.stated.is_some() || self.is_like_a_row(row) {
            self.separator
        } else if self.separator == b' ' {
            let first_token = row.split(' ').find(|token| !token.is_empty()).unwrap_or("");
            others.find(|other| first_token.as_bytes().contains(other)).unwrap_or(b' ')
        } else if parts(self.separator, row) {
            self.separator
        } else {
            others.next().unwrap_or(if self.usual_count > 0 { self.separator } else { b'\t' })
        }
    }
}

/// Where the row that starts `text` ends, given where its first line does. A quoted cell goes on past a line
/// end only if it is well closed, and beside other text: a corpus may count the quote itself as a word.
fn end_of_row(text: &str, mut end: usize, mut is_beside_text: bool) -> usize {
    let mut at = 0;
    while let Some(open) = text[at..end].find('"').map(|offset| at + offset) {
        is_beside_text |= text[at..open].contains(char::is_alphabetic);
        at = open + 1;
        if text[..open].trim_end_matches(' ').ends_with(|c| !is_separator(c)) {
            continue;
        }
        // Two quotes together stand for one, and close nothing.
        loop {
            let Some(offset) = text[at..].find('"') else { return end };
            at += offset + 1;
            match text[at..].starts_with('"') {
                true => at += 1,
                false => break,
            }
        }
        if at > end {
            let after = Lines { rest: &text[at..], number: 0 }.next().map_or("", |line| line.text);
            let is_well_closed = !after.trim_start_matches(' ').starts_with(|c| !is_separator(c));
            if !is_well_closed || !is_beside_text && !after.contains(char::is_alphabetic) {
                break;
            }
            end = at + after.len();
        }
    }
    end
}

#[derive(Default)]
pub(super) struct CellParser {
    /// One for each separator so far, as they are slow to make.
    readers: Vec<(u8, Reader)>,
    /// The cell that is being read, without its quotes.
    cell: Vec<u8>,
}

impl CellParser {
    pub(super) fn read(
        &mut self,
        dialect: &Dialect,
        lines: Lines<'_>,
        columns: &[&str],
        entries: &mut Entries<'_>,
    ) -> Result<()> {
        let form = match dialect.separator {
            b' ' => "columns parted by spaces",
            _ if dialect.usual_count == 0
                && dialect.stated.is_none_or(|form| form == Form::Lines) =>
            {
                "lines"
            }
            b'\t' => "cells parted by tabs",
            b';' => "cells parted by semicolons",
            b'|' => "cells parted by bars",
            _ => "cells parted by commas",
        };
        entries.note(NoteKind::Form, form, None);
        let rows = dialect
            .rows(lines)
            .filter(|row| !dialect.is_comment(row) || dialect.is_like_a_row(row.text));
        table::read(
            rows,
            |row| Some(*row),
            dialect.stated,
            columns,
            entries,
            |mut row, record| {
                // A `#` that leaves a row short of cells is within one of them.
                let short = row.without_comment();
                let is_cut = dialect.is_like_a_row(row.text) && !dialect.is_like_a_row(short.text);
                if dialect.stated.is_none_or(|form| form == Form::Lines) && !is_cut {
                    row = short;
                }
                self.parse(dialect.separator_of(row.text), row, record)?;
                record.is_comment = dialect.is_comment(&row);
                Ok(())
            },
        )
    }

    fn parse(&mut self, separator: u8, row: Line<'_>, record: &mut Record) -> Result<()> {
        if self.readers.iter().all(|(own, _)| *own != separator) {
            self.readers.try_reserve(1).map_err(TextError::out_of_memory)?;
            self.readers.push((separator, ReaderBuilder::new().delimiter(separator).build()));
        }
        let Some((_, reader)) =
            self.readers.iter_mut().find(|(own, _)| *own == separator).certain()
        else {
            return Ok(());
        };
        reader.reset();
        record.begin(row.number);
        self.cell.clear();
        self.cell.try_reserve(row.text.len() + 2).map_err(TextError::out_of_memory)?;
        self.cell.resize(row.text.len() + 2, 0);
        let mut size = 0;
        for mut input in [row.text.as_bytes(), b"\n"] {
            while !input.is_empty() {
                // A quote counts only at the very start of a cell.
                while size == 0
                    && let [b' ', rest @ ..] = input
                    && !rest.is_empty()
                {
                    input = rest;
                }
                let (result, read, written) = reader.read_field(input, &mut self.cell[size..]);
                (input, size) = (&input[read..], size + written);
                if let ReadFieldResult::Field { record_end } = result {
                    let cell = &self.cell[..core::mem::take(&mut size)];
                    record.push(core::str::from_utf8(cell).ok().or_bug())?;
                    if record_end {
                        return Ok(());
                    }
                }
            }
        }
        // A quote that is never closed is an ordinary character.
        record.begin(row.number);
        row.text.split(char::from(separator)).try_for_each(|cell| record.push(cell))
    }
}
