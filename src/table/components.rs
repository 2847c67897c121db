//! The components that a table could cover, and what each would take.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use super::lookup::{DistanceTable, Listed, Place, TableCoverage};
use super::square::Square;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::image::{Image, WordNumber};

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
    pub(super) number: WordNumber,
    /// Where its nodes begin in [`Components::nodes`]: words first, and then hubs.
    pub(super) first: usize,
}

impl Component {
    pub(super) fn bytes(&self) -> u64 {
        Square::bytes(self.words, self.nodes) + self.words as u64 * BYTES_TO_FIND_A_WORD as u64
    }
}

pub(crate) struct Components {
    /// Smallest first. Larger ones are asked about more often and are slower to search, so they gain most.
    pub(super) by_size: Vec<Component>,
    /// Each node's component and its id, in that order on each shelf.
    pub(super) nodes: Vec<(u32, u32)>,
}

impl Components {
    pub(crate) fn new(image: Image<'_>) -> Result<Self> {
        let (mut by_size, mut nodes) = (Vec::new(), fallible::reserved(image.node_count())?);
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
                    let number = shelf.number(members[0].1 as usize);
                    by_size.try_push(Component { number, first, words, nodes: members.len() })?;
                }
                first += members.len();
            }
        }
        // The heap's sort is far less code than another copy of the standard one.
        let by_size = BinaryHeap::from(by_size).into_sorted_vec();
        Ok(Self { by_size, nodes })
    }

    /// What any table takes, whatever it covers.
    pub(super) fn fixed_bytes(&self) -> u64 {
        /// A hash table's least size, and its trailing control bytes.
        const SLACK: usize = 256;
        (size_of::<DistanceTable>() + SLACK) as u64
            + self.nodes.len() as u64 * size_of::<Place>() as u64
    }

    /// The coverage of a dictionary that has no table.
    pub(crate) fn coverage(&self) -> TableCoverage {
        TableCoverage {
            words_in_all: self.by_size.iter().map(|component| component.words).sum(),
            bytes_for_all: self.fixed_bytes()
                + self.by_size.iter().map(Component::bytes).sum::<u64>(),
            ..TableCoverage::default()
        }
    }
}
