//! Checks an image before any query may rely on it. Allocates nothing.
//!
//! Whatever passes has sorted, well-formed words and a symmetric graph whose every link is a true
//! step. A missing link is not looked for, as that would be to build the index again: against
//! damage, the checksum covers it.

use super::format::{Field, HEADER_SIZE, MAGIC, RECORD_SIZE, Record, VERSION, checksum};
use super::index::Index;
use super::shelf::Shelf;
use crate::error::{Error, Result};
use crate::limits::{MAX_LETTER_SIZE, MAX_LETTERS, MAX_WORDS};
use crate::numbers::load;
use crate::spelling::word;

pub(super) fn validate(image: &[u8]) -> Result<()> {
    // The checksum comes before the version, so that damage never passes for a later format.
    let is_whole = image.len() >= HEADER_SIZE
        && image.first_chunk() == Some(&MAGIC)
        && Field::Size.read(image) == image.len()
        && Field::Checksum.read(image) == checksum(image);
    match Field::Version.read(image) {
        VERSION if is_whole && check_contents(image).is_some() => Ok(()),
        version if is_whole && version > VERSION => Err(Error::ImageTooNew),
        _ => Err(Error::BadImage),
    }
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn check_contents(image: &[u8]) -> Option<()> {
    let index = Index { bytes: image };
    let shelves = Field::Shelves.read(image);
    require(shelves <= MAX_LETTERS && index.origin().flags() == Field::Flags.read(image))?;

    let mut next = Record { offset: HEADER_SIZE + RECORD_SIZE * shelves, ..Record::default() };
    let mut previous_letters = 0;
    for record in index.records() {
        require((previous_letters + 1..=MAX_LETTERS).contains(&record.letters))?;
        require(
            (record.letters + 1..=MAX_LETTER_SIZE * record.letters + 1).contains(&record.stride),
        )?;
        require((1..=MAX_WORDS - next.first_word).contains(&record.words))?;
        require((record.words..image.len()).contains(&record.nodes))?;
        require(record.first_word == next.first_word && record.first_node == next.first_node)?;
        require(record.offset == next.offset)?;
        (next, previous_letters) = (record.following()?, record.letters);
        require(next.offset <= image.len())?;
        let shelf = Shelf::new(image, record);
        check_words(&shelf)?;
        check_link_lists(&shelf)?;
        check_steps(&shelf)?;
    }
    check_sections(image.get(next.offset..)?)
}

fn check_words(shelf: &Shelf<'_>) -> Option<()> {
    let mut previous: &[u8] = &[];
    shelf.words().try_for_each(|id| {
        let row = shelf.row(id);
        let (word, padding) = row.split_at_checked(word::until_nul(row).len())?;
        require(!padding.is_empty() && padding.iter().all(|&byte| byte == 0))?;
        require(word::count_letters(word) == Ok(shelf.record.letters))?;
        require(core::mem::replace(&mut previous, word).iter().lt(word))?;
        let component = shelf.component(id);
        require(component <= id && shelf.component(component) == component)
    })
}

fn check_link_lists(shelf: &Shelf<'_>) -> Option<()> {
    let (nodes, offsets) = (shelf.record.nodes, shelf.link_offsets);
    require(offsets.get(0) == 0 && offsets.get(nodes) == shelf.record.links)?;
    // If each link to an earlier node has its twin, and they are half of all, none is unpaired.
    let mut paired = 0;
    for node in 0..nodes {
        require(offsets.get(node) <= offsets.get(node + 1))?;
        let mut least = 0;
        for link in shelf.links(node) {
            require((least..nodes).contains(&link))?;
            least = link + 1;
            if link < node {
                require(shelf.links(link).first_from(node) == Some(node))?;
                paired += 2;
            }
        }
    }
    require(paired == shelf.record.links)
}

/// Links are symmetric by now, so each is checked in one direction.
fn check_steps(shelf: &Shelf<'_>) -> Option<()> {
    let is_step = |a: usize, b: usize| {
        !shelf.is_hub(a)
            && !shelf.is_hub(b)
            && shelf.component(a) == shelf.component(b)
            && word::differences(shelf.row(a), shelf.row(b)) == 1
    };
    for word in shelf.words() {
        require(shelf.links(word).take_while(|&link| link < word).all(|link| is_step(word, link)))?;
    }
    shelf.hubs().try_for_each(|hub| {
        // Words one step from each of two neighbours differ from them in the same position.
        let mut members = shelf.links(hub);
        let (first, second) = (members.next()?, members.next()?);
        require(is_step(first, second))?;
        require(members.all(|member| is_step(first, member) && is_step(second, member)))
    })
}

/// Optional sections are a tag, a size and that many bytes. This version uses none of them.
fn check_sections(mut rest: &[u8]) -> Option<()> {
    while !rest.is_empty() {
        let (size, body) = rest.get(4..)?.split_first_chunk::<4>()?;
        rest = body.get(load(size)..)?;
    }
    Some(())
}
