//! Checks an image before any query may rely on it. Allocates nothing.
//!
//! Whatever passes has sorted, well-formed words and a symmetric graph whose every link is a true
//! step. A missing link is not looked for, as that would be to build the index again: against
//! damage, the checksum covers it.

use super::format::{
    FIRST_VERSION, Field, HEADER_SIZE, LATEST_VERSION, MAGIC, RECORD_SIZE, ShelfRecord,
};
use super::sections;
use super::shelf::{Ids, Shelf};
use super::view::Image;
use crate::error::{Error, Result};
use crate::graph::Graph;
use crate::graph::moves::Moves;
use crate::limits::{MAX_LETTERS, MAX_WORDS};
use crate::numbers::Width;
use crate::words::{MAX_ENTRY_SIZE, word};

/// Checks that the bytes are an image as it was written, in a format that this release reads.
pub(crate) fn checked_version(bytes: &[u8]) -> Result<usize> {
    // The checksum comes before the version, so that damage never passes for a later format.
    let is_whole = bytes.len() >= HEADER_SIZE
        && bytes.first_chunk() == Some(&MAGIC)
        && Field::Size.read(bytes) == bytes.len()
        && Field::Checksum.read(bytes) == Image { bytes }.checksum();
    match is_whole.then(|| Field::Version.read(bytes)) {
        Some(version @ FIRST_VERSION..=LATEST_VERSION) => Ok(version),
        Some(later) if later > LATEST_VERSION => Err(Error::ImageTooNew),
        _ => Err(Error::BadImage),
    }
}

/// Checks what a whole image holds, which anyone may have written.
pub(crate) fn check_contents(image: Image<'_>) -> Result<()> {
    // The order matters: the records say where the sections are, and the sections say what a letter
    // is, which the shelves are checked against.
    let checked = check_records(image).and_then(|()| check_sections(image));
    checked.and_then(|()| check_shelves(image)).ok_or(Error::BadImage)
}

/// Whether a whole image has all that it takes to index its words again, whatever its links.
pub(crate) fn has_sound_words(image: Image<'_>) -> bool {
    check_records(image).is_some()
        && check_sections(image).is_some()
        && image.records().all(|record| check_words(image, &record).is_some())
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn check_records(image: Image<'_>) -> Option<()> {
    let shelves = Field::Shelves.read(image.bytes);
    let size = image.bytes.len();
    let is_mixed = image.moves().spans_lengths();
    require(shelves <= if is_mixed { 1 } else { MAX_LETTERS })?;

    let mut next =
        ShelfRecord { offset: HEADER_SIZE + RECORD_SIZE * shelves, ..ShelfRecord::default() };
    require(next.offset <= size)?;
    let mut previous_letters = 0;
    for record in image.records() {
        let letters = record.lengths.stored();
        require(if is_mixed {
            record.lengths.are_mixed()
        } else {
            (previous_letters + 1..=MAX_LETTERS).contains(&letters)
                && (letters + 1..=MAX_ENTRY_SIZE + 1).contains(&record.stride)
        })?;
        require((1..=MAX_WORDS - next.first_word).contains(&record.words))?;
        require((record.words..size).contains(&record.nodes))?;
        require(record.has_links() || record.nodes == record.words)?;
        require(record.first_word == next.first_word && record.first_node == next.first_node)?;
        require(record.offset == next.offset)?;
        next = record.following()?;
        previous_letters = letters;
        require(next.offset <= size)?;
    }
    Some(())
}

fn check_shelves(image: Image<'_>) -> Option<()> {
    image.records().try_for_each(|record| {
        let shelf = check_words(image, &record)?;
        if record.lengths.are_mixed() || shelf.lettering.is_tiled() {
            check_lengths(&shelf, Ids::all(image.bytes, &record))?;
        }
        if shelf.moves.allows(Moves::ANAGRAM) {
            let mut order = shelf.anagram_order;
            require(order.all(|id| id < shelf.graph.words))?;
        }
        check_components(&shelf.graph)?;
        check_link_lists(&shelf.graph)?;
        check_steps(&shelf)
    })
}

fn check_sections(image: Image<'_>) -> Option<()> {
    let words = image.word_count();
    let size = |tag| image.sections().body(tag).len();
    let hidden = size(sections::HIDDEN);
    let ranks = size(sections::RANKS);
    require(image.sections().are_whole())?;
    require(Field::Version.read(image.bytes) == image.least_version())?;
    require(hidden == 0 || hidden == words.div_ceil(8))?;
    require(ranks == 0 || ranks == 2 * words || ranks == 4 * words)?;
    let settings = image.settings();
    require(settings.is_sound(Field::Flags.read(image.bytes)))?;
    if settings.moves.allows(Moves::ANAGRAM) {
        require(size(sections::ANAGRAMS) == words * Width::holding(words).size())?;
    }
    Some(())
}

/// The words have their shelf's length, or on a mixed shelf, the order by length has each id once.
fn check_lengths(shelf: &Shelf<'_>, by_length: Ids<'_>) -> Option<()> {
    let mut previous = (0, usize::MAX);
    by_length.iter().try_for_each(|id| {
        let letters = shelf.lettering.letters(shelf.rows.word(id)).count();
        require(shelf.lengths.include(letters))?;
        require(core::mem::replace(&mut previous, (letters, id)) < (letters, id))
    })
}

/// Checks the rows, apart from their lengths where a letter may be several scalar values.
fn check_words<'a>(image: Image<'a>, record: &ShelfRecord) -> Option<Shelf<'a>> {
    let shelf @ Shelf { rows, .. } = image.shelf_at(record);
    if record.lengths.are_mixed() {
        require(rows.start(0) == 0 && rows.start(rows.ids().end) == record.stride)?;
        require(rows.ids().all(|id| rows.start(id) < rows.start(id + 1)))?;
        require(Ids::all(image.bytes, record).iter().all(|id| rows.ids().contains(&id)))?;
    }
    let mut previous: &[u8] = &[];
    shelf.rows.ids().try_for_each(|id| {
        let row = shelf.rows.row(id);
        let (word, mut padding) = row.split_at_checked(word::until_nul(row).len())?;
        if shelf.lettering.choices().keeps_spelling
            && let Some(mut rest) = word::spelling(row)
        {
            let spelling = rest.split_off(..word::until_nul(rest).len())?;
            // A spelling must clean to its word. That is checked only where one of them is ASCII,
            // since the cleaning of other characters differs between releases and versions of
            // Unicode.
            let is_settled = word::is_ascii(spelling) || word::is_ascii(word);
            word::count_letters(spelling).ok()?;
            require(!is_settled || image.settings().cleaning.cleans_to(spelling, word, &mut None))?;
            padding = rest;
        }
        require(!padding.is_empty() && padding.iter().all(|&byte| byte == 0))?;
        let scalars = word::count_letters(word).ok()?;
        require(shelf.lettering.is_tiled() || shelf.lengths.include(scalars))?;
        require(core::mem::replace(&mut previous, word).iter().lt(word))
    })?;
    Some(shelf)
}

