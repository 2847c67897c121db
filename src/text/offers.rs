//! What a refusal offers the caller: the columns, fields or lists that have words.

use core::fmt::Write;

use alloc::string::String;

use super::asked::Asked;
use super::entries::Entries;
use super::labels::{self, WORDS};
use super::record::Record;
use super::report::NoteKind;
use super::separator::Separator;
use super::shapes::MAX_NAMES;
use super::tree::Value;
use crate::words::is_word;

/// These stand for the keys and the values of a text's largest map, unless it has such names
/// itself.
pub(super) const KEYS: &str = "keys";
pub(super) const VALUES: &str = "values";

const MAX_COLUMNS: usize = 64;

fn may_be_word(text: &str) -> bool {
    is_word(text) != Some(false)
}

/// Offers each column of a sheet that has words: by its name if a header gives it one of its own,
/// and otherwise by its number.
pub(super) fn offer_columns(header: Option<&Record>, body: &[Record], entries: &mut Entries<'_>) {
    let mut number = String::new();
    if number.try_reserve(2).is_err() {
        return;
    }
    for index in 0..MAX_COLUMNS {
        let cells = body.iter().filter_map(|row| row.cells().nth(index));
        let mut cells = cells.filter(|cell| !cell.is_empty());
        if 2 * cells.clone().filter(|cell| may_be_word(cell)).count() < cells.clone().count().max(1)
        {
            continue;
        }
        let name = header.and_then(|header| {
            let name = header.cells().nth(index)?;
            let is_usable = !name.is_empty() && name.parse::<usize>().is_err();
            (is_usable && header.column_named(name) == Some(index)).then_some(name)
        });
        number.clear();
        _ = write!(number, "{}", index + 1);
        entries.offer(name.unwrap_or(&number));
        if let (None, Some(first)) = (name, cells.next()) {
            entries.note(NoteKind::FirstCell, first, None);
        }
    }
}

/// Offers to take every word, unless the rows have code or clues, whose words are not wanted.
pub(super) fn offer_every_word(rows: &[Record], separator: Separator, entries: &mut Entries<'_>) {
    let is_unwanted = |text: &str| {
        text.contains(['{', '}', '[', ']', '(', ')', '<', '>', '=', ':'])
            || separator != Separator::None && text.contains(char::is_whitespace)
    };
    if !rows.iter().flat_map(Record::texts).any(is_unwanted) {
        entries.note(NoteKind::PossibleForm, "words", None);
    }
}

pub(super) fn largest_map(root: Value<'_>) -> Option<Value<'_>> {
    // Of equal maps the first wins, which is the outer one.
    let maps = root.descendants().filter(|item| item.items().any(Value::is_named));
    maps.min_by_key(|map| core::cmp::Reverse((map.has_records(), map.items().count())))
}

/// Offers the names in a tree that lead to words.
pub(super) fn offer_names(root: Value<'_>, asked: &Asked<'_>, entries: &mut Entries<'_>) {
    let mut names = Names { found: [""; MAX_NAMES], count: 0 };
    names.find(root, false);
    let names = &names.found[..names.count];
    for name in names {
        if asked.keeps_words_out || !labels::is_kept_out_list(name) {
            entries.offer(name);
        }
    }
    // The keys of a record are no words, nor are those of a map that says where its words are.
    let has_fields = |map: Value<'_>| {
        let is_field =
            |item: Value<'_>| !item.is_list() && names.iter().any(|name| item.has_name(name));
        let is_accepted = |item: Value<'_>| item.is_list() && labels::is_accepted_list(item.name());
        map.has_names()
            && !map.has_records()
            && map.items().any(|item| is_field(item) || is_accepted(item))
    };
    if let Some(map) = largest_map(root).filter(|&map| !has_fields(map)) {
        if map.items().any(|member| may_be_word(member.name())) {
            entries.offer(KEYS);
        }
        let has_word = |member: Value<'_>| may_be_word(member.value()) && member.is_long_string();
        if map.items().any(has_word) || !map.has_names() && !map.has_records() {
            entries.offer(VALUES);
        }
    }
}

/// The first few different names.
struct Names<'t> {
    found: [&'t str; MAX_NAMES],
    count: usize,
}

impl<'t> Names<'t> {
    fn find(&mut self, parent: Value<'t>, is_record: bool) {
        let has_records = !parent.is_root() && parent.has_records();
        let has_names = parent.has_names() && !has_records;
        for item in parent.items() {
            let is_field = is_record || labels::is_among(WORDS, item.name());
            let has_words = item.is_list()
                || item.is_many_words(is_record)
                || is_field && item.is_long_string() && may_be_word(item.value().trim());
            if has_names && has_words && (item.is_named() || parent.is_root()) {
                self.add(item.name());
            }
            self.find(item, has_records || !parent.is_map() && parent.items().nth(1).is_some());
        }
    }

    fn add(&mut self, name: &'t str) {
        if self.count < MAX_NAMES && !self.found[..self.count].contains(&name) {
            self.found[self.count] = name;
            self.count += 1;
        }
    }
}
