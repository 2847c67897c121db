//! Reads a maker's spelling rules, `FROM=TO,FROM=TO`, into the form in which they are stored.

use alloc::vec::Vec;

use crate::fallible::{self, TryGrow};
use crate::limits::{MAX_LETTER_SIZE, MAX_RULE_LETTERS, MAX_SPELLING_RULES};
use crate::text::{Cause, TextError, is_word};
use crate::words::clean::Cleaning;
use crate::words::folding::Folding;
use crate::words::respell::SpellingRules;
use crate::words::word;

/// The rules in the maker's order, each side in NFC.
#[derive(Default)]
pub(crate) struct Spelling(Vec<u8>);

impl Spelling {
    pub(crate) fn parse(text: &str, folding: Folding) -> Result<Self, TextError> {
        let mut spelling = Self::default();
        let given = || (1..).zip(text.split(',').filter(|rule| !rule.trim().is_empty()));
        if let Some((number, _)) = given().nth(MAX_SPELLING_RULES) {
            return Err(Cause::TooManyRules.in_rule(number));
        }
        for (number, rule) in given() {
            if !cfg!(feature = "spelling") {
                return Err(Cause::NeedsFeature.nowhere());
            }
            spelling.add(rule).map_err(|cause| cause.in_rule(number))?;
        }
        // What a rule writes must be clean, or a word that has it would not be found again.
        let cleaning = Cleaning { is_for_text: true, folding, rules: spelling.rules() };
        for (number, [_, to]) in (1..).zip(spelling.rules()) {
            if !cleaning.keeps(to, &mut None) {
                return Err(Cause::UnstableRule.in_rule(number));
            }
        }
        Ok(spelling)
    }

    pub(crate) fn rules(&self) -> SpellingRules<'_> {
        SpellingRules(&self.0)
    }

    fn add(&mut self, rule: &str) -> Result<(), Cause> {
        let (from, to) = rule.split_once('=').ok_or(Cause::MalformedRule)?;
        let (from, to) = (side(from)?, side(to)?);
        if from.is_empty() || !to.is_empty() && !is_word(word::stored_text(&to))? {
            return Err(Cause::MalformedRule);
        }
        if self.rules().any(|[other_from, other_to]| other_from == from && other_to != to) {
            return Err(Cause::ContradictoryRule);
        }
        let parts = [&[from.len() as u8, to.len() as u8][..], &from, &to];
        parts
            .into_iter()
            .try_for_each(|part| self.0.try_extend(part))
            .map_err(|_| Cause::OutOfMemory)
    }
}

fn side(text: &str) -> Result<Vec<u8>, Cause> {
    let composing = Cleaning { is_for_text: true, ..Cleaning::default() };
    if !composing.is_exact_for(text.as_bytes()) {
        return Err(Cause::NeedsUnicode);
    }
    let letters =
        composing.apply(text.as_bytes(), &mut |_| {}).map_err(|_| Cause::MalformedRule)?;
    if letters > MAX_RULE_LETTERS
        || text.trim().contains(|c: char| c == '=' || c.is_whitespace() || c.is_control())
    {
        return Err(Cause::MalformedRule);
    }
    let mut clean =
        fallible::reserved(letters * MAX_LETTER_SIZE).map_err(|_| Cause::OutOfMemory)?;
    composing
        .apply(text.as_bytes(), &mut |letter| clean.extend_from_slice(letter))
        .map_err(|_| Cause::MalformedRule)?;
    Ok(clean)
}
