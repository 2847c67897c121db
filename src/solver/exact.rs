//! Ladders of an exact length: a search in depth, which takes no step from which the end is out of reach.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::base::Solver;
use super::network::{Network, Spot};
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::limits::MAX_EXACT_STEPS;
use crate::progress::Progress;
use crate::rules::Rules;

/// Which ladders [`Solver::exact_ladders`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExactOptions<'w> {
    steps: usize,
    via: Option<&'w str>,
    no_shortcuts: bool,
}

impl<'w> ExactOptions<'w> {
    /// Ladders of just so many steps, in which no word repeats.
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

    /// No two words are one move apart unless they are next to each other, so shuffled rungs have one order.
    #[must_use]
    pub const fn no_shortcuts(mut self, yes: bool) -> Self {
        self.no_shortcuts = yes;
        self
    }
}

/// With fewer steps left than this, the last bounds serve: it is quicker to try the steps than to measure again.
const STEPS_WORTH_MEASURING: usize = 5;

/// For each spot, the fewest steps to one goal in an even number, and in an odd one. Where moves only add
/// and remove letters, one of the two never arrives.
type Bounds = Vec<[u16; 2]>;

struct Climb<'s> {
    network: Network<'s>,
    options: ExactOptions<'s>,
    via: Option<Spot>,
    /// The ladder so far. Each word comes with the number of `choices` that are not its own.
    rungs: Vec<(Spot, usize)>,
    /// The untried next words of each rung in turn, each rung's in falling order.
    choices: Vec<Spot>,
    /// How many rungs rule each spot out: by being there or, with no shortcuts, a step from it.
    bans: Vec<u16>,
    to_end: Bounds,
    to_via: Bounds,
    /// Room for measuring. A spot may come twice.
    queue: Vec<(Spot, usize)>,
}

impl Climb<'_> {
    /// Fills in the bounds up to `most` steps past no banned word, and counts the spots that they reach.
    fn measure(&mut self, goal: Spot, most: usize) -> usize {
        let end = self.network.ends()[1];
        let bounds = if goal == end { &mut self.to_end } else { &mut self.to_via };
        bounds.fill([u16::MAX; 2]);
        bounds[goal][0] = 0;
        self.queue.clear();
        self.queue.push((goal, 0));
        let (mut done, mut reached) = (0, 1);
        while let Some(&(spot, steps)) = self.queue.get(done).filter(|(_, steps)| *steps < most) {
            done += 1;
            self.network.neighbours(spot, |next| {
                if self.bans[next] == 0
                    && next != end
                    && next != goal
                    && bounds[next][(steps + 1) % 2] == u16::MAX
                {
                    reached += usize::from(bounds[next][steps % 2] == u16::MAX);
                    bounds[next][(steps + 1) % 2] = steps as u16 + 1;
                    self.queue.push((next, steps + 1));
                }
            });
        }
        reached
    }

    /// Adds a rung that is not the end, with the words that may follow it.
    fn push(&mut self, spot: Spot) -> Result<()> {
        let (first_choice, end) = (self.choices.len(), self.network.ends()[1]);
        self.rungs.try_push((spot, first_choice))?;
        self.bans[spot] += 1;
        // The steps that are left after the next.
        let left = self.options.steps - self.rungs.len();
        let via = self.via.filter(|&via| self.rungs.iter().all(|rung| rung.0 != via));
        let mut is_open = self.bans[end] == 0 && via.is_none_or(|via| self.has_two_ways(via, spot));
        if is_open && (left >= STEPS_WORTH_MEASURING || self.rungs.len() == 1) {
            via.map(|via| self.measure(via, left));
            is_open = self.measure(end, left) > left;
        }
        let arrives = |next: Spot| match via {
            None => usize::from(self.to_end[next][left % 2]) <= left,
            Some(via) => [0, 1].into_iter().any(|parity| {
                let halves = [self.to_via[next][parity], self.to_end[via][(left + parity) % 2]];
                usize::from(halves[0]) + usize::from(halves[1]) <= left
            }),
        };
        let mut stored = Ok(());
        self.network.neighbours(spot, |next| {
            if is_open && self.bans[next] == 0 && (next == end) == (left == 0) && arrives(next) {
                stored = stored.and(self.choices.try_push(next));
            }
            self.bans[next] += u16::from(self.options.no_shortcuts);
        });
        self.choices[first_choice..].sort_unstable_by(|a, b| b.cmp(a));
        stored
    }

    /// Whether a word can still be entered and left, by a ladder that has come to `top`.
    fn has_two_ways(&self, word: Spot, top: Spot) -> bool {
        let mut ways = 0;
        self.network
            .neighbours(word, |next| ways += usize::from(self.bans[next] == 0 || next == top));
        self.bans[word] == 0 && ways >= 2
    }

    fn pop(&mut self) {
        let Some((spot, _)) = self.rungs.pop() else { return };
        self.bans[spot] -= 1;
        if self.options.no_shortcuts {
            self.network.neighbours(spot, |next| self.bans[next] -= 1);
        }
    }
}

