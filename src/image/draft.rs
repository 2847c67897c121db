//! Shelves that are yet to be written: their words sorted, and grouped.

use alloc::vec::Vec;

use super::format::{BuildSettings, Lengths, ShelfRecord};
use super::grouping::{self, OneLength};
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::graph::moves::{Moves, anagram};
use crate::graph::{GraphDraft, Groups};
use crate::numbers::cell;
use crate::words::{Rows, WordsByLength, word};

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
    /// A draft for each length, or a mixed one for all if the moves span lengths.
    pub(super) fn all(
        unsorted_lengths: WordsByLength,
        settings: &BuildSettings<'_>,
    ) -> Result<Vec<Self>> {
        let mut drafts = Vec::new();
        let mut lengths = Vec::new();
        let mut unsorted_lengths = unsorted_lengths.into_lengths().peekable();
        while let Some((letters, unsorted)) = unsorted_lengths.next() {
            let words = unsorted.sort()?;
            let mut ids = fallible::reserved(words.count)?;
            ids.extend(0..words.count as u32);
            lengths.try_push(OneLength { letters, words, ids })?;
            if !settings.moves.spans_lengths() || unsorted_lengths.peek().is_none() {
                drafts.try_push(Self::new(core::mem::take(&mut lengths), settings)?)?;
            }
        }
        Ok(drafts)
    }

    fn new(mut lengths: Vec<OneLength>, settings: &BuildSettings<'_>) -> Result<Self> {
        let merged = settings.moves.spans_lengths().then(|| merge(&mut lengths)).transpose()?;
        let mut groups = grouping::find(&lengths, settings)?;
        let words = lengths.iter().map(|length| length.words.count).sum();
        let letters =
            lengths.iter().map(|length| length.letters as u64 * length.words.count as u64);
        let letters = letters.sum();
        let mut by_length = Vec::new();
        let (lengths, (rows, stride)) = if let Some(merged) = merged {
            lengths.iter().try_for_each(|length| by_length.try_extend(&length.ids))?;
            (Lengths::Mixed, merged)
        } else {
            let OneLength { letters, words, .. } = lengths.swap_remove(0);
            (Lengths::One(letters as u32), (words.bytes, words.stride))
        };

        let mut anagram_order = Vec::new();
        if settings.moves.allows(Moves::ANAGRAM) {
            let rows = match lengths {
                Lengths::Mixed => Rows::ragged(&rows, rows[stride..].as_chunks().0),
                _ => Rows::even(&rows, stride, words),
            };
            // For tiled words only the order is wanted here, since their groups were found by
            // tiles.
            let unused = &mut Groups::default();
            let is_tiled = settings.cleaning.lettering.is_tiled();
            anagram_order = anagram::groups(rows, if is_tiled { unused } else { &mut groups })?;
        }
        let graph @ GraphDraft { nodes, links, .. } = GraphDraft::new(groups, words, letters)?;
        let record = ShelfRecord { lengths, stride, words, nodes, links, ..ShelfRecord::default() };
        Ok(Self { record, rows, by_length, anagram_order, graph })
    }
}

/// Merges the lengths into the rows of a mixed shelf: all the words in sorted order, and then where
/// each starts. Also gives the bytes that the words take, and sets each length's `ids`.
fn merge(lengths: &mut [OneLength]) -> Result<(Vec<u8>, usize)> {
    let count = lengths.iter().map(|length| length.words.count).sum();
    let all = lengths.iter().flat_map(|length| {
        let rows = length.words.rows();
        rows.ids().map(move |id| rows.entry(id))
    });
    let mut sorted = fallible::reserved(count)?;
    sorted.extend(all.zip(0_u32..).map(|(entry, index)| (word::first_bytes(entry), entry, index)));
    sorted.sort_unstable();

    let text_size: u64 = sorted.iter().map(|(_, entry, _)| entry.len() as u64 + 1).sum();
    let size =
        u32::try_from(text_size + 4 * (count as u64 + 1)).map_err(|_| Error::LimitExceeded)?;
    let mut rows = fallible::reserved(size as usize)?;
    let mut ids = fallible::filled(0, count)?;
    for (id, &(_, entry, index)) in sorted.iter().enumerate() {
        rows.extend_from_slice(entry);
        rows.push(0);
        ids[index as usize] = id as u32;
    }
    let mut start = 0;
    for size in [0].into_iter().chain(sorted.iter().map(|(_, entry, _)| entry.len() + 1)) {
        start += size;
        rows.extend_from_slice(&cell::<4>(start));
    }
    for (own, id) in lengths.iter_mut().flat_map(|length| &mut length.ids).zip(ids) {
        *own = id;
    }
    Ok((rows, text_size as usize))
}
