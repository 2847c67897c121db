//! Fills a distance table, by searching from many words at once.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::components::Components;
use super::lookup::{self, DistanceTable, Listed, Place, TableCoverage};
use super::square::{Square, UNREACHED};
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::image::{Image, Shelf};
use crate::search::{Lanes, Waves};
use crate::words::fingerprint::Hashing;
use crate::words::word;

/// `None` if no component fits.
pub(crate) fn build(image: Image<'_>, max_bytes: usize) -> Result<Option<DistanceTable>> {
    let all = Components::new(image)?;
    let mut places = fallible::filled(Place { square: u32::MAX, column: 0 }, all.nodes.len())?;
    let mut waves = Waves::new(image.most_nodes())?;
    let (mut covered, mut bytes) = (Vec::new(), all.fixed_bytes());
    for component in all.by_size.iter().rev() {
        if bytes + component.bytes() > max_bytes as u64 {
            continue;
        }
        let (shelf, nodes) =
            (image.locate(component.number).0, &all.nodes[component.first..][..component.nodes]);
        let places = &mut places[shelf.first_node..];
        (0..).zip(nodes).for_each(|(column, &(_, node))| places[node as usize].column = column);
        if let Some(square) = fill(&shelf, nodes, component.words, places, &mut waves)? {
            nodes.iter().for_each(|&(_, node)| places[node as usize].square = covered.len() as u32);
            covered.try_push((square, component))?;
            bytes += component.bytes();
        }
    }
    if covered.is_empty() {
        return Ok(None);
    }

    let count = covered.iter().map(|(_, component)| component.words).sum();
    let (mut words, hashing) = (HashTable::new(), Hashing::new());
    let hash = |listed: &Listed| {
        DistanceTable::hash(hashing, image.rows(listed.letters as usize).word(listed.id as usize))
    };
    words.try_reserve(count, hash).map_err(fallible::out_of_memory)?;
    let mut squares = fallible::reserved(covered.len())?;
    for (square, component) in covered {
        let shelf = image.locate(component.number).0;
        for &(_, id) in &all.nodes[component.first..][..component.words] {
            // An image from another version of Unicode may hold a word that is no longer clean.
            let word = shelf.rows.word(id as usize);
            if !shelf.marks.is_hidden(id as usize) && image.origin().cleaning.keeps(word) {
                let listed = Listed {
                    head: word::head(word),
                    place: places[shelf.first_node + id as usize],
                    id,
                    letters: shelf.letters_of(id as usize) as u32,
                };
                words.insert_unique(hash(&listed), listed, hash);
            }
        }
        squares.push(square);
    }
    let hides_words = image.shelves(None).any(|shelf| !shelf.marks.hidden.is_empty());
    let coverage = TableCoverage { words: count, bytes: bytes as usize, ..all.coverage() };
    Ok(Some(DistanceTable {
        answer: lookup::answer,
        squares,
        places,
        words,
        hashing,
        hides_words,
        coverage,
    }))
}

/// `None` if two of the words are too far apart for a byte.
fn fill(
    shelf: &Shelf<'_>,
    nodes: &[(u32, u32)],
    words: usize,
    places: &[Place],
    waves: &mut Waves<Lanes>,
) -> Result<Option<Square>> {
    let column_of = |node: usize| places[node].column as usize;
    let mut square = Square::new(words, nodes.len())?;
    for (first, starts) in (0..).step_by(Lanes::COUNT).zip(nodes[..words].chunks(Lanes::COUNT)) {
        let shown = || {
            starts
                .iter()
                .map(|&(_, word)| word as usize)
                .enumerate()
                .filter(|&(_, word)| !shelf.marks.is_hidden(word))
        };
        shown().for_each(|(lane, word)| square.set(column_of(word), first, &Lanes::only(lane), 0));
        waves.start(shown().map(|(lane, word)| (word, Lanes::only(lane))));
        for steps in 1..=UNREACHED {
            let mut has_reached = false;
            waves.advance(&shelf.graph, |word, lanes| {
                if shelf.marks.is_hidden(word) {
                    return *lanes = Lanes::default();
                }
                // Steps are the same both ways, so these go side by side in the word's own row.
                square.set(column_of(word), first, lanes, steps);
                has_reached = true;
            });
            if !has_reached {
                break;
            } else if steps == UNREACHED {
                return Ok(None);
            }
        }
    }
    for word in 0..words {
        for (column, &(_, hub)) in nodes.iter().enumerate().skip(words) {
            square.set_hub(word, column, shelf.graph.links(hub as usize).map(column_of));
        }
    }
    Ok(Some(square))
}
