//! The packed words of one length, and how a word's neighbours are found among them.
//!
//! A word is the codes of its letters. The first of those are its *head*, and the rest its *tail*.
//! The words with one head are a *bucket*, and only their tails are stored, in rising order:
//!
//! ```text
//! head   tails
//! ca     ll  lm  rd  re
//! co     ld  rd  re
//! ```
//!
//! The neighbours of `cord` are the tails in its own bucket that differ in one letter, `ld` and
//! `re`, and its own tail in each bucket whose head differs in one letter, such as `ca`.

use core::ops::Range;

use crate::numbers::load;
use crate::words::{Id, word};

/// How the words of a shelf are cut into heads and tails.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape {
    pub(crate) letters: usize,
    pub(crate) head_letters: usize,
    /// The bits in a letter's code.
    pub(crate) letter_bits: usize,
    /// The bytes in which a tail is stored: at least two.
    pub(crate) tail_size: usize,
}

impl Shape {
    pub(crate) const MOST_HEAD_BITS: usize = 16;

    #[inline]
    pub(crate) fn new(letters: usize, head_letters: usize, letter_bits: usize) -> Self {
        let tail_size = ((letters - head_letters) * letter_bits).div_ceil(8).max(2);
        Self { letters, head_letters, letter_bits, tail_size }
    }

    /// The bits of the last letter in a head or a tail.
    #[inline]
    fn last_letter(self) -> u32 {
        !u32::MAX.wrapping_shl(self.letter_bits as u32)
    }
}

/// A word of a shelf that is within the engine's limits. Each part has its first letter highest.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    pub(super) head: u32,
    pub(super) tail: u32,
}

#[derive(Clone, Copy)]
pub(crate) enum Mark {
    Common,
    Hidden,
    /// Only if the image has ends.
    End,
}

#[derive(Default)]
pub(crate) struct PackedShelf<'a> {
    pub(crate) shape: Shape,
    pub(crate) words: usize,
    /// The most bytes in a word as it is shown.
    pub(crate) shown_size: usize,
    /// For each head, the id of its bucket's first word; and then the number of words.
    pub(crate) bucket_starts: &'a [u8],
    pub(crate) tails: &'a [u8],
    /// A run of bits for each kind of [`Mark`], with a bit for each word.
    pub(crate) marks: &'a [u8],
    /// For each word whose spelling differs from it: its id, and the spelling padded to
    /// `shown_size`.
    pub(crate) spellings: &'a [u8],
}

impl PackedShelf<'_> {
    #[inline(never)] // Each copy costs flash.
    pub(crate) fn has(&self, mark: Mark, id: Id) -> bool {
        let byte = self.marks.get(mark as usize * self.words.div_ceil(8) + id / 8);
        byte.is_some_and(|byte| byte >> (id % 8) & 1 != 0)
    }
}

