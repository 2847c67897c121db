//! The layout of a dictionary's bytes, in memory and in an image alike. `docs/image-format.md`
//! is its specification.

use crate::invariant::Certain;
use crate::numbers::{Width, cell, load};
use crate::words::clean::Cleaning;

pub(super) const MAGIC: [u8; 8] = *b"\x89LADDER\n";
/// An image has the first version unless a reader of that one would misread it.
pub(super) const FIRST_VERSION: usize = 1;
pub(super) const LATEST_VERSION: usize = 2;
pub(super) const HEADER_SIZE: usize = 28;
pub(super) const RECORD_SIZE: usize = 32;

/// The header's 32-bit fields, by their offsets.
#[derive(Clone, Copy)]
pub(super) enum Field {
    Checksum = 8,
    Size = 12,
    Version = 16,
    Flags = 20,
    Shelves = 24,
}

impl Field {
    #[inline]
    pub(super) fn read(self, image: &[u8]) -> usize {
        image.get(self as usize..).and_then(<[u8]>::first_chunk::<4>).map(load).or_bug()
    }

    pub(super) fn write(self, image: &mut [u8], value: usize) {
        if let Some(field) =
            image.get_mut(self as usize..).and_then(<[u8]>::first_chunk_mut).certain()
        {
            *field = cell::<4>(value);
        }
    }
}

/// How the words were read.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub(crate) cleaning: Cleaning,
    pub(crate) skip_capitalized: bool,
}

impl Origin {
    pub(crate) const ARRAY: Self = Self { cleaning: Cleaning::None, skip_capitalized: false };

    const COMPOSED: usize = 1;
    const FOLDED: usize = 2;
    const SKIP_CAPITALIZED: usize = 4;

    pub(super) fn flags(self) -> usize {
        let cleaning = match self.cleaning {
            Cleaning::None => 0,
            Cleaning::Compose => Self::COMPOSED,
            Cleaning::FoldAndCompose => Self::COMPOSED | Self::FOLDED,
        };
        cleaning | if self.skip_capitalized { Self::SKIP_CAPITALIZED } else { 0 }
    }

    #[inline]
    pub(super) fn from_flags(flags: usize) -> Self {
        let cleaning = match (flags & Self::COMPOSED, flags & Self::FOLDED) {
            (0, _) => Cleaning::None,
            (_, 0) => Cleaning::Compose,
            _ => Cleaning::FoldAndCompose,
        };
        Self { cleaning, skip_capitalized: flags & Self::SKIP_CAPITALIZED != 0 }
    }
}

/// A shelf's entry in the table that follows the header.
#[derive(Clone, Copy, Default)]
pub(crate) struct Record {
    pub(crate) letters: usize,
    /// The bytes of the longest word, and one for its NUL.
    pub(super) stride: usize,
    pub(crate) words: usize,
    /// Words and hubs.
    pub(crate) nodes: usize,
    pub(super) links: usize,
    /// The words on the shelves before this one.
    pub(crate) first_word: usize,
    /// The nodes on the shelves before this one.
    pub(crate) first_node: usize,
    pub(super) offset: usize,
}

impl Record {
    #[inline]
    pub(super) fn read(bytes: &[u8; RECORD_SIZE]) -> Self {
        let field = |index: usize| bytes.as_chunks::<4>().0.get(index).map(load).or_bug();
        Self {
            letters: field(0),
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
        let &Self { letters, stride, words, nodes, links, first_word, first_node, offset } = self;
        [letters, stride, words, nodes, links, first_word, first_node, offset]
    }

    #[inline]
    pub(crate) fn id_width(&self) -> Width {
        Width::holding(self.nodes)
    }

    #[inline]
    pub(super) fn offset_width(&self) -> Width {
        Width::holding(self.links)
    }

    /// The sizes of the rows, link offsets, links, components and common bits, in stored order.
    #[inline]
    pub(super) fn array_sizes(&self) -> [u64; 5] {
        let size = |count: usize, each: usize| count as u64 * each as u64;
        [
            size(self.words, self.stride),
            size(self.nodes + 1, self.offset_width().size()),
            size(self.links, self.id_width().size()),
            size(self.words, self.id_width().size()),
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
