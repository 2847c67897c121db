//! Says what the library made of a file: how it was read, what was left out, or why it was refused.

use std::collections::HashMap;
use std::path::Path;

use anyhow::anyhow;
use word_ladder::{Cause, Note, NoteKind, TextError, TextReport};

use crate::console::{Console, counted};
use crate::input;

const MOST_LETTERS: usize = 40;

pub struct Reading<'p> {
    path: &'p Path,
    /// Only `--words` has options for how it is read.
    has_options: bool,
    /// The first few texts of each kind of note.
    notes: HashMap<NoteKind, Vec<String>>,
    /// How many entries were left out. Unlike the report's `skipped`, it does not count the
    /// heading.
    left_out: usize,
    first_left_out_line: Option<usize>,
    /// Whether a possible column has only a number, as no header names it.
    lacks_header: bool,
}

impl<'p> Reading<'p> {
    pub fn new(path: &'p Path, has_options: bool) -> Self {
        let notes = HashMap::new();
        Self {
            path,
            has_options,
            notes,
            left_out: 0,
            first_left_out_line: None,
            lacks_header: false,
        }
    }

    pub fn record(&mut self, Note { kind, text, line, .. }: Note<'_>) {
        let shortened = || match text.char_indices().nth(MOST_LETTERS) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text.into(),
        };
        if kind == NoteKind::LeftOut {
            self.left_out += 1;
            if let Some(line) = line {
                let first = self.first_left_out_line.get_or_insert(line);
                *first = line.min(*first);
            }
        } else if kind == NoteKind::FirstCell {
            self.lacks_header |= !self.notes.contains_key(&NoteKind::Heading);
            let columns = self.notes.entry(NoteKind::PossibleColumn).or_default();
            if let Some(number) = columns.last_mut().filter(|last| *last != "...") {
                *number += &format!(" ({}, ...)", shortened());
            }
        }
        let kept = self.notes.entry(kind).or_default();
        let most = if kind == NoteKind::LeftOut { 3 } else { 8 };
        if kept.len() == most {
            kept.push("...".into());
        } else if kept.len() < most && (!text.is_empty() || kind == NoteKind::MissingColumn) {
            kept.push(shortened());
        }
    }

    /// The notes of one kind after `lead`, or nothing if there are none.
    fn listed(&self, lead: &str, kind: NoteKind) -> String {
        let texts = self.notes.get(&kind).filter(|texts| !texts.is_empty());
        texts.map_or(String::new(), |texts| format!("{lead}{}", texts.join(", ")))
    }

    /// The options that the library says would settle a refusal.
    fn ways_out(&self) -> Vec<String> {
        let mut ways = Vec::new();
        let columns = self.listed("", NoteKind::PossibleColumn);
        if !columns.is_empty() {
            let header =
                if self.lacks_header { ", with --header if the first row is one" } else { "" };
            ways.push(format!("--column for each that has the words, of {columns}{header}"));
        }
        if self.notes.contains_key(&NoteKind::PossibleForm) {
            ways.push("--read words for every word".into());
        }
        ways
    }

    fn advice(&self, cause: Cause, text: &[u8]) -> String {
        let ways = self.ways_out().join("; or ");
        match cause {
            _ if text.starts_with(input::MAGIC) => "; it is an image, which needs --image".into(),
            Cause::Hunspell => "; expand it with unmunch".into(),
            Cause::BrokenRow => "; mend it".into(),
            Cause::AllCapitalized => "; leave out --skip-capitalized".into(),
            Cause::Numbers if self.has_options => {
                "; to take them as words, give --read exact".into()
            }
            Cause::WordsBesideText | Cause::Ambiguous if ways.is_empty() => {
                "; copy just the words to a file".into()
            }
            _ if ways.is_empty() => ways,
            _ if self.has_options => format!("; give {ways}"),
            _ => format!("; make a plain list with `word-ladder words --words FILE` and {ways}"),
        }
    }

    pub fn refusal(&self, TextError { cause, line, .. }: TextError, text: &[u8]) -> anyhow::Error {
        let missing = self.listed("--column ", NoteKind::MissingColumn);
        let place = match line {
            _ if !missing.is_empty() => format!("{missing}: "),
            Some(line) => format!("line {line}: "),
            None => String::new(),
        };
        anyhow!("{}: {place}{cause}{}", input::name_of(self.path), self.advice(cause, text))
    }

    /// Prints how the file was read, and what was skipped. The first is left out for a plain list,
    /// and if the form `is_stated` by the user.
    pub fn tell(&self, console: &Console, is_stated: bool) {
        let name = input::name_of(self.path);
        let form = self.listed("", NoteKind::Form);
        let details = self.listed("; words from: ", NoteKind::Column)
            + &self.listed("; heading dropped: ", NoteKind::Heading);
        let is_plain = details.is_empty() && ["", "lines"].contains(&form.as_str());
        if !is_stated && !is_plain {
            console.note(format_args!("{name}: read as {form}{details}"));
        }
        if let Some(line) = self.first_left_out_line {
            let count = counted(self.left_out, "entry", "entries");
            let first = self.listed(": ", NoteKind::LeftOut);
            console.note(format_args!("{name}: skipped {count}, the first on line {line}{first}"));
        }
    }

    pub fn tell_unlisted(&self, console: &Console, report: &TextReport) {
        if report.unlisted > 0 {
            let name = input::name_of(self.path);
            let count = counted(report.unlisted, "entry", "entries");
            console
                .note(format_args!("{name}: ignored {count} with a word that is not in the list"));
        }
    }
}
