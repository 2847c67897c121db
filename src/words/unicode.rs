//! The charset of a build with the Unicode tables: case folding, accent folding and NFC, with no
//! allocation.
//!
//! Only the per-character tables of `unicode-normalization` are used. Its iterators keep a run of
//! combining characters in a growing vector, which aborts if the allocation fails.

use unicode_normalization::char::{compose, decompose_canonical};

use super::folding::{Emit, Folding};
use super::properties;
use crate::error::{Error, Result};
use crate::invariant::Certain;

/// The longest run of combining characters in Unicode's stream-safe text (UAX #15).
const MAX_COMBINING: usize = 30;

pub(crate) fn is_letter(c: char) -> bool {
    // `is_alphabetic` also admits Roman numerals, vowel signs and letters in circles or squares.
    let enclosed = matches!(c, '\u{24B6}'..='\u{24E9}' | '\u{1F130}'..='\u{1F189}');
    c.is_alphabetic() && !c.is_numeric() && !is_combining(c) && !enclosed
}

pub(crate) fn is_combining(c: char) -> bool {
    properties::composition(c).is_combining
}

/// Whether it is a combining mark that NFC may join to a letter.
pub(crate) fn composes(c: char) -> bool {
    is_combining(c) && !properties::composition(c).is_stable
}

/// Emits a letter without the combining marks for which `is_wanted` holds, and then each of those
/// marks.
pub(super) fn take_apart(
    letter: char,
    is_wanted: impl Fn(char) -> bool,
    emit: Emit<'_>,
) -> Result<()> {
    let is_wanted = |part| part != letter && composes(part) && is_wanted(part);
    let mut others = Composer::new();
    let mut result = Ok(());
    decompose_canonical(letter, |part| {
        result = result
            .and_then(|()| if is_wanted(part) { Ok(()) } else { others.push_part(part, emit) })
    });
    result = result.and_then(|()| others.finish(emit));
    decompose_canonical(letter, |part| {
        result = result.and_then(|()| if is_wanted(part) { emit(part) } else { Ok(()) })
    });
    result
}

/// The characters that cleaning may change, with no spelling rules.
pub(crate) fn changeable() -> impl Iterator<Item = char> {
    // Later planes have only ideographs, tags and private characters, which nothing folds.
    ('\0'..='\u{2FFFF}').filter(|&c| {
        let mut is_whole = true;
        decompose_canonical(c, |part| is_whole &= part == c);
        !is_whole || fold_case(c, false) != c || is_accent(c)
    })
}

/// Emits a character's canonical parts, such as `n` and a tilde for `ñ`.
pub(crate) fn decompose(c: char, emit: Emit<'_>) -> Result<()> {
    let mut result = Ok(());
    decompose_canonical(c, |part| result = result.and_then(|()| emit(part)));
    result
}

/// The combining accents of Latin, Greek and Cyrillic. The vowel signs of Indic scripts are not
/// accents.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}')
}

/// A letter without its accents, if one character is then left.
pub(super) fn without_accents(letter: char) -> char {
    let mut base = letter;
    let mut count = 0;
    decompose_canonical(letter, |part| {
        if !is_accent(part) {
            base = part;
            count += 1;
        }
    });
    if count == 1 { base } else { letter }
}

pub(super) fn normalize(
    chars: impl Iterator<Item = char>,
    folding: Folding,
    emit: Emit<'_>,
) -> Result<()> {
    let mut composer = Composer::new();
    let mut is_first = true;
    // Accents go first, so that the last letter is the same with them and without.
    let mut chars = chars.filter(|&c| !(folding.accents && is_accent(c))).peekable();
    while let Some(c) = chars.next() {
        composer.push(c, folding, !is_first && chars.peek().is_none(), emit)?;
        is_first = false;
    }
    composer.finish(emit)
}

/// Folds one letter to one letter, so that `ß` stays a letter and a word keeps its length.
pub(crate) fn fold_case(c: char, ends_word: bool) -> char {
    match c {
        'Σ' | 'σ' | 'ς' if ends_word => 'ς',
        'İ' => 'i',
        // Folding goes by way of a letter's capital, which would make these two `i` and `ι`.
        'ı' | '\u{345}' => c,
        _ => properties::folded(c),
    }
}

/// A letter whose usual capital is several, as `ß` has `SS`, stays as it is.
pub(crate) fn capital(c: char) -> char {
    properties::unfolded(properties::folded(c)).filter(|_| c != 'ß').unwrap_or(c)
}

/// For comparing labels, such as a column's name.
pub(crate) fn caseless(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(properties::folded)
}

/// A starter and the combining characters after it, each with its class, in canonical order.
pub(super) struct Composer {
    chars: [(char, u8); MAX_COMBINING + 1],
    len: usize,
    /// Whether the latest character was an `I` or an `i`. Where case is folded, a combining dot
    /// after it is dropped: it is what is left of `İ`, and `i` has its own.
    follows_i: bool,
}

impl Composer {
    pub(super) fn new() -> Self {
        Self { chars: [('\0', 0); MAX_COMBINING + 1], len: 0, follows_i: false }
    }

    pub(super) fn push(
        &mut self,
        c: char,
        folding: Folding,
        ends_word: bool,
        emit: Emit<'_>,
    ) -> Result<()> {
        let mut result = Ok(());
        decompose_canonical(c, |part| {
            let is_dot_of_i = folding.case && self.follows_i && part == '\u{307}';
            self.follows_i = is_dot_of_i || matches!(part, 'I' | 'i');
            if !(is_dot_of_i || folding.accents && is_accent(part)) {
                let part = if folding.case { fold_case(part, ends_word) } else { part };
                result = result.and_then(|()| self.push_part(part, emit));
            }
        });
        result
    }

    pub(super) fn finish(&mut self, emit: Emit<'_>) -> Result<()> {
        self.compose_pending();
        self.flush(emit)
    }

    fn pending(&mut self) -> &mut [(char, u8)] {
        self.chars.get_mut(..self.len).or_bug()
    }

    fn push_part(&mut self, c: char, emit: Emit<'_>) -> Result<()> {
        let class = properties::composition(c).class;
        if class == 0 {
            self.compose_pending();
            // Hangul and some vowel signs compose from two starters.
            if let [(starter, 0)] = self.pending()
                && let Some(composed) = compose(*starter, c)
            {
                *starter = composed;
                return Ok(());
            }
            self.flush(emit)?;
        }
        *self.chars.get_mut(self.len).ok_or(Error::LimitExceeded)? = (c, class);
        self.len += 1;
        let pending = self.pending();
        if let Some(slot) = pending.iter().position(|&(_, other)| other > class) {
            pending[slot..].rotate_right(1);
        }
        Ok(())
    }

    fn compose_pending(&mut self) {
        let [(starter, 0), combining @ ..] = self.pending() else { return };
        let mut kept = 0;
        for index in 0..combining.len() {
            let (c, class) = combining[index];
            let blocked = kept > 0 && combining[kept - 1].1 == class;
            match compose(*starter, c) {
                Some(composed) if !blocked => *starter = composed,
                _ => {
                    combining[kept] = (c, class);
                    kept += 1;
                }
            }
        }
        self.len = 1 + kept;
    }

    fn flush(&mut self, emit: Emit<'_>) -> Result<()> {
        self.pending().iter().try_for_each(|&(c, _)| emit(c))?;
        self.len = 0;
        Ok(())
    }
}
