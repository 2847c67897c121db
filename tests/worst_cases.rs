//! Lists built to break a solver, each on a small stack.

use crate::support::families::{self, Case};
use crate::support::oracle::{is_step, one_apart};
use crate::support::{held, listed, owned};
use word_ladder::{
    Dictionary, Edit, Error, MAX_PATH_WORDS, Moves, Rules, Solver, all_paths, length,
};

fn check(case: Case) {
    let thread = std::thread::Builder::new().stack_size(64 << 10);
    thread.spawn(move || check_here(&case)).unwrap().join().unwrap();
}

fn check_here(Case { start, end, words, length: wanted, count }: &Case) {
    let (rules, wanted_length) = (Rules::new(), Some(*wanted).filter(|&length| length > 0));
    assert_eq!(length(start, end, words, rules), Ok(wanted_length));
    let dictionary = Dictionary::from_words(words).unwrap();
    let text_size: usize = words.iter().map(|word| word.len() + 1).sum();
    // The format's bound: 12 links of 4 bytes for each letter, beside the smaller arrays.
    assert!(dictionary.image_size() < 56 * text_size, "the index is linear in the text");

    let mut solver = Solver::new(&dictionary).unwrap();
    let mut search = solver.search(start, end, rules).unwrap();
    assert_eq!((search.length(), search.count()), (wanted_length, *count));
    let mut paths = listed(&mut search, 200);
    assert_eq!(paths.len() as u64, *count.min(&200));
    assert_eq!(search.familiar_path().map(owned).as_ref(), paths.first());
    if *count <= 200 {
        assert_eq!(held(&all_paths(start, end, words, rules).unwrap()), paths);
    } else {
        paths.push(owned(search.nth_path(count - 1).unwrap()));
    }
    if count.saturating_mul(*wanted as u64) > MAX_PATH_WORDS as u64 {
        assert_eq!(all_paths(start, end, words, rules).err(), Some(Error::TooManyPaths));
    }
    assert!(paths.is_sorted_by(|a, b| a < b));
    for path in paths {
        assert_eq!((&path[0], &path[path.len() - 1], path.len()), (start, end, *wanted));
        assert!(
            path.windows(2)
                .all(|step| one_apart(&step[0], &step[1]) && dictionary.contains(&step[1]))
        );
    }
}

#[test]
fn a_hypercube_has_factorially_many_ladders() {
    check(families::hypercube(12, 2));
    check(families::hypercube(3, 26));
}

#[test]
fn a_count_is_exact_up_to_its_limit_and_then_saturates() {
    check(families::diamonds(24, 3));
    check(families::diamonds(63, 2));
    check(families::diamonds(64, 2));
    check(families::diamonds(129, 2));
}

#[test]
fn nth_is_right_when_the_count_has_saturated() {
    let case = families::diamonds(70, 2);
    let dictionary = Dictionary::from_words(&case.words).unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();
    let mut search = solver.search(&case.start, &case.end, Rules::new()).unwrap();
    let first = owned(search.nth_path(0).unwrap());
    // Each diamond is one binary digit of a path's number.
    for n in [1, 1 << 63, 0x0123_4567_89AB_CDEF, u64::MAX - 1] {
        let path = owned(search.nth_path(n).unwrap());
        let digits = path.iter().zip(&first).skip(1).step_by(2).map(|(a, b)| u128::from(a != b));
        assert_eq!(digits.fold(0, |number, digit| number << 1 | digit), n.into());
    }
}

#[test]
fn a_ladder_of_100_000_steps_needs_no_deep_stack() {
    check(families::snake(100_000));
}

#[test]
fn long_words_may_differ_only_at_every_eighth_letter() {
    check(families::sparse_snake(3000, 128));
}

#[test]
fn ids_widen_at_the_right_size() {
    check(families::snake(65_534));
    check(families::snake(65_535));
}

#[test]
fn listing_enters_no_dead_end() {
    check(families::trap(64, true, false));
    check(families::trap(64, false, true));
    check(families::trap(64, true, true));
}

#[test]
fn huge_groups_take_linear_space() {
    check(families::clique(40_000));
    check(families::biclique(20_000));
}

#[test]
fn listing_finds_the_few_ways_out_of_a_large_hub() {
    check(families::funnel(90));
    check(families::funnel(20_000));
}

#[test]
fn words_may_be_as_long_as_the_limit() {
    check(families::long_words(1024));
    check(families::thermometer(300));
}

#[test]
fn separate_components_have_no_ladder() {
    check(families::halves(3, 13));
}

