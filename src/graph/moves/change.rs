//! The classic move: one letter changes.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::graph::Groups;
use crate::words::{Id, Rows, word};

/// The words have the same number of letters.
#[inline(never)] // Each copy costs flash.
pub(crate) fn joins(a: &[u8], b: &[u8]) -> bool {
    if a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() == 1 {
        return true;
    }
    let pairs = word::letters(a).zip(word::letters(b));
    pairs.filter(|(a, b)| word::letter_code(a) != word::letter_code(b)).take(2).count() == 1
}

/// At each position, the words that share the letters before it lie together in the sorted rows.
pub(crate) fn neighbours(rows: &Rows<'_>, word: &[u8], visit: &mut dyn FnMut(Id)) {
    let (mut same_prefix, mut offset, mut suffix) = (rows.ids(), 0, word);
    while let Some(letter) = word::take_letter(&mut suffix) {
        rows.with_another_letter(same_prefix.clone(), offset, letter, suffix, visit);
        same_prefix = rows.narrow(same_prefix, offset, letter);
        offset += letter.len();
    }
}

/// A group is the words that differ in one position only.
///
/// Such words share the letters before it, so they lie in one *run* of the sorted rows. Each run is sorted by
/// what follows its next letter, and then split by that letter. A run of one word is dropped.
pub(crate) fn groups(rows: Rows<'_>) -> Result<Groups> {
    let (mut groups, mut runs) = (Groups::default(), Vec::new());
    let mut words = fallible::reserved(rows.ids().len())?;
    words.extend(rows.ids().map(|id| rows.word(id)));
    let mut suffixes = fallible::reserved(words.len())?;
    let mut next = Some((rows.ids(), 0)).filter(|(run, _)| run.len() > 1);
    while let Some((run, mut offset)) = next {
        let [first, last] = [run.start, run.end - 1].map(|id| word::letters(&words[id][offset..]));
        let shared = first.zip(last).take_while(|(a, b)| a.iter().eq(*b));
        offset += shared.map(|(letter, _)| letter.len()).sum::<usize>();

        suffixes.clear();
        let mut rest = run;
        while !rest.is_empty() {
            let letter = word::letter_at(words[rest.start], offset);
            let (start, after) = (rest.start, offset + letter.len());
            let has_letter = |id: &Id| words[*id][offset..].iter().zip(letter).all(|(a, b)| a == b);
            rest.start += rest.clone().take_while(has_letter).count();
            let suffix = |id: Id| &words[id][after..];
            let entry = |id: Id| (word::first_bytes(suffix(id)), suffix(id), id as u32);
            suffixes.extend((start..rest.start).map(entry));
            if rest.start - start > 1 {
                runs.try_push((start..rest.start, after))?;
            }
        }
        groups.add_alike(&mut suffixes)?;
        next = runs.pop();
    }
    Ok(groups)
}
