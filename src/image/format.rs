//! The layout of a dictionary's bytes, in memory and in an image alike. `docs/image-format.md`
//! is its specification.

use super::sections::{self, Tag};
use crate::error::{Error, Result};
use crate::graph::moves::Moves;
use crate::invariant::Certain;
use crate::numbers::{Width, cell, load};
use crate::words::{Choices, Cleaning, Folding, Lettering, SpellingRules};

pub(crate) const MAGIC: [u8; 8] = *b"\x89LADDER\n";
/// An image is given the lowest version whose readers would read it rightly.
pub(super) const FIRST_VERSION: usize = 1;
/// The small image of release 2: a full one with its links left out. It is read, and no longer
/// written.
pub(crate) const LINKLESS_VERSION: usize = 4;
/// The small image. Its layout past the header is in `small/layout.rs`.
pub(crate) const PACKED_VERSION: usize = 5;
pub(super) const LATEST_VERSION: usize = PACKED_VERSION;
pub(crate) const HEADER_SIZE: usize = 28;
pub(super) const RECORD_SIZE: usize = 32;

/// The header's 32-bit fields, by their offsets.
#[derive(Clone, Copy)]
pub(crate) enum Field {
    Checksum = 8,
    Size = 12,
    Version = 16,
    Flags = 20,
    Shelves = 24,
}

impl Field {
    #[cfg_attr(bare_metal, inline(never))] // Each copy costs flash.
    #[cfg_attr(not(bare_metal), inline)]
    pub(crate) fn read(self, image: &[u8]) -> usize {
        image.get(self as usize..).and_then(<[u8]>::first_chunk::<4>).map(load).or_bug()
    }

    pub(crate) fn write(self, image: &mut [u8], value: usize) {
        let field = image.get_mut(self as usize..).and_then(<[u8]>::first_chunk_mut);
        if let Some(field) = field.certain() {
            *field = cell::<4>(value);
        }
    }
}

/// How a dictionary was made. The default is the classic game on an array.
#[derive(Clone, Copy, Default)]
pub(crate) struct BuildSettings<'a> {
    pub(crate) cleaning: Cleaning<'a>,
    pub(crate) skip_capitalized: bool,
    pub(crate) moves: Moves,
}

impl<'a> BuildSettings<'a> {
    pub(crate) const FROM_TEXT: usize = 1;
    const FOLD_CASE: usize = 2;
    const SKIP_CAPITALIZED: usize = 4;
    /// This and the next four flags are of version 2.
    pub(super) const FOLD_ACCENTS: usize = 8;
    const HAS_RULES: usize = 16;
    /// The three bits from here on hold the moves, with the bit for `change` flipped, so that the
    /// classic game has none set.
    const MOVES_SHIFT: usize = 5;
    /// This and the higher flags are of version 3.
    pub(super) const SPLITS_MARKS: usize = 256;
    const KEEPS_SPELLING: usize = 512;
    const HAS_TILES: usize = 1024;
    const GRAPHEMES: usize = 2048;

    pub(crate) fn flags(&self) -> usize {
        let Cleaning { is_for_text, folding, rules, splits_marks, lettering } = self.cleaning;
        let Choices { tiles, graphemes, keeps_spelling } = lettering.choices();
        let flag = |is_set: bool, flag: usize| if is_set { flag } else { 0 };
        let cleaning = Self::FROM_TEXT
            | flag(folding.case, Self::FOLD_CASE)
            | flag(folding.accents, Self::FOLD_ACCENTS)
            | flag(!rules.0.is_empty(), Self::HAS_RULES)
            | flag(splits_marks, Self::SPLITS_MARKS)
            | flag(keeps_spelling, Self::KEEPS_SPELLING);
        flag(is_for_text, cleaning)
            | flag(!tiles.0.is_empty(), Self::HAS_TILES)
            | flag(graphemes, Self::GRAPHEMES)
            | flag(self.skip_capitalized, Self::SKIP_CAPITALIZED)
            | usize::from(self.moves.0 ^ Moves::CHANGE.0) << Self::MOVES_SHIFT
    }

    #[inline]
    pub(crate) fn moves_of(flags: usize) -> Moves {
        Moves((flags >> Self::MOVES_SHIFT) as u8 & 7 ^ Moves::CHANGE.0)
    }

    #[inline]
    pub(crate) fn from_flags(flags: usize, section: impl Fn(Tag) -> &'a [u8]) -> Self {
        let has = |flag: usize| flags & flag != 0;
        let stored = |flag: usize, tag| SpellingRules(if has(flag) { section(tag) } else { &[] });
        let has_tiles = if cfg!(feature = "letters") { Self::HAS_TILES } else { 0 };
        let cleaning = Cleaning {
            is_for_text: has(Self::FROM_TEXT),
            folding: Folding { case: has(Self::FOLD_CASE), accents: has(Self::FOLD_ACCENTS) },
            rules: stored(Self::HAS_RULES, sections::SPELLING),
            splits_marks: cfg!(feature = "spelling") && has(Self::SPLITS_MARKS),
            lettering: Lettering::new(Choices {
                tiles: stored(has_tiles, sections::TILES),
                graphemes: has(Self::GRAPHEMES),
                keeps_spelling: has(Self::KEEPS_SPELLING),
            }),
        };
        let skip_capitalized = has(Self::SKIP_CAPITALIZED);
        Self { cleaning, skip_capitalized, moves: Self::moves_of(flags) }
    }

