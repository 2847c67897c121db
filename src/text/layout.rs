//! Tells from the first rows of a list where its words are, or that it cannot be told.

use alloc::vec::Vec;

use super::record::Record;
use super::report::{Cause, Result, TextError};
use crate::fallible;
use crate::words::word;

pub(super) enum Layout {
    /// Each cell is an entry. An entry with a space in it is a phrase.
    Cells,
    /// In a row of one cell, each token is an entry.
    Spaces,
    /// Each row has one word, beside numbers.
    Numbered,
    /// The caller or a header says which cells have the words. `width` is the header's number of cells.
    Columns { indices: Vec<usize>, width: Option<usize> },
}

pub(super) fn have_one_length<'w>(words: impl Iterator<Item = &'w str> + Clone) -> bool {
    let lengths = words.map(|word| word.chars().count());
    lengths.clone().min() == lengths.max()
}

/// A count and then `stem/FLAGS`, or so many such entries that the count is only missing; or affixes.
pub(super) fn refuse_hunspell(rows: &[Record]) -> Result<()> {
    let is_flagged = |row: &&Record| {
        let parts = row.first_text().split_once('/');
        parts.is_some_and(|(stem, flags)| {
            !stem.is_empty() && !flags.is_empty() && !flags.contains('/')
        })
    };
    let (flagged, Some(first)) = (rows.iter().filter(is_flagged).count(), rows.first()) else {
        return Ok(());
    };
    let has_count = first.tokens == 1 && first.tokens().all(|token| token.parse::<u64>().is_ok());
    let is_affix = |row: &Record| {
        row.texts > 2 && row.has_number() && matches!(row.first_text(), "SFX" | "PFX")
    };
    let is_hunspell = has_count && 50 * flagged >= rows.len()
        || flagged > 1 && 3 * flagged >= rows.len()
        || rows.iter().any(is_affix);
    if is_hunspell { Err(Cause::Hunspell.at(first.line)) } else { Ok(()) }
}

/// The rows that have some text and pass a test.
fn select(rows: &[Record], test: fn(&Record) -> bool) -> impl Iterator<Item = &Record> + Clone {
    rows.iter().filter(move |row| row.texts > 0 && test(row))
}

/// The layout that most rows fit. `None` if spaces may as well be within phrases as between words.
pub(super) fn guess(rows: &[Record]) -> Option<Layout> {
    let all = select(rows, |_| true).count();
    let numbered = select(rows, Record::is_numbered);
    if 2 * numbered.clone().count() > all && (all > 1 || numbered.clone().all(|row| row.texts == 1))
    {
        return Some(Layout::Numbered);
    }
    let plain = select(rows, |row| row.filled_cells == 1).count();
    let spaced = select(rows, |row| row.filled_cells == 1 && row.texts > 1).count();
    let only_last_is_short =
        spaced + 1 == plain && select(rows, |_| true).last().is_some_and(|row| row.texts == 1);
    if spaced > 0 && (2 * spaced > plain || only_last_is_short) {
        Some(Layout::Spaces)
    } else {
        (3 * spaced <= plain).then_some(Layout::Cells)
    }
}

/// `LIST = %w[`, `list = "cat dog".split()` or `words(`.
fn is_like_code(row: &Record) -> bool {
    let value = row.text.split_once('=').and_then(|(_, rest)| rest.split_whitespace().next());
    let assigns = value
        .is_some_and(|value| value.contains(['"', '`', '[', '{', '(']) || value.starts_with('\''));
    row.texts > 0
        && row.tokens > 1
        && (assigns || row.ends_with(&['[', '{', '(']) && !row.has_number())
}

/// `add("cat", "dog")`, which would lose the words that touch its brackets.
fn has_array(row: &Record) -> bool {
    let opens = |(at, _): (usize, &str)| {
        row.text[at + 1..]
            .strip_prefix(['"', '\''])
            .is_some_and(|rest| rest.starts_with(char::is_alphabetic))
    };
    row.text.match_indices(['[', '{', '(']).any(opens)
}

