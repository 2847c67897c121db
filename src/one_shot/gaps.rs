//! Words grouped by their *gaps*. A gap is a word with one letter left out, such as `c_t`, and the
//! words that share one are all a step from each other. This takes much memory, but time only in proportion to the text.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::question::Question;
use super::search::TwoSidedSearch;
use crate::error::{Error, Result};
use crate::fallible;
use crate::words::word::{self, Word};

/// A *member* is a word's slot in `indices`. Its gap at a position is number `member × letters + position`.
pub(super) struct Gaps<'q, W> {
    question: &'q Question<'q, W>,
    pub(super) indices: Vec<u32>,
    /// The first gap of each group.
    groups: HashTable<u32>,
    /// For each gap, the next member of its group, or 0. Member 0 is always a group's first.
    next: Vec<u32>,
}

impl<'q, W: Word> Gaps<'q, W> {
    #[inline(never)] // Keeps its locals off the stack while the search runs.
    pub(super) fn new(question: &'q Question<'q, W>, indices: Vec<u32>) -> Result<Self> {
        // So many gaps that their numbers would not fit would also take over 50 GB.
        let count = (indices.len() as u32).checked_mul(question.letters as u32);
        let next = fallible::filled(0, count.ok_or(Error::OutOfMemory)? as usize)?;
        let mut gaps = Self { question, indices, groups: fallible::table(next.len())?, next };
        for member in 0..gaps.indices.len() {
            let word = question.word(gaps.indices[member]);
            for (position, hash) in question.gaps(word) {
                let gap = member * question.letters + position;
                if let Some(first) = gaps.group(word, position, hash) {
                    gaps.next[gap] = core::mem::replace(&mut gaps.next[first], member as u32);
                } else {
                    let groups = &mut gaps.groups;
                    fallible::insert(groups, hash, gap as u32, &fallible::never_rehashed)?;
                }
            }
        }
        Ok(gaps)
    }

    fn group(&self, word: &[u8], position: usize, hash: u64) -> Option<usize> {
        let Self { question, indices, .. } = self;
        let is_it = |&gap: &u32| {
            let (member, at) = (gap as usize / question.letters, gap as usize % question.letters);
            let first = question.word(indices[member]);
            let mut pairs = word::scalars(word).zip(word::scalars(first)).enumerate();
            // Most groups are of one word, which need not be decoded again for each of its gaps.
            at == position && (word == first || pairs.all(|(other, (a, b))| other == at || a == b))
        };
        self.groups.find(hash, is_it).map(|&gap| gap as usize)
    }

    /// The groups that share a gap with the word at `index`.
    pub(super) fn groups_of(&self, index: u32) -> impl Iterator<Item = usize> {
        let word = self.question.word(index);
        self.question
            .gaps(word)
            .filter_map(move |(position, hash)| self.group(word, position, hash))
    }

    pub(super) fn members(&self, group: usize) -> impl Iterator<Item = usize> {
        let letters = self.question.letters;
        core::iter::successors(Some(group / letters), move |member| {
            Some(self.next[member * letters + group % letters] as usize).filter(|&next| next != 0)
        })
    }

    /// Reaches each word that shares a gap with the word at `index`. Each such group is then
    /// cut down to its first member, so that it is walked only once.
    #[inline(never)] // Keeps its locals off the stack while piles are searched.
    pub(super) fn reach_neighbours(
        &mut self,
        search: &mut TwoSidedSearch<'_, W>,
        index: u32,
    ) -> Result<()> {
        let word = self.question.word(index);
        for (position, hash) in self.question.gaps(word) {
            if let Some(group) = self.group(word, position, hash) {
                self.members(group).try_for_each(|member| search.reach(self.indices[member]))?;
                self.next[group] = 0;
            }
        }
        Ok(())
    }
}
