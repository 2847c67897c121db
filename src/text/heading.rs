//! Finds the *heading* above a list: its titles, and the header that names its columns.

use super::asked::Asked;
use super::labels::{self, OTHERS, WORDS};
use super::record::{Record, is_text};
use super::separator::Separator;
use crate::words::{charset, is_word};

const MAX_ROWS: usize = 16;

/// A word's length, whether or not its accents are composed.
pub(super) fn length_of(text: &str) -> usize {
    text.chars().filter(|&c| c.is_ascii() || !charset::is_combining(c)).count()
}

/// How many rows at the top of the sample are no part of the list.
pub(super) fn count_rows(sample: &[Record], separator: Separator, asked: &Asked<'_>) -> usize {
    let top = &sample[..sample.len().min(MAX_ROWS)];
    let names = asked.columns.iter().filter(|column| column.parse::<usize>().is_err());
    let has_a_name = |row: &Record| names.clone().any(|name| row.column_named(name).is_some());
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
        // The first cut that fits is taken, so nothing below a header is a heading.
        let mut cuts = (0..top.len()).map(|last| Cut {
            above: &sample[..last],
            last: &sample[last],
            body: &sample[last + 1..],
            separator,
            asked,
        });
        let cut =
            cuts.clone().find(Cut::ends_in_a_header).or_else(|| cuts.find(Cut::is_all_titles));
        cut.map_or(0, |cut| cut.above.len() + 1)
    }
}

fn is_phrase(row: &Record, separator: Separator) -> bool {
    match separator {
        Separator::Spaces => row.texts > 1,
        _ => row.texts > 0 && row.texts().all(|text| text.contains(char::is_whitespace)),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Lower,
    Capitalized,
    Upper,
}

fn case_of(row: &Record) -> Case {
    match row.excerpt() {
        text if !text.starts_with(char::is_uppercase) => Case::Lower,
        text if text.contains(char::is_lowercase) => Case::Capitalized,
        _ => Case::Upper,
    }
}

/// One way to cut a sample into a heading and a body. In the examples, ⏎ is a line break.
struct Cut<'s> {
    /// The heading, but for its last row.
    above: &'s [Record],
    last: &'s Record,
    body: &'s [Record],
    separator: Separator,
    asked: &'s Asked<'s>,
}

impl Cut<'_> {
    /// Whether the last row is a header, and any above it are titles.
    fn ends_in_a_header(&self) -> bool {
        let last = self.last;
        let is_labelled = self.has_label(self.last);
        if self.body.is_empty() {
            return self.above.is_empty() && is_labelled;
        } else if last.filled() == 1 || self.separator == Separator::Spaces {
            let is_title = |row| self.is_no_entry(row) || self.has_sign(row);
            return is_labelled && self.may_drop(last) && self.above.iter().all(is_title);
        }
        let is_title = |row: &Record| {
            self.may_drop(row)
                && (self.is_sentence_above(row, last)
                    || row.filled() == 1
                        && (is_labelled || self.is_no_entry(row) || self.has_sign(row)))
        };
        self.has_sign(last)
            && !self.is_sentence_above(last, &self.body[0])
            && self.above.iter().all(is_title)
    }

    /// Whether the heading is titles alone. The last must have a [sign](Self::has_sign) that sets
    /// it apart from the body.
    fn is_all_titles(&self) -> bool {
        let is_title = |row: &Record| {
            (row.filled() == 1 || self.separator == Separator::Spaces) && self.is_no_entry(row)
        };
        !self.body.is_empty() && self.has_sign(self.last) && self.above.iter().all(is_title)
    }

    /// Whether a row could not be one word of the list.
    fn is_no_entry(&self, row: &Record) -> bool {
        let has_no_word = row.texts().all(|text| is_word(text) == Some(false));
        has_no_word || is_phrase(row, self.separator) && self.may_drop(row)
    }

    /// `Words, with notes⏎word,note`, where the first comma is mere punctuation.
    fn is_sentence_above(&self, row: &Record, next: &Record) -> bool {
        let follows_a_space = |cell: &str| cell.starts_with(' ');
        let mut later_cells = row.raw_cells().skip(1).filter(|cell| !cell.is_empty()).peekable();
        later_cells.peek().is_some()
            && later_cells.all(follows_a_space)
            && next.texts > 1
            && !next.raw_cells().any(follows_a_space)
            && next.texts().any(|text| labels::is_among(WORDS, text))
    }

    /// A word that is lost from a list that hides would be shown, so there only a row of labels may
    /// be dropped, or one that has no word.
    fn may_drop(&self, row: &Record) -> bool {
        let is_header = || row.filled() > 1 && self.has_label(row);
        !self.asked.keeps_words_out
            || row.texts().all(|text| is_word(text) == Some(false))
            || self.has_colon(row)
            || is_header()
    }

    /// Whether something sets a row apart from the body. The signs that compare the two need a body
    /// that is longer than the heading.
    fn has_sign(&self, row: &Record) -> bool {
        let is_long = self.body.len() > self.above.len() + 1;
        row.texts > 0
            && self.may_drop(row)
            && (self.has_label(row)
                || self.has_colon(row)
                || is_long && self.is_phrase_above_words(row)
                || (is_long || self.above.is_empty())
                    && (self.has_the_only_capital(row) || self.lacks_a_number(row)))
    }

    /// `word,hint⏎pan,cooking`, but not `word,wore⏎core,care`, whose first row is like the rest.
    fn has_label(&self, row: &Record) -> bool {
        let is_label = |text: &str| labels::is_among(WORDS, text);
        let has_number = row.cells().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        if has_number || !row.texts().any(is_label) {
            return false;
        }
        let has_another_label = row.texts().any(|text| labels::is_among(OTHERS, text));
        let Some(first) = self.body.first() else { return has_another_label };

        let length = length_of(row.excerpt());
        let mut texts = row.texts().chain(self.body.iter().flat_map(Record::texts));
        let are_both_labels =
            [row, first].iter().all(|row| row.filled() == 1 && is_label(row.excerpt()));
        // In `word,noun⏎ward,noun`, the cell beside the label is a value.
        let shares_a_value = |other: &Record| {
            let mut pairs = row.cells().zip(other.cells());
            other.raw != row.raw && pairs.any(|(a, b)| a == b && is_text(a) && !is_label(a))
        };
        let is_like_the_rest = are_both_labels
            || texts.all(|text| length_of(text) == length)
            || self.body.iter().any(shares_a_value);
        has_another_label || case_of(row) != case_of(first) || !is_like_the_rest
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
        let is_a_name = self.asked.keeps_case && row.texts == 1 && !is_phrase(row, self.separator);
        let is_numbered_alike = row.texts == 1 && row.numbers > 0 && self.body[0].numbers > 0;
        let mut cases = self.body.iter().filter(|other| other.texts > 0).map(case_of);
        let usual = cases.next().filter(|&usual| usual != case_of(row));
        let may_be_title = case_of(row) != Case::Lower && !is_a_name && !is_numbered_alike;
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
