//! The command line and the game, as a user runs them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::families;
use crate::support::programs::{BUILD, Ran, TOOL, run, scratch};

const HIT_COG: &str = "hot\ndot\ndog\nlot\nlog\nemu\n";

fn command(arguments: &str) -> Command {
    let mut command = Command::new(TOOL);
    command.args(arguments.split_whitespace());
    command
}

fn tool(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(arguments), input)
}

fn tool_in(directory: &Path, arguments: &str) -> Ran {
    run(command(arguments).current_dir(directory), HIT_COG)
}

#[track_caller]
fn assert_one_line(ran: Ran, code: i32, message: &str) {
    assert!(
        ran.code == Some(code) && ran.err.lines().count() == 1 && ran.err.contains(message),
        "{ran:?}"
    );
}

#[test]
fn each_command_prints_its_answer() {
    for (arguments, wanted) in [
        ("solve hit cog", "hit hot dot dog cog\n"),
        ("solve HIT cog --all", "hit hot dot dog cog\nhit hot lot log cog\n"),
        ("solve --count hit cog", "2\n"),
        ("solve hit cog --length", "5\n"),
        ("solve hit cog --avoid=emu,DOG", "hit hot lot log cog\n"),
        ("solve hit HIT --keep-case --count --avoid hot --skip-capitalized", "0\n"),
        ("hint hot cog", "dot\nlot\n"),
        ("hint hot cog --avoid dot", "lot\n"),
        ("check hit hot dot", "valid: 2 steps, at par\n"),
        ("check hit hot lot dot", "valid: 3 steps, 1 over a par of 2\n"),
        ("check hit hot dog", "bad move 2, dog: not exactly one letter changed\n"),
        ("distances hit --avoid lot", "hit 0\nhot 1\ndot 2\ndog 3\nlog 4\n"),
        ("solve tol do --moves add-remove,anagram,change", "tol lot dot do\n"),
        ("check ho hot dog --moves add-remove,anagram", "bad move 2, dog: not an anagram\n"),
        ("solve HÔT dög --fold-accents --spell ö=o,ß=ss", "hot dot dog\n"),
        ("neighbors cog", "dog\nlog\n"),
        ("neighbours cog", "dog\nlog\n"),
        (
            "stats --letters 3",
            "words: 6\nedges: 6\ncomponents: 2\nisolated: 1\nlargest: 5\nlongest: 2\nends: dog lot\n",
        ),
    ] {
        let ran = tool(&format!("{arguments} --words -"), HIT_COG);
        let is_no = wanted == "0\n" || wanted.starts_with("bad");
        assert_eq!((ran.code, ran.out.as_str()), (Some(is_no.into()), wanted), "{arguments}");
    }
    assert_eq!(tool("solve hit cog --dot --words -", HIT_COG).success().matches("->").count(), 7);
    assert_eq!(
        tool("--version", "").success(),
        format!("word-ladder {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(tool("solve --help", "").success().contains("--end-must-be-listed"));
}

#[test]
fn the_english_words_are_built_in() {
    assert_eq!(tool("solve cold warm", "").success(), "cold cord card ward warm\n");
    assert_eq!(
        tool("solve cold warm --common -", "cord\nword\nworm").success(),
        "cold cord word worm warm\n"
    );
    let puzzle = tool("puzzle --letters 4 --steps 5 --seed 1", "").success();
    assert_eq!(puzzle, "bead doom\n");
    assert_eq!(tool(&format!("solve {puzzle} --length"), "").success(), "6\n");
}

#[test]
fn the_built_in_words_are_fit_for_a_family() {
    assert_eq!(tool("solve rate rope", "").success(), "rate rote rope\n");
    assert_eq!(tool("solve rate rope --count --show-hidden", "").success(), "2\n");
    assert_eq!(tool("check rate rape rope", "").success(), "valid: 2 steps, at par\n");
    assert_one_line(
        tool("solve much fund", ""),
        0,
        "a ladder of 5 words passes through a hidden word; see it with --show-hidden",
    );
    assert_one_line(tool("solve tipsy gipsx", ""), 1, "--show-hidden");
    assert_one_line(tool("neighbours tipsy", ""), 0, "--show-hidden");
    let ends = Vec::from_iter(include_str!("../src/english/ends.txt").lines());
    assert!(["fox", "owl", "pear"].iter().all(|word| ends.contains(word)));
    assert!(!["hes", "ups", "nor", "cats", "tried", "went"].iter().any(|word| ends.contains(word)));
    let puzzles = tool("series 50 --steps 3-5 --letters 3", "").success();
    assert!(puzzles.split_whitespace().all(|word| ends.contains(&word)));
}

#[test]
fn ranks_choose_the_familiar_ladder() {
    let directory = scratch("ranks");
    fs::write(directory.join("ranks"), "log\nlot").unwrap();
    assert_eq!(tool_in(&directory, "solve dot log --words -").success(), "dot dog log\n");
    assert_eq!(
        tool_in(&directory, "solve dot log --words - --ranks ranks").success(),
        "dot lot log\n"
    );
}

#[test]
fn a_byte_order_mark_goes_only_before_csv_and_is_read_back() {
    let directory = scratch("bom");
    let series = |flags| tool_in(&directory, &format!("series 1 --steps 2-9 --words - {flags}"));
    let marked = series("--format csv --bom").success();
    assert_eq!(marked, format!("\u{FEFF}{}", series("--format csv").success()));
    assert_eq!(series("--format json --bom").code, Some(2));
    fs::write(directory.join("used"), marked).unwrap();
    assert_eq!(tool_in(&directory, "pool --steps 2-9 --words - --used used").out, "3\n");
}

#[test]
fn a_series_takes_filters_and_says_when_it_runs_out() {
    let directory = scratch("series");
    fs::write(directory.join("ends"), "hot\ndog\nlog\ndot").unwrap();
    fs::write(directory.join("used"), "log hot").unwrap();
    for (filters, size) in [
        ("", 4),
        ("--ends ends", 3),
        ("--ends ends --used used", 2),
        ("--end hot", 2),
        ("--max-solutions 1", 2),
        ("--hidden ends", 0),
    ] {
        let ran = tool_in(&directory, &format!("pool --steps 2-9 --words - {filters}"));
        assert_eq!(
            (ran.out, ran.code),
            (format!("{size}\n"), Some((size == 0).into())),
            "{filters}"
        );
        let ran = tool_in(&directory, &format!("series 9 --steps 2-9 --words - {filters}"));
        assert_eq!(ran.out.lines().count(), size);
        assert_one_line(ran, 1, &format!("used up after {size} of 9"));
    }
    let ran =
        tool_in(&directory, "series 1 --steps 2 --start hot --used used --format csv --words -");
    assert_eq!(
        ran.success(),
        "start,end,steps,solutions,difficulty,ladder\nhot,dog,2,1,44,hot dot dog\n"
    );
}

#[test]
fn a_no_says_why_and_exits_1() {
    for (arguments, reason) in [
        ("solve hit cog --end-must-be-listed", "cog is not in the list"),
        ("solve hit emo", "no chain of listed words joins them"),
        ("solve hot emu", "emu has no neighbours"),
        ("hint zzz hot", "zzz is not in the list and has no neighbours"),
        ("solve hit cog --avoid dot --avoid lot", "avoided"),
        ("puzzle --letters 3 --steps 60 --seed 0", "no fair puzzle"),
        ("neighbours emu", "no neighbours"),
    ] {
        assert_one_line(tool(&format!("{arguments} --words -"), HIT_COG), 1, reason);
    }
}

#[test]
fn a_mistake_is_named_and_exits_2() {
    for (arguments, message) in [
        ("", "Usage:"),
        ("slove a b", "'solve'"),
        ("solve a b --al", "'--all'"),
        ("solve a", "END"),
        ("solve a b --all --count", "cannot be used with"),
        ("solve a b --seed 1", "'--seed'"),
        ("solve a b --words", "a value is required"),
        ("solve cold warm --english 1", "--image"),
        ("solve a b --words missing.txt", "missing.txt: No such file"),
        ("solve a b --words src", "src: Is a directory"),
        ("solve a b --words - --common -", "only one"),
        ("solve cat coat", "differ in length"),
        ("puzzle --letters 4 --steps 5", "--seed"),
        ("puzzle --letters 4 --steps 5 --seed -1", "-1"),
        ("puzzle --letters 4 --steps 5 --seed 18446744073709551616", "--seed"),
        ("puzzle --letters 4 --steps 4-5 --seed 1", "--steps"),
        ("stats --moves change,swap", "swap"),
        ("stats --spell ß=ss,,ñ", "--spell ñ: not FROM=TO"),
        ("stats --spell a=b,b=c", "--spell a=b: a word that was respelled"),
        ("stats --image x --fold-accents", "cannot be used with"),
        ("series many --steps 4", "COUNT"),
        ("series 1 --steps 5-4", "--steps"),
        ("series 1 --steps 4 --format xml", "json"),
        ("series 1 --steps 4 --c-array main", "its own use"),
        ("pool --steps 4 --start cold --end warm", "cannot be used with"),
        ("pool --steps 4 --start coldx", "coldx is not in the list"),
        ("pool --steps 4 --end xii", "xii is hidden"),
        ("compile -o - --c-array a;b", "C identifier"),
        ("compile -o - --c-array int", "its own use"),
        ("compile -o - --letters 5-4", "--letters"),
        ("compile -o - --letters 99", "no words with that number"),
    ] {
        let ran = tool(arguments, "");
        assert!(
            ran.code == Some(2) && ran.out.is_empty() && ran.err.contains(message),
            "{arguments}: {ran:?}"
        );
    }
}

#[test]
fn a_batch_is_answered_line_by_line_as_it_comes() {
    let mut child =
        command("solve --batch -").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut lines) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |question: &str| {
        writeln!(input, "{question}").unwrap();
        serde_json::from_str::<serde_json::Value>(&lines.next().unwrap().unwrap()).unwrap()
    };
    assert!(ask("")["error"].is_string());
    for quoted in [r#""cold","warm""#, "'cold';'warm'", r#"["cold", "warm"]"#] {
        assert_eq!(ask(quoted)["length"], 5, "{quoted}");
    }
    assert_eq!(
        ask("COLD -> warm")["ladder"],
        serde_json::json!(["cold", "cord", "card", "ward", "warm"])
    );
    assert_eq!(ask("cold,envy")["length"], 0);
    assert!(ask("cold")["error"].is_string());
    drop(input);
    assert!(child.wait().unwrap().success());
    assert_eq!(
        tool("check --batch -", "MILK, MILE, MALE\nmilk male").success(),
        concat!(
            "{\"valid\":true,\"steps\":2,\"par\":2}\n",
            "{\"valid\":false,\"index\":1,\"fault\":\"not-one-letter\",\"message\":\"not exactly one letter changed\"}\n"
        )
    );
}

#[test]
fn a_series_of_ones_own_words_names_the_flag_for_offensive_ones() {
    let (words, series) = ("ship\nshit\nshot\nshop", "series 9 --steps 1 --words -");
    assert!(tool(series, words).err.contains("--hide-offensive"));
    let polite = tool(&format!("{series} --hide-offensive"), words);
    assert!(
        polite.out.lines().count() == 2
            && !polite.out.contains("shit")
            && !polite.err.contains("offensive")
    );
}

#[test]
fn trouble_in_a_list_is_placed_by_file_and_line() {
    assert_one_line(
        tool("solve a b --words -", "a\n10th\nb"),
        0,
        "standard input: skipped 1 entry, the first on line 2",
    );
    assert_one_line(
        tool("solve a b --words -", b"a\n\xF1"),
        2,
        "line 2: not a text in UTF-8 or UTF-16; a list of words must",
    );
    assert_one_line(tool("stats --words -", "cat,gato\ndog,perro"), 2, "--column");
    assert_one_line(
        tool("stats --words - --column de", "en,es\ncat,gato"),
        2,
        "--column de: there is no such",
    );
    assert_eq!(
        tool("neighbours pato --words - --column es", "en,es\ncat,gato").success(),
        "gato\n"
    );
    assert_one_line(tool("solve a b --words -", "1\ncat/S"), 2, "Hunspell");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    assert_eq!(tool("solve a\u{1B} a\u{9B}", "").success(), "a\\x1b a\\xc2\\x9b\n");
    assert_eq!(tool("solve a\u{202E} ab", "").success(), "a\\xe2\\x80\\xae ab\n");
    assert!(
        tool("solve %\u{202E} %b --dot", "").success().contains(r#""&#37;\\u{202e}" -> "&#37;b""#)
    );
    assert_one_line(tool("solve a\u{1B} b", ""), 2, "\"a\\x1b\"");
}

#[test]
fn listing_streams_and_stops_quietly_on_a_closed_pipe() {
    let (case, directory) = (families::diamonds(80, 2), scratch("stream"));
    fs::write(directory.join("words"), case.words.join("\n")).unwrap();
    let mut command = command(&format!("solve {} {} --all --words words", case.start, case.end));
    let mut child = command
        .current_dir(directory)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (first.split(' ').count(), output.status.code(), output.stderr.len()),
        (case.length, Some(0), 0)
    );
}

#[test]
fn an_image_answers_like_its_list_until_it_is_damaged() {
    let directory = scratch("image");
    fs::write(directory.join("common"), "lot\nlog").unwrap();
    tool_in(&directory, "compile -o image --words - --common common --letters 3").success();
    assert_eq!(
        tool_in(&directory, "solve HIT cog --image image").success(),
        "hit hot lot log cog\n"
    );

    let image = fs::read(directory.join("image")).unwrap();
    assert_one_line(tool("stats --image -", &image[1..]), 2, "damaged");
    assert_one_line(tool("stats --words -", &image), 2, "--image");
    assert!(
        tool("compile -o - --c-array my_words --image -", &image)
            .success()
            .contains("#define MY_WORDS_SOLVER_BUFFER_SIZE 8712\n")
    );
}

#[test]
fn a_failed_compile_leaves_older_files_whole() {
    let directory = scratch("replace");
    fs::write(directory.join("old"), "cat").unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -f 1; exec \"$0\" compile -o old"]).arg(TOOL);
    assert_one_line(run(limited.current_dir(&directory), ""), 2, "old: File too large");
    assert_one_line(tool_in(&directory, "compile -o old --words old"), 2, "choose another output");
    assert_eq!(fs::read_to_string(directory.join("old")).unwrap(), "cat");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[test]
