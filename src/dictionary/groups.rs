//! Finds the groups of words that differ in one position only.
//!
//! Such words share the prefix before that position, so they lie in one run of the sorted rows.
//! Each run is grouped by suffix in a hash table of its own size, then split by its next letter.
//! Runs shrink fast, which keeps the tables in cache, and a run of one word is dropped.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::piles::Rows;
use crate::error::Result;
use crate::memory::{self, TryGrow};
use crate::spelling::{fingerprint, word};

#[derive(Default)]
pub(super) struct Groups {
    /// Each group's size, then its members in order.
    packed: Vec<u32>,
}

/// Words that share their first `position` letters, which take `offset` bytes.
struct Run {
    words: Range<usize>,
    position: usize,
    offset: usize,
}

/// Ends a chain. No word follows another with id 0.
const LAST: u32 = 0;

struct Finder<'a> {
    rows: &'a Rows,
    /// Each word's fingerprint, less the letters that the runs have passed.
    suffixes: Vec<u64>,
    /// The next member of each word's group in the current run.
    chain: Vec<u32>,
    /// The words that have a next member, highest id first.
    chained: Vec<u32>,
    /// The lowest word so far with each suffix. Clearing a table costs its capacity, so there is one
    /// for each power of two.
    tables: Vec<HashTable<u32>>,
    runs: Vec<Run>,
}

impl Groups {
    /// The order of the groups depends on the words alone, never on their hashes.
    pub(super) fn find(rows: &Rows) -> Result<Self> {
        let mut suffixes = memory::reserved(rows.count)?;
        suffixes.extend((0..rows.count).map(|id| fingerprint::of(word::until_nul(rows.row(id)))));
        let mut finder = Finder {
            rows,
            suffixes,
            chain: memory::filled(LAST, rows.count)?,
            chained: Vec::new(),
            tables: memory::filled(HashTable::new(), size_class(rows.count) + 1)?,
            runs: Vec::new(),
        };
        let mut groups = Self::default();
        let mut next = Some(Run { words: 0..rows.count, position: 0, offset: 0 });
        while let Some(run) = next {
            if finder.split(&run)? > 1 {
                finder.chain_by_suffix(&run)?;
                finder.move_chains_to(&mut groups)?;
            }
            next = finder.runs.pop();
        }
        Ok(groups)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = self.packed.as_slice();
        core::iter::from_fn(move || {
            let size = *rest.split_off_first()?;
            rest.split_off(..size as usize)
        })
    }
}

fn size_class(words: usize) -> usize {
    words.next_power_of_two().ilog2() as usize
}

impl Finder<'_> {
    /// Takes the run's next letter out of the fingerprints and queues a run for each such letter.
    /// Returns how many different letters there are.
    fn split(&mut self, run: &Run) -> Result<usize> {
        let letter_of = |id: usize| word::letter_at(self.rows.row(id), run.offset);
        let (mut start, mut branches) = (run.words.start, 0);
        while start < run.words.end {
            let (size, code) = (letter_of(start).len(), word::letter_code(letter_of(start)));
            let end = (start + 1..run.words.end)
                .find(|&id| word::letter_code(letter_of(id)) != code)
                .unwrap_or(run.words.end);
            let term = fingerprint::term(run.position, code);
            self.suffixes[start..end].iter_mut().for_each(|sum| *sum = sum.wrapping_sub(term));
            if end - start > 1 {
                let (position, offset) = (run.position + 1, run.offset + size);
                self.runs.try_push(Run { words: start..end, position, offset })?;
            }
            (start, branches) = (end, branches + 1);
        }
        Ok(branches)
    }

    fn chain_by_suffix(&mut self, run: &Run) -> Result<()> {
        let hash = |&id: &u32| self.suffixes[id as usize];
        let suffix = |id: u32| {
            let row = self.rows.row(id as usize);
            &row[run.offset + word::letter_at(row, run.offset).len()..]
        };
        // Letters of different sizes leave different padding, so only the shorter is compared.
        let same_suffix = |a: u32, b: u32| {
            let (a, b) = (suffix(a), suffix(b));
            a.starts_with(b) || b.starts_with(a)
        };
        let class = size_class(run.words.len());
        let table = &mut self.tables[class];
        table.clear();
        table.try_reserve(1 << class, hash).map_err(memory::out_of_memory)?;
        // Going backwards, each word is chained in front of the later ones.
        for id in (run.words.start as u32..run.words.end as u32).rev() {
            let is_match = |other: &u32| hash(other) == hash(&id) && same_suffix(*other, id);
            match table.entry(hash(&id), is_match, hash) {
                Entry::Vacant(slot) => drop(slot.insert(id)),
                Entry::Occupied(mut slot) => {
                    self.chain[id as usize] = core::mem::replace(slot.get_mut(), id);
                    self.chained.try_push(id)?;
                }
            }
        }
        Ok(())
    }

    /// Lower ids go first and use up their chains, so only a group's first member starts one.
    fn move_chains_to(&mut self, groups: &mut Groups) -> Result<()> {
        while let Some(mut member) = self.chained.pop() {
            if self.chain[member as usize] == LAST {
                continue;
            }
            let size_at = groups.packed.len();
            groups.packed.try_push(0)?;
            loop {
                groups.packed.try_push(member)?;
                member = core::mem::replace(&mut self.chain[member as usize], LAST);
                if member == LAST {
                    break;
                }
            }
            groups.packed[size_at] = (groups.packed.len() - size_at - 1) as u32;
        }
        Ok(())
    }
}
