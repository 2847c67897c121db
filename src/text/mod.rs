//! Reads a word list from text, in time and memory linear in it. `docs/word-lists.md` has the rules.
//!
//! Each step decides once, from a sample, and then reads by what it decided. [`read`] picks the form.
//! For lines and tables, `dialect` picks what parts their cells, and `heading` and `layout` where the words
//! are; `table` then takes them. `json` and `source` parse into a `tree`, where `lists` finds the words.
//! `entries` cleans what any of them found.

mod decode;
mod dialect;
mod entries;
mod heading;
mod json;
mod labels;
mod layout;
mod lines;
mod lists;
mod pairs;
mod record;
mod report;
mod source;
mod table;
mod tree;

use self::dialect::{CellParser, Dialect};
pub(crate) use self::entries::{Entries, is_word};
use self::lines::Lines;
pub(crate) use self::pairs::read_pairs;
use self::report::Result;
pub use self::report::{Cause, Form, Note, NoteKind, TextError, TextReport};

/// Gives `entries` all that the text holds. `columns` are the names or numbers that the caller gave.
pub(crate) fn read(
    bytes: &[u8],
    form: Option<Form>,
    columns: &[&str],
    mut entries: Entries<'_>,
) -> Result<TextReport> {
    let text = decode::decode(bytes)?;
    let (mut parser, mut first_line, mut previous) = (CellParser::default(), 1, "");
    // A byte-order mark in the middle starts another file, which has a form of its own.
    for file in text.split('\u{FEFF}') {
        first_line += lines::ends_in(core::mem::replace(&mut previous, file).as_bytes());
        let lines = Lines { rest: file, number: first_line };
        if form == Some(Form::Exact) {
            columns.first().map_or(Ok(()), |name| Err(entries.missing(name)))?;
            lines
                .filter(|line| !line.text.is_empty())
                .try_for_each(|line| entries.add(line.text, line.number))?;
            continue;
        }
        let dialect = Dialect::new(lines.clone(), form, columns);
        let Some(first) =
            dialect.rows(lines.clone()).find(|row| !row.is_blank() && !dialect.is_comment(row))
        else {
            continue;
        };
        let start = first.text.trim_start();
        let tree = match form {
            None if start.starts_with('<') || start.starts_with("{\\") => {
                return Err(Cause::Markup.at(first.number));
            }
            Some(Form::Json) => Some(json::parse(lines.clone())?),
            // JSON with comments, single quotes or a last comma is read as source code.
            None | Some(Form::Source) if start.starts_with(['[', '{']) => {
                match json::parse(lines.clone()) {
                    Err(refusal) if refusal.cause == Cause::BadJson => {
                        Some(source::parse_values(lines.clone())?)
                    }
                    parsed => Some(parsed?),
                }
            }
            Some(Form::Source) => Some(
                source::parse_assignments(lines.clone())?.ok_or(Cause::BadJson.at(first.number))?,
            ),
            None if !dialect.is_plainly_a_table(lines.clone()) => {
                source::parse_assignments(lines.clone())?
            }
            _ => None,
        };
        match tree {
            Some(tree) => lists::read(&tree, columns, &mut entries)?,
            None => parser.read(&dialect, lines, columns, &mut entries)?,
        }
    }
    entries.finish()
}
