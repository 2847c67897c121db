//! The words that ladders can join, and the graph on them.

use super::format::Record;
use crate::graph::Graph;
use crate::graph::moves::change;
use crate::invariant::Certain;
use crate::numbers::Numbers;
use crate::words::{Marks, Rows};

#[derive(Clone, Copy)]
pub(crate) struct Shelf<'a> {
    pub(crate) rows: Rows<'a>,
    pub(crate) graph: Graph<'a>,
    pub(crate) marks: Marks<'a>,
    pub(crate) letters: usize,
    /// The nodes on the shelves before this one.
    pub(crate) first_node: usize,
}

#[inline]
pub(super) fn rows<'a>(image: &'a [u8], record: &Record) -> Rows<'a> {
    Rows::new(image.get(record.offset..).or_bug(), record.stride, record.words)
}

impl<'a> Shelf<'a> {
    /// `record` lies within `image`, or is blank. The marks that sections hold are left out.
    pub(super) fn new(image: &'a [u8], record: &Record) -> Self {
        let [row_bytes, offsets, links, components, common] = record.array_sizes();
        let mut rest = image.get(record.offset..).or_bug();
        let mut take = |size: u64| rest.split_off(..size as usize).or_bug();
        take(row_bytes);
        Self {
            rows: rows(image, record),
            graph: Graph {
                words: record.words,
                nodes: record.nodes,
                link_offsets: Numbers::new(take(offsets), record.offset_width()),
                all_links: Numbers::new(take(links), record.id_width()),
                components: Numbers::new(take(components), record.id_width()),
            },
            marks: Marks {
                common: take(common),
                hidden: &[],
                ranks: Numbers::EMPTY,
                first_word: record.first_word,
            },
            letters: record.letters,
            first_node: record.first_node,
        }
    }

    /// Visits the words one step from `word`, which has the id `listed` if it is listed, in no
    /// set order.
    #[inline]
    pub(crate) fn neighbours(
        &self,
        word: &[u8],
        listed: Option<usize>,
        mut visit: impl FnMut(usize),
    ) {
        match listed {
            Some(id) => self.graph.neighbours(id, visit),
            None => change::neighbours(&self.rows, word, &mut visit),
        }
    }
}
