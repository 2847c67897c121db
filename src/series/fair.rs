//! Finds the words that make a fair puzzle with a start.
//!
//! One search runs through the full list, so each word is reached in its fewest steps. It also
//! tracks whether a way of that length passes common words alone.

use core::ops::RangeInclusive;

use crate::image::Shelf;
use crate::search::{StartSet, Wave, Waves};

/// The wave from one start.
#[derive(Clone, Copy, Default)]
pub(super) struct FromOne {
    has_reached: bool,
    is_fair: bool,
    /// How many shortest ladders lead here, those through hidden words too. It saturates.
    solutions: u64,
}

impl Wave for FromOne {
    type Trace = bool;

    #[inline]
    fn is_empty(&self) -> bool {
        !self.has_reached
    }

    #[inline]
    fn merge(&mut self, other: &Self) {
        self.has_reached |= other.has_reached;
        self.is_fair |= other.is_fair;
        self.solutions = self.solutions.saturating_add(other.solutions);
    }

    #[inline]
    fn arrive(&mut self, trace: &mut bool) {
        self.has_reached &= !*trace;
        *trace |= self.has_reached;
    }
}

/// The waves from many starts. For the first `COUNTED` starts it also counts solutions, up to 255.
#[derive(Clone, Copy)]
pub(super) struct FromMany<const COUNTED: usize> {
    reached: StartSet,
    pub(super) fair: StartSet,
    /// A count is valid only for a start in `reached`. Any other is stale, but is only ever added
    /// to words that its start has reached before, where it is not read. So none needs clearing.
    pub(super) solutions: [u8; COUNTED],
}

impl<const COUNTED: usize> Default for FromMany<COUNTED> {
    fn default() -> Self {
        Self { reached: StartSet::default(), fair: StartSet::default(), solutions: [0; COUNTED] }
    }
}

impl<const COUNTED: usize> Wave for FromMany<COUNTED> {
    type Trace = StartSet;

    #[inline]
    fn is_empty(&self) -> bool {
        self.reached.is_empty()
    }

    #[inline]
    fn merge(&mut self, other: &Self) {
        self.reached.merge(&other.reached);
        self.fair.merge(&other.fair);
        for (count, other) in self.solutions.iter_mut().zip(other.solutions) {
            *count = count.saturating_add(other);
        }
    }

    #[inline]
    fn arrive(&mut self, trace: &mut StartSet) {
        self.reached.arrive(trace);
        self.fair.keep(&self.reached);
    }
}

/// Calls `found` with each word that makes a fair puzzle with `start` whose par is within `steps`,
/// and with its number of solutions.
pub(super) fn from_one(
    waves: &mut Waves<FromOne>,
    shelf: &Shelf<'_>,
    start: usize,
    steps: &RangeInclusive<usize>,
    mut found: impl FnMut(usize, u64),
) {
    waves.start([(start, FromOne { has_reached: true, is_fair: true, solutions: 1 })].into_iter());
    run(waves, shelf, steps, |word, wave, is_in_range| {
        if wave.is_fair && is_in_range {
            found(word, wave.solutions);
        }
        wave.is_fair = wave.is_fair && shelf.marks.is_common(word);
        wave.is_fair
    });
}

/// Calls `found` with each word that is at most `steps` steps from `start`, fairly or not.
pub(super) fn within(
    waves: &mut Waves<FromOne>,
    shelf: &Shelf<'_>,
    start: usize,
    steps: usize,
    mut found: impl FnMut(usize),
) {
    waves.start([(start, FromOne { has_reached: true, ..FromOne::default() })].into_iter());
    found(start);
    run(waves, shelf, &(1..=steps), |word, _, _| {
        found(word);
        true
    });
}

/// Calls `found` with each word whose distance from some of `starts` is within `steps`, and with
/// the wave that reached it. A word may come once for each number of steps.
pub(super) fn from_many<const COUNTED: usize>(
    waves: &mut Waves<FromMany<COUNTED>>,
    shelf: &Shelf<'_>,
    starts: impl Iterator<Item = usize>,
    steps: &RangeInclusive<usize>,
    mut found: impl FnMut(usize, &FromMany<COUNTED>),
) {
    let wave = |start_index| FromMany {
        reached: StartSet::only(start_index),
        fair: StartSet::only(start_index),
        solutions: core::array::from_fn(|counted| u8::from(counted == start_index)),
    };
    waves.start(starts.enumerate().map(|(start_index, start)| (start, wave(start_index))));
    run(waves, shelf, steps, |word, wave, is_in_range| {
        if is_in_range {
            found(word, wave);
        }
        if !shelf.marks.is_common(word) {
            wave.fair = StartSet::default();
        }
        !wave.fair.is_empty()
    });
}

/// Advances the waves for up to the most `steps`. `visit` is called with each word that is reached,
/// its wave, and whether the steps so far are in range. It says whether going on from that word
/// could find more, and the search ends when it is so for none.
fn run<W: Wave>(
    waves: &mut Waves<W>,
    shelf: &Shelf<'_>,
    steps: &RangeInclusive<usize>,
    mut visit: impl FnMut(usize, &mut W, bool) -> bool,
) {
    for taken in 1..=*steps.end() {
        let mut goes_on = false;
        waves.advance(shelf, |word, wave| goes_on |= visit(word, wave, steps.contains(&taken)));
        if !goes_on {
            break;
        }
    }
}
