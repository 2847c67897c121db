//! Parts a text into rows of cells.

use alloc::vec::Vec;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::asked::Form;
use super::lines::{Line, Lines};
use super::record::Record;
use super::report::{Cause, Result, TextError};
use super::separator::{Separator, word_and_count};
use crate::invariant::Certain;

/// Where a sheet's rows come from.
pub(crate) trait RecordSource<'t> {
    /// Fills in the next row, or says that there is none.
    fn read(&mut self, record: &mut Record) -> Result<bool>;

    /// Whether the text has nothing but these rows.
    fn is_whole_text(&self) -> bool {
        true
    }

    /// Takes the next row if it is surely one text, as nearly all rows of most lists are.
    fn take_plain(&mut self) -> Option<Line<'t>> {
        None
    }
}

pub(crate) struct Records<'t> {
    lines: Lines<'t>,
    separator: Separator,
    has_comments: bool,
    is_guessed: bool,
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

/// What follows the first quote that is not doubled.
fn after_closing_quote(mut text: &str) -> Option<&str> {
    loop {
        let (_, rest) = text.split_once('"')?;
        match rest.strip_prefix('"') {
            Some(after_pair) => text = after_pair,
            None => return Some(rest),
        }
    }
}

/// Whether one of a line's several cells is a quote alone, which people type for "the same as
/// above".
fn has_ditto_mark(line: &str, separator: Separator) -> bool {
    let Separator::Byte(byte) = separator else { return false };
    line.contains('"')
        && line.contains(char::from(byte))
        && line.split(char::from(byte)).any(|cell| cell.trim() == "\"")
}

impl<'t> Records<'t> {
    pub(crate) fn new(lines: Lines<'t>, separator: Separator, stated: Option<Form>) -> Self {
        let delimiter = if let Separator::Byte(byte) = separator { byte } else { b' ' };
        let csv = ReaderBuilder::new().delimiter(delimiter).build();
        let has_comments = !matches!(stated, Some(Form::Csv | Form::Tsv));
        Self { lines, separator, has_comments, is_guessed: stated.is_none(), csv, cell: Vec::new() }
    }

    /// `csv-core` is fed a line at a time, for as long as it asks for more: a quoted cell may hold
    /// line breaks.
    fn read_cells(&mut self, mut line: Line<'t>, record: &mut Record) -> Result<()> {
        let opens_with_ditto = has_ditto_mark(line.text, self.separator);
        let csv = &mut self.csv;
        let mut size = 0;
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
                    input = &input[read..];
                    size += written;
                    if let ReadFieldResult::Field { record_end } = result {
                        let cell =
                            str::from_utf8(&self.cell[..core::mem::take(&mut size)]).ok().or_bug();
                        // Two ditto marks with a tab between them would be read as one quoted cell.
                        if self.is_guessed && cell == "\t" {
                            return Err(Cause::BrokenRow.at(record.line));
                        }
                        let cell = if self.has_comments { without_comment(cell) } else { cell };
                        record.push(cell)?;
                        if record_end {
                            return Ok(());
                        }
                    }
                }
            }
            // A quote that ends the cell is followed by the separator. Any other was a stray one,
            // and so was the first.
            let ends_well = |line: &Line<'_>| {
                let rest = after_closing_quote(line.text).unwrap_or("");
                let next = rest.trim_start_matches(' ').bytes().next();
                next.is_none_or(|byte| self.separator == Separator::Byte(byte))
            };
            // The rows between two ditto marks would vanish into one cell.
            let is_second_ditto = |line: &Line<'_>| {
                self.is_guessed && opens_with_ditto && has_ditto_mark(line.text, self.separator)
            };
            let next = self.lines.next().filter(|line| ends_well(line) && !is_second_ditto(line));
            line = next.ok_or(Cause::BrokenRow.at(record.line))?;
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
                Separator::Spaces => {
                    let text = without_comment(line.text);
                    match word_and_count(text) {
                        Some(cells) => cells.iter().try_for_each(|cell| record.push(cell))?,
                        None => text.split_whitespace().try_for_each(|cell| record.push(cell))?,
                    }
                }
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
        // With no early exit, this is vectorised.
        if !line.text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            return None;
        }
        self.lines = after;
        Some(line)
    }
}
