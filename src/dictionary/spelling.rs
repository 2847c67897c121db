//! Reads a maker's spelling rules, `FROM=TO,FROM=TO`, and tiles into the form in which they are
//! stored.

use alloc::vec::Vec;

use crate::fallible::{self, TryGrow};
use crate::limits::{MAX_RULE_LETTERS, MAX_RULES};
use crate::refusal::{Cause, TextError};
use crate::words::{
    Choices, Cleaning, Lettering, MAX_ENTRY_SIZE, SpellingRules, charset, clean, word,
};

/// The rules in the maker's order, each side in NFC; the tiles, cleaned; and all else about
/// cleaning.
pub(crate) struct Spelling {
    rules: Vec<u8>,
    tiles: Vec<u8>,
    rest: Cleaning<'static>,
}

/// The items of a list that commas part, each with its number.
pub(super) fn items(list: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(list.split(',').map(str::trim).filter(|item| !item.is_empty()))
}

fn is_word(text: &str) -> Result<bool, Cause> {
    clean::is_word(text).ok_or(Cause::NeedsUnicode)
}

fn is_mark(from: &[u8]) -> bool {
    word::letters(from).count() == 1 && word::scalars(from).all(charset::composes)
}

impl Spelling {
    pub(crate) fn parse(
        rules: &str,
        tiles: &str,
        rest: Cleaning<'static>,
    ) -> Result<Self, TextError> {
        for (list, cause) in [(rules, Cause::TooManyRules), (tiles, Cause::BadTile)] {
            if let Some((number, _)) = items(list).nth(MAX_RULES) {
                return Err(cause.in_rule(number));
            }
        }
        let mut spelling = Self { rules: Vec::new(), tiles: Vec::new(), rest };
        for (number, rule) in items(rules) {
            spelling.add_rule(rule).map_err(|cause| cause.in_rule(number))?;
        }
        spelling.rest.splits_marks = SpellingRules(&spelling.rules).any(|[from, _]| is_mark(from));
        spelling.settle_rules()?;
        for (number, tile) in items(tiles) {
            spelling.add_tile(tile).map_err(|cause| match cause {
                Cause::OutOfMemory => cause.nowhere(),
                _ => Cause::BadTile.in_rule(number),
            })?;
        }
        Ok(spelling)
    }

    pub(crate) fn cleaning(&self) -> Cleaning<'_> {
        let choices =
            Choices { tiles: SpellingRules(&self.tiles), ..self.rest.lettering.choices() };
        let lettering = Lettering::new(choices);
        Cleaning { rules: SpellingRules(&self.rules), lettering, ..self.rest }
    }

    fn add_rule(&mut self, rule: &str) -> Result<(), Cause> {
        let composing = Cleaning { is_for_text: true, ..Cleaning::default() };
        let (from, to) =
            rule.split_once('=').filter(|(_, to)| !to.contains('=')).ok_or(Cause::MalformedRule)?;
        let from = side(from, &composing)?;
        let to = side(to, &composing)?;
        if from.is_empty() || !to.is_empty() && !is_word(word::stored_text(&to))? {
            return Err(Cause::MalformedRule);
        }
        if SpellingRules(&self.rules).any(|earlier| earlier[0] == from && earlier[1] != to) {
            return Err(Cause::ContradictoryRule);
        }
        store(&mut self.rules, &from, &to)
    }

    /// Checks that each rule's TO is already clean, or a word that has it would not be found again.
    ///
    /// There is one exception. If a rule for a combining mark changes a TO, as one that drops
    /// U+3099 changes that of `バ=ば`, the changed TO is stored in its place.
    fn settle_rules(&mut self) -> Result<(), TextError> {
        let cleaning = self.cleaning();
        let mut settled = Vec::new();
        for (number, [from, to]) in (1..).zip(cleaning.rules) {
            let mut changed_by = None;
            cleaning.cleans_to(to, to, &mut changed_by);
            let is_for_mark = |index| {
                let mut rules = cleaning.rules;
                rules.nth(index).is_some_and(|[from, _]| is_mark(from))
            };
            let stored = side(word::stored_text(to), &cleaning).and_then(|clean| {
                let is_stable =
                    clean == to || changed_by.is_some_and(is_for_mark) && cleaning.keeps(&clean);
                if is_stable { store(&mut settled, from, &clean) } else { Err(Cause::UnstableRule) }
            });
            stored.map_err(|cause| match cause {
                Cause::OutOfMemory => cause.nowhere(),
                _ => Cause::UnstableRule.in_rule(number),
            })?;
        }
        self.rules = settled;
        Ok(())
    }

    fn add_tile(&mut self, tile: &str) -> Result<(), Cause> {
        let clean = side(tile, &self.cleaning())?;
        if clean.is_empty() || self.rest.is_for_text && !is_word(word::stored_text(&clean))? {
            return Err(Cause::BadTile);
        }
        store(&mut self.tiles, &clean, &[])
    }
}

fn store(rules: &mut Vec<u8>, from: &[u8], to: &[u8]) -> Result<(), Cause> {
    let parts = [&[from.len() as u8, to.len() as u8][..], from, to];
    parts.into_iter().try_for_each(|part| rules.try_extend(part)).map_err(|_| Cause::OutOfMemory)
}

/// One side of a rule, or a tile, once cleaned.
fn side(text: &str, cleaning: &Cleaning<'_>) -> Result<Vec<u8>, Cause> {
    if !cleaning.is_exact_for(text.as_bytes()) {
        return Err(Cause::NeedsUnicode);
    }
    let mut clean = fallible::reserved(MAX_ENTRY_SIZE).map_err(|_| Cause::OutOfMemory)?;
    let is_well_formed = cleaning.write(text.as_bytes(), &mut clean).is_ok()
        && word::letters(&clean).count() <= MAX_RULE_LETTERS
        && !text.trim().contains(|c: char| c.is_whitespace() || c.is_control());
    if is_well_formed { Ok(clean) } else { Err(Cause::MalformedRule) }
}
