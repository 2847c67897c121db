//! Describes a list: `words`, `split`, `neighbours`, `distances` and `stats`.

use anyhow::Result;
use word_ladder::{Dictionary, List, Solver};

use crate::console::{Console, Escaped};
use crate::{Answer, ends, lists};

pub fn words(
    console: &Console,
    dictionary: &Dictionary<'_>,
    list: List,
    letters: Option<usize>,
) -> Result<Answer> {
    let words = dictionary.list(list, letters)?;
    for word in &words {
        console.line([word]);
    }
    if words.is_empty() {
        console.note("that list has no such words");
    }
    Ok(Answer::Yes)
}

pub fn split(console: &Console, dictionary: &Dictionary<'_>, words: &[String]) -> Result<Answer> {
    for word in words {
        let mut letters = Vec::new();
        dictionary.split(word, |shown, _| letters.push(shown.to_owned()))?;
        console.line(letters);
    }
    Ok(Answer::Yes)
}

pub fn neighbours(console: &Console, dictionary: &Dictionary<'_>, word: &str) -> Result<Answer> {
    let shown = Vec::from_iter(Solver::new(dictionary)?.neighbours(word)?);
    for neighbour in &shown {
        console.line([neighbour]);
    }
    if !shown.is_empty() {
        return Ok(Answer::Yes);
    }
    if Solver::new(&lists::hiding_nothing(dictionary)?)?.neighbours(word)?.len() > 0 {
        console
            .note(format_args!("every neighbour of {word} is hidden; see them with --show-hidden"));
        return Ok(Answer::Yes);
    }
    console.note(format_args!("{word} has no neighbours"));
    Ok(Answer::No)
}

pub fn distances(
    console: &Console,
    dictionary: &Dictionary<'_>,
    word: &str,
    avoid: &[String],
) -> Result<Answer> {
    for (reached, steps) in ends::solver(console, dictionary, avoid)?.distances(word)?.words() {
        writeln!(console, "{} {steps}", Escaped(reached));
    }
    Ok(Answer::Yes)
}

pub fn stats(
    console: &Console,
    dictionary: &Dictionary<'_>,
    letters: Option<usize>,
) -> Result<Answer> {
    let mut solver = Solver::new(dictionary)?;
    let stats = solver.stats(letters);
    writeln!(
        console,
        "words: {}\nedges: {}\ncomponents: {}",
        stats.words, stats.edges, stats.components
    );
    writeln!(console, "isolated: {}\nlargest: {}", stats.isolated, stats.largest);
    console.flush();
    let found = solver.longest(letters, Some(&mut console.progress("finding the longest ladder")));
    match console.unless_closed(found)?.flatten() {
        Some(longest) => {
            writeln!(console, "longest: {}", longest.steps);
            console.line(["ends:", longest.start, longest.end]);
        }
        None => writeln!(console, "longest: 0"),
    }
    Ok(Answer::Yes)
}
