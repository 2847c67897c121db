//! Fills a distance table, by searching from many words at once.

use alloc::vec::Vec;

use super::components::{Components, Member};
use super::lookup::{self, CoveredWord, DistanceTable, TableCoverage};
use super::square::{Square, SquareSize, Starred, UNREACHED};
use super::stars::HUB;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::image::{Image, Shelf};
use crate::search::{StartSet, Wave, Waves};
use crate::words::{Hashing, word};

/// `None` if no component fits.
pub(crate) fn build(image: Image<'_>, max_bytes: usize) -> Result<Option<DistanceTable>> {
    let all = Components::new(image)?;
    let mut columns = fallible::filled(0, all.members.len())?;
    let mut waves = Waves::new(image.most_nodes())?;
    let mut squares = Vec::new();
    let mut covered = Vec::new();
    let mut coverage = TableCoverage { bytes: all.fixed_bytes() as usize, ..all.coverage() };
    for component in all.by_size.iter().rev() {
        if coverage.bytes as u64 + component.bytes() > max_bytes as u64 {
            continue;
        }
        let shelf = image.locate(component.number).0;
        let members = &all.members[component.first..][..component.size.columns];
        let columns = &mut columns[shelf.first_node..];
        for (column, member) in (0..).zip(members) {
            columns[member.node as usize] = column;
        }
        let mut rows = fallible::reserved(component.size.rows)?;
        let stars = members[..component.size.rows].chunk_by(|a, b| a.centre == b.centre);
        for (star, members) in (0..).zip(stars) {
            rows.extend(members.iter().map(|member| Starred {
                column: columns[member.node as usize],
                centre_column: columns[member.centre as usize],
                star,
            }));
        }
        let Some(square) = fill(&shelf, component.size, members, &rows, columns, &mut waves)?
        else {
            continue;
        };
        for (&Member { node: id, .. }, starred) in members.iter().zip(rows) {
            // An image from another version of Unicode may hold a word that is no longer clean.
            let word = shelf.rows.word(id as usize);
            if image.settings().cleaning.keeps(word) {
                let square = squares.len() as u32;
                let letters = shelf.letters_of(id as usize) as u32;
                covered.try_push(CoveredWord {
                    first_bytes: word::first_bytes(word),
                    square,
                    starred,
                    id,
                    letters,
                })?;
            }
        }
        squares.try_push(square)?;
        coverage.words += component.words;
        coverage.bytes += component.bytes() as usize;
    }
    if squares.is_empty() {
        return Ok(None);
    }

    let mut words = fallible::table(covered.len())?;
    let hashing = Hashing::new();
    for covered in covered {
        let word = image.rows(covered.letters as usize).word(covered.id as usize);
        let hash = hashing.of_word(word);
        fallible::insert(&mut words, hash, covered, &fallible::never_rehashed)?;
    }
    let hides_words = image.shelves(None).any(|shelf| !shelf.marks.hidden.is_empty());
    let answer = lookup::answer;
    Ok(Some(DistanceTable { answer, squares, columns, words, hashing, hides_words, coverage }))
}

/// Works out a component's square. `None` if two of its words are too far apart for a byte.
fn fill(
    shelf: &Shelf<'_>,
    size: SquareSize,
    members: &[Member],
    rows: &[Starred],
    columns: &[u32],
    waves: &mut Waves<StartSet>,
) -> Result<Option<Square>> {
    let mut square = Square::new(size)?;
    for first in (0..size.rows).step_by(StartSet::COUNT) {
        let starts = members[first..size.rows].iter().take(StartSet::COUNT).enumerate();
        let mut centres = StartSet::default();
        for (start_index, _) in starts.clone().filter(|(_, start)| start.is_centre()) {
            centres.merge(&StartSet::only(start_index));
        }
        // Steps are the same both ways. Writing them in the reached word's row, and not in each
        // start's, puts them side by side in memory.
        let mut note = |row: Starred, mut start_set: StartSet, steps: u8| {
            square.set_words(row.column as usize, first, &start_set, steps);
            if row.column == row.centre_column {
                start_set.keep(&centres);
                start_set.for_each(|start_index| {
                    square.set_centres(row, rows[first + start_index], steps)
                });
            }
        };
        for (start_index, _) in starts.clone() {
            note(rows[first + start_index], StartSet::only(start_index), 0)
        }
        waves.start(
            starts.map(|(start_index, start)| (start.node as usize, StartSet::only(start_index))),
        );
        for steps in 1..=UNREACHED {
            let mut has_reached = false;
            waves.advance(shelf, |word, start_set| match rows.get(columns[word] as usize) {
                Some(&row) => {
                    note(row, *start_set, steps);
                    has_reached = true;
                }
                None => *start_set = StartSet::default(), // The word is hidden.
            });
            if !has_reached {
                break;
            } else if steps == UNREACHED {
                return Ok(None);
            }
        }
    }
    let hubs = members.partition_point(|member| member.centre != HUB);
    for row in 0..size.rows {
        for (column, hub) in members.iter().enumerate().skip(hubs) {
            let links = shelf.graph.links(hub.node as usize);
            square.set_hub(row, column, links.map(|word| columns[word] as usize));
        }
    }
    Ok(Some(square))
}
