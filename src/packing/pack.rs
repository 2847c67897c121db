//! Writes a dictionary as a small image. `docs/image-format.md` is its specification.

use alloc::vec::Vec;

use super::{bits, forms};
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::heapsort;
use crate::image::{Field, HEADER_SIZE, Image, MAGIC, PACKED_VERSION, Shelf, sections};
use crate::invariant::Certain;
use crate::numbers::{Width, cell, set_bit};
use crate::small::{self, Shape, option};
use crate::words::{WordMarks, word};

/// A word on its way into the image.
struct Unpacked<'a> {
    codes: Vec<u32>,
    shown: &'a [u8],
    has_spelling: bool,
    marks: WordMarks,
}

/// The checksum is left blank: only an image that is written out needs it.
pub(crate) fn pack(image: Image<'_>) -> Result<Vec<u8>> {
    let alphabet = alphabet(image)?;
    let letter_bits = alphabet.len().next_power_of_two().ilog2().max(1) as usize;
    let letter_size = alphabet.iter().map(|letter| letter.len()).max().unwrap_or(0);
    let settings = image.settings();
    let forms = forms::table(settings.cleaning, &alphabet)?;
    let words = sorted_words(image, &alphabet)?;
    let shelves = || words.chunk_by(|a, b| a.codes.len() == b.codes.len());
    let has_ends = words.iter().any(|word| word.marks.is_end.is_some());

    let mut packed = fallible::copied(&MAGIC)?;
    pad(&mut packed, HEADER_SIZE - MAGIC.len())?;
    let options = option::CAN_BE_TYPED | if has_ends { option::HAS_ENDS } else { 0 };
    append_numbers(&mut packed, &[options, letter_bits, alphabet.len(), letter_size, forms.len()])?;
    for letter in &alphabet {
        packed.try_extend(letter)?;
        pad(&mut packed, letter_size - letter.len())?;
    }
    packed.try_extend(&forms)?;
    for shelf in shelves() {
        append_shelf(&mut packed, shelf, letter_bits, has_ends)?;
    }
    for (tag, body) in sections::for_cleaning(&settings.cleaning) {
        sections::append(&mut packed, tag, body)?;
    }

    let size = u32::try_from(packed.len()).map_err(|_| Error::LimitExceeded)?;
    Field::Size.write(&mut packed, size as usize);
    Field::Version.write(&mut packed, PACKED_VERSION);
    Field::Flags.write(&mut packed, settings.flags());
    Field::Shelves.write(&mut packed, shelves().count());
    if !can_be_typed(&packed, shelves()) {
        packed[HEADER_SIZE] &= !option::CAN_BE_TYPED as u8;
    }
    Ok(packed)
}

/// The letters of all the words, sorted by their bytes.
fn alphabet<'a>(image: Image<'a>) -> Result<Vec<&'a [u8]>> {
    let mut letters = Vec::new();
    let mut distinct = 0;
    for Shelf { rows, lettering, .. } in image.shelves(None) {
        for id in rows.ids() {
            let mut rest = rows.word(id);
            while let Some(letter) = lettering.take_letter(&mut rest) {
                if letters[..distinct].binary_search(&letter).is_err() {
                    letters.try_push(letter)?;
                }
            }
            // Sorting whenever the list has doubled keeps both the time and the memory low.
            if letters.len() > 2 * distinct {
                heapsort::sort_by(&mut letters, Ord::cmp);
                letters.dedup();
                distinct = letters.len();
            }
        }
    }
    heapsort::sort_by(&mut letters, Ord::cmp);
    letters.dedup();
    Ok(letters)
}

/// By their number of letters, and then by their codes.
fn sorted_words<'a>(image: Image<'a>, alphabet: &[&[u8]]) -> Result<Vec<Unpacked<'a>>> {
    let is_end = image.end_marks();
    let mut words = fallible::reserved(image.word_count())?;
    for shelf in image.shelves(None) {
        for id in shelf.rows.ids() {
            let clean = shelf.rows.word(id);
            let mut codes = fallible::reserved(shelf.letters_of(id))?;
            for letter in shelf.lettering.letters(clean) {
                codes.try_push(alphabet.binary_search(&letter).ok().or_bug() as u32)?;
            }
            let shown = word::until_nul(shelf.shown(id));
            let marks = shelf.marks.of(id, is_end(shelf.number(id)));
            words.try_push(Unpacked { codes, shown, has_spelling: shown != clean, marks })?;
        }
    }
    heapsort::sort_by(&mut words, |a, b| (a.codes.len(), &a.codes).cmp(&(b.codes.len(), &b.codes)));
    Ok(words)
}

