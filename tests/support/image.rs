//! Forging images.

use word_ladder::{Dictionary, Edit, Error, Game, ListOptions, small};

/// zlib's CRC-32, a bit at a time.
pub fn crc32(bytes: &[u8]) -> u32 {
    let bit = |crc: u32, _| crc >> 1 ^ ((crc & 1) * 0xEDB8_8320);
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), bit))
}

/// Makes the size and the checksum right for whatever the image now holds.
pub fn seal(image: &mut [u8]) {
    let size = image.len() as u32;
    image[12..16].copy_from_slice(&size.to_le_bytes());
    let checksum = crc32(&image[12..]);
    image[8..12].copy_from_slice(&checksum.to_le_bytes());
}

/// `None` for ends that make no question: they differ in length, or a forged rule leaves nothing of one.
#[track_caller]
fn unless_unfit<T>(result: Result<T, Error>) -> Option<T> {
    match result {
        Err(Error::LengthMismatch | Error::InvalidWord) => None,
        other => Some(other.unwrap()),
    }
}

/// Makes every kind of query, and checks that any ladder it gets is a real one.
pub fn exercise(dictionary: &Dictionary<'_>) {
    use word_ladder::{Format, Path, Rules, Series, SeriesOptions, Solver, Verdict};

    // The flags for kept spellings, tiles and clusters. Without them, words are shown as they are matched.
    let needs_splitting = dictionary.to_image().unwrap()[21] & 0b1110 != 0;
    let assert_steps = |path: Vec<&str>| {
        // Each letter gets one character, as the oracle needs. A forged word or rule may make a word unlike itself.
        let mut known = Vec::new();
        let mut coded = |word: &&str| {
            let (mut codes, mut whole) = (String::new(), String::new());
            _ = dictionary.split(word, |_, clean| {
                let place = known.iter().position(|other| other == clean).unwrap_or(known.len());
                known.push(clean.to_owned());
                codes.extend(char::from_u32(0x4E00 + place as u32));
                whole += clean;
            });
            (codes, whole)
        };
        let (codes, clean): (Vec<_>, Vec<_>) = path.iter().map(&mut coded).unzip();
        let are_steps = |words: &[String]| {
            words
                .windows(2)
                .all(|pair| super::oracle::is_step(dictionary.moves(), &pair[0], &pair[1]))
        };
        let is_unlike_itself = |(word, clean): (&&str, &String)| {
            let finds_another = dictionary.words().any(|other| other == clean);
            word != clean && (finds_another || !dictionary.contains(word))
        };
        let shown = Vec::from_iter(path.iter().map(|word| word.to_string()));
        assert!(
            if needs_splitting {
                are_steps(&codes) || path.iter().zip(&clean).any(is_unlike_itself)
            } else {
                are_steps(&shown)
            },
            "{path:?}"
        );
    };
    let assert_ladder = |path: Path<'_>| assert_steps(path.collect());
    let words: Vec<&str> = dictionary
        .words()
        .step_by(1 + dictionary.word_count() / 8)
        .chain(["zz", "ZZZ", "tac"])
        .collect();
    let mut solver = Solver::new(dictionary).unwrap();
    for (start, end) in words.iter().flat_map(|start| words.iter().map(move |end| (start, end))) {
        let Some(mut search) = unless_unfit(solver.search(start, end, Rules::new())) else {
            continue;
        };
        search.write_dot(&mut String::new()).unwrap();
        for _ in 0..search.count().min(4) {
            search.next_path().map(assert_ladder);
        }
        search.nth_path(search.count().saturating_sub(1)).map(assert_ladder);
        search.familiar_path().map(assert_ladder);
        search.difficulty();
        solver.hints(start, end, Rules::new()).unwrap().map(|hints| hints.words().count());
        solver.obstacle(start, end, Rules::new()).unwrap();
        let distances = solver.distances(start).unwrap();
        _ = (distances.steps_to(end), distances.words().count());
        solver.neighbours(start).unwrap().for_each(drop);
        if let Verdict::Valid { steps, par, .. } = solver.check(&[start, end]).unwrap() {
            assert!(par <= steps);
        }
        solver.puzzle(start.chars().count(), 2, 0);
        solver.avoid(&[end]).unwrap();
        if let Ok(Some(mut game)) = Game::new(dictionary, start, end) {
            assert_steps(game.solution().collect());
            game.hint().map(|hint| game.play(hint));
            _ = (game.to_go(), game.undo());
        }
    }
    let tabled = dictionary.with_distance_table(1 << 20).unwrap();
    for pair in words.windows(2) {
        let mut solver = Solver::new(&tabled).unwrap();
        if let Some(mut search) = unless_unfit(solver.search(pair[0], pair[1], Rules::new())) {
            search.next_path().map(assert_ladder);
        }
    }
    solver.stats(None);
    solver.longest(None, None).unwrap();
    let mut series = Series::new(dictionary, &SeriesOptions::new(1..=3)).unwrap();
    series.pool_size(None).unwrap();
    for _ in 0..6 {
        series
            .next_puzzle(None)
            .unwrap()
            .into_iter()
            .for_each(|puzzle| assert_steps(puzzle.ladder));
    }
    series.write(3, Format::Csv, &mut String::new(), None).unwrap();
    _ = dictionary.with_lengths(&[2]).and_then(|part| part.with_edit_words(Edit::Common, &words));
    _ = dictionary.with_moves(word_ladder::Moves::ANAGRAM).unwrap().with_edit_text(
        Edit::Common,
        "Maß\nij\n",
        &ListOptions::new(),
        |_| {},
    );
    _ = dictionary
        .with_edit_words(Edit::Hidden, &words)
        .and_then(|copy| copy.with_edit_words(Edit::Ranks, &words));
}

/// Makes every call of the small engine, if the image opens. Its answers may be wrong, but each call must return.
pub fn exercise_small(image: &[u8]) {
    let Ok(dictionary) = small::Dictionary::from_image(image) else { return };
    let mut buffer = vec![0xAA; small::Game::buffer_size(&dictionary)];
    let words = ["PAPA", "calla", "capa", "año", "aa", "bb", "cc", "aaaaaaaa", "bbbaaaaa", ""];
    for (start, end) in words.iter().flat_map(|start| words.iter().map(move |end| (start, end))) {
        let Ok(Some(mut game)) = small::Game::new_in(&dictionary, start, end, &mut buffer) else {
            continue;
        };
        for _ in 0..3 {
            game.hint().map(|hint| game.play(hint));
            _ = (game.to_go(), game.words().last(), game.end());
        }
        game.undo();
        game.solution().for_each(drop);
    }
}
