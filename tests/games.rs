//! Games against the oracle.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use word_ladder::{Dictionary, Edit, Error, Fault, Game, small};

use crate::support::lists::{List, lists, sparse_lists};
use crate::support::oracle::{Words, one_apart};
use crate::support::{families, for_all, owned};

/// What the two engines' games have in common.
trait Playing {
    fn play(&mut self, word: &str) -> Result<Option<Fault>, Error>;
    fn undo(&mut self) -> bool;
    fn to_go(&mut self) -> Option<usize>;
    fn hint(&mut self) -> Option<String>;
    fn words(&self) -> Vec<String>;
    fn end(&self) -> &str;
    fn par(&self) -> usize;
    fn solution(&mut self) -> Vec<String>;
}

macro_rules! playing {
    ($game:ty) => {
        impl Playing for $game {
            fn play(&mut self, word: &str) -> Result<Option<Fault>, Error> {
                self.play(word)
            }
            fn undo(&mut self) -> bool {
                self.undo()
            }
            fn to_go(&mut self) -> Option<usize> {
                self.to_go()
            }
            fn hint(&mut self) -> Option<String> {
                self.hint().map(|word| word.to_string())
            }
            fn words(&self) -> Vec<String> {
                owned(self.words())
            }
            fn end(&self) -> &str {
                self.end()
            }
            fn par(&self) -> usize {
                self.par()
            }
            fn solution(&mut self) -> Vec<String> {
                self.solution().map(|word| word.to_string()).collect()
            }
        }
    };
}

playing!(Game<'_>);
playing!(small::Game<'_>);

/// Plays random turns and then follows the hints, all against the oracle. The game must take the familiar ladder wherever
/// that has at most `most_uncommon` uncommon words. Gives the number of hints.
fn play_out(
    begun: Result<Option<impl Playing>, Error>,
    list: &List,
    [start, end]: [&str; 2],
    turns: &[(Index, u8)],
    most_uncommon: usize,
) -> usize {
    let oracle = list.oracle();
    let ladders = oracle.paths(start, end, &oracle.shown());
    let Ok(Some(mut game)) = begun else {
        match begun.err() {
            Some(Error::LengthMismatch) => assert_ne!(start.chars().count(), end.chars().count()),
            Some(error) => assert!(error == Error::NotOffered && list.words().is_empty()),
            None => assert_eq!(ladders, [[""; 0]; 0]),
        }
        return 0;
    };
    let must_be_familiar = |ladders: &Vec<Vec<String>>| {
        let familiar = oracle.familiar(ladders).unwrap();
        let between = familiar.iter().skip(1).rev().skip(1);
        between.filter(|word| !list.common.contains(*word)).count() <= most_uncommon
    };

    let mut ladder = vec![start.to_owned()];
    for (choice, kind) in turns {
        let last = ladder[ladder.len() - 1].clone();
        if *kind == 0 {
            assert_eq!(game.undo(), ladder.len() > 1);
            ladder.truncate(1.max(ladder.len() - 1));
            continue;
        }
        let near = oracle.neighbours(&last);
        let word = choice.get(if *kind == 1 || near.is_empty() { &list.array } else { &near });
        ladder.push(word.clone());
        let fault = match oracle.first_fault(&ladder) {
            _ if last == end => Some(Fault::AlreadySolved),
            _ if last == *word => Some(Fault::Repeated),
            found => found.map(|(_, fault)| fault),
        };
        assert_eq!(game.play(word), Ok(fault), "{ladder:?}");
        ladder.truncate(ladder.len() - usize::from(fault.is_some()));
    }

    let mut hints = 0;
    loop {
        let open = &oracle.shown() - &Words::from_iter(ladder.clone());
        let rest = oracle.paths(&ladder[ladder.len() - 1], end, &open);
        assert_eq!((game.words(), game.end()), (ladder.clone(), end));
        assert_eq!(game.to_go(), rest.first().map(|way| way.len() - 1));
        let best = oracle.hints(&rest);
        let Some(hint) = game.hint() else {
            assert_eq!(best, [""; 0]);
            break;
        };
        assert!(
            if must_be_familiar(&rest) { hint == best[0] } else { best.contains(&hint) },
            "{hint}"
        );
        assert_eq!(game.play(&hint), Ok(None));
        ladder.push(hint);
        hints += 1;
    }

    let solution = game.solution();
    assert_eq!(game.par() + 1, solution.len());
    if ladder[ladder.len() - 1] == end && ladder.len() < ladders[0].len() {
        assert_eq!(solution, ladder);
    } else if must_be_familiar(&ladders) {
        assert_eq!(&solution, oracle.familiar(&ladders).unwrap());
    } else {
        assert!(ladders.contains(&solution));
    }
    hints
}

#[test]
fn a_game_on_either_engine_follows_the_oracle() {
    let (usual_hints, small_hints) = (Cell::new(0), Cell::new(0));
    let any_list = prop_oneof![2 => lists(), 1 => sparse_lists()];
    for_all(
        2200,
        (any_list, any::<[Index; 2]>(), vec((any::<Index>(), 0..8_u8), 0..10)),
        |(list, ends, turns)| {
            let words = Vec::from_iter(list.words());
            let ends @ [start, end] =
                ends.map(|index| if words.is_empty() { "a" } else { index.get(&words) });
            let dictionary = list.dictionary();
            let game = Game::new(&dictionary, start, end);
            usual_hints.set(usual_hints.get() + play_out(game, &list, ends, &turns, usize::MAX));

            let image = dictionary.without_links().unwrap().to_image().unwrap();
            if small::Dictionary::limit_passed(&image).unwrap().is_none() {
                let in_place = small::Dictionary::from_image(&image).unwrap();
                let mut buffer = vec![0xAA; small::Game::buffer_size(&in_place)];
                let game = small::Game::new_in(&in_place, start, end, &mut buffer);
                let unranked = List { ranked: vec![], ..list.clone() };
                small_hints.set(small_hints.get() + play_out(game, &unranked, ends, &turns, 2));
            }
        },
    );
    assert!(
        usual_hints.get() > 1500 && small_hints.get() > 1000,
        "{usual_hints:?} {small_hints:?}"
    );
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
