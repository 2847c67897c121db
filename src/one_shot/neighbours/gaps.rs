//! Finds a word's neighbours in groups of words that share a *gap*.
//!
//! A gap is a word with one letter left out. The gaps of `cat` are `_at`, `c_t` and `ca_`, and the
//! words that share one are all a step from each other. Each such group is linked in a ring:
//!
//! ```text
//! _at   cat -> bat -> hat -> cat
//! c_t   cat -> cot -> cat
//! ca_   cat alone, with no link
//! ```
//!
//! This takes four bytes for each letter of the list, but its time is in proportion to the text.

use alloc::vec::Vec;
use core::{iter, mem};

use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::one_shot::question::{Index, Question};
use crate::words::word::{self, Word};

/// Where a word is in [`Gaps::words`].
type Slot = u32;

const NO_LINK: Slot = Slot::MAX;

pub(super) struct Gaps {
    /// First the *members*, which are in the rings. Then any *visitors*, which link to a ring that
    /// has their gap, but which no word links to.
    words: Vec<Index>,
    member_count: usize,
    letters: usize,
    /// For each word, and each of its gaps, the next member that has that gap.
    links: Vec<Slot>,
}

/// A word whose gaps are being taken, from left to right.
struct Reading<'w> {
    fingerprint: u64,
    word: &'w [u8],
    /// The letters after the latest gap.
    unread: &'w [u8],
}

impl Gaps {
    /// For the steps among `words`, which must be in rising order.
    pub(super) fn within(words: Vec<Index>) -> Self {
        Self { member_count: words.len(), words, letters: 0, links: Vec::new() }
    }

    /// For the steps from `visitors` to `members`.
    pub(super) fn between(visitors: &[Index], members: &[Index]) -> Result<Self> {
        let mut words = fallible::reserved(members.len() + visitors.len())?;
        words.try_extend(members)?;
        words.try_extend(visitors)?;
        Ok(Self { member_count: members.len(), ..Self::within(words) })
    }

    /// Makes the rings. Until then no word has a neighbour.
    #[inline(never)] // Each copy costs flash.
    pub(super) fn link_all(&mut self, question: &Question<'_, impl Word>) -> Result<()> {
        self.letters = question.letters;
        let link_count = self.words.len().checked_mul(self.letters).ok_or(Error::OutOfMemory)?;
        self.links = fallible::filled(NO_LINK, link_count)?;

        let hashing = question.hashing;
        let mut readings = fallible::reserved(self.words.len())?;
        for &index in &self.words {
            let word = question.word(index);
            let fingerprint = hashing.fingerprint(word);
            readings.try_push(Reading { fingerprint, word, unread: word })?;
        }

        // Taking one position at a time keeps this table small enough for the processor's cache.
        let mut first_with_gap = fallible::table::<Slot>(self.member_count)?;
        for position in 0..self.letters {
            first_with_gap.clear();
            for slot in 0..readings.len() {
                let letter = readings[slot].skip_letter();
                let reading = &readings[slot];
                let hash = reading.fingerprint.wrapping_sub(hashing.term(position, letter));
                let has_gap = |&first: &Slot| readings[first as usize].has_gap_of(reading);
                if let Some(&first) = first_with_gap.find(hash, has_gap) {
                    self.link(slot as Slot, first, position);
                } else if slot < self.member_count {
                    let never_grows = &fallible::never_rehashed;
                    fallible::insert(&mut first_with_gap, hash, slot as Slot, never_grows)?;
                }
            }
        }
        Ok(())
    }

    /// Links a word to the ring of the member `first`, which has the same gap at `position`.
    fn link(&mut self, slot: Slot, first: Slot, position: usize) {
        let mut next = first;
        if (slot as usize) < self.member_count {
            let second = mem::replace(self.link_mut(first, position), slot);
            if second != NO_LINK {
                next = second;
            }
        }
        *self.link_mut(slot, position) = next;
    }

    fn link_mut(&mut self, slot: Slot, position: usize) -> &mut Slot {
        &mut self.links[slot as usize * self.letters + position]
    }

    fn next(&self, slot: usize, position: usize) -> Option<usize> {
        let next = self.links[slot * self.letters + position];
        (next != NO_LINK).then_some(next as usize)
    }

    /// The slot of each member that is a step from visitor number `visitor`.
    pub(super) fn neighbours_of_visitor(&self, visitor: usize) -> impl Iterator<Item = usize> {
        (0..self.letters).flat_map(move |position| {
            let first = self.next(self.member_count + visitor, position);
            iter::successors(first, move |&slot| {
                self.next(slot, position).filter(|&next| Some(next) != first)
            })
        })
    }

    /// Adds the words in a member's rings to `found`, and unlinks those rings. A search needs each
    /// only once, and going round a ring again for each of its words would take quadratic time.
    #[inline(never)] // Keeps its locals off the stack while piles are searched.
    pub(super) fn take_neighbours(&mut self, member: Index, found: &mut Vec<Index>) -> Result<()> {
        let slot = self.words.partition_point(|&word| word < member) as Slot;
        for position in 0..self.letters {
            let mut next = mem::replace(self.link_mut(slot, position), NO_LINK);
            while next != NO_LINK && next != slot {
                found.try_push(self.words[next as usize])?;
                next = mem::replace(self.link_mut(next, position), NO_LINK);
            }
        }
        Ok(())
    }
}

impl Reading<'_> {
    /// Moves the gap on by one position, and gives the letter that it now leaves out.
    fn skip_letter(&mut self) -> char {
        word::take_letter(&mut self.unread).map_or('\0', word::scalar)
    }

    /// Whether the two have the same letters before their gaps, and after them.
    fn has_gap_of(&self, other: &Self) -> bool {
        self.unread == other.unread && self.before_gap() == other.before_gap()
    }

    fn before_gap(&self) -> &[u8] {
        word::without_last_letter(&self.word[..self.word.len() - self.unread.len()])
    }
}
