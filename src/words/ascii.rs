//! The charset of a build without the Unicode tables: only ASCII is folded.

use super::folding::{Emit, Folding};
use crate::error::Result;

pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
}

pub(crate) fn is_combining(_: char) -> bool {
    false
}

pub(crate) fn fold_case(c: char, _ends_word: bool) -> char {
    c.to_ascii_lowercase()
}

pub(crate) fn capital(c: char) -> char {
    c.to_ascii_uppercase()
}

/// For comparing labels. A header may be in any script, even above ASCII words.
pub(crate) fn caseless(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}

/// The characters that cleaning may change, with no spelling rules.
pub(crate) fn changeable() -> impl Iterator<Item = char> {
    'A'..='Z'
}

pub(crate) fn decompose(c: char, emit: Emit<'_>) -> Result<()> {
    emit(c)
}

pub(super) fn without_accents(c: char) -> char {
    c
}

pub(super) fn normalize(
    mut chars: impl Iterator<Item = char>,
    folding: Folding,
    emit: Emit<'_>,
) -> Result<()> {
    chars.try_for_each(|c| Composer.push(c, folding, false, emit))
}

pub(crate) fn composes(_: char) -> bool {
    false
}

pub(super) fn take_apart(letter: char, _: impl Fn(char) -> bool, emit: Emit<'_>) -> Result<()> {
    emit(letter)
}

pub(super) struct Composer;

impl Composer {
    pub(super) fn new() -> Self {
        Self
    }

    pub(super) fn push(
        &mut self,
        c: char,
        folding: Folding,
        _ends_word: bool,
        emit: Emit<'_>,
    ) -> Result<()> {
        emit(if folding.case { c.to_ascii_lowercase() } else { c })
    }

    pub(super) fn finish(&mut self, _: Emit<'_>) -> Result<()> {
        Ok(())
    }
}
