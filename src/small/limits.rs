//! What the small engine can play. A small image can hold any dictionary, and so may be past that.

use core::fmt;

use super::layout::{PackedImage, option};
use super::shelf::PackedShelf;
use crate::error::{Error, Result};
use crate::graph::moves::Moves;
use crate::image::{BuildSettings, Field};

const MOST_WORDS: usize = u16::MAX as usize;

/// The most bytes in a word, clean or as it is shown.
pub(super) const MOST_WORD_SIZE: usize = 63;

/// Why the small engine cannot play on a small image, from
/// [`Dictionary::limit_passed`](super::Dictionary::limit_passed).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// It has only the classic move.
    Moves,
    /// It takes 65,535 words of each length.
    Words {
        /// The length that has more.
        letters: usize,
    },
    /// It takes words of 8 letters from an alphabet of 32, of 7 from 64, or of 6 from 128, and of
    /// 63 bytes.
    Letters {
        /// The first length that is too long.
        letters: usize,
        /// The different letters in all the words.
        alphabet: usize,
    },
    /// Some word could not be typed as it is shown: it takes the Unicode tables to tell its
    /// letters.
    Spelling,
}

impl Limit {
    /// The first limit that a packed image exceeds, if any.
    pub(super) fn passed_by(image: PackedImage<'_>) -> Result<Option<Self>> {
        if BuildSettings::moves_of(Field::Flags.read(image.bytes)) != Moves::CHANGE {
            return Ok(Some(Self::Moves));
        }
        let mut shelves = image.shelves();
        while let Some(PackedShelf { shape, words, shown_size, .. }) = shelves.next() {
            let letters = shape.letters;
            if *words > MOST_WORDS {
                return Ok(Some(Self::Words { letters }));
            }
            if shape.tail_size > size_of::<u32>() || *shown_size > MOST_WORD_SIZE {
                return Ok(Some(Self::Letters { letters, alphabet: image.letter_count() }));
            }
        }
        shelves.sections().ok_or(Error::BadImage)?;
        Ok((!image.has_option(option::CAN_BE_TYPED)).then_some(Self::Spelling))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves => f.write_str("it has only the classic move"),
            Self::Words { letters } => {
                write!(f, "there are over 65,535 words of {letters} letters")
            }
            Self::Letters { letters, alphabet } => {
                write!(
                    f,
                    "words of {letters} letters are too long for it, with {alphabet} letters in the alphabet"
                )
            }
            Self::Spelling => f.write_str("some word cannot be read without the Unicode tables"),
        }
    }
}
