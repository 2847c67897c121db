//! Both ways in, and every game call, against a brute-force oracle on random lists.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::support::lists::{List, lists, lists_with_hubs, small_lists};
use crate::support::oracle::{Oracle, Words};
use crate::support::{for_all, held, listed, owned};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use word_ladder::{
    Dictionary, Edit, Error, Moves, Path, Rules, Solver, Verdict, all_paths, length,
};

fn length_of(paths: &[Vec<String>]) -> Option<usize> {
    paths.first().map(Vec::len)
}

#[test]
fn both_ways_in_give_the_oracles_paths() {
    for_all(700, (lists(), any::<bool>()), |(list, strict)| {
        let (rules, oracle) =
            (Rules::new().end_must_be_listed(strict).show_hidden(true), list.oracle());
        let image = list.dictionary().to_image().unwrap();
        let dictionary = Dictionary::from_image(&image).unwrap();
        let mut solver = Solver::new(&dictionary).unwrap();
        for (start, end) in list.pairs() {
            let wanted = if strict && !oracle.words.contains(end) {
                vec![]
            } else {
                oracle.paths(start, end, &oracle.words)
            };
            if list.moves == Moves::CHANGE {
                assert_eq!(length(start, end, &list.array, rules), Ok(length_of(&wanted)));
                assert_eq!(held(&all_paths(start, end, &list.array, rules).unwrap()), wanted);
            }
            assert_eq!(solver.length(start, end, rules), Ok(length_of(&wanted)));

            let mut search = solver.search(start, end, rules).unwrap();
            assert_eq!(
                (search.length(), search.count()),
                (length_of(&wanted), wanted.len() as u64)
            );
            for n in 0..=wanted.len() {
                assert_eq!(search.nth_path(n as u64).map(owned).as_ref(), wanted.get(n));
                assert_eq!(search.next_path().map(owned).as_ref(), wanted.get(n));
            }
        }
    });
}

#[test]
fn avoided_words_and_marks_shape_ladders_and_hints() {
    for_all(700, (lists(), 2..9_usize), |(list, skip)| {
        let dictionary = list.dictionary();
        let mut solver = Solver::new(&dictionary).unwrap();
        for (round, (start, end)) in list.pairs().enumerate() {
            let avoided = Vec::from_iter(list.array.iter().skip(round).step_by(skip).cloned());
            solver.avoid(&avoided).unwrap();
            let (oracle, avoided) = (list.oracle(), Words::from_iter(avoided));
            let wanted = oracle.paths(start, end, &(&oracle.shown() - &avoided));
            assert_eq!(
                solver.obstacle(start, end, Rules::new()),
                Ok(oracle.obstacle(start, end, &avoided))
            );
            assert_eq!(solver.length(start, end, Rules::new()), Ok(length_of(&wanted)));

            let mut search = solver.search(start, end, Rules::new()).unwrap();
            assert_eq!(search.familiar_path().map(owned).as_ref(), oracle.familiar(&wanted));
            assert_eq!(search.difficulty(), oracle.difficulty(&wanted));
            assert_eq!(Vec::from_iter(search.paths().map(owned)), wanted);
            assert_eq!(
                search.nth_path(search.count().wrapping_sub(1)).map(owned).as_ref(),
                wanted.last()
            );
            assert_eq!(listed(&mut search, usize::MAX), wanted);

            let hints = solver.hints(start, end, Rules::new()).unwrap();
            assert_eq!(hints.map(|hints| hints.steps() + 1), length_of(&wanted));
            assert_eq!(hints.map_or(vec![], |hints| owned(hints.words())), oracle.hints(&wanted));
        }
    });
}

