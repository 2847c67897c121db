//! Images open for ever, and no bytes do harm.

use crate::support::image::{crc32, exercise, exercise_small, seal};
use crate::support::oracle::{Oracle, Words};
use crate::support::{listed, owned};
use word_ladder::{Dictionary, Edit, Error, Game, List, ListOptions, Moves, Rules, Solver, small};

/// Made by release 1.0.0 from text, skipping capitals. It has three lengths, a hub and common
/// marks.
const VERSION_1: &[u8] = include_bytes!("frozen/version-1.img");

/// Made from text, with all three moves, folded accents, the rules `ñ=ñ,ß=ss,ij=ĳ`,
/// and all three marks.
const VERSION_2: &[u8] = include_bytes!("frozen/version-2.img");

/// Made from text, with all three moves, folded accents, kept spellings, grapheme clusters, the tiles `sz,cs`,
/// a rule that drops U+3099, and a hidden word.
const VERSION_3: &[u8] = include_bytes!("frozen/version-3.img");

/// A small image, made from text, with two lengths and with common, hidden and end marks.
const VERSION_4: &[u8] = include_bytes!("frozen/version-4.img");

/// A packed image, made from text, with folded accents, kept spellings, the rule `ñ=ñ`, the tile `ll`, two lengths, and
/// common, hidden and end marks.
const VERSION_5: &[u8] = include_bytes!("frozen/version-5.img");

fn refusal(image: &[u8]) -> Option<Error> {
    Dictionary::from_image(image).err()
}

fn numbers(fields: &[u32]) -> Vec<u8> {
    fields.iter().flat_map(|field| field.to_le_bytes()).collect()
}

#[test]
fn a_version_1_image_opens_whole() {
    let dictionary = Dictionary::from_image(VERSION_1).unwrap();
    assert_eq!(dictionary.word_count(), 112);
    assert!(
        dictionary.contains("Año") && dictionary.is_common("word") && !dictionary.is_common("card")
    );
    assert!(Solver::buffer_size(&dictionary) <= 8307);

    let mut solver = Solver::new(&dictionary).unwrap();
    let mut search = solver.search("COLD", "warm", Rules::new()).unwrap();
    assert_eq!(search.familiar_path().unwrap().to_string(), "cold cord word ward warm");
    assert_eq!(search.next_path().unwrap().to_string(), "cold cord card ward warm");
    assert_eq!(
        listed(&mut solver.search("文一", "中丁", Rules::new()).unwrap(), 9),
        [["文一", "中一", "中丁"]]
    );
    assert_eq!(solver.search("cat", "dog", Rules::new()).unwrap().count(), 2);
}

#[test]
fn a_version_2_image_opens_whole() {
    let dictionary = Dictionary::from_image(VERSION_2).unwrap();
    let words = "a at act año cat cot pĳn cast cats mass mast pere coast";
    assert!(dictionary.words().eq(words.split(' ')));
    assert_eq!(dictionary.moves(), Moves::CHANGE | Moves::ADD_REMOVE | Moves::ANAGRAM);
    assert!(
        ["AÑO", "Maß", "PIJN", "père"].iter().all(|word| dictionary.contains(word))
            && !dictionary.contains("ano")
    );
    assert!(
        dictionary.is_hidden("cot")
            && dictionary.is_common("cats")
            && !dictionary.is_common("cast")
    );
    assert_eq!(
        ["cast", "cat", "at"].map(|word| dictionary.rank(word)),
        [Some(1), Some(2), Some(3)]
    );

    let mut solver = Solver::new(&dictionary).unwrap();
    assert_eq!(
        listed(&mut solver.search("a", "maß", Rules::new()).unwrap(), 9),
        [["a", "at", "cat", "cast", "mast", "mass"]]
    );
    assert!(solver.neighbours("scat").unwrap().eq(["cast", "cat", "cats"]));
}

