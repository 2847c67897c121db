//! Parses lines into records. This is the only place that knows what parts their cells.

use alloc::vec::Vec;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::{Line, Lines};
use super::record::Record;
use super::report::{Result, TextError};
use super::table::{SAMPLE_ROWS, Table};
use crate::invariant::Certain;

/// Of two that part as many lines, the earlier is taken: a comma is often within a cell.
const SEPARATORS: [u8; 4] = *b"\t;|,";

/// A quote that is not closed within so many lines is an ordinary character.
const MAX_CELL_LINES: usize = 100;

#[derive(Default)]
pub(super) struct Delimited {
    reader: Option<(u8, Reader)>,
    /// The cell that is being read, without its quotes.
    cell: Vec<u8>,
}

/// Whether `separator` parts two cells of a line, and is not padding or within a number.
fn parts(separator: u8, line: &str) -> bool {
    let (bytes, is_other) = (line.trim().as_bytes(), |byte: &u8| SEPARATORS[1..].contains(byte));
    let mut is_quoted = false;
    bytes.iter().enumerate().any(|(at, &byte)| {
        is_quoted ^= byte == b'"' && (is_quoted || bytes[at + 1..].contains(&b'"'));
        let beside = [bytes.get(at.wrapping_sub(1)), bytes.get(at + 1)];
        let is_idle = || match byte {
            b'\t' => beside.into_iter().flatten().any(is_other),
            b',' => beside.iter().all(|byte| byte.is_some_and(u8::is_ascii_digit)),
            _ => false,
        };
        byte == separator && !is_quoted && !is_idle()
    })
}

/// Whether a byte is surely no part of a separator, a quote, a comment or a number.
fn is_plain(byte: u8) -> bool {
    // White space beyond ASCII starts with one of these.
    byte.is_ascii_alphabetic() || !byte.is_ascii() && !matches!(byte, 0xC2 | 0xE1..=0xE3)
}

impl Delimited {
    pub(super) fn parse(&mut self, lines: &mut Lines<'_>, table: &mut Table<'_, '_>) -> Result<()> {
        let sample = || lines.clone().filter(|line| !line.is_comment()).take(SAMPLE_ROWS);
        let mut ranked = SEPARATORS;
        let counts =
            SEPARATORS.map(|separator| sample().filter(|line| parts(separator, line.text)).count());
        let usual = (0..counts.len()).rev().max_by_key(|&place| counts[place]).or_bug();
        ranked[..=usual].rotate_right(1);

        let is_table = 2 * counts[usual] > sample().filter(|line| !line.is_blank()).count();
        let otherwise = match table.has_named_column() {
            _ if is_table => ranked[0],
            true => b' ',
            false => b'\t',
        };

        let (mut record, mut above_had_texts) = (Record::default(), false);
        while let Some(line) = lines.next() {
            let is_one_word = !line.text.is_empty()
                && line.text.bytes().fold(true, |all, byte| all & is_plain(byte));
            if is_one_word && table.takes_lone_word(line)? || line.is_comment() {
                continue;
            }
            let line = line.without_comment();
            // A title, or a part from another file, may have another separator.
            let found = ranked.into_iter().find(|&separator| parts(separator, line.text));
            let separator = found.unwrap_or(otherwise);
            let mut rest = lines.clone();
            if self.parse_record(separator, line, &mut rest, above_had_texts, &mut record)? {
                *lines = rest;
            } else {
                record.begin(line.number);
                line.text.split(char::from(separator)).try_for_each(|cell| record.push(cell))?;
            }
            above_had_texts = record.text_cells > 1;
            table.take(&mut record)?;
        }
        Ok(())
    }

    /// Fails on a stray quote. A quoted cell may go on into the `rest` only beside other text, since a
    /// corpus may count the quote itself as a word.
    fn parse_record<'t>(
        &mut self,
        separator: u8,
        mut line: Line<'t>,
        rest: &mut Lines<'t>,
        above_had_texts: bool,
        record: &mut Record,
    ) -> Result<bool> {
        self.reader.take_if(|(own, _)| *own != separator);
        let (_, reader) = self
            .reader
            .get_or_insert_with(|| (separator, ReaderBuilder::new().delimiter(separator).build()));
        reader.reset();
        record.begin(line.number);
        let mut size = 0;
        for taken in 0..MAX_CELL_LINES {
            self.cell.truncate(size);
            self.cell.try_reserve(line.text.len() + 2).map_err(TextError::out_of_memory)?;
            self.cell.resize(size + line.text.len() + 2, 0);
            for mut input in [line.text.as_bytes(), b"\n"] {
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
                        record.push(
                            core::str::from_utf8(&self.cell[..core::mem::take(&mut size)])
                                .ok()
                                .or_bug(),
                        )?;
                        if record_end {
                            return Ok(taken == 0 || line.text.matches('"').count() % 2 == 1);
                        }
                    }
                }
            }
            let Some(next) =
                rest.next().filter(|_| size > 0 && (above_had_texts || record.texts > 0))
            else {
                break;
            };
            line = next;
        }
        Ok(false)
    }
}
