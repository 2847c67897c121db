//! The components that a table could cover, and what each would take.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use super::{Listed, Place, Square, Table, TableCoverage};
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::image::Image;

/// Between fewer words than this, there is nothing to search.
const FEWEST_WORDS: usize = 3;

/// A hash table is at least 7/16 full, and has a control byte for each slot.
const BYTES_TO_FIND_A_WORD: usize = (size_of::<Listed>() + 1) * 16 / 7 + 1;

/// They sort by size.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Component {
    pub(super) words: usize,
    pub(super) nodes: usize,
    /// The number of any one of its words.
    pub(super) number: usize,
    /// The place of its nodes in the plan's: words first, and then hubs.
    pub(super) first: usize,
}

impl Component {
    pub(super) fn bytes(&self) -> u64 {
        Square::bytes(self.words, self.nodes) + self.words as u64 * BYTES_TO_FIND_A_WORD as u64
    }
}

pub(super) struct Plan {
    /// Smallest first. A pair is in one as often as its bytes suggest, and a larger one is slower to
    /// search, so the last gains most from a table.
    pub(super) components: Vec<Component>,
    /// Each node's component and its id, in that order on each shelf.
    pub(super) nodes: Vec<(u32, u32)>,
}

impl Plan {
    pub(super) fn new(image: Image<'_>) -> Result<Self> {
        let (mut components, mut nodes) = (Vec::new(), fallible::reserved(image.node_count())?);
        for shelf in image.shelves(None) {
            let (graph, mut first) = (&shelf.graph, nodes.len());
            let word_at = |node| if graph.is_hub(node) { graph.links(node).get(0) } else { node };
            nodes.extend(
                (0..graph.nodes).map(|node| (graph.component(word_at(node)) as u32, node as u32)),
            );
            nodes[first..].sort_unstable();
            for members in nodes[first..].chunk_by(|a, b| a.0 == b.0) {
                let words = members.partition_point(|&(_, node)| !graph.is_hub(node as usize));
                if words >= FEWEST_WORDS {
                    let number = shelf.marks.first_word + members[0].1 as usize;
                    components.try_push(Component {
                        number,
                        first,
                        words,
                        nodes: members.len(),
                    })?;
                }
                first += members.len();
            }
        }
        // The heap's sort is far less code than another copy of the standard one.
        let components = BinaryHeap::from(components).into_sorted_vec();
        Ok(Self { components, nodes })
    }

    /// What any table takes, whatever it covers.
    pub(super) fn fixed_bytes(&self) -> u64 {
        /// A hash table's least size, and its trailing control bytes.
        const SLACK: usize = 256;
        (size_of::<Table>() + SLACK) as u64 + self.nodes.len() as u64 * size_of::<Place>() as u64
    }

    /// Of a dictionary with no table.
    pub(super) fn coverage(&self) -> TableCoverage {
        TableCoverage {
            words_in_all: self.components.iter().map(|component| component.words).sum(),
            bytes_for_all: self.fixed_bytes()
                + self.components.iter().map(Component::bytes).sum::<u64>(),
            ..TableCoverage::default()
        }
    }
}
