//! What Unicode says about one character.
//!
//! `codegen/unicode.rs` asks `unicode-normalization` and the standard library about every
//! character, and keeps the answers as runs. Their own tables for the same answers take about four
//! times the room.

use crate::invariant::Certain;

/// A value for each stretch of characters that share it.
struct Runs {
    starts: &'static [u32],
    values: &'static [i32],
}

impl Runs {
    #[inline]
    fn value(&self, c: char) -> i32 {
        let begun = self.starts.partition_point(|&start| start <= u32::from(c));
        self.values.get(begun.wrapping_sub(1)).copied().or_bug()
    }
}

// COMPOSITION has a byte for each field of `Composition`. FOLDS has what to add to an even code and
// to an odd one: capitals often alternate with their small letters, so runs are longer that way.
include!(concat!(env!("OUT_DIR"), "/properties.rs"));

pub(super) struct Composition {
    /// The canonical combining class, which orders the combining characters on one letter.
    pub(super) class: u8,
    pub(super) is_combining: bool,
    /// Whether NFC keeps it, and never joins it to what comes before.
    pub(super) is_stable: bool,
}

#[inline]
pub(super) fn composition(c: char) -> Composition {
    let [class, is_combining, is_stable, _] = COMPOSITION.value(c).to_le_bytes();
    Composition { class, is_combining: is_combining != 0, is_stable: is_stable != 0 }
}

/// The small letter of a character's capital. A mapping that would give several letters is left
/// out.
#[inline]
pub(super) fn folded(c: char) -> char {
    char::from_u32(u32::from(c).wrapping_add_signed(FOLDS[c as usize % 2].value(c))).or_bug()
}

/// The first capital that is folded to a small letter.
pub(super) fn unfolded(small: char) -> Option<char> {
    let shifts = FOLDS.iter().flat_map(|runs| runs.values);
    let sources =
        shifts.filter_map(|&shift| char::from_u32(u32::from(small).wrapping_add_signed(-shift)));
    sources.filter(|&source| source.is_uppercase() && folded(source) == small).min()
}

#[cfg(test)]
mod tests {
    use unicode_normalization::char::{canonical_combining_class, is_combining_mark};

    use super::*;

    #[test]
    fn the_runs_give_what_their_sources_do() {
        for c in '\0'..=char::MAX {
            let Composition { class, is_combining, .. } = composition(c);
            assert_eq!((class, is_combining), (canonical_combining_class(c), is_combining_mark(c)));
            assert!(
                folded(c) == c
                    || c.to_uppercase().flat_map(char::to_lowercase).eq([folded(c)])
                    || c.to_lowercase().eq([folded(c)])
            );
        }
        assert_eq!(String::from_iter("AzĀāЁẞßǅᾈ𐐀".chars().map(folded)), "azāāёßßǆᾀ𐐨");
        assert_eq!(String::from_iter("kéёσ1𐐨".chars().filter_map(unfolded)), "KÉЁΣ𐐀");
        assert_eq!(
            ['e', 'é', '\u{301}', '\u{212B}'].map(|c| composition(c).is_stable),
            [true, true, false, false]
        );
    }
}
