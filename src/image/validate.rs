//! Checks an image before any query may rely on it. Allocates nothing.
//!
//! Whatever passes has sorted, well-formed words and a symmetric graph whose every link is a true
//! step. A missing link is not looked for, as that would be to build the index again: against
//! damage, the checksum covers it.

use super::format::{
    FIRST_VERSION, Field, HEADER_SIZE, LATEST_VERSION, MAGIC, RECORD_SIZE, Record,
};
use super::{Image, Shelf, sections};
use crate::error::{Error, Result};
use crate::graph::Graph;
use crate::graph::moves::change;
use crate::limits::{MAX_LETTER_SIZE, MAX_LETTERS, MAX_WORDS};
use crate::words::word;

/// Checks that the bytes are an image as it was written, in a format that this release reads.
pub(crate) fn check_whole(bytes: &[u8]) -> Result<Image<'_>> {
    let image = Image { bytes };
    // The checksum comes before the version, so that damage never passes for a later format.
    let is_whole = bytes.len() >= HEADER_SIZE
        && bytes.first_chunk() == Some(&MAGIC)
        && Field::Size.read(bytes) == bytes.len()
        && Field::Checksum.read(bytes) == image.checksum();
    match is_whole.then(|| Field::Version.read(bytes)) {
        Some(FIRST_VERSION..=LATEST_VERSION) => Ok(image),
        Some(later) if later > LATEST_VERSION => Err(Error::ImageTooNew),
        _ => Err(Error::BadImage),
    }
}

/// Checks what a whole image holds, which anyone may have written.
pub(crate) fn check_contents(image: Image<'_>) -> Result<()> {
    check_shelves(image).and_then(|()| check_sections(image)).ok_or(Error::BadImage)
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn check_shelves(image: Image<'_>) -> Option<()> {
    let (shelves, size) = (Field::Shelves.read(image.bytes), image.bytes.len());
    require(shelves <= MAX_LETTERS && image.origin().flags() == Field::Flags.read(image.bytes))?;

    let mut next = Record { offset: HEADER_SIZE + RECORD_SIZE * shelves, ..Record::default() };
    require(next.offset <= size)?;
    let mut previous_letters = 0;
    for record in image.records() {
        require((previous_letters + 1..=MAX_LETTERS).contains(&record.letters))?;
        require(
            (record.letters + 1..=MAX_LETTER_SIZE * record.letters + 1).contains(&record.stride),
        )?;
        require((1..=MAX_WORDS - next.first_word).contains(&record.words))?;
        require((record.words..size).contains(&record.nodes))?;
        require(record.first_word == next.first_word && record.first_node == next.first_node)?;
        require(record.offset == next.offset)?;
        (next, previous_letters) = (record.following()?, record.letters);
        require(next.offset <= size)?;
        let shelf = Shelf::new(image.bytes, &record);
        check_words(&shelf)?;
        check_link_lists(&shelf.graph)?;
        check_steps(&shelf)?;
    }
    Some(())
}

fn check_sections(image: Image<'_>) -> Option<()> {
    let (words, size) = (image.word_count(), |tag| image.sections().body(tag).len());
    let (hidden, ranks) = (size(sections::HIDDEN), size(sections::RANKS));
    require(
        image.sections().are_whole() && Field::Version.read(image.bytes) == image.least_version(),
    )?;
    require(hidden == 0 || hidden == words.div_ceil(8))?;
    require(ranks == 0 || ranks == 2 * words || ranks == 4 * words)
}

fn check_words(shelf: &Shelf<'_>) -> Option<()> {
    let mut previous: &[u8] = &[];
    shelf.rows.ids().try_for_each(|id| {
        let row = shelf.rows.row(id);
        let (word, padding) = row.split_at_checked(word::until_nul(row).len())?;
        require(!padding.is_empty() && padding.iter().all(|&byte| byte == 0))?;
        require(word::count_letters(word) == Ok(shelf.letters))?;
        require(core::mem::replace(&mut previous, word).iter().lt(word))?;
        let component = shelf.graph.component(id);
        require(component <= id && shelf.graph.component(component) == component)
    })
}

fn check_link_lists(graph: &Graph<'_>) -> Option<()> {
    let (offsets, links) = (graph.link_offsets, graph.all_links.len());
    require(offsets.get(0) == 0)?;
    // If each link to an earlier node has its twin, and they are half of all, none is unpaired.
    let mut paired = 0;
    for node in 0..graph.nodes {
        require((offsets.get(node)..=links).contains(&offsets.get(node + 1)))?;
        let mut least = 0;
        for link in graph.links(node) {
            require((least..graph.nodes).contains(&link))?;
            least = link + 1;
            if link < node {
                require(graph.links(link).first_from(node) == Some(node))?;
                paired += 2;
            }
        }
    }
    require(paired == links)
}

/// Links are symmetric by now, so each is checked in one direction.
fn check_steps(Shelf { rows, graph, .. }: &Shelf<'_>) -> Option<()> {
    let is_step = |a: usize, b: usize| {
        !graph.is_hub(a)
            && !graph.is_hub(b)
            && graph.component(a) == graph.component(b)
            && change::joins(rows.row(a), rows.row(b))
    };
    for word in rows.ids() {
        require(graph.links(word).take_while(|&link| link < word).all(|link| is_step(word, link)))?;
    }
    graph.hubs().try_for_each(|hub| {
        // Words one step from each of two neighbours differ from them in the same position.
        let mut members = graph.links(hub);
        let (first, second) = (members.next()?, members.next()?);
        require(is_step(first, second))?;
        require(members.all(|member| is_step(first, member) && is_step(second, member)))
    })
}
