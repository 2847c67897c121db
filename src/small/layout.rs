//! Where the parts of a packed image lie. `docs/image-format.md` is its specification.
//!
//! A board has no RAM in which to keep their places, so each call finds them again.

use super::alphabet::Alphabet;
use super::forms::Forms;
use super::shelf::{PackedShelf, Shape};
use crate::image::{Field, HEADER_SIZE};
use crate::limits::{MAX_LETTERS, MAX_WORDS};
use crate::numbers::{Width, load};

/// The bits of a packed image's options.
pub(crate) mod option {
    /// Each shelf has a bit for each word, which says whether it may be the end of a puzzle.
    pub(crate) const HAS_ENDS: usize = 1;
    /// The forms lead from every word, as it is shown, back to that word.
    pub(crate) const CAN_BE_TYPED: usize = 2;
}

const MOST_LETTER_BITS: usize = 24;

/// The numbers that follow the header, in order.
#[derive(Clone, Copy)]
enum Number {
    Options,
    LetterBits,
    LetterCount,
    LetterSize,
    FormsSize,
}

const ALPHABET_OFFSET: usize = HEADER_SIZE + 4 * (Number::FormsSize as usize + 1);

/// Takes the parts of an image in turn. Once the bytes run out, each part is empty or 0.
struct Reader<'a> {
    rest: Option<&'a [u8]>,
}

impl<'a> Reader<'a> {
    #[inline(never)] // Each copy costs flash.
    fn number(&mut self) -> usize {
        self.array(1, 4).first_chunk::<4>().map_or(0, load)
    }

    #[inline(never)] // Each copy costs flash.
    fn array(&mut self, count: usize, size_of_each: usize) -> &'a [u8] {
        let parts =
            self.rest.and_then(|rest| rest.split_at_checked(count.checked_mul(size_of_each)?));
        self.rest = parts.map(|(_, rest)| rest);
        parts.map_or(&[], |(array, _)| array)
    }
}

/// An image of the packed version, whose header is whole.
#[derive(Clone, Copy)]
pub(crate) struct PackedImage<'a> {
    pub(crate) bytes: &'a [u8],
}

impl<'a> PackedImage<'a> {
    #[inline(never)] // Each copy costs flash.
    fn number(self, which: Number) -> usize {
        Reader { rest: self.bytes.get(HEADER_SIZE + 4 * which as usize..) }.number()
    }

    pub(crate) fn has_option(self, option: usize) -> bool {
        self.number(Number::Options) & option != 0
    }

    pub(super) fn letter_count(self) -> usize {
        self.number(Number::LetterCount)
    }

    #[inline(never)] // Each copy costs flash.
    pub(crate) fn alphabet(self) -> Alphabet<'a> {
        let bytes = self.bytes.get(ALPHABET_OFFSET..).unwrap_or_default();
        Alphabet { bytes, letter_size: self.number(Number::LetterSize), count: self.letter_count() }
    }

    /// The forms. It leaves `reader` at the first shelf.
    #[inline(never)] // Each copy costs flash.
    fn read_forms(self, reader: &mut Reader<'a>) -> Forms<'a> {
        reader.rest = self.bytes.get(ALPHABET_OFFSET..);
        reader.array(self.letter_count(), self.number(Number::LetterSize));
        Forms(reader.array(self.number(Number::FormsSize), 1))
    }

    pub(super) fn forms(self) -> Forms<'a> {
        self.read_forms(&mut Reader { rest: None })
    }

    #[inline(never)] // Each copy costs flash.
    pub(crate) fn shelves(self) -> Shelves<'a> {
        Shelves {
            image: self,
            reader: Reader { rest: None },
            read_count: 0,
            shelf: PackedShelf::default(),
        }
    }
}

/// Reads the shelves, from the shortest words up. Unlike an iterator it only lends each, since on a
/// board every copy would cost stack and flash.
pub(crate) struct Shelves<'a> {
    image: PackedImage<'a>,
    reader: Reader<'a>,
    read_count: usize,
    shelf: PackedShelf<'a>,
}

impl<'a> Shelves<'a> {
    /// `None` past the last shelf, or at one that is cut short or out of range.
    #[inline(never)] // Each copy costs flash.
    pub(crate) fn next(&mut self) -> Option<&PackedShelf<'a>> {
        let Self { image, reader, read_count, shelf } = self;
        if *read_count == 0 {
            image.read_forms(reader);
        }
        if *read_count == Field::Shelves.read(image.bytes) {
            return None;
        }

        let letter_bits = image.number(Number::LetterBits);
        let letters = reader.number();
        let head_letters = reader.number();
        let words = reader.number();
        let is_in_range = (1..=MOST_LETTER_BITS).contains(&letter_bits)
            && image.letter_count() <= 1 << letter_bits
            && (shelf.shape.letters + 1..=MAX_LETTERS).contains(&letters)
            && head_letters < letters
            && head_letters * letter_bits <= Shape::MOST_HEAD_BITS
            && words <= MAX_WORDS;
        if !is_in_range {
            return None;
        }
        shelf.shape = Shape::new(letters, head_letters, letter_bits);
        shelf.words = words;
        let bucket_count = reader.number();
        shelf.shown_size = reader.number();
        let spelling_count = reader.number();

        let id_size = Width::holding(words).size();
        let kinds_of_mark = if image.has_option(option::HAS_ENDS) { 3 } else { 2 };
        shelf.bucket_starts = reader.array(bucket_count.saturating_add(1), id_size);
        shelf.tails = reader.array(words, shelf.shape.tail_size);
        shelf.marks = reader.array(kinds_of_mark, words.div_ceil(8));
        shelf.spellings = reader.array(spelling_count, shelf.shown_size.saturating_add(id_size));
        reader.rest?;
        *read_count += 1;
        Some(shelf)
    }

    /// The shelf of words with this many letters.
    #[inline(never)] // Each copy costs flash.
    pub(super) fn find(&mut self, letters: usize) -> Option<&PackedShelf<'a>> {
        while self.next()?.shape.letters != letters {}
        Some(&self.shelf)
    }

    /// Once `next` has given `None`: the sections, or `None` if it stopped at a bad shelf.
    pub(crate) fn sections(&self) -> Option<&'a [u8]> {
        self.reader.rest.filter(|_| self.read_count == Field::Shelves.read(self.image.bytes))
    }
}