/// A component is named by its first word. So a word's component is no later than the word, and
/// that first word is in its own component.
fn check_components(graph: &Graph<'_>) -> Option<()> {
    (0..graph.words).try_for_each(|id| {
        let component = graph.component(id);
        require(component <= id && graph.component(component) == component)
    })
}

fn check_link_lists(graph: &Graph<'_>) -> Option<()> {
    let offsets = graph.link_offsets;
    let links = graph.all_links.len();
    require(offsets.get(0) == 0)?;
    // Only links to earlier nodes are checked for their reverse. If those pairs add up to all the
    // links, every link has one.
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

/// Checks that every link is a true step. Links are known to be symmetric by now, so each is
/// checked in one direction.
fn check_steps(Shelf { rows, graph, lettering, moves, .. }: &Shelf<'_>) -> Option<()> {
    let move_between = |a: usize, b: usize| {
        require(!graph.is_hub(a) && !graph.is_hub(b) && graph.component(a) == graph.component(b))?;
        moves.joining(lettering, rows.word(a), rows.word(b))
    };
    // Comparing anagrams is slow for long words, so each word is compared only with its first. Two
    // words with the same first anagram are then anagrams of each other.
    let first_anagram = |word: usize| {
        let is_no_other_move = |a: &[u8], b: &[u8]| {
            a.len() == b.len() && !(Moves::CHANGE | Moves::ADD_REMOVE).joins(lettering, a, b)
        };
        let mut earlier = graph.links(word).take_while(|&link| link < word);
        moves
            .allows(Moves::ANAGRAM)
            .then(|| earlier.find(|&link| is_no_other_move(rows.word(link), rows.word(word))))?
    };
    for word in rows.ids() {
        let first = first_anagram(word);
        for link in graph.links(word).take_while(|&link| link < word) {
            require(graph.component(link) == graph.component(word))?;
            if first.is_none() || first_anagram(link) != first {
                move_between(word, link)?;
            }
        }
    }
    graph.hubs().try_for_each(|hub| {
        // A hub's members must all be steps from each other. Anagrams of the first are. So are
        // words that are one changed letter from both the first and the second, as they all differ
        // in one position.
        let mut members = graph.links(hub);
        let first = members.next()?;
        let second = members.next()?;
        let kind = move_between(first, second).filter(|&kind| kind != Moves::ADD_REMOVE)?;
        let models = [first, second].into_iter().take(if kind == Moves::ANAGRAM { 1 } else { 2 });
        let is_a_step = |id| models.clone().all(|model| move_between(model, id) == Some(kind));
        require(members.all(is_a_step))
    })
}
