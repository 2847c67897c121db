//! A maker's spelling rules, applied to a word letter by letter.

use super::charset::{self, Composer};
use super::folding::{Emit, Folding};
use super::word;
use crate::error::Result;
use crate::invariant::Certain;
use crate::limits::{MAX_RULE_LETTERS, MAX_RULES};

/// Rules as they are stored: for each, the sizes of FROM and TO in a byte each, then their UTF-8.
#[derive(Clone, Copy, Default)]
pub(crate) struct SpellingRules<'a>(pub(crate) &'a [u8]);

impl<'a> SpellingRules<'a> {
    /// Without the `spelling` feature this is always true, so the code for rules is not linked.
    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        !cfg!(feature = "spelling") || self.0.is_empty()
    }

    /// Whether there are over 64 rules, which is the most that a reader of image version 2 takes.
    pub(crate) fn is_past_version_2(mut self) -> bool {
        !self.is_empty() && self.nth(64).is_some()
    }

    /// For rules in an image, which anyone may have written.
    pub(crate) fn are_well_formed(mut self) -> bool {
        let has_letters = |side: &[u8], least: usize| {
            word::count_letters(side)
                .is_ok_and(|letters| (least..=MAX_RULE_LETTERS).contains(&letters))
        };
        let mut rules = self.by_ref().take(MAX_RULES);
        rules.all(|[from, to]| has_letters(from, 1) && has_letters(to, 0)) && self.0.is_empty()
    }
}

impl<'a> Iterator for SpellingRules<'a> {
    /// A rule's FROM and TO.
    type Item = [&'a [u8]; 2];

    #[inline]
    fn next(&mut self) -> Option<[&'a [u8]; 2]> {
        let (&[from, to], rest) = self.0.split_first_chunk()?;
        let (from, rest) = rest.split_at_checked(from.into())?;
        let (to, rest) = rest.split_at_checked(to.into())?;
        self.0 = rest;
        Some([from, to])
    }
}

/// The forms in which a rule may name a letter, closest first: as it is, in lower case, and
/// with its accents folded too.
type Forms = [char; 3];

/// Takes the letters of a word in NFC, and emits those of its clean form.
pub(super) struct Respeller<'r> {
    rules: SpellingRules<'r>,
    folding: Folding,
    /// The letters that no rule has dealt with yet. It holds one more than a rule can match, so
    /// that a word's last letter, which may fold differently, is known as such before a rule sees
    /// it.
    window: [Forms; MAX_RULE_LETTERS + 1],
    waiting: usize,
    /// How many letters have come in all.
    taken: usize,
    composer: Composer,
    emit: Emit<'r>,
    respelled_by: &'r mut Option<usize>,
}

impl<'r> Respeller<'r> {
    #[inline]
    pub(super) fn new(
        rules: SpellingRules<'r>,
        folding: Folding,
        emit: Emit<'r>,
        respelled_by: &'r mut Option<usize>,
    ) -> Self {
        let window = Default::default();
        let composer = Composer::new();
        Self { rules, folding, window, waiting: 0, taken: 0, composer, emit, respelled_by }
    }

    /// Like [`Self::push`], but first splits off any combining marks that have rules of their own:
    /// with a rule for U+0301, `é` goes in as `e` and that mark. A letter that a rule names whole
    /// is not split.
    pub(super) fn push_in_parts(&mut self, letter: char) -> Result<()> {
        let rules = self.rules;
        let [_, lower, _] = forms(letter, self.folding, false);
        let is_named =
            || rules.flat_map(|[from, _]| word::scalars(from)).any(|c| c == letter || c == lower);
        let has_rule = |mark| {
            let mut rules = rules;
            rules.any(|[from, _]| word::scalars(from).eq([mark])) && !is_named()
        };
        charset::take_apart(letter, has_rule, &mut |part| self.push(part))
    }

    pub(super) fn push(&mut self, letter: char) -> Result<()> {
        if self.waiting == self.window.len() {
            self.settle_first(false)?;
        }
        if let Some(slot) = self.window.get_mut(self.waiting).certain() {
            *slot = forms(letter, self.folding, false);
        }
        self.waiting += 1;
        self.taken += 1;
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<()> {
        if let Some(last) = self.window.get_mut(self.waiting.wrapping_sub(1)) {
            *last = forms(last[0], self.folding, self.taken > 1);
        }
        while self.waiting > 0 {
            self.settle_first(self.waiting == 1 && self.taken > 1)?;
        }
        self.composer.finish(self.emit)
    }

    /// Respells the first letters by the rule that matches the most of them; of several, the
    /// closest. With no such rule, folds the first letter.
    fn settle_first(&mut self, ends_word: bool) -> Result<()> {
        let waiting = self.window.get(..self.waiting).or_bug();
        let mut best = None;
        let mut best_fit = (0, 0);
        for (index, [from, to]) in self.rules.enumerate() {
            if let Some(fit) = fit(from, waiting).filter(|&fit| fit > best_fit) {
                best = Some((index, to));
                best_fit = fit;
            }
        }
        let used = best_fit.0.max(1);
        if let Some((index, to)) = best {
            let matched = waiting.iter().take(used).map(|forms| forms[0]);
            if !word::scalars(to).eq(matched) {
                self.respelled_by.get_or_insert(index);
            }
            word::scalars(to)
                .try_for_each(|c| self.composer.push(c, Folding::default(), false, self.emit))?;
        } else {
            self.composer.push(self.window[0][0], self.folding, ends_word, self.emit)?;
        }
        self.waiting -= used;
        for index in 0..self.window.len() {
            self.window[index] = self.window.get(index + used).copied().unwrap_or_default();
        }
        Ok(())
    }
}

pub(super) fn forms(letter: char, folding: Folding, ends_word: bool) -> Forms {
    let lower = charset::fold_case(letter, ends_word);
    [letter, lower, if folding.accents { charset::without_accents(lower) } else { lower }]
}

/// If `from` matches the first letters: how many it has, and how closely they match.
#[inline]
fn fit(from: &[u8], waiting: &[Forms]) -> Option<(usize, usize)> {
    word::scalars(from).try_fold((0, 0), |(letters, closeness), wanted| {
        let form = waiting.get(letters)?.iter().position(|&form| form == wanted)?;
        Some((letters + 1, closeness + 2 - form))
    })
}
