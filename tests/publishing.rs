//! What a maker of puzzles needs: edits to the lists, filters on a series, and checks against a puzzle.

use word_ladder::{
    Dictionary, Edit, Error, Fault, GradedPuzzle, List, ListOptions, Moves, Obstacle, Rules,
    Series, SeriesOptions, Solver, Verdict,
};

fn lists(dictionary: &Dictionary<'_>) -> [String; 5] {
    [List::Words, List::Common, List::Hidden, List::Ranks, List::Ends]
        .map(|list| dictionary.list(list, None).unwrap().join(" "))
}

fn edited(words: &str, edits: &[(Edit, &str)]) -> Dictionary<'static> {
    let plain = Dictionary::from_text(words, &ListOptions::new()).unwrap().0;
    edits.iter().fold(plain, |dictionary, &(edit, words)| {
        dictionary.with_edit_words(edit, &Vec::from_iter(words.split(' '))).unwrap()
    })
}

#[test]
fn an_edit_keeps_every_other_mark() {
    let marks = [
        (Edit::Common, "cat dot at"),
        (Edit::Hidden, "cot"),
        (Edit::Ranks, "dot at"),
        (Edit::Ends, "cat qat"),
    ];
    let edits = [(Edit::Add, "Dog a cat"), (Edit::Remove, "qat emu"), (Edit::Hide, "at")];
    let dictionary = edited("dot cat cot at qat", &[&marks[..], &edits].concat());
    let wanted = ["a at cat cot dog dot", "cat dot", "at cot", "dot at", "cat"];
    assert_eq!(lists(&dictionary), wanted);
    assert_eq!(dictionary.list(List::Ranks, Some(2)).unwrap(), ["at"]);
    let mixed = dictionary.with_moves(Moves::ADD_REMOVE).unwrap();
    assert_eq!(lists(&mixed.with_edit_words(Edit::Add, &["cat"]).unwrap()), wanted);
    assert_eq!(dictionary.with_edit_words(Edit::Add, &["10th"]).err(), Some(Error::InvalidWord));
}

#[test]
fn a_new_word_is_common_if_all_are_and_new_common_words_replace_the_ends() {
    assert_eq!(
        lists(&edited("cat", &[(Edit::Add, "cot")])),
        ["cat cot", "cat cot", "", "", "cat cot"]
    );
    assert_eq!(lists(&edited("cat cot", &[(Edit::Ends, "emu")]))[4], "");
    assert_eq!(lists(&edited("cat cot", &[(Edit::Ends, "cat"), (Edit::Common, "cot")]))[4], "cot");
}

fn all<'a>(series: &mut Series<'a>) -> Vec<GradedPuzzle<'a>> {
    series.map(Result::unwrap).collect()
}

#[test]
fn the_filters_only_leave_puzzles_out() {
    let words = include_str!("../src/english/common.txt").lines().filter(|word| word.len() == 3);
    let dictionary = Dictionary::from_words(Vec::from_iter(words.step_by(3))).unwrap();
    for (options, fixed) in [
        (SeriesOptions::new(3..=4), ""),
        (
            SeriesOptions::new(3..=6).end(dictionary.words().nth(12).unwrap()),
            dictionary.words().nth(12).unwrap(),
        ),
    ] {
        let plain = all(&mut Series::new(&dictionary, &options).unwrap());
        let in_range = Vec::from_iter(plain.iter().filter(|puzzle| puzzle.difficulty <= 80));
        let mut kept = Vec::<GradedPuzzle<'_>>::new();
        for &puzzle in &in_range {
            let mut recent = kept.iter().rev().take(2).flat_map(|earlier| &earlier.ladder);
            if !recent.any(|word| *word != fixed && puzzle.ladder.contains(word)) {
                kept.push(puzzle.clone());
            }
        }
        let mut series = Series::new(&dictionary, &options.difficulty(0..=80).spacing(2)).unwrap();
        assert_eq!(all(&mut series), kept);
        assert!(!kept.is_empty() && kept.len() < in_range.len() && in_range.len() < plain.len());
        let left_out = [series.left_out().by_difficulty, series.left_out().by_spacing];
        assert_eq!(
            left_out,
            [plain.len() - in_range.len(), in_range.len() - kept.len()].map(|n| n as u64)
        );
    }
}

#[test]
fn a_difficulty_that_no_puzzle_has_leaves_the_whole_pool_out() {
    let options = SeriesOptions::new(5..=5).letters(4);
    let size = Series::new(Dictionary::english(), &options).unwrap().pool_size(None).unwrap();
    let mut series = Series::new(Dictionary::english(), &options.difficulty(1..=49)).unwrap();
    assert_eq!((series.next(), series.next(), series.left_out().by_difficulty), (None, None, size));
}

