//! Games against the oracle.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use word_ladder::{Dictionary, Edit, Error, Fault, Game};

use crate::support::lists::lists;
use crate::support::oracle::{Words, one_apart};
use crate::support::{families, for_all, owned};

#[test]
fn a_game_with_any_moves_follows_the_oracle_and_each_hint_takes_one_off() {
    let hints = Cell::new(0);
    for_all(
        1500,
        (lists(), any::<[Index; 2]>(), vec((any::<Index>(), 0..8_u8), 0..10)),
        |(list, ends, turns)| {
            let (dictionary, oracle, words) =
                (list.dictionary(), list.oracle(), Vec::from_iter(list.words()));
            let [start, end] =
                ends.map(|index| if words.is_empty() { "a" } else { index.get(&words) });
            let mut game = match Game::new(&dictionary, start, end) {
                Err(Error::LengthMismatch) => {
                    return assert_ne!(start.chars().count(), end.chars().count());
                }
                Err(error) => return assert!(error == Error::NotOffered && words.is_empty()),
                Ok(None) => {
                    return assert_eq!(oracle.paths(start, end, &oracle.shown()), [[""; 0]; 0]);
                }
                Ok(Some(game)) => game,
            };
            let solution =
                oracle.familiar(&oracle.paths(start, end, &oracle.shown())).unwrap().clone();
            let mut ladder = vec![start.to_owned()];
            for (choice, kind) in turns {
                let last = ladder[ladder.len() - 1].clone();
                if kind == 0 {
                    assert_eq!(game.undo(), ladder.len() > 1);
                    ladder.truncate(game.steps() + 1);
                    continue;
                }
                let near = oracle.neighbours(&last);
                let word =
                    choice.get(if kind == 1 || near.is_empty() { &list.array } else { &near });
                ladder.push(word.clone());
                let fault = match oracle.first_fault(&ladder) {
                    _ if last == end => Some(Fault::AlreadySolved),
                    _ if last == *word => Some(Fault::Repeated),
                    found => found.map(|(_, fault)| fault),
                };
                assert_eq!(game.play(word), Ok(fault), "{ladder:?}");
                ladder.truncate(ladder.len() - usize::from(fault.is_some()));
            }
            loop {
                let open = &oracle.shown() - &Words::from_iter(ladder.clone());
                let rest = oracle.paths(&ladder[ladder.len() - 1], end, &open);
                assert_eq!(
                    (owned(game.words()), game.to_go()),
                    (ladder.clone(), rest.first().map(|way| way.len() - 1))
                );
                assert_eq!(game.hint(), oracle.hints(&rest).first().map(String::as_str));
                let (Some(hint), before) = (game.hint(), game.to_go()) else { break };
                assert_eq!(
                    (game.play(hint), game.to_go().map(|steps| steps + 1)),
                    (Ok(None), before)
                );
                ladder.push(hint.into());
                hints.set(hints.get() + 1);
            }
            let has_beaten_par = ladder[ladder.len() - 1] == end && ladder.len() < solution.len();
            let at_par = if has_beaten_par { ladder } else { solution };
            assert_eq!((game.par() + 1, owned(game.solution())), (at_par.len(), at_par));
        },
    );
    assert!(hints.get() > 500, "{hints:?}");
}

#[test]
fn where_the_familiar_ladder_does_not_fit_a_hint_follows_another_as_short() {
    for case in [
        families::hypercube(11, 2),
        families::biclique(400),
        families::funnel(700),
        families::diamonds(33, 3),
    ] {
        let full = Dictionary::from_words(&case.words).unwrap();
        for dictionary in [full.without_links().unwrap(), full] {
            let mut buffer = vec![0xAA; Game::buffer_size(&dictionary)];
            let mut game =
                Game::new_in(&dictionary, &case.start, &case.end, &mut buffer).unwrap().unwrap();
            let solution = Vec::from_iter(game.solution());
            assert!(
                solution.len() == case.length
                    && solution.windows(2).all(|step| one_apart(step[0], step[1]))
            );
            for left in (0..case.length - 1).rev() {
                let hint = game.hint().unwrap();
                assert_eq!((game.play(hint), game.to_go()), (Ok(None), Some(left)));
            }
        }
    }
}

#[test]
fn a_buffer_holds_the_moves_that_it_says_and_the_heap_any_number() {
    let case = families::snake(300);
    let dictionary = Dictionary::from_words(&case.words).unwrap();
    let moves_taken = |mut game: Game<'_>| {
        let refusal = case.words[1..].iter().find_map(|word| game.play(word).err());
        assert_eq!(game.to_go(), Some(300 - game.steps()), "a refused move loses nothing");
        (game.steps(), refusal)
    };
    for spare in [0, 50] {
        let mut buffer = vec![0; Game::buffer_size(&dictionary) + 8 * spare];
        let game = Game::new_in(&dictionary, &case.start, &case.end, &mut buffer).unwrap().unwrap();
        assert_eq!(moves_taken(game), (100 + spare, Some(Error::BufferTooSmall)));
    }
    assert_eq!(
        moves_taken(Game::new(&dictionary, &case.start, &case.end).unwrap().unwrap()),
        (300, None)
    );
}

#[test]
fn a_player_who_beats_par_by_a_hidden_word_sets_it() {
    let words = Dictionary::from_words(["cat", "cot", "dot", "bat", "bit", "dit"]).unwrap();
    let dictionary = words.with_edit_words(Edit::Hidden, &["cot"]).unwrap();
    let mut game = Game::new(&dictionary, "cat", "dot").unwrap().unwrap();
    assert_eq!((game.par(), game.hint()), (4, Some("bat")));
    assert_eq!((game.play("cot"), game.play("dot"), game.par()), (Ok(None), Ok(None), 2));
    assert!(game.solution().eq(["cat", "cot", "dot"]));
}

#[test]
fn a_struct_holds_an_english_game_with_no_lifetime() {
    struct Table {
        game: Game<'static>,
    }
    let mut table =
        Table { game: Game::new(Dictionary::english(), "chest", "creek").unwrap().unwrap() };
    table.game.play("crest").unwrap();
    let to_go = table.game.to_go().unwrap();
    while let Some(hint) = table.game.hint() {
        table.game.play(hint).unwrap();
    }
    assert_eq!(table.game.steps(), 1 + to_go);
}
