//! The sections that follow the shelves. Each is a tag, a size and that many bytes.

use alloc::vec::Vec;

use crate::error::{Error, Result};
use crate::fallible::TryGrow;
use crate::numbers::load;
use crate::words::Cleaning;

pub(crate) type Tag = [u8; 4];

/// For each shelf in turn, its ids in anagram order.
pub(super) const ANAGRAMS: Tag = *b"ANAG";
/// The spelling rules.
pub(super) const SPELLING: Tag = *b"SPEL";
/// The tiles, stored as rules are.
pub(super) const TILES: Tag = *b"TILE";
/// A bit for each word: whether it may be the end of a puzzle.
pub(super) const ENDS: Tag = *b"ENDS";
/// A bit for each word.
pub(super) const HIDDEN: Tag = *b"HIDE";
/// A number for each word.
pub(super) const RANKS: Tag = *b"RANK";
/// Words with no rank share the highest number in `RANKS`. If just one word has no rank, it would
/// look like the last ranked word. This section is then present, and repeats that number.
pub(super) const UNRANKED: Tag = *b"UNRK";

pub(super) const HEADER_SIZE: usize = 8;

/// Reads sections, and stops at one that is cut short.
#[derive(Clone)]
pub(crate) struct Sections<'a> {
    pub(crate) rest: &'a [u8],
}

impl<'a> Sections<'a> {
    /// The body of the first section with this tag: empty if there is none.
    #[inline(never)] // Each copy costs flash.
    pub(crate) fn body(mut self, tag: Tag) -> &'a [u8] {
        self.find(|section| section.0 == tag).map_or(&[], |(_, body)| body)
    }

    /// Whether the bytes are whole sections and nothing else.
    pub(crate) fn are_whole(mut self) -> bool {
        while self.next().is_some() {}
        self.rest.is_empty()
    }
}

impl<'a> Iterator for Sections<'a> {
    type Item = (Tag, &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        let (tag, rest) = self.rest.split_first_chunk()?;
        let (size, rest) = rest.split_first_chunk::<4>()?;
        let (body, rest) = rest.split_at_checked(load(size))?;
        self.rest = rest;
        Some((*tag, body))
    }
}

pub(crate) fn append(image: &mut Vec<u8>, tag: Tag, body: &[u8]) -> Result<()> {
    let size = u32::try_from(body.len()).map_err(|_| Error::LimitExceeded)?;
    [&tag, &size.to_le_bytes(), body].into_iter().try_for_each(|part| image.try_extend(part))
}

/// The sections that hold any spelling rules and tiles, in order.
pub(crate) fn for_cleaning<'a>(
    cleaning: &Cleaning<'a>,
) -> impl Iterator<Item = (Tag, &'a [u8])> + Clone + use<'a> {
    let both = [(SPELLING, cleaning.rules.0), (TILES, cleaning.lettering.choices().tiles.0)];
    both.into_iter().filter(|(_, body)| !body.is_empty())
}
