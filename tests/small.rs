//! Small images, and the engine that plays on them in place.

use word_ladder::small::{self, Limit};
use word_ladder::{
    Dictionary, Edit, Error, Game, List, ListOptions, Moves, Series, SeriesOptions, Solver,
};

use crate::support::families;

fn packed(dictionary: &Dictionary<'_>) -> Vec<u8> {
    dictionary.without_links().unwrap().to_image().unwrap()
}

fn packed_words(words: &[String]) -> Vec<u8> {
    packed(&Dictionary::from_words(words).unwrap())
}

#[test]
fn a_board_reads_what_a_player_types_as_a_host_does() {
    let options = ListOptions::new;
    for (text, options, typed) in [
        (
            "piña pina papá",
            options().fold_accents(true).spell("ñ=ñ"),
            "PIÑA pin\u{303}a PÍNA papa\u{301} pȁpa pinña",
        ),
        ("piña papá", options().fold_accents(true).keep_spelling(true), "PINA papá Papà"),
        ("père pere", options(), "PÈRE pe\u{300}re pére"),
        ("Maß Mast", options().spell("ß=ss"), "MASS maẞ maß mas"),
        ("pijn pin", options().spell("ij=ĳ"), "PIJN PIjn pĲn pĳn pjn"),
        ("ılık ilik", options().spell("I=ı,İ=i"), "ILIK İLİK Ilik"),
        ("λόγος σός", options(), "ΛΌΓΟΣ λόγοσ ΣΌΣ ςός"),
        ("kés szép", options().tiles("sz,cs"), "SZÉP Szép csép szp"),
        ("काम कम", options().graphemes(true), "काम क\u{200D}म कामा"),
        ("Cat cot", options().keep_case(true), "Cat cat COT"),
    ] {
        let host = Dictionary::from_text(text, &options).unwrap().0;
        let image = packed(&host);
        let board = small::Dictionary::from_image(&image).unwrap();
        let mut buffer = vec![0; small::Game::buffer_size(&board)];
        let padded = format!(" {}\r\n", host.word(0).unwrap());
        for word in typed.split(' ').chain([&*padded, "", "a\0"]) {
            let on_host = Game::new(&host, word, word).ok().flatten().map(|game| game.end());
            let game = small::Game::new_in(&board, word, word, &mut buffer).ok().flatten();
            assert_eq!(game.as_ref().map(small::Game::end), on_host, "{word}");
            assert_eq!(board.contains(word), on_host.is_some(), "{word}");
        }
    }
}

#[test]
fn the_engine_takes_what_it_promises_and_names_the_limit_past_that() {
    let with_alphabet = |alphabet: usize, letters: usize| {
        let repeated = |letter: char| letter.to_string().repeat(letters);
        packed_words(&Vec::from_iter(('а'..).take(alphabet).map(repeated)))
    };
    for (alphabet, letters) in [(32, 8), (64, 7), (128, 6)] {
        assert_eq!(small::Dictionary::limit_passed(&with_alphabet(alphabet, letters)), Ok(None));
        let too_long = with_alphabet(alphabet, letters + 1);
        let limit = Limit::Letters { letters: letters + 1, alphabet };
        assert_eq!(small::Dictionary::limit_passed(&too_long), Ok(Some(limit)));
        assert_eq!(small::Dictionary::from_image(&too_long).err(), Some(Error::NeedsUsualLibrary));
        assert_eq!(Dictionary::from_image(&too_long).unwrap().word_count(), alphabet);
    }

    let words = families::hypercube(4, 16).words;
    let too_many = packed_words(&words);
    assert_eq!(small::Dictionary::limit_passed(&too_many), Ok(Some(Limit::Words { letters: 4 })));
    assert!(Dictionary::from_image(&too_many).unwrap().words().eq(&words));
    let most = packed_words(&words[..65_535]);
    let board = small::Dictionary::from_image(&most).unwrap();
    let mut buffer = vec![0; small::Game::buffer_size(&board)];
    let mut game = small::Game::new_in(&board, "pppo", "aaaa", &mut buffer).unwrap().unwrap();
    assert!(game.solution().eq(["pppo", "appo", "aapo", "aaao", "aaaa"]));

    let anagrams = Dictionary::from_words(["at"]).unwrap().with_moves(Moves::ANAGRAM).unwrap();
    assert_eq!(small::Dictionary::limit_passed(&packed(&anagrams)), Ok(Some(Limit::Moves)));
}