/// Everything below takes ids of two bytes, and tails of up to four.
impl<'a> PackedShelf<'a> {
    #[inline]
    fn starts(&self) -> &'a [[u8; 2]] {
        self.bucket_starts.as_chunks().0
    }

    #[inline(never)] // Each copy costs flash.
    fn tail(&self, id: Id) -> u32 {
        let start = id * self.shape.tail_size;
        let mut tail = two_bytes(self.tails, start).unwrap_or(0);
        for offset in start + 2..start + self.shape.tail_size {
            tail = tail << 8 | u32::from(self.tails.get(offset).copied().unwrap_or(0));
        }
        tail
    }

    #[inline(never)] // Each copy costs flash.
    pub(super) fn key(&self, id: Id) -> Key {
        let buckets_begun = self.starts().partition_point(|start| load(start) <= id);
        Key { head: buckets_begun.wrapping_sub(1) as u32, tail: self.tail(id) }
    }

    /// The ids of the words with this head.
    #[inline(never)] // Each copy costs flash.
    fn bucket(&self, head: u32) -> Range<Id> {
        match self.starts().get(head as usize..) {
            Some([start, end, ..]) => load(start)..load(end),
            _ => 0..0,
        }
    }

    /// The id of the word with these codes, if it is listed.
    pub(super) fn find(&self, mut next_code: impl FnMut() -> Option<usize>) -> Option<Id> {
        let mut key = Key::default();
        for position in 0..self.shape.letters {
            let part =
                if position < self.shape.head_letters { &mut key.head } else { &mut key.tail };
            *part = part.wrapping_shl(self.shape.letter_bits as u32) | next_code()? as u32;
        }
        self.with_tail(self.bucket(key.head), key.tail)
    }

    /// The code of the letter at a position.
    #[inline(never)] // Each copy costs flash.
    pub(super) fn code_at(&self, key: Key, position: usize) -> usize {
        let Shape { letters, head_letters, letter_bits, .. } = self.shape;
        let (part, end) =
            if position < head_letters { (key.head, head_letters) } else { (key.tail, letters) };
        let shift = (end - 1 - position) * letter_bits;
        (part.wrapping_shr(shift as u32) & self.shape.last_letter()) as usize
    }

    /// In how many positions two words differ. No ladder between them has fewer steps.
    #[inline(never)] // Each copy costs flash.
    pub(super) fn differences(&self, a: Key, b: Key) -> usize {
        let mut count = 0;
        for mut difference in [a.head ^ b.head, a.tail ^ b.tail] {
            while difference != 0 {
                count += usize::from(difference & self.shape.last_letter() != 0);
                difference = difference.wrapping_shr(self.shape.letter_bits as u32);
            }
        }
        count
    }

    /// The spelling of a word, if it is kept and differs from the word.
    pub(super) fn spelling(&self, id: Id) -> Option<&'a [u8]> {
        let mut rest = self.spellings;
        loop {
            let (own_id, after_id) = rest.split_first_chunk::<2>()?;
            let (spelling, others) = after_id.split_at_checked(self.shown_size)?;
            if load(own_id) == id {
                return Some(word::until_nul(spelling));
            }
            rest = others;
        }
    }

    /// Calls `visit` for each word that is a step from this one, and perhaps for the word itself.
    /// Most of a search's time goes here.
    pub(super) fn neighbours(&self, key: Key, visit: &mut dyn FnMut(Id)) {
        let mut own_bucket = self.bucket(key.head);
        while let Some(id) = self.next_near(own_bucket.clone(), key.tail) {
            if self.differences(key, Key { tail: self.tail(id), ..key }) == 1 {
                visit(id);
            }
            own_bucket.start = id + 1;
        }

        let mut letter = self.shape.last_letter();
        for _ in 0..self.shape.head_letters {
            self.neighbours_by_head(key, letter, visit);
            letter = letter.wrapping_shl(self.shape.letter_bits as u32);
        }
    }

    /// Looks for a word's tail in each bucket whose head differs from its own only in the bits of
    /// `letter`.
    #[inline(always)]
    fn neighbours_by_head(&self, key: Key, letter: u32, visit: &mut dyn FnMut(Id)) {
        // This is 1 in that letter, so adding it to a head gives the next letter there.
        let stride = (letter & letter.wrapping_neg()) as usize;
        let starts = self.starts();
        let mut head = (key.head & !letter) as usize;
        let end = starts.len().saturating_sub(1).min((key.head | letter) as usize + 1);
        while head < end {
            if let Some([first, next_first, ..]) = starts.get(head..)
                && first != next_first
                && let Some(id) = self.with_tail(load(first)..load(next_first), key.tail)
            {
                visit(id);
            }
            head += stride;
        }
    }

    /// The first of `ids` whose tail may be a letter from `own`, to judge by its last two bytes.
    #[inline(never)] // Its loop needs all the registers.
    fn next_near(&self, ids: Range<Id>, own: u32) -> Option<Id> {
        let Shape { tail_size, letter_bits, .. } = self.shape;
        let own = own & 0xFFFF;
        let tails = self.tails.get(..ids.end * tail_size)?;
        let mut id = ids.start;
        let mut offset = (id * tail_size + tail_size).wrapping_sub(2);
        loop {
            let difference = two_bytes(tails, offset)? ^ own;
            // A difference within one letter is less than its own lowest bit, moved up by a letter.
            if difference.wrapping_shr(letter_bits as u32) <= difference & difference.wrapping_neg()
            {
                return Some(id);
            }
            id += 1;
            offset += tail_size;
        }
    }

    /// Finds a tail in one bucket, by a binary search.
    #[inline(never)] // Each copy costs flash.
    fn with_tail(&self, mut bucket: Range<Id>, wanted: u32) -> Option<Id> {
        let tail_size = self.shape.tail_size;
        let first_byte = wanted.wrapping_shr((8 * tail_size as u32).wrapping_sub(8)) as u8;
        loop {
            // The first byte settles most comparisons.
            let middle = narrow(self.tails, tail_size, &mut bucket, first_byte)?;
            let tail = self.tail(middle);
            if tail < wanted {
                bucket.start = middle + 1;
            } else if tail > wanted {
                bucket.end = middle;
            } else {
                return Some(middle);
            }
        }
    }
}

/// Halves `ids` until its middle tail begins with `first_byte`, and gives that one.
#[inline(always)]
fn narrow(tails: &[u8], tail_size: usize, ids: &mut Range<Id>, first_byte: u8) -> Option<Id> {
    while ids.start < ids.end {
        let middle = (ids.start + ids.end) / 2;
        let byte = *tails.get(middle * tail_size)?;
        if byte < first_byte {
            ids.start = middle + 1;
        } else if byte > first_byte {
            ids.end = middle;
        } else {
            return Some(middle);
        }
    }
    None
}

/// As a big-endian number.
#[inline(always)]
fn two_bytes(bytes: &[u8], offset: usize) -> Option<u32> {
    let low = *bytes.get(offset.checked_add(1)?)?;
    Some(u32::from(*bytes.get(offset)?) << 8 | u32::from(low))
}
