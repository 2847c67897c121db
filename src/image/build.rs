//! Lays out drafts of shelves as a dictionary's bytes.

use alloc::vec::Vec;

use super::draft::Draft;
use super::format::{BuildSettings, Field, HEADER_SIZE, MAGIC, RECORD_SIZE, ShelfRecord};
use super::sections;
use super::view::Image;
use crate::error::{Error, Result};
use crate::fallible;
use crate::invariant::Certain;
use crate::numbers::{NumbersMut, Width, cell};
use crate::words::WordsByLength;

/// The checksum is left blank: only an image that is written out needs it.
pub(crate) fn build(by_length: WordsByLength, settings: BuildSettings<'_>) -> Result<Vec<u8>> {
    BuildSettings::check_features(settings.flags())?;
    let mut drafts = Draft::all(by_length, &settings)?;
    let mut next =
        ShelfRecord { offset: HEADER_SIZE + RECORD_SIZE * drafts.len(), ..ShelfRecord::default() };
    for Draft { record, .. } in &mut drafts {
        record.first_word = next.first_word;
        record.first_node = next.first_node;
        record.offset = next.offset;
        next = record.following().ok_or(Error::LimitExceeded)?;
    }
    let order = anagram_order(&drafts, Width::holding(next.first_word))?;
    let anagrams = (!order.is_empty()).then_some((sections::ANAGRAMS, &order[..]));
    let sections = anagrams.into_iter().chain(sections::for_cleaning(&settings.cleaning));
    let sizes = sections.clone().map(|(_, body)| (sections::HEADER_SIZE + body.len()) as u64);
    let size = next.offset as u64 + sizes.sum::<u64>();
    let size = u32::try_from(size).map_err(|_| Error::LimitExceeded)? as usize;

    let mut image = fallible::reserved(size)?;
    image.extend_from_slice(&MAGIC);
    image.resize(HEADER_SIZE, 0);
    Field::Size.write(&mut image, size);
    Field::Flags.write(&mut image, settings.flags());
    Field::Shelves.write(&mut image, drafts.len());
    image.extend(drafts.iter().flat_map(|draft| draft.record.fields()).flat_map(cell::<4>));
    for draft in drafts {
        append_shelf(&mut image, draft);
    }
    for (tag, body) in sections {
        sections::append(&mut image, tag, body)?;
    }
    debug_assert_eq!(image.len(), size);
    let version = Image { bytes: &image }.least_version();
    Field::Version.write(&mut image, version);
    Ok(image)
}

fn anagram_order(drafts: &[Draft], width: Width) -> Result<Vec<u8>> {
    let ids = || drafts.iter().flat_map(|draft| &draft.anagram_order);
    let mut bytes = fallible::filled(0, ids().count() * width.size())?;
    let mut order = NumbersMut::new(&mut bytes, width);
    for (index, &id) in ids().enumerate() {
        order.set(index, id as usize);
    }
    Ok(bytes)
}

/// `image` has the capacity already.
fn append_shelf(image: &mut Vec<u8>, Draft { record, rows, by_length, graph, .. }: Draft) {
    image.extend_from_slice(&rows);
    drop(rows);
    let start = image.len();
    image.resize(record.end() as usize, 0);
    let mut rest = &mut image[start..];
    let mut take = |size: u64| rest.split_off_mut(..size as usize).or_bug();
    let [_, order, offsets, links, components, common] = record.array_sizes();
    let mut order = NumbersMut::new(take(order), record.id_width());
    for (index, &id) in by_length.iter().enumerate() {
        order.set(index, id as usize);
    }
    graph.write_links(
        NumbersMut::new(take(offsets), record.offset_width()),
        NumbersMut::new(take(links), record.id_width()),
    );
    graph.write_components(NumbersMut::new(take(components), record.id_width()));
    // Every word is common until a list of common words is given.
    take(common).fill(0xFF);
}