/// The layout of the rows below the `heading`.
pub(super) fn find(rows: &[Record], heading: usize) -> Result<Layout> {
    let (above, rows) = rows.split_at(heading);
    if let Some(row) = above
        .iter()
        .find(|row| is_like_code(row))
        .or(rows.iter().find(|row| is_like_code(row) || has_array(row)))
    {
        return Err(Cause::BadJson.at(row.line));
    }
    let many = select(rows, |row| row.texts > 1);
    let Some(first_with_many) = many.clone().next() else {
        return Ok(guess(rows).unwrap_or(Layout::Cells));
    };
    let line = first_with_many.line;
    let layout = guess(rows).ok_or(Cause::Ambiguous.at(line))?;
    let all = select(rows, |_| true).count();
    let beside_text = match layout {
        Layout::Numbered | Layout::Columns { .. } => 2 * many.count() >= all,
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
fn has_phrase_cells(rows: &[Record]) -> bool {
    let parted = select(rows, |row| row.text_cells > 1);
    let (phrases, cells) =
        parted.clone().fold((0, 0), |sums, row| (sums.0 + row.phrases, sums.1 + row.text_cells));
    phrases > 0 && phrases * if parted.count() > 1 { 3 } else { 2 } >= cells
}

/// `cat: small animal`, `cat (noun) pet`, `cat a small animal`, or sentences.
fn has_glosses(rows: &[Record]) -> bool {
    let spaced = select(rows, |row| row.filled_cells == 1 && row.texts > 1);
    let count = spaced.clone().count();
    let is_glossed = |row: &&Record| {
        let mut tokens = row.tokens();
        let (word, next) = (tokens.next().unwrap_or_default(), tokens.next().unwrap_or_default());
        let is_article =
            ["a", "an", "the", "to"].iter().any(|article| next.eq_ignore_ascii_case(article));
        word.ends_with([':', '='])
            || next.starts_with(['(', '[', '{', '/', ':', '=', '-', '–', '—'])
            || next.ends_with('.')
            || row.ends_with(&['.', '!', '?'])
            || is_article && count > 1 && row.texts > 2 && word.chars().count() > next.len()
    };
    count > 0 && 2 * spaced.filter(is_glossed).count() >= count
}

/// `cat gato`. Two to a line is taken for a list only if it is sorted or of one length.
fn is_pairs(rows: &[Record]) -> bool {
    let all = select(rows, |_| true);
    let texts = || all.clone().flat_map(Record::texts);
    all.clone().count() > 1
        && 4 * select(rows, |row| row.texts == 2).count() > 3 * all.clone().count()
        && !texts().is_sorted()
        && !have_one_length(texts())
}

/// Rows whose first words are in order, or of one length, while what follows them is not.
fn is_keyed(rows: &[Record]) -> bool {
    let many = select(rows, |row| row.texts > 1);
    let column = |place: usize| many.clone().filter_map(move |row| row.texts().nth(place));
    let is_sorted_by = |place: usize| {
        column(place).is_sorted_by(|a, b| {
            a.bytes().map(|byte| byte | 0x20).le(b.bytes().map(|byte| byte | 0x20))
        })
    };
    many.clone().count() >= 6
        && (is_sorted_by(0) && !is_sorted_by(1)
            || have_one_length(column(0)) && !have_one_length(column(1)))
}

/// In a list, words occur about equally often. In prose, or beside tags, a few recur.
fn repeats_like_prose(rows: &[Record]) -> Result<bool> {
    const SAMPLE: usize = 1024;
    let mut texts = fallible::reserved(SAMPLE).map_err(TextError::out_of_memory)?;
    let sample = rows.iter().flat_map(Record::texts).take(SAMPLE).map(str::as_bytes);
    texts.extend(sample.map(|text| (word::head(text), text)));
    texts.sort_unstable();
    let counts = || texts.chunk_by(|a, b| a == b).map(<[_]>::len);
    let most = counts().max().unwrap_or(0);
    let rare = counts().filter(|&count| 3 * count <= most).count();
    Ok(50 * most >= texts.len() && rare >= 3 && 2 * rare >= counts().count())
}
