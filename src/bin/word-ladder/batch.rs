//! `--batch`: a question on each line, and a line of JSON for each answer.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use heck::ToKebabCase;
use serde_json::{Value, json};
use word_ladder::{Dictionary, Rules, Solver, Verdict};

use crate::console::{Console, is_command};
use crate::{Answer, ends, input};

/// A longer line gets an error, so that memory does not grow with the input.
const MOST_BYTES: usize = 1 << 20;

pub fn answer_each(
    console: &Console,
    dictionary: &Dictionary<'_>,
    path: &Path,
    mut answer: impl FnMut(&[&str]) -> Result<Value>,
) -> Result<Answer> {
    let name = || input::name_of(path).into_owned();
    let mut file = BufReader::new(input::open(path).with_context(name)?);
    let mut line = Vec::new();
    while console.is_open() {
        // The other program may be waiting for the answers so far before it asks again.
        if !file.buffer().contains(&b'\n') {
            console.flush();
        }
        line.clear();
        let mut bounded = file.by_ref().take(MOST_BYTES as u64);
        if bounded.read_until(b'\n', &mut line).with_context(name)? == 0 {
            break;
        }
        let text = String::from_utf8_lossy(&line);
        let answered = if line.len() == MOST_BYTES && !line.ends_with(b"\n") {
            file.skip_until(b'\n').with_context(name)?;
            Err(anyhow!("the line is longer than {MOST_BYTES} bytes"))
        } else {
            answer(&words_of(&text, dictionary))
        };
        print(console, &answered.unwrap_or_else(|error| json!({ "error": error.to_string() })));
    }
    Ok(Answer::Yes)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

/// Spaces, commas and arrows part the words. An arrow is a character such as `→`, or `>` after any
/// `-` or `=`. Semicolons and bars part them too, and quotes and brackets are dropped, unless a
/// listed word has those.
fn words_of<'l>(line: &'l str, dictionary: &Dictionary<'_>) -> Vec<&'l str> {
    let is_arrow = |c| matches!(c, '\u{2190}'..='\u{21FF}' | '\u{2794}'..='\u{27BF}' | '\u{27F0}'..='\u{27FF}');
    let is_punctuation = |c| matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’' | '[' | ']');
    let parts = line
        .split(|c| c == ',' || is_blank(c) || is_arrow(c))
        .flat_map(|part| part.split_inclusive('>'));
    let mut words = Vec::new();
    for part in parts {
        let part = part.strip_suffix('>').map_or(part, |word| word.trim_end_matches(['-', '=']));
        let is_plain = !part.contains(|c| is_punctuation(c) || matches!(c, ';' | '|'));
        if is_plain || dictionary.contains(part) {
            words.push(part);
        } else {
            words.extend(part.split([';', '|']).map(|cell| cell.trim_matches(is_punctuation)));
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// Prints a line of JSON. `serde_json` escapes only the control characters below U+0020, so the
/// others that a terminal would obey are escaped here.
fn print(console: &Console, answer: &Value) {
    for piece in answer.to_string().split_inclusive(is_command) {
        let plain = piece.strip_suffix(is_command).unwrap_or(piece);
        console.write_bytes(plain.as_bytes());
        for command in piece[plain.len()..].chars() {
            write!(console, "\\u{:04x}", u32::from(command));
        }
    }
    console.write_bytes(b"\n");
}

pub fn solved(
    dictionary: &Dictionary<'_>,
    solver: &mut Solver<'_>,
    words: &[&str],
    rules: Rules,
) -> Result<Value> {
    let &[start, end] = words else { bail!("a question is two words: a start and an end") };
    let mut search = solver.search(start, end, rules)?;
    let count = search.count();
    let ladder = Vec::from_iter(search.familiar_path().into_iter().flatten());
    let [start, end] = match ladder[..] {
        [first, .., last] => [first.into(), last.into()],
        _ => [ends::shown(dictionary, start)?, ends::shown(dictionary, end)?],
    };
    Ok(
        json!({ "start": start, "end": end, "length": ladder.len(), "count": count, "ladder": ladder }),
    )
}

/// A verdict as JSON. A fault is named as it is in the npm package, such as `not-a-word`.
pub fn judged(verdict: Verdict) -> Result<Value> {
    Ok(match verdict {
        Verdict::Valid { steps, par, .. } => json!({ "valid": true, "steps": steps, "par": par }),
        Verdict::Invalid { index, fault, .. } => {
            let name = format!("{fault:?}").to_kebab_case();
            json!({ "valid": false, "index": index, "fault": name, "message": fault.to_string() })
        }
        other => bail!("unknown verdict {other:?}"),
    })
}
