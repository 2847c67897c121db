//! Series and pools against the oracle, and pinned for ever.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Break;

use crate::support::lists::{List, lists_with_hubs, small_lists};
use crate::support::oracle::{Recipe, Words};
use crate::support::{ENGLISH_COMMON, ENGLISH_WORDS, for_all, owned};
use proptest::prelude::*;
use word_ladder::{Cause, Dictionary, Edit, Error, Format, ListOptions, Series, SeriesOptions};

fn draw(series: &mut Series<'_>, count: usize) -> Vec<String> {
    series
        .take(count)
        .map(Result::unwrap)
        .map(|puzzle| format!("{} {}", puzzle.start, puzzle.end))
        .collect()
}

/// `choices` picks the filters, a bit for each.
fn assert_series(list: &List, steps: (usize, usize), seed: u64, choices: u8, most: usize) {
    let (dictionary, oracle) = (list.dictionary(), list.oracle());
    let has = |bit: u8| choices >> bit & 1 != 0;
    let theme = Words::from_iter(list.array.iter().step_by(2).cloned());
    let mut recipe = Recipe {
        steps: steps.0..=steps.0 + steps.1,
        seed,
        letters: has(0).then(|| list.asked[0].chars().count()),
        max_solutions: if has(1) { 1 + usize::from(has(2)) } else { usize::MAX },
        fixed: oracle.shown().into_iter().nth(seed as usize % 5).filter(|_| has(3) && has(4)),
        ends: has(5).then(|| theme.clone()),
        used: BTreeSet::new(),
    };
    let mut options = SeriesOptions::new(recipe.steps.clone())
        .seed(seed)
        .max_solutions(recipe.max_solutions as u64);
    if let Some(letters) = recipe.letters {
        options = options.letters(letters);
    }
    if let Some(word) = &recipe.fixed {
        options = if has(6) { options.end(word) } else { options.start(word) };
    }
    let dictionary = match recipe.ends {
        Some(_) => dictionary.with_edit_words(Edit::Ends, &Vec::from_iter(theme)).unwrap(),
        None => dictionary,
    };
    let mut series = Series::new(&dictionary, &options).unwrap();
    for (start, end) in oracle.pool(&recipe).into_iter().step_by(3).filter(|_| has(7)) {
        series.add_used(&end, &start).unwrap();
        recipe.used.insert((start, end));
    }

    let wanted = oracle.series(&recipe, most);
    let size = oracle.pool(&recipe).len() / if recipe.fixed.is_some() { 1 } else { 2 };
    assert_eq!(series.pool_size(None), Ok(size as u64));
    for (mut start, mut end) in wanted.clone() {
        if recipe.fixed.is_some() && has(6) {
            (start, end) = (end, start);
        }
        let puzzle = series.next_puzzle(None).unwrap().unwrap();
        let paths = oracle.paths(&start, &end, &oracle.shown());
        assert_eq!((puzzle.start, puzzle.end), (&*start, &*end));
        assert_eq!(
            (puzzle.steps + 1, puzzle.solutions),
            (paths[0].len(), oracle.paths(&start, &end, &oracle.words).len() as u64)
        );
        assert_eq!(Some(&owned(puzzle.ladder.into_iter())), oracle.familiar(&paths));
        assert_eq!(Some(puzzle.difficulty), oracle.difficulty(&paths));
    }
    assert_eq!(series.pool_size(None), Ok((size - wanted.len()) as u64));
    assert_eq!(series.next_puzzle(None).unwrap().is_some(), size > wanted.len());
}

#[test]
fn a_series_follows_the_documented_method_until_its_pool_is_used_up() {
    for_all(
        250,
        (small_lists(), (1..5_usize, 0..3_usize), any::<u64>(), any::<u8>()),
        |(list, steps, seed, choices)| {
            assert_series(&list, steps, seed, choices, 40);
        },
    );
}

