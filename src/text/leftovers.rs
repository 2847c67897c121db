//! Compares what was left of a tree with what was taken, however the choice was made.
//!
//! A *list* is any array, the keys of any map, or a string of many words. One may be left only if
//! it has few new words, or if its name says that they are kept out.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::asked::Asked;
use super::entries::Entries;
use super::offers::VALUES;
use super::report::{Cause, Result, TextError};
use super::tree::{Kind, Tree, Value};
use super::{labels, shapes};
use crate::fallible::{self, TryGrow};
use crate::heapsort;
use crate::words::charset::caseless;
use crate::words::is_word;

/// A list with this many new words is never left.
const MANY_NEW_WORDS: usize = 32;

/// A shorter list may be left only if more than this many words were taken for each of its new
/// ones.
const TAKEN_PER_NEW_WORD: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Left,
    /// The key is a word, and the value says something about it.
    Key,
    Value,
}

/// What was taken from a tree.
pub(super) struct Taken<'t> {
    /// One for each item of the tree.
    uses: Vec<Use>,
    words: Vec<&'t str>,
    /// The values that the caller named.
    pub(super) named: Vec<Value<'t>>,
}

impl<'t> Taken<'t> {
    pub(super) fn new(tree: &Tree) -> Result<Self> {
        let uses = fallible::filled(Use::Left, tree.items.len()).map_err(TextError::storing)?;
        Ok(Self { uses, words: Vec::new(), named: Vec::new() })
    }

    pub(super) fn add_value(&mut self, item: Value<'t>, word: &'t str) -> Result<()> {
        self.uses[item.index()] = Use::Value;
        self.words.try_push(word).map_err(TextError::storing)
    }

    pub(super) fn add_key(&mut self, member: Value<'t>) -> Result<()> {
        self.uses[member.index()] = Use::Key;
        self.words.try_push(member.name()).map_err(TextError::storing)
    }

    /// A sheet has its own rules for the columns that it leaves.
    pub(super) fn add_sheet(&mut self, sheet: Value<'t>) -> Result<()> {
        let mut cells = sheet.descendants().filter(|cell| cell.is(Kind::String));
        cells.try_for_each(|cell| self.add_value(cell, cell.value()))
    }

    pub(super) fn add_named(&mut self, value: Value<'t>) -> Result<()> {
        self.named.try_push(value).map_err(TextError::storing)
    }

    fn use_of(&self, item: Value<'t>) -> Use {
        self.uses[item.index()]
    }

    fn has_any_within(&self, parent: Value<'t>) -> bool {
        parent.descendants().any(|item| self.use_of(item) != Use::Left)
    }
}

/// A word that was left, or something else that stands where one could.
struct Leftover<'t> {
    list: &'t str,
    text: &'t str,
    line: usize,
}

/// Counts what is left within `values` as skipped, and refuses the text if that could be its words.
pub(super) fn check<'t>(
    taken: &mut Taken<'t>,
    values: &[Value<'t>],
    asked: &Asked<'_>,
    entries: &mut Entries<'_>,
) -> Result<()> {
    let mut collector = Collector { taken, entries, left: Vec::new() };
    for &value in values {
        collector.visit(value, value.name(), false)?;
    }
    let mut left = collector.left;
    if left.is_empty() {
        return Ok(());
    }

    let words = &mut taken.words;
    heapsort::sort_by(words, |a, b| compare(a, b));
    words.dedup_by(|a, b| compare(a, b).is_eq());
    let is_new = |text| words.binary_search_by(|word| compare(word, text)).is_err();
    left.retain(|left| is_word(left.text) != Some(false) && is_new(left.text));
    heapsort::sort_by(&mut left, |a, b| a.list.cmp(b.list).then_with(|| compare(a.text, b.text)));
    left.dedup_by(|a, b| a.list == b.list && compare(a.text, b.text).is_eq());

    let may_be_left = |list: &[Leftover<'_>]| {
        if labels::is_kept_out_list(list[0].list) {
            !asked.keeps_words_out
        } else {
            list.len() < MANY_NEW_WORDS && list.len() * TAKEN_PER_NEW_WORD < words.len()
        }
    };
    let lists = left.chunk_by(|a, b| a.list == b.list).filter(|list| !may_be_left(list));
    match lists.flatten().map(|left| left.line).min() {
        Some(line) => Err(Cause::WordsBesideText.at(line)),
        None => Ok(()),
    }
}

fn compare(a: &str, b: &str) -> Ordering {
    caseless(a).cmp(caseless(b))
}

struct Collector<'c, 't, 's> {
    taken: &'c Taken<'t>,
    entries: &'c mut Entries<'s>,
    left: Vec<Leftover<'t>>,
}

impl<'t> Collector<'_, 't, '_> {
    /// Collects from a value of which something was taken. Its own names and single strings only
    /// describe that: `{"title": "Pets", "words": [...]}`.
    fn visit(&mut self, parent: Value<'t>, list: &'t str, is_in_record: bool) -> Result<()> {
        let taken = self.taken;
        let has_word_keys = parent.items().any(|item| taken.use_of(item) == Use::Key);
        let is_word_field = |item: Value<'t>| {
            item.is_named() && taken.use_of(item) == Use::Value && !item.is_many_words(false)
        };
        let is_about_a_word = has_word_keys || parent.items().any(is_word_field);
        let has_names = parent.has_names();
        let has_records = parent.has_records();

        for item in parent.items().filter(|&item| taken.use_of(item) != Use::Value) {
            if item.is_named() && !has_names && !has_word_keys {
                self.push(list, item.name(), item)?;
            }
            let list = if has_word_keys {
                VALUES
            } else if item.is_named() && has_names {
                item.name()
            } else {
                list
            };
            let first = self.left.len();
            if taken.has_any_within(item) {
                self.visit(item, list, is_in_record || has_records)?;
                continue;
            } else if has_word_keys {
                self.leave(item, list, has_records || item.is(Kind::String))?;
            } else if item.is(Kind::Items) || item.is_many_words(is_in_record || is_about_a_word) {
                self.leave(item, list, is_in_record || is_about_a_word || has_records)?;
            }
            // What is said about a word is no entry of the list.
            if !is_about_a_word {
                for left in &self.left[first..] {
                    self.entries.pass_over(left.text, left.line);
                }
            }
        }
        Ok(())
    }

    /// Collects every string and key of a value of which nothing was taken.
    fn leave(&mut self, value: Value<'t>, list: &'t str, is_in_record: bool) -> Result<()> {
        if value.is_many_words(is_in_record) {
            return shapes::pieces(value.value()).try_for_each(|word| self.push(list, word, value));
        } else if value.is_long_string() {
            return self.push(list, value.value().trim(), value);
        }
        let has_names = value.has_names();
        let holds_records = is_in_record || value.has_records();
        for item in value.items() {
            let is_kept_out = has_names && item.is_list() && labels::is_kept_out_list(item.name());
            let list = if is_kept_out { item.name() } else { list };
            if item.is_named() && !(has_names && is_in_record) {
                self.push(list, item.name(), item)?;
            }
            self.leave(item, list, holds_records)?;
        }
        Ok(())
    }

    fn push(&mut self, list: &'t str, text: &'t str, item: Value<'t>) -> Result<()> {
        self.left.try_push(Leftover { list, text, line: item.line() }).map_err(TextError::storing)
    }
}
