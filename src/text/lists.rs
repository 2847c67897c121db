//! Finds the words in a tree of arrays and objects.

use super::entries::Entries;
use super::record;
use super::report::{Cause, NoteKind, Result};
use super::tree::{Kind, Span, Tree};
use super::{labels, table};

/// An object with more keys than this is a dictionary, and not a few named parts.
const MAX_NAMES: usize = 32;

/// An item of a tree, by its place.
#[derive(Clone, Copy)]
struct Value<'t>(&'t Tree<'t>, usize);

pub(super) fn read(tree: &Tree<'_>, columns: &[&str], entries: &mut Entries<'_>) -> Result<()> {
    entries.note(NoteKind::Form, tree.form, None);
    let file = Value(tree, 0);
    // Arrays of strings one after another are parts of a list, and not rows of a table.
    let is_part = |part: Value<'_>| {
        part.key().is_none()
            && part.items().all(|item| item.key().is_none() && item.is(Kind::String))
    };
    let read_whole = |column: Option<&str>, entries: &mut Entries<'_>| match file.items().count()
        == 1
        || column.is_none() && file.items().all(is_part)
    {
        true => file.items().try_for_each(|part| part.read(column, entries)),
        false => file.read(column, entries),
    };
    let read = match columns {
        [] => read_whole(None, entries),
        _ => columns.iter().try_for_each(|&column| match file.read_named(column, entries)? {
            true => Ok(()),
            false => read_whole(Some(column), entries),
        }),
    };
    if read
        .is_err_and(|refusal| matches!(refusal.cause, Cause::NoSuchColumn | Cause::WordsBesideText))
    {
        let names =
            (0..tree.items.len()).filter_map(|place| Value(tree, place).key()).take(MAX_NAMES);
        let distinct = names
            .clone()
            .enumerate()
            .filter(|&(before, name)| names.clone().take(before).all(|other| other != name));
        distinct.for_each(|(_, name)| entries.note(NoteKind::PossibleColumn, name, None));
    }
    read
}

