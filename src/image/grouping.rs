//! Finds the groups of a shelf, one length of word at a time.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::format::BuildSettings;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::graph::Groups;
use crate::graph::moves::{Moves, add_remove, anagram, change};
use crate::words::{Hashing, Lettering, Sorted, word};

/// The words of one length, and the id that each has on its shelf.
pub(super) struct OneLength {
    pub(super) letters: usize,
    pub(super) words: Sorted,
    pub(super) ids: Vec<u32>,
}

/// Groups of anagrams are included only for tiled words. For others, `draft.rs` finds them with the
/// anagram order.
pub(super) fn find(lengths: &[OneLength], settings: &BuildSettings<'_>) -> Result<Groups> {
    let moves = settings.moves;
    let lettering = &settings.cleaning.lettering;
    let coded = lettering.is_tiled().then(|| coded(lengths, lettering)).transpose()?;
    let mut groups = Groups::default();
    let mut previous = None::<&OneLength>;
    for length @ OneLength { letters, words, ids } in coded.as_deref().unwrap_or(lengths) {
        let changes = moves.allows(Moves::CHANGE).then(|| change::groups(words.rows()));
        let mut own = changes.transpose()?.unwrap_or_default();
        if coded.is_some() && moves.allows(Moves::ANAGRAM) {
            anagram::groups(words.rows(), &mut own)?;
        }
        own.iter().try_for_each(|group| groups.add(group.iter().map(|&id| ids[id as usize])))?;
        let shorter = previous.replace(length).filter(|other| other.letters + 1 == *letters);
        if let Some(shorter) = shorter {
            let short_rows = shorter.words.rows();
            let long_rows = words.rows();
            add_remove::pairs(short_rows, long_rows, |short, long| {
                debug_assert!(add_remove::joins(short_rows.word(short), long_rows.word(long)));
                groups.add([shorter.ids[short], ids[long]].into_iter())
            })?;
        }
    }
    Ok(groups)
}

/// The same words with one scalar value standing in for each letter, which is what the moves work
/// on. These codes last only until the groups are found.
fn coded(lengths: &[OneLength], lettering: &Lettering<'_>) -> Result<Vec<OneLength>> {
    /// From here on, every scalar value takes 4 bytes.
    const FIRST_CODE: u32 = 0x1_0000;
    let mut codes = HashTable::<(&[u8], char)>::new();
    let hashing = Hashing::new();
    let hash = |&(letter, _): &(&[u8], char)| hashing.fingerprint(letter);
    let mut all = Vec::new();
    for OneLength { letters, words, ids } in lengths {
        let rows = words.rows();
        let stride = 4 * letters + 1;
        let mut text = fallible::reserved(stride.saturating_mul(words.count))?;
        for id in rows.ids() {
            for letter in lettering.letters(rows.word(id)) {
                codes.try_reserve(1, hash).map_err(fallible::out_of_memory)?;
                let next = char::from_u32(FIRST_CODE + codes.len() as u32);
                let new = (letter, next.ok_or(Error::LimitExceeded)?);
                let entry = codes.entry(hash(&new), |known| known.0 == letter, hash).or_insert(new);
                text.try_extend(entry.get().1.encode_utf8(&mut [0; 4]).as_bytes())?;
            }
            text.try_push(0)?;
        }
        let mut sorted = fallible::reserved(words.count)?;
        sorted.extend(
            text.chunks(stride).zip(ids).map(|(row, &id)| (word::first_bytes(row), row, id)),
        );
        sorted.sort_unstable();
        let mut bytes = fallible::reserved(text.len())?;
        let mut ids = fallible::reserved(words.count)?;
        bytes.extend(sorted.iter().flat_map(|(_, row, _)| *row));
        ids.extend(sorted.iter().map(|&(.., id)| id));
        let words = Sorted { bytes, stride, count: words.count };
        all.try_push(OneLength { letters: *letters, words, ids })?;
    }
    Ok(all)
}