    /// Whether settings that were read from an image with these `flags` are valid. Anyone may have
    /// written the image.
    pub(crate) fn is_sound(&self, flags: usize) -> bool {
        let Cleaning { rules, lettering, .. } = self.cleaning;
        self.flags() == flags
            && self.moves != Moves(0)
            && (rules.is_empty() || rules.are_well_formed())
            && (!cfg!(feature = "letters") || lettering.choices().tiles.are_well_formed())
    }

    /// Refuses what this build has left out.
    pub(crate) fn check_features(flags: usize) -> Result<()> {
        let unless = |is_built: bool, flags: usize| if is_built { 0 } else { flags };
        let lettering = Self::KEEPS_SPELLING | Self::HAS_TILES | Self::GRAPHEMES;
        let lacking = unless(cfg!(feature = "moves"), 7 << Self::MOVES_SHIFT)
            | unless(cfg!(feature = "spelling"), Self::HAS_RULES)
            | unless(cfg!(feature = "letters"), lettering);
        if flags & lacking == 0 { Ok(()) } else { Err(Error::NeedsFeature) }
    }
}

/// The lengths of a shelf's words, in letters.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Lengths {
    /// For a blank shelf, which stands in for a length that no word has.
    #[default]
    None,
    One(u32),
    /// The one shelf of a dictionary in which a move can change the length.
    Mixed,
}

impl Lengths {
    /// Without the `moves` feature this is always false, so the code for mixed shelves is not
    /// linked.
    #[inline]
    pub(crate) fn are_mixed(self) -> bool {
        cfg!(feature = "moves") && self == Self::Mixed
    }

    #[inline]
    pub(crate) fn include(self, letters: usize) -> bool {
        self.are_mixed() || self.stored() == letters
    }

    #[inline]
    pub(super) fn are_all_below(self, letters: usize) -> bool {
        !self.are_mixed() && self.stored() < letters
    }

    /// The one length, or 0 as the format has it for a mixed shelf.
    #[inline]
    pub(crate) fn stored(self) -> usize {
        if let Self::One(letters) = self { letters as usize } else { 0 }
    }
}

/// A shelf's entry in the table that follows the header.
#[derive(Clone, Copy, Default)]
pub(crate) struct ShelfRecord {
    pub(crate) lengths: Lengths,
    /// The bytes of the longest word with any spelling, and one for its NUL. On a mixed shelf,
    /// those of all its rows.
    pub(super) stride: usize,
    pub(crate) words: usize,
    /// Words and hubs.
    pub(crate) nodes: usize,
    /// It is [`Self::NO_LINKS`] in an image of [`LINKLESS_VERSION`].
    pub(super) links: usize,
    /// The words on the shelves before this one.
    pub(crate) first_word: usize,
    /// The nodes on the shelves before this one.
    pub(crate) first_node: usize,
    pub(super) offset: usize,
}

impl ShelfRecord {
    /// No image is large enough to hold this number of links.
    pub(super) const NO_LINKS: usize = u32::MAX as usize;

    #[inline]
    pub(super) fn has_links(&self) -> bool {
        self.links != Self::NO_LINKS
    }

    #[inline]
    pub(super) fn read(bytes: &[u8; RECORD_SIZE]) -> Self {
        let field = |index: usize| bytes.as_chunks::<4>().0.get(index).map(load).or_bug();
        Self {
            lengths: match field(0) {
                0 if cfg!(feature = "moves") => Lengths::Mixed,
                letters => Lengths::One(letters as u32),
            },
            stride: field(1),
            words: field(2),
            nodes: field(3),
            links: field(4),
            first_word: field(5),
            first_node: field(6),
            offset: field(7),
        }
    }

    pub(super) fn fields(&self) -> [usize; RECORD_SIZE / 4] {
        let &Self { lengths, stride, words, nodes, links, first_word, first_node, offset } = self;
        [lengths.stored(), stride, words, nodes, links, first_word, first_node, offset]
    }

    #[inline]
    pub(crate) fn id_width(&self) -> Width {
        Width::holding(self.nodes)
    }

    #[inline]
    pub(super) fn offset_width(&self) -> Width {
        Width::holding(self.links)
    }

    /// The sizes of the rows with any starts, the order by length, the link offsets, the links, the
    /// components and the common bits, in stored order.
    #[inline]
    pub(super) fn array_sizes(&self) -> [u64; 6] {
        let size = |count: usize, each: usize| count as u64 * each as u64;
        let for_links =
            |count, width: Width| size(count, if self.has_links() { width.size() } else { 0 });
        [
            if self.lengths.are_mixed() {
                self.stride as u64 + size(self.words + 1, 4)
            } else {
                size(self.words, self.stride)
            },
            if self.lengths.are_mixed() { size(self.words, self.id_width().size()) } else { 0 },
            for_links(self.nodes + 1, self.offset_width()),
            for_links(self.links, self.id_width()),
            for_links(self.words, self.id_width()),
            size(self.words.div_ceil(8), 1),
        ]
    }

    /// The offset just past the shelf's arrays.
    pub(super) fn end(&self) -> u64 {
        self.offset as u64 + self.array_sizes().iter().sum::<u64>()
    }

    /// A blank record, placed where the shelf after this one goes.
    pub(super) fn following(&self) -> Option<Self> {
        Some(Self {
            first_word: self.first_word + self.words,
            first_node: self.first_node + self.nodes,
            offset: u32::try_from(self.end()).ok()? as usize,
            ..Self::default()
        })
    }
}
