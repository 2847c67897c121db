//! The header, the real C libraries, and programs built against them.

#[path = "../codegen/header.rs"]
mod header;

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::programs::{BUILD, ROOT, TOOL, run, scratch};

const STRICT: [&str; 5] = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"];
const FIRST_LADDER: &str = "length 5\nhit hot dot dog cog\nhit hot lot log cog\n";

/// Builds a program on the header and the static library, and gives what it prints.
fn build_and_run(compiler: &str, source: &str, flags: &[&str]) -> String {
    let program = scratch(&format!("{compiler}-{}", source.replace('/', "-"))).join("program");
    let mut compile = Command::new(compiler);
    compile.args(STRICT).args(flags).args(["-Iinclude", source, "-o"]).arg(&program);
    run(compile.arg(BUILD.join("libword_ladder.a")), "").success();
    run(&mut Command::new(program), "").success()
}

fn symbols(library: &str, flags: &[&str]) -> Vec<String> {
    let listing = run(Command::new("nm").args(flags).arg(BUILD.join(library)), "").success();
    let lines = listing.lines().filter(|line| line.contains(' '));
    let mut names =
        Vec::from_iter(lines.filter_map(|line| line.rsplit(' ').next().map(String::from)));
    names.sort();
    names
}

#[test]
fn the_committed_header_is_the_generated_one() {
    for (path, generated) in header::files() {
        let committed = fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
        assert!(generated == committed, "{path} is out of date: run `make header`");
    }
}

#[test]
fn the_examples_find_the_first_ladder() {
    assert_eq!(build_and_run("cc", "examples/first_ladder.c", &["-std=c99"]), FIRST_LADDER);
    assert_eq!(build_and_run("c++", "examples/first_ladder.cpp", &["-std=c++17"]), FIRST_LADDER);
}

#[test]
fn the_c_header_serves_old_cpp_with_no_exceptions() {
    let flags = [
        "-std=c++11",
        "-fno-exceptions",
        "-fsyntax-only",
        "-Iinclude",
        "-xc++",
        "examples/first_ladder.c",
    ];
    run(Command::new("c++").args(STRICT).args(flags), "").success();
}

#[test]
fn the_headers_are_ascii_and_bear_the_macros_of_windows_and_unreal() {
    for header in ["include/word_ladder.h", "include/word_ladder.hpp"] {
        assert!(fs::read(Path::new(ROOT).join(header)).unwrap().is_ascii(), "{header}");
    }
    assert_eq!(build_and_run("c++", "tests/c/macros.cpp", &["-std=c++17"]), "2\n");
}

#[test]
fn a_c_program_uses_the_whole_interface() {
    assert_eq!(build_and_run("cc", "tests/c/interface.c", &["-std=c11"]), "ok\n");
}

#[test]
fn a_cpp_program_uses_the_whole_interface_under_the_sanitizers() {
    let flags = ["-std=c++17", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
    assert_eq!(build_and_run("c++", "tests/c/interface.cpp", &flags), "ok\n");
}

#[test]
fn the_cpp_header_leaves_nothing_dangling() {
    let flags = ["-std=c++20", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
    assert_eq!(build_and_run("c++", "tests/c/lifetimes.cpp", &flags), "ok\n");
}

#[test]
fn both_libraries_export_the_headers_functions_and_nothing_else() {
    let mut declared = Vec::from_iter(include_str!("../cmake/exports.txt").lines());
    declared.sort_unstable();
    assert_eq!(symbols("libword_ladder.a", &["-g", "--defined-only"]), declared);
    assert_eq!(symbols("libword_ladder.so", &["-D", "--defined-only"]), declared);
}

#[test]
fn a_program_holds_the_english_words_only_if_it_asks_for_them() {
    let holds_them = |source| {
        let program = scratch("english").join("program");
        let mut compile = Command::new("cc");
        run(
            compile
                .args(["-Iinclude", source])
                .arg(BUILD.join("libword_ladder.a"))
                .arg("-o")
                .arg(&program),
            "",
        )
        .success();
        fs::read(program).unwrap().windows(10).any(|bytes| bytes == b"warm\0warn\0")
    };
    assert!(holds_them("examples/english.c") && !holds_them("examples/first_ladder.c"));
}

#[test]
fn the_readmes_game_can_be_played() {
    let played =
        run(&mut Command::new(BUILD.join("english")), "warm CORD card ward warm").success();
    assert!(
        played.starts_with("cold to warm, 4 to go: not exactly one letter changed\n"),
        "{played}"
    );
    assert!(played.ends_with("ward to warm, 1 to go: 4 steps, and par is 4\n"), "{played}");
}

#[test]
fn the_library_needs_only_memory_and_string_functions() {
    let allowed =
        ["abort", "bcmp", "free", "malloc", "memcmp", "memcpy", "memmove", "memset", "strlen"];
    let mut needed = symbols("libword_ladder.a", &["-u"]);
    needed.dedup();
    needed.retain(|name| !allowed.contains(&name.as_str()));
    assert_eq!(needed, [""; 0]);
}

/// Builds a program on the small library, with the English words of four letters as `words.h`.
fn run_on_the_small_library(source: &str) -> String {
    let folder = scratch(&source.replace('/', "-"));
    let compile = ["compile", "--small", "--letters", "4", "--c-array", "words", "-o"];
    run(Command::new(TOOL).args(compile).arg(folder.join("words.h")), "").success();
    let mut compiler = Command::new("cc");
    compiler.args(STRICT).args(["-std=c99", "-Iinclude", source, "-I"]).arg(&folder);
    run(
        compiler.arg(BUILD.join("libword_ladder_small.a")).arg("-o").arg(folder.join("program")),
        "",
    )
    .success();
    run(&mut Command::new(folder.join("program")), "").success()
}

#[test]
fn a_cut_in_the_badges_power_loses_one_move_at_most() {
    assert_eq!(run_on_the_small_library("tests/c/power_cuts.c"), "ok\n");
}

#[test]
fn a_saved_game_is_restored() {
    let after_a_hint = |saved| run(&mut Command::new(BUILD.join("saved_game")), saved).success();
    assert_eq!(after_a_hint("warm cold"), "warm cold cord");
    assert_eq!(after_a_hint("warm cold cord word"), "warm cold cord word ward");
}

#[test]
fn a_c_program_uses_the_whole_small_library_which_needs_no_heap() {
    assert_eq!(run_on_the_small_library("tests/c/small.c"), "ok\n");
    let source = fs::read_to_string(Path::new(ROOT).join("tests/c/small.c")).unwrap();
    let mut others = symbols("libword_ladder_small.a", &["-g", "--defined-only"]);
    others.retain(|name| !source.contains(&format!("{name}(")));
    assert_eq!(others, [""; 0]);
    let needed = symbols("libword_ladder_small.a", &["-u"]);
    assert!(needed.iter().all(|name| name.contains("mem") || name == "strlen"), "{needed:?}");
}
