//! Ladders of an exact length: a search in depth, which takes no step from which the end is out of
//! reach.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::base::Solver;
use super::network::Network;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::graph::Node;
use crate::heapsort;
use crate::limits::MAX_EXACT_STEPS;
use crate::progress::{self, Progress};
use crate::rules::Rules;

/// Which ladders [`Solver::exact_ladders`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExactOptions<'w> {
    steps: usize,
    pub(crate) via: Option<&'w str>,
    no_shortcuts: bool,
}

impl<'w> ExactOptions<'w> {
    /// Ladders of exactly `steps` steps, in which no word repeats.
    #[must_use]
    pub const fn new(steps: usize) -> Self {
        Self { steps, via: None, no_shortcuts: false }
    }

    /// This word is between the ends.
    #[must_use]
    pub const fn via(mut self, word: &'w str) -> Self {
        self.via = Some(word);
        self
    }

    /// No two words are one move apart unless they are next to each other, so shuffled rungs have
    /// one order.
    #[must_use]
    pub const fn no_shortcuts(mut self, yes: bool) -> Self {
        self.no_shortcuts = yes;
        self
    }
}

/// With fewer steps left than this, the bounds are not measured again: trying the steps is quicker.
const STEPS_WORTH_MEASURING: usize = 5;

/// For each node, the fewest steps to one goal: of the ways with an even number of steps, and of
/// those with an odd number. Keeping both rules out more. If moves only add and remove letters, for
/// example, `cat` is never an odd number of steps from `dog`.
type Bounds = Vec<[u16; 2]>;

struct ExactSearch<'s> {
    network: Network<'s>,
    options: ExactOptions<'s>,
    via: Option<Node>,
    /// The ladder so far. Each word comes with the index in `choices` where its own begin.
    rungs: Vec<(Node, usize)>,
    /// The untried next words of each rung in turn, each rung's in falling order.
    choices: Vec<Node>,
    /// How many rungs rule each node out: by being there or, with no shortcuts, a step from it.
    bans: Vec<u16>,
    to_end: Bounds,
    to_via: Bounds,
    /// Room for measuring. A node may come twice.
    queue: Vec<(Node, usize)>,
    /// Room for [`Self::has_two_ways`]: a shortest way from `via` to the top rung.
    way: Vec<Node>,
    /// Also for that: each node's index on `way`, or 0 for a node off it that a detour has reached.
    seen: Vec<Option<u16>>,
}

impl ExactSearch<'_> {
    /// Fills in the bounds up to `most` steps past no banned word, and counts the nodes that they
    /// reach.
    fn measure(&mut self, goal: Node, most: usize) -> usize {
        let end = self.network.ends()[1];
        let bounds = if goal == end { &mut self.to_end } else { &mut self.to_via };
        bounds.fill([u16::MAX; 2]);
        bounds[goal][0] = 0;
        self.queue.clear();
        self.queue.push((goal, 0));
        let mut done = 0;
        let mut reached = 1;
        while let Some(&(node, steps)) = self.queue.get(done).filter(|(_, steps)| *steps < most) {
            done += 1;
            self.network.neighbours(node, |next| {
                let is_open = self.bans[next] == 0 && next != end && next != goal;
                if is_open && bounds[next][(steps + 1) % 2] == u16::MAX {
                    reached += usize::from(bounds[next][steps % 2] == u16::MAX);
                    bounds[next][(steps + 1) % 2] = steps as u16 + 1;
                    self.queue.push((next, steps + 1));
                }
            });
        }
        reached
    }

    /// Adds a rung that is not the end, with the words that may follow it.
    fn push(&mut self, node: Node) -> Result<()> {
        let first_choice = self.choices.len();
        let end = self.network.ends()[1];
        self.rungs.try_push((node, first_choice))?;
        self.bans[node] += 1;
        // The steps that are left after the next.
        let left = self.options.steps - self.rungs.len();
        let via = self.via.filter(|&via| self.rungs.iter().all(|rung| rung.0 != via));
        let mut is_open = self.bans[end] == 0 && via.is_none_or(|via| self.bans[via] == 0);
        if is_open && (left >= STEPS_WORTH_MEASURING || self.rungs.len() == 1) {
            if let Some(via) = via {
                self.measure(via, left);
            }
            is_open = self.measure(end, left) > left && via.is_none_or(|_| self.has_two_ways(node));
        }
        let arrives = |next: Node| match via {
            None => usize::from(self.to_end[next][left % 2]) <= left,
            Some(via) => [0, 1].into_iter().any(|parity| {
                let halves = [self.to_via[next][parity], self.to_end[via][(left + parity) % 2]];
                usize::from(halves[0]) + usize::from(halves[1]) <= left
            }),
        };
        let mut stored = Ok(());
        self.network.neighbours(node, |next| {
            if is_open && self.bans[next] == 0 && (next == end) == (left == 0) && arrives(next) {
                stored = stored.and(self.choices.try_push(next));
            }
            self.bans[next] += u16::from(self.options.no_shortcuts);
        });
        heapsort::sort_by(&mut self.choices[first_choice..], |a, b| b.cmp(a));
        stored
    }

    /// Whether the ladder can still pass through `via`. That takes two ways from it with no word in
    /// common: one to `top`, the newest rung, and one to the end.
    ///
    /// It fails only if a single word cuts `via` off from both. Such a word would be on every way
    /// to `top`, so it is enough to test the words of one shortest way. They are tried in turn from
    /// `via`: a word is no such cut if a detour from an earlier word rejoins the way beyond it, or
    /// reaches the end.
    fn has_two_ways(&mut self, top: Node) -> bool {
        let network = &self.network;
        let end = self.network.ends()[1];
        let from_via = |node: Node| self.to_via[node][0].min(self.to_via[node][1]);
        self.way.clear();
        self.way.push(top);
        while let Some(&last) = self.way.last().filter(|&&last| from_via(last) > 0) {
            let mut nearest = (u16::MAX, last);
            network.neighbours(last, |next| nearest = nearest.min((from_via(next), next)));
            if nearest.0 == u16::MAX {
                return false;
            }
            self.way.push(nearest.1);
        }
        self.way.reverse();
        self.seen.fill(None);
        for (&node, index) in self.way.iter().zip(0..) {
            self.seen[node] = Some(index);
        }
        let mut farthest = 1;
        let mut has_found_end = false;
        for (&from, index) in self.way.iter().zip(0..) {
            if has_found_end || farthest <= index {
                break;
            }
            self.queue.clear();
            self.queue.push((from, 0));
            while let Some((node, _)) = self.queue.pop().filter(|_| !has_found_end) {
                network.neighbours(node, |next| match self.seen[next] {
                    Some(index) => farthest = farthest.max(index),
                    None if next == end => has_found_end = true,
                    None if self.bans[next] == 0 => {
                        self.seen[next] = Some(0);
                        self.queue.push((next, 0));
                    }
                    None => {}
                });
            }
        }
        has_found_end
    }

    fn pop(&mut self) {
        let Some((node, _)) = self.rungs.pop() else { return };
        self.bans[node] -= 1;
        if self.options.no_shortcuts {
            self.network.neighbours(node, |next| self.bans[next] -= 1);
        }
    }
}

