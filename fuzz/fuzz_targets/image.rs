//! Edits a good image, makes its checksum right, and queries whatever opens.
#![no_main]

#[path = "../../tests/support/image.rs"]
#[allow(dead_code)]
mod image;
#[path = "../../tests/support/oracle.rs"]
#[allow(dead_code)]
mod oracle;

use std::sync::LazyLock;

use word_ladder::{Dictionary, ListOptions, Moves};

/// Small ones, so that a few edits can make another graph that is consistent.
static IMAGES: LazyLock<[Vec<u8>; 14]> = LazyLock::new(|| {
    let of = |words: &[&str]| Dictionary::from_words(words).unwrap().to_image().unwrap();
    let with_hub = Vec::from_iter(('a'..='z').map(String::from));
    let with_moves = |words: &[&str], moves| {
        Dictionary::from_words(words).unwrap().with_moves(moves).unwrap().to_image().unwrap()
    };
    let options = ListOptions::new().tiles("ab,abc").keep_spelling(true);
    let all_moves =
        Dictionary::from_image(include_bytes!("../../tests/frozen/version-3.img")).unwrap();
    let packed = |words: &[&str]| {
        Dictionary::from_words(words).unwrap().without_links().unwrap().to_image().unwrap()
    };
    [
        include_bytes!("../../tests/frozen/version-5.img").to_vec(),
        packed(&["aa", "ab", "ac", "ba", "bb", "bc", "cb", "cc"]),
        packed(&["aaaaaaaa", "baaaaaaa", "bbaaaaaa", "bbbaaaaa", "cdefghij"]),
        include_bytes!("../../tests/frozen/version-4.img").to_vec(),
        all_moves.without_links().unwrap().to_image().unwrap(),
        include_bytes!("../../tests/frozen/version-3.img").to_vec(),
        Dictionary::from_text("aab\nAbb\nabcb\nbb", &options).unwrap().0.to_image().unwrap(),
        include_bytes!("../../tests/frozen/version-2.img").to_vec(),
        with_moves(&["a", "aé", "éa", "aéa"], Moves::ADD_REMOVE | Moves::ANAGRAM),
        with_moves(&["ab", "ba", "bb", "c"], Moves::CHANGE | Moves::ANAGRAM),
        include_bytes!("../../tests/frozen/version-1.img").to_vec(),
        of(&["aa", "ab", "bb", "éb", "a", "zzz"]),
        of(&["a", "b", "c"]),
        Dictionary::from_words(&with_hub).unwrap().to_image().unwrap(),
    ]
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, edits)) = input.split_first() else { return };
    let mut bytes = IMAGES[usize::from(choice) % IMAGES.len()].clone();
    for &[kind, low, high, byte] in edits.as_chunks().0 {
        let place = 16 + usize::from(u16::from_le_bytes([low, high])) % (bytes.len() - 15);
        match kind % 8 {
            _ if place == bytes.len() => bytes.push(byte),
            0 => bytes.insert(place, byte),
            1 => drop(bytes.remove(place)),
            _ => bytes[place] = byte,
        }
    }
    image::seal(&mut bytes);
    image::exercise_small(&bytes);
    if let Ok(dictionary) = Dictionary::from_image(&bytes) {
        image::exercise(&dictionary);
    }
});
