//! Turns groups of words into links, hubs and components.

use alloc::vec::Vec;

use crate::error::{Error, Result};
use crate::fallible::TryGrow;
use crate::numbers::NumbersMut;

/// Direct links are quicker to follow than hubs, but their number grows as the square of a group's
/// size. Groups of up to this size, a whole alphabet, are linked directly if the graph then has at
/// most [`LINKS_PER_LETTER`] links for each letter of its words. If it would have more, only groups
/// of up to `LINKS_PER_LETTER + 1` words are, which always keeps within that bound.
const LARGEST_LINKED_GROUP: usize = 32;
const LINKS_PER_LETTER: usize = 12;

/// Sets of words that are all a step from each other. No two words share two groups.
#[derive(Default)]
pub(crate) struct Groups {
    /// Each group's size, then its members.
    packed: Vec<u32>,
}

impl Groups {
    #[inline]
    pub(crate) fn add(&mut self, mut members: impl Iterator<Item = u32>) -> Result<()> {
        let size_at = self.packed.len();
        self.packed.try_push(0)?;
        members.try_for_each(|member| self.packed.try_push(member))?;
        self.packed[size_at] = (self.packed.len() - size_at - 1) as u32;
        debug_assert!(self.packed[size_at] >= 2);
        Ok(())
    }

    /// Adds a group for each set of ids that share a key. An item is the key's [first
    /// bytes](crate::words::word::first_bytes), the key, and the id.
    pub(crate) fn add_alike(&mut self, keyed: &mut [(u64, &[u8], u32)]) -> Result<()> {
        keyed.sort_unstable();
        let sets = keyed.chunk_by(|a, b| a.0 == b.0 && a.1 == b.1);
        sets.filter(|set| set.len() > 1).try_for_each(|set| self.add(set.iter().map(|one| one.2)))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        let mut rest = self.packed.as_slice();
        core::iter::from_fn(move || {
            let size = *rest.split_off_first()?;
            rest.split_off(..size as usize)
        })
    }
}

/// A graph whose size is known, and whose arrays are yet to be written.
pub(crate) struct GraphDraft {
    groups: Groups,
    /// A larger group gets a hub.
    largest_linked: usize,
    pub(crate) words: usize,
    pub(crate) nodes: usize,
    pub(crate) links: usize,
}

impl GraphDraft {
    /// `letters` is the total in all the words.
    pub(crate) fn new(groups: Groups, words: usize, letters: u64) -> Result<Self> {
        let sizes = || groups.iter().map(<[u32]>::len);
        let count_links = |largest_linked: usize| -> u64 {
            let links = |size| size * if size > largest_linked { 2 } else { size - 1 };
            sizes().map(|size| links(size) as u64).sum()
        };
        let is_sparse = count_links(LARGEST_LINKED_GROUP) <= LINKS_PER_LETTER as u64 * letters;
        let largest_linked = if is_sparse { LARGEST_LINKED_GROUP } else { LINKS_PER_LETTER + 1 };
        let links =
            u32::try_from(count_links(largest_linked)).map_err(|_| Error::LimitExceeded)? as usize;
        let nodes = words + sizes().filter(|&size| size > largest_linked).count();
        Ok(Self { groups, largest_linked, words, nodes, links })
    }

    fn for_each_link(&self, mut visit: impl FnMut(usize, usize)) {
        let mut hub = self.words;
        for group in self.groups.iter() {
            for &member in group {
                if group.len() > self.largest_linked {
                    visit(member as usize, hub);
                    visit(hub, member as usize);
                } else {
                    let others = group.iter().filter(|&&other| other != member);
                    for &other in others {
                        visit(member as usize, other as usize);
                    }
                }
            }
            hub += usize::from(group.len() > self.largest_linked);
        }
    }

    /// Writes where each node's links start, and the links. `offsets` holds zeros.
    pub(crate) fn write_links(&self, mut offsets: NumbersMut<'_>, mut links: NumbersMut<'_>) {
        self.for_each_link(|from, _| offsets.set(from, offsets.get(from) + 1));
        for node in 1..=self.nodes {
            offsets.set(node, offsets.get(node - 1) + offsets.get(node));
        }
        // Filling each list from its end leaves its offset at its start.
        self.for_each_link(|from, to| {
            let index = offsets.get(from) - 1;
            offsets.set(from, index);
            links.set(index, to);
        });
        for node in 0..self.nodes {
            links.sort(offsets.view().span(node));
        }
    }

    /// Writes the first word of each word's component, by union-find. A parent is never a later
    /// word.
    pub(crate) fn write_components(&self, mut parents: NumbersMut<'_>) {
        fn root(parents: &mut NumbersMut<'_>, mut word: usize) -> usize {
            while parents.get(word) != word {
                parents.set(word, parents.get(parents.get(word)));
                word = parents.get(word);
            }
            word
        }
        for word in 0..self.words {
            parents.set(word, word);
        }
        for pair in self.groups.iter().flat_map(|group| group.windows(2)) {
            let [a, b] = [pair[0], pair[1]].map(|word| root(&mut parents, word as usize));
            parents.set(a.max(b), a.min(b));
        }
        for word in 0..self.words {
            parents.set(word, parents.get(parents.get(word)));
        }
    }
}