/// Builds with all three moves, and gives the length, the count and the image's size over the text's.
fn with_all_moves(words: &[String], start: &str, end: &str) -> (Option<usize>, u64, usize) {
    let moves = Moves::CHANGE | Moves::ADD_REMOVE | Moves::ANAGRAM;
    let dictionary = Dictionary::from_words(words).unwrap().with_moves(moves).unwrap();
    let reopened = Dictionary::from_owned_image(dictionary.to_image().unwrap()).unwrap();
    let mut solver = Solver::new(&reopened).unwrap();
    let mut search = solver.search(start, end, Rules::new()).unwrap();
    assert_eq!(listed(&mut search, usize::MAX).len() as u64, search.count());
    let text_size: usize = words.iter().map(|word| word.len() + 1).sum();
    (search.length(), search.count(), dictionary.image_size().div_ceil(text_size))
}

#[test]
fn thousands_of_anagrams_take_linear_space() {
    let mut words = families::hypercube(7, 7).words;
    words.retain(|word| ('a'..='g').all(|letter| word.contains(letter)));
    assert_eq!(words.len(), 5040);
    // The start grows into 7 of them, the end shrinks to 1, and every two are a step apart.
    let (length, count, growth) = with_all_moves(&words, "abcdef", "gfedcbaz");
    assert!(length == Some(4) && count == 7 && growth <= 4, "{length:?} {count} {growth}");
}

#[test]
fn one_long_word_does_not_widen_the_short_ones() {
    let (mut words, long) = (families::snake(2000).words, "ab".repeat(512));
    let (.., without) = with_all_moves(&words, "a", "b");
    words.push(long.clone());
    let (length, count, growth) = with_all_moves(&words, &long[1..], &long[..1023]);
    assert!(length == Some(3) && count == 1 && growth <= without, "{length:?} {count} {growth}");
}

#[test]
fn a_word_may_grow_a_letter_at_a_time_up_to_the_limit() {
    let words = Vec::from_iter((1..=1024).map(|letters| "a".repeat(letters)));
    assert_eq!(with_all_moves(&words, "a", &words[1023]), (Some(1024), 1, 2));
}

#[test]
fn thousands_of_words_may_shrink_to_one() {
    // The start grows into 20,000 words, each of which shrinks to `xy` after two changes.
    let firsts = || ('\u{4E00}'..).take(20_000);
    let grown = firsts()
        .flat_map(|first| [format!("{first}ab"), format!("{first}xb"), format!("{first}xy")]);
    let words = Vec::from_iter(grown.chain(["xy".into()]));
    let (length, count, growth) = with_all_moves(&words, "ab", "y");
    assert!(length == Some(6) && count == 20_000 && growth <= 8, "{length:?} {count} {growth}");
}

#[test]
fn a_component_too_deep_for_the_table_is_searched() {
    for (steps, covered) in [(254, 255), (255, 0), (600, 0)] {
        let case = families::snake(steps);
        let dictionary =
            Dictionary::from_words(&case.words).unwrap().with_distance_table(usize::MAX).unwrap();
        assert_eq!(dictionary.table_coverage().unwrap().words, covered);
        let mut solver = Solver::new(&dictionary).unwrap();
        for (from, start) in case.words.iter().enumerate().take(4) {
            for (to, end) in case.words.iter().enumerate() {
                for [a, b] in [[start, end], [end, start]] {
                    assert_eq!(solver.length(a, b, Rules::new()), Ok(Some(from.abs_diff(to) + 1)));
                }
            }
        }
        assert_eq!(
            listed(&mut solver.search(&case.start, &case.end, Rules::new()).unwrap(), 2),
            [case.words]
        );
    }
}

#[test]
fn a_table_is_right_through_hubs_and_past_its_first_batch() {
    for case in [
        families::biclique(300),
        families::funnel(300),
        families::hypercube(9, 2),
        families::diamonds(90, 2),
    ] {
        let hidden = Vec::from_iter(case.words.iter().skip(3).step_by(11));
        let plain = Dictionary::from_words(&case.words)
            .unwrap()
            .with_edit_words(Edit::Hidden, &hidden)
            .unwrap();
        let tabled = plain.with_distance_table(usize::MAX).unwrap();
        assert!(tabled.table_coverage().unwrap().words > 256);
        let mut solvers = [&plain, &tabled].map(|dictionary| Solver::new(dictionary).unwrap());
        for start in case.words.iter().step_by(19) {
            for end in case.words.iter().rev().step_by(23) {
                let [searched, looked_up] = solvers.each_mut().map(|solver| {
                    let length = solver.length(start, end, Rules::new());
                    let mut search = solver.search(start, end, Rules::new()).unwrap();
                    (length, search.count(), listed(&mut search, 3))
                });
                assert_eq!(searched, looked_up, "{start} {end}");
            }
        }
    }
}

