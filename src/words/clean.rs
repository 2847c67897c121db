//! The clean form of a word. Lists read from text and the queries on them share it.
//!
//! Spaces around a word and zero-width joiners in it are dropped. The maker's spelling rules then
//! respell what they match, and every other letter is folded.

use super::folding::{Emit, Folding};
use super::respell::{Respeller, SpellingRules};
use super::word;
use crate::error::{Error, Result};
use crate::limits::MAX_LETTERS;

#[derive(Clone, Copy, Default)]
pub(crate) struct Cleaning<'a> {
    /// Words from an array are taken as given, and the other fields are then unset. Words from text
    /// are at least normalised to NFC.
    pub(crate) is_for_text: bool,
    pub(crate) folding: Folding,
    pub(crate) rules: SpellingRules<'a>,
}

/// The zero-width joiner and non-joiner only choose how letters are drawn, and are no part of the spelling.
pub(crate) fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

/// White space or a joiner. `char::is_whitespace` would link a table of 256 bytes.
#[inline(never)]
fn is_padding(c: char) -> bool {
    const RANGES: [(u16, u16); 11] = [
        (0x09, 0x0D),
        (0x20, 0x20),
        (0x85, 0x85),
        (0xA0, 0xA0),
        (0x1680, 0x1680),
        (0x2000, 0x200A),
        (0x200C, 0x200D),
        (0x2028, 0x2029),
        (0x202F, 0x202F),
        (0x205F, 0x205F),
        (0x3000, 0x3000),
    ];
    let is_padding =
        RANGES.iter().any(|&(first, last)| (first.into()..=last.into()).contains(&u32::from(c)));
    debug_assert_eq!(is_padding, c.is_whitespace() || is_joiner(c));
    is_padding
}

impl Cleaning<'_> {
    /// True only if cleaning would change nothing. It is quick, and says false when in doubt.
    #[inline]
    pub(crate) fn surely_keeps(&self, word: &[u8]) -> bool {
        let case_bit = if self.folding.case { 0 } else { b'a' ^ b'A' };
        !self.is_for_text
            || self.rules.is_empty()
                && word.iter().all(|byte| (byte | case_bit).is_ascii_lowercase())
    }

    /// Whether this build has the tables to clean `word`. If not, [`Self::apply`] folds only its
    /// ASCII letters, and the result can be trusted only if it is a listed word.
    #[inline]
    pub(crate) fn is_exact_for(&self, word: &[u8]) -> bool {
        cfg!(feature = "unicode") || !self.is_for_text || word::is_ascii(word)
    }

    /// Emits the bytes of each letter of the clean form, and counts them. Allocates nothing.
    #[inline]
    pub(crate) fn apply(&self, word: &[u8], emit: &mut dyn FnMut(&[u8])) -> Result<usize> {
        self.apply_noting_rule(word, emit, &mut None)
    }

    /// Whether a word is its own clean form. If a rule changes it, `rule` is set to that one's place.
    pub(crate) fn keeps(&self, word: &[u8], rule: &mut Option<usize>) -> bool {
        let mut rest = Some(word);
        let compare = &mut |letter: &[u8]| rest = rest.and_then(|rest| rest.strip_prefix(letter));
        self.apply_noting_rule(word, compare, rule).is_ok() && rest.is_some_and(<[u8]>::is_empty)
    }

    /// Sets `respelled_by` to the place of the first rule that changed a letter.
    fn apply_noting_rule(
        &self,
        word: &[u8],
        emit: &mut dyn FnMut(&[u8]),
        respelled_by: &mut Option<usize>,
    ) -> Result<usize> {
        let text = word::text(word)?;
        let text = if self.is_for_text { text.trim_matches(is_padding) } else { text };
        let mut letters = 0;
        let mut emit_letter = |letter: char| {
            letters += 1;
            if letters > MAX_LETTERS {
                return Err(Error::LimitExceeded);
            }
            emit(letter.encode_utf8(&mut [0; 4]).as_bytes());
            Ok(())
        };
        if self.rules.is_empty() {
            self.normalize(text, self.folding, &mut emit_letter)?;
        } else {
            let mut respeller =
                Respeller::new(self.rules, self.folding, &mut emit_letter, respelled_by);
            self.normalize(text, Folding::default(), &mut |letter| respeller.push(letter))?;
            respeller.finish()?;
        }
        Ok(letters)
    }

    #[inline]
    fn normalize(&self, text: &str, folding: Folding, emit: Emit<'_>) -> Result<()> {
        let mut chars = text.chars().filter(|&c| !(self.is_for_text && is_joiner(c)));
        #[cfg(feature = "unicode")]
        if self.is_for_text && !text.is_ascii() {
            return super::unicode::normalize(chars, folding, emit);
        }
        chars.try_for_each(|c| emit(if folding.case { c.to_ascii_lowercase() } else { c }))
    }
}
