//! Parts a text into rows of cells, by the one separator that serves the whole of it.

use alloc::vec::Vec;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::asked::{Asked, Form};
use super::lines::{Line, Lines};
use super::record::Record;
use super::report::{Cause, Result, TextError};
use crate::invariant::Certain;

/// So many rows show a text's separator and its heading.
pub(super) const SAMPLE_ROWS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    Byte(u8),
    Spaces,
    /// Each line is one cell, so a stray phrase in a plain list is one entry.
    None,
}

fn has_whole_quotes(cell: &str) -> bool {
    cell.matches('"').count().is_multiple_of(2)
}

fn sample<'t>(lines: &Lines<'t>) -> impl Iterator<Item = Line<'t>> + Clone {
    lines.clone().filter(Line::has_content).take(SAMPLE_ROWS)
}

impl Separator {
    pub(super) fn of(lines: &Lines<'_>, asked: &Asked<'_>) -> Result<Self> {
        match asked.form {
            Some(Form::Csv) => return Ok(Self::Byte(b',')),
            Some(Form::Tsv) => return Ok(Self::Byte(b'\t')),
            Some(_) => return Ok(if asked.columns.is_empty() { Self::None } else { Self::Spaces }),
            None => {}
        }
        let parts_two = |row: &Record| row.filled() > 1;
        // After an odd number of quotes, the byte is within a cell that another separator begins.
        let is_first_whole = |row: &Record| row.raw_cells().take(1).all(has_whole_quotes);
        let is_there = |row: &Record| row.cells().nth(1).is_some() && is_first_whole(row);
        let rows_with = |byte: u8, test: &dyn Fn(&Record) -> bool| {
            let is_in_sample = sample(lines).any(|line| line.text.as_bytes().contains(&byte));
            if is_in_sample { Self::Byte(byte).count_rows(lines, test) } else { Ok(0) }
        };
        // A comma is often within a cell, so it loses a tie. A tab beside nothing may be mere indenting.
        let mut best = (rows_with(b'\t', &parts_two)?, b'\t');
        for byte in *b";|," {
            let rows = rows_with(byte, &is_there)?;
            best = if rows > best.0 { (rows, byte) } else { best };
        }
        if best.0 > 0 || rows_with(b'\t', &is_there)? > 0 {
            return Ok(Self::Byte(best.1));
        }
        let is_spaced =
            !asked.columns.is_empty() || Self::Spaces.count_rows(lines, &parts_two)? > 0;
        Ok(if is_spaced { Self::Spaces } else { Self::None })
    }

    /// The rows of the sample that pass a test, or 0 if more fail it.
    fn count_rows(self, lines: &Lines<'_>, test: &dyn Fn(&Record) -> bool) -> Result<usize> {
        let (mut records, mut row, mut counts) =
            (Records::new(lines.clone(), self, None), Record::default(), (0, 0));
        let mut may_be_title = self != Self::Spaces;
        while counts.0 + counts.1 < SAMPLE_ROWS {
            match records.read(&mut row) {
                Ok(true) if row.is_comment => {}
                Ok(true) if test(&row) => counts.0 += 1,
                // The first row may be a title.
                Ok(true) => {
                    counts.1 += usize::from(!core::mem::take(&mut may_be_title) || counts.0 > 0)
                }
                Err(refusal) if refusal.cause != Cause::BrokenRow => return Err(refusal),
                _ => break,
            }
        }
        Ok(if counts.0 >= counts.1 { counts.0 } else { 0 })
    }

    /// Whether one of the first rows begins as those of a sheet do, and no line of code.
    pub(super) fn follows_a_bare_word(self, lines: &Lines<'_>) -> bool {
        let Self::Byte(byte) = self else { return false };
        let mut rows = sample(lines).take(3).filter_map(|line| line.text.split_once(byte as char));
        rows.any(|(first, rest)| {
            let is_word = first.starts_with(char::is_alphabetic);
            is_word && first.chars().all(char::is_alphanumeric) && !rest.trim().is_empty()
        })
    }

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Byte(b'\t') => "cells parted by tabs",
            Self::Byte(b';') => "cells parted by semicolons",
            Self::Byte(b'|') => "cells parted by bars",
            Self::Byte(_) => "cells parted by commas",
            Self::Spaces => "cells parted by spaces",
            Self::None => "lines",
        }
    }
}

/// Hunspell's files, and code with no array of strings, have lines that would pass for words.
pub(super) fn refuse_other_formats(lines: &Lines<'_>, separator: Separator) -> Result<()> {
    let count = sample(lines).next().filter(|first| first.text.trim().parse::<u64>().is_ok());
    let has_flags = |line: Line<'_>| {
        line.text.split_once('/').is_some_and(|(stem, _)| stem.ends_with(char::is_alphabetic))
    };
    if let Some(count) = count.filter(|_| sample(lines).any(has_flags)) {
        return Err(Cause::Hunspell.at(count.number));
    }
    // `LIST = %w[`, `list = "cat dog".split()` or `words(`
    let is_code = |line: &Line<'_>| {
        let value = line.text.split_once('=').and_then(|(_, rest)| rest.split_whitespace().next());
        let assigns = value.is_some_and(|value| value.contains(['"', '\'', '`', '[', '{', '(']));
        assigns && line.text.contains(char::is_alphabetic)
            || line.text.trim_end().ends_with(['[', '{', '('])
    };
    let code = sample(lines).find(is_code).filter(|_| !matches!(separator, Separator::Byte(_)));
    code.map_or(Ok(()), |line| Err(Cause::BadJson.at(line.number)))
}

