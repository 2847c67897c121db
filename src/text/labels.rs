//! The words that announce a title, a header or a footer.

use super::row::Row;

/// Names for a list, or for its column of words.
const WORDS: &str = "word words wordlist dictionary vocabulary lemma term terms entry \
                     palabra palabras mot mots wort wörter parola слово слова";

/// What goes with those in a title or a header.
const OTHERS: &str = "list count frequency freq rank id score length pos type category \
                      definition meaning translation note notes name token";

const TOTALS: &str = "total totals sum summe gesamt итого";

/// A heading is short.
const MAX_PARTS: usize = 12;

fn is_among(labels: &str, text: &str) -> bool {
    let letters =
        text.trim_matches(|c: char| !c.is_alphabetic()).chars().flat_map(char::to_lowercase);
    labels.split(' ').any(|label| letters.clone().eq(label.chars()))
}

fn count_among(labels: &str, row: &Row<'_>) -> usize {
    let parts = row.texts().flat_map(|text| text.split([' ', '_'])).take(MAX_PARTS);
    if row.texts > MAX_PARTS { 0 } else { parts.filter(|part| is_among(labels, part)).count() }
}

pub(super) fn is_word_label(text: &str) -> bool {
    is_among(WORDS, text)
}

pub(super) fn is_total(text: &str) -> bool {
    is_among(TOTALS, text)
}

pub(super) fn names_the_words(row: &Row<'_>) -> bool {
    count_among(WORDS, row) > 0
}

pub(super) fn count(row: &Row<'_>) -> usize {
    count_among(WORDS, row) + count_among(OTHERS, row)
}
