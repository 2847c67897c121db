//! The components that a table could cover, and what each would take.

use alloc::vec::Vec;

use super::lookup::{CoveredWord, DistanceTable, TableCoverage};
use super::square::{Square, SquareSize};
use super::stars::{self, HIDDEN, HUB};
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::heapsort;
use crate::image::{Image, WordNumber};

/// Between fewer words than this, there is nothing to search.
const FEWEST_WORDS: usize = 3;

/// A word's share of the hash table, which is at least 7/16 full, and has a control byte for each
/// slot.
const BYTES_TO_FIND_A_WORD: usize = (size_of::<CoveredWord>() + 1) * 16 / 7 + 1;

/// A node of a shelf. They sort so that each component is together, and in it each star.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Member {
    component: u32,
    pub(super) centre: u32,
    pub(super) node: u32,
}

/// They sort by size.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Component {
    pub(super) words: usize,
    pub(super) size: SquareSize,
    /// The number of any one of its words.
    pub(super) number: WordNumber,
    /// Where its nodes begin in [`Components::members`].
    pub(super) first: usize,
}

impl Member {
    pub(super) fn is_centre(self) -> bool {
        self.centre == self.node
    }
}

impl Component {
    pub(super) fn bytes(&self) -> u64 {
        Square::bytes(self.size) + self.size.rows as u64 * BYTES_TO_FIND_A_WORD as u64
    }
}

pub(crate) struct Components {
    /// Smallest first. Larger ones are asked about more often and are slower to search, so they
    /// gain most.
    pub(super) by_size: Vec<Component>,
    /// Every node, sorted on each shelf.
    pub(super) members: Vec<Member>,
}

impl Components {
    pub(crate) fn new(image: Image<'_>) -> Result<Self> {
        let mut by_size = Vec::new();
        let mut all = fallible::reserved(image.node_count())?;
        for shelf in image.shelves(None) {
            let graph = &shelf.graph;
            let mut first = all.len();
            let word_at = |node| if graph.is_hub(node) { graph.links(node).get(0) } else { node };
            all.extend(stars::centres(&shelf)?.into_iter().enumerate().map(|(node, centre)| {
                let component = graph.component(word_at(node)) as u32;
                Member { component, centre, node: node as u32 }
            }));
            heapsort::sort_by(&mut all[first..], Ord::cmp);
            for members in all[first..].chunk_by(|a, b| a.component == b.component) {
                let [rows, words] =
                    [HIDDEN, HUB].map(|end| members.partition_point(|member| member.centre < end));
                if words >= FEWEST_WORDS {
                    let stars = members.iter().filter(|member| member.is_centre()).count();
                    let size = SquareSize { stars, rows, columns: members.len() };
                    let number = shelf.number(members[0].node as usize);
                    by_size.try_push(Component { words, size, number, first })?;
                }
                first += members.len();
            }
        }
        heapsort::sort_by(&mut by_size, Ord::cmp);
        Ok(Self { by_size, members: all })
    }

    /// What any table takes, whatever it covers.
    pub(super) fn fixed_bytes(&self) -> u64 {
        /// A hash table's least size, and its trailing control bytes.
        const SLACK: usize = 256;
        (size_of::<DistanceTable>() + SLACK) as u64
            + self.members.len() as u64 * size_of::<u32>() as u64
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
