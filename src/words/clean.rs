//! The clean form of a word. Lists read from text and the queries on them share it.

use super::word;
use crate::error::{Error, Result};
use crate::limits::MAX_LETTERS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cleaning {
    /// Words from an array are taken as given.
    None,
    /// NFC.
    Compose,
    /// Lower case, then NFC.
    FoldAndCompose,
}

impl Cleaning {
    /// A quick test that cleaning would change nothing. False does not mean that it would.
    #[inline]
    pub(crate) fn surely_keeps(self, word: &[u8]) -> bool {
        match self {
            Self::None => true,
            Self::Compose => word::is_ascii(word),
            Self::FoldAndCompose => word.iter().all(u8::is_ascii_lowercase),
        }
    }

    /// Whether this build has the tables to clean `word`. If not, [`Self::apply`] cleans only its
    /// ASCII letters, and the result can be trusted only if it is a listed word.
    #[inline]
    pub(crate) fn is_exact_for(self, word: &[u8]) -> bool {
        cfg!(feature = "unicode") || self == Self::None || word::is_ascii(word)
    }

    /// Emits the bytes of each letter of the clean form, and counts them. Allocates nothing.
    pub(crate) fn apply(self, word: &[u8], emit: &mut dyn FnMut(&[u8])) -> Result<usize> {
        let text = word::text(word)?;
        let fold = self == Self::FoldAndCompose;
        let mut letters = 0;
        let mut emit_letter = |letter: char| {
            letters += 1;
            if letters > MAX_LETTERS {
                return Err(Error::LimitExceeded);
            }
            emit(letter.encode_utf8(&mut [0; 4]).as_bytes());
            Ok(())
        };
        match self {
            #[cfg(feature = "unicode")]
            Self::Compose | Self::FoldAndCompose if !text.is_ascii() => {
                super::unicode::normalize(text, fold, &mut emit_letter)?;
            }
            _ if fold => {
                text.chars().try_for_each(|letter| emit_letter(letter.to_ascii_lowercase()))?
            }
            _ => text.chars().try_for_each(emit_letter)?,
        }
        Ok(letters)
    }
}
