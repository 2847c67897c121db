//! Every answer by brute force, sharing no code with the library.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::rc::Rc;

use word_ladder::{Fault, Moves, Obstacle};

pub type Words = BTreeSet<String>;
pub type Paths = Vec<Vec<String>>;

pub fn one_apart(a: &str, b: &str) -> bool {
    a.chars().count() == b.chars().count()
        && a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1
}

pub fn is_step(moves: Moves, a: &str, b: &str) -> bool {
    let sorted = |word: &str| {
        let mut letters = Vec::from_iter(word.chars());
        letters.sort();
        letters
    };
    let shrinks = |long: &str, short: &str| {
        long.char_indices()
            .any(|(at, c)| short.strip_prefix(&long[..at]) == Some(&long[at + c.len_utf8()..]))
    };
    moves.contains(Moves::CHANGE) && one_apart(a, b)
        || moves.contains(Moves::ADD_REMOVE) && (shrinks(a, b) || shrinks(b, a))
        || moves.contains(Moves::ANAGRAM) && a != b && a.len() == b.len() && sorted(a) == sorted(b)
}

pub struct Oracle {
    pub moves: Moves,
    pub words: Words,
    pub common: Words,
    pub hidden: Words,
    ranked: Vec<String>,
    known_neighbours: RefCell<HashMap<String, Rc<[String]>>>,
}

/// The options of a series.
pub struct Recipe {
    pub steps: RangeInclusive<usize>,
    pub seed: u64,
    pub letters: Option<usize>,
    pub max_solutions: usize,
    pub fixed: Option<String>,
    pub ends: Option<Words>,
    pub used: BTreeSet<(String, String)>,
}

impl Oracle {
    pub fn new(words: Words, common: &Words, hidden: &[String], ranked: &[String]) -> Self {
        let (hidden, mut unranked) = (&words & &hidden.iter().cloned().collect(), words.clone());
        Self {
            moves: Moves::CHANGE,
            common: &(&words & common) - &hidden,
            ranked: ranked.iter().filter(|word| unranked.remove(*word)).cloned().collect(),
            words,
            hidden,
            known_neighbours: RefCell::default(),
        }
    }

    pub fn plain(words: Words) -> Self {
        Self::new(words.clone(), &words, &[], &[])
    }

    pub fn shown(&self) -> Words {
        &self.words - &self.hidden
    }

    pub fn rank(&self, word: &str) -> usize {
        1 + self.ranked.iter().take_while(|other| *other != word).count()
    }

    pub fn is_step(&self, a: &str, b: &str) -> bool {
        is_step(self.moves, a, b)
    }

    /// Hidden ones too.
    pub fn neighbours(&self, word: &str) -> Vec<String> {
        self.shared_neighbours(word).to_vec()
    }

    fn shared_neighbours(&self, word: &str) -> Rc<[String]> {
        let find =
            || self.words.iter().filter(|other| self.is_step(word, other)).cloned().collect();
        self.known_neighbours.borrow_mut().entry(word.into()).or_insert_with(find).clone()
    }

    /// The steps from `start` to itself and to each listed word, with only `through` between them.
    pub fn distances(&self, start: &str, through: &Words) -> BTreeMap<String, usize> {
        let mut found = HashMap::from([(start.to_owned(), 0)]);
        let mut queue = VecDeque::from([(start.to_owned(), 0)]);
        while let Some((word, steps)) = queue.pop_front() {
            for next in self.shared_neighbours(&word).iter() {
                if !found.contains_key(next) {
                    found.insert(next.clone(), steps + 1);
                    queue.extend(through.get(next).map(|next| (next.clone(), steps + 1)));
                }
            }
        }
        found.into_iter().collect()
    }

