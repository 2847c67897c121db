//! The listed words that a second list names, in its order.

use alloc::vec::Vec;

use super::options::ListOptions;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::image::{Image, WordNumber};
use crate::text::{self, Entries, Form, Note, TextError, TextReport};
use crate::words::Piles;
use crate::words::word::{self, Entry};

/// Fewer words than this may be in alphabetical order by chance.
const TELLING_RUN: usize = 20;

const ABSENT: u32 = u32::MAX;

pub(crate) struct Selection {
    /// By each word's number, how many distinct listed words came before it.
    places: Vec<u32>,
    count: usize,
    is_alphabetical: bool,
}

impl Selection {
    fn new(image: Image<'_>) -> Result<Self> {
        let places = fallible::filled(ABSENT, image.word_count())?;
        Ok(Self { places, count: 0, is_alphabetical: false })
    }

    /// Says whether the word is listed.
    fn add(&mut self, image: Image<'_>, word: &[u8]) -> Result<bool> {
        let Some(number) = image.number_of(word)? else { return Ok(false) };
        if self.places[number.index()] == ABSENT {
            self.places[number.index()] = self.count as u32;
            self.count += 1;
        }
        Ok(true)
    }

    pub(crate) fn of_entries(image: Image<'_>, words: &[impl Entry]) -> Result<Self> {
        word::check_count(words.len())?;
        let mut selection = Self::new(image)?;
        words.iter().try_for_each(|word| selection.add(image, word.bytes()).map(drop))?;
        Ok(selection)
    }

    /// Its words are cleaned as the dictionary's own were, or with their case kept if those were an array.
    /// Those that are not listed go to `others`.
    pub(crate) fn of_text(
        image: Image<'_>,
        text: &[u8],
        options: &ListOptions<'_>,
        notes: &mut dyn FnMut(Note<'_>),
        mut others: Option<&mut Piles>,
    ) -> Result<(Self, TextReport), TextError> {
        let mut selection = Self::new(image).map_err(TextError::storing)?;
        let (mut listed, mut unlisted, mut order) = (0, 0, Order::default());
        let mut origin = image.origin();
        origin.cleaning.is_for_text |= options.form != Some(Form::Exact);
        let sink = &mut |entry: &[u8], letters| {
            let word = word::until_nul(entry);
            if selection.add(image, word)? {
                listed += 1;
            } else {
                unlisted += 1;
                others.as_mut().map_or(Ok(()), |others| others.add(entry, letters))?;
            }
            order.follow(word)
        };
        let report = text::read(
            text,
            options.form,
            options.all_columns(),
            Entries::new(origin, sink, notes)?,
        )?;
        selection.is_alphabetical = !order.has_fallen && order.distinct >= TELLING_RUN;
        let (words, duplicates) = (selection.count, listed - selection.count);
        Ok((selection, TextReport { words, duplicates, unlisted, ..report }))
    }

    pub(crate) fn has(&self, number: WordNumber) -> bool {
        self.places[number.index()] != ABSENT
    }

    /// From 0. Words that were not named share the place after the last.
    pub(super) fn place(&self, number: WordNumber) -> usize {
        self.count.min(self.places[number.index()] as usize)
    }

    /// Whether it came from a text that is plainly in alphabetical order.
    pub(super) fn is_alphabetical(&self) -> bool {
        self.is_alphabetical
    }
}

/// Watches whether words come in alphabetical order.
#[derive(Default)]
struct Order {
    previous: Vec<u8>,
    distinct: usize,
    has_fallen: bool,
}

impl Order {
    fn follow(&mut self, word: &[u8]) -> Result<()> {
        if self.has_fallen || self.previous == word {
            return Ok(());
        }
        // Languages differ on where accented Latin letters go, so a pair that differs in one is passed over.
        let is_accented = |letter: &[u8]| matches!(letter, [0xC3..=0xC9, _]);
        let pairs = word::letters(&self.previous).zip(word::letters(word));
        let difference = { pairs }.find(|(before, now)| !before.eq_ignore_ascii_case(now));
        self.has_fallen = match difference {
            Some((before, now)) if is_accented(before) || is_accented(now) => false,
            Some((before, now)) => {
                now.iter().map(u8::to_ascii_lowercase).lt(before.iter().map(u8::to_ascii_lowercase))
            }
            None => word.len() < self.previous.len(),
        };
        self.distinct += 1;
        self.previous.clear();
        self.previous.try_extend(word)
    }
}
