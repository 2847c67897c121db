//! Marks which words are common, in a copy of a dictionary.

use alloc::vec::Vec;

use super::Dictionary;
use super::format::{Field, HEADER_SIZE, Record};
use super::index::Index;
use crate::error::Result;
use crate::memory;

pub(super) struct Marker<'a> {
    index: Index<'a>,
    copy: Vec<u8>,
}

pub(super) enum Marked {
    Newly,
    Already,
    Unlisted,
}

impl<'a> Marker<'a> {
    /// Starts with no word marked. Optional sections may depend on the old marks, so they go.
    pub(super) fn new(index: Index<'a>) -> Result<Self> {
        let size = index.records().next_back().map_or(HEADER_SIZE, |last| last.end() as usize);
        let mut copy = memory::reserved(size)?;
        copy.extend_from_slice(&index.bytes[..size]);
        Field::Size.write(&mut copy, size);
        index.records().for_each(|record| bits(&mut copy, &record).fill(0));
        Ok(Self { index, copy })
    }

    pub(super) fn mark(&mut self, word: &[u8]) -> Result<Marked> {
        let found = self.index.find(word)?;
        Ok(found.id.map_or(Marked::Unlisted, |id| self.mark_id(found.letters, id)))
    }

    pub(super) fn mark_id(&mut self, letters: usize, id: usize) -> Marked {
        let byte = &mut bits(&mut self.copy, &self.index.shelf(letters).record)[id / 8];
        let before = *byte;
        *byte |= 1 << (id % 8);
        if *byte == before { Marked::Already } else { Marked::Newly }
    }

    pub(super) fn finish(self) -> Dictionary<'static> {
        Dictionary { bytes: self.copy.into() }
    }
}

/// The common bits are the last of a shelf's arrays.
fn bits<'a>(image: &'a mut [u8], record: &Record) -> &'a mut [u8] {
    let end = record.end() as usize;
    &mut image[end - record.words.div_ceil(8)..end]
}