fn compile_loses_nothing_and_a_closed_pipe_changes_no_answer() {
    for (script, wanted) in [
        ("$T compile --words - -o list <list; cat list", "cat\ncot\nat\n"),
        ("$T compile --words list -o - >>list; cat list", "cat\ncot\nat\n"),
        (
            "echo old >log; $T compile --words list --c-array x -o /dev/fd/3 3>>log; head -n 2 log | cut -c -3",
            "old\n/* \n",
        ),
        (
            "mkdir d; ln -s ../new d/link; $T compile --words list -o d/link; test -L d/link && ls new",
            "new\n",
        ),
        (
            "echo old >kept; chmod 444 kept; $T compile --words list -o kept; echo $?; cat kept",
            "2\nold\n",
        ),
        ("{ { sleep 0.2; $T check cat dog --words list; echo $? >&3; } | true; } 3>&1", "1\n"),
        ("yes | $T stats --image - 2>&1 | grep -c 'not a dictionary image'", "1\n"),
        (
            "$T compile --letters 2,4-5 -o - | $T stats --image - --letters 3 | head -n 1",
            "words: 0\n",
        ),
        (
            "$T compile --words list --letters 1-2,3 -o - | $T stats --image - | head -n 1",
            "words: 3\n",
        ),
    ] {
        let directory = scratch("files");
        fs::write(directory.join("list"), "cat\ncot\nat\n").unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("T", TOOL).current_dir(directory);
        assert_eq!(run(&mut shell, "").out, wanted, "{script}");
    }
}