    /// All shortest ladders with only `through` between the ends, sorted.
    pub fn paths(&self, start: &str, end: &str, through: &Words) -> Paths {
        if start == end || self.is_step(start, end) {
            return vec![owned(&[start, end][..if start == end { 1 } else { 2 }])];
        }
        let mut to_end = self.distances(end, through);
        to_end.retain(|word, steps| through.contains(word) && *steps > 0);
        let first =
            self.neighbours(start).iter().filter_map(|word| to_end.get(word).copied()).min();
        let mut paths = Vec::from_iter(first.map(|_| owned(&[start])));
        for left in (1..=first.unwrap_or(0)).rev() {
            let extend = |path: &Vec<String>| {
                let mut onward = self.neighbours(&path[path.len() - 1]);
                onward.retain(|word| to_end.get(word) == Some(&left));
                Vec::from_iter(onward.into_iter().map(|word| [path.clone(), vec![word]].concat()))
            };
            paths = paths.iter().flat_map(extend).collect();
        }
        paths.iter_mut().for_each(|path| path.push(end.into()));
        paths.sort();
        paths
    }

    pub fn familiar<'p>(&self, paths: &'p Paths) -> Option<&'p Vec<String>> {
        paths.iter().min_by_key(|path| {
            let uncommon = inner(path).filter(|word| !self.common.contains(*word)).count();
            (uncommon, inner(path).map(|word| self.rank(word)).sum::<usize>())
        })
    }

    pub fn hints(&self, paths: &Paths) -> Vec<String> {
        let best = self.familiar(paths).and_then(|path| path.get(1));
        let others: BTreeSet<_> =
            paths.iter().map(|path| path.get(1)).filter(|&word| word != best).collect();
        [best].into_iter().chain(others).flatten().cloned().collect()
    }

    /// The formula as `docs/games.md` gives it.
    pub fn difficulty(&self, paths: &Paths) -> Option<u32> {
        let path = self.familiar(paths)?;
        let [start, end] =
            [&path[0], &path[path.len() - 1]].map(|word| Vec::from_iter(word.chars()));
        let differing =
            (0..start.len().max(end.len())).filter(|&at| start.get(at) != end.get(at)).count();
        let rarity = inner(path).map(|word| {
            self.rank(word).ilog2() as usize + if self.common.contains(word) { 0 } else { 10 }
        });
        let steps = path.len() - 1;
        Some(
            (10 * steps
                + 15 * steps.saturating_sub(differing)
                + 24 / paths.len()
                + rarity.sum::<usize>()) as u32,
        )
    }

    pub fn obstacle(&self, start: &str, end: &str, avoided: &Words) -> Option<Obstacle> {
        let is_cut = |through: &Words| self.paths(start, end, through).is_empty();
        let obstacles = [
            (self.neighbours(start).is_empty(), Obstacle::StartIsolated),
            (self.neighbours(end).is_empty(), Obstacle::EndIsolated),
            (is_cut(&self.words), Obstacle::Apart),
            (is_cut(&self.shown()), Obstacle::Hidden),
            (true, Obstacle::Avoided),
        ];
        let first = obstacles.into_iter().find(|(applies, _)| *applies);
        first.map(|(_, obstacle)| obstacle).filter(|_| is_cut(&(&self.shown() - avoided)))
    }

    pub fn first_fault(&self, ladder: &[String]) -> Option<(usize, Fault)> {
        (1..ladder.len()).find_map(|index| {
            let (before, word) = (&ladder[index - 1], &ladder[index]);
            let [change, add_remove, anagram] = [Moves::CHANGE, Moves::ADD_REMOVE, Moves::ANAGRAM]
                .map(|one| self.moves.contains(one));
            let growth = word.chars().count().abs_diff(before.chars().count());
            let is_false = !self.is_step(before, word);
            let faults = [
                (!self.words.contains(word), Fault::NotAWord),
                (
                    !(growth == 0 && (change || anagram) || growth == 1 && add_remove),
                    Fault::WrongLength,
                ),
                (is_false && growth == 0 && !anagram, Fault::NotOneLetter),
                (ladder[..index].contains(word), Fault::Repeated),
                (is_false && growth == 1, Fault::NotAddOrRemove),
                (is_false && !change, Fault::NotAnagram),
                (is_false, Fault::NotChangeOrAnagram),
            ];
            faults.into_iter().find(|(applies, _)| *applies).map(|(_, fault)| (index, fault))
        })
    }

    /// The steps to each word that a ladder through common words reaches as soon as any does.
    fn fair_steps(&self, start: &str) -> BTreeMap<String, usize> {
        let (full, mut fair) =
            (self.distances(start, &self.words), self.distances(start, &self.common));
        fair.retain(|word, steps| full[word] == *steps);
        fair
    }

    /// The method as `docs/games.md` gives it, with no short cuts.
    pub fn puzzle(&self, letters: usize, steps: usize, seed: u64) -> Option<(String, String)> {
        let shelf =
            Vec::from_iter(self.words.iter().filter(|word| word.chars().count() == letters));
        let n = shelf.len();
        if n == 0 || steps == 0 {
            return None;
        }
        let r: Vec<u64> = split_mix(seed).take(n + 2).collect();
        let below_n = |r: u64| (((r >> 32) * n as u64) >> 32) as usize;
        let stride = (below_n(r[1])..).find(|stride| {
            (2..=n).all(|factor| !n.is_multiple_of(factor) || stride % factor != 0)
        })?;
        let starts = (0..n).map(|turn| shelf[(below_n(r[0]) + turn * stride) % n]);
        starts.filter(|start| self.common.contains(*start)).find_map(|start| {
            let fair = self.fair_steps(start);
            let ends = (0..n).filter(|&end| {
                self.common.contains(shelf[end]) && fair.get(shelf[end]) == Some(&steps)
            });
            Some((start.clone(), shelf[ends.min_by_key(|end| r[2 + end])?].clone()))
        })
    }

    /// Each puzzle from each word that a series may search from: twice, unless an end is fixed.
    pub fn pool(&self, recipe: &Recipe) -> Vec<(String, String)> {
        let shown = self.shown();
        let mut ends = recipe.ends.as_ref().map_or(self.common.clone(), |ends| ends & &shown);
        ends.retain(|word| recipe.letters.is_none_or(|letters| word.chars().count() == letters));
        let starts = recipe.fixed.clone().map_or(ends.clone(), |word| Words::from([word]));
        let mut pool = Vec::new();
        for start in starts {
            let (steps, mut solutions) =
                (self.distances(&start, &self.words), BTreeMap::from([(start.clone(), 1)]));
            let mut nearest_first =
                Vec::from_iter(self.words.iter().filter(|word| steps.get(*word) > Some(&0)));
            nearest_first.sort_by_key(|word| steps[*word]);
            for word in nearest_first {
                let before = self
                    .neighbours(word)
                    .into_iter()
                    .filter(|other| steps.get(other) == Some(&(steps[word] - 1)));
                solutions.insert(
                    word.clone(),
                    before.filter_map(|other| solutions.get(&other)).sum::<usize>(),
                );
            }
            for (end, steps) in self.fair_steps(&start) {
                let pair = (start.clone(), end.clone());
                let is_used = recipe.used.contains(&pair)
                    || recipe.used.contains(&(end.clone(), start.clone()));
                if recipe.steps.contains(&steps)
                    && ends.contains(&end)
                    && !is_used
                    && solutions[&end] <= recipe.max_solutions
                {
                    pool.push(pair);
                }
            }
        }
        pool
    }

    /// The method as `docs/games.md` gives it.
    pub fn series(&self, recipe: &Recipe, most: usize) -> Vec<(String, String)> {
        let (mut pool, mut rounds) = (self.pool(recipe), split_mix(recipe.seed));
        let lot = |round: u64, word: &str| {
            let fnv = word.bytes().fold(14_695_981_039_346_656_037, |hash: u64, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211)
            });
            split_mix(round ^ fnv).next()
        };
        let next = || {
            let (first, second) = (rounds.next()?, rounds.next()?);
            let (a, b) = pool.iter().min_by_key(|(a, b)| (lot(first, a), lot(second, b)))?.clone();
            pool.retain(|(x, y)| (x, y) != (&a, &b) && (x, y) != (&b, &a));
            Some((a, b))
        };
        std::iter::from_fn(next).take(most).collect()
    }
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.into()).collect()
}

fn inner(path: &[String]) -> impl Iterator<Item = &String> {
    path[..path.len() - 1].iter().skip(1)
}

pub fn split_mix(mut state: u64) -> impl Iterator<Item = u64> {
    std::iter::repeat_with(move || {
        state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let rounds = [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)];
        rounds.into_iter().fold(state, |z, (shift, factor)| (z ^ z >> shift).wrapping_mul(factor))
    })
}
