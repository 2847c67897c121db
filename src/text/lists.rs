//! Finds the words in a tree of arrays and objects.

use super::asked::Asked;
use super::entries::Entries;
use super::labels::{self, WORDS};
use super::record::{self, Record};
use super::records::{RecordSource, Separator};
use super::report::{Cause, NoteKind, Result};
use super::sheet;
use super::tree::{Kind, Tree, Value};

/// An object with more keys than this is a dictionary, and not a few named parts.
const MAX_NAMES: usize = 32;

pub(super) fn read(tree: &Tree, asked: Asked<'_>, entries: &mut Entries<'_>) -> Result<()> {
    let whole = tree.root().only(|_| true).unwrap_or(tree.root());
    let read = match asked.columns {
        _ if whole.is_sheet() => whole.read_sheet(asked, entries),
        [] if !whole.is_list()
            && whole.items().any(|item| item.is_character() || item.is(Kind::Items)) =>
        {
            Err(Cause::BadJson.at(whole.line()))
        }
        [] => whole.read(entries),
        names => names.iter().try_for_each(|name| match tree.root().read_named(name, entries)? {
            true => Ok(()),
            false => Err(entries.missing(name)),
        }),
    };
    read.inspect_err(|refusal| {
        let is_a_choice = matches!(refusal.cause, Cause::NoSuchColumn | Cause::WordsBesideText);
        let names =
            (0..tree.items.len()).filter_map(|index| Value(tree, index).key()).take(MAX_NAMES);
        for (before, name) in names.clone().enumerate() {
            if is_a_choice && names.clone().take(before).all(|other| other != name) {
                entries.note(NoteKind::PossibleColumn, name, None);
            }
        }
    })
}

/// Arrays that are the rows of a sheet.
struct Arrays<I>(I);

impl<'t, I: Iterator<Item = Value<'t>>> RecordSource<'t> for Arrays<I> {
    fn read(&mut self, record: &mut Record) -> Result<bool> {
        let Some(row) = self.0.find(|row| row.items().next().is_some()) else { return Ok(false) };
        record.begin(row.line());
        // A truth value is no word, so it goes in as a number.
        let is_truth = |cell: Value<'_>| !cell.is(Kind::String) && record::is_text(cell.value());
        row.items()
            .try_for_each(|cell| record.push(if is_truth(cell) { "0" } else { cell.value() }))?;
        Ok(true)
    }
}

