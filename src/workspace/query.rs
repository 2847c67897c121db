//! A solver's buffer, and where its latest query stands in it.

use alloc::vec::Vec;
use core::ops::Range;

use super::arena::{Arena, Kept, Location};
use super::state::{self, States};
use crate::error::{Error, Result};
use crate::image::{Image, Shelf};
use crate::invariant::Certain;
use crate::rules;
use crate::words::Id;

pub(crate) enum Buffer<'a> {
    Owned(Vec<u8>),
    Borrowed(&'a mut [u8]),
}

#[derive(Clone, Copy)]
enum End {
    Listed(u32),
    /// Its row was copied to the front of the arena, the start's before the end's.
    Copied {
        offset: u16,
        size: u16,
    },
}

impl End {
    const NONE: Self = Self::Copied { offset: 0, size: 0 };

    fn row<'r>(self, shelf: &Shelf<'r>, copied: &'r [u8]) -> &'r [u8] {
        match self {
            Self::Listed(id) => shelf.rows.row(id as Id),
            Self::Copied { offset, size } => {
                copied.get(offset.into()..usize::from(offset + size)).or_bug()
            }
        }
    }
}

pub(crate) struct Workspace<'a> {
    pub(crate) image: Image<'a>,
    buffer: Buffer<'a>,
    /// How many states there are: one for each node of every shelf.
    nodes: usize,
    /// Every avoided word is in this range of the states.
    avoided: Range<u32>,
    // The rest describes the latest query.
    pub(crate) shelf: Shelf<'a>,
    ends: [End; 2],
    pub(crate) kept: Kept,
}

/// The parts of a workspace that a query works with, borrowed apart.
pub(crate) struct Query<'s> {
    pub(crate) shelf: &'s Shelf<'s>,
    pub(crate) states: States<'s>,
    /// What is left after the copied ends.
    pub(crate) arena: Arena<'s>,
    /// The rows of the start and the end.
    pub(crate) ends: [&'s [u8]; 2],
    pub(crate) kept: &'s mut Kept,
}

impl<'a> Workspace<'a> {
    /// `buffer` has at least a byte for each node, with any contents.
    #[inline]
    pub(crate) fn new(mut buffer: Buffer<'a>, image: Image<'a>) -> Self {
        set_lasting_bits(buffer.bytes_mut(), image);
        let shelf = Shelf::BLANK;
        let ends = [End::NONE; 2];
        let kept = Kept::default();
        let nodes = image.node_count();
        Self { image, buffer, nodes, avoided: 0..0, shelf, ends, kept }
    }

    /// Begins a query on the shelf for one length, with no ends.
    pub(crate) fn turn_to(&mut self, letters: usize) {
        if self.kept.nodes > 0 {
            let Kept { location, nodes, .. } = self.kept;
            let (states, arena) = self.buffer.bytes_mut().split_at_mut_checked(self.nodes).or_bug();
            let mut states = States(states.get_mut(self.shelf.first_node..).or_bug());
            let kept = location.ids(arena, &self.shelf.graph).take(nodes);
            for node in kept {
                states.stamp(node, 0);
            }
        }
        self.ends = [End::NONE; 2];
        self.kept = Kept::default();
        if !self.shelf.lengths.include(letters) {
            self.shelf = self.image.shelf(letters);
        }
    }

    /// Begins a query between two listed words. `letters` is the start's.
    pub(crate) fn pose_listed(&mut self, letters: usize, ends: [Id; 2]) {
        self.turn_to(letters);
        self.ends = ends.map(|id| End::Listed(id as u32));
    }

    /// Begins a query between two of the caller's words.
    pub(crate) fn pose(&mut self, start: &[u8], end: &[u8]) -> Result<()> {
        let ids = self.turn_to_words(start, end)?;
        for (which, word) in [start, end].into_iter().enumerate() {
            self.ends[which] =
                ids[which].map_or_else(|| self.copy(word), |id| Ok(End::Listed(id as u32)))?;
        }
        Ok(())
    }

    /// The same for two words that must be listed. It gives their ids.
    pub(crate) fn pose_if_listed(&mut self, start: &[u8], end: &[u8]) -> Result<[Id; 2]> {
        let [Some(start), Some(end)] = self.turn_to_words(start, end)? else {
            return Err(Error::NotOffered);
        };
        self.ends = [End::Listed(start as u32), End::Listed(end as u32)];
        Ok([start, end])
    }

    #[inline]
    fn turn_to_words(&mut self, start: &[u8], end: &[u8]) -> Result<[Option<Id>; 2]> {
        let [start, end] = [self.image.find(start)?, self.image.find(end)?];
        rules::check_ends([start.letters, end.letters], self.image.moves().spans_lengths())?;
        self.turn_to(start.letters);
        Ok([start.id, end.id])
    }

