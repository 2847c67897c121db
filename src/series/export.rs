//! Puzzles as JSON or CSV. Whatever a word holds, it stays text.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::slice;

use crate::words::word;

/// A puzzle of a [`Series`](crate::Series), and what it is like.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GradedPuzzle<'a> {
    /// The word to start from.
    pub start: &'a str,
    /// The word to reach.
    pub end: &'a str,
    /// The moves in a shortest ladder: par.
    pub steps: usize,
    /// How many shortest ladders there are, those through hidden words too.
    pub solutions: u64,
    /// As from [`Search::difficulty`](crate::Search::difficulty).
    pub difficulty: u32,
    /// The familiar ladder, ends included.
    pub ladder: Vec<&'a str>,
}

/// How [`Series::write`](crate::Series::write) lays puzzles out. Each has `start`, `end`, `steps`,
/// `solutions`, `difficulty` and `ladder`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Format {
    /// An array of objects, one to a line. The ladder is an array, and words are exact.
    Json = 1,
    /// A header, then a row for each puzzle. The ladder's words are parted by spaces. A cell that a
    /// spreadsheet would take for a formula, a number or an English truth value has an apostrophe
    /// in front.
    Csv = 2,
}

impl Format {
    pub(super) fn open(self, out: &mut dyn Write) -> fmt::Result {
        out.write_str(match self {
            Self::Json => "[",
            Self::Csv => "start,end,steps,solutions,difficulty,ladder\n",
        })
    }

    pub(super) fn close(self, out: &mut dyn Write) -> fmt::Result {
        if self == Self::Json { out.write_str("\n]\n") } else { Ok(()) }
    }

    pub(super) fn write(
        self,
        out: &mut dyn Write,
        puzzle: &GradedPuzzle<'_>,
        is_first: bool,
    ) -> fmt::Result {
        let GradedPuzzle { start, end, steps, solutions, difficulty, ladder } = puzzle;
        if self == Self::Csv {
            let [start, end, ladder] =
                [slice::from_ref(start), slice::from_ref(end), ladder].map(CsvCell);
            return writeln!(out, "{start},{end},{steps},{solutions},{difficulty},{ladder}");
        }
        out.write_str(if is_first { "" } else { "," })?;
        let start = JsonString(start);
        let end = JsonString(end);
        write!(out, "\n  {{\"start\": {start}, \"end\": {end}, \"steps\": {steps}, ")?;
        write!(out, "\"solutions\": {solutions}, \"difficulty\": {difficulty}, \"ladder\": [")?;
        for (index, word) in ladder.iter().enumerate() {
            out.write_str(if index == 0 { "" } else { ", " })?;
            write!(out, "{}", JsonString(word))?;
        }
        out.write_str("]}")
    }
}

/// Whether a terminal or an editor would obey the character instead of showing it.
fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') || word::is_direction_override(c)
}

struct JsonString<'w>(&'w str);

impl fmt::Display for JsonString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for c in self.0.chars() {
            // With `<` escaped, the text is also safe within a page's script.
            if is_command(c) || matches!(c, '"' | '\\' | '<') {
                write!(f, "\\u{:04x}", u32::from(c))?;
            } else {
                f.write_char(c)?;
            }
        }
        f.write_char('"')
    }
}

struct CsvCell<'w>(&'w [&'w str]);

impl fmt::Display for CsvCell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_truth =
            |word: &str| ["true", "false"].iter().any(|truth| word.eq_ignore_ascii_case(truth));
        let is_plain = match self.0 {
            [word] if is_truth(word) || word.contains(char::is_numeric) => false,
            words => words.first().is_some_and(|word| word.starts_with(char::is_alphabetic)),
        };
        let is_bare = self.0.iter().all(|word| word.chars().all(char::is_alphabetic));
        let quote = if is_bare { "" } else { "\"" };
        f.write_str(quote)?;
        f.write_str(if is_plain { "" } else { "'" })?;
        for (index, word) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " " })?;
            word.chars().try_for_each(|c| match c {
                '"' => f.write_str("\"\""),
                _ if is_command(c) => write!(f, "\\u{:04x}", u32::from(c)),
                _ => f.write_char(c),
            })?;
        }
        f.write_str(quote)
    }
}
