//! Judges a player's ladder: `check`.

use std::ffi::OsString;

use anyhow::{Result, bail, ensure};
use word_ladder::{Dictionary, Fault, Solver, Verdict, Word};

use crate::arguments::Check;
use crate::console::{Console, Escaped, counted};
use crate::{Answer, batch};

/// A player may send anything, UTF-8 or not.
struct Sent<'w>(&'w OsString);

impl Word for Sent<'_> {
    fn bytes(&self) -> &[u8] {
        self.0.as_encoded_bytes()
    }
}

pub fn check(console: &Console, dictionary: &Dictionary<'_>, asked: &Check) -> Result<Answer> {
    let mut solver = Solver::new(dictionary)?;
    let start = asked.start.as_deref();
    let end = asked.end.as_deref();
    let has_puzzle = start.or(end).is_some();
    if let Some(path) = &asked.batch {
        // Check the ends first, so that a bad one is reported once and not for every line.
        solver.check_puzzle(start, end, &[""; 0])?;
        return batch::answer_each(console, dictionary, path, |words| {
            ensure!(has_puzzle || words.len() >= 2, "a ladder has two words or more");
            batch::judged(solver.check_puzzle(start, end, words)?)
        });
    }
    let ladder = Vec::from_iter(asked.ladder.iter().map(Sent));
    ensure!(
        has_puzzle || ladder.len() >= 2,
        "check needs two words or more, as in: word-ladder check cold cord"
    );
    let verdict = if has_puzzle {
        solver.check_puzzle(start, end, &ladder)?
    } else {
        solver.check(&ladder)?
    };
    match verdict {
        Verdict::Valid { steps, par, .. } => {
            write!(console, "valid: {}, ", counted(steps, "step", "steps"));
            match steps - par {
                0 => writeln!(console, "at par"),
                over => writeln!(console, "{over} over a par of {par}"),
            }
            return Ok(Answer::Yes);
        }
        Verdict::Invalid { .. } if ladder.is_empty() => {
            writeln!(console, "bad ladder: it has no words")
        }
        Verdict::Invalid { index, fault, .. } => {
            let place = match index {
                _ if fault == Fault::WrongEnd => "last word".into(),
                0 => "first word".into(),
                _ => format!("move {index}"),
            };
            writeln!(console, "bad {place}, {}: {fault}", Escaped(ladder[index].bytes()));
        }
        other => bail!("unknown verdict {other:?}"),
    }
    Ok(Answer::No)
}
