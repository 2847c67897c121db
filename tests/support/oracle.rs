//! Every answer by brute force, sharing no code with the library.

use std::collections::{BTreeMap, BTreeSet};

use word_ladder::Fault;

pub type Words = BTreeSet<String>;

pub fn one_apart(a: &str, b: &str) -> bool {
    a.chars().count() == b.chars().count()
        && a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1
}

pub fn neighbours<'w>(word: &str, words: &'w Words) -> Vec<&'w str> {
    words.iter().map(String::as_str).filter(|other| one_apart(word, other)).collect()
}

/// The steps from `start` to each word that it reaches.
pub fn distances<'w>(start: &'w str, words: &'w Words) -> BTreeMap<&'w str, usize> {
    let (mut found, mut layer) = (BTreeMap::from([(start, 0)]), vec![start]);
    for steps in 1.. {
        layer = layer.iter().flat_map(|word| neighbours(word, words)).collect();
        layer.retain(|word| !found.contains_key(word) && found.insert(word, steps).is_none());
        if layer.is_empty() {
            break;
        }
    }
    found
}

/// All shortest ladders through `words`, sorted.
pub fn paths(start: &str, end: &str, words: &Words) -> Vec<Vec<String>> {
    let words: Words = words.iter().cloned().chain([start.into(), end.into()]).collect();
    let to_end = distances(end, &words);
    let Some(&steps) = to_end.get(start) else { return Vec::new() };
    let mut paths = vec![vec![start.to_owned()]];
    for left in (0..steps).rev() {
        let extend = |path: &Vec<String>| {
            let onward = neighbours(&path[path.len() - 1], &words)
                .into_iter()
                .filter(|word| to_end[word] == left);
            onward.map(|word| [path.clone(), vec![word.into()]].concat()).collect::<Vec<_>>()
        };
        paths = paths.iter().flat_map(extend).collect();
    }
    paths.sort();
    paths
}

pub fn familiar<'p>(paths: &'p [Vec<String>], common: &Words) -> Option<&'p Vec<String>> {
    paths.iter().min_by_key(|path| path.iter().filter(|word| !common.contains(*word)).count())
}

pub fn hints(paths: &[Vec<String>], common: &Words) -> Vec<String> {
    let best = familiar(paths, common).and_then(|path| path.get(1));
    let others: BTreeSet<_> =
        paths.iter().map(|path| path.get(1)).filter(|&word| word != best).collect();
    [best].into_iter().chain(others).flatten().cloned().collect()
}

pub fn first_fault(ladder: &[String], words: &Words) -> Option<(usize, Fault)> {
    (1..ladder.len()).find_map(|index| {
        let word = &ladder[index];
        let faults = [
            (!words.contains(word), Fault::NotAWord),
            (word.chars().count() != ladder[0].chars().count(), Fault::WrongLength),
            (!one_apart(&ladder[index - 1], word), Fault::NotOneLetter),
            (ladder[..index].contains(word), Fault::Repeated),
        ];
        faults.into_iter().find(|(applies, _)| *applies).map(|(_, fault)| (index, fault))
    })
}

/// The method as `docs/games.md` gives it, with no short cuts.
pub fn puzzle(
    words: &Words,
    common: &Words,
    letters: usize,
    steps: usize,
    seed: u64,
) -> Option<(String, String)> {
    let shelf: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| word.chars().count() == letters).collect();
    let n = shelf.len();
    if n == 0 || steps == 0 {
        return None;
    }
    let r: Vec<u64> = split_mix(seed).take(n + 2).collect();
    let below_n = |r: u64| (((r >> 32) * n as u64) >> 32) as usize;
    let stride = (below_n(r[1])..)
        .find(|stride| (2..=n).all(|factor| !n.is_multiple_of(factor) || stride % factor != 0))?;
    let mut starts = (0..n)
        .map(|turn| shelf[(below_n(r[0]) + turn * stride) % n])
        .filter(|start| common.contains(*start));
    starts.find_map(|start| {
        let lists = [distances(start, words), distances(start, common)];
        let fair =
            (0..n).filter(|&end| lists.iter().all(|list| list.get(shelf[end]) == Some(&steps)));
        Some((start.into(), shelf[fair.min_by_key(|end| r[2 + end])?].into()))
    })
}

pub fn split_mix(mut state: u64) -> impl Iterator<Item = u64> {
    std::iter::repeat_with(move || {
        state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let rounds = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)];
        rounds.into_iter().fold(state, |z, (shift, factor)| (z ^ z >> shift).wrapping_mul(factor))
    })
}
