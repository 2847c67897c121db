//! Timing: the best of several rounds, with the two sides of a race taking turns.

use std::hint::black_box;
use std::time::Instant;

pub const ROUNDS: usize = 11;
/// For a race that takes seconds.
pub const LONG_ROUNDS: usize = 3;

/// The mean seconds of a call on each item. The last result is dropped after the clock stops.
fn round<T, R>(items: &[T], call: &mut impl FnMut(&T) -> R) -> f64 {
    let start = Instant::now();
    let last = items.iter().fold(None, |_, item| Some(black_box(call(item))));
    let seconds = start.elapsed().as_secs_f64();
    drop(last);
    seconds / items.len() as f64
}

/// For work that takes seconds.
pub fn once<R>(call: impl FnOnce() -> R) -> (R, f64) {
    let start = Instant::now();
    (call(), start.elapsed().as_secs_f64())
}

pub fn best<T, R>(items: &[T], mut call: impl FnMut(&T) -> R) -> f64 {
    (0..ROUNDS).map(|_| round(items, &mut call)).fold(f64::MAX, f64::min)
}

#[derive(Clone, Copy)]
pub struct Race {
    pub ours: f64,
    pub theirs: f64,
}

impl Race {
    pub fn run<T, A, B>(
        items: &[T],
        mut ours: impl FnMut(&T) -> A,
        mut theirs: impl FnMut(&T) -> B,
    ) -> Self {
        (0..ROUNDS).fold(Self { ours: f64::MAX, theirs: f64::MAX }, |best, _| Self {
            ours: best.ours.min(round(items, &mut ours)),
            theirs: best.theirs.min(round(items, &mut theirs)),
        })
    }

    /// Each round has its own part of `items`, so the time is their mean and not the best.
    pub fn run_fresh<T, A, B>(
        items: &[T],
        mut ours: impl FnMut(&T) -> A,
        mut theirs: impl FnMut(&T) -> B,
    ) -> Self {
        items.chunks(items.len() / ROUNDS).fold(Self { ours: 0.0, theirs: 0.0 }, |sum, part| Self {
            ours: sum.ours + round(part, &mut ours) / ROUNDS as f64,
            theirs: sum.theirs + round(part, &mut theirs) / ROUNDS as f64,
        })
    }

    pub fn geometric_mean(races: &[Self]) -> Self {
        let mean = |side: fn(&Self) -> f64| {
            races.iter().map(side).product::<f64>().powf(1.0 / races.len() as f64)
        };
        Self { ours: mean(|race| race.ours), theirs: mean(|race| race.theirs) }
    }

    pub fn speed_up(self) -> f64 {
        self.theirs / self.ours
    }

    pub fn print(self, name: &str) {
        println!(
            "  {name:<42}{:>11}{:>11}{:>9.1}x",
            show(self.ours),
            show(self.theirs),
            self.speed_up()
        );
    }
}

pub fn show(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-6 => (seconds * 1e9, "ns"),
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}