impl<'t> Value<'t> {
    fn name(self) -> &'t str {
        self.key().unwrap_or("")
    }

    fn only(self, test: impl Fn(Self) -> bool) -> Option<Self> {
        let mut found = self.items().filter(|&item| test(item));
        found.next().filter(|_| found.next().is_none())
    }

    fn is_object(self) -> bool {
        self.items().next().is_some_and(|first| first.key().is_some())
    }

    /// Such as `'C'` or `'\0'`.
    fn is_character(self) -> bool {
        self.is(Kind::String) && self.value().trim_start_matches('\\').chars().nth(1).is_none()
    }

    /// Whether it is an object, or an array that has a string of several characters somewhere in it.
    fn is_list(self) -> bool {
        let is_long_string = |item: Self| item.is(Kind::String) && !item.is_character();
        self.is_object() || self.items().any(|item| is_long_string(item) || item.is_list())
    }

    fn is_sheet(self) -> bool {
        let is_row =
            |row: Self| row.is(Kind::Items) && !row.is_object() && !row.items().any(Self::is_list);
        !self.is_object()
            && self.items().nth(1).is_some()
            && self.items().all(is_row)
            && self.is_list()
    }

    fn read_sheet(self, asked: Asked<'_>, entries: &mut Entries<'_>) -> Result<()> {
        sheet::read(&mut Arrays(self.items()), Separator::Byte(b','), asked, entries)
    }

    /// Reads every value of that name within this one, and says whether there was any.
    fn read_named(self, name: &str, entries: &mut Entries<'_>) -> Result<bool> {
        self.items().try_fold(false, |is_found, item| match item.key() {
            Some(key) if labels::is_named(name, key) => item.read_field(entries).map(|()| true),
            _ => Ok(item.read_named(name, entries)? || is_found),
        })
    }

    fn read_field(self, entries: &mut Entries<'_>) -> Result<()> {
        if !self.is(Kind::Bare) {
            return self.read(entries);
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

    fn read(self, entries: &mut Entries<'_>) -> Result<()> {
        match self.0.items[self.1].kind {
            Kind::Items if self.is_object() => self.read_object(entries),
            Kind::Items if self.is_sheet() => self.read_sheet(Asked::default(), entries),
            Kind::Items if self.items().all(Self::is_object) => self.read_records(entries),
            Kind::Items => self.items().try_for_each(|item| item.read(entries)),
            Kind::String if self.value().trim().is_empty() => Ok(()),
            Kind::String => entries.add(self.value().trim(), self.line()),
            // C ends an array so.
            Kind::Bare if matches!(self.value(), "NULL" | "nullptr" | "null" | "None" | "0") => {
                Ok(())
            }
            Kind::Bare => Err(Cause::BadJson.at(self.line())),
        }
    }

    /// Takes one field of each record: that which is labelled as the word, or else their only text.
    fn read_records(self, entries: &mut Entries<'_>) -> Result<()> {
        let has_text = |field: Self| field.is(Kind::String) || field.is_list();
        let first_with = |test: fn(&str, &str) -> bool| {
            self.items().find_map(|record| {
                record.only(|field| has_text(field) && test(WORDS, field.name()))
            })
        };
        let labelled = first_with(labels::is_among).or_else(|| first_with(labels::has_part_among));
        let mut texts = self.items().flat_map(Self::items).filter(|&field| has_text(field));
        let Some(name) = labelled.or(texts.clone().next()).map(Self::name) else {
            return self.items().try_for_each(|record| record.read_object(entries));
        };
        if let Some(other) = texts.find(|field| field.name() != name).filter(|_| labelled.is_none())
        {
            return Err(Cause::WordsBesideText.at(other.line()));
        }
        entries.note(NoteKind::Column, name, None);
        for record in self.items() {
            match record.items().find(|field| field.name() == name) {
                Some(word) => word.read_field(entries)?,
                None => record.pass_over(entries),
            }
        }
        Ok(())
    }

    fn read_object(self, entries: &mut Entries<'_>) -> Result<()> {
        let (mut members, lists) = (self.items(), self.items().filter(|member| member.is_list()));
        // The parts of one list, by length, by number or by first letter.
        let is_part = |member: Self| {
            member.key().is_some_and(|key| {
                key.parse::<u64>().is_ok() || member.is(Kind::Items) && key.chars().count() == 1
            })
        };
        if members.clone().all(is_part) {
            return members.try_for_each(|member| member.read(entries));
        }
        let is_small = members.clone().nth(MAX_NAMES).is_none();
        let is_wanted = |list: &Self| is_small && labels::is_wanted_list(list.name());
        let has_just_one = is_small && self.only(Self::is_list).is_some();
        if has_just_one || lists.clone().any(|list| is_wanted(&list)) {
            for list in lists {
                if has_just_one || is_wanted(&list) {
                    entries.note(NoteKind::Column, list.name(), None);
                    list.read(entries)?;
                } else {
                    list.pass_over(entries);
                }
            }
            return Ok(());
        }
        // Otherwise each key is a word, beside its count or its meaning, unless it may as well name some words.
        let names_words = |member: Self| match member.is_list() {
            true => !member.is_object() || is_small && member.items().any(Self::is_list),
            false => member.is(Kind::String) && is_wanted(&member),
        };
        if let Some(named) = members.clone().find(|&member| names_words(member)) {
            return Err(Cause::WordsBesideText.at(named.line()));
        }
        members.try_for_each(|member| entries.add(member.name(), member.line()))
    }
}
