//! What a value of JSON or source code may be to a list of words.

use super::heading::length_of;
use super::labels;
use super::tree::{Kind, Value};

/// A map with more keys than this is a dictionary, and not a few named parts.
pub(super) const MAX_NAMES: usize = 32;

/// The pieces of a string of many words.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || ",;|".contains(c)).filter(|piece| !piece.is_empty())
}

impl<'t> Value<'t> {
    pub(super) fn name(self) -> &'t str {
        self.key().unwrap_or("")
    }

    /// The one item that passes a test.
    pub(super) fn only(self, test: impl Fn(Self) -> bool) -> Option<Self> {
        let mut found = self.items().filter(|&item| test(item));
        found.next().filter(|_| found.next().is_none())
    }

    pub(super) fn is_map(self) -> bool {
        self.items().next().is_some_and(|first| first.key().is_some())
    }

    /// Whether it is a map whose keys are few enough to be names, and not words. The file's own
    /// names always are.
    pub(super) fn has_names(self) -> bool {
        self.is_map() && (self.is_root() || self.items().nth(MAX_NAMES).is_none())
    }

    /// Such as `'C'` or `'\0'`.
    pub(super) fn is_character(self) -> bool {
        self.is(Kind::String) && self.value().trim_start_matches('\\').chars().nth(1).is_none()
    }

    pub(super) fn is_long_string(self) -> bool {
        self.is(Kind::String) && !self.is_character()
    }

    /// Whether it is one part of a list, under a number or a first letter.
    pub(super) fn is_part(self) -> bool {
        self.key().is_some_and(|key| {
            key.parse::<u64>().is_ok() || self.is(Kind::Items) && key.chars().count() == 1
        })
    }

    /// Whether it has a key that could be a word or a name.
    pub(super) fn is_named(self) -> bool {
        self.key().is_some() && !self.is_part()
    }

    /// Its strings and its keys, at any depth.
    pub(super) fn count_texts(self) -> usize {
        self.descendants().filter(|item| item.is_long_string() || item.is_named()).count()
    }

    /// Whether it is an array or a map with a string or a key somewhere in it.
    pub(super) fn is_list(self) -> bool {
        self.descendants().any(|item| item.is_long_string() || item.is_named())
    }

    /// Whether it is an array of rows, as `[["cat", 12], ["dog", 7]]` is.
    pub(super) fn is_sheet(self) -> bool {
        let is_row =
            |row: Self| row.is(Kind::Items) && !row.is_map() && !row.items().any(Self::is_list);
        !self.is_map()
            && self.items().nth(1).is_some()
            && self.items().all(is_row)
            && self.is_list()
    }

    /// Whether its items are *records*: maps in most of which the same name comes again.
    pub(super) fn has_records(self) -> bool {
        let maps = self.items().filter(|item| item.has_names());
        let repeats = |field: Self| {
            let with_it = maps.clone().filter(|map| map.items().any(|f| f.name() == field.name()));
            with_it.count() > (self.items().count() / 2).max(1)
        };
        let first = maps.clone().next();
        first.is_some_and(|first| first.items().filter(|field| field.is_named()).any(repeats))
    }

    /// Whether it is a string of many words, and not a phrase or a sentence. Within a record that
    /// takes more words to show, since definitions are common there.
    pub(super) fn is_many_words(self, is_in_record: bool) -> bool {
        const IN_A_LIST: usize = 8;
        const IN_A_LONG_LIST: usize = 32;
        const PER_FULL_STOP: usize = 100;

        let mut words = pieces(self.value());
        let count = if self.is(Kind::String) { words.clone().count() } else { 0 };
        let full_stops = words.clone().filter(|word| word.ends_with(['.', '!', '?', ':'])).count();
        let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
        let is_said_to_be =
            self.is_split() || !is_in_record && labels::is_accepted_list(self.name());
        let have_one_length = words.chain([second]).all(|word| length_of(word) == length_of(first));
        let opens_a_sentence =
            first.starts_with(char::is_uppercase) && second.starts_with(char::is_lowercase);
        let least = match (have_one_length, is_in_record || opens_a_sentence) {
            (true, _) => 3,
            (false, false) => IN_A_LIST,
            (false, true) => IN_A_LONG_LIST,
        };
        count > 1 && (is_said_to_be || count >= least && full_stops * PER_FULL_STOP < count)
    }
}
