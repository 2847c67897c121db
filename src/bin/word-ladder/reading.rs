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
}

impl<'p> Reading<'p> {
    pub fn new(path: &'p Path, has_options: bool) -> Self {
        Self { path, has_options, notes: HashMap::new() }
    }

    pub fn hear(&mut self, Note { kind, text, .. }: Note<'_>) {
        let heard = self.notes.entry(kind).or_default();
        let most = if kind == NoteKind::LeftOut { 3 } else { 8 };
        if heard.len() == most {
            heard.push("...".into());
        } else if heard.len() < most && (!text.is_empty() || kind == NoteKind::MissingColumn) {
            let cut = text.char_indices().nth(MOST_LETTERS);
            heard.push(cut.map_or(text.into(), |(end, _)| format!("{}...", &text[..end])));
        }
    }

    /// The notes of one kind after `lead`, or nothing if there are none.
    fn listed(&self, lead: &str, kind: NoteKind) -> String {
        let heard = self.notes.get(&kind).filter(|heard| !heard.is_empty());
        heard.map_or(String::new(), |heard| format!("{lead}{}", heard.join(", ")))
    }

    fn advice(&self, cause: Cause, text: &[u8]) -> &'static str {
        match cause {
            _ if text.starts_with(input::MAGIC) => "; it is an image, which needs --image",
            Cause::Hunspell => "; expand it with unmunch",
            Cause::WordsBesideText | Cause::Ambiguous if !self.has_options => {
                "; put one word on each line, as `word-ladder words --words FILE --column ...` does"
            }
            _ if !self.has_options => "",
            Cause::Numbers => "; to take them as words, give --read exact",
            Cause::WordsBesideText => {
                "; give --column NAME or NUMBER for each that has words, or --read words for every word"
            }
            Cause::Ambiguous => {
                "; give --read words for every word, or --column NUMBER for one column"
            }
            Cause::MostlyNotWords => "; to take the words that it has, give --read words",
            Cause::BrokenRow => "; mend it, or give --read words for every word",
            _ => "",
        }
    }

    pub fn refusal(&self, TextError { cause, line, .. }: TextError, text: &[u8]) -> anyhow::Error {
        let missing = self.listed("--column ", NoteKind::MissingColumn);
        let place = match line {
            _ if !missing.is_empty() => format!("{missing}: "),
            Some(line) => format!("line {line}: "),
            None => String::new(),
        };
        let (advice, possible) =
            (self.advice(cause, text), self.listed("; it has: ", NoteKind::PossibleColumn));
        anyhow!("{}: {place}{cause}{advice}{possible}", input::name_of(self.path))
    }

    /// A plain list that loses nothing gets no note, and nor does one that was read as the user `stated`.
    pub fn tell(&self, console: &Console, report: &TextReport, is_stated: bool) {
        let (name, form) = (input::name_of(self.path), self.listed("", NoteKind::Form));
        let details = self.listed("; words from: ", NoteKind::Column)
            + &self.listed("; heading dropped: ", NoteKind::Heading);
        let is_plain = details.is_empty() && ["", "lines"].contains(&form.as_str());
        if !is_stated && !is_plain {
            console.note(format_args!("{name}: read as {form}{details}"));
        }
        if let Some(line) = report.first_skipped_line {
            let (count, first) =
                (counted(report.skipped, "entry", "entries"), self.listed(": ", NoteKind::LeftOut));
            console.note(format_args!("{name}: skipped {count}, the first on line {line}{first}"));
        }
    }

    pub fn tell_unlisted(&self, console: &Console, report: &TextReport) {
        if report.unlisted > 0 {
            let (name, count) =
                (input::name_of(self.path), counted(report.unlisted, "entry", "entries"));
            console
                .note(format_args!("{name}: ignored {count} with a word that is not in the list"));
        }
    }
}