#[test]
fn a_buffer_holds_a_hundred_moves_and_more_with_room() {
    let case = families::snake(300);
    let image = packed_words(&case.words);
    let board = small::Dictionary::from_image(&image).unwrap();
    let least = small::Game::buffer_size(&board);
    for spare in [0, 50] {
        let mut buffer = vec![0xAA; least + spare * (case.start.len() + 1)];
        let mut game =
            small::Game::new_in(&board, &case.start, &case.end, &mut buffer).unwrap().unwrap();
        let refusal = case.words[1..].iter().find_map(|word| game.play(word).err());
        assert_eq!((game.steps(), refusal), (100 + spare, Some(Error::BufferTooSmall)));
        assert_eq!(game.to_go(), Some(200 - spare), "a refused move loses nothing");
        assert!(game.solution().map(|word| word.to_string()).eq(case.words.iter().cloned()));
    }
    let refusal =
        small::Game::new_in(&board, &case.start, &case.end, &mut vec![0; least - 1]).err();
    assert_eq!(refusal, Some(Error::BufferTooSmall));
}

#[test]
fn a_fair_puzzles_solution_has_only_common_words_on_either_engine() {
    let host = Dictionary::english().with_lengths(&[4]).unwrap().without_links().unwrap();
    let image = host.to_image().unwrap();
    let board = small::Dictionary::from_image(&image).unwrap();
    let mut buffer = vec![0; Game::buffer_size(&host)];
    for puzzle in Series::new(&host, &SeriesOptions::new(7..=7)).unwrap().take(365) {
        let puzzle = puzzle.unwrap();
        let mut game = Game::new_in(&host, puzzle.start, puzzle.end, &mut buffer).unwrap().unwrap();
        assert!(game.solution().all(|word| host.is_common(word)), "{puzzle:?}");
        let mut game =
            small::Game::new_in(&board, puzzle.start, puzzle.end, &mut buffer).unwrap().unwrap();
        assert!(game.solution().map(|word| word.to_string()).eq(puzzle.ladder.iter().copied()));
    }
}

#[test]
fn a_small_dictionary_stays_small_after_any_edit() {
    let full = Dictionary::from_words(["at", "cat", "cot", "dot"]).unwrap();
    let small = Dictionary::from_owned_image(packed(&full)).unwrap();
    let edits =
        [Edit::Add, Edit::Remove, Edit::Common, Edit::Hidden, Edit::Hide, Edit::Ends, Edit::Ranks];
    let copies = |from: &Dictionary<'_>| {
        let edited = edits.map(|edit| from.with_edit_words(edit, &["cot", "cut"]));
        let others = [
            from.with_lengths(&[3]),
            from.with_moves(Moves::ANAGRAM),
            from.with_distance_table(0),
            from.try_clone(),
        ];
        Vec::from_iter(edited.into_iter().chain(others).map(Result::unwrap))
    };
    for (of_small, of_full) in copies(&small).iter().zip(copies(&full)) {
        assert!(of_small.is_small() && !of_full.is_small());
        assert_eq!(of_small.to_image().unwrap(), packed(&of_full));
        assert_eq!(of_small.list(List::Ranks, None), of_full.list(List::Ranks, None));
    }
}

#[test]
fn the_least_buffers_for_a_small_image_do_not_grow_with_its_hubs() {
    let words = families::biclique(400).words;
    let small = Dictionary::from_owned_image(packed_words(&words)).unwrap();
    // These are the sizes that release 2 gave for the same words.
    assert_eq!(Game::buffer_size(&small), words.len() + 1280 + 202);
    assert_eq!(Solver::small_buffer_size(&small), words.len() + 3776);
}
