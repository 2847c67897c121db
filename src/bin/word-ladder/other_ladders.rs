//! Ladders that need not be the shortest: `solve --cost`, and `ladders`.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use word_ladder::{Cost, Dictionary, Error, ExactOptions, Moves, Solver};

use crate::Answer;
use crate::arguments::{CostName, Ladders};
use crate::console::{Console, counted};
use crate::ends::{self, Ends};

/// The first scalar value of each letter, summed. For two words a step apart, the sums differ by
/// the distance between the changed letters: 14 for `cat` and `cot`.
fn place_in_the_alphabet(dictionary: &Dictionary<'_>, word: &str) -> u32 {
    let mut sum = 0;
    // The search has checked the word, so this cannot fail.
    _ = dictionary.split(word, |_, letter| sum += letter.chars().next().map_or(0, u32::from));
    sum
}

pub fn cheapest(
    ends: Ends<'_>,
    solver: &mut Solver<'_>,
    name: CostName,
    as_length: bool,
) -> Result<Answer> {
    let Ends { console, dictionary, .. } = ends;
    ensure!(
        matches!(name, CostName::Rank) || dictionary.moves() == Moves::CHANGE,
        "--cost alphabet needs the classic move alone: --moves change"
    );
    let cost = |from: &str, to: &str| {
        Cost::Of(match name {
            CostName::Alphabet => place_in_the_alphabet(dictionary, from)
                .abs_diff(place_in_the_alphabet(dictionary, to)),
            // An end that is not listed has no rank, and costs the least.
            CostName::Rank => 1 + dictionary.rank(to).unwrap_or(1).ilog2(),
        })
    };
    let found = solver
        .cheapest(ends.start, ends.end, ends.rules, cost)
        .map_err(|error| ends.refusal(error))?;
    match &found {
        _ if as_length => {
            writeln!(console, "{}", found.as_ref().map_or(0, |ladder| ladder.words.len()))
        }
        Some(ladder) => console.line(&ladder.words),
        None => {}
    }
    let Some(ladder) = found else { return ends.explain_no_ladder(solver) };
    console.note(format_args!("it costs {}", ladder.cost));
    ends.note_unlisted();
    Ok(Answer::Yes)
}

pub fn exact(console: &Console, dictionary: &Dictionary<'_>, asked: &Ladders) -> Result<Answer> {
    let mut solver = ends::solver(console, dictionary, &asked.limits.avoid)?;
    let rules = ends::rules(&asked.limits);
    let ends = Ends { console, dictionary, start: &asked.start, end: &asked.end, rules };
    let mut options = ExactOptions::new(asked.steps).no_shortcuts(asked.no_shortcuts);
    if let Some(via) = &asked.via {
        options = options.via(via);
    }
    let mut count = 0;
    let print = |ladder: &[&str]| {
        console.line(ladder);
        count += 1;
        if console.is_open() && Some(count) != asked.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let progress = &mut console.progress("looking for ladders");
    match solver.exact_ladders(ends.start, ends.end, rules, options, print, Some(progress)) {
        Ok(0) => explain_none(ends, &mut solver, asked),
        // It is cancelled only once the output is closed.
        Ok(_) | Err(Error::Cancelled) => {
            ends.note_unlisted();
            Ok(Answer::Yes)
        }
        Err(error) => Err(ends.refusal(error)),
    }
}

/// Explains why no ladder fits: says how short a ladder can be, and whether hidden, avoided or
/// uncommon words would make it shorter.
fn explain_none(ends: Ends<'_>, solver: &mut Solver<'_>, asked: &Ladders) -> Result<Answer> {
    let Ends { console, dictionary, start, end, rules } = ends;
    let Some(length) = solver.length(start, end, rules)? else {
        return ends.explain_no_ladder(solver);
    };
    match &asked.via {
        Some(via) if !dictionary.contains(via) => {
            console.note(format_args!("{via} is not in the list"))
        }
        Some(via) if dictionary.is_hidden(via) => {
            console.note(format_args!("{via} is hidden; use it with --show-hidden"))
        }
        _ => {
            let steps = |length: usize| counted(length - 1, "step", "steps");
            let kind = match (asked.limits.common_only, asked.limits.avoid.is_empty()) {
                (true, true) => " through common words",
                (true, false) => " through common words that are not avoided",
                (false, false) => " past the avoided words",
                (false, true) => "",
            };
            console.note(format_args!(
                "no such ladder from {start} to {end}{kind}; the shortest has {}",
                steps(length)
            ));
            solver.avoid(&[""; 0])?;
            let open = rules.common_only(false);
            let [shown, any] =
                [open, open.show_hidden(true)].map(|rules| solver.length(start, end, rules));
            let shown = shown?.unwrap_or(length);
            let any = any?.unwrap_or(length);
            if shown < length {
                console.note(format_args!("through the other words too, it has {}", steps(shown)));
            }
            if any < shown {
                console.note(format_args!(
                    "through a hidden word it has {}; see it with --show-hidden",
                    steps(any)
                ));
            }
        }
    }
    Ok(Answer::No)
}