#[test]
fn a_series_sees_through_hubs() {
    for_all(2, (lists_with_hubs(), any::<u64>()), |(mut list, seed)| {
        list.common = list.common.into_iter().step_by(3).collect();
        assert_series(&list, (3, 1), seed, seed as u8 & 0b110, 2);
    });
}

#[test]
fn a_pool_is_counted_over_more_starts_than_one_search_carries() {
    // In a cube of 10 dimensions, each of 1,024 words has C(10, k) others at k steps, with k! ladders.
    let dictionary =
        Dictionary::from_words(&crate::support::families::hypercube(10, 2).words).unwrap();
    let size = |options| Series::new(&dictionary, &options).unwrap().pool_size(None);
    assert_eq!(size(SeriesOptions::new(3..=4)), Ok(512 * (120 + 210)));
    assert_eq!(size(SeriesOptions::new(3..=4).max_solutions(23)), Ok(512 * 120));
    // Around the counts that a byte holds: 5! is 120, and 6! is 720.
    for (most, ends) in [(119, 0), (120, 252), (254, 252), (255, 252), (719, 252), (720, 252 + 210)]
    {
        assert_eq!(size(SeriesOptions::new(5..=7).max_solutions(most)), Ok(512 * ends), "{most}");
    }

    let mut series = Series::new(&dictionary, &SeriesOptions::new(7..=7)).unwrap();
    assert_eq!(draw(&mut series, 700).len(), 700);
    assert_eq!(series.pool_size(None), Ok(512 * 120 - 700));
}

#[test]
fn a_pool_is_the_same_whether_its_layers_are_a_large_or_a_small_share_of_the_list() {
    // Two groups of 40 words meet at `ab`. The padding has no neighbours.
    let letters = || '\u{4E00}'..;
    let groups = letters().take(40).flat_map(|c| [format!("a{c}"), format!("{c}b")]);
    let joined = Vec::from_iter(groups.chain(["ab".into()]));
    for padding in [0, 8000] {
        let padding = letters().skip(40).take(padding).map(|c| format!("{c}{c}"));
        let words = Vec::from_iter(joined.iter().cloned().chain(padding));
        let dictionary = Dictionary::from_words(&words).unwrap();
        let size = |options| Series::new(&dictionary, &options).unwrap().pool_size(None);
        assert_eq!(size(SeriesOptions::new(2..=2)), Ok(40 * 40));
        assert_eq!(size(SeriesOptions::new(2..=2).max_solutions(1)), Ok(40 * 40));
    }
}

fn english(words: &str) -> Dictionary<'static> {
    let (plain, _) = Dictionary::from_text(words, &ListOptions::new()).unwrap();
    plain.with_edit_text(Edit::Common, ENGLISH_COMMON, &ListOptions::new(), |_| {}).unwrap().0
}

#[test]
fn a_seed_gives_the_same_series_in_every_release() {
    let dictionary = Dictionary::from_image(include_bytes!("frozen/version-1.img")).unwrap();
    for (options, wanted) in [
        (SeriesOptions::new(3..=3), "hot lag, log pat, fat con, bat dog"),
        (
            SeriesOptions::new(2..=4).seed(u64::MAX).max_solutions(1),
            "cat bag, rag can, hat dot, pat not",
        ),
        (
            SeriesOptions::new(1..=9).letters(3).end("dog").seed(2026),
            "hot dog, lot dog, bag dog, pot dog",
        ),
    ] {
        assert_eq!(draw(&mut Series::new(&dictionary, &options).unwrap(), 4).join(", "), wanted);
    }
}

#[test]
fn removing_a_word_changes_few_days_of_a_year() {
    let four = Vec::from_iter(ENGLISH_WORDS.lines().filter(|word| word.len() == 4));
    let year = |gone: &str| {
        let dictionary = english(&four.join("\n").replace(&format!("\n{gone}\n"), "\n"));
        draw(&mut Series::new(&dictionary, &SeriesOptions::new(5..=5)).unwrap(), 365)
    };
    let days = year("none of them");
    let changed = |gone| year(gone).iter().zip(&days).filter(|(a, b)| a != b).count();
    assert_eq!(changed("envy"), 0, "it has no neighbours");
    let changes = Vec::from_iter(days.iter().step_by(46).map(|day| changed(&day[..4])));
    assert!(
        !changes.contains(&0) && changes.iter().sum::<usize>() <= 10 * changes.len(),
        "{changes:?}"
    );
}

