//! The peers, each on its best footing.

use std::ffi::{CStr, c_char, c_void};

use pathfinding::prelude::{astar_bag, bfs_bidirectional, dijkstra};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::c::Array;

#[link(name = "peer", kind = "static")]
#[link(name = "stdc++")]
unsafe extern "C" {
    fn peer_length(
        start: *const c_char,
        end: *const c_char,
        words: *const *const c_char,
        count: usize,
        alphabet: *const c_char,
    ) -> usize;
    fn peer_load(text: *const u8, size: usize) -> *mut c_void;
    fn peer_unload(lines: *mut c_void);
}

pub fn cpp_length(start: &CStr, end: &CStr, array: &Array, alphabet: &CStr) -> usize {
    let words = &array.pointers;
    unsafe {
        peer_length(start.as_ptr(), end.as_ptr(), words.as_ptr(), words.len(), alphabet.as_ptr())
    }
}

/// The lines of a text in a `std::unordered_set<std::string>`.
pub struct CppLines(*mut c_void);

impl CppLines {
    pub fn new(text: &[u8]) -> Self {
        Self(unsafe { peer_load(text.as_ptr(), text.len()) })
    }
}

impl Drop for CppLines {
    fn drop(&mut self) {
        unsafe { peer_unload(self.0) }
    }
}

/// A ready-made adjacency list for the `pathfinding` crate, with a fast hash from word to id.
pub struct Graph<'w> {
    words: &'w [String],
    ids: FxHashMap<&'w str, u32>,
    letters: Vec<[u16; 8]>,
    neighbours: Vec<Vec<u32>>,
}

fn cliques<'g>(words: usize, groups: impl Iterator<Item = &'g Vec<u32>>) -> Vec<Vec<u32>> {
    let mut neighbours = vec![Vec::new(); words];
    for group in groups {
        for &id in group {
            neighbours[id as usize].extend(group.iter().filter(|&&other| other != id));
        }
    }
    neighbours
}

impl<'w> Graph<'w> {
    /// For words of one length, at most eight letters.
    pub fn new(words: &'w [String]) -> Self {
        let mut letters = vec![[0; 8]; words.len()];
        let mut groups = FxHashMap::<[u16; 8], Vec<u32>>::default();
        for (id, word) in words.iter().enumerate() {
            letters[id].iter_mut().zip(word.encode_utf16()).for_each(|(to, from)| *to = from);
            for position in 0..word.chars().count() {
                let mut pattern = letters[id];
                pattern[position] = u16::MAX;
                groups.entry(pattern).or_default().push(id as u32);
            }
        }
        Self::linking(words, letters, cliques(words.len(), groups.values()))
    }

    /// For ASCII words of any length, with all three moves. It serves [`Self::length`] alone.
    pub fn with_all_moves(words: &'w [String]) -> Self {
        let mut groups = FxHashMap::<Vec<u8>, Vec<u32>>::default();
        let ids: FxHashMap<&str, u32> = words.iter().map(String::as_str).zip(0..).collect();
        let mut pairs = FxHashSet::default();
        for (word, id) in words.iter().zip(0..) {
            let mut sorted = word.clone().into_bytes();
            sorted.sort();
            groups.entry(sorted).or_default().push(id);
            for position in 0..word.len() {
                let (before, after) = (&word[..position], &word[position + 1..]);
                groups.entry(format!("{before}*{after}").into()).or_default().push(id);
                pairs.extend(
                    ids.get(&*format!("{before}{after}")).map(|&shorter| vec![shorter, id]),
                );
            }
        }
        Self::linking(words, Vec::new(), cliques(words.len(), groups.values().chain(&pairs)))
    }

    fn linking(words: &'w [String], letters: Vec<[u16; 8]>, neighbours: Vec<Vec<u32>>) -> Self {
        // Cloning lays the lists out one after another, with no spare capacity.
        let neighbours = neighbours.to_vec();
        Self {
            words,
            ids: words.iter().map(String::as_str).zip(0..).collect(),
            letters,
            neighbours,
        }
    }

    pub fn length(&self, start: &str, end: &str) -> usize {
        let neighbours = |&id: &u32| self.neighbours[id as usize].iter().copied();
        bfs_bidirectional(&self.ids[start], &self.ids[end], neighbours, neighbours)
            .map_or(0, |path| path.len())
    }

    pub fn paths(&self, start: &str, end: &str) -> impl Iterator<Item = Vec<u32>> {
        let end = self.ids[end];
        let goal = self.letters[end as usize];
        let found = astar_bag(
            &self.ids[start],
            |&id| self.neighbours[id as usize].iter().map(|&next| (next, 1)),
            |&id| {
                self.letters[id as usize]
                    .iter()
                    .zip(goal)
                    .map(|(a, b)| u32::from(*a != b))
                    .sum::<u32>()
            },
            |&id| id == end,
        );
        found.into_iter().flat_map(|(paths, _)| paths)
    }

    pub fn spell(&self, path: Vec<u32>) -> Vec<String> {
        path.into_iter().map(|id| self.words[id as usize].clone()).collect()
    }
}

/// The distance in the alphabet between two ASCII words that differ in one letter.
pub fn alphabet_cost(from: impl Iterator<Item = u8>, to: impl Iterator<Item = u8>) -> u8 {
    from.zip(to).map(|(old, new)| old.abs_diff(new)).find(|&distance| distance > 0).unwrap()
}

/// A graph with the cost of each link worked out beforehand.
pub struct WeightedGraph<'w> {
    ids: FxHashMap<&'w str, u32>,
    links: Vec<Vec<(u32, u32)>>,
}

impl<'w> WeightedGraph<'w> {
    pub fn new(words: &'w [String]) -> Self {
        let Graph { ids, neighbours, .. } = Graph::new(words);
        let weigh = |(word, others): (&String, Vec<u32>)| {
            let cost =
                |other: u32| alphabet_cost(word.bytes(), words[other as usize].bytes()).into();
            others.iter().map(|&other| (other, cost(other))).collect()
        };
        Self { ids, links: words.iter().zip(neighbours).map(weigh).collect() }
    }

    pub fn least_cost(&self, start: &str, end: &str) -> u64 {
        let (start, end) = (self.ids[start], self.ids[end]);
        dijkstra(&start, |&id| self.links[id as usize].iter().copied(), |&id| id == end)
            .unwrap()
            .1
            .into()
    }
}
