//! Packs what Unicode says about each character into the tables that `src/words/properties.rs`
//! reads.

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_normalization::{IsNormalized, is_nfc_quick};

/// The Rust source of the tables.
pub fn properties() -> String {
    let codes = || 0..=u32::from(char::MAX);
    let composition = runs(codes(), composition);
    let [even, odd] = [0, 1].map(|parity| runs(codes().skip(parity).step_by(2), shift_to_fold));
    format!(
        "static COMPOSITION: Runs = {composition};\nstatic FOLDS: [Runs; 2] = [{even}, {odd}];\n"
    )
}

/// A `Runs`, which has an entry wherever the property changes from one character to the next.
fn runs(codes: impl Iterator<Item = u32>, property: fn(char) -> i32) -> String {
    let mut starts = Vec::new();
    let mut values = Vec::new();
    for c in codes.filter_map(char::from_u32) {
        let value = property(c);
        if values.last() != Some(&value) {
            starts.push(u32::from(c));
            values.push(value);
        }
    }
    format!("Runs {{ starts: &{starts:?}, values: &{values:?} }}")
}

/// A byte for each field of a `Composition`.
fn composition(c: char) -> i32 {
    let is_stable = is_nfc_quick([c].into_iter()) == IsNormalized::Yes;
    let class = canonical_combining_class(c);
    i32::from_le_bytes([class, is_combining_mark(c).into(), is_stable.into(), 0])
}

/// What to add to a character's code to get the small letter of its capital: 32 for `A`.
fn shift_to_fold(c: char) -> i32 {
    let capital = only(c.to_uppercase()).unwrap_or(c);
    let small = only(capital.to_lowercase()).unwrap_or(c);
    small as i32 - c as i32
}

/// `None` if a change of case gives several characters, as `ß` gives `SS`.
fn only(mut mapped: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if mapped.len() == 1 { mapped.next() } else { None }
}