#[test]
fn a_small_solver_of_any_size_is_right_or_refuses_and_stays_usable() {
    // Ends that are not listed are copied, so long ones leave the least buffer next to no room.
    let stem = "😀".repeat(472);
    let (fitted, refused) = (Cell::new(0), Cell::new(0));
    for_all(150, (lists(), vec(0..300_usize, 6)), |(list, extras)| {
        let long = |word: &str| format!("{stem}{word}");
        let short = |path: Path<'_>| owned(path.map(|word| &word[stem.len()..]));
        let mut words = list.words();
        words.retain(|word| !list.asked[..4].contains(word));
        let dictionary = Dictionary::from_words(words.iter().map(|word| long(word)))
            .unwrap()
            .with_moves(list.moves)
            .unwrap();
        let mut oracle = Oracle::plain(words.clone());
        oracle.moves = list.moves;
        let wanted =
            Vec::from_iter(list.pairs().map(|(start, end)| oracle.paths(start, end, &words)));
        let (least, whole) =
            (Solver::small_buffer_size(&dictionary), Solver::buffer_size(&dictionary));
        assert_eq!(
            Solver::new_in(&dictionary, &mut vec![0; least - 1]).err(),
            Some(Error::BufferTooSmall)
        );
        for size in extras.iter().map(|extra| least + extra).chain([least, whole]) {
            let mut buffer = vec![0xAA; size];
            let mut solver = Solver::new_in(&dictionary, &mut buffer).unwrap();
            for ((start, end), wanted) in list.pairs().zip(&wanted) {
                let (start, end) = (&long(start), &long(end));
                match solver.search(start, end, Rules::new()) {
                    Ok(mut search) => {
                        assert_eq!(search.count(), wanted.len() as u64);
                        assert_eq!(
                            &Vec::from_iter(std::iter::from_fn(|| search.next_path().map(short))),
                            wanted
                        );
                        fitted.set(fitted.get() + 1);
                    }
                    Err(error) => {
                        assert!(error == Error::BufferTooSmall && size < whole);
                        refused.set(refused.get() + 1);
                    }
                }
                match solver.length(start, end, Rules::new()) {
                    Err(Error::BufferTooSmall) if size < whole => {}
                    length => assert_eq!(length, Ok(length_of(wanted))),
                }
            }
        }
    });
    assert!(
        fitted.get() > 1000 && refused.get() > 50,
        "{fitted:?} fitted, and {refused:?} did not"
    );
}

#[test]
fn a_distance_table_gives_the_length_between_any_two_words() {
    let assert_lengths = |list: List| {
        let (plain, words) = (list.dictionary(), Vec::from_iter(list.words()));
        let tabled = plain.with_distance_table(usize::MAX).unwrap();
        let mut solvers = [&plain, &tabled].map(|dictionary| Solver::new(dictionary).unwrap());
        for start in &words {
            for end in words.iter().step_by(1 + words.len() / 60) {
                let [searched, looked_up] =
                    solvers.each_mut().map(|solver| solver.length(start, end, Rules::new()));
                assert_eq!(searched, looked_up, "{start} {end}");
            }
        }
    };
    for_all(100, lists(), assert_lengths);
    for_all(6, lists_with_hubs(), assert_lengths);
}

#[test]
fn a_distance_table_of_any_size_changes_no_answer() {
    let (partial, whole) = (Cell::new(0), Cell::new(0));
    for_all(500, (lists(), vec(any::<Index>(), 8), 0..2000_u64), |(list, picks, short)| {
        let (plain, listed_words) =
            (List { is_small: false, ..list.clone() }.dictionary(), Vec::from_iter(list.words()));
        let picked =
            picks.iter().filter(|_| !listed_words.is_empty()).map(|pick| pick.get(&listed_words));
        let ends = Vec::from_iter(picked.chain(&list.asked));
        let answers = |dictionary: &Dictionary<'_>| {
            let (mut solver, mut text) = (Solver::new(dictionary).unwrap(), String::new());
            for (round, pair) in ends.windows(2).enumerate() {
                let (start, end, rules) =
                    (pair[0], pair[1], Rules::new().show_hidden(round % 3 == 2));
                solver.avoid(&ends[..usize::from(round % 4 == 3)]).unwrap();
                text += &format!("{:?} {:?}", solver.length(start, end, rules), solver.check(pair));
                text += &format!("{:?}", solver.obstacle(start, end, rules));
                text += &format!("{:?}", solver.hints(start, end, rules));
                if let Ok(mut search) = solver.search(start, end, rules) {
                    text += &format!(
                        "{:?} {:?} {search:?}",
                        listed(&mut search, 50),
                        search.difficulty()
                    );
                    search.write_dot(&mut text).unwrap();
                }
            }
            text
        };
        let (wanted, all) = (answers(&plain), plain.table_coverage().unwrap());
        for budget in [
            0,
            all.bytes_for_all.saturating_sub(1 + short),
            all.bytes_for_all - 1,
            all.bytes_for_all,
        ] {
            let tabled = plain.with_distance_table(budget as usize).unwrap();
            let coverage = tabled.table_coverage().unwrap();
            assert!(coverage.bytes as u64 <= budget && coverage.bytes_for_all == all.bytes_for_all);
            assert_eq!(
                coverage.words == all.words_in_all,
                budget == all.bytes_for_all || all.words_in_all == 0
            );
            assert_eq!(
                (answers(&tabled), tabled.to_image().unwrap()),
                (wanted.clone(), plain.to_image().unwrap())
            );
            let kind = if coverage.words == all.words_in_all { &whole } else { &partial };
            kind.set(kind.get() + usize::from(coverage.words > 0));
        }
    });
    assert!(partial.get() > 50 && whole.get() > 200, "{partial:?} {whole:?}");
}

