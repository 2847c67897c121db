//! Tiles, grapheme clusters and kept spellings.

use std::ops::ControlFlow::Continue;

use crate::support::lists::{List, lists};
use crate::support::{for_all, listed, owned};
use proptest::sample::select;
use word_ladder::{
    Cause, Cost, Dictionary, Edit, ExactOptions, Form, Format, ListOptions, Moves, Rules, Series,
    SeriesOptions, Solver,
};

fn read(text: &str, options: &ListOptions<'_>) -> Dictionary<'static> {
    let (dictionary, _) = Dictionary::from_text(text.replace(' ', "\n"), options).unwrap();
    Dictionary::from_owned_image(dictionary.to_image().unwrap()).unwrap()
}

fn split(dictionary: &Dictionary<'_>, word: &str) -> String {
    let mut letters = Vec::new();
    dictionary.split(word, |shown, _| letters.push(shown.to_owned())).unwrap();
    letters.join(" ")
}

/// Every answer about the list's pairs, with each word as `spell` gives it.
fn answers(
    list: &List,
    dictionary: &Dictionary<'_>,
    spell: &dyn Fn(&str) -> String,
    read_back: &dyn Fn(&str) -> String,
) -> String {
    let (mut solver, rules, mut text) =
        (Solver::new(dictionary).unwrap(), Rules::new(), String::new());
    let plain = |words: Vec<String>| Vec::from_iter(words.iter().map(|word| read_back(word)));
    let sorted = |mut words: Vec<String>| {
        words.sort();
        words
    };
    for (start, end) in list.pairs().map(|(start, end)| (spell(start), spell(end))) {
        let ladders = listed(&mut solver.search(&start, &end, rules).unwrap(), usize::MAX);
        let cleaned =
            |ladder: &Vec<String>| Vec::from_iter(ladder.iter().map(|word| word.to_lowercase()));
        assert!(ladders.iter().map(cleaned).is_sorted(), "by the bytes of the clean words");
        let verdicts = Vec::from_iter(ladders.iter().take(1).map(|ladder| solver.check(ladder)));
        let ladders = sorted(ladders.into_iter().map(|ladder| plain(ladder).join(" ")).collect());
        let hints = solver
            .hints(&start, &end, rules)
            .unwrap()
            .map(|hints| sorted(plain(owned(hints.words()))));
        let neighbours = sorted(plain(owned(solver.neighbours(&start).unwrap())));
        text += &format!(
            "{ladders:?} {verdicts:?} {hints:?} {neighbours:?} {:?}\n",
            solver.check(&[start, end])
        );
    }
    let letters = list.asked[0].chars().count();
    let mut series = Series::new(dictionary, &SeriesOptions::new(1..=3).letters(letters)).unwrap();
    text + &format!("{:?} {:?}", series.pool_size(None), solver.stats(Some(letters)))
}

#[test]
fn a_list_has_the_same_ladders_hints_and_pool_when_its_letters_are_tiles_or_clusters() {
    for_all(250, (lists(), select(&[false, true][..])), |(list, as_clusters)| {
        if list.words().is_empty() {
            return;
        }
        let mut alphabet = Vec::from_iter(
            list.array
                .iter()
                .chain(&list.asked)
                .chain(&list.hidden)
                .chain(&list.ranked)
                .flat_map(|word| word.chars()),
        );
        alphabet.sort_unstable();
        alphabet.dedup();
        // Letters of one, two and three scalar values, each of which begins as the one before it does.
        let (first, tails) =
            if as_clusters { (0x4E00, ["", "ा", "ां"]) } else { (0x4E00, ["", "z", "zs"]) };
        let letters = Vec::from_iter((0..alphabet.len()).map(|place| {
            format!("{}{}", char::from_u32(first + place as u32 / 3).unwrap(), tails[place % 3])
        }));
        let spell = |word: &str| {
            String::from_iter(word.chars().map(|c| &*letters[alphabet.binary_search(&c).unwrap()]))
        };
        let spell_all = |words: &[String]| Vec::from_iter(words.iter().map(|word| spell(word)));
        let read_back = |word: &str| {
            let longest_first = letters.iter().zip(&alphabet).rev();
            longest_first.fold(word.to_lowercase(), |word, (letter, c)| {
                word.replace(letter, &format!("<{}>", *c as u32))
            })
        };
        let numbered =
            |word: &str| String::from_iter(word.chars().map(|c| format!("<{}>", c as u32)));

        let tiles = if as_clusters { String::new() } else { letters.join(",") };
        let options = ListOptions::new()
            .read(Form::Lines)
            .moves(list.moves)
            .tiles(&tiles)
            .graphemes(as_clusters);
        let tiled =
            read(&spell_all(&list.array).join(" ").to_uppercase(), &options.keep_spelling(true));
        let tiled = tiled.with_edit_words(Edit::Hidden, &spell_all(&list.hidden)).unwrap();
        let tiled = tiled
            .with_edit_words(Edit::Common, &spell_all(&Vec::from_iter(list.common.clone())))
            .unwrap();
        let tiled = if list.is_small { tiled.without_links().unwrap() } else { tiled };
        assert_eq!(
            answers(&list, &tiled, &spell, &read_back),
            answers(&list, &list.dictionary(), &str::to_owned, &numbered)
        );
    });
}

#[test]
fn every_query_gives_words_as_they_were_listed() {
    let options = ListOptions::new().fold_accents(true).keep_spelling(true).read(Form::Lines);
    let plain = read("Cát cót dót", &options).with_edit_words(Edit::Add, &["DÓG", "cAt"]).unwrap();
    let (plain, _) = plain.with_edit_text(Edit::Add, "Éel", &ListOptions::new(), |_| {}).unwrap();
    let wanted = ["Cát", "cót", "dót", "DÓG"];
    for dictionary in [
        plain.with_distance_table(1 << 20).unwrap(),
        plain.with_moves(Moves::CHANGE | Moves::ADD_REMOVE).unwrap(),
    ] {
        assert!(dictionary.words().eq(["Cát", "cót", "DÓG", "dót", "Éel"]));
        assert_eq!(
            dictionary.list(word_ladder::List::Words, None).unwrap(),
            ["Cát", "DÓG", "cót", "dót", "Éel"]
        );
        let (mut solver, rules) = (Solver::new(&dictionary).unwrap(), Rules::new());
        let (mut search, mut dot) = (solver.search("cat", "dog", rules).unwrap(), String::new());
        search.write_dot(&mut dot).unwrap();
        assert!(dot.contains("\"Cát\" -> \"cót\"") && dot.contains("\"dót\" -> \"DÓG\""), "{dot}");
        assert_eq!(listed(&mut search, 9), [wanted]);
        assert!(solver.hints("cat", "dog", rules).unwrap().unwrap().words().eq(["cót"]));
        assert!(solver.hints("dot", "dog", rules).unwrap().unwrap().words().eq(["DÓG"]));
        assert!(solver.neighbours("cot").unwrap().eq(["Cát", "dót"]));
        assert!(solver.distances("cat").unwrap().words().map(|(word, _)| word).eq(wanted));
        assert_eq!(
            solver.cheapest("cat", "dog", rules, |_, _| Cost::Of(1)).unwrap().unwrap().words,
            wanted
        );
        let found = |ladder: &[&str]| {
            assert_eq!(ladder, wanted);
            Continue(())
        };
        assert_eq!(
            solver.exact_ladders("cat", "dog", rules, ExactOptions::new(3), found, None),
            Ok(1)
        );
        let (longest, puzzle) =
            (solver.longest(None, None).unwrap().unwrap(), solver.puzzle(3, 3, 0).unwrap());
        assert_eq!(
            [longest.start, longest.end, puzzle.start.min(puzzle.end)],
            ["Cát", "DÓG", "Cát"]
        );
        let (mut series, mut csv) = (
            Series::new(&dictionary, &SeriesOptions::new(3..=3).end("dog")).unwrap(),
            String::new(),
        );
        series.write(1, Format::Csv, &mut csv, None).unwrap();
        assert!(csv.ends_with("Cát cót dót DÓG\n"), "{csv}");
    }
}

#[test]
fn of_several_spellings_the_clean_one_wins_and_otherwise_the_last() {
    let options = ListOptions::new().fold_accents(true).keep_spelling(true).read(Form::Lines);
    let dictionary = read("côte cote coté pêche péché Pe\u{302}che mi\u{200C}s", &options);
    assert!(dictionary.words().eq(["mi\u{200C}s", "cote", "pêche"]));
}

#[test]
fn the_common_list_chooses_among_spellings_and_the_case_stays() {
    let options = ListOptions::new().fold_accents(true).keep_spelling(true).read(Form::Lines);
    let dictionary = read("série sérié ano año Été ÉTAT état côte cote", &options);
    let common =
        dictionary.with_edit_words(Edit::Common, &["SÉRIE", "año", "éte", "Cote"]).unwrap();
    assert_eq!(owned(common.words()), ["año", "Éte", "cote", "état", "série"]);
}

#[test]
fn a_word_is_split_as_it_is_shown() {
    let options = ListOptions::new()
        .spell("ß=ss,ij=ĳ,'=")
        .tiles("dz,dzs,zs")
        .graphemes(true)
        .keep_spelling(true);
    let dictionary = read("Maße pijn l'or Dzsem ΟΔΟΣ", &options.read(Form::Lines));
    for (word, letters) in [
        ("masse", "M a s s e"),
        ("PIJN", "p ij n"),
        ("lor", "l' o r"),
        ("dzsem", "Dzs e m"),
        ("οδος", "Ο Δ Ο Σ"),
        ("EDZZS", "e dz zs"),
        ("zs\u{332}a", "z s\u{332} a"),
        ("क्षत्रिय", "क्ष त्रि य"),
        ("", ""),
    ] {
        assert_eq!(split(&dictionary, word), letters);
    }
    let long = "dzsकां".repeat(150);
    assert_eq!(split(&dictionary, &long), ["dzs कां"; 150].join(" "));
}

#[test]
fn letters_that_the_list_lacks_are_told_apart() {
    let dictionary = read("काम \u{10000}म", &ListOptions::new().graphemes(true));
    let mut solver = Solver::new(&dictionary).unwrap();
    for (start, end, length) in
        [("टोपी", "टोला", Some(2)), ("टोपी", "सेना", None), ("\u{10001}म", "काम", Some(2))]
    {
        assert_eq!(solver.length(start, end, Rules::new()), Ok(length));
    }
    assert!(!dictionary.contains("\u{10001}\u{10002}"));
}

#[test]
fn exact_words_may_be_clusters() {
    let dictionary = read(
        "👩\u{200D}🚀🇫🇷 👩\u{200D}🚀🇩🇪",
        &ListOptions::new().read(Form::Exact).graphemes(true),
    );
    assert_eq!(Solver::new(&dictionary).unwrap().stats(Some(2)).edges, 1);
}

#[test]
fn the_longest_ends_fit_a_solver_whatever_their_letters() {
    let word = |last: &str| "कां".repeat(340) + last;
    let dictionary = read(&word("म"), &ListOptions::new().graphemes(true));
    assert_eq!(
        Solver::new(&dictionary).unwrap().length(word("न"), word("टो"), Rules::new()),
        Ok(Some(2))
    );
}

#[test]
fn a_rule_for_a_mark_applies_within_a_letter_unless_another_names_it() {
    let kana = ('ぁ'..='ゖ').zip('ァ'..).map(|(to, from)| format!("{from}={to}"));
    let rules = Vec::from_iter(kana).join(",") + ",\u{3099}=,\u{303}=,ñ=ñ,\u{301}=";
    let dictionary =
        read("バナナ ばし Año são tiếng", &ListOptions::new().spell(&rules).read(Form::Lines));
    assert!(dictionary.words().eq(["はし", "año", "sao", "はなな", "tiêng"]));
}

#[test]
fn a_bad_tile_is_refused_with_its_number() {
    let too_many =
        Vec::from_iter(('\u{4E00}'..).take(1025).map(|first| format!("{first}a"))).join(",");
    for (tiles, number) in
        [("sz,cs zs", 2), ("sz;cs", 1), ("abcdefghi", 1), ("a,\u{200D}", 2), (&too_many, 1025)]
    {
        let refusal = Dictionary::from_text("cat", &ListOptions::new().tiles(tiles)).unwrap_err();
        assert_eq!((refusal.cause, refusal.rule), (Cause::BadTile, Some(number)));
    }
}
