//! Finds the one separator that serves the whole of a text, and refuses formats that only look like
//! lists.

use super::asked::{Asked, Form};
use super::lines::{Line, Lines};
use super::record::Record;
use super::records::{RecordSource, Records};
use super::report::{Cause, Result};
use super::separator::{Separator, word_and_count};

/// A text's separator and its heading are found from this many rows at its top.
pub(super) const SAMPLE_ROWS: usize = 1000;

fn has_whole_quotes(cell: &str) -> bool {
    cell.matches('"').count().is_multiple_of(2)
}

fn sample<'t>(lines: &Lines<'t>) -> impl Iterator<Item = Line<'t>> + Clone {
    lines.clone().filter(Line::has_content).take(SAMPLE_ROWS)
}

/// Whether most rows are like `cold 1,200`, and not all of those are parted by a tab. A comma is
/// then part of a number, and no separator.
fn has_counts_after_spaces(lines: &Lines<'_>) -> bool {
    let mut counted = sample(lines).filter(|line| word_and_count(line.text).is_some());
    2 * counted.clone().count() > sample(lines).count()
        && counted.any(|line| !line.text.contains('\t'))
}

impl Separator {
    pub(super) fn of(lines: &Lines<'_>, asked: &Asked<'_>) -> Result<Self> {
        match asked.form {
            Some(Form::Csv) => return Ok(Self::Byte(b',')),
            Some(Form::Tsv) => return Ok(Self::Byte(b'\t')),
            Some(_) => return Ok(if asked.columns.is_empty() { Self::None } else { Self::Spaces }),
            None if has_counts_after_spaces(lines) => return Ok(Self::Spaces),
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
        // A comma is often within a cell, so it loses a tie. A tab beside nothing may be mere
        // indenting.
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
        let mut records = Records::new(lines.clone(), self, None);
        let mut row = Record::default();
        let mut passed = 0;
        let mut failed = 0;
        let mut may_be_title = self != Self::Spaces;
        while passed + failed < SAMPLE_ROWS {
            match records.read(&mut row) {
                Ok(true) if row.is_comment => {}
                Ok(true) if test(&row) => passed += 1,
                // The first row may be a title.
                Ok(true) if may_be_title && passed == 0 => may_be_title = false,
                Ok(true) => failed += 1,
                Err(refusal) if refusal.cause != Cause::BrokenRow => return Err(refusal),
                _ => break,
            }
        }
        Ok(if passed >= failed { passed } else { 0 })
    }

    /// Whether one of the first rows is a plain word and then this separator, as in `cat,12`. Rows
    /// of a sheet begin so, and lines of code do not.
    pub(super) fn follows_a_bare_word(self, lines: &Lines<'_>) -> bool {
        let Self::Byte(byte) = self else { return false };
        let mut rows = sample(lines).take(3).filter_map(|line| line.text.split_once(byte as char));
        rows.any(|(first, rest)| {
            let is_word = first.starts_with(char::is_alphabetic);
            is_word && first.chars().all(char::is_alphanumeric) && !rest.trim().is_empty()
        })
    }
}

impl Record {
    /// One line as a row, parted by the separator that it has itself. `None` if it holds nothing.
    pub(crate) fn of_line(line: Line<'_>) -> Result<Option<(Self, Separator)>> {
        let lines = Lines { rest: line.text, number: line.number };
        let separator = Separator::of(&lines, &Asked::default())?;
        let mut row = Self::default();
        let is_row = Records::new(lines, separator, None).read(&mut row)?;
        Ok(is_row.then_some((row, separator)))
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
    if let Some(fence) = sample(lines).find(Line::is_fence) {
        return Err(Cause::Markup.at(fence.number));
    }
    // `LIST = %w[`, `list = "cat dog".split()` or `words(`
    let is_code = |line: &Line<'_>| {
        let value = line.text.split_once('=').and_then(|(_, rest)| rest.split_whitespace().next());
        let assigns = value.is_some_and(|value| value.contains(['"', '\'', '`', '[', '{', '(']));
        assigns && line.text.contains(char::is_alphabetic)
            || line.text.trim_end().ends_with(['[', '{', '('])
    };
    let code = sample(lines).find(is_code).filter(|_| !matches!(separator, Separator::Byte(_)));
    match code {
        Some(line) => Err(Cause::BadJson.at(line.number)),
        None => Ok(()),
    }
}