#[test]
fn likely_slips_are_noted() {
    assert_one_line(tool("solve hot cog --words -", HIT_COG), 0, "cog is not in the list");
    assert!(tool("hint hit cog --words -", HIT_COG).err.contains("neither hit nor cog"));
    assert_one_line(
        tool("solve hot dog --avoid rude.txt --words -", HIT_COG),
        0,
        "rude.txt is not in",
    );
}

#[track_caller]
fn assert_game(moves: &str, code: i32, replies: &[&str]) {
    let ran = run(Command::new(BUILD.join("game")).arg("1"), moves.replace(", ", "\n"));
    assert_eq!(ran.code, Some(code), "{ran:?}");
    replies.iter().fold(ran.out.as_str(), |rest, reply| {
        rest.split_once(reply).unwrap_or_else(|| panic!("no {reply:?} in {rest}")).1
    });
}

#[test]
fn the_game_judges_moves_and_keeps_score() {
    let faults = [
        "Turn bead into doom",
        "nothing to undo",
        "not a word",
        "wrong length",
        "one letter",
        "repeated",
    ];
    assert_game("/undo, bzad, beads, doom, beam, bead", 1, &faults);
    assert_game(
        "/hint, BEAM, team, /undo, seam, /give up",
        1,
        &["Try ", "bead beam seam ...", "At par: bead"],
    );
    let solution = tool("solve bead doom", "").success();
    let at_par = Vec::from_iter(solution.split_whitespace().skip(1)).join(", ");
    assert_game(&at_par, 0, &["5 to go", "4 to go", "5 steps with 0 hints: par!"]);
    assert_game(
        &format!("/hint, beak, {at_par}"),
        0,
        &["steps with 1 hint: ", "over par", "At par"],
    );
}

