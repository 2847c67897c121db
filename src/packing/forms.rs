//! Lists the other forms in which a player may type an image's letters, for `small/forms.rs` to
//! read.
//!
//! It has no rules of its own. It tries each text that might be cleaned to something else, and
//! notes what the dictionary's cleaning makes of it.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::heapsort;
use crate::words::{Cleaning, MAX_ENTRY_SIZE, charset, word};

struct TypedForm {
    typed: Vec<u8>,
    clean: Vec<u8>,
}

struct Finder<'f> {
    cleaning: Cleaning<'f>,
    /// The characters of all the letters, sorted.
    characters: Vec<char>,
    forms: Vec<TypedForm>,
    /// Room for any clean word.
    scratch: Vec<u8>,
}

/// The table of forms, for an alphabet of these letters.
pub(super) fn table(cleaning: Cleaning<'_>, letters: &[&[u8]]) -> Result<Vec<u8>> {
    if !cleaning.is_for_text {
        return Ok(Vec::new());
    }
    let mut characters = Vec::new();
    for character in letters.iter().flat_map(|letter| word::scalars(letter)) {
        characters.try_push(character)?;
    }
    heapsort::sort_by(&mut characters, Ord::cmp);
    let scratch = fallible::reserved(MAX_ENTRY_SIZE)?;
    let mut finder = Finder { cleaning, characters, forms: Vec::new(), scratch };

    let in_rules = cleaning.rules.flat_map(|[from, _]| word::scalars(from));
    for character in charset::changeable().chain(['\u{200C}', '\u{200D}']).chain(in_rules) {
        finder.try_character(character)?;
    }
    for [from, _] in cleaning.rules {
        finder.try_in_each_case(from)?;
    }
    for sigma in ["Σ", "σ", "ς"] {
        finder.try_as_last_letter(sigma.as_bytes())?;
    }
    write(finder.forms)
}

impl Finder<'_> {
    fn clean(&mut self, typed: &[u8]) -> Result<Vec<u8>> {
        self.cleaning.write(typed, &mut self.scratch)?;
        fallible::copied(&self.scratch)
    }

    fn is_in_alphabet(&self, clean: &[u8]) -> bool {
        word::scalars(clean).all(|character| self.characters.binary_search(&character).is_ok())
    }

    /// Notes a form, unless it makes no difference. `otherwise` is what a board would read without
    /// it.
    fn note(&mut self, typed: &[u8], clean: Vec<u8>, otherwise: &[u8]) -> Result<()> {
        if clean != otherwise && (self.is_in_alphabet(&clean) || self.is_in_alphabet(otherwise)) {
            self.forms.try_push(TypedForm { typed: fallible::copied(typed)?, clean })?;
        }
        Ok(())
    }

    /// Tries it whole, such as `ñ`, and as a letter and its marks, as some keyboards send it.
    fn try_character(&mut self, character: char) -> Result<()> {
        // Cleaning drops spaces only around a word.
        if character.is_whitespace() {
            return Ok(());
        }
        let mut bytes = [0; 4];
        let typed = character.encode_utf8(&mut bytes).as_bytes();
        let clean = self.clean(typed)?;
        self.note(typed, clean, typed)?;

        let mut parts = Vec::new();
        charset::decompose(character, &mut |part| {
            parts.try_extend(part.encode_utf8(&mut [0; 4]).as_bytes())
        })?;
        // That leaves out the parts of a Korean syllable, which are letters and not marks.
        if word::scalars(&parts).nth(1).is_some_and(charset::is_combining) {
            self.try_characters(&parts)?;
        }
        Ok(())
    }

    /// Tries several characters, which may be cleaned otherwise together than one by one.
    fn try_characters(&mut self, typed: &[u8]) -> Result<()> {
        let mut one_by_one = Vec::new();
        for character in word::letters(typed) {
            one_by_one.try_extend(&self.clean(character)?)?;
        }
        let clean = self.clean(typed)?;
        self.note(typed, clean, &one_by_one)
    }

    /// For the rule `ij=ĳ`, tries `ij`, `Ij`, `iJ` and `IJ`.
    fn try_in_each_case(&mut self, from: &[u8]) -> Result<()> {
        let mut typed = Vec::new();
        for capitals in 0..1_u32 << word::scalars(from).count() {
            typed.clear();
            for (position, letter) in word::scalars(from).enumerate() {
                let letter =
                    if capitals >> position & 1 == 0 { letter } else { charset::capital(letter) };
                typed.try_extend(letter.encode_utf8(&mut [0; 4]).as_bytes())?;
            }
            self.try_characters(&typed)?;
        }
        Ok(())
    }

    /// Greek's `Σ` is `ς` at the end of a word, and `σ` elsewhere.
    fn try_as_last_letter(&mut self, letter: &[u8]) -> Result<()> {
        let elsewhere = self.clean(letter)?;
        let mut typed = fallible::copied(letter)?;
        typed.try_extend(letter)?;
        let doubled = self.clean(&typed)?;
        let Some(at_the_end) = doubled.strip_prefix(&elsewhere[..]) else { return Ok(()) };
        typed.truncate(letter.len());
        typed.try_push(0)?;
        self.note(&typed, fallible::copied(at_the_end)?, &elsewhere)
    }
}

/// Forms of one size that stand for the same text share an entry. The longest come first.
fn write(mut forms: Vec<TypedForm>) -> Result<Vec<u8>> {
    fn entry_of(form: &TypedForm) -> (Reverse<usize>, &[u8]) {
        (Reverse(form.typed.len()), &form.clean)
    }
    heapsort::sort_by(&mut forms, |a, b| (entry_of(a), &a.typed).cmp(&(entry_of(b), &b.typed)));
    forms.dedup_by(|a, b| a.typed == b.typed);

    let mut table = Vec::new();
    let alike = forms.chunk_by(|a, b| entry_of(a) == entry_of(b));
    for entry in alike.flat_map(|forms| forms.chunks(u8::MAX.into())) {
        let TypedForm { typed, clean } = &entry[0];
        // A longer text is no part of any word that a board takes.
        let Ok(clean_size) = u8::try_from(clean.len()) else { continue };
        table.try_extend(&[clean_size, typed.len() as u8, entry.len() as u8])?;
        table.try_extend(clean)?;
        for form in entry {
            table.try_extend(&form.typed)?;
        }
    }
    Ok(table)
}