#[test]
fn long_unlisted_ends_fit_a_full_solver_on_a_mixed_shelf() {
    let chain = |letter: &str, longest: usize| {
        let words = (2..=longest).map(|letters| letter.repeat(letters));
        Dictionary::from_words(words).unwrap().with_moves(Moves::ADD_REMOVE).unwrap()
    };
    let count = |solver: &mut Solver<'_>, letter: &str, longest: usize| {
        let mut search = solver.search(letter, letter.repeat(longest + 1), Rules::new())?;
        let paths = listed(&mut search, 9);
        Ok::<_, Error>((paths.len(), paths[0].len(), search.familiar_path().unwrap().len()))
    };
    // This is the size that was first published for these words.
    let (dictionary, mut buffer) = (chain("a", 701), vec![0; 9104]);
    assert_eq!(
        count(&mut Solver::new_in(&dictionary, &mut buffer).unwrap(), "a", 701),
        Ok((1, 702, 702))
    );

    let dictionary = chain("😀", 1023);
    let mut buffer = vec![0; Solver::buffer_size(&dictionary)];
    for solver in [Solver::new(&dictionary), Solver::new_in(&dictionary, &mut buffer)] {
        assert_eq!(count(&mut solver.unwrap(), "😀", 1023), Ok((1, 1024, 1024)));
    }
}

#[test]
fn ranks_and_moves_hold_past_65_535_words() {
    // Every fifth word of each length, so that there are many ladders but no large group.
    let words = [families::hypercube(4, 22).words, families::hypercube(5, 10).words].concat();
    let words = Vec::from_iter(words.iter().step_by(5).chain(&words[..1]).map(String::as_str));
    let ranked = Vec::from_iter(words.iter().rev().skip(1).copied());
    let moves = Moves::CHANGE | Moves::ADD_REMOVE | Moves::ANAGRAM;
    let built =
        Dictionary::from_words(&words).unwrap().with_edit_words(Edit::Ranks, &ranked).unwrap();
    let image = built.with_moves(moves).unwrap().to_image().unwrap();
    let dictionary = Dictionary::from_image(&image).unwrap();
    assert!(dictionary.word_count() > 66_000);
    assert!(ranked.iter().zip(1..).all(|(word, rank)| dictionary.rank(word) == Some(rank)));

    let mut solver = Solver::new(&dictionary).unwrap();
    // The first two are listed, and the last two are not. Each has neighbours among the last ids.
    for word in [words[46_800], ranked[0], "vvvu", "jjijb"] {
        let mut wanted =
            Vec::from_iter(ranked.iter().copied().filter(|other| is_step(moves, word, other)));
        wanted.sort();
        assert!(wanted.len() > 3);
        assert_eq!(owned(solver.neighbours(word).unwrap()), wanted, "{word}");
    }
    let hints = solver.hints(words[1], words[46_800], Rules::new()).unwrap().unwrap();
    assert!(hints.words().all(|word| is_step(moves, words[1], word)));
}

#[test]
fn a_table_spares_the_search() {
    let case = families::hypercube(3, 12);
    let plain = Dictionary::from_words(&case.words).unwrap();
    let tabled = plain.with_distance_table(usize::MAX).unwrap();
    // A search leaves the words that it reached in the solver's buffer.
    let bytes_written = |dictionary: &Dictionary<'_>, ask: fn(&mut Solver<'_>)| {
        let mut buffers = [(); 2].map(|()| vec![0xAA; Solver::buffer_size(dictionary)]);
        Solver::new_in(dictionary, &mut buffers[0]).unwrap();
        ask(&mut Solver::new_in(dictionary, &mut buffers[1]).unwrap());
        buffers[0].iter().zip(&buffers[1]).filter(|(a, b)| a != b).count()
    };
    let length: fn(&mut Solver<'_>) =
        |solver| assert_eq!(solver.length("aaa", "lll", Rules::new()), Ok(Some(4)));
    let search: fn(&mut Solver<'_>) =
        |solver| assert_eq!(solver.search("aaa", "lll", Rules::new()).unwrap().count(), 6);
    assert!(bytes_written(&plain, length) > 100 && bytes_written(&plain, search) > 200);
    assert!(bytes_written(&tabled, length) == 0 && bytes_written(&tabled, search) < 100);
}
