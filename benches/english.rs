//! Times the one-shot and prepared calls on the English words. `make bench` races them with peers.

use std::hint::black_box;
use std::time::{Duration, Instant};

use word_ladder::{Dictionary, ListOptions, Rules, Solver, all_paths, length};

const TEXT: &str = include_str!("../src/english/words.txt");

/// Prints the mean time of a call, in the best of several rounds over `items`.
fn report<T, R>(name: &str, items: &[T], mut call: impl FnMut(&T) -> R) {
    let round = |_| {
        let start = Instant::now();
        items.iter().for_each(|item| drop(black_box(call(item))));
        start.elapsed()
    };
    let best: Duration = (0..7).map(round).min().unwrap();
    println!("{name:<44}{:>10.2} µs", best.as_secs_f64() * 1e6 / items.len() as f64);
}

fn main() {
    let rules = Rules::new();
    let words: Vec<&str> = TEXT.lines().collect();
    let dictionary = Dictionary::from_words(&words).unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();

    let five: Vec<&str> = words.iter().copied().filter(|word| word.len() == 5).collect();
    let spread = |n: usize| (five[n * 1009 % five.len()], five[(n * 2003 + 7) % five.len()]);
    let pairs: Vec<_> = (0..)
        .map(spread)
        .filter(|(a, b)| solver.length(a, b, rules).unwrap().is_some())
        .take(500)
        .collect();

    println!("{} words; 500 pairs of five letters that have a ladder", words.len());
    report("one-shot length, whole list", &pairs, |(a, b)| length(a, b, &words, rules));
    report("one-shot length, five-letter words", &pairs, |(a, b)| length(a, b, &five, rules));
    report("one-shot all paths, five-letter words", &pairs, |(a, b)| all_paths(a, b, &five, rules));
    report("dictionary from text", &[TEXT], |text| {
        Dictionary::from_text(text, &ListOptions::new())
    });
    report("prepared length", &pairs, |(a, b)| solver.length(a, b, rules));
    report("prepared search and count", &pairs, |(a, b)| {
        solver.search(a, b, rules).unwrap().count()
    });
    report("prepared search, then every path as text", &pairs, |(a, b)| {
        let mut search = solver.search(a, b, rules).unwrap();
        while let Some(path) = search.next_path() {
            path.for_each(|word| _ = black_box(word));
        }
    });
}
