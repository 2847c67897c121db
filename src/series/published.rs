//! Reads puzzles that were published: any of our own exports, or a calendar of the maker's.

use alloc::vec::Vec;

use super::base::Series;
use crate::fallible::TryGrow;
use crate::image::{Image, WordNumber};
use crate::refusal::{Cause, TextError};
use crate::text::{
    self, Kind, Line, Lines, Record, RecordSource, Records, Separator, TextReport, Value,
};
use crate::words::is_word;

type Result<T> = core::result::Result<T, TextError>;

/// The most lines above a header.
const MAX_TITLES: usize = 16;

/// The most spaces within an exact word that starts a puzzle.
const MAX_SPACES: usize = 16;

impl Series<'_> {
    /// Like [`add_used`](Self::add_used), for each puzzle in a file: `START END` lines, rows under
    /// a header that has `start` and `end`, or anything that a series was written as. The report
    /// counts puzzles in place of words.
    ///
    /// # Errors
    /// [`Cause::NotPairs`] for a row that does not plainly hold one puzzle, or as for
    /// [`Dictionary::from_text`](crate::Dictionary::from_text).
    pub fn add_used_text(&mut self, text: impl AsRef<[u8]>) -> Result<TextReport> {
        let text = text::decode(text.as_ref(), true)?;
        let mut reader =
            Reader { image: self.pool.image, pairs: Vec::new(), report: TextReport::default() };
        reader.read(Lines::new(&text))?;
        let Reader { pairs, report, .. } = reader;
        self.pool.used.reserve(pairs.len()).map_err(TextError::storing)?;
        let words = pairs.iter().filter(|&&(start, end)| self.pool.used.insert(start, end)).count();
        Ok(TextReport { words, duplicates: pairs.len() - words, ..report })
    }
}

struct Reader<'a> {
    image: Image<'a>,
    pairs: Vec<(WordNumber, WordNumber)>,
    report: TextReport,
}

