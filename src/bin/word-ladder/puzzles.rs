//! Sets puzzles: `puzzle`, `series` and `pool`.

use std::fmt::{self, Write};

use anyhow::{Result, anyhow, ensure};
use word_ladder::{Dictionary, Error, Format, Series, SeriesOptions, Solver};

use crate::arguments::{self, Lists, Pool, Puzzle};
use crate::console::{Console, Escaped, Verbatim, counted};
use crate::reading::Reading;
use crate::{Answer, c_source, input, lists};

/// Passes puzzles on to the console, and watches them for words that `--hide-offensive` would hide.
struct Watch<'w> {
    console: &'w Console,
    dictionary: &'w Dictionary<'w>,
    /// The dictionary as it would be with that flag, unless the user has chosen already.
    polite: Option<Dictionary<'static>>,
    /// The word that is being written: the letters since the last space or sign.
    word: String,
    has_seen_one: bool,
}

impl<'w> Watch<'w> {
    fn new(console: &'w Console, dictionary: &'w Dictionary<'_>, lists: &Lists) -> Result<Self> {
        let has_chosen = lists.hide_offensive || lists.show_hidden;
        let polite = (!has_chosen).then(|| lists::hiding_offensive(dictionary)).transpose()?;
        Ok(Self { console, dictionary, polite, word: String::new(), has_seen_one: false })
    }

    fn finish(self) {
        if self.has_seen_one {
            self.console.note("some of these words are offensive in English; to keep them out, give --hide-offensive");
        }
    }
}

impl Write for Watch<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for c in text.chars() {
            if c.is_alphabetic() {
                self.word.push(c);
            } else if !self.word.is_empty() {
                let would_be_hidden =
                    self.polite.as_ref().is_some_and(|polite| polite.is_hidden(&self.word));
                self.has_seen_one |= would_be_hidden && !self.dictionary.is_hidden(&self.word);
                self.word.clear();
            }
        }
        Verbatim(self.console).write_str(text)
    }
}

pub fn puzzle(
    console: &Console,
    dictionary: &Dictionary<'_>,
    lists: &Lists,
    asked: &Puzzle,
) -> Result<Answer> {
    let &Puzzle { letters, steps, seed } = asked;
    let Some(puzzle) = Solver::new(dictionary)?.puzzle(letters, steps, seed) else {
        console.note(format_args!(
            "this list has no fair puzzle of {letters} letters and {}",
            counted(steps, "step", "steps")
        ));
        return Ok(Answer::No);
    };
    let mut out = Watch::new(console, dictionary, lists)?;
    // The console remembers why it failed.
    _ = writeln!(out, "{} {}", Escaped(puzzle.start), Escaped(puzzle.end));
    out.finish();
    Ok(Answer::Yes)
}

fn options_for(pool: &Pool) -> SeriesOptions<'_> {
    let mut options = SeriesOptions::new(pool.steps.clone());
    if let Some(letters) = &pool.letters {
        options = options.letters_within(letters.clone());
    }
    if let Some(start) = &pool.start {
        options = options.start(start);
    }
    if let Some(end) = &pool.end {
        options = options.end(end);
    }
    options.max_solutions(pool.max_solutions.map_or(u64::MAX, |most| most as u64))
}

fn open<'a>(
    console: &Console,
    dictionary: &'a Dictionary<'_>,
    pool: &Pool,
    options: &SeriesOptions<'_>,
) -> Result<Series<'a>> {
    let mut series = Series::new(dictionary, options).map_err(|error| {
        match (error, pool.start.as_ref().or(pool.end.as_ref())) {
            (Error::NotOffered, Some(word)) if dictionary.is_hidden(word) => {
                anyhow!("{word} is hidden; use it with --show-hidden")
            }
            (Error::NotOffered, Some(word)) => anyhow!("{word} is not in the list"),
            _ => error.into(),
        }
    })?;
    if let Some(path) = &pool.used {
        let text = input::read_text(path)?;
        let reading = Reading::new(path, false);
        let report =
            series.add_used_text(&text).map_err(|refusal| reading.refusal(refusal, &text))?;
        if report.skipped > 0 {
            let titles = counted(report.skipped, "line", "lines");
            console
                .note(format_args!("{}: skipped {titles} above the header", input::name_of(path)));
        }
        reading.tell_unlisted(console, &report);
    }
    Ok(series)
}

pub fn pool(console: &Console, dictionary: &Dictionary<'_>, asked: &Pool) -> Result<Answer> {
    let mut series = open(console, dictionary, asked, &options_for(asked))?;
    let size = series.pool_size(Some(&mut console.progress("counting puzzles")))?;
    writeln!(console, "{size}");
    Ok(if size > 0 { Answer::Yes } else { Answer::No })
}

pub fn series(
    console: &Console,
    dictionary: &Dictionary<'_>,
    lists: &Lists,
    asked: &arguments::Series,
) -> Result<Answer> {
    ensure!(!asked.bom || asked.format == Some(Format::Csv), "--bom needs --format csv");
    let spacing = usize::try_from(asked.spacing).unwrap_or(usize::MAX);
    let mut options = options_for(&asked.pool).seed(asked.seed).spacing(spacing);
    if let Some(scores) = &asked.difficulty {
        options = options.difficulty(scores.clone());
    }
    let mut series = open(console, dictionary, &asked.pool, &options)?;
    let mut out = Watch::new(console, dictionary, lists)?;
    let written = console.unless_closed(write_series(&mut series, asked, &mut out))?;
    out.finish();
    let Some(written) = written.filter(|&written| written < asked.count) else {
        return Ok(Answer::Yes);
    };

    console.note(format_args!(
        "the pool is used up after {written} of {} puzzles; allow more steps or more ends",
        asked.count
    ));
    let left_out = series.left_out();
    for (flag, count) in
        [("--difficulty", left_out.by_difficulty), ("--spacing", left_out.by_spacing)]
    {
        if count > 0 {
            console.note(format_args!("{flag} left out {count}"));
        }
    }
    Ok(Answer::No)
}

/// Says how many puzzles there were. It is cancelled once the output is closed.
fn write_series(
    series: &mut Series<'_>,
    asked: &arguments::Series,
    out: &mut Watch<'_>,
) -> Result<usize, Error> {
    let progress = &mut out.console.progress("looking for a puzzle");
    let closed = |fmt::Error| Error::Cancelled;
    if let Some(format) = asked.format {
        out.write_str(if asked.bom { "\u{FEFF}" } else { "" }).map_err(closed)?;
        return series.write(asked.count, format, out, Some(progress));
    }
    let mut puzzles = Vec::new();
    while puzzles.len() < asked.count
        && let Some(puzzle) = series.next_puzzle(Some(progress))?
    {
        puzzles.push([puzzle.start, puzzle.end]);
        if asked.c_array.is_none() {
            writeln!(out, "{} {}", Escaped(puzzle.start), Escaped(puzzle.end)).map_err(closed)?;
        }
    }
    // C has no empty arrays.
    if let Some(name) = asked.c_array.as_ref().filter(|_| !puzzles.is_empty()) {
        c_source::write_puzzles(out, name, &puzzles).map_err(closed)?;
    }
    Ok(puzzles.len())
}
