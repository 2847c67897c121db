//! The words that announce a header, a list or a total.

use crate::words::charset::caseless;

/// Names for a list, or for its column of words.
pub(super) const WORDS: &str = "word words wordlist headword dictionary vocabulary lemma term terms entry \
                                palabra palabras mot mots wort wörter parola слово слова";

/// What goes beside those in a header, and could pass for one more word of their length.
pub(super) const OTHERS: &str = "list count freq rank score type note notes name hint clue";

pub(super) const TOTALS: &str = "total totals gesamt итого";

/// Names for the other words that a game accepts.
const ACCEPTED: &str =
    "valid allowed accepted guess guesses answer answers solution solutions target targets";

/// What may join those in a name, as in `ALL_WORDS`, and leave its meaning as it is.
const FILLERS: &str = "list all possible extra";

/// Names for words that a game keeps out, as in `bad_words`.
const KEPT_OUT: &str = "bad banned blocked blocklist blacklist denylist excluded exclude hidden invalid \
                        profanity stop stopwords";

pub(super) fn is_named(name: &str, text: &str) -> bool {
    caseless(text).eq(caseless(name))
}

/// Whether the whole text is one of the labels. `Word:` is, but `rude word` and `wordClass` are
/// not.
pub(super) fn is_among(labels: &str, text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphabetic());
    labels.split(' ').any(|label| is_named(label, text))
}

/// The words of a name in code: `WORD_LIST` and `wordList` each have two.
fn parts(name: &str) -> impl Iterator<Item = &str> {
    let runs = name.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic() && b.is_ascii_lowercase()
            || a.is_ascii_uppercase() && b.is_ascii_uppercase()
            || !a.is_ascii() && !b.is_ascii()
    });
    runs.filter_map(|run| str::from_utf8(run).ok()).filter(|run| run.contains(char::is_alphabetic))
}

/// Whether the name of a list says that a game accepts its words, and says nothing else.
pub(super) fn is_accepted_list(name: &str) -> bool {
    let is_label = |part| is_among(WORDS, part) || is_among(ACCEPTED, part);
    is_label(name)
        || parts(name).any(is_label)
            && parts(name).all(|part| is_label(part) || is_among(FILLERS, part))
}

/// Whether the name of a list says that a game keeps its words out.
pub(super) fn is_kept_out_list(name: &str) -> bool {
    parts(name).any(|part| is_among(KEPT_OUT, part))
}
