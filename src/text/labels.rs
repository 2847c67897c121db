//! The words that announce a header, a list or a total.

use crate::words::charset::caseless;

/// Names for a list, or for its column of words.
pub(super) const WORDS: &str = "word words wordlist dictionary vocabulary lemma term terms entry \
                                palabra palabras mot mots wort wörter parola слово слова";

/// What goes beside those in a header, and could pass for one more word of their length.
pub(super) const OTHERS: &str = "list count freq rank score type note notes name hint clue";

pub(super) const TOTALS: &str = "total totals gesamt итого";

/// Names for the other words that a game accepts.
const ACCEPTED: &str = "valid allowed accepted guesses answers solutions targets";

/// Names for words that a game keeps out, as in `bad_words`.
const EXCLUSIONS: &str = "bad banned blocked blocklist blacklist denylist excluded exclude hidden invalid \
                          profanity stop stopwords";

pub(super) fn is_named(name: &str, text: &str) -> bool {
    caseless(text).eq(caseless(name))
}

pub(super) fn is_among(labels: &str, text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphabetic());
    labels.split(' ').any(|label| is_named(label, text))
}

/// For a phrase, or a name in code such as `WORD_LIST` or `validWords`.
pub(super) fn has_part_among(labels: &str, name: &str) -> bool {
    let mut parts = name.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic() && b.is_ascii_lowercase()
            || a.is_ascii_uppercase() && b.is_ascii_uppercase()
    });
    is_among(labels, name)
        || parts.any(|part| str::from_utf8(part).is_ok_and(|part| is_among(labels, part)))
}

/// Whether the name of a list says that a game accepts its words.
pub(super) fn is_wanted_list(name: &str) -> bool {
    (has_part_among(WORDS, name) || has_part_among(ACCEPTED, name))
        && !has_part_among(EXCLUSIONS, name)
}
