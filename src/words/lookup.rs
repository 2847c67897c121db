//! The one way from a caller's word to its id.

use super::clean::Cleaning;
use super::rows::{Id, Rows};
use super::word;
use crate::error::{Error, Result};

/// A caller's word, cleaned and looked up.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    /// The letters of its clean form.
    pub(crate) letters: usize,
    /// Its id among the rows for that length, if it is listed.
    pub(crate) id: Option<Id>,
}

/// Needs no buffer for the clean form: as each of its letters is made, the rows that lack it are ruled out.
#[inline]
pub(crate) fn look_up<'a>(
    word: &[u8],
    cleaning: &Cleaning<'_>,
    rows_for_length: impl Fn(usize) -> Rows<'a>,
) -> Result<Found> {
    if cleaning.surely_keeps(word) {
        let letters = word::count_letters(word)?;
        let rows = rows_for_length(letters);
        return Ok(Found { letters, id: rows.ending(rows.ids(), 0, word) });
    }
    let letters = cleaning.apply(word, &mut |_| {})?;
    let rows = rows_for_length(letters);
    let (mut matches, mut offset) = (rows.ids(), 0);
    cleaning.apply(word, &mut |letter| {
        matches = rows.narrow(matches.clone(), offset, letter);
        offset += letter.len();
    })?;
    match rows.ending(matches, offset, &[]) {
        None if !cleaning.is_exact_for(word) => Err(Error::NeedsUnicode),
        id => Ok(Found { letters, id }),
    }
}
