//! The listed words that a second list names, in its order.

use alloc::vec::Vec;

use super::edit::Edit;
use super::respelling::Respellings;
use crate::error::{Error, Result};
use crate::fallible;
use crate::image::{Image, WordNumber};
use crate::words::{MAX_ENTRY_SIZE, Word, WordsByLength, is_word, word};

const ABSENT: u32 = u32::MAX;

pub(super) struct Selection {
    /// By each word's number, how many distinct listed words came before it.
    earlier: Vec<u32>,
    /// The distinct listed words.
    pub(super) count: usize,
    /// Only for [`Edit::Add`]: the words that are not listed.
    pub(super) new_words: WordsByLength,
    /// Only for [`Edit::Common`].
    pub(super) respellings: Respellings,
}

impl Selection {
    pub(super) fn new(image: Image<'_>) -> Result<Self> {
        let earlier = fallible::filled(ABSENT, image.word_count())?;
        let (new_words, respellings) = Default::default();
        Ok(Self { earlier, count: 0, new_words, respellings })
    }

    /// Notes the next word of the second list. `entry` is its clean form, with any spelling.
    pub(super) fn add(
        &mut self,
        image: Image<'_>,
        edit: Edit,
        listed: Option<WordNumber>,
        (entry, letters): (&[u8], usize),
    ) -> Result<()> {
        match (listed, edit) {
            (None, Edit::Add) => self.new_words.add(entry, letters)?,
            (Some(word), Edit::Common) => self.respellings.offer(image, word, entry)?,
            _ => {}
        }
        if let Some(word) = listed.filter(|&word| !self.has(word)) {
            self.earlier[word.index()] = self.count as u32;
            self.count += 1;
        }
        Ok(())
    }

    pub(super) fn of_words(image: Image<'_>, edit: Edit, words: &[impl Word]) -> Result<Self> {
        word::check_count(words.len())?;
        let mut selection = Self::new(image)?;
        let cleaning = image.settings().cleaning;
        let mut entry = fallible::reserved(MAX_ENTRY_SIZE)?;
        for word in words.iter().map(Word::bytes) {
            let listed = image.number_of(word)?;
            let letters = cleaning.write(word, &mut entry)?;
            if letters == 0 {
                continue;
            }
            let may_be_added =
                || is_word(word::stored_text(&entry)) == Some(true) && cleaning.keeps(&entry);
            if edit == Edit::Add && listed.is_none() && cleaning.is_for_text && !may_be_added() {
                return Err(Error::InvalidWord);
            }
            cleaning.add_spelling(word, &mut entry)?;
            selection.add(image, edit, listed, (&entry, letters))?;
        }
        Ok(selection)
    }

    pub(super) fn has(&self, number: WordNumber) -> bool {
        self.earlier[number.index()] != ABSENT
    }

    /// How many were named before a word. For one that was not named, that is all of them.
    pub(super) fn named_before(&self, number: WordNumber) -> usize {
        self.count.min(self.earlier[number.index()] as usize)
    }
}