    /// Puts the row of a word's clean form in the arena.
    fn copy(&mut self, word: &[u8]) -> Result<End> {
        let cleaning = self.image.settings().cleaning;
        let offset = self.copied_size();
        let mut free = self.buffer.bytes_mut().iter_mut().skip(self.nodes + offset);
        let mut size = 0;
        let mut has_room = true;
        let mut append = |bytes: &[u8]| {
            has_room &= bytes.iter().all(|&byte| free.next().map(|to| *to = byte).is_some());
            size += bytes.len();
        };
        cleaning.apply(word, &mut append)?;
        append(&[0]);
        if !has_room {
            return Err(Error::BufferTooSmall);
        }
        Ok(End::Copied { offset: offset as u16, size: size as u16 })
    }

    /// The bytes that unlisted ends take of the arena.
    #[inline]
    fn copied_size(&self) -> usize {
        let size = |end| if let End::Copied { size, .. } = end { usize::from(size) } else { 0 };
        size(self.ends[0]) + size(self.ends[1])
    }

    /// The ids of the start and the end, where they are listed.
    #[inline]
    pub(crate) fn end_ids(&self) -> [Option<Id>; 2] {
        self.ends.map(|end| if let End::Listed(id) = end { Some(id as Id) } else { None })
    }

    pub(crate) fn query(&mut self) -> Query<'_> {
        let shelf = &self.shelf;
        let copied_size = self.copied_size();
        let (states, arena) = self.buffer.bytes_mut().split_at_mut_checked(self.nodes).or_bug();
        let (copied, arena) = arena.split_at_mut_checked(copied_size).or_bug();
        let states =
            states.get_mut(shelf.first_node..shelf.first_node + shelf.graph.nodes).or_bug();
        let ends = [self.ends[0].row(shelf, copied), self.ends[1].row(shelf, copied)];
        let arena = Arena { free: arena, taken: copied_size };
        Query { shelf, states: States(states), arena, ends, kept: &mut self.kept }
    }

    /// The whole arena, for reading what the latest query left there.
    pub(crate) fn arena_bytes(&self) -> &[u8] {
        self.buffer.bytes().get(self.nodes..).or_bug()
    }

    /// An id that the latest query left in an array.
    pub(crate) fn id_at(&self, array: Location, index: usize) -> Id {
        array.ids(self.arena_bytes(), &self.shelf.graph).get(index)
    }

    /// The row of the start, at 0, or of the end.
    pub(crate) fn end_row(&self, which: usize) -> &[u8] {
        self.ends[which.min(1)].row(&self.shelf, self.arena_bytes())
    }

    #[inline]
    pub(crate) fn shown_end(&self, which: usize) -> &[u8] {
        self.shelf.lettering.shown(self.end_row(which))
    }

    pub(crate) fn avoid(&mut self, letters: usize, word: Id) {
        let index = self.image.record(letters).first_node + word;
        if let Some(state) = self.buffer.bytes_mut().get_mut(index).certain() {
            *state |= state::AVOIDED;
        }
        let index = index as u32;
        let start = if self.avoided.is_empty() { index } else { self.avoided.start.min(index) };
        self.avoided = start..self.avoided.end.max(index + 1);
    }

    #[inline]
    pub(crate) fn avoids_any(&self) -> bool {
        !self.avoided.is_empty()
    }

    pub(crate) fn avoid_none(&mut self) {
        let Range { start, end } = core::mem::take(&mut self.avoided);
        let states = self.buffer.bytes_mut().get_mut(start as usize..end as usize).or_bug();
        for state in states {
            *state &= !state::AVOIDED;
        }
    }
}

#[inline(never)] // Keeps its locals off the stack while the solver is moved into place.
fn set_lasting_bits(states: &mut [u8], image: Image<'_>) {
    let mut states = states.iter_mut();
    for Shelf { graph, marks, .. } in image.shelves(None) {
        for (node, state) in (0..graph.nodes).zip(&mut states) {
            *state = match node {
                _ if graph.is_hub(node) || marks.is_common(node) => 0,
                _ if marks.is_hidden(node) => state::HIDDEN | state::UNCOMMON,
                _ => state::UNCOMMON,
            };
        }
    }
}

impl Buffer<'_> {
    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        match self {
            Self::Owned(bytes) => bytes,
            Self::Borrowed(bytes) => bytes,
        }
    }

    #[inline]
    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Owned(bytes) => bytes,
            Self::Borrowed(bytes) => bytes,
        }
    }
}
