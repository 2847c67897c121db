//! Case folding and NFC, with no allocation.
//!
//! Only the per-character tables of `unicode-normalization` are used. Its iterators keep a run of
//! combining characters in a growing vector, which aborts if the allocation fails.

use unicode_normalization::char::{
    canonical_combining_class, compose, decompose_canonical, is_combining_mark,
};
use unicode_normalization::{IsNormalized, is_nfc_quick};

use crate::error::{Error, Result};
use crate::invariant::Certain;

/// The longest run of combining characters in Unicode's stream-safe text (UAX #15).
const MAX_COMBINING: usize = 30;

type Emit<'a> = &'a mut dyn FnMut(char) -> Result<()>;

pub(crate) fn is_letter(c: char) -> bool {
    // `is_alphabetic` also admits Roman numerals, vowel signs and letters in circles or squares.
    let enclosed = matches!(c, '\u{24B6}'..='\u{24E9}' | '\u{1F130}'..='\u{1F189}');
    c.is_alphabetic() && !c.is_numeric() && !is_combining(c) && !enclosed
}

pub(crate) fn is_combining(c: char) -> bool {
    is_combining_mark(c)
}

/// The clean form of a letter, if it is one letter and no neighbouring letter can alter it.
pub(crate) fn clean_alone(letter: char, fold: bool) -> Option<char> {
    let stands_alone = |c| is_letter(c) && is_nfc_quick([c].into_iter()) == IsNormalized::Yes;
    let (mut clean, mut count) = (letter, 0);
    let mut keep = |c| {
        (clean, count) = (c, count + 1);
        Ok(())
    };
    normalize(letter.encode_utf8(&mut [0; 4]), fold, &mut keep).ok()?;
    let may_be_final_sigma = fold && clean == 'σ';
    (count == 1 && stands_alone(letter) && stands_alone(clean) && !may_be_final_sigma)
        .then_some(clean)
}

pub(crate) fn normalize(word: &str, fold: bool, emit: Emit<'_>) -> Result<()> {
    let mut cluster = Cluster { chars: [('\0', 0); MAX_COMBINING + 1], len: 0 };
    for (offset, c) in word.char_indices() {
        let ends_word = offset > 0 && offset + c.len_utf8() == word.len();
        let mut result = Ok(());
        decompose_canonical(c, |part| {
            let part = if fold { fold_case(part, ends_word) } else { part };
            result = result.and_then(|()| cluster.push(part, emit));
        });
        result?;
    }
    cluster.compose_pending();
    cluster.flush(emit)
}

/// Folds one letter to one letter, so that `ß` stays a letter and a word keeps its length.
fn fold_case(c: char, ends_word: bool) -> char {
    fn single(mut mapped: impl ExactSizeIterator<Item = char>) -> Option<char> {
        if mapped.len() == 1 { mapped.next() } else { None }
    }
    match c {
        'Σ' | 'σ' | 'ς' if ends_word => 'ς',
        // Going through their capitals would turn these into other letters.
        'ı' | '\u{345}' => c,
        _ => single(single(c.to_uppercase()).unwrap_or(c).to_lowercase()).unwrap_or(c),
    }
}

/// A starter and the combining characters after it, each with its class, in canonical order.
struct Cluster {
    chars: [(char, u8); MAX_COMBINING + 1],
    len: usize,
}

impl Cluster {
    fn pending(&mut self) -> &mut [(char, u8)] {
        self.chars.get_mut(..self.len).or_bug()
    }

    fn push(&mut self, c: char, emit: Emit<'_>) -> Result<()> {
        let class = canonical_combining_class(c);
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
        if let Some(place) = pending.iter().position(|&(_, other)| other > class) {
            pending[place..].rotate_right(1);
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