#[test]
fn ranks_have_no_gaps_and_the_unranked_share_one_after_any_edit() {
    let ranks = |edits: &[(Edit, &str)]| {
        let dictionary = edited("ant bee cat dog", edits);
        Vec::from_iter(dictionary.words().map(|word| dictionary.rank(word).unwrap()))
    };
    assert_eq!(ranks(&[(Edit::Ranks, "cat ant"), (Edit::Add, "emu")]), [2, 3, 1, 3, 3]);
    assert_eq!(ranks(&[(Edit::Ranks, "cat ant bee"), (Edit::Add, "emu")]), [2, 3, 1, 4, 4]);
    assert_eq!(
        ranks(&[(Edit::Ranks, "cat ant bee dog"), (Edit::Add, "emu"), (Edit::Add, "fox")]),
        [2, 3, 1, 4, 5, 5]
    );
    assert_eq!(
        ranks(&[(Edit::Ranks, "cat ant bee"), (Edit::Remove, "ant"), (Edit::Add, "emu")]),
        [2, 1, 3, 3]
    );
}

#[test]
fn par_never_needs_a_hidden_word() {
    let dictionary = edited("cat cot dot bat bit dit", &[(Edit::Hidden, "cot")]);
    let mut solver = Solver::new(&dictionary).unwrap();
    for (ladder, wanted) in
        [(&["cat", "bat", "bit", "dit", "dot"][..], 4), (&["cat", "cot", "dot"], 2)]
    {
        assert!(matches!(solver.check(ladder), Ok(Verdict::Valid { par, .. }) if par == wanted));
    }
}

#[test]
fn a_hidden_list_may_be_in_capitals_where_the_words_may_not() {
    let (plain, _) =
        Dictionary::from_text("cat\ncot\nDot", &ListOptions::new().skip_capitalized(true)).unwrap();
    let (hiding, _) =
        plain.with_edit_text(Edit::Hidden, "Cot\ncat", &ListOptions::new(), |_| {}).unwrap();
    assert_eq!(lists(&hiding)[..3], ["cat cot", "", "cat cot"]);
}

#[test]
fn common_words_only_may_be_the_long_way_round() {
    let plain = edited("cat cot dot bat bit dit", &[(Edit::Common, "bat bit dit")]);
    for dictionary in [plain.with_distance_table(1 << 20).unwrap(), plain] {
        let (mut solver, rules) =
            (Solver::new(&dictionary).unwrap(), Rules::new().common_only(true));
        assert_eq!(solver.length("cat", "dot", Rules::new()), Ok(Some(3)));
        assert_eq!(solver.length("cat", "dot", rules), Ok(Some(5)));
        solver.avoid(&["bit"]).unwrap();
        assert_eq!(solver.obstacle("cat", "dot", rules), Ok(Some(Obstacle::Uncommon)));
    }
}

#[test]
fn whatever_a_player_submits_gets_a_verdict() {
    let dictionary = edited("cot dot dog", &[]);
    let (mut solver, long) = (Solver::new(&dictionary).unwrap(), "a".repeat(2000));
    for (ladder, wanted) in [
        (vec![" CAT", "cot", "Dot"], None),
        (vec![], Some((0, Fault::WrongStart))),
        (vec!["cut", "cot", "dot"], Some((0, Fault::WrongStart))),
        (vec![&long], Some((0, Fault::WrongStart))),
        (vec!["cat"], Some((0, Fault::WrongEnd))),
        (vec!["cat", "cot", "dot", "dog"], Some((3, Fault::WrongEnd))),
        (vec!["cat", "dot", ""], Some((1, Fault::NotOneLetter))),
        (vec!["cat", "cot", "dot", ""], Some((3, Fault::NotAWord))),
        (vec!["cat", &long, "dot"], Some((1, Fault::NotAWord))),
        (vec!["cat", "c\0t", "dot"], Some((1, Fault::NotAWord))),
    ] {
        let found = match solver.check_puzzle(Some("cat"), Some("dot"), &ladder).unwrap() {
            Verdict::Invalid { index, fault, .. } => Some((index, fault)),
            _ => None,
        };
        assert_eq!(found, wanted, "{ladder:?}");
    }
    assert_eq!(solver.check_puzzle(Some(""), None, &["cat"]), Err(Error::InvalidWord));
}
