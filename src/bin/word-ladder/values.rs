//! The values that options take. Each parser's error says what the option takes.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use word_ladder::Moves;

type Parsed<T> = Result<T, String>;

/// One of some names, which the help and the completions then list.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |given| {
        choices
            .iter()
            .find(|(name, _)| *name == given)
            .map(|&(_, value)| value)
            .ok_or("unknown name")
    })
}

fn number_within<T: FromStr + PartialOrd + std::fmt::Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Parsed<T> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| format!("it takes a whole number from {} to {}", range.start(), range.end()))
}

pub fn any_number(text: &str) -> Parsed<u64> {
    number_within(text, 0..=u64::MAX)
}

/// The limit is the same on every machine.
pub fn positive(text: &str) -> Parsed<usize> {
    number_within(text, 1..=u32::MAX as usize)
}

pub fn exact_steps(text: &str) -> Parsed<usize> {
    number_within(text, 1..=word_ladder::MAX_EXACT_STEPS)
}

/// `N`, or `N-N`.
fn range_from(least: usize, text: &str) -> Parsed<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let first = number_within(first, least..=u32::MAX as usize)?;
    Ok(first..=number_within(last, first.max(1)..=u32::MAX as usize)?)
}

pub fn range(text: &str) -> Parsed<RangeInclusive<usize>> {
    range_from(1, text)
}

pub fn scores(text: &str) -> Parsed<RangeInclusive<u32>> {
    range_from(0, text).map(|range| *range.start() as u32..=*range.end() as u32)
}

/// The items of a list that commas or spaces part.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ']).filter(|item| !item.is_empty())
}

pub fn moves(text: &str) -> Parsed<Moves> {
    let each = items(text).map(|name| match name {
        "change" => Some(Moves::CHANGE),
        "add-remove" => Some(Moves::ADD_REMOVE),
        "anagram" => Some(Moves::ANAGRAM),
        _ => None,
    });
    let all = each.reduce(|some, more| Some(some? | more?)).flatten();
    all.ok_or("it takes change, add-remove and anagram".into())
}

pub fn edition(text: &str) -> Parsed<u8> {
    match text {
        "2" => Ok(2),
        "1" => Err("the first edition is gone; save it with release 1.2.0, as \
                    `compile --english 1 -o FILE`, and give --image FILE"
            .into()),
        _ => Err("the only edition is 2".into()),
    }
}
