//! One letter is put in anywhere, or taken out.
//!
//! In a run of one letter, as in `moon`, each position gives the same word. Only the last is tried.

use alloc::vec::Vec;
use core::ops::Range;

use crate::error::Result;
use crate::fallible::TryGrow;
use crate::numbers::partition_point;
use crate::words::{Rows, word};

/// Whether the longer word is the shorter with one letter put in.
pub(crate) fn joins(a: &[u8], b: &[u8]) -> bool {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let same = word::letters(short).zip(word::letters(long)).take_while(|(a, b)| a.iter().eq(*b));
    let offset = same.map(|(letter, _)| letter.len()).sum();
    let rest = long.iter().skip(offset + word::letter_at(long, offset).len());
    rest.eq(short.iter().skip(offset))
}

pub(crate) fn neighbours(rows: &Rows<'_>, word: &[u8], visit: &mut dyn FnMut(usize)) {
    let mut same_prefix = rows.ids();
    let mut offset = 0;
    let mut rest = word;
    loop {
        let mut suffix = rest;
        let letter = word::take_letter(&mut suffix);
        let own = letter.unwrap_or_default();
        rows.with_another_letter(same_prefix.clone(), offset, own, rest, visit);
        let Some(letter) = letter else { return };
        let is_doubled = word::letters(suffix).next().is_some_and(|next| next.iter().eq(letter));
        if !is_doubled && let Some(shorter) = rows.ending(same_prefix.clone(), offset, suffix) {
            visit(shorter);
        }
        same_prefix = rows.narrow(same_prefix, offset, letter);
        offset += letter.len();
        rest = suffix;
    }
}

/// The shorter words that share a long word's first letters.
struct SamePrefix {
    ids: Range<usize>,
    /// Where the latest search among them ended. While the letter that is taken out stays the same,
    /// the words that are sought rise, so the next search goes on from here.
    latest: usize,
}

/// Calls `join` for each word of `shorter` and each of `longer` that has just one letter added to
/// it, such as `cat` and `cart`.
///
/// A long word less one letter begins as the long word does, up to that letter. So it is sought
/// only among the shorter words that begin so, and those are mostly the same as for the word
/// before.
pub(crate) fn pairs(
    shorter: Rows<'_>,
    longer: Rows<'_>,
    mut join: impl FnMut(usize, usize) -> Result<()>,
) -> Result<()> {
    let mut same_prefix = Vec::new();
    let mut previous = &[][..];
    same_prefix.try_push(SamePrefix { ids: shorter.ids(), latest: 0 })?;
    for id in longer.ids() {
        let word = longer.word(id);
        let shared = word::letters(word).zip(word::letters(previous));
        let shared =
            shared.take_while(|(a, b)| word::letter_code(a) == word::letter_code(b)).count();
        same_prefix.truncate(shared + 1);
        if let Some(SamePrefix { ids, latest }) = same_prefix.get_mut(shared) {
            *latest = ids.start;
        }
        let mut position = 0;
        let mut offset = 0;
        let mut suffix = word;
        while let Some(letter) = word::take_letter(&mut suffix)
            && !same_prefix[position].ids.is_empty()
        {
            let ids = same_prefix[position].ids.clone();
            let latest = same_prefix[position].latest;
            let next = word::letters(suffix).next();
            if next.map(word::letter_code) != Some(word::letter_code(letter)) {
                // Every row has as many letters as the word sought, so one that begins with it
                // equals it.
                let wanted = word::first_bytes(suffix);
                let order = |id| shorter.compare(id, offset, suffix, wanted);
                let first = gallop(latest..ids.end, |id| order(id).is_lt());
                same_prefix[position].latest = first;
                if first < ids.end && order(first).is_eq() {
                    join(first, id)?;
                }
            }
            position += 1;
            if position == same_prefix.len() {
                let ids = shorter.narrow(ids, offset, letter);
                same_prefix.try_push(SamePrefix { latest: ids.start, ids })?;
            }
            offset += letter.len();
        }
        previous = word;
    }
    Ok(())
}

/// Like [`partition_point`], but quicker where the answer is near the start.
#[inline]
fn gallop(Range { mut start, end }: Range<usize>, is_before: impl Fn(usize) -> bool) -> usize {
    let mut leap = 1;
    while leap <= end - start && is_before(start + leap - 1) {
        start += leap;
        leap *= 4;
    }
    partition_point(start..end.min(start + leap - 1), is_before)
}