#[test]
fn a_version_3_image_opens_whole() {
    let dictionary = Dictionary::from_image(VERSION_3).unwrap();
    assert!(dictionary.words().eq("ép कम काम ばし kép kés pék szép szesz".split(' ')));
    assert!(dictionary.contains("はし") && dictionary.is_hidden("PEK"));
    let mut solver = Solver::new(&dictionary).unwrap();
    assert_eq!(
        listed(&mut solver.search("KES", "szesz", Rules::new()).unwrap(), 9),
        [["kés", "kép", "szép", "szesz"]]
    );
    assert!(solver.neighbours("csep").unwrap().eq(["ép", "kép", "szép"]));
    assert_eq!(solver.length("काम", "कम", Rules::new()), Ok(Some(2)));
}

#[test]
fn a_version_4_image_opens_whole() {
    let dictionary = Dictionary::from_image(VERSION_4).unwrap();
    assert!(
        dictionary.words().eq("ano año cat cot dot card cold cord ward warm word worm".split(' '))
    );
    assert!(
        dictionary.is_hidden("CARD")
            && dictionary.is_common("worm")
            && !dictionary.is_common("ward")
    );
    assert_eq!(dictionary.list(List::Ends, None).unwrap(), ["cold", "warm"]);
    let mut buffer = [0; 1318];
    let mut game = Game::new_in(&dictionary, "cold", "warm", &mut buffer).unwrap().unwrap();
    assert!(game.solution().eq(["cold", "cord", "word", "worm", "warm"]));
}

#[test]
fn a_version_4_image_saves_as_the_same_dictionary_in_version_5() {
    let old = Dictionary::from_image(VERSION_4).unwrap();
    let image = old.to_image().unwrap();
    let new = Dictionary::from_image(&image).unwrap();
    for list in [List::Words, List::Common, List::Hidden, List::Ends] {
        assert_eq!(new.list(list, None), old.list(list, None));
    }
    assert_eq!(small::Dictionary::from_image(VERSION_4).err(), Some(Error::NeedsUsualLibrary));
    assert!(small::Dictionary::from_image(&image).unwrap().contains("AÑO"));
}

#[test]
fn a_version_5_image_opens_whole_in_both_engines() {
    let dictionary = Dictionary::from_image(VERSION_5).unwrap();
    assert!(dictionary.words().eq("año sol calla capa caña papá".split(' ')));
    assert_eq!(dictionary.list(List::Common, None).unwrap(), ["calla", "capa", "papá"]);
    assert_eq!(dictionary.list(List::Hidden, None).unwrap(), ["caña"]);
    assert_eq!(dictionary.list(List::Ends, None).unwrap(), ["calla", "papá"]);

    let in_place = small::Dictionary::from_image(VERSION_5).unwrap();
    // This is the size that was first published for it.
    let mut buffer = [0; 60];
    let mut game = small::Game::new_in(&in_place, "PAPA", "CALLA", &mut buffer).unwrap().unwrap();
    assert!(game.solution().eq(["papá", "capa", "calla"]));
}

#[test]
fn the_bytes_of_version_5_are_as_the_format_says() {
    let mut wanted = [
        &b"\x89LADDER\n"[..],
        &numbers(&[0, 0, 5, 1 + 2 + 512, 1]),
        &numbers(&[2, 2, 3, 1, 24]),
        b"aot",
        // The joiners stand for nothing, and each capital for its letter.
        "\0\x03\x02\u{200C}\u{200D}".as_bytes(),
        b"\x01\x01\x01aA\x01\x01\x01oO\x01\x01\x01tT",
        &numbers(&[2, 0, 2, 1, 2, 1]),
        &[0, 0, 2, 0],
        &[0, 0b00_10, 0, 0b10_01],
        &[0b11, 0b10],
        b"\x01\0To",
    ]
    .concat();
    seal(&mut wanted);
    let words = Dictionary::from_text("at To", &ListOptions::new().keep_spelling(true)).unwrap().0;
    let marked = words
        .with_edit_words(Edit::Ranks, &["to"])
        .unwrap()
        .with_edit_words(Edit::Hidden, &["to"])
        .unwrap();
    assert_eq!(marked.without_links().unwrap().to_image().unwrap(), wanted);
}

