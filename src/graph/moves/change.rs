//! The classic move: one letter changes.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::graph::Groups;
use crate::words::{Id, Rows, word};

/// Whether two words of the same length differ in just one letter.
#[inline(never)] // Each copy costs flash.
pub(crate) fn joins(a: &[u8], b: &[u8]) -> bool {
    if a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() == 1 {
        return true;
    }
    let pairs = word::letters(a).zip(word::letters(b));
    pairs.filter(|(a, b)| word::letter_code(a) != word::letter_code(b)).take(2).count() == 1
}

/// Visits the listed words that differ from `word` in one letter. Those that differ at one position
/// share the letters before it, and so lie together in the sorted rows.
pub(crate) fn neighbours(rows: &Rows<'_>, word: &[u8], visit: &mut dyn FnMut(Id)) {
    let mut same_prefix = rows.ids();
    let mut offset = 0;
    let mut suffix = word;
    while let Some(letter) = word::take_letter(&mut suffix) {
        rows.with_another_letter(same_prefix.clone(), offset, letter, suffix, visit);
        same_prefix = rows.narrow(same_prefix, offset, letter);
        offset += letter.len();
    }
}

/// Finds each group: words that differ in one position only, such as `cat cot cut`.
///
/// Such words share the letters before it, so they lie in one *run* of the sorted rows. In the run
/// that begins with `c`, the words with the same ending after the next letter, such as `t`, are a
/// group. That run is then split into those of `ca`, `co` and so on, until a run has one word.
pub(crate) fn groups(rows: Rows<'_>) -> Result<Groups> {
    let mut groups = Groups::default();
    let mut runs = Vec::new();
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
            let start = rest.start;
            let after = offset + letter.len();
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
