//! Finds the words in a tree of arrays and objects. It recurses only as deep as the parser allows.

use core::ops::Range;

use super::entries::Entries;
use super::labels;
use super::literal::{Kind, Tree};
use super::record::{self, Record};
use super::report::{Cause, Result};
use super::table::Table;

/// An object with more keys than this is a dictionary, and not a few named parts.
const MAX_NAMES: usize = 32;

/// A node, by its place.
#[derive(Clone, Copy)]
struct Value<'t>(&'t Tree, usize);

impl Tree {
    pub(super) fn read(&self, column: Option<&str>, entries: &mut Entries<'_>) -> Result<()> {
        let is_named = |value: &Value<'_>| {
            column.zip(value.key()).is_some_and(|(name, key)| labels::is_named(name, key))
        };
        let (mut place, mut is_found) = (0, false);
        while place < self.nodes.len() {
            let value = Value(self, place);
            place += 1;
            if is_named(&value) {
                (place, is_found) = (self.nodes[value.1].end as usize, true);
                value.read(None, entries)?;
            }
        }
        // Arrays of strings one after another are parts of a list, and not rows of a table.
        let file = Value(self, 0);
        let is_part = |part: Value<'_>| {
            part.key().is_none()
                && part.items().all(|item| item.key().is_none() && item.is(Kind::String))
        };
        if is_found {
            Ok(())
        } else if file.items().count() == 1 || column.is_none() && file.items().all(is_part) {
            file.items().try_for_each(|part| part.read(column, entries))
        } else {
            file.read(column, entries)
        }
    }
}

impl<'t> Value<'t> {
    fn text(self, range: &Range<u32>) -> &'t str {
        self.0.text[range.start as usize..range.end as usize]
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
    }

    fn key(self) -> Option<&'t str> {
        self.0.nodes[self.1].key.as_ref().map(|key| self.text(key))
    }

    fn name(self) -> &'t str {
        self.key().unwrap_or("")
    }

    fn value(self) -> &'t str {
        self.text(&self.0.nodes[self.1].value)
    }

    fn is(self, kind: Kind) -> bool {
        self.0.nodes[self.1].kind == kind
    }

    fn line(self) -> usize {
        self.0.nodes[self.1].line as usize
    }

    fn items(self) -> impl Iterator<Item = Self> + Clone {
        let (Self(tree, place), end) = (self, self.0.nodes[self.1].end as usize);
        let within = move |place: usize| (place < end).then_some(Self(tree, place));
        core::iter::successors(within(place + 1), move |item| {
            within(tree.nodes[item.1].end as usize)
        })
    }

    fn is_object(self) -> bool {
        self.items().next().is_some_and(|first| first.key().is_some())
    }

    /// Whether it is an array or an object with a string somewhere in it, or an object.
    fn is_list(self) -> bool {
        self.is_object() || self.items().any(|item| item.is(Kind::String) || item.is_list())
    }

    fn read(self, column: Option<&str>, entries: &mut Entries<'_>) -> Result<()> {
        let (mut items, no_column) = (self.items(), Cause::NoSuchColumn.nowhere());
        let is_row = |item: Self| {
            item.is(Kind::Items) && !item.is_object() && !item.items().any(Self::is_list)
        };
        if items.clone().nth(1).is_some() && !self.is_object() && items.clone().all(is_row) {
            let (mut table, mut record) = (Table::new(column, entries), Record::default());
            for row in items {
                record.begin(row.line());
                let is_truth = |cell: Self| !cell.is(Kind::String) && record::is_text(cell.value());
                row.items().try_for_each(|cell| {
                    record.push(if is_truth(cell) { "0" } else { cell.value() })
                })?;
                table.take(&mut record)?;
            }
            return table.finish();
        }
        match self.0.nodes[self.1].kind {
            Kind::Items if self.is_object() && column.is_none() => self.read_object(entries),
            Kind::Items if items.clone().all(Self::is_object) && column.is_none() => {
                items.try_for_each(|item| item.read_field(self, entries))
            }
            Kind::Items => items.try_for_each(|item| item.read(column, entries)),
            _ if column.is_some() => Err(no_column),
            Kind::String if self.value().is_empty() => Ok(()),
            Kind::String => entries.add(self.value(), self.line()),
            // C ends an array so.
            Kind::Bare if matches!(self.value(), "NULL" | "nullptr" | "null" | "None" | "0") => {
                Ok(())
            }
            Kind::Bare => Err(Cause::BadJson.at(self.line())),
        }
    }

    /// Takes the field of one of the `records` that is labelled as the word, or is their only text.
    fn read_field(self, records: Self, entries: &mut Entries<'_>) -> Result<()> {
        let texts = self.items().filter(|field| field.is(Kind::String) || field.is_list());
        let only = |mut fields: &mut dyn Iterator<Item = Self>| {
            (&mut fields).next().filter(|_| fields.next().is_none())
        };
        let field = only(&mut texts.clone().filter(|field| labels::is_word_label(field.name())))
            .or_else(|| {
                only(&mut texts.clone().filter(|field| labels::mentions_words(field.name())))
            })
            .or_else(|| only(&mut texts.clone()));
        match field {
            Some(field) => field.read(None, entries),
            None if texts.count() == 0 || records.items().nth(1).is_none() => {
                self.read_object(entries)
            }
            None => Err(Cause::WordsBesideText.at(self.line())),
        }
    }

    fn read_object(self, entries: &mut Entries<'_>) -> Result<()> {
        let (members, lists) = (self.items(), self.items().filter(|member| member.is_list()));
        let is_labelled = |member: &Self| {
            labels::mentions_words(member.name()) && !labels::mentions_exclusion(member.name())
        };
        let is_key = |word: Self| members.clone().any(|member| member.name() == word.value());
        let is_small = members.clone().nth(MAX_NAMES).is_none();
        let doubt = Err(Cause::WordsBesideText.at(self.line()));

        // By length, by first letter or by number.
        let is_index = |member: Self| {
            !record::is_text(member.name())
                || member.is_list() && member.name().chars().count() == 1
        };
        if members.clone().all(is_index) {
            return { members }.try_for_each(|member| member.read(None, entries));
        }
        // Each word with its neighbours, or with its count, its meaning or other fields.
        let is_graph = lists.clone().nth(1).is_some()
            && lists.clone().take(8).all(|list| list.items().take(8).all(is_key));
        let has_arrays = lists.clone().any(|list| !list.is_object());
        let has_parts = lists.clone().any(|list| {
            is_labelled(&list) || list.items().any(|part| part.is_list() && is_labelled(&part))
        });
        let is_wrapper = members.clone().nth(1).is_none() && lists.clone().next().is_some();
        if is_graph || !(has_arrays || is_small && has_parts || is_wrapper) {
            let has_words_as_text = is_small
                && members.clone().any(|member| member.is(Kind::String) && is_labelled(&member));
            return if has_words_as_text {
                doubt
            } else {
                { members }.try_for_each(|member| entries.add(member.name(), member.line()))
            };
        }
        // A few named lists. If some are labelled as the words, the others are left out and counted.
        let any_labelled = lists.clone().any(|list| is_labelled(&list));
        if !is_small
            || !any_labelled
                && !is_wrapper
                && lists.clone().any(|list| labels::mentions_exclusion(list.name()))
        {
            return doubt;
        }
        { lists }.try_for_each(|list| {
            if is_labelled(&list)
                || !any_labelled
                    && (!list.is_object() || list.items().any(Self::is_list) || is_wrapper)
            {
                return list.read(None, entries);
            }
            entries.skip(list.line());
            Ok(())
        })
    }
}
