//! Each worst case at full size and at about a tenth of it.

use crate::c::Array;
use crate::clock::{Race, show};
use crate::families::{self, Case};
use crate::ours::Dict;

/// Bytes of input, then the seconds of a one-shot length, and of building, searching and listing
/// paths of as many words as the list has.
fn measure(case: &Case) -> [f64; 3] {
    let (array, ends) = (Array::new(&case.words), Array::new([&case.start, &case.end]));
    let (start, end) = (&ends.strings[0], &ends.strings[1]);
    let one_shot = |(): &()| assert_eq!(array.length(start, end), case.length);
    let prepared = |(): &()| {
        let dict = Dict::from_words(&array);
        let mut solver = dict.solver();
        assert_eq!(solver.search(start, end), (case.length, case.count));
        (0..case.words.len() / case.length.max(1)).take_while(|_| solver.advance()).count()
    };
    let race = Race::run(&[()], one_shot, prepared);
    [case.words.iter().map(String::len).sum::<usize>() as f64, race.ours, race.theirs]
}

/// Prints a row, and gives the one-shot time as a multiple of the prepared time.
fn race_at_both_sizes(name: &str, full: &Case, tenth: &Case) -> f64 {
    let (full, tenth) = (measure(full), measure(tenth));
    let growth = |column: usize| format!("{:>6.1}x", full[column] / tenth[column]);
    println!(
        "  {name:<25}{}{:>13}{}{:>13}{}",
        growth(0),
        show(full[1]),
        growth(1),
        show(full[2]),
        growth(2)
    );
    full[1] / full[2]
}

/// Gives that multiple for the sparse snake, which is the worst list that we know, and the most for
/// any of the others.
pub fn race() -> (f64, f64) {
    use families::*;
    let mut worst: f64 = 0.0;
    println!(
        "\n{:<24}{:>8}{:>20}{:>20}",
        "worst case, and its growth", "input", "one-shot", "prepared"
    );
    for (name, full, tenth) in [
        ("hypercube 12", hypercube(12, 2), hypercube(9, 2)),
        ("complete 4", hypercube(4, 26), hypercube(4, 15)),
        ("diamonds 129", diamonds(129, 2), diamonds(13, 2)),
        ("diamonds 24 of 3", diamonds(24, 3), diamonds(2, 3)),
        ("snake 100000", snake(100_000), snake(10_000)),
        ("trap at the start 64", trap(64, true, false), trap(6, true, false)),
        ("trap at the end 64", trap(64, false, true), trap(6, false, true)),
        ("trap at both 64", trap(64, true, true), trap(6, true, true)),
        ("clique 40000", clique(40_000), clique(4000)),
        ("biclique 20000", biclique(20_000), biclique(2000)),
        ("funnel 20000", funnel(20_000), funnel(2000)),
        ("long words 1024", long_words(1024), long_words(102)),
        ("thermometer 1000", thermometer(1000), thermometer(316)),
        ("halves 4", halves(4, 13), halves(4, 7)),
    ] {
        worst = worst.max(race_at_both_sizes(name, &full, &tenth));
    }
    let [full, tenth] = [60_000, 6000].map(|steps| sparse_snake(steps, 128));
    (race_at_both_sizes("sparse snake 60000", &full, &tenth), worst)
}
