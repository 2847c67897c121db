//! What a dictionary takes as one letter, and which spelling of a word it shows.
//!
//! A letter is one scalar value unless the maker says otherwise: then it may be a *tile*, such as
//! `sz`, or a grapheme cluster. Rows hold such a letter as its own characters, and not as a
//! stand-in code that could leak out or clash with a real letter.

use super::respell::SpellingRules;
use super::word;
use crate::error::Result;
use crate::invariant::Certain;

/// A letter is found within this many bytes. A longer cluster, which no language has, is several
/// letters.
const LOOKAHEAD: usize = 128;

#[derive(Clone, Copy, Default)]
pub(crate) struct Choices<'a> {
    /// They are stored as rules are, each with an empty TO.
    pub(crate) tiles: SpellingRules<'a>,
    pub(crate) graphemes: bool,
    pub(crate) keeps_spelling: bool,
}

/// In a build without the `letters` feature it is empty, and so costs neither memory nor code.
#[derive(Clone, Copy)]
pub(crate) struct Lettering<'a>([Choices<'a>; cfg!(feature = "letters") as usize]);

impl Default for Lettering<'_> {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl<'a> Lettering<'a> {
    pub(crate) const PLAIN: Self =
        Self::new(Choices { tiles: SpellingRules(&[]), graphemes: false, keeps_spelling: false });

    #[inline]
    pub(crate) const fn new(choices: Choices<'a>) -> Self {
        Self([choices; cfg!(feature = "letters") as usize])
    }

    #[inline]
    pub(crate) fn choices(&self) -> Choices<'a> {
        self.0.first().copied().unwrap_or_default()
    }

    /// Whether a letter may be several scalar values.
    #[inline]
    pub(crate) fn is_tiled(&self) -> bool {
        self.choices().graphemes || !self.choices().tiles.0.is_empty()
    }

    /// The part of a row that is shown: its spelling if it has one, and otherwise its word.
    #[inline]
    pub(crate) fn shown<'r>(&self, row: &'r [u8]) -> &'r [u8] {
        self.choices().keeps_spelling.then(|| word::spelling(row)).flatten().unwrap_or(row)
    }

    /// Takes the first letter off a clean word. How the rest is split does not depend on that
    /// letter.
    #[inline]
    pub(crate) fn take_letter<'w>(&self, word: &mut &'w [u8]) -> Option<&'w [u8]> {
        if self.is_tiled() {
            word.split_off(..self.first_size(word)?)
        } else {
            word::take_letter(word)
        }
    }

    #[inline]
    pub(crate) fn letters<'w>(&self, mut word: &'w [u8]) -> impl Iterator<Item = &'w [u8]> + Clone {
        core::iter::from_fn(move || self.take_letter(&mut word))
    }

    /// Checks a word and counts its letters.
    #[inline]
    pub(crate) fn count_letters(&self, word: &[u8]) -> Result<usize> {
        let scalars = word::count_letters(word)?;
        Ok(if self.is_tiled() { self.letters(word).count() } else { scalars })
    }

    /// The shortest start of a word that settles its first letter, whatever follows. With the tile
    /// `sz` that is `a` for `alma`, but `so` for `sor`. `None` if even the whole word does not.
    pub(crate) fn settling<'w>(&self, word: &'w [u8]) -> Option<&'w [u8]> {
        let Choices { tiles, graphemes, .. } = self.choices();
        let letter = self.first_size(word)?;
        let mut ends = word::letters(word).scan(0, |end, scalar| {
            *end += scalar.len();
            Some(*end)
        });
        let may_grow = |start: &[u8]| {
            let mut tiles = tiles;
            tiles.any(|[tile, _]| tile.len() > start.len() && tile.starts_with(start))
        };
        let end = ends
            .find(|&end| end >= letter && word.get(..end).is_some_and(|start| !may_grow(start)))?;
        // It takes one more scalar value to see where a cluster ends.
        word.get(..if graphemes { ends.next()? } else { end })
    }

    /// The longest tile that fits, or else one unit: a cluster or a scalar value. A tile is whole
    /// units.
    fn first_size(&self, word: &[u8]) -> Option<usize> {
        let text = word.get(..LOOKAHEAD).unwrap_or(word).utf8_chunks().next()?.valid();
        let end_of_unit = |&start: &usize| {
            let rest = text.get(start..)?;
            #[cfg(feature = "letters")]
            if self.choices().graphemes {
                let mut clusters = unicode_segmentation::UnicodeSegmentation::graphemes(rest, true);
                return Some(start + clusters.next()?.len());
            }
            Some(start + rest.chars().next()?.len_utf8())
        };
        let is_whole = |&size: &usize| {
            core::iter::successors(Some(0), end_of_unit).find(|&end| end >= size) == Some(size)
        };
        let fitting = self.choices().tiles.filter(|[tile, _]| word.starts_with(tile));
        fitting.map(|[tile, _]| tile.len()).filter(is_whole).max().max(end_of_unit(&0))
    }
}

/// Gathers the scalar values of a clean word into letters, with no room for the whole word.
pub(super) struct Gatherer<'g> {
    lettering: &'g Lettering<'g>,
    waiting: [u8; LOOKAHEAD + 4],
    size: usize,
    letters: usize,
    emit: &'g mut dyn FnMut(&[u8]),
}

impl<'g> Gatherer<'g> {
    pub(super) fn new(lettering: &'g Lettering<'g>, emit: &'g mut dyn FnMut(&[u8])) -> Self {
        Self { lettering, waiting: [0; LOOKAHEAD + 4], size: 0, letters: 0, emit }
    }

    pub(super) fn push(&mut self, scalar: &[u8]) {
        let free = self.waiting.iter_mut().skip(self.size);
        self.size += free.zip(scalar).map(|(to, &byte)| *to = byte).count();
        self.emit_until_fewer_than(LOOKAHEAD);
    }

    /// Says how many letters there were.
    pub(super) fn finish(mut self) -> usize {
        self.emit_until_fewer_than(1);
        self.letters
    }

    fn emit_until_fewer_than(&mut self, bytes: usize) {
        while self.size >= bytes {
            let mut rest = self.waiting.get(..self.size).or_bug();
            let Some(letter) = self.lettering.take_letter(&mut rest).certain() else { return };
            (self.emit)(letter);
            self.size = rest.len();
            self.letters += 1;
            let taken = letter.len();
            let end = letter.len() + rest.len();
            self.waiting.copy_within(taken..end, 0);
        }
    }
}
