//! Chooses the words in a tree of arrays and maps. `leftovers` then checks the choice.

use super::asked::Asked;
use super::entries::Entries;
use super::labels::{self, WORDS};
use super::leftovers::{self, Taken};
use super::offers::{self, KEYS, VALUES};
use super::record::{self, Record};
use super::records::RecordSource;
use super::report::{Cause, NoteKind, Result};
use super::separator::Separator;
use super::tree::{Kind, Tree, Value};
use super::{shapes, sheet};

pub(super) fn read(tree: &Tree, asked: Asked<'_>, entries: &mut Entries<'_>) -> Result<()> {
    let root = tree.root();
    let mut chooser = Chooser { taken: Taken::new(tree)?, asked, entries };
    let read = if asked.columns.is_empty() {
        chooser.read_unasked(root)
    } else {
        chooser.read_columns(root)
    };
    read.inspect_err(|refusal| {
        if refusal.cause.is_settled_by_a_column() && !entries.has_offered {
            offers::offer_names(root, &asked, entries);
        }
    })
}

/// Arrays that are the rows of a sheet.
struct Arrays<I> {
    rows: I,
    is_whole_text: bool,
}

impl<'t, I: Iterator<Item = Value<'t>>> RecordSource<'t> for Arrays<I> {
    fn read(&mut self, record: &mut Record) -> Result<bool> {
        let Some(row) = self.rows.find(|row| row.items().next().is_some()) else {
            return Ok(false);
        };
        record.begin(row.line());
        for cell in row.items() {
            // A truth value is no word, so it goes in as a number.
            let is_truth = !cell.is(Kind::String) && record::is_text(cell.value());
            record.push(if is_truth { "0" } else { cell.value() })?;
        }
        Ok(true)
    }

    fn is_whole_text(&self) -> bool {
        self.is_whole_text
    }
}

struct Chooser<'c, 't, 's> {
    taken: Taken<'t>,
    asked: Asked<'c>,
    entries: &'c mut Entries<'s>,
}

impl<'t> Chooser<'_, 't, '_> {
    fn read_unasked(&mut self, root: Value<'t>) -> Result<()> {
        let whole = root.only(|item| item.key().is_none()).unwrap_or(root);
        let is_list = |item: Value<'_>| item.is_list() || item.is_many_words(false);
        if !root.items().any(is_list) && whole.items().any(|item| !item.is(Kind::Bare)) {
            return Err(Cause::BadJson.at(whole.items().next().map_or(1, Value::line)));
        }
        self.read(whole)?;
        leftovers::check(&mut self.taken, &[root], &self.asked, self.entries)
    }

    /// A column is a name in the tree, or else one of its largest sheet, or the keys or the values
    /// of its largest map.
    fn read_columns(&mut self, root: Value<'t>) -> Result<()> {
        let is_a_key = |name: &&str| root.descendants().any(|item| item.has_name(name));
        if !self.asked.columns.iter().any(is_a_key)
            && let Some(sheet) = self.sheet_with_the_columns(root)
        {
            return self.read_sheet(sheet, self.asked);
        }
        for name in self.asked.columns {
            let map = offers::largest_map(root).filter(|_| !is_a_key(name));
            match map {
                Some(map) if labels::is_named(name, KEYS) => self.take_keys(map)?,
                Some(map) if labels::is_named(name, VALUES) => {
                    map.items().try_for_each(|member| self.read_field(member, true))?;
                }
                _ if is_a_key(name) => self.read_named(root, name, false)?,
                _ => return Err(self.entries.missing(name)),
            }
        }
        let named = core::mem::take(&mut self.taken.named);
        leftovers::check(&mut self.taken, &named, &self.asked, self.entries)
    }