/// Chooses a head of up to two letters. A longer head makes the buckets smaller, and so quicker to
/// scan, but takes more room for their starts. A shape that a board can play comes first.
fn best_shape(letters: usize, letter_bits: usize, word_count: usize) -> Shape {
    let with_head = |head_letters| Shape::new(letters, head_letters, letter_bits);
    let head_bits = |shape: &Shape| shape.head_letters * letter_bits;
    let cost = |shape: &Shape| {
        let buckets = 1 << head_bits(shape);
        let tails_size = word_count as u64 * shape.tail_size as u64;
        let starts_size = buckets * Width::holding(word_count).size() as u64;
        (shape.tail_size > size_of::<u32>(), starts_size + tails_size + 2 * tails_size / buckets)
    };
    let shapes = (0..letters.min(3))
        .map(with_head)
        .filter(|shape| head_bits(shape) <= Shape::MOST_HEAD_BITS);
    shapes.min_by_key(cost).unwrap_or(with_head(0))
}

/// `words` are all those of one length.
fn append_shelf(
    packed: &mut Vec<u8>,
    words: &[Unpacked<'_>],
    letter_bits: usize,
    has_ends: bool,
) -> Result<()> {
    let shape = best_shape(words[0].codes.len(), letter_bits, words.len());
    let head_of = |word: &Unpacked<'_>| {
        word.codes[..shape.head_letters]
            .iter()
            .fold(0, |head, &code| head << letter_bits | code as usize)
    };
    let buckets = words.last().map_or(0, head_of) + 1;
    let shown_size = words.iter().map(|word| word.shown.len()).max().unwrap_or(0);
    let spelled = words.iter().enumerate().filter(|(_, word)| word.has_spelling);
    let record = [
        shape.letters,
        shape.head_letters,
        words.len(),
        buckets,
        shown_size,
        spelled.clone().count(),
    ];
    append_numbers(packed, &record)?;

    let id_size = Width::holding(words.len()).size();
    for head in 0..=buckets {
        let start = words.partition_point(|word| head_of(word) < head);
        packed.try_extend(&cell::<4>(start)[..id_size])?;
    }
    for word in words {
        bits::write_codes(
            pad(packed, shape.tail_size)?,
            &word.codes[shape.head_letters..],
            letter_bits,
        );
    }
    append_marks(packed, words, |marks| marks.is_common)?;
    append_marks(packed, words, |marks| marks.is_hidden)?;
    if has_ends {
        append_marks(packed, words, |marks| marks.is_end == Some(true))?;
    }
    for (id, word) in spelled {
        packed.try_extend(&cell::<4>(id)[..id_size])?;
        packed.try_extend(word.shown)?;
        pad(packed, shown_size - word.shown.len())?;
    }
    Ok(())
}

fn append_marks(
    packed: &mut Vec<u8>,
    words: &[Unpacked<'_>],
    is_set: fn(WordMarks) -> bool,
) -> Result<()> {
    let bits = pad(packed, words.len().div_ceil(8))?;
    for (id, word) in words.iter().enumerate() {
        if is_set(word.marks) {
            set_bit(bits, id);
        }
    }
    Ok(())
}

fn append_numbers(packed: &mut Vec<u8>, numbers: &[usize]) -> Result<()> {
    numbers.iter().try_for_each(|&number| packed.try_extend(&cell::<4>(number)))
}

/// Appends `size` zeros, and gives them to be filled in.
fn pad(packed: &mut Vec<u8>, size: usize) -> Result<&mut [u8]> {
    let start = packed.len();
    packed.try_reserve(size).map_err(fallible::out_of_memory)?;
    packed.resize(start + size, 0);
    Ok(&mut packed[start..])
}

/// Whether a board finds each word from the text that it shows. A game relies on that.
fn can_be_typed<'w>(packed: &[u8], mut shelves: impl Iterator<Item = &'w [Unpacked<'w>]>) -> bool {
    let Some(dictionary) = small::Dictionary::if_playable(packed) else { return false };
    shelves.all(|words| {
        words.iter().enumerate().all(|(id, word)| {
            let found = dictionary.find(word.shown);
            found.is_some_and(|found| (found.letters, found.id) == (word.codes.len(), id))
        })
    })
}
