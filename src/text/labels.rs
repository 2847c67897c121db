//! The words that announce a title, a header or a total.

use super::record::Record;
use crate::words::unicode::caseless;

/// Names for a list, or for its column of words.
const WORDS: &str = "word words wordlist dictionary vocabulary lemma term terms entry \
                     palabra palabras mot mots wort wörter parola слово слова";

/// What goes with those in a title or a header.
const OTHERS: &str = "list count frequency freq rank id score share length pos type category \
                      definition meaning translation note notes name token hint clue synonym antonym";

const TOTALS: &str = "total totals sum summe gesamt итого";

/// Names for the other words that a game accepts, beside a list that is named as its words.
const ACCEPTED: &str = "valid allowed accepted guesses answers solutions targets";

/// Names for words that a game keeps out.
const EXCLUSIONS: &str = "bad banned blocked blocklist blacklist denylist excluded exclude hidden invalid \
                          profanity stop stopwords";

/// A heading is short.
const MAX_PARTS: usize = 12;

pub(super) fn is_named(name: &str, text: &str) -> bool {
    caseless(text).eq(caseless(name))
}

fn is_among(labels: &str, text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphabetic());
    labels.split(' ').any(|label| is_named(label, text))
}

fn count_among(labels: &str, row: &Record) -> usize {
    let parts = row.texts().flat_map(|text| text.split('_')).take(MAX_PARTS);
    if row.texts > MAX_PARTS { 0 } else { parts.filter(|part| is_among(labels, part)).count() }
}

/// For a name in code, such as `WORD_LIST` or `validWords`.
fn has_part_among(labels: &str, name: &str) -> bool {
    let mut parts = name.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic() && b.is_ascii_lowercase()
            || a.is_ascii_uppercase() && b.is_ascii_uppercase()
    });
    is_among(labels, name)
        || parts.any(|part| core::str::from_utf8(part).is_ok_and(|part| is_among(labels, part)))
}

pub(super) fn is_word_label(text: &str) -> bool {
    is_among(WORDS, text)
}

pub(super) fn mentions_words(name: &str) -> bool {
    has_part_among(WORDS, name)
}

pub(super) fn mentions_accepted(name: &str) -> bool {
    has_part_among(ACCEPTED, name)
}

pub(super) fn mentions_exclusion(name: &str) -> bool {
    has_part_among(EXCLUSIONS, name)
}

pub(super) fn is_total(text: &str) -> bool {
    is_among(TOTALS, text)
}

pub(super) fn names_the_words(row: &Record) -> bool {
    count_among(WORDS, row) > 0
}

pub(super) fn count(row: &Record) -> usize {
    count_among(WORDS, row) + count_among(OTHERS, row)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Capitalised,
    Upper,
}

pub(super) fn case_of(row: &Record) -> Case {
    let text = row.first_text();
    match (text.starts_with(char::is_uppercase), text.contains(char::is_lowercase)) {
        (false, _) => Case::Lower,
        (true, true) => Case::Capitalised,
        (true, false) => Case::Upper,
    }
}
