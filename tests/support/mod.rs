//! What the tests share.

#[allow(dead_code, reason = "the benchmark and a fuzzer use the rest")]
pub mod c;
pub mod families;
pub mod image;
pub mod lists;
pub mod oracle;
pub mod programs;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use word_ladder::{Paths, Search};

pub const ENGLISH_WORDS: &str = include_str!("../../src/english/words.txt");
pub const ENGLISH_COMMON: &str = include_str!("../../src/english/common.txt");

/// Runs seeded cases, and shrinks the first that fails.
pub fn for_all<S: Strategy>(cases: u32, inputs: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let passes = |input| {
        check(input);
        Ok(())
    };
    TestRunner::new(config).run(&inputs, passes).unwrap();
}

pub fn owned<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    words.map(String::from).collect()
}

pub fn held(paths: &Paths) -> Vec<Vec<String>> {
    paths.iter().map(owned).collect()
}

pub fn listed(search: &mut Search<'_>, most: usize) -> Vec<Vec<String>> {
    std::iter::from_fn(|| search.next_path().map(owned)).take(most).collect()
}

/// How many rows the reader says that it drops as a heading.
pub fn heading_rows(text: impl AsRef<[u8]>, options: &word_ladder::ListOptions<'_>) -> usize {
    let mut lines = std::collections::BTreeSet::new();
    _ = word_ladder::Dictionary::from_text_noting(text, options, |note| {
        lines.extend(note.line.filter(|_| note.kind == word_ladder::NoteKind::Heading));
    });
    lines.len()
}
