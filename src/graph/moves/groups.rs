//! Finds the groups of words that differ in one position only.
//!
//! Such words share the prefix before that position, so they lie in one run of the sorted rows.
//! Each run is grouped by suffix in a hash table of its own size, then split by its next letter.
//! Runs shrink fast, which keeps the tables in cache, and a run of one word is dropped.
//! A run whose hashes collide is sorted instead, so no list can make the work quadratic.

use alloc::vec::Vec;
use core::cell::Cell;
use core::ops::Range;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::graph::Groups;
use crate::invariant::Certain;
use crate::words::fingerprint::Hashing;
use crate::words::{Rows, word};

/// Two or more words that share their first `position` letters, which take `offset` bytes.
struct Run {
    words: Range<usize>,
    position: usize,
    offset: usize,
}

/// Most runs are this short, and comparing all their pairs is cheaper than a table.
const LARGEST_SCANNED_RUN: usize = 12;

/// A word is compared with its true match at most once, and with others seldom.
const COMPARISONS_PER_WORD: usize = 4;

/// Ends a chain. Chains rise, so id 0 is never the next in one.
const LAST: u32 = 0;

struct Finder<'a> {
    rows: Rows<'a>,
    hashing: Hashing,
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

/// The order of the groups depends on the words alone, never on their hashes.
pub(super) fn find(rows: Rows<'_>, hashing: Hashing, groups: &mut Groups) -> Result<()> {
    let count = rows.ids().len();
    let mut suffixes = fallible::reserved(count)?;
    suffixes.extend(rows.ids().map(|id| hashing.fingerprint(rows.word(id))));
    let mut finder = Finder {
        rows,
        hashing,
        suffixes,
        chain: fallible::filled(LAST, count)?,
        chained: Vec::new(),
        tables: fallible::filled(HashTable::new(), size_class(count) + 1)?,
        runs: Vec::new(),
    };
    let mut next = (count > 1).then_some(Run { words: rows.ids(), position: 0, offset: 0 });
    while let Some(run) = next {
        let run = finder.skip_shared_letters(run);
        finder.split(&run)?;
        if !finder.chain_by_hash(&run)? {
            finder.chain_by_sorting(&run)?;
        }
        finder.move_chains_to(groups)?;
        next = finder.runs.pop();
    }
    Ok(())
}

/// What follows the letter at `offset`.
#[inline]
fn suffix<'a>(rows: &Rows<'a>, id: u32, offset: usize) -> &'a [u8] {
    let row = rows.row(id as usize);
    word::until_nul(&row[offset + word::letter_at(row, offset).len()..])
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
            let term =
                self.hashing.term(run.position, word::scalars(letter_of(start)).next().or_bug());
            self.suffixes[start..end].iter_mut().for_each(|sum| *sum = sum.wrapping_sub(term));
            if end - start > 1 {
                let (position, offset) = (run.position + 1, run.offset + size);
                self.runs.try_push(Run { words: start..end, position, offset })?;
            }
            start = end;
        }
        Ok(())
    }

    /// Gives up, and says so, once it has met far more false matches than chance would give.
    fn chain_by_hash(&mut self, run: &Run) -> Result<bool> {
        let hash = |&id: &u32| self.suffixes[id as usize];
        let same_suffix =
            |a: u32, b: u32| suffix(&self.rows, a, run.offset) == suffix(&self.rows, b, run.offset);
        let is_match = |a: u32, b: u32| hash(&a) == hash(&b) && same_suffix(a, b);
        let comparisons = Cell::new(0);
        let mut table = (run.words.len() > LARGEST_SCANNED_RUN)
            .then(|| &mut self.tables[size_class(run.words.len())]);
        if let Some(table) = &mut table {
            table.clear();
            table
                .try_reserve(run.words.len().next_power_of_two(), hash)
                .map_err(fallible::out_of_memory)?;
        }
        // Going backwards, each word is chained in front of the later ones.
        let end = run.words.end as u32;
        for id in (run.words.start as u32..end).rev() {
            if comparisons.get() > COMPARISONS_PER_WORD * run.words.len() {
                return Ok(false);
            }
            let is_its_match = |&other: &u32| {
                comparisons.set(comparisons.get() + 1);
                is_match(id, other)
            };
            let next = match table.as_mut().map(|table| table.entry(hash(&id), is_its_match, hash))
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
        Ok(true)
    }

    #[cold]
    fn chain_by_sorting(&mut self, run: &Run) -> Result<()> {
        let ids = run.words.start as u32..run.words.end as u32;
        let mut sorted = fallible::reserved(ids.len())?;
        let suffixes = ids.clone().map(|id| (suffix(&self.rows, id, run.offset), id));
        sorted.extend(suffixes.map(|(suffix, id)| (word::head(suffix), suffix, id)));
        sorted.sort_unstable();
        for pair in sorted.windows(2).filter(|pair| pair[0].1 == pair[1].1) {
            self.chain[pair[0].2 as usize] = pair[1].2;
        }
        self.chained.clear();
        ids.rev()
            .filter(|&id| self.chain[id as usize] != LAST)
            .try_for_each(|id| self.chained.try_push(id))
    }

    /// Lower ids go first and use up their chains, so only a group's first member starts one.
    fn move_chains_to(&mut self, groups: &mut Groups) -> Result<()> {
        while let Some(first) = self.chained.pop() {
            if self.chain[first as usize] != LAST {
                groups.add(core::iter::successors(Some(first), |&member| {
                    Some(core::mem::take(&mut self.chain[member as usize])).filter(|&id| id != LAST)
                }))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;
    use crate::words::Piles;

    /// Runs of a few words compare every pair, and the longer ones are sorted.
    #[test]
    fn the_groups_are_the_same_when_every_hash_collides() {
        let letter = |n: usize| ['a', 'b', 'c', 'é', '中', '😀', 'z'][n % 7];
        let words = (0..343).filter(|n| n % 5 != 0 && n % 11 != 3);
        let words = words.map(|n| format!("{}{}{}", letter(n / 49), letter(n / 7), letter(n)));
        let (_, pile) = Piles::of_entries(words).unwrap().into_piles().next().unwrap();
        let sorted = pile.sort().unwrap();
        let [usual, colliding] = [Hashing::new(), Hashing::COLLIDING].map(|hashing| {
            let mut groups = Groups::default();
            find(sorted.rows(), hashing, &mut groups).unwrap();
            Vec::from_iter(groups.iter().map(<[u32]>::to_vec))
        });
        assert_eq!(usual.len(), 3 * 49);
        assert_eq!(colliding, usual);
    }
}
