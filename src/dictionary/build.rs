//! Lays out piles of words as a dictionary's bytes.

use alloc::vec::Vec;

use super::format::{Field, HEADER_SIZE, MAGIC, Origin, RECORD_SIZE, Record, VERSION};
use super::groups::Groups;
use super::piles::{Piles, Rows};
use crate::error::{Error, Result};
use crate::memory::{self, TryGrow};
use crate::numbers::{NumbersMut, Width};

/// Direct links are quicker to follow than hubs, but grow as the square of a group's size. So a
/// group as large as a Latin or Cyrillic alphabet is linked directly only on a shelf where that
/// keeps within [`LINKS_PER_LETTER`]. Elsewhere, only groups too small to pass that bound are.
const LARGEST_LINKED_GROUP: usize = 32;
const LINKS_PER_LETTER: usize = 12;

struct Plan {
    record: Record,
    rows: Rows,
    groups: Groups,
    /// A larger group gets a hub.
    largest_linked: usize,
}

/// The checksum is left blank: only an image that is written out needs it.
pub(super) fn build(piles: Piles, origin: Origin) -> Result<Vec<u8>> {
    let mut plans = Vec::new();
    for (letters, pile) in piles.into_piles() {
        plans.try_push(Plan::new(letters, pile.into_rows()?)?)?;
    }
    let mut next = Record { offset: HEADER_SIZE + RECORD_SIZE * plans.len(), ..Record::default() };
    for Plan { record, .. } in &mut plans {
        (record.first_word, record.first_node) = (next.first_word, next.first_node);
        record.offset = next.offset;
        next = record.following().ok_or(Error::LimitExceeded)?;
    }

    let mut image = memory::reserved(next.offset)?;
    image.extend_from_slice(&MAGIC);
    image.resize(HEADER_SIZE, 0);
    Field::Size.write(&mut image, next.offset);
    Field::Version.write(&mut image, VERSION);
    Field::Flags.write(&mut image, origin.flags());
    Field::Shelves.write(&mut image, plans.len());
    for plan in &plans {
        append(&mut image, &plan.record.fields().map(|field| field as u32), Width::Wide);
    }
    for plan in plans {
        plan.append_to(&mut image)?;
    }
    Ok(image)
}

/// `image` has the capacity already.
fn append(image: &mut Vec<u8>, numbers: &[u32], width: Width) {
    let start = image.len();
    image.resize(start + numbers.len() * width.size(), 0);
    let mut cells = NumbersMut::new(&mut image[start..], width);
    numbers.iter().enumerate().for_each(|(index, &number)| cells.set(index, number as usize));
}

impl Plan {
    fn new(letters: usize, rows: Rows) -> Result<Self> {
        let groups = Groups::find(&rows)?;
        let (stride, words) = (rows.stride, rows.count);
        let sizes = || groups.iter().map(<[u32]>::len);
        let count_links = |largest_linked: usize| -> u64 {
            sizes()
                .map(|size| (size * if size > largest_linked { 2 } else { size - 1 }) as u64)
                .sum()
        };
        let budget = (LINKS_PER_LETTER * letters) as u64 * words as u64;
        let is_sparse = count_links(LARGEST_LINKED_GROUP) <= budget;
        let largest_linked = if is_sparse { LARGEST_LINKED_GROUP } else { LINKS_PER_LETTER + 1 };
        let links =
            u32::try_from(count_links(largest_linked)).map_err(|_| Error::LimitExceeded)? as usize;
        let nodes = words + sizes().filter(|&size| size > largest_linked).count();
        let record = Record { letters, stride, words, nodes, links, ..Record::default() };
        Ok(Self { record, rows, groups, largest_linked })
    }

    fn append_to(self, image: &mut Vec<u8>) -> Result<()> {
        let (offsets, links) = self.adjacency()?;
        image.extend_from_slice(&self.rows.bytes);
        append(image, &offsets, self.record.offset_width());
        append(image, &links, self.record.id_width());
        append(image, &self.components()?, self.record.id_width());
        // Every word is common until a second list says otherwise.
        image.resize(image.len() + self.record.words.div_ceil(8), 0xFF);
        Ok(())
    }

    fn for_each_link(&self, mut visit: impl FnMut(usize, u32)) {
        let mut hub = self.record.words;
        for group in self.groups.iter() {
            for &member in group {
                if group.len() > self.largest_linked {
                    visit(member as usize, hub as u32);
                    visit(hub, member);
                } else {
                    let others = group.iter().filter(|&&other| other != member);
                    others.for_each(|&other| visit(member as usize, other));
                }
            }
            hub += usize::from(group.len() > self.largest_linked);
        }
    }

    /// Where each node's links start, and the links.
    fn adjacency(&self) -> Result<(Vec<u32>, Vec<u32>)> {
        let mut offsets = memory::filled(0, self.record.nodes + 1)?;
        self.for_each_link(|from, _| offsets[from] += 1);
        let mut end = 0;
        for offset in &mut offsets {
            end += *offset;
            *offset = end;
        }
        // Filling each list from its end leaves its offset at its start.
        let mut links = memory::filled(0, self.record.links)?;
        self.for_each_link(|from, to| {
            offsets[from] -= 1;
            links[offsets[from] as usize] = to;
        });
        for span in offsets.windows(2) {
            links[span[0] as usize..span[1] as usize].sort_unstable();
        }
        Ok((offsets, links))
    }

    /// The first word of each word's component, by union-find. A parent is never a later word.
    fn components(&self) -> Result<Vec<u32>> {
        fn root(parents: &mut [u32], mut word: u32) -> u32 {
            while parents[word as usize] != word {
                let grandparent = parents[parents[word as usize] as usize];
                parents[word as usize] = grandparent;
                word = grandparent;
            }
            word
        }
        let mut parents = memory::reserved(self.record.words)?;
        parents.extend(0..self.record.words as u32);
        for pair in self.groups.iter().flat_map(|group| group.windows(2)) {
            let (a, b) = (root(&mut parents, pair[0]), root(&mut parents, pair[1]));
            parents[a.max(b) as usize] = a.min(b);
        }
        for word in 0..parents.len() {
            parents[word] = parents[parents[word] as usize];
        }
        Ok(parents)
    }
}