#[test]
fn the_game_takes_its_days_from_a_series() {
    let week = tool("series 7 --letters 4 --steps 5 --english 2 --spacing 7", "").success();
    let (start, end) = week.lines().last().unwrap().split_once(' ').unwrap();
    // The manual gives this line of Rust beside the game's loop.
    let day = 7;
    let options = word_ladder::SeriesOptions::new(5..=5).letters(4).spacing(7);
    let mut series =
        word_ladder::Series::new(word_ladder::Dictionary::english(), &options).unwrap();
    let puzzle = series.nth(day - 1).unwrap().unwrap();
    assert_eq!((puzzle.start, puzzle.end), (start, end));
    let ran = run(Command::new(BUILD.join("game")).args(["--day", "7"]), "/quit");
    assert!(
        ran.out.starts_with(&format!("Day 7.\nTurn {start} into {end}"))
            && !ran.out.contains("At par")
    );
}

#[test]
fn an_array_may_have_a_name_that_only_cpp_reserves() {
    let written = tool("compile -o - --c-array new --words -", "cat\ncot\n");
    assert!(written.out.contains("const unsigned char new["));
}

#[test]
fn an_image_that_is_being_read_may_be_replaced_but_not_written_into() {
    let directory = scratch("image-in-and-out");
    tool_in(&directory, "compile --words - -o i").success();
    let before = fs::read(directory.join("i")).unwrap();
    for line in [
        "--image i -o - >>i",
        "--image - -o - <i >>i",
        "--image i -o /dev/stdout >>i",
        "--image i -o i >>i",
    ] {
        let script = format!("'{}' compile {line}", TOOL);
        let ran = run(Command::new("sh").args(["-c", &script]).current_dir(&directory), "");
        assert_one_line(ran, 2, "the image that is being read");
        assert_eq!(fs::read(directory.join("i")).unwrap(), before);
    }
    tool_in(&directory, "compile --image i --moves change,anagram -o i").success();
    assert_eq!(tool_in(&directory, "neighbours god --image i").success(), "dog\n");
}