#[test]
fn an_empty_pool_is_found_so_and_a_cancelled_call_changes_nothing() {
    let dictionary = english(ENGLISH_WORDS);
    let mut empty = Series::new(&dictionary, &SeriesOptions::new(90..=usize::MAX)).unwrap();
    assert_eq!((empty.next_puzzle(None), empty.pool_size(None)), (Ok(None), Ok(0)));

    let options = SeriesOptions::new(17..=17).letters(5);
    let wanted = draw(&mut Series::new(&dictionary, &options).unwrap(), 5);
    let mut series = Series::new(&dictionary, &options).unwrap();
    assert_eq!(series.pool_size(Some(&mut |_, _| Break(()))), Err(Error::Cancelled));
    for _ in 0..2 {
        assert_eq!(series.next_puzzle(Some(&mut |_, _| Break(()))), Err(Error::Cancelled));
    }
    assert_eq!(draw(&mut series, 5), wanted);
}

#[test]
fn a_write_that_fails_at_any_point_uses_up_no_puzzle() {
    struct Full(usize);
    impl std::fmt::Write for Full {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            self.0 = self.0.checked_sub(text.len()).ok_or(std::fmt::Error)?;
            Ok(())
        }
    }
    let dictionary = Dictionary::from_words("cat cot dot dog log leg beg bog".split(' ')).unwrap();
    let fresh = || Series::new(&dictionary, &SeriesOptions::new(1..=2).spacing(1)).unwrap();
    let mut wanted = String::new();
    fresh().write(99, Format::Json, &mut wanted, None).unwrap();
    let mut series = fresh();
    for room in 0..wanted.len() {
        assert_eq!(series.write(99, Format::Json, &mut Full(room), None), Err(Error::Cancelled));
    }
    let mut text = String::new();
    series.write(99, Format::Json, &mut text, None).unwrap();
    assert_eq!(text, wanted);
}

#[test]
fn bad_options_are_refused() {
    let dictionary = Dictionary::from_words(["cat", "cot"])
        .unwrap()
        .with_edit_words(Edit::Hidden, &["cot"])
        .unwrap();
    let (one_step, most) = (|| SeriesOptions::new(1..=1), 1);
    for (options, error) in [
        (SeriesOptions::new(0..=1), Error::InvalidOption),
        (SeriesOptions::new(2..=most), Error::InvalidOption),
        (one_step().start("cat").end("cat"), Error::InvalidOption),
        (one_step().start("cot"), Error::NotOffered),
        (one_step().end("cut"), Error::NotOffered),
    ] {
        assert_eq!(Series::new(&dictionary, &options).err(), Some(error));
    }
}

fn export(words: [&str; 2], format: Format) -> String {
    let (dictionary, mut text) = (Dictionary::from_words(words).unwrap(), String::new());
    let mut series = Series::new(&dictionary, &SeriesOptions::new(1..=1).start(words[0])).unwrap();
    assert_eq!(series.write(2, format, &mut text, None), Ok(1));
    text
}

