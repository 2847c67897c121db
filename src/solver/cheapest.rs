//! The cheapest ladder: Dijkstra's search, from both ends at once.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter::successors;

use super::base::Solver;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::graph::Node;
use crate::rules::Rules;

/// What the caller says of a step from one word to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cost {
    /// It has this cost.
    Of(u32),
    /// It may not be taken in this direction.
    Forbidden,
    /// Stops the search with [`Error::Cancelled`].
    Cancel,
}

/// A ladder from [`Solver::cheapest`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cheapest<'s> {
    /// The sum of its steps' costs. That cannot overflow, as a ladder has at most 2^24 + 1 steps.
    pub cost: u64,
    /// Its words, ends included.
    pub words: Vec<&'s str>,
}

const UNREACHED: u64 = u64::MAX;

/// The cheapest ways so far from the start, or to the end.
struct Reach {
    costs: Vec<u64>,
    /// The next node on the way back to this side's own end.
    parents: Vec<u32>,
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Reach {
    fn new(nodes: usize, end: Node) -> Result<Self> {
        let costs = fallible::filled(UNREACHED, nodes)?;
        let parents = fallible::filled(0, nodes)?;
        let mut reach = Self { costs, parents, queue: BinaryHeap::new() };
        reach.lower(end, 0, end).map(|()| reach)
    }

    fn lower(&mut self, node: Node, cost: u64, parent: Node) -> Result<()> {
        self.queue.try_reserve(1).map_err(fallible::out_of_memory)?;
        self.queue.push(Reverse((cost, node as u32)));
        self.costs[node] = cost;
        self.parents[node] = parent as u32;
        Ok(())
    }

    /// No way that is yet to be found costs less.
    fn least(&self) -> u64 {
        self.queue.peek().map_or(UNREACHED, |Reverse((cost, _))| *cost)
    }

    fn way_back(&self, from: Node) -> impl Iterator<Item = Node> {
        successors(Some(from), |&node| {
            Some(self.parents[node] as usize).filter(|&parent| parent != node)
        })
    }
}

impl Solver<'_> {
    /// The ladder with the least sum of `cost(from, to)` over its steps, or `None` if there is no
    /// ladder.
    ///
    /// Of several, the same one comes on every platform. `cost` is asked only about steps that the
    /// dictionary's moves allow, in no set order. Unlike most queries, this one allocates.
    ///
    /// ```
    /// use word_ladder::{Cost, Dictionary, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cot", "dat"])?;
    /// let mut solver = Solver::new(&dictionary)?;
    /// let cost = |_: &str, to: &str| Cost::Of(if to == "cot" { 5 } else { 1 });
    /// let ladder = solver.cheapest("cat", "dot", Rules::new(), cost)?.expect("a ladder");
    /// assert_eq!((ladder.cost, ladder.words), (2, vec!["cat", "dat", "dot"]));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`length`](Self::length), or [`Error::Cancelled`] or [`Error::OutOfMemory`].
    pub fn cheapest(
        &mut self,
        start: &str,
        end: &str,
        rules: Rules,
        mut cost: impl FnMut(&str, &str) -> Cost,
    ) -> Result<Option<Cheapest<'_>>> {
        let Some((network, length)) = self.network([start, end], rules)? else { return Ok(None) };
        let [start, end] = network.ends();
        let end = if length == 1 { start } else { end };
        let mut forward = Reach::new(network.nodes(), start)?;
        let mut backward = Reach::new(network.nodes(), end)?;
        let mut best = if start == end { 0 } else { UNREACHED };
        let mut meeting = start;
        while forward.least().saturating_add(backward.least()) < best {
            let is_forward = forward.queue.len() <= backward.queue.len();
            let (side, other) =
                if is_forward { (&mut forward, &backward) } else { (&mut backward, &forward) };
            // A node is queued again whenever its cost is lowered, so skip its older entries.
            let entry = side.queue.pop().map(|Reverse((so_far, node))| (so_far, node as usize));
            let Some((so_far, node)) = entry.filter(|&(so_far, node)| so_far == side.costs[node])
            else {
                continue;
            };
            let word = network.word(node);
            let mut outcome = Ok(());
            network.neighbours(node, |next| {
                if side.costs[next] <= so_far || outcome.is_err() {
                    return;
                }
                let beyond = network.word(next);
                let step_cost = if is_forward { cost(word, beyond) } else { cost(beyond, word) };
                match step_cost {
                    Cost::Of(step) if so_far + u64::from(step) < side.costs[next] => {
                        outcome = side.lower(next, so_far + u64::from(step), node);
                        // Only a lower sum counts, so the two halves share no word even where steps
                        // are free.
                        let sum = side.costs[next].saturating_add(other.costs[next]);
                        if sum < best {
                            best = sum;
                            meeting = next;
                        }
                    }
                    Cost::Cancel => outcome = Err(Error::Cancelled),
                    Cost::Of(_) | Cost::Forbidden => {}
                }
            });
            outcome?;
        }
        if best == UNREACHED {
            return Ok(None);
        }
        let mut words = Vec::new();
        forward.way_back(meeting).try_for_each(|node| words.try_push(network.word(node)))?;
        words.reverse();
        let mut onward = backward.way_back(meeting).skip(1);
        onward.try_for_each(|node| words.try_push(network.word(node)))?;
        Ok(Some(Cheapest { cost: best, words }))
    }
}
