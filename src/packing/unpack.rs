//! Reads the words of a small image, which anyone may have written, and indexes them.

use alloc::vec::Vec;

use super::bits;
use crate::error::{Error, Result};
use crate::fallible::TryGrow;
use crate::image::sections::Sections;
use crate::image::{self, BuildSettings, Field, Image, MarkedWords};
use crate::numbers::{Numbers, Width};
use crate::small::{Mark, PackedImage, PackedShelf, option};
use crate::words::{MAX_ENTRY_SIZE, WordMarks, word};

fn require(condition: bool) -> Result<()> {
    if condition { Ok(()) } else { Err(Error::BadImage) }
}

/// Gives the same dictionary as an image with links. `packed` has a whole header.
pub(crate) fn unpack(packed: &[u8]) -> Result<Vec<u8>> {
    let image = PackedImage { bytes: packed };
    // The sections say what a letter is, and they come after the shelves.
    let mut word_count = 0;
    let mut shelves = image.shelves();
    while let Some(shelf) = shelves.next() {
        word_count = shelf.words.saturating_add(word_count);
    }
    let sections = Sections { rest: shelves.sections().ok_or(Error::BadImage)? };
    require(word::check_count(word_count).is_ok() && sections.clone().are_whole())?;
    let flags = Field::Flags.read(packed);
    let settings = BuildSettings::from_flags(flags, |tag| sections.clone().body(tag));
    require(settings.is_sound(flags))?;

    let mut words = MarkedWords::default();
    let mut shelves = image.shelves();
    while let Some(shelf) = shelves.next() {
        unpack_shelf(image, shelf, &settings, &mut words)?;
    }
    let bytes = words.index(settings, WordMarks::default(), 0)?;
    let indexed = Image { bytes: &bytes };
    require(indexed.word_count() == word_count && image::has_sound_words(indexed))?;
    Ok(bytes)
}

fn unpack_shelf(
    image: PackedImage<'_>,
    shelf: &PackedShelf<'_>,
    settings: &BuildSettings<'_>,
    words: &mut MarkedWords,
) -> Result<()> {
    let alphabet = image.alphabet();
    let has_ends = image.has_option(option::HAS_ENDS);
    let shape = shelf.shape;
    let id_width = Width::holding(shelf.words);
    let starts = Numbers::new(shelf.bucket_starts, id_width);
    require(starts.is_sorted() && starts.get(0) == 0 && starts.max() == Some(shelf.words))?;
    let mut spellings =
        shelf.spellings.chunks(shelf.shown_size.saturating_add(id_width.size())).peekable();

    let mut entry = Vec::new();
    for head in 0..starts.len() - 1 {
        for id in starts.span(head) {
            let head = (head as u32).to_be_bytes();
            let tail = &shelf.tails[id * shape.tail_size..][..shape.tail_size];
            let codes = bits::read_codes(&head, shape.head_letters, shape.letter_bits).chain(
                bits::read_codes(tail, shape.letters - shape.head_letters, shape.letter_bits),
            );
            entry.clear();
            for code in codes {
                require(
                    code < alphabet.count
                        && !alphabet.letter(code).is_empty()
                        && entry.len() < MAX_ENTRY_SIZE,
                )?;
                entry.try_extend(alphabet.letter(code))?;
            }
            // Today's rules for clusters may give a word other letters than it was packed with.
            let letters =
                settings.cleaning.lettering.count_letters(&entry).or(Err(Error::BadImage))?;

            if let Some(spelled) =
                spellings.next_if(|spelled| Numbers::new(spelled, id_width).get(0) == id)
            {
                let spelling = word::until_nul(&spelled[id_width.size()..]);
                require(word::count_letters(spelling).is_ok_and(|letters| letters > 0))?;
                entry.try_push(0)?;
                entry.try_extend(spelling)?;
            }
            let marks = WordMarks {
                is_common: shelf.has(Mark::Common, id),
                is_hidden: shelf.has(Mark::Hidden, id),
                is_end: has_ends.then(|| shelf.has(Mark::End, id)),
                outranked_by: 0,
            };
            words.add(&entry, letters, marks)?;
        }
    }
    require(spellings.next().is_none())
}