impl Solver<'_> {
    /// Gives `found` every ladder that fits the options, sorted as a search's are, and says how many it gave.
    /// `found` may break once it has enough.
    ///
    /// This is a hard problem, and may take very long to find nothing. So `progress` hears often how many of
    /// the start's neighbours are dealt with, and may break to cancel. Unlike most queries, this one allocates.
    ///
    /// ```
    /// use core::ops::ControlFlow::Continue;
    /// use word_ladder::{Dictionary, ExactOptions, Rules, Solver};
    ///
    /// let dictionary = Dictionary::from_words(&["cot", "cut"])?;
    /// let mut ladders = Vec::new();
    /// let keep = |ladder: &[&str]| Continue(ladders.push(ladder.join(" ")));
    /// let options = ExactOptions::new(3);
    /// Solver::new(&dictionary)?.exact_ladders("cat", "dot", Rules::new(), options, keep, |_, _| Continue(()))?;
    /// assert_eq!(ladders, ["cat cut cot dot"]);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`length`](Self::length); [`Error::InvalidOption`] for 0 steps, and [`Error::LimitExceeded`] for
    /// more than [`MAX_EXACT_STEPS`]; [`Error::Cancelled`] or [`Error::OutOfMemory`].
    pub fn exact_ladders(
        &mut self,
        start: &str,
        end: &str,
        rules: Rules,
        options: ExactOptions<'_>,
        mut found: impl FnMut(&[&str]) -> ControlFlow<()>,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<u64> {
        self.forget();
        if !(1..=MAX_EXACT_STEPS).contains(&options.steps) {
            return Err(if options.steps == 0 {
                Error::InvalidOption
            } else {
                Error::LimitExceeded
            });
        }
        let Some((network, 2..)) = self.network([start, end], rules)? else { return Ok(0) };
        let via = options.via.map(|via| network.spot_of(via)).transpose()?;
        if via == Some(None) {
            return Ok(0);
        }
        let ([start, end], spots) = (network.ends(), network.spots());
        let mut climb = Climb {
            network,
            options,
            via: via.flatten(),
            rungs: Vec::new(),
            choices: Vec::new(),
            bans: fallible::filled(0, spots)?,
            to_end: fallible::filled([0; 2], spots)?,
            to_via: fallible::filled([0; 2], spots)?,
            queue: fallible::reserved(2 * spots)?,
        };
        let (mut words, mut count) = (fallible::reserved(options.steps + 1)?, 0);
        climb.push(start)?;
        let total = climb.choices.len();
        while let Some(&(_, others)) = climb.rungs.last() {
            let has_choice = climb.choices.len() > others;
            match climb.choices.pop_if(|_| has_choice) {
                None => climb.pop(),
                Some(next) if next != end => {
                    climb.push(next)?;
                    Progress(&mut progress).report(total - climb.rungs[1].1 - 1, total)?;
                }
                Some(_) => {
                    words.clear();
                    words.extend(
                        climb
                            .rungs
                            .iter()
                            .map(|rung| rung.0)
                            .chain([end])
                            .map(|spot| climb.network.word(spot)),
                    );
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
