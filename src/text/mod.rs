//! Reads a word list from text, in time and memory linear in it. `docs/word-lists.md` has the
//! rules.
//!
//! A text has one reading, or it is refused. [`read`] picks the form, and one of two ways follows.
//!
//! - A sheet: `layout` and `records` part lines into cells, `heading` finds the titles and the
//!   header, and `sheet` takes the words.
//! - JSON or code: `parser` and `code` parse it into a `tree`. There `lists` chooses the words, and
//!   `leftovers` checks that nothing else could be them.
//!
//! `entries` cleans what either found, and `offers` has the ways out of a refusal.

mod asked;
mod code;
mod decode;
mod entries;
mod grid;
mod heading;
mod labels;
mod layout;
mod leftovers;
mod lines;
mod lists;
mod offers;
mod parser;
mod record;
mod records;
mod report;
mod separator;
mod shapes;
mod sheet;
mod tree;

pub(crate) use self::asked::Asked;
pub use self::asked::Form;
pub(crate) use self::code::parse as parse_values;
pub(crate) use self::decode::decode;
pub(crate) use self::entries::Entries;
pub(crate) use self::lines::{Line, Lines};
pub(crate) use self::record::Record;
pub(crate) use self::records::{RecordSource, Records};
use self::report::Result;
pub use self::report::{Note, NoteKind, TextReport};
pub(crate) use self::separator::Separator;
pub(crate) use self::tree::{Kind, Value};
use crate::refusal::Cause;

/// Gives `entries` all that the text holds.
pub(crate) fn read(bytes: &[u8], asked: Asked<'_>, mut entries: Entries<'_>) -> Result<TextReport> {
    let text = decode(bytes, asked.form == Some(Form::Exact))?;
    let lines = Lines::new(&text);
    let lines = lines.within_fence().filter(|_| asked.form != Some(Form::Exact)).unwrap_or(lines);
    let Some(first) = lines.clone().find(|line| line.has_content() || asked.form.is_some()) else {
        return entries.finish();
    };
    let separator = Separator::of(&lines, &asked)?;
    let start = first.text.trim_start();
    let tree = match asked.form {
        Some(Form::Exact | Form::Words) => return read_every_entry(lines, asked, entries),
        Some(Form::Json | Form::Source) => {
            Some(code::parse(&lines)?.ok_or(Cause::BadJson.nowhere())?)
        }
        Some(_) => None,
        None if start.starts_with('<') || start.starts_with("{\\") => {
            return Err(Cause::Markup.at(first.number));
        }
        // `word,note⏎cat,tags=['pet']` is no source code, whatever its cells hold.
        None if separator.follows_a_bare_word(&lines) && !start.starts_with(['[', '{']) => None,
        None => code::parse(&lines)?,
    };
    if let Some(tree) = tree {
        let is_json = tree.root().items().all(|value| value.key().is_none());
        entries.note(NoteKind::Form, if is_json { "JSON" } else { "source code" }, None);
        return lists::read(&tree, asked, &mut entries).and_then(|()| entries.finish());
    } else if asked.form.is_none() {
        layout::refuse_other_formats(&lines, separator)?;
    }
    entries.note(NoteKind::Form, separator.description(), None);
    sheet::read(&mut Records::new(lines, separator, asked.form), separator, asked, &mut entries)?;
    entries.finish()
}

/// The two forms that have no rows and no columns.
fn read_every_entry(
    lines: Lines<'_>,
    asked: Asked<'_>,
    mut entries: Entries<'_>,
) -> Result<TextReport> {
    if let Some(column) = asked.columns.first() {
        return Err(entries.missing(column));
    }
    let is_exact = asked.form == Some(Form::Exact);
    // Apostrophes and hyphens are within entries, so `luna's` is skipped whole.
    let parts_words =
        |c: char| c.is_whitespace() || ",;|/:.!?()[]{}<>\"=*“”„«»、，；。".contains(c);
    let mut lines = lines.filter(|line| !line.text.is_empty() && is_exact || line.has_content());
    if let Some(header) = asked.has_header.then(|| lines.next()).flatten() {
        entries.drop_heading([header.text].into_iter(), header.number);
    }
    for Line { text, number } in lines {
        if is_exact {
            entries.add(text, number)?;
            continue;
        }
        let tokens =
            text.split(parts_words).map(|token| token.trim_matches(['\'', '‘', '’', '`', '-']));
        for token in tokens.filter(|token| token.contains(char::is_alphanumeric)) {
            entries.add(token, number)?;
        }
        // Anything may lie between the words.
        entries.not_words = 0;
    }
    entries.finish()
}