#[test]
fn each_engine_refuses_what_only_the_other_opens_in_place() {
    for small in [VERSION_4, VERSION_5] {
        assert_eq!(Dictionary::from_image_in_place(small).err(), Some(Error::NeedsSmallLibrary));
        assert_eq!(Dictionary::from_trusted_image(small).err(), Some(Error::NeedsSmallLibrary));
    }
    assert_eq!(small::Dictionary::from_image(VERSION_1).err(), Some(Error::NeedsUsualLibrary));
}

#[test]
fn an_image_opens_though_its_spelling_is_cleaned_otherwise_now() {
    // A later Unicode gives U+A7CE a small letter, and an earlier one has neither.
    let options = ListOptions::new().keep_spelling(true);
    let mut image = Dictionary::from_text("Ḁ", &options).unwrap().0.to_image().unwrap();
    image[60..67].copy_from_slice("\u{A7CF}\0\u{A7CE}".as_bytes());
    seal(&mut image);
    let dictionary = Dictionary::from_image(&image).unwrap();
    assert!(dictionary.words().eq(["\u{A7CE}"]) && dictionary.contains("\u{A7CF}"));
}

#[test]
fn an_image_opens_whole_though_its_clusters_are_split_otherwise_now() {
    // Before Unicode 15.1, क्ष was two clusters, and now it is one. Tiles give the split of that time.
    let text = "क्षम क्षण कम कण तकम क्म";
    for moves in [Moves::CHANGE, Moves::CHANGE | Moves::ADD_REMOVE] {
        let marked = |options: ListOptions<'_>| {
            let plain = Dictionary::from_text(text, &options.tiles("क्").moves(moves)).unwrap().0;
            let ranked = plain.with_edit_words(Edit::Ranks, &["क्षण", "कम"]).unwrap();
            ranked.with_edit_words(Edit::Hidden, &["तकम"]).unwrap().to_image().unwrap()
        };
        let (mut stored, today) =
            (marked(ListOptions::new()), marked(ListOptions::new().graphemes(true)));
        stored[20..24].copy_from_slice(&today[20..24]);
        seal(&mut stored);
        assert_ne!(stored, today);
        assert_eq!(Dictionary::from_image(&stored).unwrap().to_image().unwrap(), today);
        assert_eq!(Dictionary::from_owned_image(stored).unwrap().to_image().unwrap(), today);
    }
}

#[test]
fn the_bytes_of_version_3_are_as_the_format_says() {
    let mut wanted = [
        &b"\x89LADDER\n"[..],
        &numbers(&[0, 0, 3, 1 + 2 + 512 + 1024, 1]),
        &numbers(&[2, 8, 2, 2, 2, 0, 0, 60]),
        b"ma\0\0\0\0\0\0sza\0Sza\0",
        &[0, 0, 1, 0, 2, 0],
        &[1, 0, 0, 0],
        &[0; 4],
        &[0xFF],
        b"TILE\x04\0\0\0\x02\0sz",
    ]
    .concat();
    seal(&mut wanted);
    let options = ListOptions::new().tiles("SZ").keep_spelling(true);
    assert_eq!(Dictionary::from_text("ma\nSza", &options).unwrap().0.to_image().unwrap(), wanted);
    // A spelling must be one of its own word.
    wanted[73] = b'x';
    seal(&mut wanted);
    assert_eq!(refusal(&wanted), Some(Error::BadImage));
}

#[test]
fn a_rule_for_a_mark_in_an_older_image_still_leaves_composed_letters_alone() {
    let options = ListOptions::new().spell("\u{305}=");
    let mut image = Dictionary::from_text("café", &options).unwrap().0.to_image().unwrap();
    assert_eq!(image[16], 2, "no letter is composed with that mark");
    *image.last_mut().unwrap() = 0x81;
    seal(&mut image);
    assert!(
        image.ends_with("\u{301}".as_bytes())
            && Dictionary::from_image(&image).unwrap().contains("café")
    );
}

