//! Formats that look enough like a list to be read in part, and are refused by name.

use super::report::{Cause, TextError};
use super::row::Row;

/// `rows` is the first rows of a file.
pub(super) fn refuse(rows: &[Row<'_>]) -> Result<(), TextError> {
    if is_hunspell(rows) || is_hunspell_affixes(rows) {
        return Err(Cause::Hunspell.at(rows[0].line.number));
    }
    // An array below a title or within code would lose the words that touch its brackets.
    match rows
        .iter()
        .find(|row| ["[\"", "['"].iter().any(|opening| row.line.text.contains(opening)))
    {
        Some(row) => Err(Cause::BadJson.at(row.line.number)),
        None => Ok(()),
    }
}

/// A count, then `stem/FLAGS`; or so many such entries that the count is only missing.
fn is_hunspell(rows: &[Row<'_>]) -> bool {
    let is_flagged = |row: &&Row<'_>| {
        let parts = row.first_text().split_once('/');
        parts.is_some_and(|(stem, flags)| {
            !stem.is_empty() && !flags.is_empty() && !flags.contains('/')
        })
    };
    let is_count = |row: &Row<'_>| row.line.text.trim().bytes().all(|byte| byte.is_ascii_digit());
    let flagged = rows.iter().filter(is_flagged).count();
    let has_count = rows.first().is_some_and(is_count);
    flagged > 0
        && (has_count && 50 * flagged >= rows.len() || flagged > 1 && 3 * flagged >= rows.len())
}

fn is_hunspell_affixes(rows: &[Row<'_>]) -> bool {
    rows.iter()
        .any(|row| row.texts > 2 && row.has_number() && matches!(row.first_text(), "SFX" | "PFX"))
}