/// Where a sheet's rows come from.
pub(crate) trait RecordSource<'t> {
    /// Fills in the next row, or says that there is none.
    fn read(&mut self, record: &mut Record) -> Result<bool>;

    /// Takes the next row if it is surely one text, as nearly all rows of most lists are.
    fn take_plain(&mut self) -> Option<Line<'t>> {
        None
    }
}

pub(crate) struct Records<'t> {
    lines: Lines<'t>,
    separator: Separator,
    has_comments: bool,
    csv: Reader,
    /// The cell that is being read, without its quotes.
    cell: Vec<u8>,
}

/// Drops what follows a `#` or a `//` that stands alone.
fn without_comment(text: &str) -> &str {
    let is_alone = |&(at, _): &(usize, &str)| {
        text[..at].ends_with([' ', '\t'])
            && (text[at..].starts_with("# ") || text[at..].starts_with("// "))
    };
    text.match_indices(['#', '/']).find(is_alone).map_or(text, |(at, _)| &text[..at])
}

impl<'t> Records<'t> {
    pub(crate) fn new(lines: Lines<'t>, separator: Separator, stated: Option<Form>) -> Self {
        let delimiter = if let Separator::Byte(byte) = separator { byte } else { b' ' };
        let csv = ReaderBuilder::new().delimiter(delimiter).build();
        let has_comments = !matches!(stated, Some(Form::Csv | Form::Tsv));
        Self { lines, separator, has_comments, csv, cell: Vec::new() }
    }

    /// `csv-core` is fed a line at a time, for as long as it asks for more: a quoted cell may hold line breaks.
    fn read_cells(&mut self, mut line: Line<'t>, record: &mut Record) -> Result<()> {
        let (csv, mut size) = (&mut self.csv, 0);
        loop {
            self.cell.truncate(size);
            self.cell.try_reserve(line.text.len() + 2).map_err(TextError::out_of_memory)?;
            self.cell.resize(size + line.text.len() + 2, 0);
            for mut input in [line.text.as_bytes(), b"\n"] {
                while !input.is_empty() {
                    // `csv-core` would take a quote for text after a space, as in `cat, "a, b"`.
                    let spaces = input.iter().take_while(|&&byte| byte == b' ').count();
                    let opens_a_cell = size == 0 && input.get(spaces) == Some(&b'"');
                    input = &input[if opens_a_cell { spaces } else { 0 }..];
                    let (result, read, written) = csv.read_field(input, &mut self.cell[size..]);
                    (input, size) = (&input[read..], size + written);
                    if let ReadFieldResult::Field { record_end } = result {
                        let cell =
                            str::from_utf8(&self.cell[..core::mem::take(&mut size)]).ok().or_bug();
                        let cell = if self.has_comments { without_comment(cell) } else { cell };
                        record.push(cell)?;
                        if record_end {
                            return Ok(());
                        }
                    }
                }
            }
            // A quote that ends the cell is followed by the separator. Any other was a stray one, and so was the first.
            let ends_well = |line: &Line<'_>| {
                let mut after_quotes =
                    line.text.split("\"\"").filter_map(|piece| piece.split_once('"'));
                after_quotes.next().is_none_or(|(_, rest)| {
                    let next = rest.trim_start_matches(' ').bytes().next();
                    next.is_none_or(|byte| self.separator == Separator::Byte(byte))
                })
            };
            line = self.lines.next().filter(ends_well).ok_or(Cause::BrokenRow.at(record.line))?;
        }
    }
}

impl<'t> RecordSource<'t> for Records<'t> {
    fn read(&mut self, record: &mut Record) -> Result<bool> {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{FEFF}';
        while let Some(line) = self.lines.find(|line| !line.text.chars().all(is_blank)) {
            record.begin(line.number);
            let is_comment = self.has_comments && line.is_comment();
            match self.separator {
                // `#,word` is a header, whose first column numbers the rows.
                Separator::Byte(byte)
                    if !is_comment || line.text.as_bytes().starts_with(&[b'#', byte]) =>
                {
                    self.read_cells(line, record)?;
                }
                Separator::Byte(byte)
                    if line.text.trim_end_matches(char::from(byte)).contains(char::from(byte)) =>
                {
                    record.is_comment = true;
                    record.push(line.text)?;
                }
                _ if is_comment => continue,
                Separator::Spaces => without_comment(line.text)
                    .split_whitespace()
                    .try_for_each(|cell| record.push(cell))?,
                _ => record.push(without_comment(line.text))?,
            }
            // A spreadsheet puts quotes around a comment that holds its separator.
            let is_quoted_comment = || {
                record.filled() == 1
                    && ["# ", "// "].iter().any(|sign| record.excerpt().starts_with(sign))
            };
            if record.is_comment || !(record.is_gap() || self.has_comments && is_quoted_comment()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn take_plain(&mut self) -> Option<Line<'t>> {
        // White space beyond ASCII starts with one of these bytes.
        let is_plain = |byte: u8| {
            byte.is_ascii_alphabetic() || !byte.is_ascii() && !matches!(byte, 0xC2 | 0xE1..=0xE3)
        };
        let mut after = (self.separator == Separator::None).then(|| self.lines.clone())?;
        let line = after.next().filter(|line| !line.text.is_empty())?;
        line.text.bytes().fold(true, |all, byte| all & is_plain(byte)).then_some(())?;
        self.lines = after;
        Some(line)
    }
}