impl<'t> Value<'t> {
    fn text(self, range: &Span) -> &'t str {
        self.0.text[range.start as usize..range.end as usize]
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
    }

    fn key(self) -> Option<&'t str> {
        self.0.items[self.1].key.as_ref().map(|key| self.text(key))
    }

    fn name(self) -> &'t str {
        self.key().unwrap_or("")
    }

    fn value(self) -> &'t str {
        self.text(&self.0.items[self.1].value)
    }

    fn is(self, kind: Kind) -> bool {
        self.0.items[self.1].kind == kind
    }

    fn line(self) -> usize {
        self.0.items[self.1].line as usize
    }

    fn items(self) -> impl Iterator<Item = Self> + Clone {
        let (Self(tree, place), end) = (self, self.0.items[self.1].end as usize);
        let within = move |place: usize| (place < end).then_some(Self(tree, place));
        core::iter::successors(within(place + 1), move |item| {
            within(tree.items[item.1].end as usize)
        })
    }

    fn is_object(self) -> bool {
        self.items().next().is_some_and(|first| first.key().is_some())
    }

    /// Whether it is an array or an object with a string somewhere in it, or an object.
    fn is_list(self) -> bool {
        self.is_object() || self.items().any(|item| item.is(Kind::String) || item.is_list())
    }

    /// Reads every value of that name within this one, and says whether there was any.
    fn read_named(self, name: &str, entries: &mut Entries<'_>) -> Result<bool> {
        let mut is_found = false;
        for item in self.items() {
            is_found |= match item.key().is_some_and(|key| labels::is_named(name, key)) {
                true => item.read_field(entries).map(|()| true)?,
                false => item.read_named(name, entries)?,
            };
        }
        Ok(is_found)
    }

    fn read_field(self, entries: &mut Entries<'_>) -> Result<()> {
        if self.is(Kind::Items) || self.is(Kind::String) && !self.value().is_empty() {
            return self.read(None, entries);
        }
        entries.reject(self.value(), self.line());
        Ok(())
    }

    /// Counts each entry of a list that is left out. A record is one entry.
    fn pass_over(self, entries: &mut Entries<'_>) {
        if self.is(Kind::Items) && !(self.is_object() && self.key().is_none()) {
            self.items().for_each(|item| item.pass_over(entries));
        } else {
            entries.pass_over(self.key().unwrap_or(self.value()), self.line());
        }
    }

    /// `column` is for arrays that are rows of a table.
    fn read(self, column: Option<&str>, entries: &mut Entries<'_>) -> Result<()> {
        let mut items = self.items();
        let is_row = |item: Self| {
            item.is(Kind::Items) && !item.is_object() && !item.items().any(Self::is_list)
        };
        if items.clone().nth(1).is_some() && !self.is_object() && items.clone().all(is_row) {
            return table::read(
                items,
                |_| None,
                None,
                column.as_slice(),
                entries,
                |row, record| {
                    // A truth value is no word, so it goes in as a number.
                    let is_truth =
                        |cell: Self| !cell.is(Kind::String) && record::is_text(cell.value());
                    record.begin(row.line());
                    row.items().try_for_each(|cell| {
                        record.push(if is_truth(cell) { "0" } else { cell.value() })
                    })
                },
            );
        }
        match (self.0.items[self.1].kind, column) {
            (Kind::Items, None) if self.is_object() => self.read_object(entries),
            (Kind::Items, None) if items.clone().all(Self::is_object) => self.read_records(entries),
            (Kind::Items, _) => items.try_for_each(|item| item.read(column, entries)),
            (_, Some(column)) => Err(entries.missing(column)),
            (Kind::String, _) if self.value().is_empty() => Ok(()),
            (Kind::String, _) => entries.add(self.value(), self.line()),
            // C ends an array so.
            _ if matches!(self.value(), "NULL" | "nullptr" | "null" | "None" | "0") => Ok(()),
            _ => Err(Cause::BadJson.at(self.line())),
        }
    }

    /// The one field of a record that has text, and whose name passes a test.
    fn only_field(self, test: impl Fn(&str) -> bool) -> Option<Self> {
        let mut fields = self.texts().filter(|field| test(field.name()));
        fields.next().filter(|_| fields.next().is_none())
    }

    fn texts(self) -> impl Iterator<Item = Self> + Clone {
        self.items().filter(|field| field.is(Kind::String) || field.is_list())
    }

    /// Takes one field of each record: that which is labelled as the word, or else their only text.
    fn read_records(self, entries: &mut Entries<'_>) -> Result<()> {
        let first_with = |test: fn(&str) -> bool| {
            self.items().find_map(|record| Some((record, record.only_field(test)?)))
        };
        let several_texts = self.items().find(|record| record.texts().nth(1).is_some());
        let labelled =
            first_with(labels::is_word_label).or_else(|| first_with(labels::mentions_words));
        let (model, field) = match (labelled, several_texts) {
            (Some(labelled), _) => labelled,
            (None, Some(record)) if self.items().nth(1).is_some() => {
                return Err(Cause::WordsBesideText.at(record.line()));
            }
            // With no text at all, their keys are the words. So may those of a lone object be.
            _ => match first_with(|_| true) {
                Some(only_text) => only_text,
                None => return self.items().try_for_each(|record| record.read_object(entries)),
            },
        };
        entries.note(NoteKind::Column, field.name(), None);
        let is_new = |name: &str| model.items().take(MAX_NAMES).all(|known| known.name() != name);
        self.items().try_for_each(|record| {
            // A record that lacks the field may have the word under another name.
            let named = record.items().find(|own| own.name() == field.name());
            match named
                .or_else(|| record.only_field(labels::mentions_words))
                .or_else(|| record.only_field(is_new))
            {
                Some(word) => word.read_field(entries),
                None => {
                    record.pass_over(entries);
                    Ok(())
                }
            }
        })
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
        // A few named lists. If some are labelled as the words, those and the other accepted words are taken.
        let any_labelled = lists.clone().any(|list| is_labelled(&list));
        if !is_small
            || !any_labelled
                && !is_wrapper
                && lists.clone().any(|list| labels::mentions_exclusion(list.name()))
        {
            return doubt;
        }
        for list in lists {
            let is_wanted = match any_labelled {
                true => {
                    is_labelled(&list)
                        || labels::mentions_accepted(list.name())
                            && !labels::mentions_exclusion(list.name())
                }
                false => !list.is_object() || list.items().any(Self::is_list) || is_wrapper,
            };
            if is_wanted {
                entries.note(NoteKind::Column, list.name(), None);
                list.read(None, entries)?;
            } else {
                list.pass_over(entries);
            }
        }
        Ok(())
    }
}
