//! The sketch of each word of a question, so that strings are seldom read twice.
//!
//! The sketches are *exact* if each letter has a lane to itself and loses nothing in it, as for
//! `cat` and `cot`. Two numbers then say whether two words are equal, or a step apart. For
//! `caterpillar` they can only say that two words are not, and the strings are read to settle the
//! rest.

use alloc::vec::Vec;

use super::lanes::{Lanes, Sketched};
use crate::error::Result;
use crate::fallible;
use crate::one_shot::question::{Index, Question};
use crate::target::HAS_FAST_PATHS;
use crate::words::word::{self, Word};

pub(super) struct Sketches<'q, W> {
    question: &'q Question<'q, W>,
    pub(super) lanes: Lanes,
    are_exact: bool,
    /// Each word's sketch. Bare metal saves this memory, and sketches a word each time that it
    /// must.
    stored: Vec<u64>,
}

impl<'q, W: Word> Sketches<'q, W> {
    /// Checks every word. For each of the right length, it calls `on_word` with its two halves.
    #[inline(always)]
    pub(super) fn read(
        question: &'q Question<'q, W>,
        on_word: impl FnMut(Index, [u64; 2]),
    ) -> Result<Self> {
        let start = question.word(question.start());
        let first_letter = word::scalars(start).next().unwrap_or_default();
        // Most of a call's time goes here, so each kind of list gets a loop of its own.
        if HAS_FAST_PATHS && first_letter.is_ascii() {
            let lanes = Lanes::for_ascii(question.letters);
            Self::read_with(question, lanes, |word| lanes.sketch_ascii(word), on_word)
        } else {
            let lanes = Lanes::new(question.letters, first_letter);
            Self::read_with(question, lanes, |word| lanes.sketch_short_letters(word), on_word)
        }
    }

    /// `shortcut` is tried first on each word, except on bare metal. Where it gives `None`, the
    /// word is checked and then sketched, in two passes.
    #[inline(always)]
    fn read_with(
        question: &'q Question<'q, W>,
        lanes: Lanes,
        shortcut: impl Fn(&W) -> Option<Sketched>,
        mut on_word: impl FnMut(Index, [u64; 2]),
    ) -> Result<Self> {
        let stored_count = if HAS_FAST_PATHS { question.indices().len() } else { 0 };
        let mut stored = fallible::filled(0, stored_count)?;
        let mut are_exact = lanes.hold_one_letter_each();
        for index in question.indices() {
            let listed = question.array.get(index as usize).filter(|_| HAS_FAST_PATHS);
            let sketched = match listed.and_then(&shortcut) {
                Some(sketched) => sketched,
                None if question.has_right_length(index)? => sketch(question, lanes, index),
                None => continue,
            };
            if HAS_FAST_PATHS {
                stored[index as usize] = sketched.sketch;
            }
            if sketched.loses_bits {
                are_exact = false;
            }
            on_word(index, lanes.halves(sketched.sketch));
        }
        Ok(Self { question, lanes, are_exact, stored })
    }

    #[inline]
    pub(super) fn of(&self, index: Index) -> u64 {
        if HAS_FAST_PATHS {
            self.stored[index as usize]
        } else {
            sketch(self.question, self.lanes, index).sketch
        }
    }

    /// Whether a sketch can stand in for its word, and is quicker to get.
    #[inline]
    fn stand_for_words(&self) -> bool {
        HAS_FAST_PATHS && self.are_exact
    }

    /// Of words that differ from `word` in one lane at most, keeps those that differ in one letter
    /// at most.
    #[inline]
    pub(super) fn keep_true_steps(&self, word: Index, near: &mut Vec<Index>) {
        if !self.stand_for_words() {
            let word = self.question.word(word);
            near.retain(|&other| differ_in_one_letter_at_most(word, self.question.word(other)));
        }
    }

    #[inline]
    pub(super) fn are_same(&self, a: Index, b: Index) -> bool {
        if self.stand_for_words() {
            self.of(a) == self.of(b)
        } else {
            self.question.word(a) == self.question.word(b)
        }
    }

    #[inline]
    pub(super) fn hash(&self, index: Index) -> u64 {
        if self.stand_for_words() {
            self.question.hashing.of_number(self.of(index))
        } else {
            self.hash_of_letters(index)
        }
    }

    #[inline(never)] // Keeps `hash` small enough to be inlined.
    fn hash_of_letters(&self, index: Index) -> u64 {
        let word = self.question.word(index);
        let hashing = self.question.hashing;
        // A fingerprint is slower, but gaps need its code in any case.
        if HAS_FAST_PATHS { hashing.of_word(word) } else { hashing.fingerprint(word) }
    }
}

#[inline(never)] // Each copy costs flash.
fn sketch(question: &Question<'_, impl Word>, lanes: Lanes, index: Index) -> Sketched {
    lanes.sketch_checked(question.word(index))
}

/// For two valid words with the same number of letters.
#[inline]
fn differ_in_one_letter_at_most(a: &[u8], b: &[u8]) -> bool {
    let first_difference = word::shared_size(a, b);
    let a = word::after_letter_at(a, first_difference);
    let b = word::after_letter_at(b, first_difference);
    a.len() == b.len() && word::shared_size(a, b) == a.len()
}
