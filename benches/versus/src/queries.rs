//! The races on queries, for the words of one length.

use std::collections::BTreeSet;
use std::ffi::{CStr, CString};
use std::hint::black_box;

use crate::c::Array;
use crate::clock::{self, Race};
use crate::ours::{Dict, Solver};
use crate::peers::{self, Graph};

const PAIRS: usize = 1000;
/// The slower rows use only this many, from the first.
const PATHS_PAIRS: usize = 300;
const ONE_SHOT_PAIRS: usize = 60;
/// With the table, each round has pairs of its own, so that no answer is in the cache. A round is long
/// enough that refilling the cache after the peer's turn is a small part of it.
const TABLE_PAIRS: usize = clock::ROUNDS * 5 * PAIRS;

#[derive(Clone, Copy)]
struct Pair<'w> {
    text: (&'w str, &'w str),
    c: (&'w CStr, &'w CStr),
}

pub struct Results {
    pub length: Race,
    pub paths: Race,
    pub one_shot: Race,
    pub one_shot_apart: Race,
    pub table_length: Race,
    pub table_paths: Race,
    pub table_size: u64,
}

/// Seeded pairs that have a ladder, and pairs that have none.
fn choose_pairs<'w>(
    words: &'w [String],
    array: &'w Array,
    solver: &mut Solver,
    count: usize,
) -> [Vec<Pair<'w>>; 2] {
    let mut state = 1_u64;
    let mut any_word = || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % words.len()
    };
    let mut pairs = [Vec::new(), Vec::new()];
    while pairs.iter().any(|pairs| pairs.len() < count) {
        let (a, b) = (any_word(), any_word());
        let pair = Pair { text: (&words[a], &words[b]), c: (&array.strings[a], &array.strings[b]) };
        let kind = &mut pairs[usize::from(solver.length(pair.c.0, pair.c.1) == 0)];
        if a != b && kind.len() < count {
            kind.push(pair);
        }
    }
    pairs
}

fn check_paths(pair: &Pair, solver: &mut Solver, graph: &Graph) {
    let mut theirs: Vec<_> =
        graph.paths(pair.text.0, pair.text.1).map(|path| graph.spell(path)).collect();
    theirs.sort();
    assert_eq!(solver.search(pair.c.0, pair.c.1).1, theirs.len() as u64);
    let ours: Vec<_> = std::iter::from_fn(|| solver.advance().then(|| solver.path())).collect();
    assert_eq!(ours, theirs);
}

/// `length` gives the answers that both sides must.
fn race_one_shot(
    words: &[String],
    array: &Array,
    pairs: &[Pair],
    mut length: impl FnMut(&Pair) -> usize,
) -> Race {
    let alphabet: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    let alphabet = CString::new(String::from_iter(alphabet)).unwrap();
    let ours = |pair: &Pair| array.length(pair.c.0, pair.c.1);
    let theirs = |pair: &Pair| peers::cpp_length(pair.c.0, pair.c.1, array, &alphabet);
    for pair in &pairs[..ONE_SHOT_PAIRS] {
        assert_eq!([ours(pair), theirs(pair)], [length(pair); 2]);
    }
    Race::run(&pairs[..ONE_SHOT_PAIRS], ours, theirs)
}

/// The one-shot length alone, for words that do not pack into a key.
pub fn race_general_one_shot(title: &str, words: &[String]) -> Race {
    let array = Array::new(words);
    let dict = Dict::from_words(&array);
    let mut solver = dict.solver();
    let [pairs, _] = choose_pairs(words, &array, &mut solver, ONE_SHOT_PAIRS);
    let race = race_one_shot(words, &array, &pairs, |pair| solver.length(pair.c.0, pair.c.1));
    println!("{title}: {} words", words.len());
    race.print("one-shot length");
    race
}

/// The cheapest ladder by distance in the alphabet, for ASCII words.
pub fn race_cheapest(title: &str, words: &[String]) -> Race {
    let array = Array::new(words);
    let (dict, graph) = (Dict::from_words(&array), peers::WeightedGraph::new(words));
    let mut solver = dict.solver();
    let [pairs, _] = choose_pairs(words, &array, &mut solver, PATHS_PAIRS);
    let mut ours = |pair: &Pair| solver.least_cost(pair.c.0, pair.c.1);
    let theirs = |pair: &Pair| graph.least_cost(pair.text.0, pair.text.1);
    pairs.iter().for_each(|pair| assert_eq!(ours(pair), theirs(pair)));
    let race = Race::run(&pairs, ours, theirs);
    println!("{title}: {} words", words.len());
    race.print("cheapest ladder");
    race
}

