//! Finds the *heading* above a list: its titles, and the header that names its columns.

use super::asked::Asked;
use super::labels::{self, OTHERS, WORDS};
use super::record::{Record, is_text};
use super::records::Separator;
use crate::words::charset;

pub(super) const MAX_ROWS: usize = 16;

/// A word's length, whether or not its accents are composed.
pub(super) fn length_of(text: &str) -> usize {
    text.chars().filter(|&c| c.is_ascii() || !charset::is_combining(c)).count()
}

/// How many rows at the top of the sample are no part of the list.
pub(super) fn count_rows(sample: &[Record], separator: Separator, asked: &Asked<'_>) -> usize {
    let top = &sample[..sample.len().min(MAX_ROWS)];
    let names = asked.columns.iter().filter(|column| column.parse::<usize>().is_err());
    let has_a_name = |row: &Record| {
        names.clone().any(|name| row.only_cell(|cell| labels::is_named(name, cell)).is_some())
    };
    if let Some(header) = top.iter().position(has_a_name) {
        header + 1
    } else if asked.has_header {
        let is_title = |pair: &&[Record]| {
            pair[0].filled() == 1 && is_phrase(&pair[0], separator) && pair[1].filled() > 1
        };
        top.len().min(1 + top.windows(2).take_while(is_title).count())
    } else if asked.is_complete() {
        0
    } else {
        let is_heading = |&rows: &usize| {
            Split { top: &sample[..rows], body: &sample[rows..], separator, asked }.is_heading()
        };
        (1..=top.len()).rfind(is_heading).unwrap_or(0)
    }
}

fn is_phrase(row: &Record, separator: Separator) -> bool {
    match separator {
        Separator::Spaces => row.texts > 1,
        _ => row.texts > 0 && row.texts().all(|text| text.contains(char::is_whitespace)),
    }
}

/// Whether a row begins with a capital, and whether it is all in capitals.
fn case_of(row: &Record) -> (bool, bool) {
    let begins_with_one = row.excerpt().starts_with(char::is_uppercase);
    (begins_with_one, begins_with_one && !row.excerpt().contains(char::is_lowercase))
}

/// One way to cut a sample in two. In the examples, ⏎ is a line break.
struct Split<'s> {
    top: &'s [Record],
    body: &'s [Record],
    separator: Separator,
    asked: &'s Asked<'s>,
}

impl Split<'_> {
    /// The last row at the top must have a sign. So must those above it, unless they could only be titles.
    fn is_heading(&self) -> bool {
        let Some((last, above)) = self.top.split_last() else { return false };
        if self.body.is_empty() {
            return above.is_empty() && self.has_label(last);
        }
        let is_header = |row: &Record| {
            row.texts > 1 && self.separator != Separator::Spaces && !is_phrase(row, self.separator)
        };
        let is_title = |row: &Record| match row.texts {
            // Under a header, `cat,NaN` is a word with a bad count.
            _ if is_header(last) && row.filled() >= last.filled() && !self.has_label(last) => false,
            _ if is_header(last) => {
                row.filled() == 1
                    || case_of(row).0 && case_of(row) != case_of(&self.body[0])
                    || self.has_sign(row)
            }
            // Nothing comes between a header and its words, and several names at the top are words.
            1 if labels::is_among(WORDS, row.excerpt()) => false,
            1 if !is_phrase(row, self.separator) && !self.has_colon(row) => {
                self.has_label(last) && self.has_sign(row)
            }
            _ => {
                !is_header(row)
                    && (row.texts == 0 || is_phrase(row, self.separator) || self.has_sign(row))
            }
        };
        self.has_sign(last) && above.iter().all(is_title)
    }

    /// The signs that compare a row with the body need a body that is longer than the heading.
    fn has_sign(&self, row: &Record) -> bool {
        let is_long = self.body.len() > self.top.len();
        row.texts > 0
            && (self.has_label(row)
                || self.has_colon(row)
                || is_long && self.is_phrase_above_words(row)
                || (is_long || self.top.len() == 1)
                    && (self.has_the_only_capital(row) || self.lacks_a_number(row)))
    }

    /// `word,hint⏎pan,cooking`, but not `word,wore⏎core,care`, whose first row is like the rest.
    fn has_label(&self, row: &Record) -> bool {
        let has_another_label = row.texts().any(|text| labels::is_among(OTHERS, text));
        let is_like_the_rest = |first: &Record| {
            let length = length_of(row.excerpt());
            let mut texts = row.texts().chain(self.body.iter().flat_map(Record::texts));
            let are_both_labels = [row, first]
                .iter()
                .all(|row| row.filled() == 1 && labels::is_among(WORDS, row.excerpt()));
            case_of(row) == case_of(first)
                && !has_another_label
                && (are_both_labels || texts.all(|text| length_of(text) == length))
        };
        let has_number = row.cells().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        let mentions_words =
            row.texts().take(MAX_ROWS).any(|text| labels::has_part_among(WORDS, text));
        !has_number
            && mentions_words
            && self.body.first().map_or(has_another_label, |first| !is_like_the_rest(first))
    }

    /// `animals:⏎cat`
    fn has_colon(&self, row: &Record) -> bool {
        row.cells().filter(|cell| !cell.is_empty()).last().is_some_and(|last| last.ends_with(':'))
    }

    /// `farm animals⏎cat⏎dog`
    fn is_phrase_above_words(&self, row: &Record) -> bool {
        is_phrase(row, self.separator)
            && !self.body.iter().any(|other| is_phrase(other, self.separator))
    }

    /// `Animals⏎cat⏎dog`, or `ANIMALS⏎Cat⏎Dog`
    fn has_the_only_capital(&self, row: &Record) -> bool {
        let is_kept =
            self.asked.keeps_a_lone_capital && row.texts == 1 && !is_phrase(row, self.separator);
        let is_numbered_alike = row.texts == 1 && row.numbers > 0 && self.body[0].numbers > 0;
        let mut cases = self.body.iter().filter(|other| other.texts > 0).map(case_of);
        let usual = cases.next().filter(|&usual| usual != case_of(row));
        let may_be_title = case_of(row).0 && !is_kept && !is_numbered_alike;
        may_be_title && usual.is_some_and(|usual| cases.all(|case| case == usual))
    }

    /// `animal,seen⏎cat,12`
    fn lacks_a_number(&self, row: &Record) -> bool {
        let is_above_one =
            |(own, below): (&str, &str)| is_text(own) && !below.is_empty() && !is_text(below);
        let heads_numbers = || {
            row.texts > 1
                && self.body[0].texts > 0
                && row.cells().zip(self.body[0].cells()).any(is_above_one)
        };
        row.numbers == 0 && (self.body.iter().all(|other| other.numbers > 0) || heads_numbers())
    }
}
