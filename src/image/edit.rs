//! Changes the marks in a copy of an image.

use alloc::vec::Vec;

use super::format::{Field, Record};
use super::{Image, sections};
use crate::error::Result;
use crate::fallible;

pub(crate) struct Editor<'a> {
    source: Image<'a>,
    /// The header and the shelves.
    copy: Vec<u8>,
}

impl<'a> Editor<'a> {
    pub(crate) fn new(source: Image<'a>) -> Result<Self> {
        let mut copy = fallible::reserved(source.bytes.len())?;
        copy.extend_from_slice(&source.bytes[..source.shelves_end()]);
        Ok(Self { source, copy })
    }

    /// They are the last of a shelf's arrays.
    pub(crate) fn common_bits(&mut self, record: &Record) -> &mut [u8] {
        let end = record.end() as usize;
        &mut self.copy[end - record.words.div_ceil(8)..end]
    }

    /// Every section is kept, whether or not this release knows it.
    pub(crate) fn finish(mut self) -> Result<Vec<u8>> {
        for (tag, body) in self.source.sections() {
            sections::append(&mut self.copy, tag, body)?;
        }
        let size = self.copy.len();
        Field::Size.write(&mut self.copy, size);
        Ok(self.copy)
    }
}
