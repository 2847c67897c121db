//! Races the C library against its peers, checks that they agree, and holds each ratio to its bound.

mod bulk;
#[path = "../../../tests/support/c.rs"]
#[allow(dead_code)]
mod c;
mod chart;
mod clock;
#[path = "../../../tests/support/families.rs"]
mod families;
mod ours;
mod peers;
mod queries;
mod scaling;

use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use clock::{Race, show};
use ours::Dict;
use peers::CppLines;

fn read_list(name: &str) -> String {
    let path = format!("/usr/share/dict/{name}");
    fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{path}: {error}; .ci/setup installs it"))
}

fn select(text: &str, letters: usize, is_letter: fn(char) -> bool) -> Vec<String> {
    text.lines()
        .filter(|word| word.chars().count() == letters && word.chars().all(is_letter))
        .map(String::from)
        .collect()
}

/// The words of two Chinese letters in the dictionary of Debian's `python3-jieba`.
fn chinese_words() -> Vec<String> {
    let text = read_list("../../lib/python3/dist-packages/jieba/dict.txt");
    let words = Vec::from_iter(text.lines().filter_map(|line| line.split(' ').next()));
    select(&words.join("\n"), 2, |c| ('\u{4E00}'..='\u{9FFF}').contains(&c))
}

/// Loads the Polish list, and prints this process's peak memory in bytes, the file included.
fn print_peak_memory() {
    let _dict = Dict::from_text(read_list("polish").as_bytes());
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    print!("{}", 1024 * line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap());
}

/// The time for the Polish list over that for its first tenth, and its peak memory over its size.
fn polish_ratios() -> (f64, f64) {
    let text = read_list("polish");
    let tenth: usize =
        text.split_inclusive('\n').take(text.lines().count() / 10).map(str::len).sum();
    let text = text.as_bytes();
    let race = Race::run(&[()], |()| Dict::from_text(text), |()| Dict::from_text(&text[..tenth]));
    let child = Command::new(env::current_exe().unwrap()).arg("--peak-memory").output().unwrap();
    let peak: f64 = String::from_utf8(child.stdout).unwrap().parse().unwrap();
    println!(
        "  wpolish: {}, its first tenth {}, peak memory {:.0} MB",
        show(race.ours),
        show(race.theirs),
        peak / 1e6
    );
    (race.ours / race.theirs, peak / text.len() as f64)
}

