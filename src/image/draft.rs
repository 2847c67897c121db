//! Shelves that are yet to be written: their words sorted, and their steps found.

use alloc::vec::Vec;

use super::format::{Lengths, ShelfRecord};
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::graph::moves::{Moves, add_remove, anagram, change};
use crate::graph::{GraphDraft, Groups};
use crate::numbers::cell;
use crate::words::{Piles, Rows, Sorted, word};

pub(super) struct Draft {
    /// Its offset, first word and first node are set once all the shelves are drafted.
    pub(super) record: ShelfRecord,
    /// On a mixed shelf, the rows and then their starts.
    pub(super) rows: Vec<u8>,
    /// Only on a mixed shelf: the ids, shortest words first.
    pub(super) by_length: Vec<u32>,
    /// Only with anagrams among the moves.
    pub(super) anagram_order: Vec<u32>,
    pub(super) graph: GraphDraft,
}

impl Draft {
    /// One for each length, or a mixed one for all if the moves span lengths.
    pub(super) fn all(piles: Piles, moves: Moves) -> Result<Vec<Self>> {
        let (mut drafts, mut lengths) = (Vec::new(), Vec::new());
        for (letters, pile) in piles.into_piles() {
            if moves.spans_lengths() {
                lengths.try_push((letters, pile.sort()?))?;
            } else {
                drafts.try_push(Self::of_one_length(letters, pile.sort()?, moves)?)?;
            }
        }
        if moves.spans_lengths() && !lengths.is_empty() {
            drafts.try_push(Self::mixed(&lengths, moves)?)?;
        }
        Ok(drafts)
    }

    fn of_one_length(letters: usize, words: Sorted, moves: Moves) -> Result<Self> {
        let mut groups = if moves.allows(Moves::CHANGE) {
            change::groups(words.rows())?
        } else {
            Groups::default()
        };
        let anagram_order = add_anagrams(words.rows(), moves, &mut groups)?;
        let graph = GraphDraft::new(groups, words.count, letters as u64 * words.count as u64)?;
        let record = record(Lengths::One(letters as u32), words.stride, &graph);
        Ok(Self { record, rows: words.bytes, by_length: Vec::new(), anagram_order, graph })
    }

    /// Steps are found among the words of one length, or of two, and then given the mixed ids.
    fn mixed(lengths: &[(usize, Sorted)], moves: Moves) -> Result<Self> {
        let (rows, text_size, by_length) = merge(lengths)?;
        let (mut groups, mut later_ids, mut letters_in_all) =
            (Groups::default(), &by_length[..], 0);
        let mut previous: Option<(usize, Rows<'_>, &[u32])> = None;
        for (letters, words) in lengths {
            let ids;
            (ids, later_ids) = later_ids.split_at(words.count);
            if moves.allows(Moves::CHANGE) {
                for group in change::groups(words.rows())?.iter() {
                    groups.add(group.iter().map(|&member| ids[member as usize]))?;
                }
            }
            if let Some((_, shorter, shorter_ids)) =
                previous.filter(|previous| previous.0 + 1 == *letters)
            {
                add_remove::pairs(shorter, words.rows(), |short, long| {
                    debug_assert!(add_remove::joins(shorter.word(short), words.rows().word(long)));
                    let (a, b) = (shorter_ids[short], ids[long]);
                    groups.add([a.min(b), a.max(b)].into_iter())
                })?;
            }
            previous = Some((*letters, words.rows(), ids));
            letters_in_all += *letters as u64 * words.count as u64;
        }
        let mixed = Rows::ragged(&rows, rows[text_size..].as_chunks().0);
        let anagram_order = add_anagrams(mixed, moves, &mut groups)?;
        let graph = GraphDraft::new(groups, by_length.len(), letters_in_all)?;
        Ok(Self {
            record: record(Lengths::Mixed, text_size, &graph),
            rows,
            by_length,
            anagram_order,
            graph,
        })
    }
}

fn record(
    lengths: Lengths,
    stride: usize,
    &GraphDraft { words, nodes, links, .. }: &GraphDraft,
) -> ShelfRecord {
    ShelfRecord { lengths, stride, words, nodes, links, ..ShelfRecord::default() }
}

fn add_anagrams(rows: Rows<'_>, moves: Moves, groups: &mut Groups) -> Result<Vec<u32>> {
    if moves.allows(Moves::ANAGRAM) { anagram::groups(rows, groups) } else { Ok(Vec::new()) }
}

/// All the words in one sorted run, with their starts after them; the size of that run; and the id
/// that each word gets there.
fn merge(lengths: &[(usize, Sorted)]) -> Result<(Vec<u8>, usize, Vec<u32>)> {
    let count = lengths.iter().map(|(_, words)| words.count).sum();
    let all =
        lengths.iter().flat_map(|(_, words)| words.rows().ids().map(|id| words.rows().word(id)));
    let mut sorted = fallible::reserved(count)?;
    sorted.extend(all.zip(0_u32..).map(|(word, place)| (word::head(word), word, place)));
    sorted.sort_unstable();

    let text_size: u64 = sorted.iter().map(|(_, word, _)| word.len() as u64 + 1).sum();
    let size =
        u32::try_from(text_size + 4 * (count as u64 + 1)).map_err(|_| Error::LimitExceeded)?;
    let (mut rows, mut ids) = (fallible::reserved(size as usize)?, fallible::filled(0, count)?);
    for (id, &(_, word, place)) in sorted.iter().enumerate() {
        rows.extend_from_slice(word);
        rows.push(0);
        ids[place as usize] = id as u32;
    }
    let mut start = 0;
    for size in [0].into_iter().chain(sorted.iter().map(|(_, word, _)| word.len() + 1)) {
        start += size;
        rows.extend_from_slice(&cell::<4>(start));
    }
    Ok((rows, text_size as usize, ids))
}
