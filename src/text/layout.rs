//! Tells from the first rows of a list where its words are, or that it cannot be told.

use alloc::vec::Vec;

use super::column::Column;
use super::report::{Cause, TextError};
use super::row::Row;
use crate::fallible;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Line ends and commas part the entries. An entry with a space in it is a phrase.
    Cells,
    /// Spaces part them too, on lines that have no commas.
    Spaces,
    /// Each row has one word, beside numbers.
    Table,
    /// A header says which cell has the word.
    Column(Column),
}

/// The rows that have some text and pass a test.
fn select<'r, 't>(
    rows: &'r [Row<'t>],
    test: fn(&Row<'t>) -> bool,
) -> impl Iterator<Item = &'r Row<'t>> + Clone {
    rows.iter().filter(move |row| row.texts > 0 && test(row))
}

/// The layout that most rows fit. `None` if spaces may as well be within phrases as between words.
pub(super) fn guess(rows: &[Row<'_>]) -> Option<Layout> {
    let all = select(rows, |_| true).count();
    let numbered = select(rows, Row::is_numbered);
    if 2 * numbered.clone().count() > all && (all > 1 || numbered.clone().all(|row| row.texts == 1))
    {
        return Some(Layout::Table);
    }
    let plain = select(rows, |row| row.cells == 1).count();
    let spaced = select(rows, |row| row.cells == 1 && row.texts > 1).count();
    let only_last_is_short =
        spaced + 1 == plain && select(rows, |_| true).last().is_some_and(|row| row.texts == 1);
    if spaced > 0 && (2 * spaced > plain || only_last_is_short) {
        Some(Layout::Spaces)
    } else {
        (3 * spaced <= plain).then_some(Layout::Cells)
    }
}

/// The layout of the rows below any heading.
pub(super) fn find(rows: &[Row<'_>]) -> Result<Layout, TextError> {
    let many = select(rows, |row| row.texts > 1 || row.phrases > 0);
    let Some(first_with_many) = many.clone().next() else {
        return Ok(guess(rows).unwrap_or(Layout::Cells));
    };
    let line = first_with_many.line.number;
    let layout = guess(rows).ok_or(Cause::Ambiguous.at(line))?;
    let all = select(rows, |_| true).count();
    let beside_text = match layout {
        Layout::Table | Layout::Column(_) => 2 * many.count() >= all,
        Layout::Cells if 3 * many.count() <= all => false,
        Layout::Cells | Layout::Spaces => {
            has_phrase_cells(rows)
                || has_glosses(rows)
                || is_pairs(rows)
                || is_keyed(rows)
                || repeats_like_prose(rows)?
        }
    };
    if beside_text { Err(Cause::WordsBesideText.at(line)) } else { Ok(layout) }
}

/// `cat, a small animal`
fn has_phrase_cells(rows: &[Row<'_>]) -> bool {
    let parted = select(rows, |row| row.text_cells > 1);
    let (phrases, cells) =
        parted.clone().fold((0, 0), |sums, row| (sums.0 + row.phrases, sums.1 + row.text_cells));
    phrases > 0 && phrases * if parted.count() > 1 { 3 } else { 2 } >= cells
}

/// `cat: small animal`, `cat (noun) pet`, `cat a small animal`, or sentences.
fn has_glosses(rows: &[Row<'_>]) -> bool {
    let spaced = select(rows, |row| row.cells == 1 && row.texts > 1);
    let count = spaced.clone().count();
    let is_glossed = |row: &&Row<'_>| {
        let mut tokens = row.tokens().map(|token| token.text);
        let (word, next) = (tokens.next().unwrap_or_default(), tokens.next().unwrap_or_default());
        let is_article =
            ["a", "an", "the", "to"].iter().any(|article| next.eq_ignore_ascii_case(article));
        word.ends_with([':', '='])
            || next.starts_with(['(', '[', '{', '/', ':', '=', '-', '–', '—'])
            || next.ends_with('.')
            || row.line.text.trim_end().ends_with(['.', '!', '?'])
            || is_article && count > 1 && row.texts > 2 && word.chars().count() > next.len()
    };
    count > 0 && 2 * spaced.filter(is_glossed).count() >= count
}

/// `cat gato`. Two to a line is taken for a list only if it is sorted or of one length.
fn is_pairs(rows: &[Row<'_>]) -> bool {
    let all = select(rows, |_| true);
    let texts = || all.clone().flat_map(Row::texts);
    let letters = |text: &str| text.chars().count();
    all.clone().count() > 1
        && 4 * select(rows, |row| row.texts == 2).count() > 3 * all.clone().count()
        && !texts().is_sorted()
        && texts().map(letters).min() != texts().map(letters).max()
}

/// Rows in order of their first words, with no order to what follows.
fn is_keyed(rows: &[Row<'_>]) -> bool {
    let many = select(rows, |row| row.texts > 1);
    let is_sorted_by = |column: usize| {
        let words = many.clone().filter_map(|row| row.texts().nth(column));
        words.is_sorted_by(|a, b| {
            a.bytes().map(|byte| byte | 0x20).le(b.bytes().map(|byte| byte | 0x20))
        })
    };
    many.clone().count() >= 6 && is_sorted_by(0) && !is_sorted_by(1)
}

/// In a list, words occur about equally often. In prose, or beside tags, a few recur.
fn repeats_like_prose(rows: &[Row<'_>]) -> Result<bool, TextError> {
    const SAMPLE: usize = 1024;
    let mut texts: Vec<&str> = fallible::reserved(SAMPLE).map_err(TextError::storing)?;
    texts.extend(rows.iter().flat_map(Row::texts).take(SAMPLE));
    texts.sort_unstable();
    let counts = || texts.chunk_by(|a, b| a == b).map(<[&str]>::len);
    let most = counts().max().unwrap_or(0);
    let rare = counts().filter(|&count| 3 * count <= most).count();
    Ok(50 * most >= texts.len() && rare >= 3 && 2 * rare >= counts().count())
}
