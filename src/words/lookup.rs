//! The one way from a caller's word to its id.

use super::clean::Cleaning;
use super::rows::{Id, Rows};
use crate::error::{Error, Result};

/// A caller's word, cleaned and looked up.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    /// The letters of its clean form.
    pub(crate) letters: usize,
    /// Its id among the rows for that length, if it is listed.
    pub(crate) id: Option<Id>,
}

/// Cleans a word and looks it up. It needs no buffer for the clean form: as each of its letters is
/// made, the rows that lack it are ruled out.
#[inline]
pub(crate) fn look_up<'a>(
    word: &[u8],
    cleaning: &Cleaning<'_>,
    rows_for_length: impl Fn(usize) -> Rows<'a>,
) -> Result<Found> {
    let is_clean = cleaning.surely_keeps(word);
    // A listed word is found as it stands, even if its image was made under other rules for
    // cleaning.
    if is_clean || cfg!(feature = "unicode") && !word.is_ascii() {
        let found = cleaning.lettering.count_letters(word).map(|letters| {
            let rows = rows_for_length(letters);
            Found { letters, id: rows.ending(rows.ids(), 0, word) }
        });
        if is_clean || found.is_ok_and(|found| found.id.is_some()) {
            return found;
        }
    }
    let letters = cleaning.apply(word, &mut |_| {})?;
    let rows = rows_for_length(letters);
    let mut matches = rows.ids();
    let mut offset = 0;
    cleaning.apply(word, &mut |letter| {
        matches = rows.narrow(matches.clone(), offset, letter);
        offset += letter.len();
    })?;
    match rows.ending(matches, offset, &[]) {
        None if !cleaning.is_exact_for(word) => Err(Error::NeedsUnicode),
        id => Ok(Found { letters, id }),
    }
}
