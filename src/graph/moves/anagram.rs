//! The same letters in another order.
//!
//! Anagrams are alike once their letters are put in rising order. A shelf keeps its ids sorted by
//! that form, its *anagram order*, in which they lie together.

use alloc::vec::Vec;

use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::graph::Groups;
use crate::numbers::{Numbers, partition_point};
use crate::words::{Rows, word};

/// The codes of a word's letters in rising order. A query has no room to sort them in, so each is
/// found by a pass over the word.
fn rising(word: &[u8]) -> impl Iterator<Item = u32> {
    let mut latest = 0;
    let mut repeats = 0_usize;
    core::iter::from_fn(move || {
        if repeats == 0 {
            let mut next = u32::MAX;
            for code in word::letters(word).map(word::letter_code).filter(|&code| code > latest) {
                if code < next {
                    next = code;
                    repeats = 1;
                } else if code == next {
                    repeats += 1;
                }
            }
            latest = next;
        }
        repeats = repeats.checked_sub(1)?;
        Some(latest)
    })
}

/// Whether two different words have the same letters. With no room to sort them, each pass counts
/// the letters in a range of 64 codes. One or two passes cover most alphabets.
pub(crate) fn joins(a: &[u8], b: &[u8]) -> bool {
    let mut range_start = Some(0).filter(|_| a.len() == b.len() && !a.iter().eq(b));
    while let Some(least) = range_start.take() {
        let mut surplus = [0_i16; 64];
        for (word, sign) in [(a, 1), (b, -1)] {
            for code in word::letters(word).map(word::letter_code).filter(|&code| code >= least) {
                match surplus.get_mut((code - least) as usize) {
                    Some(count) => *count += sign,
                    None => range_start = Some(code.min(range_start.unwrap_or(code))),
                }
            }
        }
        let is_even = surplus.iter().all(|&count| count == 0);
        if !is_even || range_start.is_none() {
            return is_even;
        }
    }
    false
}

pub(crate) fn neighbours(
    rows: &Rows<'_>,
    order: Numbers<'_>,
    word: &[u8],
    visit: &mut dyn FnMut(usize),
) {
    let first = partition_point(0..order.len(), |index| {
        rising(rows.word(order.get(index))).lt(rising(word))
    });
    let others = order.slice(first..order.len()).filter(|&id| !rows.word(id).iter().eq(word));
    others.take_while(|&id| joins(rows.word(id), word)).for_each(visit);
}

/// Adds a group for each set of anagrams, and returns the anagram order.
pub(crate) fn groups(rows: Rows<'_>, groups: &mut Groups) -> Result<Vec<u32>> {
    // UTF-8 sorts by bytes as its letters do by their codes.
    let mut forms = Vec::new();
    let mut codes = Vec::new();
    for id in rows.ids() {
        codes.clear();
        for letter in word::letters(rows.word(id)) {
            push_in_order(&mut codes, word::letter_code(letter))?;
        }
        let bytes = codes.iter().flat_map(|code| code.to_be_bytes()).filter(|&byte| byte != 0);
        bytes.chain([0]).try_for_each(|byte| forms.try_push(byte))?;
    }
    let mut sorted = fallible::reserved(rows.ids().len())?;
    let numbered = rows.ids().zip(forms.split(|&byte| byte == 0));
    sorted.extend(numbered.map(|(id, form)| (word::first_bytes(form), form, id as u32)));
    groups.add_alike(&mut sorted)?;
    let mut order = fallible::reserved(sorted.len())?;
    order.extend(sorted.iter().map(|&(.., id)| id));
    Ok(order)
}

/// One step of an insertion sort. Words are short, so that is as quick as the standard sort, and
/// far less code.
fn push_in_order(codes: &mut Vec<u32>, code: u32) -> Result<()> {
    let mut slot = codes.len();
    codes.try_push(code)?;
    while slot > 0 && codes[slot - 1] > code {
        codes[slot] = codes[slot - 1];
        slot -= 1;
    }
    codes[slot] = code;
    Ok(())
}
