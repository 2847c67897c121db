//! Reads a word list from text, in time and memory linear in it.
//!
//! It parses first, and then decides. `decode` gives text. `delimited` parses that into records, or
//! `literal` into a tree, from which `tree` takes entries or records. `table` finds the words among
//! records, by `heading` and `layout`. `entries` cleans them. `docs/word-lists.md` has the rules.

mod decode;
mod delimited;
mod entries;
mod heading;
mod labels;
mod layout;
#[cfg(feature = "unicode")]
mod letters;
mod lines;
mod literal;
mod pairs;
mod record;
mod report;
mod table;
mod tree;

use self::delimited::Delimited;
pub(crate) use self::entries::is_word;
use self::entries::{Entries, Sink};
use self::lines::Lines;
use self::literal::Tree;
pub(crate) use self::pairs::read_pairs;
use self::report::Result;
pub use self::report::{Cause, TextError, TextReport};
use self::table::Table;
use crate::image::Origin;

/// Hands each clean word and its number of letters to `sink`, duplicates too. `column` is the name
/// or the number of the one with the words, if the caller gave that. The report has what was
/// skipped; the caller adds the rest.
pub(crate) fn read<'s>(
    bytes: &[u8],
    column: Option<&str>,
    origin: Origin<'s>,
    sink: Sink<'s>,
) -> Result<TextReport> {
    let text = decode::decode(bytes)?;
    let (mut entries, mut delimited, mut line) =
        (Entries::new(origin, sink)?, Delimited::default(), 1);
    // A BOM (U+FEFF) in the middle starts another file, which has a form of its own.
    for file in text.split('\u{FEFF}') {
        let mut lines = Lines::new(file, line);
        let Some(first) = lines.clone().find(|line| !line.is_blank() && !line.is_comment()) else {
            line += lines::ends_in(file.as_bytes());
            continue;
        };
        let start = first.text.trim_start();
        if start.starts_with('<') || start.starts_with("{\\") {
            return Err(Cause::Markup.at(first.number));
        } else if let Some(tree) = Tree::parse(file, line, start.starts_with(['[', '{']))? {
            tree.read(column, &mut entries)?;
            line += lines::ends_in(file.as_bytes());
        } else {
            let mut table = Table::new(column, &mut entries);
            delimited.parse(&mut lines, &mut table)?;
            table.finish()?;
            line = lines.number();
        }
    }
    entries.finish()
}
