//! Opening a small image, and looking words up in it.

use core::fmt;

use super::layout::PackedImage;
use super::limits::{Limit, MOST_WORD_SIZE};
use crate::error::{Error, Result};
use crate::image::{self, BuildSettings, Field, PACKED_VERSION};
use crate::words::Id;

/// The bytes of the buffer in which C's small library opens an image, on every target and in every
/// release.
pub const DICT_BUFFER_SIZE: usize = 24;

/// A small image, read where it lies.
#[derive(Clone, Copy)]
pub struct Dictionary<'a> {
    pub(super) image: PackedImage<'a>,
}

/// A listed word.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub(crate) letters: usize,
    pub(crate) id: Id,
}

impl<'a> Dictionary<'a> {
    /// Opens an image, at any alignment. It checks the checksum, which finds damage, and that each
    /// part lies within the image. One that was forged can give wrong answers, but cannot panic or
    /// hang.
    ///
    /// # Errors
    /// [`Error::BadImage`] or [`Error::ImageTooNew`]. [`Error::NeedsUsualLibrary`] if the image is
    /// not a small one of this release, or passes a [`Limit`].
    pub fn from_image(image: &'a [u8]) -> Result<Self> {
        match Self::limit_passed(image)? {
            Some(_) => Err(Error::NeedsUsualLibrary),
            None => Ok(Self { image: PackedImage { bytes: image } }),
        }
    }

    /// Why a small image is too much for this engine, if it is.
    ///
    /// # Errors
    /// As for [`from_image`](Self::from_image), for any other cause.
    pub fn limit_passed(image: &[u8]) -> Result<Option<Limit>> {
        if image::checked_version(image)? != PACKED_VERSION {
            return Err(Error::NeedsUsualLibrary);
        }
        Limit::passed_by(PackedImage { bytes: image })
    }

    /// Whether a word is listed, in any form that a player may type.
    #[must_use]
    pub fn contains(&self, word: &str) -> bool {
        self.find(word.as_bytes()).is_some()
    }

    pub(crate) fn find(&self, typed: &[u8]) -> Option<Listed> {
        // Most words come as they are listed.
        self.find_clean(typed).or_else(|| self.find_by_forms(typed))
    }

    #[inline(never)] // Keeps its buffer off the stack of other calls.
    fn find_by_forms(&self, typed: &[u8]) -> Option<Listed> {
        let is_from_text = Field::Flags.read(self.image.bytes) & BuildSettings::FROM_TEXT != 0;
        let typed = if is_from_text { typed.trim_ascii() } else { typed };
        let mut buffer = [0; MOST_WORD_SIZE];
        self.find_clean(self.image.forms().clean(typed, &mut buffer)?)
    }

    #[inline(never)] // Each copy costs flash.
    fn find_clean(&self, mut word: &[u8]) -> Option<Listed> {
        let alphabet = self.image.alphabet();
        let mut rest = word;
        let mut letters = 0;
        while !rest.is_empty() {
            alphabet.take_letter(&mut rest)?;
            letters += 1;
        }
        let mut shelves = self.image.shelves();
        let id = shelves.find(letters)?.find(|| alphabet.take_letter(&mut word))?;
        Some(Listed { letters, id })
    }

    /// Fills `row` with a word as it is shown, and NULs after it. The last byte is always one.
    #[inline(never)] // Each copy costs flash.
    pub(crate) fn write(&self, word: Listed, row: &mut [u8]) {
        row.fill(0);
        let alphabet = self.image.alphabet();
        let mut shelves = self.image.shelves();
        let Some(shelf) = shelves.find(word.letters) else { return };
        let spelling = shelf.spelling(word.id);
        let key = shelf.key(word.id);

        let mut free = row.split_last_mut().map(|(_, rest)| rest).unwrap_or_default().iter_mut();
        // A spelling is written as one part, and any other word a letter at a time.
        for position in 0..if spelling.is_some() { 1 } else { word.letters } {
            let part = spelling.unwrap_or_else(|| alphabet.letter(shelf.code_at(key, position)));
            for (&byte, to) in part.iter().zip(&mut free) {
                *to = byte;
            }
        }
    }

    /// For an image that is being packed, and so has no checksum yet.
    pub(crate) fn if_playable(image: &'a [u8]) -> Option<Self> {
        let image = PackedImage { bytes: image };
        Limit::passed_by(image).ok()?.is_none().then_some(Self { image })
    }
}

impl fmt::Debug for Dictionary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary").finish_non_exhaustive()
    }
}
