//! Lays out piles of words as a dictionary's bytes.

use alloc::vec::Vec;

use super::format::{FIRST_VERSION, Field, HEADER_SIZE, MAGIC, Origin, RECORD_SIZE, Record};
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::graph::Plan;
use crate::graph::moves::change;
use crate::invariant::Certain;
use crate::numbers::{NumbersMut, cell};
use crate::words::{Piles, Sorted};

/// A shelf that is yet to be written.
struct Draft {
    record: Record,
    words: Sorted,
    graph: Plan,
}

/// The checksum is left blank: only an image that is written out needs it.
pub(crate) fn build(piles: Piles, origin: Origin) -> Result<Vec<u8>> {
    let mut drafts = Vec::new();
    for (letters, pile) in piles.into_piles() {
        drafts.try_push(Draft::new(letters, pile.sort()?)?)?;
    }
    let mut next = Record { offset: HEADER_SIZE + RECORD_SIZE * drafts.len(), ..Record::default() };
    for Draft { record, .. } in &mut drafts {
        (record.first_word, record.first_node) = (next.first_word, next.first_node);
        record.offset = next.offset;
        next = record.following().ok_or(Error::LimitExceeded)?;
    }

    let mut image = fallible::reserved(next.offset)?;
    image.extend_from_slice(&MAGIC);
    image.resize(HEADER_SIZE, 0);
    Field::Size.write(&mut image, next.offset);
    Field::Version.write(&mut image, FIRST_VERSION);
    Field::Flags.write(&mut image, origin.flags());
    Field::Shelves.write(&mut image, drafts.len());
    image.extend(drafts.iter().flat_map(|draft| draft.record.fields()).flat_map(cell::<4>));
    for draft in drafts {
        draft.append_to(&mut image)?;
    }
    debug_assert_eq!(image.len(), next.offset);
    Ok(image)
}

impl Draft {
    fn new(letters: usize, words: Sorted) -> Result<Self> {
        let groups = change::groups(words.rows())?;
        let graph = Plan::new(groups, words.count, letters as u64 * words.count as u64)?;
        let (stride, nodes, links) = (words.stride, graph.nodes, graph.links);
        let record =
            Record { letters, stride, words: words.count, nodes, links, ..Record::default() };
        Ok(Self { record, words, graph })
    }

    /// `image` has the capacity already.
    fn append_to(self, image: &mut Vec<u8>) -> Result<()> {
        let Self { record, words, graph } = self;
        image.extend_from_slice(&words.bytes);
        drop(words);
        let start = image.len();
        image.resize(record.end() as usize, 0);
        let mut rest = &mut image[start..];
        let mut take = |size: u64| rest.split_off_mut(..size as usize).or_bug();
        let [_, offsets, links, components, common] = record.array_sizes();
        graph.write_links(
            NumbersMut::new(take(offsets), record.offset_width()),
            NumbersMut::new(take(links), record.id_width()),
        )?;
        graph.write_components(NumbersMut::new(take(components), record.id_width()))?;
        // Every word is common until a second list says otherwise.
        take(common).fill(0xFF);
        Ok(())
    }
}
