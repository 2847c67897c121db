//! `word-ladder`: the library from the command line.

mod arguments;
mod batch;
mod c_source;
mod check;
mod compile;
mod console;
mod ends;
mod explore;
mod input;
mod lists;
mod other_ladders;
mod output;
mod puzzles;
mod reading;
mod save;
mod signal;
mod solve;
mod values;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};

use crate::arguments::{Command, Lists};
use crate::console::Console;

/// What a command that did not fail has to say. It is the exit status.
#[derive(Clone, Copy)]
enum Answer {
    Yes = 0,
    No = 1,
}

const FAILURE: u8 = 2;

fn main() -> ExitCode {
    let console = Console::new();
    let outcome =
        match arguments::definition().subcommand(arguments::manual_pages()).try_get_matches() {
            Ok(matches) => run(&console, &matches),
            Err(help) if !help.use_stderr() => {
                write!(console, "{help}");
                Ok(Answer::Yes)
            }
            Err(mistake) => {
                for line in mistake.to_string().lines() {
                    console.error_line(line);
                }
                return FAILURE.into();
            }
        };
    match outcome.and_then(|answer| console.finish().map(|()| answer)) {
        Ok(answer) => (answer as u8).into(),
        Err(error) => {
            console.note(format_args!("{error:#}"));
            FAILURE.into()
        }
    }
}

fn run(console: &Console, matches: &ArgMatches) -> Result<Answer> {
    let pages = matches.subcommand_matches("manual-pages");
    if let Some(folder) = pages.and_then(|pages| pages.get_one::<PathBuf>("folder")) {
        clap_mangen::generate_to(arguments::definition(), folder)?;
        return Ok(Answer::Yes);
    }
    let question = match Command::from_arg_matches(matches)? {
        Command::Question(question) => question,
        Command::Completions { shell } => {
            write!(console, "{}", completions(shell)?);
            return Ok(Answer::Yes);
        }
    };
    let lists = Lists::from_arg_matches(matches.subcommand().map_or(matches, |(_, own)| own))?;
    input::check_standard_input(
        lists.word_lists().chain(lists.image.as_deref()).chain(question.file()),
    )?;
    if let Some(path) = question.file() {
        output::check_is_not(path, matches!(question, arguments::Question::Series(_)))?;
    }
    let dictionary = &*lists::load(console, &lists)?;

    use arguments::Question::*;
    match &question {
        Solve(asked) => solve::solve(console, dictionary, asked),
        Ladders(asked) => other_ladders::exact(console, dictionary, asked),
        Hint(asked) => solve::hint(console, dictionary, asked),
        Check(asked) => check::check(console, dictionary, asked),
        Puzzle(asked) => puzzles::puzzle(console, dictionary, &lists, asked),
        Series(asked) => puzzles::series(console, dictionary, &lists, asked),
        Pool(asked) => puzzles::pool(console, dictionary, asked),
        Distances { word, avoid } => explore::distances(console, dictionary, word, avoid),
        Neighbours { word } => explore::neighbours(console, dictionary, word),
        Split { given } => explore::split(console, dictionary, given),
        Words { list, letters } => explore::words(console, dictionary, *list, *letters),
        Stats { letters } => explore::stats(console, dictionary, *letters),
        Compile(asked) => compile::compile(console, dictionary, &lists, asked),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut arguments::definition(), "word-ladder", &mut script);
    // For bash, clap_complete spells the hyphen of our name in two ways, so that no command would
    // match.
    Ok(String::from_utf8(script)?.replace("word__subcmd__ladder", "word__ladder"))
}
