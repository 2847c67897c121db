//! The cheapest ladder and ladders of an exact length agree with brute force.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use crate::support::lists::lists;
use crate::support::oracle::{Oracle, split_mix};
use crate::support::{for_all, owned};
use proptest::prelude::*;
use word_ladder::{Cost, Dictionary, Error, ExactOptions, MAX_EXACT_STEPS, Moves, Rules, Solver};

/// Often free or forbidden, and seldom the same in both directions.
fn cost(seed: u64, from: &str, to: &str) -> Option<u32> {
    let hash = format!("{from}>{to}")
        .bytes()
        .fold(seed, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    [Some(0), Some(0), Some(1), Some(3), Some(u32::MAX), None]
        [(split_mix(hash).next().unwrap() % 6) as usize]
}

/// The words that may follow each word, sorted.
fn onward(oracle: &Oracle, start: &str, end: &str) -> BTreeMap<String, Vec<String>> {
    let mut words = oracle.shown();
    words.extend([start.to_owned(), end.to_owned()]);
    let next = |word: &String| {
        words.iter().filter(|next| word != end && oracle.is_step(word, next)).cloned().collect()
    };
    words.iter().map(|word| (word.clone(), next(word))).collect()
}

#[test]
fn the_cheapest_ladder_costs_the_least() {
    for_all(60, (lists(), any::<u64>()), |(list, seed)| {
        let (dictionary, oracle) = (list.dictionary(), list.oracle());
        let mut solver = Solver::new(&dictionary).unwrap();
        for (start, end) in list.pairs().take(6) {
            let onward = onward(&oracle, start, end);
            let (mut least, mut lowered) = (BTreeMap::from([(start, 0)]), vec![start]);
            while !lowered.is_empty() {
                for word in std::mem::take(&mut lowered) {
                    for next in &onward[word] {
                        let sum = cost(seed, word, next).map(|step| least[word] + u64::from(step));
                        if let Some(sum) =
                            sum.filter(|sum| least.get(&**next).is_none_or(|old| sum < old))
                        {
                            least.insert(next, sum);
                            lowered.push(next);
                        }
                    }
                }
            }
            let ask = |from: &str, to: &str| cost(seed, from, to).map_or(Cost::Forbidden, Cost::Of);
            let found = solver.cheapest(start, end, Rules::new(), ask).unwrap();
            assert_eq!(found.as_ref().map(|ladder| ladder.cost), least.get(end).copied());
            let Some(ladder) = found else { continue };
            let (words, steps) = (&ladder.words, ladder.words.windows(2));
            assert_eq!((words[0], words[words.len() - 1]), (start, end));
            assert!(steps.clone().all(|step| onward[step[0]].contains(&step[1].into())));
            assert_eq!(
                steps.map(|step| u64::from(cost(seed, step[0], step[1]).unwrap())).sum::<u64>(),
                ladder.cost
            );
            assert!((0..words.len()).all(|at| !words[..at].contains(&words[at])), "{words:?}");
        }
    });
}

fn exact(
    solver: &mut Solver<'_>,
    ends: [&str; 2],
    options: ExactOptions<'_>,
) -> Result<Vec<Vec<String>>, Error> {
    let mut found = Vec::new();
    let keep = |words: &[&str]| {
        found.push(owned(words.iter().copied()));
        Continue(())
    };
    let count = solver.exact_ladders(ends[0], ends[1], Rules::new(), options, keep, None)?;
    assert_eq!(count, found.len() as u64);
    Ok(found)
}

#[test]
fn exact_ladders_are_all_there_in_order() {
    let longest = std::cell::Cell::new(0);
    for_all(100, lists(), |list| {
        let (dictionary, oracle) = (list.dictionary(), list.oracle());
        let mut solver = Solver::new(&dictionary).unwrap();
        for (start, end) in list.pairs().take(4) {
            let (onward, mut ways) = (onward(&oracle, start, end), vec![vec![start.to_owned()]]);
            for steps in (1..=9).take_while(|_| start != end) {
                if ways.len() > 300 {
                    break;
                }
                let longer = |way: &Vec<String>| {
                    let fresh = onward[&way[steps - 1]].iter().filter(|next| !way.contains(next));
                    Vec::from_iter(
                        fresh.map(|next| [&way[..], std::slice::from_ref(next)].concat()),
                    )
                };
                ways = ways.iter().flat_map(longer).collect();
                let all = Vec::from_iter(ways.iter().filter(|way| way[steps] == end).cloned());
                let via = ways.last().map_or(start, |way| &way[steps.div_ceil(2)]);
                let has_shortcut = |way: &[String]| {
                    (2..=steps).any(|b| way[..b - 1].iter().any(|a| oracle.is_step(a, &way[b])))
                };
                for (has_via, no_shortcuts) in
                    [(false, false), (false, true), (true, false), (true, true)]
                {
                    let options = ExactOptions::new(steps).no_shortcuts(no_shortcuts);
                    let mut wanted = all.clone();
                    wanted.retain(|way| !has_via || way[1..steps].contains(&via.into()));
                    wanted.retain(|way| !no_shortcuts || !has_shortcut(way));
                    longest.set(longest.get().max(wanted.first().map_or(0, Vec::len)));
                    let options = if has_via { options.via(via) } else { options };
                    assert_eq!(
                        exact(&mut solver, [start, end], options),
                        Ok(wanted),
                        "{start} {end} {options:?}"
                    );
                }
            }
        }
    });
    assert!(longest.get() >= 8, "only long ladders measure their bounds again");
}

#[test]
fn hopeless_searches_end_at_once_and_any_can_be_cancelled() {
    let words = Vec::from_iter(
        include_str!("../src/english/words.txt").lines().filter(|word| word.len() <= 5),
    );
    let dictionary = Dictionary::from_words(&words).unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();
    let ends = ["cold", "warm"];
    let is_dead_end = |word: &&&str| {
        word.len() == 4
            && solver.neighbours(word).unwrap().len() == 1
            && solver.length("cold", word, Rules::new()).unwrap().is_some()
    };
    let dead_end = words.iter().find(is_dead_end).unwrap();
    assert_eq!(exact(&mut solver, ends, ExactOptions::new(0)), Err(Error::InvalidOption));
    assert_eq!(
        exact(&mut solver, ends, ExactOptions::new(MAX_EXACT_STEPS + 1)),
        Err(Error::LimitExceeded)
    );
    assert_eq!(
        exact(&mut solver, ends, ExactOptions::new(30).via(dead_end)),
        Ok(vec![]),
        "it has one way in"
    );
    assert!(solver.neighbours("taxi").unwrap().len() > 1);
    assert_eq!(
        exact(&mut solver, ends, ExactOptions::new(30).via("taxi")),
        Ok(vec![]),
        "one word cuts it off"
    );
    let options = ExactOptions::new(30);
    let cancelled = solver.exact_ladders(
        "cold",
        "warm",
        Rules::new(),
        options,
        |_| Continue(()),
        Some(&mut |_, _| Break(())),
    );
    assert_eq!(cancelled, Err(Error::Cancelled));
    assert_eq!(
        solver.cheapest("cold", "warm", Rules::new(), |_, _| Cost::Cancel),
        Err(Error::Cancelled)
    );
    assert_eq!(solver.length("cold", "warm", Rules::new()), Ok(Some(5)));
    // Each step changes the length by one, so an odd number cannot end where it began.
    let dictionary = dictionary.with_moves(Moves::ADD_REMOVE).unwrap();
    assert_eq!(
        exact(&mut Solver::new(&dictionary).unwrap(), ["cart", "bats"], ExactOptions::new(41)),
        Ok(vec![])
    );
}
