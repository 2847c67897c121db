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

/// Two or more words that share their first `position` letters, which take `offset` bytes.
struct Run {
    words: Range<usize>,
    position: usize,
    offset: usize,
}

/// Most runs are this short, and comparing all their pairs is cheaper than a table.
const LARGEST_SCANNED_RUN: usize = 12;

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
    /// The lowest word so far with each suffix. Clearing a table costs its capacity, so there is
    /// one for each power of two.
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
        let mut next =
            (rows.count > 1).then_some(Run { words: 0..rows.count, position: 0, offset: 0 });
        while let Some(run) = next {
            let run = finder.skip_shared_letters(run);
            finder.split(&run)?;
            finder.chain_by_suffix(&run)?;
            finder.move_chains_to(&mut groups)?;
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
    /// Letters that the whole run shares add the same to each fingerprint, so they can stay in.
    fn skip_shared_letters(&self, mut run: Run) -> Run {
        let rest = |id: usize| word::letters(&self.rows.row(id)[run.offset..]);
        let first_and_last = rest(run.words.start).zip(rest(run.words.end - 1));
        for (letter, _) in
            first_and_last.take_while(|(a, b)| word::letter_code(a) == word::letter_code(b))
        {
            (run.position, run.offset) = (run.position + 1, run.offset + letter.len());
        }
        run
    }

    /// Takes the run's next letter out of the fingerprints and queues a run for each such letter.
    fn split(&mut self, run: &Run) -> Result<()> {
        let letter_of = |id: usize| word::letter_at(self.rows.row(id), run.offset);
        let mut start = run.words.start;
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
            start = end;
        }
        Ok(())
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
        let is_match = |a: u32, b: u32| hash(&a) == hash(&b) && same_suffix(a, b);
        let mut table = (run.words.len() > LARGEST_SCANNED_RUN)
            .then(|| &mut self.tables[size_class(run.words.len())]);
        if let Some(table) = &mut table {
            table.clear();
            table
                .try_reserve(run.words.len().next_power_of_two(), hash)
                .map_err(memory::out_of_memory)?;
        }
        // Going backwards, each word is chained in front of the later ones.
        let end = run.words.end as u32;
        for id in (run.words.start as u32..end).rev() {
            let next = match table
                .as_mut()
                .map(|table| table.entry(hash(&id), |&other| is_match(id, other), hash))
            {
                None => (id + 1..end).find(|&other| is_match(id, other)),
                Some(Entry::Occupied(mut slot)) => Some(core::mem::replace(slot.get_mut(), id)),
                Some(Entry::Vacant(slot)) => {
                    slot.insert(id);
                    None
                }
            };
            if let Some(next) = next {
                self.chain[id as usize] = next;
                self.chained.try_push(id)?;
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
