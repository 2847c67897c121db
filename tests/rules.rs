//! The rules and limits, by example.

use crate::support::{held, listed, oracle};
use word_ladder::{Dictionary, Error, ListOptions, MAX_WORDS, Rules, Solver, all_paths, length};

/// Both ways in give these paths, which are parted by commas.
#[track_caller]
fn assert_paths(start: &str, end: &str, words: &[&str], rules: Rules, wanted: &str) {
    let join = |paths: Vec<Vec<String>>| {
        Vec::from_iter(paths.iter().map(|path| path.join(" "))).join(", ")
    };
    assert_eq!(join(held(&all_paths(start, end, words, rules).unwrap())), wanted);
    let dictionary = Dictionary::from_words(words).unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();
    assert_eq!(join(listed(&mut solver.search(start, end, rules).unwrap(), 99)), wanted);
}

#[track_caller]
fn assert_refused(start: &str, end: &str, words: &[&str], wanted: Error) {
    assert_eq!(length(start, end, words, Rules::new()), Err(wanted));
    assert_eq!(all_paths(start, end, words, Rules::new()).err(), Some(wanted));
    let prepared = Dictionary::from_words(words)
        .and_then(|words| Solver::new(&words)?.length(start, end, Rules::new()));
    assert_eq!(prepared, Err(wanted));
}

#[test]
fn close_ends_need_no_list() {
    assert_paths("hit", "hit", &[], Rules::new(), "hit");
    assert_paths("hit", "hot", &[], Rules::new(), "hit hot");
    let (a, b) = ("😀".repeat(1024), "😀".repeat(1023) + "😁");
    assert_paths(&a, &b, &["cat"], Rules::new(), &format!("{a} {b}"));
}

#[test]
fn a_required_end_must_be_listed_however_close() {
    let strict = Rules::new().end_must_be_listed(true);
    assert_paths("hit", "hit", &["hot"], strict, "");
    assert_paths("hit", "hat", &["hot"], strict, "");
    assert_paths("hit", "hot", &["hot"], strict, "hit hot");
}

#[test]
fn arrays_are_taken_as_given() {
    assert_paths("cat", "dot", &["COT", "co\u{301}t", "", "cots"], Rules::new(), "");
    assert_paths("a 1", "b 2", &["a 2", "a 2"], Rules::new(), "a 1 a 2 b 2");
}

#[test]
fn paths_sort_by_bytes() {
    assert_paths("aa", "éZ", &["éa", "aZ"], Rules::new(), "aa aZ éZ, aa éa éZ");
}

#[test]
fn bad_words_are_refused_wherever_they_are() {
    let too_long = "a".repeat(1025);
    assert_refused("", "cat", &[], Error::InvalidWord);
    assert_refused("cat", "coat", &[], Error::LengthMismatch);
    assert_refused(&too_long, &too_long, &[], Error::LimitExceeded);
    assert_refused("cat", "cat", &[&too_long], Error::LimitExceeded);
    for size in 1..20 {
        for place in 0..size {
            let with_nul = "a".repeat(place) + "\0" + &"a".repeat(size - place - 1);
            assert_refused("cat", "cot", &["cot", &with_nul], Error::InvalidWord);
            assert_refused(&with_nul, &with_nul, &[], Error::InvalidWord);
        }
    }
}

#[test]
fn too_many_words_are_refused_before_any_is_read() {
    #[derive(Clone, Copy)]
    struct Unreadable;
    impl AsRef<str> for Unreadable {
        fn as_ref(&self) -> &str {
            panic!("a word was read")
        }
    }
    let words = [Unreadable; MAX_WORDS + 1];
    assert_eq!(length("a", "b", &words, Rules::new()), Err(Error::LimitExceeded));
    assert_eq!(Dictionary::from_words(words).err(), Some(Error::LimitExceeded));
}

#[test]
fn any_query_ends_the_search_before_it() {
    let dictionary = Dictionary::from_words(["ab", "ba"]).unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();
    let queries: [fn(&mut Solver<'_>); 6] = [
        |solver| _ = solver.length("aa", "bb", Rules::new()),
        |solver| _ = solver.search("aa", "", Rules::new()),
        |solver| _ = solver.hints("aa", "bb", Rules::new()),
        |solver| _ = solver.avoid(&["zz"]),
        |solver| _ = solver.puzzle(2, 1, 0),
        |solver| _ = solver.stats(Some(9)),
    ];
    for query in queries {
        solver.search("aa", "bb", Rules::new()).unwrap().next_path();
        assert_eq!(solver.latest_search().unwrap().next_path().unwrap().to_string(), "aa ba bb");
        query(&mut solver);
        assert!(solver.latest_search().is_none());
    }
}

#[test]
fn a_failed_avoid_keeps_the_earlier_set() {
    let (dictionary, _) = Dictionary::from_text("cot", &ListOptions::new()).unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();
    solver.avoid(&["COT"]).unwrap();
    assert_eq!(solver.avoid(&["cat", "\0"]), Err(Error::InvalidWord));
    assert_eq!(solver.length("cat", "dot", Rules::new()), Ok(None));
}

#[test]
fn the_picture_quotes_any_word() {
    let dictionary = Dictionary::from_words(["\\&"]).unwrap();
    let mut dot = String::new();
    Solver::new(&dictionary)
        .unwrap()
        .search("\"&", "\\\n", Rules::new())
        .unwrap()
        .write_dot(&mut dot)
        .unwrap();
    assert!(
        dot.ends_with(concat!(
            r#"  "\"&amp;" -> "\\&amp;";"#,
            "\n",
            r#"  "\\&amp;" -> "\\\\x0a";"#,
            "\n}\n"
        )),
        "{dot}"
    );
}

#[test]
fn seeds_spread_over_the_fair_puzzles() {
    let dictionary = Dictionary::english();
    let mut solver = Solver::new(dictionary).unwrap();
    let puzzles: std::collections::HashSet<_> =
        (0..365).map(|day| solver.puzzle(4, 5, day).unwrap()).collect();
    assert!(puzzles.len() > 360, "{}", puzzles.len());
    assert_eq!(solver.puzzle(4, 60, 0), None);
}

#[test]
fn the_oracles_generator_is_split_mix_64() {
    assert!(oracle::split_mix(0).take(2).eq([0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4]));
}

#[test]
fn threads_share_a_dictionary_and_get_the_same_answers() {
    let dictionary = Dictionary::english();
    let words = Vec::from_iter(dictionary.words().filter(|word| word.len() == 4).step_by(20));
    let answers = |mut solver: Solver<'_>| {
        let paths =
            |ends: &[&str]| listed(&mut solver.search(ends[0], ends[1], Rules::new()).unwrap(), 20);
        Vec::from_iter(words.windows(2).map(paths))
    };
    let wanted = answers(Solver::new(dictionary).unwrap());
    assert!(wanted.iter().filter(|paths| !paths.is_empty()).count() > 100);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(answers(Solver::new(dictionary).unwrap()), wanted));
        }
    });
}