#[test]
fn the_bytes_of_version_2_are_as_the_format_says() {
    let mut wanted = [
        &b"\x89LADDER\n"[..],
        &numbers(&[0, 0, 2, 1 + 2 + 8 + 16 + 64 + 128, 1]),
        &numbers(&[0, 8, 3, 3, 6, 0, 0, 60]),
        b"at\0t\0ta\0",
        &numbers(&[0, 3, 5, 8]),
        &[1, 0, 0, 0, 2, 0],
        &[0, 0, 2, 0, 4, 0, 6, 0],
        &[1, 0, 2, 0, 0, 0, 2, 0, 0, 0, 1, 0],
        &[0; 6],
        &[0xFF],
        b"ANAG\x06\0\0\0\0\0\x02\0\x01\0",
        b"HIDE\x01\0\0\0\x04",
        b"RANK\x06\0\0\0\x01\0\0\0\x01\0",
        "SPEL\x06\0\0\0\x02\x02ßss".as_bytes(),
    ]
    .concat();
    seal(&mut wanted);
    let moves = Moves::CHANGE | Moves::ADD_REMOVE | Moves::ANAGRAM;
    let options = ListOptions::new().moves(moves).fold_accents(true).spell("ß=ss");
    let (plain, _) = Dictionary::from_text("ta\nàt\nt", &options).unwrap();
    assert_eq!(
        plain
            .with_edit_words(Edit::Ranks, &["t"])
            .unwrap()
            .with_edit_words(Edit::Hidden, &["ta"])
            .unwrap()
            .to_image()
            .unwrap(),
        wanted
    );
}

#[test]
fn what_an_older_reader_would_misread_is_never_version_1() {
    let mut image = VERSION_2.to_vec();
    image[16] = 1;
    seal(&mut image);
    assert_eq!(refusal(&image), Some(Error::BadImage));
}

#[test]
fn a_seed_gives_the_same_puzzle_in_every_release() {
    let dictionary = Dictionary::from_image(VERSION_1).unwrap();
    let words = Words::from_iter(owned(dictionary.words()));
    let common = words.iter().filter(|word| dictionary.is_common(word)).cloned().collect();
    let oracle = Oracle::new(words, &common, &[], &[]);
    let mut solver = Solver::new(&dictionary).unwrap();
    for (seed, start, end) in
        [(0, "vat", "bog"), (1, "ban", "hog"), (20_261_225, "got", "fog"), (u64::MAX, "pat", "don")]
    {
        let puzzle = solver.puzzle(3, 3, seed).unwrap();
        assert_eq!((puzzle.start, puzzle.end), (start, end));
        assert_eq!(oracle.puzzle(3, 3, seed), Some((start.into(), end.into())));
    }
}

#[test]
fn the_bytes_are_as_the_format_says() {
    let mut wanted = [
        &b"\x89LADDER\n"[..],
        &numbers(&[0, 0, 1, 0, 1]),
        &numbers(&[2, 4, 3, 3, 2, 0, 0, 60]),
        "at\0\0it\0\0né\0".as_bytes(),
        &[0, 0, 1, 0, 2, 0, 2, 0],
        &[1, 0, 0, 0],
        &[0, 0, 0, 0, 2, 0],
        &[0b010],
    ]
    .concat();
    seal(&mut wanted);
    let dictionary = Dictionary::from_words(["né", "it", "at"])
        .unwrap()
        .with_edit_words(Edit::Common, &["it"])
        .unwrap();
    assert_eq!(dictionary.to_image().unwrap(), wanted);
    assert_eq!(crc32(b"123456789"), 0xCBF4_3926);
}

#[test]
fn an_empty_dictionary_has_an_image() {
    let image = Dictionary::from_words([""]).unwrap().to_image().unwrap();
    exercise(&Dictionary::from_image(&image).unwrap());
}

#[test]
fn any_cut_any_extra_byte_and_any_flipped_bit_is_a_bad_image() {
    refuses_any_damage(VERSION_1, refusal);
    refuses_any_damage(VERSION_5, |image| small::Dictionary::from_image(image).err());
}

fn refuses_any_damage(original: &[u8], refusal: fn(&[u8]) -> Option<Error>) {
    let mut image = original.to_vec();
    for index in 0..image.len() {
        assert_eq!(refusal(&image[..index]), Some(Error::BadImage));
        for bit in 0..8 {
            image[index] ^= 1 << bit;
            assert_eq!(refusal(&image), Some(Error::BadImage));
            image[index] ^= 1 << bit;
        }
    }
    image.push(0);
    assert_eq!(refusal(&image), Some(Error::BadImage));
}