/// The npm package's `length` against plain JavaScript, both in Node.
fn race_in_node(package: &str, words: &[String]) -> Race {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/web/bench.js");
    let mut node = Command::new("node");
    node.args([script, package]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let node = node.spawn().unwrap();
    node.stdin.as_ref().unwrap().write_all(words.join("\n").as_bytes()).unwrap();
    let printed = String::from_utf8(node.wait_with_output().unwrap().stdout).unwrap();
    let (ours, theirs) = printed.trim().split_once(' ').unwrap();
    let race = Race { ours: ours.parse().unwrap(), theirs: theirs.parse().unwrap() };
    race.print(&format!("{} letters", words[0].len()));
    race
}

fn print_game_times() {
    let dict = Dict::english();
    let mut solver = dict.solver();
    let seeds: Vec<u64> = (0..500).collect();
    println!("\ngame calls on the English words, five steps");
    for letters in [4, 5] {
        let puzzle = clock::best(&seeds, |&seed| solver.puzzle(letters, 5, seed).is_some());
        let owned = |&seed| {
            solver.puzzle(letters, 5, seed).map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap()
        };
        let puzzles: Vec<_> = seeds.iter().map(owned).collect();
        let hint = clock::best(&puzzles, |(start, end)| solver.hints(start, end));
        let none = clock::best(&[0], |&seed| assert!(solver.puzzle(letters, 60, seed).is_none()));
        println!(
            "  {letters} letters: hint {}, puzzle {}, no such puzzle (60 steps) {}",
            show(hint),
            show(puzzle),
            show(none)
        );
    }
}

fn main() -> ExitCode {
    let argument = env::args().nth(1).expect("the path for the chart");
    if argument == "--peak-memory" {
        print_peak_memory();
        return ExitCode::SUCCESS;
    }

    let package = env::args().nth(2).expect("the folder of the npm package");
    println!("{:<44}{:>11}{:>11}{:>10}", "", "ours", "peer", "ratio");
    let huge = read_list("american-english-huge");
    let cheapest = queries::race_cheapest(
        "wamerican-huge, 5 letters",
        &select(&huge, 5, |c| c.is_ascii_lowercase()),
    );
    let english = [4, 5, 6, 7].map(|letters| {
        queries::race(
            &format!("wamerican-huge, {letters} letters"),
            &select(&huge, letters, |c| c.is_ascii_lowercase()),
        )
    });
    let cyrillic = select(&read_list("ukrainian"), 5, |c| {
        ('\u{430}'..='\u{4FF}').contains(&c) && c.is_lowercase()
    });
    let ukrainian = queries::race("wukrainian, 5 letters", &cyrillic);
    let long = queries::race_general_one_shot(
        "wamerican-huge, 12 letters",
        &select(&huge, 12, |c| c.is_ascii_lowercase()),
    );
    let chinese = queries::race_general_one_shot("jieba, 2 Chinese letters", &chinese_words());
    let lower_case = huge.lines().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
    let (moves_length, moves_building) = queries::race_with_all_moves(
        "wamerican-huge, all three moves",
        &Vec::from_iter(lower_case.map(String::from)),
    );

    println!("loading text");
    let insane = read_list("american-english-insane");
    let load =
        Race::run(&[insane.as_bytes()], |text| Dict::from_text(text), |text| CppLines::new(text));
    load.print("wamerican-insane");
    let (polish_time, polish_memory) = polish_ratios();
    let [pool, series] = bulk::race_on_an_empty_pool(&insane, &huge);
    let [less_used, _] = bulk::race_on_smaller_pools(&huge);
    let fixed_end = bulk::race_with_a_fixed_end(&huge);
    let batch = bulk::race_in_a_batch(&env::args().nth(3).expect("the path of the tool"));
    println!("the npm package's length, against plain JavaScript");
    let in_node = [4, 5, 6, 7]
        .map(|letters| race_in_node(&package, &select(&huge, letters, |c| c.is_ascii_lowercase())));
    let least_in_node = in_node.iter().map(|race| race.speed_up()).fold(f64::MAX, f64::min);
    print_game_times();
    let (sparse_one_shot, worst_one_shot) = scaling::race();

    let mean =
        |row: fn(&queries::Results) -> Race| Race::geometric_mean(&english.each_ref().map(row));
    let (length, paths, one_shot) = (mean(|r| r.length), mean(|r| r.paths), mean(|r| r.one_shot));
    let (table_length, table_paths) = (mean(|r| r.table_length), mean(|r| r.table_paths));
    let least_one_shot = english.iter().map(|r| r.one_shot.speed_up()).fold(f64::MAX, f64::min);
    let table_size = english.iter().map(|r| r.table_size).max().unwrap() as f64 / 1e6;
    let chart = chart::draw(&[
        ("Prepared length", "pathfinding bfs_bidirectional", length),
        ("Prepared search and every path", "pathfinding astar_bag", paths),
        ("One-shot length", "C++ BFS on unordered_set", one_shot),
        ("Loading wamerican-insane", "C++ unordered_set, no index", load),
    ]);
    fs::write(&argument, chart).unwrap();

    // A floor is three quarters of the median of five runs, and a ceiling four thirds of it.
    // The bounds for the one-shot length, the sparse snake, the table's size and `--batch` are promises.
    println!("\nbounds");
    let mut all_met = true;
    for (name, ratio, side, bound) in [
        ("prepared length, times as fast", length.speed_up(), "least", 4.6),
        ("search and every path, times as fast", paths.speed_up(), "least", 18.9),
        ("one-shot length, times as fast", one_shot.speed_up(), "least", 17.0),
        ("  at its worst length", least_one_shot, "least", 9.2),
        ("  on Ukrainian", ukrainian.one_shot.speed_up(), "least", 11.6),
        ("  on Ukrainian, with no ladder", ukrainian.one_shot_apart.speed_up(), "least", 4.4),
        ("  on words of 12 letters", long.speed_up(), "least", 4.2),
        ("  on Chinese", chinese.speed_up(), "least", 9.7),
        ("  on hard lists, times a dictionary's time", worst_one_shot, "most", 2.8),
        ("  on the sparse snake, the same", sparse_one_shot, "most", 10.0),
        ("cheapest ladder, times as fast", cheapest.speed_up(), "least", 1.9),
        ("table: length, times as fast", table_length.speed_up(), "least", 75.0),
        ("table: search and every path", table_paths.speed_up(), "least", 46.0),
        ("table: most megabytes for one length", table_size, "most", 50.0),
        ("empty pool: size, times as fast", pool.speed_up(), "least", 12.7),
        ("empty pool: series, times as fast", series.speed_up(), "least", 4.4),
        ("--batch, times the calls' time", 1.0 / batch.speed_up(), "most", 2.0),
        ("pool less used, times the pool's time", 1.0 / less_used.speed_up(), "most", 1.4),
        ("300 with a fixed end, times one's time", 1.0 / fixed_end.speed_up(), "most", 2.1),
        (
            "npm package: length, times as fast",
            Race::geometric_mean(&in_node).speed_up(),
            "least",
            2.0,
        ),
        ("  at its worst length", least_in_node, "least", 1.4),
        ("all moves: length, times as fast", moves_length.speed_up(), "least", 3.8),
        ("all moves: building, times change alone", 1.0 / moves_building.speed_up(), "most", 4.3),
        ("wamerican-insane, times the peer's time", 1.0 / load.speed_up(), "most", 0.9),
        ("wpolish, times its first tenth's time", polish_time, "most", 18.5),
        ("wpolish, peak memory over file size", polish_memory, "most", 8.0),
    ] {
        let met = if side == "least" { ratio >= bound } else { ratio <= bound };
        println!(
            "  {name:<42}{ratio:>7.2}  at {side:<5} {bound:<5}{}",
            if met { "met" } else { "MISSED" }
        );
        all_met &= met;
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
