//! What the commands that ask about two ends share: the solver, and the notes that explain an
//! answer.

use anyhow::{Result, anyhow};
use word_ladder::{Dictionary, Error, Obstacle, Rules, Solver};

use crate::arguments::Limits;
use crate::console::Console;
use crate::{Answer, values};

/// A solver that avoids the words of each `--avoid`.
pub fn solver<'a>(
    console: &Console,
    dictionary: &'a Dictionary<'_>,
    avoid: &[String],
) -> Result<Solver<'a>> {
    let mut solver = Solver::new(dictionary)?;
    let avoided = Vec::from_iter(avoid.iter().flat_map(|list| values::items(list)));
    solver.avoid(&avoided)?;
    for word in avoided.iter().filter(|word| !dictionary.contains(word)) {
        console.note(format_args!("--avoid takes words, and {word} is not in the list"));
    }
    Ok(solver)
}

pub fn rules(limits: &Limits) -> Rules {
    Rules::new().end_must_be_listed(limits.end_must_be_listed).common_only(limits.common_only)
}

/// A word as the dictionary shows it, whether or not it is listed.
pub fn shown(dictionary: &Dictionary<'_>, word: &str) -> Result<String> {
    let mut shown = String::new();
    dictionary.split(word, |letter, _| shown.push_str(letter))?;
    Ok(shown)
}

#[derive(Clone, Copy)]
pub struct Ends<'q> {
    pub console: &'q Console,
    pub dictionary: &'q Dictionary<'q>,
    pub start: &'q str,
    pub end: &'q str,
    pub rules: Rules,
}

impl Ends<'_> {
    pub fn refusal(self, error: Error) -> anyhow::Error {
        match error {
            Error::LengthMismatch => {
                anyhow!("\"{}\" and \"{}\" differ in length", self.start, self.end)
            }
            other => other.into(),
        }
    }

    pub fn note_unlisted(self) {
        let Self { console, start, end, .. } = self;
        match [start, end].map(|word| self.dictionary.contains(word)) {
            [true, true] => {}
            [false, false] => {
                console.note(format_args!("neither {start} nor {end} is in the list"))
            }
            [has_start, _] => console
                .note(format_args!("{} is not in the list", if has_start { end } else { start })),
        }
    }

    /// Notes an end that may be mistyped, and an answer that would be shorter through hidden words.
    pub fn note_doubts(self, solver: &mut Solver<'_>, length: usize) -> Result<Answer> {
        self.note_unlisted();
        let shortest = solver.length(self.start, self.end, self.rules.show_hidden(true))?;
        if let Some(shorter) = shortest.filter(|&shortest| shortest < length) {
            self.console.note(format_args!(
                "a ladder of {shorter} words passes through a hidden word; see it with --show-hidden"
            ));
        }
        Ok(Answer::Yes)
    }

    pub fn explain_no_ladder(self, solver: &mut Solver<'_>) -> Result<Answer> {
        let Self { start, end, .. } = self;
        let isolated = |word| {
            if self.dictionary.contains(word) {
                format!("{word} has no neighbours")
            } else {
                format!("{word} is not in the list and has no neighbours")
            }
        };
        let reason = match solver.obstacle(start, end, self.rules)? {
            Some(Obstacle::EndNotListed) => format!("{end} is not in the list"),
            Some(Obstacle::StartIsolated) => isolated(start),
            Some(Obstacle::EndIsolated) => isolated(end),
            Some(hidden @ Obstacle::Hidden) => format!("{hidden}; see them with --show-hidden"),
            other => other.map(|obstacle| obstacle.to_string()).unwrap_or_default(),
        };
        self.console.note(format_args!("no ladder from {start} to {end}: {reason}"));
        Ok(Answer::No)
    }
}
