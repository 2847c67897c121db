//! Reads a word list from text, in time and memory linear in it.
//!
//! The stages are `decode`, then `foreign`, `heading` and `layout` on the first rows, then
//! `split` (or `json`), then `entries`. A text gives the same words as its clean form, or it is
//! refused.

mod column;
mod decode;
mod entries;
mod foreign;
mod heading;
mod json;
mod labels;
mod layout;
#[cfg(feature = "unicode")]
mod letters;
mod lines;
mod options;
mod pairs;
mod report;
mod row;
mod spelling;
mod split;

use self::entries::{Entries, Sink};
use self::lines::Lines;
pub use self::options::{ListOptions, TextOptions};
pub(crate) use self::pairs::read_pairs;
pub use self::report::{Cause, TextError, TextReport};
pub(crate) use self::spelling::Spelling;
use crate::image::Origin;

/// Hands each clean word and its number of letters to `sink`, duplicates too. The report has what
/// was skipped; the caller adds the rest.
pub(crate) fn read<'s>(
    bytes: &[u8],
    origin: Origin<'s>,
    sink: Sink<'s>,
) -> Result<TextReport, TextError> {
    let text = decode::decode(bytes)?;
    let mut entries = Entries::new(origin, sink)?;
    let mut line = 1;
    // A BOM (U+FEFF) in the middle starts another file, which has a layout of its own.
    for file in text.split('\u{FEFF}') {
        let mut lines = Lines::new(file, line);
        match lines.clone().find(|line| !line.is_blank() && !line.is_comment()) {
            Some(first) if first.text.trim_start().starts_with('[') => {
                json::read(&mut lines, &mut entries)?
            }
            Some(first) if first.text.trim_start().starts_with(['{', '<']) => {
                return Err(Cause::Markup.at(first.number));
            }
            _ => split::read(&mut lines, &mut entries)?,
        }
        line = lines.number();
    }
    entries.finish()
}
