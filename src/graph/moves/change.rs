//! The classic move: one letter changes.

use super::groups;
use crate::error::Result;
use crate::graph::Groups;
use crate::words::fingerprint::Hashing;
use crate::words::{Rows, word};

/// The words have the same number of letters.
#[inline(never)] // Each copy costs flash.
pub(crate) fn joins(a: &[u8], b: &[u8]) -> bool {
    if a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() == 1 {
        return true;
    }
    let pairs = word::letters(a).zip(word::letters(b));
    pairs.filter(|(a, b)| word::letter_code(a) != word::letter_code(b)).take(2).count() == 1
}

/// Walks the sorted rows as a trie: at each position, tries every letter that follows the word's
/// prefix in some row.
pub(crate) fn neighbours(rows: &Rows<'_>, word: &[u8], visit: &mut dyn FnMut(usize)) {
    let (mut same_prefix, mut offset, mut suffix) = (rows.ids(), 0, word);
    while let Some(letter) = word::take_letter(&mut suffix) {
        for (other, branch) in rows.branches(same_prefix.clone(), offset) {
            if word::letter_code(other) != word::letter_code(letter) {
                rows.ending(branch, offset + other.len(), suffix).into_iter().for_each(&mut *visit);
            }
        }
        same_prefix = rows.narrow(same_prefix, offset, letter);
        offset += letter.len();
    }
}

/// A group is the words that differ in one position only.
pub(crate) fn groups(rows: Rows<'_>) -> Result<Groups> {
    let mut found = Groups::default();
    groups::find(rows, Hashing::new(), &mut found)?;
    debug_assert!(
        found
            .iter()
            .flat_map(|group| group.windows(2))
            .all(|pair| { joins(rows.word(pair[0] as usize), rows.word(pair[1] as usize)) })
    );
    Ok(found)
}