    fn sheet_with_the_columns(&self, root: Value<'t>) -> Option<Value<'t>> {
        let sheets = root.descendants().chain([root]).filter(|item| item.is_sheet());
        let sheet = sheets.max_by_key(|sheet| sheet.count_texts())?;
        let has = |column: &&str| {
            let is_named = |cell: Value<'_>| labels::is_named(column, cell.value());
            column.parse::<usize>().is_ok() || sheet.descendants().any(is_named)
        };
        (sheet.is_whole_text() || self.asked.columns.iter().any(has)).then_some(sheet)
    }

    fn read_sheet(&mut self, sheet: Value<'t>, asked: Asked<'_>) -> Result<()> {
        self.taken.add_sheet(sheet)?;
        let mut rows = Arrays { rows: sheet.items(), is_whole_text: sheet.is_whole_text() };
        sheet::read(&mut rows, Separator::Byte(b','), asked, self.entries)
    }

    /// Reads every value of that name within `parent`.
    fn read_named(&mut self, parent: Value<'t>, name: &str, is_in_record: bool) -> Result<()> {
        let has_records = is_in_record || parent.has_records();
        for item in parent.items() {
            if item.has_name(name) {
                self.taken.add_named(item)?;
                self.read_field(item, is_in_record)?;
            } else {
                self.read_named(item, name, has_records)?;
            }
        }
        Ok(())
    }

    /// Reads a value that a name has chosen.
    fn read_field(&mut self, field: Value<'t>, is_in_record: bool) -> Result<()> {
        if field.is(Kind::Bare) {
            self.entries.reject(field.value(), field.line());
            self.taken.add_value(field, "")
        } else if field.is_many_words(is_in_record) {
            shapes::pieces(field.value()).try_for_each(|word| self.take(field, word))
        } else {
            self.read(field)
        }
    }

    fn take(&mut self, item: Value<'t>, word: &'t str) -> Result<()> {
        self.taken.add_value(item, word)?;
        self.entries.add(word, item.line())
    }

    fn take_keys(&mut self, map: Value<'t>) -> Result<()> {
        for member in map.items() {
            self.taken.add_key(member)?;
            self.entries.add(member.name(), member.line())?;
        }
        Ok(())
    }

    fn read(&mut self, value: Value<'t>) -> Result<()> {
        match value.kind() {
            Kind::Items if value.is_map() => self.read_map(value),
            Kind::Items if value.is_sheet() => {
                self.read_sheet(value, Asked { columns: &[], ..self.asked })
            }
            Kind::Items if value.items().all(Value::is_map) => self.read_records(value),
            Kind::Items => value.items().try_for_each(|item| self.read(item)),
            Kind::String if value.value().trim().is_empty() => Ok(()),
            Kind::String => self.take(value, value.value().trim()),
            // Such a value often marks the end of an array in C.
            Kind::Bare if matches!(value.value(), "NULL" | "nullptr" | "null" | "None" | "0") => {
                Ok(())
            }
            Kind::Bare => Err(Cause::BadJson.at(value.line())),
        }
    }

    /// Takes one field of each record: that whose name is a label, or else their only text.
    fn read_records(&mut self, records: Value<'t>) -> Result<()> {
        let mut texts = records.items().flat_map(Value::items).filter(|&field| has_text(field));
        let labelled = labelled_field(records);
        let Some(name) = labelled.or_else(|| texts.next()).map(Value::name) else {
            // With no text, only the keys can be words, unless they are the names of fields.
            let mut maps = records.items().filter(|_| !records.has_records());
            return maps.try_for_each(|map| self.read_map(map));
        };
        if labelled.is_none()
            && let Some(other) = texts.find(|field| field.name() != name)
        {
            return Err(Cause::WordsBesideText.at(other.line()));
        }
        self.entries.note(NoteKind::Column, name, None);
        let mut fields =
            records.items().flat_map(Value::items).filter(|field| field.name() == name);
        fields.try_for_each(|field| self.read_field(field, true))
    }

    fn read_map(&mut self, map: Value<'t>) -> Result<()> {
        let is_accepted = |member: Value<'_>| labels::is_accepted_list(member.name());
        let has_records = !map.is_root() && !map.items().all(is_accepted) && map.has_records();
        let has_parts = map.items().all(|member| member.is_part() && !member.is_loose());
        if has_records && (has_parts || labelled_field(map).is_some()) {
            self.read_records(map)
        } else if has_parts {
            map.items().try_for_each(|part| self.read(part))
        } else if has_records || !map.has_names() {
            self.take_keys(map)
        } else {
            self.read_best_lists(map)
        }
    }

    /// Reads the lists whose names say that a game accepts them, or else the largest. With no list,
    /// the keys are the words.
    fn read_best_lists(&mut self, map: Value<'t>) -> Result<()> {
        let members = map.items().filter(|member| !member.is_loose());
        let is_accepted = |member: &Value<'_>| {
            labels::is_accepted_list(member.name())
                && (member.is_list() || member.is_many_words(false))
        };
        let is_wanted =
            |list: Value<'_>| labels::is_kept_out_list(list.name()) == self.asked.keeps_words_out;
        let lists = members.clone().filter(|member| member.is_list());
        let largest = lists.max_by_key(|&list| (is_wanted(list), list.count_texts()));

        let mut accepted = members.filter(is_accepted).peekable();
        let fallback = largest.filter(|_| accepted.peek().is_none());
        if accepted.peek().is_none() && largest.is_none() && !map.is_root() {
            return self.take_keys(map);
        }
        for list in accepted.chain(fallback) {
            self.entries.note(NoteKind::Column, list.name(), None);
            self.read_field(list, false)?;
        }
        Ok(())
    }
}

fn has_text(field: Value<'_>) -> bool {
    field.is(Kind::String) || field.is_list()
}

/// The one field of a record whose whole name is a label for words.
fn labelled_field(records: Value<'_>) -> Option<Value<'_>> {
    let is_labelled = |field: Value<'_>| has_text(field) && labels::is_among(WORDS, field.name());
    records.items().find_map(|record| record.only(is_labelled))
}