#[test]
fn a_later_version_is_refused_as_such() {
    let mut image = VERSION_1.to_vec();
    image[16] = 6;
    seal(&mut image);
    assert_eq!(refusal(&image), Some(Error::ImageTooNew));
}

#[test]
fn an_unknown_section_is_passed_over_if_it_is_whole() {
    for (size, wanted) in [(3, None), (2, Some(Error::BadImage)), (4, Some(Error::BadImage))] {
        let mut image = [VERSION_1, b"NEXT", &[size, 0, 0, 0], b"abc"].concat();
        seal(&mut image);
        assert_eq!(refusal(&image), wanted);
    }
}

#[test]
fn a_forged_image_is_refused_or_gives_only_true_ladders() {
    forge_each_byte(VERSION_1);
    forge_each_byte(VERSION_2);
    forge_each_byte(VERSION_3);
    forge_each_byte(VERSION_4);
    forge_each_byte(VERSION_5);
    forge_each_byte(
        &Dictionary::from_image(VERSION_2).unwrap().without_links().unwrap().to_image().unwrap(),
    );
}

fn forge_each_byte(original: &[u8]) {
    let mut opened = 0;
    for index in 16..original.len() {
        for forge in [|byte: u8| byte ^ 1, |_| 0, |byte: u8| byte.wrapping_sub(0x41)] {
            let mut image = original.to_vec();
            image[index] = forge(image[index]);
            seal(&mut image);
            exercise_small(&image);
            // Most of a packed image's bytes are its forms, which only the small engine reads.
            let is_among_forms = original[16] == 5 && (120..original.len() - 120).contains(&index);
            if !is_among_forms
                && let Ok(dictionary) = Dictionary::from_image(&image)
                && image != original
            {
                exercise(&dictionary);
                opened += 1;
            }
        }
    }
    assert!(opened > 20, "changed words and common marks do open");
}

/// An image of three-letter ASCII words in one component, with these links for each node.
fn forged(words: &[&str], links: &[&[u16]]) -> Vec<u8> {
    let narrow = |ids: &[u16]| Vec::from_iter(ids.iter().flat_map(|id| id.to_le_bytes()));
    let offsets = (0..=links.len()).map(|nodes| links[..nodes].concat().len() as u16);
    let counts = [words.len(), links.len(), links.concat().len()].map(|count| count as u32);
    let mut image = [
        &b"\x89LADDER\n"[..],
        &numbers(&[0, 0, 1, 0, 1]),
        &numbers(&[3, 4, counts[0], counts[1], counts[2], 0, 0, 60]),
        (words.join("\0") + "\0").as_bytes(),
        &narrow(&Vec::from_iter(offsets)),
        &narrow(&links.concat()),
        &narrow(&vec![0; words.len()]),
        &[0xFF],
    ]
    .concat();
    seal(&mut image);
    image
}

#[test]
fn a_step_given_both_directly_and_through_a_hub_makes_no_false_ladder() {
    let image =
        forged(&["aaa", "baa", "bba", "bbb"], &[&[1], &[0, 2, 4], &[1, 3, 4], &[2], &[1, 2]]);
    exercise(&Dictionary::from_image(&image).unwrap());
}

#[test]
fn every_member_of_a_hub_must_be_a_step_from_the_others() {
    let with_hub = |words: [&str; 3]| refusal(&forged(&words, &[&[3], &[3], &[3], &[0, 1, 2]]));
    assert_eq!(with_hub(["aaa", "aab", "aac"]), None);
    for words in
        [["aaa", "aab", "aba"], ["aaa", "aab", "abb"], ["aaa", "abb", "bab"], ["aaa", "aab", "zzz"]]
    {
        assert_eq!(with_hub(words), Some(Error::BadImage), "{words:?}");
    }
}

