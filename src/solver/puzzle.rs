//! Fair puzzles from a seed.
//!
//! Daily games rely on the result, so the method in `docs/games.md` is frozen. It depends on the
//! sorted words and their common marks alone, never on the order in which a search finds them.

use super::Solver;
use crate::search::{Bfs, Scratch, mark};
use crate::spelling::word;

/// Two common words to join, from [`Solver::puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle<'a> {
    /// The word to start from.
    pub start: &'a str,
    /// The word to reach.
    pub end: &'a str,
}

impl<'a> Solver<'a> {
    /// Two common words of `letters` letters whose shortest ladder takes exactly `steps` moves,
    /// both in the full list and through common words alone. `None` means that there are none.
    ///
    /// The same words and seed give the same puzzle on every platform and in every later release.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cat", "cot", "dot"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// let puzzle = solver.puzzle(3, 2, 7).expect("a puzzle");
    /// assert!(matches!((puzzle.start, puzzle.end), ("cat", "dot") | ("dot", "cat")));
    /// assert_eq!(solver.puzzle(3, 3, 7), None);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn puzzle(&mut self, letters: usize, steps: usize, seed: u64) -> Option<Puzzle<'a>> {
        let (start, end) = self.puzzle_rows(letters, steps, seed)?;
        Some(Puzzle { start: word::stored_text(start), end: word::stored_text(end) })
    }

    pub(crate) fn puzzle_rows(
        &mut self,
        letters: usize,
        steps: usize,
        seed: u64,
    ) -> Option<(&'a [u8], &'a [u8])> {
        self.turn_to(letters);
        let words = self.shelf.record.words;
        if steps == 0 || steps >= words {
            return None;
        }
        let mut scratch = self.scratch();
        scratch.values.clear_first(words.div_ceil(64));
        let (start, end) = starts(seed, words)
            .find_map(|start| Some((start, fair_end(&mut scratch, start, steps, seed)?)))?;
        Some((self.shelf.row(start), self.shelf.row(end)))
    }
}

/// Output number `index` of SplitMix64.
fn random(seed: u64, index: usize) -> u64 {
    let state = seed.wrapping_add((index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let mixed = (state ^ state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

/// Every id once, by a stride that shares no factor with their number.
fn starts(seed: u64, words: usize) -> impl Iterator<Item = usize> {
    let below_words = |index| (((random(seed, index) >> 32) * words as u64) >> 32) as usize;
    let mut stride = below_words(1);
    while greatest_common_divisor(words, stride) != 1 {
        stride += 1;
    }
    let next = move |id: &usize| Some((id + stride).checked_sub(words).unwrap_or(id + stride));
    core::iter::successors(Some(below_words(0)), next).take(words)
}

fn greatest_common_divisor(mut a: usize, mut b: usize) -> usize {
    while let Some(rest) = a.checked_rem(b) {
        (a, b) = (b, rest);
    }
    a
}

/// The scratch's values hold a bit for each word that is known to have no end far enough away.
fn fair_end(scratch: &mut Scratch<'_>, start: usize, steps: usize, seed: u64) -> Option<usize> {
    let Scratch { graph, ids: candidates, values: ruled_out } = scratch;
    if !graph.shelf.is_common(start) || ruled_out.get(start / 64) >> (start % 64) & 1 != 0 {
        return None;
    }

    let mut common = Bfs::new(graph, mark::UNCOMMON);
    let farthest = common.flood(start, steps);
    if farthest < steps {
        // By way of `start`, no word is more than `distance + farthest` from any other.
        for (word, _) in common.reached().take_while(|(_, distance)| distance + farthest < steps) {
            ruled_out.set(word / 64, ruled_out.get(word / 64) | 1 << (word % 64));
        }
        return None;
    }
    let count = common.frontier().len();
    common.frontier().enumerate().for_each(|(index, word)| candidates.set(index, word));
    drop(common);

    // An end is unfair if the full list reaches it sooner.
    let mut full = Bfs::new(graph, 0);
    full.flood(start, steps - 1);
    let fair = candidates.view().slice(0..count).filter(|&end| !full.has_reached(end));
    fair.min_by_key(|&end| random(seed, 2 + end))
}
