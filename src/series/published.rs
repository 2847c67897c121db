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

/// So many lines above a header may be titles, and a word may have so many spaces.
const FEW: usize = 16;

impl Series<'_> {
    /// Like [`add_used`](Self::add_used), for each puzzle in a file: `START END` lines, rows under a header
    /// that has `start` and `end`, or anything that a series was written as. The report counts puzzles in
    /// place of words.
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
        let (whole, mut titles) = (lines.clone(), Vec::new());
        while let Some(line) = lines.next() {
            let is_at_the_top = self.pairs.len() + self.report.unlisted == 0;
            // An exact word may hold anything, so this comes first.
            if self.take_listed_halves(line)?
                || line.is_comment()
                || line.text.trim_matches(is_between_cells).is_empty()
            {
                continue;
            } else if is_at_the_top
                && ["[", "{", "/*"].iter().any(|sign| line.text.trim_start().starts_with(sign))
            {
                let tree = text::parse_values(&whole)?.ok_or(Cause::NotPairs.at(line.number))?;
                return self.take_value(tree.root());
            } else if let Some(header) = Header::of(line) {
                (self.report.skipped, self.report.first_skipped_line) =
                    (titles.len(), titles.first().copied());
                return self.take_columns(lines, header);
            } else if !self.take_row(line)? {
                titles.try_push(line.number).map_err(TextError::storing)?;
                if !is_at_the_top || titles.len() > FEW {
                    break;
                }
            }
        }
        titles.first().map_or(Ok(()), |&line| Err(Cause::NotPairs.at(line)))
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
        for (offset, _) in text.match_indices(' ').take(FEW) {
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
            self.image.origin().cleaning.is_for_text && is_word(bare(cell)) == Some(true);
        Ok(is_letters || self.find_cell(cell)?.is_some())
    }

    /// The first two cells that may be words, each with its index, and how many there are in all.
    fn words_among<'c>(
        &self,
        cells: impl Iterator<Item = &'c str>,
    ) -> Result<([(usize, &'c str); 2], usize)> {
        let (mut first_two, mut count) = ([(0, ""); 2], 0);
        for (index, cell) in cells.enumerate() {
            if self.may_be_word(cell)? {
                first_two[count.min(1)] = (index, cell);
                count += 1;
            }
        }
        Ok((first_two, count))
    }

    /// Takes a row with no header, if just two of its cells may be words, and they are side by side.
    fn take_row(&mut self, Line { text, .. }: Line<'_>) -> Result<bool> {
        let is_filled = |cell: &&str| cell.contains(char::is_alphanumeric);
        let mut tokens = text.split(is_between_cells).filter(is_filled);
        let count = tokens.clone().count();
        let ends = match self.words_among(text.split(['\t', ';', '|', ',']).filter(is_filled))? {
            ([(first, start), (second, end)], 2) if first + 1 == second => [start, end],
            // Any two exact words may have been listed once.
            _ if count == 2 && !self.image.origin().cleaning.is_for_text => {
                [(); 2].map(|()| tokens.next().unwrap_or(""))
            }
            // Where only spaces part them, they must come last: `Sun May 3` is a date.
            (_, 0) => match self.words_among(tokens)? {
                ([(first, start), (_, end)], 2) if first + 2 == count => [start, end],
                _ => return Ok(false),
            },
            _ => return Ok(false),
        };
        self.take([self.find_cell(ends[0])?, self.find_cell(ends[1])?]).map(|()| true)
    }

    fn take_columns(&mut self, lines: Lines<'_>, header: Header) -> Result<()> {
        let (mut records, mut row) =
            (Records::new(lines, header.separator, None), Record::default());
        let is_exact = !self.image.origin().cleaning.is_for_text;
        while records.read(&mut row)? {
            let [start, end] = header.columns.map(|index| row.raw_cells().nth(index).unwrap_or(""));
            // Exports that were joined repeat their header.
            if row.is_comment || is_label(start, "start") && is_label(end, "end") {
                continue;
            }
            let is_end = |cell: &str| Ok(is_exact && !cell.is_empty() || self.may_be_word(cell)?);
            let is_too_wide = row.cells().skip(header.width).any(|cell| !cell.is_empty());
            if is_too_wide || !is_end(start)? || !is_end(end)? {
                return Err(Cause::NotPairs.at(row.line));
            }
            self.take([self.find_cell(start)?, self.find_cell(end)?])?;
        }
        Ok(())
    }

    /// A puzzle is an object with a `start` and an `end`, or an array of two strings. Anything else must hold puzzles.
    fn take_value(&mut self, value: Value<'_>) -> Result<()> {
        let mut strings = value.items().filter(|item| item.is(Kind::String));
        let field =
            |name| strings.clone().find(|item| item.key().is_some_and(|key| is_label(key, name)));
        let is_pair = value.items().count() == 2
            && value.items().all(|item| item.is(Kind::String) && item.key().is_none());
        let named = [field("start"), field("end")];
        match if is_pair { [strings.next(), strings.next()] } else { named } {
            [Some(start), Some(end)] => {
                self.take([self.find(start.value())?, self.find(end.value())?])
            }
            _ if value.is(Kind::Items) => value.items().try_for_each(|item| self.take_value(item)),
            _ => Err(Cause::NotPairs.at(value.line())),
        }
    }
}

struct Header {
    separator: Separator,
    /// Those of the start and the end.
    columns: [usize; 2],
    width: usize,
}

impl Header {
    fn of(Line { text, .. }: Line<'_>) -> Option<Self> {
        b"\t;|, ".iter().find_map(|&byte| {
            let cells =
                text.split(char::from(byte)).filter(|cell| byte != b' ' || !cell.is_empty());
            let [start, end] =
                ["start", "end"].map(|name| cells.clone().position(|cell| is_label(cell, name)));
            let separator = if byte == b' ' { Separator::Spaces } else { Separator::Byte(byte) };
            Some(Self { separator, columns: [start?, end?], width: cells.count() })
        })
    }
}

fn is_between_cells(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

fn bare(cell: &str) -> &str {
    cell.trim().trim_matches(['"', '\''])
}

fn is_label(cell: &str, label: &str) -> bool {
    bare(cell).eq_ignore_ascii_case(label)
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
