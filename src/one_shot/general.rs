//! The search for any words. The set holds their places, hashed by fingerprint.
//!
//! A fingerprint is a sum over the letters, so trying another letter in a word costs one addition. With
//! thousands of letters that is slow, so a long search goes on by the words' [`Gaps`] instead.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::gaps::Gaps;
use super::question::{Question, letter_in_gap};
use super::search::{Layers, TwoSidedSearch};
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::words::word::{self, Entry};

/// An alphabet this small is always tried, as gaps take several times the memory.
const FEW_LETTERS: usize = 80;

/// Grouping by gaps takes about as long as this many trials for each letter of the list.
const TRIALS_PER_GAP: usize = 16;

/// Bits of a fingerprint that the set does not use, and never 0. They turn away the set's near misses, so
/// that long words are seldom compared in vain.
fn check(fingerprint: u64) -> u16 {
    (fingerprint >> 32) as u16 | 1
}

struct WordSet {
    places: HashTable<u32>,
    /// By place: the [`check`] of each word of the right length, and otherwise 0.
    checks: Vec<u16>,
    alphabet: Vec<char>,
    ends: [u32; 2],
}

pub(super) fn layers(question: &Question<'_, impl Entry>) -> Result<Layers> {
    let set = read(question)?;
    if !question.allows_end(set.ends[1]) {
        return Ok(Layers::new());
    }
    let mut words_to_try = match set.alphabet.len() {
        ..=FEW_LETTERS => usize::MAX,
        letters => TRIALS_PER_GAP * set.places.len() / letters,
    };
    let mut gaps = None;
    TwoSidedSearch::run(set.checks.len(), set.ends, &mut |search, place| {
        if words_to_try > 0 {
            words_to_try -= 1;
            return try_letters(question, &set, search, place);
        }
        if gaps.is_none() {
            let mut places = Vec::new();
            set.places.iter().try_for_each(|&place| places.try_push(place))?;
            gaps = Some(Gaps::new(question, places)?);
        }
        gaps.iter_mut().try_for_each(|gaps| gaps.take_neighbours(place, search))
    })
}

/// Checks every word.
#[inline(never)] // Its locals leave the stack before the search runs.
fn read(question: &Question<'_, impl Entry>) -> Result<WordSet> {
    let (mut checks, mut count) = (fallible::filled(0, question.places().len())?, 0);
    for (place, check) in question.places().zip(&mut checks) {
        *check = u16::from(word::count_letters(question.word(place))? == question.letters);
        count += usize::from(*check);
    }
    let mut places = fallible::table(count)?;
    let (mut alphabet, mut seen, mut ends) = (Vec::new(), Vec::new(), [0; 2]);
    for (place, its_check) in question.places().zip(&mut checks).filter(|(_, check)| **check != 0) {
        let word = question.word(place);
        let fingerprint = question.hashing.fingerprint(word);
        let known = places.find(fingerprint, |&other| question.word(other) == word).copied();
        if known.is_none() {
            fallible::insert(&mut places, fingerprint, place);
        }
        (*its_check, ends) = (check(fingerprint), [known.unwrap_or(place), ends[0]]);
        for letter in word::scalars(word) {
            // `seen` has a bit for each scalar value up to the highest so far.
            let (index, bit) = (letter as usize / 32, 1_u32 << (letter as u32 % 32));
            while seen.len() <= index {
                seen.try_push(0)?;
            }
            if seen[index] & bit == 0 {
                seen[index] |= bit;
                alphabet.try_push(letter)?;
            }
        }
    }
    Ok(WordSet { places, checks, alphabet, ends })
}

#[inline(never)] // Keeps its locals off the stack while gaps are grouped.
fn try_letters(
    question: &Question<'_, impl Entry>,
    set: &WordSet,
    search: &mut TwoSidedSearch,
    place: u32,
) -> Result<()> {
    let word = question.word(place);
    for (position, own, gap) in question.gaps(word) {
        if !search.should_change(place, position) {
            continue;
        }
        for &letter in set.alphabet.iter().filter(|&&letter| letter != own) {
            let trial = gap.wrapping_add(question.hashing.term(position, letter));
            let is_trial = |&other: &u32| {
                set.checks[other as usize] == check(trial)
                    && letter_in_gap(word, position, question.word(other)) == Some(letter)
            };
            set.places
                .find(trial, is_trial)
                .map_or(Ok(()), |&next| search.reach(next, position))?;
        }
    }
    Ok(())
}
