//! The clean form of a word. Lists read from text and the queries on them share it.
//!
//! Spaces around a word and zero-width joiners in it are dropped. The maker's spelling rules then
//! respell what they match, and every other letter is folded.

use alloc::vec::Vec;

use super::folding::{Emit, Folding};
use super::lettering::{Gatherer, Lettering};
use super::respell::{Respeller, SpellingRules};
use super::{charset, word};
use crate::error::{Error, Result};
use crate::limits::{MAX_LETTER_SIZE, MAX_LETTERS};

/// The most bytes of a word, a NUL and a spelling.
pub(crate) const MAX_ENTRY_SIZE: usize = 2 * MAX_LETTERS * MAX_LETTER_SIZE + 1;

#[derive(Clone, Copy, Default)]
pub(crate) struct Cleaning<'a> {
    /// Words from an array are taken as given, with no folding and no rules. Words from text
    /// are at least normalised to NFC.
    pub(crate) is_for_text: bool,
    pub(crate) folding: Folding,
    pub(crate) rules: SpellingRules<'a>,
    /// Whether a rule for a combining mark also applies within a composed letter. In older images
    /// none does.
    pub(crate) splits_marks: bool,
    pub(crate) lettering: Lettering<'a>,
}

/// The zero-width joiner and non-joiner only choose how letters are drawn, and are no part of the
/// spelling.
pub(crate) fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

/// Whether a text is letters, each with any combining characters after it. `None` if this build
/// cannot tell.
#[inline]
pub(crate) fn is_word(text: &str) -> Option<bool> {
    if text.is_ascii() {
        return Some(!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic()));
    }
    let mut chars = text.chars().filter(|&c| !is_joiner(c));
    cfg!(feature = "unicode").then(|| {
        chars.next().is_some_and(charset::is_letter)
            && chars.all(|c| charset::is_letter(c) || charset::is_combining(c))
    })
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
    /// True only if cleaning would change nothing, and each scalar value is a letter. It is quick,
    /// and says false when in doubt.
    #[inline]
    pub(crate) fn surely_keeps(&self, word: &[u8]) -> bool {
        let case_bit = if self.folding.case { 0 } else { b'a' ^ b'A' };
        let is_lower = |byte: &u8| (byte | case_bit).is_ascii_lowercase();
        !self.lettering.is_tiled()
            && (!self.is_for_text || self.rules.is_empty() && word.iter().all(is_lower))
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
        if self.lettering.is_tiled() {
            return self.apply_tiled(word, emit);
        }
        self.apply_noting_rule(word, emit, &mut None)
    }

    #[inline(never)] // Keeps its buffer off the stack of other queries.
    fn apply_tiled(&self, word: &[u8], emit: &mut dyn FnMut(&[u8])) -> Result<usize> {
        let mut gatherer = Gatherer::new(&self.lettering, emit);
        self.apply_noting_rule(word, &mut |scalar| gatherer.push(scalar), &mut None)?;
        Ok(gatherer.finish())
    }

    /// Writes the clean form in place of `entry`, which has room for [`MAX_ENTRY_SIZE`], and counts
    /// its letters.
    pub(crate) fn write(&self, word: &[u8], entry: &mut Vec<u8>) -> Result<usize> {
        entry.clear();
        self.apply(word, &mut |letter| entry.extend_from_slice(letter))
    }

    /// Adds a NUL and the word in NFC to its clean `entry`, if spellings are kept and this one
    /// differs.
    #[inline]
    pub(crate) fn add_spelling(&self, word: &[u8], entry: &mut Vec<u8>) -> Result<()> {
        if self.lettering.choices().keeps_spelling && word != entry {
            let size = entry.len();
            let mut room = 0..MAX_LETTERS;
            entry.push(0);
            let chars = word::text(word)?.trim().chars();
            charset::normalize(chars, Folding::default(), &mut |c| {
                room.next().ok_or(Error::LimitExceeded)?;
                entry.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
                Ok(())
            })?;
            if entry[..size] == entry[size + 1..] {
                entry.truncate(size);
            }
        }
        Ok(())
    }

    /// Whether `clean` is a word's clean form. If a rule changes the word, `rule` is set to that
    /// one's index.
    pub(crate) fn cleans_to(&self, word: &[u8], clean: &[u8], rule: &mut Option<usize>) -> bool {
        let mut rest = Some(clean);
        let compare = &mut |letter: &[u8]| rest = rest.and_then(|rest| rest.strip_prefix(letter));
        self.apply_noting_rule(word, compare, rule).is_ok() && rest.is_some_and(<[u8]>::is_empty)
    }

    /// Whether a word is its own clean form.
    pub(crate) fn keeps(&self, word: &[u8]) -> bool {
        self.cleans_to(word, word, &mut None)
    }

    /// Emits and counts scalar values. Sets `respelled_by` to the index of the first rule that
    /// changed a letter.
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
            self.normalize(text, Folding::default(), &mut |letter| {
                if self.splits_marks {
                    respeller.push_in_parts(letter)
                } else {
                    respeller.push(letter)
                }
            })?;
            respeller.finish()?;
        }
        Ok(letters)
    }

    #[inline]
    fn normalize(&self, text: &str, folding: Folding, emit: Emit<'_>) -> Result<()> {
        let mut chars = text.chars().filter(|&c| !(self.is_for_text && is_joiner(c)));
        if cfg!(feature = "unicode") && self.is_for_text && !text.is_ascii() {
            return charset::normalize(chars, folding, emit);
        }
        chars.try_for_each(|c| emit(if folding.case { c.to_ascii_lowercase() } else { c }))
    }
}