#[test]
fn the_picture_has_each_step_of_each_path_once() {
    for_all(700, lists(), |list| {
        let dictionary = list.dictionary();
        let mut solver = Solver::new(&dictionary).unwrap();
        for (start, end) in list.pairs() {
            let mut dot = String::new();
            solver.search(start, end, Rules::new()).unwrap().write_dot(&mut dot).unwrap();
            let mut edges = owned(dot.lines().filter(|line| line.contains("->")));
            edges.sort();
            let paths = list.oracle().paths(start, end, &list.oracle().shown());
            let steps = paths.iter().flat_map(|path| path.windows(2));
            let wanted: BTreeSet<_> =
                steps.map(|step| format!("  \"{}\" -> \"{}\";", step[0], step[1])).collect();
            assert_eq!(edges, Vec::from_iter(wanted));
        }
    });
}

#[test]
fn a_players_ladder_gets_the_oracles_verdict() {
    for_all(700, (lists(), vec((any::<Index>(), 0..8_u8), 0..6)), |(list, moves)| {
        let (dictionary, oracle) = (list.dictionary(), list.oracle());
        let mut solver = Solver::new(&dictionary).unwrap();
        solver.avoid(&list.array).unwrap();
        let mut ladder = vec![list.asked[0].clone()];
        for (choice, kind) in moves {
            let mut choices = oracle.neighbours(&ladder[ladder.len() - 1]);
            if kind == 0 || choices.is_empty() {
                choices = [&list.array[..], &list.asked[..]].concat();
            }
            ladder.push(choice.get(&choices).clone());
            match solver.check(&ladder).unwrap() {
                Verdict::Invalid { index, fault, .. } => {
                    assert_eq!(oracle.first_fault(&ladder), Some((index, fault)))
                }
                Verdict::Valid { steps, par, .. } => {
                    assert_eq!(oracle.first_fault(&ladder), None);
                    let fewest =
                        oracle.distances(&ladder[0], &oracle.shown()).get(&ladder[steps]).copied();
                    assert_eq!(
                        (steps + 1, par),
                        (ladder.len(), fewest.unwrap_or(steps).min(steps))
                    );
                }
                other => panic!("{other:?}"),
            }
        }
    });
}

#[test]
fn neighbours_are_the_listed_words_one_step_away() {
    for_all(700, lists(), |list| {
        let dictionary = list.dictionary();
        let mut solver = Solver::new(&dictionary).unwrap();
        for word in &list.asked {
            let mut wanted = list.oracle().neighbours(word);
            wanted.retain(|word| !list.hidden.contains(word));
            assert_eq!(owned(solver.neighbours(word).unwrap()), wanted);
        }
    });
}

#[test]
fn distances_are_the_steps_to_every_word() {
    for_all(700, (lists(), 3..20_usize), |(list, skip)| {
        let (dictionary, oracle) = (list.dictionary(), list.oracle());
        let mut solver = Solver::new(&dictionary).unwrap();
        let avoided = Vec::from_iter(list.array.iter().step_by(skip).cloned());
        solver.avoid(&avoided).unwrap();
        let open = &oracle.shown() - &Words::from_iter(avoided);
        for origin in &list.asked {
            let (distances, wanted) =
                (solver.distances(origin).unwrap(), oracle.distances(origin, &open));
            for word in &oracle.words {
                assert_eq!(
                    distances.steps_to(word).unwrap().as_ref(),
                    wanted.get(word),
                    "{origin} to {word}"
                );
            }
            let mut wanted =
                Vec::from_iter(wanted.iter().map(|(word, &steps)| (word.as_str(), steps)));
            wanted.retain(|&(word, steps)| steps == 0 || open.contains(word));
            wanted.sort_by_key(|&(_, steps)| steps);
            assert_eq!(Vec::from_iter(distances.words()), wanted);
        }
    });
}