#[test]
fn any_word_stays_text_in_an_export() {
    for (words, row) in [
        (["año", "ano"], "año,ano,1,1,34,año ano"),
        (["true", "tree"], "'true,tree,1,1,34,true tree"),
        (["=1+1", "@1+1"], r#""'=1+1","'@1+1",1,1,34,"'=1+1 @1+1""#),
        (["mar1", "mar,"], r#""'mar1","mar,",1,1,34,"mar1 mar,""#),
        (["a\"", "a\n"], r#""a""","a\u000a",1,1,34,"a"" a\u000a""#),
    ] {
        assert_eq!(
            export(words, Format::Csv),
            format!("start,end,steps,solutions,difficulty,ladder\n{row}\n")
        );
    }
    let (start, end) = (r#""é\u0022\u005c\u003c""#, r#""é\u0022\u005c\u202e""#);
    assert_eq!(
        export(["é\"\\<", "é\"\\\u{202E}"], Format::Json),
        format!(
            "[\n  {{\"start\": {start}, \"end\": {end}, \"steps\": 1, \"solutions\": 1, \"difficulty\": 34, \"ladder\": [{start}, {end}]}}\n]\n"
        )
    );
}

#[test]
fn used_puzzles_are_read_as_people_save_them() {
    let (dictionary, _) = Dictionary::from_text("cat cot dot", &ListOptions::new()).unwrap();
    let fresh = || Series::new(&dictionary, &SeriesOptions::new(1..=2)).unwrap();
    for text in [
        "cat cot\ndot cat",
        "\u{FEFF}# January\r\n\r\nCAT\tCOT\r\nDot;Cat\r\ncow pig\r\ncot cat\r\n",
        "2026-01-01, cat, cot\n2026-01-02, \"dot\", \"cat\"\n,,\n",
        "start,end,steps,solutions,difficulty,ladder\ncat,cot,1,1,34,cat cot\ndot,cat,2,1,44,dot cot cat\n",
    ] {
        let mut series = fresh();
        assert_eq!(series.add_used_text(text).map(|report| report.words), Ok(2), "{text}");
        assert!(
            matches!(&draw(&mut series, 9)[..], [only] if only == "cot dot" || only == "dot cot")
        );
    }
    let after_c = "/**/ char days[][2][4] = {{\"cat\", \"cot\"}};\ndot cat";
    for text in ["cat cot\ncat", "cat cot\ncat cot dot", after_c] {
        let mut series = fresh();
        let refusal = series.add_used_text(text).unwrap_err();
        assert_eq!(
            (refusal.cause, refusal.line, series.pool_size(None)),
            (Cause::NotPairs, Some(2), Ok(3))
        );
    }
}

#[test]
fn any_export_can_be_given_back_as_used_whatever_its_words() {
    for words in
        [["1033", "1733"], ["true", "tree"], ["=1+1", "@1+1"], ["a b", "a,b"], ["a\"", "a\u{1B}"]]
    {
        let dictionary = Dictionary::from_words(words).unwrap();
        for text in [Format::Csv, Format::Json].map(|format| export(words, format)) {
            let mut series = Series::new(&dictionary, &SeriesOptions::new(1..=1)).unwrap();
            assert_eq!(
                (series.add_used_text(&text).unwrap().words, series.next()),
                (1, None),
                "{text}"
            );
        }
    }
}

#[test]
fn a_date_beside_a_used_puzzle_is_never_taken_for_its_words() {
    let (dictionary, _) =
        Dictionary::from_text("sun sum may mat cat cot", &ListOptions::new()).unwrap();
    let left = |text: &str| {
        let mut series = Series::new(&dictionary, &SeriesOptions::new(1..=1).start("cat")).unwrap();
        series.add_used_text(text).map(|_| draw(&mut series, 9)).map_err(|refusal| refusal.cause)
    };
    assert_eq!(left("Sun May 3 2026,cat,cot"), Ok(vec!["cat mat".into()]));
    assert_eq!(left("Date,End,Start\nSun,cot,cat"), Ok(vec!["cat mat".into()]));
    assert_eq!(left("Sun May 3 2026 cat cot"), Err(Cause::NotPairs));
}

#[test]
fn a_day_of_a_series_is_its_nth() {
    let fresh =
        || Series::new(Dictionary::english(), &SeriesOptions::new(5..=5).letters(4)).unwrap();
    let day = fresh().nth(6).unwrap().unwrap();
    assert_eq!(format!("{} {}", day.start, day.end), draw(&mut fresh(), 7)[6]);
}
