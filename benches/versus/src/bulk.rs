//! The races on series, pools and batches. No peer does this work, so each is against other work of our own.

use std::fs;
use std::process::{Command, Stdio};

use crate::c::{Array, SeriesOptions};
use crate::clock::{self, Race};
use crate::ours::Dict;

/// The best seconds of each piece of work, when they take turns.
fn best_times<const N: usize>(works: [&dyn Fn(); N]) -> [f64; N] {
    (0..clock::LONG_ROUNDS).fold([f64::MAX; N], |best, _| {
        std::array::from_fn(|index| best[index].min(clock::once(works[index]).1))
    })
}

/// Learning that there is no puzzle of five letters and 20 steps: from the pool, and from a series.
pub fn race_on_an_empty_pool(words: &str, common: &str) -> [Race; 2] {
    let dict = Dict::from_text(words.as_bytes()).with_common(common.as_bytes());
    let options = SeriesOptions { letters: 5, min_steps: 20, ..SeriesOptions::default() };
    let [pool, series, theirs] = best_times([
        &|| assert_eq!(dict.series(&options).pool_size(), 0),
        &|| assert!(dict.series(&options).next().is_none()),
        &|| assert!(dict.solver().puzzle(5, 20, 0).is_none()),
    ]);
    let races = [pool, series].map(|ours| Race { ours, theirs });
    println!("an empty pool in wamerican-insane, against puzzle");
    races[0].print("its size");
    races[1].print("the first of a series");
    races
}

/// Against counting the plain pool: less 3,000 used puzzles, and with at most three solutions.
pub fn race_on_smaller_pools(words: &str) -> [Race; 2] {
    let dict = Dict::from_text(words.as_bytes());
    let options = SeriesOptions { letters: 5, min_steps: 5, max_steps: 12, ..Default::default() };
    let (used, all) =
        (Vec::from_iter(dict.series(&options).take(3000)), dict.series(&options).pool_size());
    let [less_used, few_solutions, theirs] = best_times([
        &|| {
            let mut series = dict.series(&options);
            used.iter().for_each(|pair| series.add_used(pair));
            assert_eq!(series.pool_size(), all - 3000);
        },
        &|| assert!(dict.series(&SeriesOptions { max_solutions: 3, ..options }).pool_size() < all),
        &|| assert_eq!(dict.series(&options).pool_size(), all),
    ]);
    let races = [less_used, few_solutions].map(|ours| Race { ours, theirs });
    println!("smaller pools in wamerican-huge, against the whole one");
    races[0].print("less 3,000 used puzzles");
    races[1].print("with at most 3 solutions");
    races
}

/// 300 puzzles with a fixed end against one. Each includes loading, as a run of the tool does.
pub fn race_with_a_fixed_end(words: &str) -> Race {
    let options =
        SeriesOptions { min_steps: 5, max_steps: 12, end: c"gold".as_ptr(), ..Default::default() };
    let draw = |count| {
        assert_eq!(
            Dict::with_all_moves(words.as_bytes()).series(&options).take(count).count(),
            count
        );
    };
    let [ours, theirs] = best_times([&|| draw(300), &|| draw(1)]);
    let race = Race { ours, theirs };
    race.print("300 puzzles with a fixed end, against one");
    race
}

/// 100,000 pairs of five letters through the tool's `solve --batch`, against the calls that answer them.
pub fn race_in_a_batch(tool: &str) -> Race {
    let words =
        include_str!("../../../src/english/words.txt").lines().filter(|word| word.len() == 5);
    let (words, dict) = (Array::new(words).strings, Dict::english());
    let word = |number: usize| &words[number % words.len()];
    let pairs =
        Vec::from_iter((0..100_000).map(|n| (word(n * 1009), word(n * 2003 + n / words.len()))));
    let (file, lines) = (
        format!("{tool}-pairs.txt"),
        pairs.iter().map(|(start, end)| [start.as_bytes(), b" ", end.as_bytes(), b"\n"].concat()),
    );
    fs::write(&file, Vec::from_iter(lines).concat()).unwrap();
    let [ours, theirs] = best_times([
        &|| {
            let run =
                Command::new(tool).args(["solve", "--batch", &file]).stdout(Stdio::null()).status();
            assert!(run.unwrap().success());
        },
        &|| {
            let mut solver = dict.solver();
            for (start, end) in &pairs {
                assert_eq!(solver.search(start, end).0 > 0, solver.familiar());
            }
        },
    ]);
    let race = Race { ours, theirs };
    race.print("100,000 pairs by --batch, against the calls");
    race
}