#[test]
fn marks_survive_an_image_and_a_cut_to_one_length() {
    for_all(700, small_lists(), |list| {
        let (oracle, letters) = (list.oracle(), list.asked[0].chars().count());
        let image = list.dictionary().to_image().unwrap();
        assert_eq!(
            image[16],
            match (list.is_small, oracle.hidden.is_empty() && list.moves == Moves::CHANGE) {
                (true, _) => 5,
                (_, true) => 1,
                _ => 2,
            }
        );
        let whole = Dictionary::from_image(&image).unwrap();
        let part = Dictionary::from_owned_image(
            whole.with_lengths(&[letters]).unwrap().to_image().unwrap(),
        )
        .unwrap();
        let mut in_order = Vec::from_iter(&oracle.words);
        in_order.sort_by_key(|word| word.chars().count());
        assert!(whole.words().eq(in_order));
        for dictionary in [&whole, &part] {
            assert_eq!(dictionary.moves(), list.moves);
            for word in dictionary.words() {
                assert_eq!(dictionary.is_common(word), oracle.common.contains(word));
                assert_eq!(dictionary.is_hidden(word), oracle.hidden.contains(word));
                assert_eq!(dictionary.rank(word), Some(oracle.rank(word)));
            }
        }
        let unmarked = whole
            .with_edit_words(Edit::Hidden, &[""])
            .unwrap()
            .with_edit_words(Edit::Ranks, &[""])
            .unwrap();
        assert_eq!(
            unmarked.to_image().unwrap(),
            List { hidden: vec![], ranked: vec![], ..list }.dictionary().to_image().unwrap()
        );
    });
}

#[test]
fn the_order_of_a_list_does_not_change_its_image() {
    for_all(700, lists(), |mut list| {
        let image = list.dictionary().to_image().unwrap();
        list.array.reverse();
        assert_eq!(list.dictionary().to_image().unwrap(), image);
    });
}

#[test]
fn puzzles_follow_the_documented_method() {
    for_all(700, (small_lists(), 0..7_usize, any::<u64>()), |(list, steps, seed)| {
        assert_puzzle(&list, steps, seed);
    });
}

#[test]
fn stats_and_the_longest_ladder_are_exact() {
    for_all(700, small_lists(), |list| {
        assert_stats(&list);
    });
}

#[test]
fn puzzles_and_stats_see_through_hubs() {
    for_all(6, (lists_with_hubs(), any::<u64>()), |(list, seed)| {
        let image = list.dictionary().with_lengths(&[3]).unwrap().to_image().unwrap();
        assert_ne!(image[36..40], image[40..44], "there are more nodes than words");
        assert_puzzle(&list, 4, seed);
        assert_stats(&list);
    });
}

fn assert_puzzle(list: &List, steps: usize, seed: u64) {
    let (dictionary, letters) = (list.dictionary(), list.asked[0].chars().count());
    let mut solver = Solver::new(&dictionary).unwrap();
    solver.avoid(&list.array).unwrap();
    let puzzle =
        solver.puzzle(letters, steps, seed).map(|puzzle| (puzzle.start.into(), puzzle.end.into()));
    assert_eq!(puzzle, list.oracle().puzzle(letters, steps, seed));
}

fn assert_stats(list: &List) {
    let dictionary = list.dictionary();
    let mut solver = Solver::new(&dictionary).unwrap();
    for letters in [None, Some(list.asked[0].chars().count())] {
        let mut words = list.words();
        words.retain(|word| letters.is_none_or(|letters| word.chars().count() == letters));
        let oracle = list.oracle();
        let mut reach =
            Vec::from_iter(words.iter().map(|word| oracle.distances(word, &oracle.words)));
        let isolated = reach.iter().filter(|from| from.len() == 1).count();
        reach.iter_mut().for_each(|from| from.retain(|word, _| words.contains(word)));
        let components: BTreeSet<_> = reach.iter().map(|from| from.keys().next()).collect();
        let all_steps = || reach.iter().flat_map(|from| from.values().copied());

        let stats = solver.stats(letters);
        assert_eq!((stats.words, stats.components), (words.len(), components.len()));
        assert_eq!(stats.edges, all_steps().filter(|&steps| steps == 1).count() as u64 / 2);
        assert_eq!(stats.isolated, isolated);
        assert_eq!(stats.largest, reach.iter().map(|from| from.len()).max().unwrap_or(0));

        let mut settled = 0;
        let mut progress = |done, total| {
            assert!(settled <= done && total == words.len());
            settled = done;
            ControlFlow::Continue(())
        };
        let longest = solver.longest(letters, Some(&mut progress)).unwrap();
        assert_eq!(settled, words.len());
        assert_eq!(
            longest.map(|longest| longest.steps),
            all_steps().max().filter(|&steps| steps > 0)
        );
        if let Some(longest) = longest {
            assert_eq!(oracle.distances(longest.start, &oracle.words)[longest.end], longest.steps);
        }
    }
}