#[test]
fn a_small_image_moves_on_and_stays_small_and_a_board_gets_only_what_it_can_open() {
    let directory = scratch("small-images");
    fs::write(directory.join("old.img"), include_bytes!("frozen/version-4.img")).unwrap();
    tool_in(&directory, "compile --image old.img --small -o new.img").success();
    for list in ["words", "common", "hidden", "ends"] {
        let words =
            |image| tool_in(&directory, &format!("words --list {list} --image {image}")).success();
        assert_eq!(words("new.img"), words("old.img"));
    }
    tool_in(&directory, "compile --image new.img --letters 3 --add - -o edited.img").success();
    for image in ["new.img", "edited.img"] {
        assert_eq!(fs::read(directory.join(image)).unwrap()[16], 5, "the version of {image}");
    }

    let with_moves = "compile --small --words - --moves anagram -o moves";
    assert_one_line(
        tool_in(&directory, &format!("{with_moves} --c-array words")),
        2,
        "only the classic move",
    );
    assert!(!directory.join("moves").exists());
    assert_one_line(tool_in(&directory, with_moves), 0, "the small library cannot open it");
}

fn shell(script: &str) -> String {
    // Tests run side by side, so each needs a folder of its own.
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let mut bash = Command::new("bash");
    bash.args(["-c", script]).env("T", TOOL).current_dir(scratch(&test));
    run(&mut bash, "").out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_file_that_is_being_read_is_no_output_but_an_archive_may_grow() {
    let ask = "--letters 4 --steps 5 --used p";
    for (script, wanted) in [
        (format!("echo neon coil >p; $T series 2 {ask} >p; echo $?; wc -l <p"), "2 0"),
        (format!("echo neon coil >p; $T pool {ask} >>p; echo $?; cat p"), "2 neon coil"),
        (format!("$T series 2 {ask} >>p; $T series 2 {ask} >>p; sort -u p | wc -l"), "4"),
        (
            "ulimit -f 99; echo cold warm >q; $T solve --batch q >>q; echo $?; cat q".into(),
            "2 cold warm",
        ),
        ("ulimit -f 99; echo cold cord >q; $T check --batch - <q >>q; echo $?".into(), "2"),
    ] {
        assert_eq!(shell(&script), wanted, "{script}");
    }
}

#[test]
fn bash_completes_options_and_only_the_commands_of_the_help() {
    let complete = |words: &str| {
        shell(&format!(
            r#". <($T completions bash); COMP_WORDS=(word-ladder {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _word__ladder word-ladder "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo "[" "${{COMPREPLY[@]}}" "]""#
        ))
    };
    assert_eq!(complete("series --spa"), "[ --spacing ]");
    assert_eq!(complete("ma"), "[ ]");
}

#[test]
fn a_hang_up_that_is_ignored_does_not_end_a_compile() {
    // Hang-ups come for as long as it runs, so some come while it writes.
    let script = "trap '' HUP; $T compile --c-array words -o out.h & tool=$!
        while kill -HUP $tool 2>/dev/null; do :; done; wait $tool; echo $?; ls";
    assert_eq!(shell(script), "0 out.h");
}
