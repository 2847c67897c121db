//! The spellings that a list of common words gives a dictionary that keeps spellings.
//!
//! Where accents are folded, `série` and `sérié` are one word, and only the common list can say
//! which to show.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::image::{Image, WordNumber};
use crate::words::{MAX_ENTRY_SIZE, charset, word};

#[derive(Default)]
pub(super) struct Respellings {
    /// By each word's number, its new entry: the word, a NUL and the spelling. An empty one changes
    /// nothing.
    entries: Vec<Vec<u8>>,
}

fn differ_beyond_case(a: &str, b: &str) -> bool {
    !charset::caseless(a).eq(charset::caseless(b))
}

impl Respellings {
    /// Takes the `entry` that the common list has for a listed word. Of several spellings, the
    /// first counts.
    pub(super) fn offer(&mut self, image: Image<'_>, word: WordNumber, entry: &[u8]) -> Result<()> {
        let clean = word::stored_text(entry);
        let spelling = word::spelling(entry);
        let Some(offered) = spelling.map(word::stored_text) else { return Ok(()) };
        if !differ_beyond_case(offered, clean) || self.entry_of(word).is_some() {
            return Ok(());
        }
        let kept = word::stored_text(image.lettering().shown(image.row_of(word)));
        let mut new = fallible::reserved(MAX_ENTRY_SIZE)?;
        new.try_extend(clean.as_bytes())?;
        new.try_push(0)?;
        let accented = if differ_beyond_case(offered, kept) { offered } else { kept };
        append_in_case_of(kept, accented, &mut new)?;
        // Under a rule such as `I=ı`, a letter in the other case is another letter.
        if image.settings().cleaning.cleans_to(&new[clean.len() + 1..], clean.as_bytes(), &mut None)
        {
            if self.entries.is_empty() {
                self.entries = fallible::filled(Vec::new(), image.word_count())?;
            }
            self.entries[word.index()].try_extend(&new)?;
        }
        Ok(())
    }

    pub(super) fn are_none(&self) -> bool {
        self.entries.is_empty()
    }

    pub(super) fn entry_of(&self, word: WordNumber) -> Option<&[u8]> {
        self.entries.get(word.index()).map(Vec::as_slice).filter(|entry| !entry.is_empty())
    }
}

/// Appends `spelling` in the case of `model`: `été` after the model `Ete` is `Été`. Letters past
/// the model's end take the case of its last.
fn append_in_case_of(model: &str, spelling: &str, entry: &mut Vec<u8>) -> Result<()> {
    let mut model = model.chars();
    let mut is_capital = false;
    let mut letters = spelling.char_indices().peekable();
    while let Some((offset, letter)) = letters.next() {
        is_capital = model.next().map_or(is_capital, char::is_uppercase);
        let cased = match letter {
            _ if letter.is_uppercase() == is_capital => letter,
            _ if is_capital => charset::capital(letter),
            _ => charset::fold_case(letter, offset > 0 && letters.peek().is_none()),
        };
        entry.try_extend(cased.encode_utf8(&mut [0; 4]).as_bytes())?;
    }
    Ok(())
}
