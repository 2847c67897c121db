//! Fair puzzles from a seed.
//!
//! Daily games rely on the result, so the method in `docs/games.md` is frozen. It depends on the
//! sorted words and their marks alone, never on the order in which a search finds them.

use core::ops::Range;

use super::base::Solver;
use crate::invariant::Certain;
use crate::numbers;
use crate::random::random;
use crate::search::{Bfs, Direction};
use crate::words::{Id, word};
use crate::workspace::{Query, state};

/// Two words to join, from [`Solver::puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle<'a> {
    /// The word to start from.
    pub start: &'a str,
    /// The word to reach.
    pub end: &'a str,
}

impl<'a> Solver<'a> {
    /// Two of the [ends](crate::List::Ends), of `letters` letters, whose shortest ladder takes
    /// exactly `steps` moves, both in the full list and through common words alone. `None` means
    /// that there are none.
    ///
    /// The same words and seed give the same puzzle on every platform and in every later release.
    /// Two seeds may give the same puzzle; a [`Series`](crate::Series) never repeats one.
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
        self.forget();
        self.workspace.turn_to(letters);
        let words = self.workspace.shelf.graph.words;
        let ids = self.workspace.image.ids(&self.workspace.shelf, Some(letters));
        if steps == 0 || steps >= words || ids.len() == 0 {
            return None;
        }
        let is_end = self.workspace.image.usual_ends();
        let mut query = self.workspace.query();
        let shelf = query.shelf;
        let size = words.div_ceil(8).min(query.arena.room() / 2);
        let ruled_out = query.arena.bytes(size).ok().or_bug();
        ruled_out.fill(0);
        let is_end = &|id| is_end(shelf, id);
        let (start, end) = starts(seed, ids.len()).find_map(|index| {
            let start = Some(ids.get(index)).filter(|&start| is_end(start))?;
            let mut best = None;
            for_each_fair_end(&mut query, ruled_out, is_end, start, steps, |end| {
                if let Some(index) = ids.index_of(end) {
                    let drawn = (random(seed, 2 + index as u64), end);
                    best = Some(best.map_or(drawn, |best| drawn.min(best)));
                }
            });
            best.map(|(_, end)| (start, end))
        })?;
        let text = |id| word::stored_text(self.workspace.shelf.shown(id));
        Some(Puzzle { start: text(start), end: text(end) })
    }
}

/// Each index below `words` once, in an order that the seed picks. The stride shares no factor with
/// `words`.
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
        a = b;
        b = rest;
    }
    a
}

/// Visits each end that makes a fair puzzle with `start`, with a par of `steps`.
///
/// `ruled_out` has a bit for each word, as far as there was room, that is set once the word is
/// known to have no end far enough away.
#[inline]
fn for_each_fair_end(
    query: &mut Query<'_>,
    ruled_out: &mut [u8],
    is_end: &dyn Fn(Id) -> bool,
    start: Id,
    steps: usize,
    mut visit: impl FnMut(Id),
) {
    if start / 8 < ruled_out.len() && numbers::bit(ruled_out, start) {
        return;
    }
    let mut candidates = flag_ends_by_common_words(query, ruled_out, is_end, start, steps);
    if candidates.is_empty() {
        return;
    }
    clear_nearer_ends(query, ruled_out, start, steps);
    let states = &mut query.states;
    while let Some(end) = states.find(candidates.clone(), state::CANDIDATE, state::CANDIDATE) {
        states.stamp(end, 0);
        candidates.start = end + 1;
        visit(end);
    }
}

/// Flags as candidates the ends that are `steps` from `start` through common words. Gives a range
/// of ids that has them all.
#[inline(never)] // Keeps its search off the stack while the next runs.
fn flag_ends_by_common_words(
    Query { shelf, states, arena, .. }: &mut Query<'_>,
    ruled_out: &mut [u8],
    is_end: &dyn Fn(Id) -> bool,
    start: Id,
    steps: usize,
) -> Range<Id> {
    // Only the words between the ends must be common.
    let mut bfs = Bfs::new(shelf, states.reborrow(), arena.reborrow(), 0, 1);
    let mut candidates = start..start;
    bfs.seed(Direction::Forward, start);
    bfs.bar(state::UNCOMMON);
    let farthest = bfs.spread_up_to(steps - 1);
    if farthest < steps - 1 {
        rule_out(&bfs, steps - 1 - farthest, ruled_out);
        return candidates;
    }
    bfs.bar(state::HIDDEN);
    bfs.spread();
    bfs.for_each_newest(&mut |states, end| {
        if is_end(end) {
            states.stamp(end, state::CANDIDATE);
            candidates = candidates.start.min(end)..candidates.end.max(end + 1);
        }
    });
    candidates
}

/// An end is unfair if the full list reaches it sooner. Being reached clears its flag.
#[inline(never)] // Keeps its search off the stack while the other runs.
fn clear_nearer_ends(
    Query { shelf, states, arena, .. }: &mut Query<'_>,
    ruled_out: &mut [u8],
    start: Id,
    steps: usize,
) {
    let mut bfs = Bfs::new(shelf, states.reborrow(), arena.reborrow(), 0, 1);
    let farthest = bfs.flood(start, steps - 1);
    if farthest < steps - 1 {
        rule_out(&bfs, steps - farthest, ruled_out);
    }
}

/// Rules out starts, after a flood that ran out of words `shortfall` steps too soon. A word that is
/// fewer than `shortfall` steps from the flood's start reaches every other by way of that start, in
/// too few steps. So it has no puzzle either.
#[inline(never)] // Each copy costs flash.
fn rule_out(bfs: &Bfs<'_>, shortfall: usize, ruled_out: &mut [u8]) {
    let Some(reached) = bfs.reached() else { return };
    for (word, _) in reached.take_while(|&(_, distance)| distance < shortfall) {
        if word / 8 < ruled_out.len() {
            numbers::set_bit(ruled_out, word);
        }
    }
}