pub fn race(title: &str, words: &[String]) -> Results {
    let array = Array::new(words);
    let (dict, graph) = (Dict::from_words(&array), Graph::new(words));
    let mut solver = dict.solver();
    let [pairs, apart] = choose_pairs(words, &array, &mut solver, PAIRS);
    let [fresh, _] = choose_pairs(words, &array, &mut solver, TABLE_PAIRS);
    let ((tabled, table_size), table_time) = clock::once(|| dict.with_table());
    let mut table_solver = tabled.solver();

    for pair in &pairs[..PATHS_PAIRS] {
        check_paths(pair, &mut solver, &graph);
        check_paths(pair, &mut table_solver, &graph);
    }
    let mut length = |pair: &Pair| solver.length(pair.c.0, pair.c.1);
    let peer_length = |pair: &Pair| graph.length(pair.text.0, pair.text.1);
    for pair in pairs.iter().chain(&apart) {
        assert_eq!([length(pair), table_solver.length(pair.c.0, pair.c.1)], [peer_length(pair); 2]);
    }
    let [one_shot, one_shot_apart] =
        [&pairs, &apart].map(|pairs| race_one_shot(words, &array, pairs, &mut length));

    let timed = pairs.iter().map(|pair| (clock::best(&[*pair], &mut length), *pair));
    let slowest = timed.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1;
    let slowest_race = Race::run(&[slowest], &mut length, peer_length);
    let no_ladder = Race::run(&apart, &mut length, peer_length);
    let list_all = |solver: &mut Solver, pair: &Pair| {
        solver.search(pair.c.0, pair.c.1);
        while solver.advance() {}
    };
    let peer_paths = |pair: &Pair| graph.paths(pair.text.0, pair.text.1).map(black_box).count();
    let results = Results {
        length: Race::run(&pairs, &mut length, peer_length),
        paths: Race::run(&pairs[..PATHS_PAIRS], |pair| list_all(&mut solver, pair), peer_paths),
        one_shot,
        one_shot_apart,
        table_size,
        table_length: Race::run_fresh(
            &fresh,
            |pair| table_solver.length(pair.c.0, pair.c.1),
            peer_length,
        ),
        table_paths: Race::run_fresh(
            &fresh[fresh.len() - clock::ROUNDS * PAIRS..],
            |pair| list_all(&mut table_solver, pair),
            peer_paths,
        ),
    };

    println!("{title}: {} words", words.len());
    results.length.print("prepared length");
    no_ladder.print("  with no ladder");
    slowest_race.print(&format!("  our slowest pair, {} {}", slowest.text.0, slowest.text.1));
    results.paths.print("prepared search and every path");
    println!(
        "  the table takes {:.0} MB, and {} to build",
        table_size as f64 / 1e6,
        clock::show(table_time)
    );
    results.table_length.print("  length");
    results.table_paths.print("  search and every path");
    results.one_shot.print("one-shot length");
    results.one_shot_apart.print("  with no ladder");
    results
}

/// With all three moves: length against the peer, and building against `change` alone.
pub fn race_with_all_moves(title: &str, words: &[String]) -> (Race, Race) {
    let (array, text) = (Array::new(words), words.join("\n").into_bytes());
    let (dict, graph) = (Dict::with_all_moves(&text), Graph::with_all_moves(words));
    let mut solver = dict.solver();
    let [pairs, _] = choose_pairs(words, &array, &mut solver, PAIRS);
    let mut length = |pair: &Pair| solver.length(pair.c.0, pair.c.1);
    let peer_length = |pair: &Pair| graph.length(pair.text.0, pair.text.1);
    for pair in &pairs {
        assert_eq!(length(pair), peer_length(pair));
    }
    let length = Race::run(&pairs, length, peer_length);
    let building = Race::run(&[()], |()| Dict::with_all_moves(&text), |()| Dict::from_text(&text));
    println!("{title}: {} words", words.len());
    length.print("prepared length");
    building.print("building, against change alone");
    (length, building)
}
