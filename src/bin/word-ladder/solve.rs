//! The shortest ladders: `solve` and `hint`.

use anyhow::Result;
use word_ladder::Dictionary;

use crate::arguments::{Hint, Solve};
use crate::console::{Console, Verbatim, counted};
use crate::ends::{self, Ends};
use crate::{Answer, batch, other_ladders};

pub fn solve(console: &Console, dictionary: &Dictionary<'_>, asked: &Solve) -> Result<Answer> {
    let mut solver = ends::solver(console, dictionary, &asked.limits.avoid)?;
    let rules = ends::rules(&asked.limits);
    if let Some(path) = &asked.batch {
        return batch::answer_each(console, dictionary, path, |words| {
            batch::solved(dictionary, &mut solver, words, rules)
        });
    }
    let [start, end] = [&asked.start, &asked.end].map(|word| word.as_deref().unwrap_or_default());
    let ends = Ends { console, dictionary, start, end, rules };
    if let Some(cost) = asked.cost {
        return other_ladders::cheapest(ends, &mut solver, cost, asked.length);
    }

    let mut search = solver.search(start, end, rules).map_err(|error| ends.refusal(error))?;
    let length = search.length();
    if asked.length {
        writeln!(console, "{}", length.unwrap_or(0));
    } else if asked.count {
        writeln!(console, "{}", search.count());
        if search.count() == u64::MAX {
            console.note("there are at least that many; the count stops there");
        }
    } else if asked.dot && length.is_some() {
        // The console remembers why it failed.
        _ = search.write_dot(&mut Verbatim(console));
    } else if asked.all {
        while let Some(path) = search.next_path().filter(|_| console.is_open()) {
            console.line(path);
        }
    } else if let Some(path) = search.familiar_path() {
        console.line(path);
    }
    match length {
        Some(length) => ends.note_doubts(&mut solver, length),
        None => ends.explain_no_ladder(&mut solver),
    }
}

pub fn hint(console: &Console, dictionary: &Dictionary<'_>, asked: &Hint) -> Result<Answer> {
    let mut solver = ends::solver(console, dictionary, &asked.limits.avoid)?;
    let rules = ends::rules(&asked.limits);
    let ends = Ends { console, dictionary, start: &asked.word, end: &asked.end, rules };
    let Some(hints) =
        solver.hints(ends.start, ends.end, rules).map_err(|error| ends.refusal(error))?
    else {
        return ends.explain_no_ladder(&mut solver);
    };
    let steps = hints.steps();
    for word in hints.words() {
        // The last hint is the end as it was typed, if that is not listed.
        console.line([if dictionary.contains(word) {
            word.into()
        } else {
            ends::shown(dictionary, word)?
        }]);
    }
    console.note(format_args!("{} to go", counted(steps, "step", "steps")));
    ends.note_doubts(&mut solver, steps + 1)
}