#[test]
fn words_must_be_distinct_and_in_order() {
    assert_eq!(refusal(&forged(&["aaa", "zzz"], &[&[], &[]])), None);
    assert_eq!(refusal(&forged(&["zzz", "aaa"], &[&[], &[]])), Some(Error::BadImage));
    assert_eq!(refusal(&forged(&["aaa", "aaa"], &[&[], &[]])), Some(Error::BadImage));
}

#[test]
fn the_trusting_open_finds_damage_but_not_forgery() {
    assert_eq!(Dictionary::from_trusted_image(VERSION_1).unwrap().word_count(), 112);
    let false_step = forged(&["aaa", "zzz"], &[&[1], &[0]]);
    assert_eq!(refusal(&false_step), Some(Error::BadImage));
    assert!(Dictionary::from_trusted_image(&false_step).is_ok());
    let mut damaged = VERSION_1.to_vec();
    damaged[100] ^= 1;
    for image in [&damaged, &VERSION_1[..100], &[]] {
        assert_eq!(Dictionary::from_trusted_image(image).err(), Some(Error::BadImage));
    }
}

#[test]
fn a_section_survives_a_change_of_marks() {
    let section = b"NEXT\x03\0\0\0abc";
    let mut image = [VERSION_1, section].concat();
    seal(&mut image);
    let marked = Dictionary::from_owned_image(image)
        .unwrap()
        .with_edit_words(Edit::Common, &["card"])
        .unwrap();
    let image = marked.to_image().unwrap();
    assert!(image.ends_with(section) && Dictionary::from_image(&image).unwrap().is_common("card"));
}

#[test]
fn buffers_of_the_sizes_that_were_published_are_accepted() {
    // In C, the first 448 bytes were the handle's.
    for (image, sizes) in [(VERSION_1, [8307, 3953]), (VERSION_2, [8207, 3853])] {
        let dictionary = Dictionary::from_image(image).unwrap();
        for mut buffer in sizes.map(|size| vec![0; size + 448 - word_ladder::HANDLE_SIZE]) {
            assert_eq!(
                Solver::new_in(&dictionary, &mut buffer).unwrap().length(
                    "cat",
                    "cot",
                    Rules::new()
                ),
                Ok(Some(2))
            );
        }
    }
}

#[test]
fn a_series_takes_no_false_step_from_an_image_whose_rule_was_edited() {
    let options = ListOptions::new().spell("q=z");
    let mut image =
        Dictionary::from_text("cat cot dot dog", &options).unwrap().0.to_image().unwrap();
    let from = image.len() - 2;
    image[from] = b'c';
    seal(&mut image);
    exercise(&Dictionary::from_image(&image).unwrap());
}

#[test]
fn a_link_between_words_that_are_not_anagrams_is_refused() {
    let refusal_of = |words: &[&str], links: &[&[u16]]| {
        let order = Vec::from_iter((0..words.len() as u16).flat_map(u16::to_le_bytes));
        let mut image =
            [&forged(words, links), &b"ANAG"[..], &numbers(&[order.len() as u32]), &order].concat();
        (image[16], image[20]) = (2, 128);
        seal(&mut image);
        refusal(&image)
    };
    let all: &[&[u16]] = &[&[1, 2, 3], &[0, 2, 3], &[0, 1, 3], &[0, 1, 2]];
    let hub: &[&[u16]] = &[&[4], &[4], &[4], &[4], &[0, 1, 2, 3]];
    for links in [all, hub] {
        assert_eq!(refusal_of(&["abc", "acb", "bac", "cba"], links), None);
        assert_eq!(refusal_of(&["abc", "acb", "bac", "cbz"], links), Some(Error::BadImage));
        assert_eq!(refusal_of(&["abc", "acb", "baz", "cba"], links), Some(Error::BadImage));
    }
    // Two true pairs, and a false link between their later words.
    assert_eq!(refusal_of(&["abc", "def", "fed", "zzz"], &[&[], &[2], &[1], &[]]), None);
    assert_eq!(
        refusal_of(&["abc", "cba", "def", "fed"], &[&[1], &[0, 3], &[3], &[1, 2]]),
        Some(Error::BadImage)
    );
}