impl Reader<'_> {
    fn read(&mut self, mut lines: Lines<'_>) -> Result<()> {
        let whole = lines.clone();
        let mut titles = Vec::new();
        while let Some(line) = lines.next() {
            let is_at_the_top = self.pairs.len() + self.report.unlisted == 0;
            // An exact word may hold anything, so this comes first.
            if self.take_listed_halves(line)? || line.is_comment() {
                continue;
            }
            let opens_code = |sign: &&str| line.text.trim_start().starts_with(sign);
            if is_at_the_top && ["[", "{", "/*"].iter().any(opens_code) {
                return self.take_code(whole, line);
            }
            // An archive grows by exports of several forms, so each line may have its own
            // separator.
            let row = Record::of_line(line)?.filter(|_| line.text.contains(char::is_alphanumeric));
            let Some((row, separator)) = row else { continue };
            if let Some(columns) = columns_of_ends(&row) {
                self.report.skipped = titles.len();
                self.report.first_skipped_line = titles.first().copied();
                return self.take_columns(Records::new(lines, separator, None), columns, row.width);
            } else if !self.take_row(&row, separator)? {
                titles.try_push(line.number).map_err(TextError::storing)?;
                if !is_at_the_top || titles.len() > MAX_TITLES {
                    break;
                }
            }
        }
        match titles.first() {
            Some(&line) => Err(Cause::NotPairs.at(line)),
            None => Ok(()),
        }
    }

    /// Takes JSON, or an array in C.
    fn take_code(&mut self, mut lines: Lines<'_>, first: Line<'_>) -> Result<()> {
        let tree = text::parse_values(&lines)?.ok_or(Cause::NotPairs.at(first.number))?;
        // Parsing C would skip any `START END` lines that were added after the array, and those
        // puzzles would then come again. So such lines are refused.
        let is_c = tree.root().items().any(|array| array.key().is_some());
        let is_foreign = |line: &Line<'_>| {
            let text = line.text.trim();
            let is_code = text.contains(['{', '}', '=', '*']) || text.ends_with(';');
            !(text.is_empty() || line.is_comment() || is_code)
        };
        match lines.find(is_foreign).filter(|_| is_c) {
            Some(line) => Err(Cause::NotPairs.at(line.number)),
            None => self.take_value(tree.root()),
        }
    }

    /// Looks a word up as it stands, and then without the escapes that an export may have given it.
    fn find(&self, word: &str) -> Result<Option<WordNumber>> {
        let find = |word: &[u8]| self.image.number_of(word).ok().flatten();
        match find(word.as_bytes()) {
            None if word.contains('\\') => Ok(find(&unescaped(word).map_err(TextError::storing)?)),
            found => Ok(found),
        }
    }

    /// CSV has an apostrophe before a word that a spreadsheet would not take as text.
    fn find_cell(&self, cell: &str) -> Result<Option<WordNumber>> {
        let forms = [cell.strip_prefix('\'').unwrap_or(cell), cell, bare(cell)];
        forms.into_iter().find_map(|form| self.find(form).transpose()).transpose()
    }

    fn take(&mut self, [start, end]: [Option<WordNumber>; 2]) -> Result<()> {
        match start.zip(end) {
            Some(pair) => self.pairs.try_push(pair).map_err(TextError::storing)?,
            None => self.report.unlisted += 1,
        }
        Ok(())
    }

    /// Takes a line that is two listed words and a space, as the tool writes them.
    fn take_listed_halves(&mut self, Line { text, .. }: Line<'_>) -> Result<bool> {
        for (offset, _) in text.match_indices(' ').take(MAX_SPACES) {
            if let ends @ [Some(_), Some(_)] =
                [self.find(&text[..offset])?, self.find(&text[offset + 1..])?]
            {
                return self.take(ends).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Whether a cell is a word, or could have been one before the list was edited.
    fn may_be_word(&self, cell: &str) -> Result<bool> {
        let is_letters =
            self.image.settings().cleaning.is_for_text && is_word(bare(cell)) == Some(true);
        Ok(is_letters || self.find_cell(cell)?.is_some())
    }

    /// The cells that may be words: how many there are, and the first two with their places.
    fn words_among<'c>(
        &self,
        cells: impl Iterator<Item = &'c str>,
    ) -> Result<(usize, [(usize, &'c str); 2])> {
        let mut first_two = [(0, ""); 2];
        let mut count = 0;
        for (place, cell) in cells.enumerate() {
            if self.may_be_word(cell)? {
                first_two[count.min(1)] = (place, cell);
                count += 1;
            }
        }
        Ok((count, first_two))
    }

    /// Takes a row with no header, if just two of its cells may be words, and they are side by
    /// side.
    fn take_row(&mut self, row: &Record, separator: Separator) -> Result<bool> {
        let is_filled = |cell: &&str| cell.contains(char::is_alphanumeric);
        let cells = row.raw_cells().filter(is_filled);
        let mut pieces = cells.clone().flat_map(str::split_whitespace).filter(is_filled);
        let piece_count = pieces.clone().count();
        let ends = match self.words_among(cells.filter(|_| separator != Separator::Spaces))? {
            (2, [(first, start), (second, end)]) if first + 1 == second => [start, end],
            // Exact words may hold anything, so any two pieces could be a puzzle of an earlier
            // list.
            _ if piece_count == 2 && !self.image.settings().cleaning.is_for_text => {
                [(); 2].map(|()| pieces.next().unwrap_or(""))
            }
            // Where only spaces part them, they must come last: `Sun May 3` is a date.
            (0, _) => match self.words_among(pieces)? {
                (2, [(first, start), (_, end)]) if first + 2 == piece_count => [start, end],
                _ => return Ok(false),
            },
            _ => return Ok(false),
        };
        self.take([self.find_cell(ends[0])?, self.find_cell(ends[1])?]).map(|()| true)
    }

    /// Takes the rows under a header of `width` cells.
    fn take_columns(
        &mut self,
        mut rows: Records<'_>,
        columns: [usize; 2],
        width: usize,
    ) -> Result<()> {
        let is_exact = !self.image.settings().cleaning.is_for_text;
        let mut row = Record::default();
        while rows.read(&mut row)? {
            // Exports that were joined repeat their header.
            if row.is_comment || columns_of_ends(&row) == Some(columns) {
                continue;
            }
            let [start, end] = columns.map(|index| row.raw_cells().nth(index).unwrap_or(""));
            let is_end = |cell: &str| Ok(is_exact && !cell.is_empty() || self.may_be_word(cell)?);
            let is_too_wide = row.cells().skip(width).any(|cell| !cell.is_empty());
            if is_too_wide || !is_end(start)? || !is_end(end)? {
                return Err(Cause::NotPairs.at(row.line));
            }
            self.take([self.find_cell(start)?, self.find_cell(end)?])?;
        }
        Ok(())
    }

    /// A puzzle is an object with a `start` and an `end`, or an array of two strings. Anything else
    /// must hold puzzles.
    fn take_value(&mut self, value: Value<'_>) -> Result<()> {
        let mut strings = value.items().filter(|item| item.is(Kind::String));
        let field = |name| strings.clone().find(|item| item.has_name(name));
        let is_pair = value.items().count() == 2
            && value.items().all(|item| item.is(Kind::String) && item.key().is_none());
        let named = [field("start"), field("end")];
        let ends = if is_pair { [strings.next(), strings.next()] } else { named };
        match ends {
            [Some(start), Some(end)] => {
                self.take([self.find(start.value())?, self.find(end.value())?])
            }
            _ if value.is(Kind::Items) => value.items().try_for_each(|item| self.take_value(item)),
            _ => Err(Cause::NotPairs.at(value.line())),
        }
    }
}

/// The columns of the start and the end, if the row is a header.
fn columns_of_ends(row: &Record) -> Option<[usize; 2]> {
    Some([row.column_named("start")?, row.column_named("end")?])
}

fn bare(cell: &str) -> &str {
    cell.trim().trim_matches(['"', '\''])
}

/// Undoes `\u001b` in CSV, `\x1b` in the tool's lines, and `\033` in C.
fn unescaped(mut word: &str) -> crate::error::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while let Some((plain, rest)) = word.split_once('\\') {
        bytes.try_extend(plain.as_bytes())?;
        let (digits, radix) = match rest.as_bytes() {
            [b'u', ..] => (1..5, 16),
            [b'x', ..] => (1..3, 16),
            _ => (0..3, 8),
        };
        let code =
            rest.get(digits.clone()).and_then(|digits| u32::from_str_radix(digits, radix).ok());
        match code.and_then(char::from_u32) {
            Some(c) if rest.starts_with('u') => {
                bytes.try_extend(c.encode_utf8(&mut [0; 4]).as_bytes())?
            }
            Some(byte) => bytes.try_push(byte as u8)?,
            None => bytes.try_push(b'\\')?,
        }
        word = if code.is_some() { &rest[digits.end..] } else { rest };
    }
    bytes.try_extend(word.as_bytes()).map(|()| bytes)
}
