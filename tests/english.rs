//! The built-in words are what their lists say, and never change.

use word_ladder::{
    Dictionary, Edit, Form, List, ListOptions, Series, SeriesOptions, Solver, offensive_words,
};

use crate::support::image::crc32;
use crate::support::{ENGLISH_COMMON, ENGLISH_WORDS};

#[test]
fn the_image_is_what_its_lists_make() {
    let lines = ListOptions::new().read(Form::Lines);
    let (mut made, _) = Dictionary::from_text(ENGLISH_WORDS, &lines).unwrap();
    for (edit, list) in [
        (Edit::Common, ENGLISH_COMMON),
        (Edit::Hidden, include_str!("../src/english/hidden.txt")),
        (Edit::Ranks, include_str!("../src/english/ranks.txt")),
        (Edit::Ends, include_str!("../src/english/ends.txt")),
    ] {
        made = made.with_edit_text(edit, list, &lines, |_| {}).unwrap().0;
    }
    let image = Dictionary::english().to_image().unwrap();
    assert!(made.to_image().unwrap() == image, "run src/english/regenerate.sh");
    assert!(Dictionary::from_image(&image).is_ok());
    assert_eq!(crc32(&image), 0xDEF94A50, "calendars depend on these words and marks");
}

#[test]
fn puzzles_take_both_ends_from_the_marked_ones() {
    let (english, options) = (Dictionary::english(), SeriesOptions::new(5..=5).letters(4));
    let (ends, mut solver) =
        (english.list(List::Ends, Some(4)).unwrap(), Solver::new(english).unwrap());
    for (seed, day) in (0..365).zip(Series::new(english, &options).unwrap()) {
        let (puzzle, day) = (solver.puzzle(4, 5, seed).unwrap(), day.unwrap());
        assert!(
            [puzzle.start, puzzle.end, day.start, day.end].iter().all(|end| ends.contains(end))
        );
    }
}

#[test]
fn no_slur_is_listed_and_offensive_words_are_hidden() {
    let (english, slurs) =
        (Dictionary::english(), include_str!("../src/english/choices/slurs.txt"));
    assert!(
        slurs
            .lines()
            .all(|slur| !english.contains(slur) && offensive_words().any(|word| word == slur))
    );
    let shown = offensive_words().filter(|word| english.contains(word) && !english.is_hidden(word));
    assert_eq!(Vec::from_iter(shown), [""; 0]);
}