impl Solver<'_> {
    /// Gives `found` every ladder that fits the options, sorted as a search's are, and says how
    /// many it gave. `found` may break once it has enough.
    ///
    /// This is a hard problem, and may take very long to find nothing. So `progress` is called
    /// often with how many of the start's neighbours are dealt with, and may break to cancel.
    /// Unlike most queries, this one allocates.
    ///
    /// ```
    /// use core::ops::ControlFlow::Continue;
    /// use word_ladder::{Dictionary, ExactOptions, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cot", "cut"])?;
    /// let mut ladders = Vec::new();
    /// let keep = |ladder: &[&str]| Continue(ladders.push(ladder.join(" ")));
    /// let options = ExactOptions::new(3);
    /// Solver::new(&dictionary)?.exact_ladders("cat", "dot", Rules::new(), options, keep, None)?;
    /// assert_eq!(ladders, ["cat cut cot dot"]);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`length`](Self::length); [`Error::InvalidOption`] for 0 steps, and
    /// [`Error::LimitExceeded`] for more than [`MAX_EXACT_STEPS`]; [`Error::Cancelled`] or
    /// [`Error::OutOfMemory`].
    pub fn exact_ladders(
        &mut self,
        start: &str,
        end: &str,
        rules: Rules,
        options: ExactOptions<'_>,
        mut found: impl FnMut(&[&str]) -> ControlFlow<()>,
        mut progress: Progress<'_>,
    ) -> Result<u64> {
        self.forget();
        match options.steps {
            0 => return Err(Error::InvalidOption),
            1..=MAX_EXACT_STEPS => {}
            _ => return Err(Error::LimitExceeded),
        }
        let Some((network, 2..)) = self.network([start, end], rules)? else { return Ok(0) };
        let via = options.via.map(|via| network.node_of(via)).transpose()?;
        if via == Some(None) {
            return Ok(0);
        }
        let [start, end] = network.ends();
        let nodes = network.nodes();
        let mut search = ExactSearch {
            network,
            options,
            via: via.flatten(),
            rungs: Vec::new(),
            choices: Vec::new(),
            bans: fallible::filled(0, nodes)?,
            to_end: fallible::filled([0; 2], nodes)?,
            to_via: fallible::filled([0; 2], nodes)?,
            queue: fallible::reserved(2 * nodes)?,
            way: fallible::reserved(options.steps + 2)?,
            seen: fallible::filled(None, nodes)?,
        };
        let mut words = fallible::reserved(options.steps + 1)?;
        let mut count = 0;
        search.push(start)?;
        let total = search.choices.len();
        while let Some(&(_, others)) = search.rungs.last() {
            let has_choice = search.choices.len() > others;
            match search.choices.pop_if(|_| has_choice) {
                None => search.pop(),
                Some(next) if next != end => {
                    search.push(next)?;
                    progress::report(&mut progress, total - search.rungs[1].1 - 1, total)?;
                }
                Some(_) => {
                    words.clear();
                    let nodes = search.rungs.iter().map(|rung| rung.0).chain([end]);
                    words.extend(nodes.map(|node| search.network.word(node)));
                    count += 1;
                    if found(&words).is_break() {
                        break;
                    }
                }
            }
        }
        Ok(count)
    }
}
