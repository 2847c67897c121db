//! Any sequence of C calls on one solver agrees with the oracle.
#![no_main]

#[path = "../../tests/support/c.rs"]
#[allow(dead_code)]
mod c;
#[path = "../../tests/support/oracle.rs"]
#[allow(dead_code)]
mod oracle;

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use c::*;
use oracle::{Oracle, Recipe, Words};
use word_ladder::Moves;

const NO_SEARCH: i32 = -9;
const BUFFER_TOO_SMALL: i32 = -6;
const LENGTH_MISMATCH: i32 = -3;

/// A byte picks a word: two or three letters of four, or one of 64 in a group large enough for a hub.
fn spell(byte: u8) -> String {
    let letter = |bits: u8| ['a', 'b', 'é', '中'][usize::from(bits & 3)];
    match byte {
        112..128 => String::from_iter([letter(byte), letter(byte >> 2)]),
        ..112 => String::from_iter([letter(byte), letter(byte >> 2), letter(byte >> 4)]),
        _ => String::from_iter([letter(byte >> 6 & 1), char::from(b'0' + byte % 64)]),
    }
}

/// What the solver should know.
struct Model {
    oracle: Oracle,
    avoided: Words,
    /// The latest search's paths, and how many `next` has given.
    search: Option<(Vec<Vec<String>>, usize)>,
}

impl Model {
    fn paths(
        &self,
        start: &str,
        end: &str,
        flags: u32,
        through: &Words,
    ) -> Result<Vec<Vec<String>>, i32> {
        if start.chars().count() != end.chars().count()
            && !self.oracle.moves.contains(Moves::ADD_REMOVE)
        {
            return Err(LENGTH_MISMATCH);
        }
        Ok(if flags == 1 && !self.oracle.words.contains(end) {
            vec![]
        } else {
            self.oracle.paths(start, end, through)
        })
    }

    unsafe fn list(&mut self, solver: Handle, kind: u8, n: u8, capacity: u8) {
        let mut out = vec![null(); usize::from(capacity % 12)];
        let (words, capacity) = (out.as_mut_ptr(), out.len());
        let status = match kind {
            0 => unsafe { word_ladder_solver_next(solver, words, capacity) },
            1 => unsafe { word_ladder_solver_nth(solver, n.into(), words, capacity) },
            _ => unsafe { word_ladder_solver_familiar(solver, words, capacity) },
        };
        let Some((paths, given)) = &mut self.search else { return assert_eq!(status, NO_SEARCH) };
        if paths.first().is_some_and(|path| path.len() > capacity) {
            return assert_eq!(status, BUFFER_TOO_SMALL);
        }
        let wanted = [paths.get(*given), paths.get(usize::from(n)), self.oracle.familiar(paths)]
            [usize::from(kind)];
        *given += usize::from(kind == 0);
        assert_eq!(status, i32::from(wanted.is_none()));
        assert_eq!(unsafe { texts(out) }, wanted.cloned().unwrap_or_default());
    }

    unsafe fn ask(
        &mut self,
        solver: Handle,
        array: &[Word],
        kind: u8,
        ends: [String; 2],
        flags: u32,
    ) {
        let strings = Array::new(&ends);
        let (start, end) = (strings.pointers[0], strings.pointers[1]);
        let one_shot = kind == 3;
        if one_shot && self.oracle.moves != Moves::CHANGE {
            return;
        }
        let through =
            if one_shot { self.oracle.words.clone() } else { &self.oracle.shown() - &self.avoided };
        let wanted = self.paths(&ends[0], &ends[1], flags, &through);
        let paths = wanted.clone().unwrap_or_default();
        let (mut length, mut count, mut steps, mut hints, mut held) = (0, 0, 0, 0, null_mut());
        if !one_shot {
            self.search = (kind == 1 && wanted.is_ok()).then(|| (paths.clone(), 0));
        }
        let status = unsafe {
            match kind {
                0 => word_ladder_solver_length(solver, start, end, flags, &mut length),
                1 => word_ladder_solver_search(solver, start, end, flags, &mut length, &mut count),
                2 => word_ladder_solver_hints(solver, start, end, flags, &mut steps, &mut hints),
                _ => {
                    word_ladder_length(start, end, array.as_ptr(), array.len(), flags, &mut length);
                    word_ladder_all_paths(start, end, array.as_ptr(), array.len(), flags, &mut held)
                }
            }
        };
        assert_eq!(status.min(0), wanted.err().unwrap_or(0));
        assert_eq!(
            length + if status == 0 && kind == 2 { steps + 1 } else { 0 },
            paths.first().map_or(0, Vec::len)
        );
        unsafe {
            match kind {
                1 => assert_eq!(count, paths.len() as u64),
                2 => assert_eq!(
                    texts((0..=hints).map(|n| word_ladder_solver_hint(solver, n))),
                    self.oracle.hints(&paths)
                ),
                3 => {
                    let path = |n| texts((0..).map(|index| word_ladder_paths_word(held, n, index)));
                    assert_eq!(Vec::from_iter((0..word_ladder_paths_count(held)).map(path)), paths);
                    word_ladder_paths_free(held);
                }
                _ => {}
            }
        }
    }

    unsafe fn measure(&mut self, solver: Handle, origin: &str) {
        let (mut count, mut steps) = (0, 0);
        let wanted = self.oracle.distances(origin, &(&self.oracle.shown() - &self.avoided));
        let words =
            Array::new([origin].into_iter().chain(self.oracle.words.iter().map(String::as_str)));
        assert_eq!(
            unsafe { word_ladder_solver_distances(solver, words.pointers[0], &mut count) },
            0
        );
        for (word, &pointer) in self.oracle.words.iter().zip(&words.pointers[1..]) {
            let status = unsafe { word_ladder_solver_steps_to(solver, pointer, &mut steps) };
            assert_eq!((status == 0).then_some(&steps), wanted.get(word));
        }
        self.search = None;
    }

    unsafe fn draw(&self, dict: Handle, steps: usize, seed: u8) {
        let (seed, most) = (u64::from(seed), usize::from(seed % 3));
        let max_solutions = if most == 0 { usize::MAX } else { most };
        let recipe = Recipe {
            steps: steps..=steps,
            seed,
            letters: None,
            max_solutions,
            fixed: None,
            ends: None,
            used: [].into(),
        };
        let options = SeriesOptions {
            seed,
            max_solutions: most as u64,
            min_steps: steps,
            ..Default::default()
        };
        let (mut series, mut size, mut puzzle) = (null_mut(), 0, GradedPuzzle::default());
        unsafe {
            assert_eq!(word_ladder_series_new(dict, &options, &mut series), 0);
            word_ladder_series_pool_size(series, null_mut(), null_mut(), &mut size);
            assert_eq!(size, self.oracle.pool(&recipe).len() as u64 / 2);
            for (start, end) in self.oracle.series(&recipe, 2) {
                word_ladder_series_next(series, null_mut(), null_mut(), &mut puzzle);
                assert_eq!(texts([puzzle.start, puzzle.end]), [start, end]);
            }
            word_ladder_series_free(series);
        }
    }
}

/// The strings before the first NULL.
unsafe fn texts(words: impl IntoIterator<Item = Word>) -> Vec<String> {
    let words = words.into_iter().take_while(|word| !word.is_null());
    words.map(|word| unsafe { CStr::from_ptr(word) }.to_str().unwrap().into()).collect()
}

/// Takes over `source`.
unsafe fn replaced(source: Handle, copy: impl FnOnce(&mut Handle) -> i32) -> Handle {
    let mut dict = null_mut();
    assert_eq!(copy(&mut dict), 0);
    unsafe { word_ladder_dict_free(source) };
    dict
}

// Each word of the list comes with a byte that says which marks it has.
libfuzzer_sys::fuzz_target!(|input: (u8, Vec<[u8; 2]>, Vec<[u8; 3]>)| {
    let (choices, list, calls) = input;
    let spelled = |has: fn(u8) -> bool| {
        Vec::from_iter(
            list.iter().take(100).filter(|entry| has(entry[1])).map(|entry| spell(entry[0])),
        )
    };
    let [all, common, hidden, ranked] =
        [|_| true, |marks| marks & 1 == 0, |marks| marks & 14 == 14, |marks| marks & 16 != 0]
            .map(spelled);
    let mut oracle = Oracle::new(
        all.iter().cloned().collect(),
        &common.iter().cloned().collect(),
        &hidden,
        &ranked,
    );
    let bits = u32::from(choices & 7).max(1);
    let moves = [(1, Moves::CHANGE), (2, Moves::ADD_REMOVE), (4, Moves::ANAGRAM)];
    oracle.moves =
        moves.iter().filter(|one| bits & one.0 != 0).map(|one| one.1).reduce(|a, b| a | b).unwrap();
    let mut model = Model { oracle, avoided: Words::new(), search: None };
    let (all, mut solver) = (Array::new(all), null_mut());
    unsafe {
        let mut dict = replaced(null_mut(), |out| {
            word_ladder_dict_from_words(all.pointers.as_ptr(), all.pointers.len(), 0, out)
        });
        for (edit, words) in
            [COMMON, HIDDEN, RANKS].into_iter().zip([common, hidden, ranked].map(Array::new))
        {
            dict = replaced(dict, |out| {
                word_ladder_dict_with_edit_words(
                    dict,
                    edit,
                    words.pointers.as_ptr(),
                    words.pointers.len(),
                    out,
                )
            });
        }
        dict = replaced(dict, |out| word_ladder_dict_with_moves(dict, bits << 16, out));
        // Lists this short always fit the least buffer.
        let mut buffer = vec![0; word_ladder_solver_small_buffer_size(dict)];
        let status = if choices & 8 == 0 {
            word_ladder_solver_new(dict, &mut solver)
        } else {
            word_ladder_solver_new_in(dict, buffer.as_mut_ptr(), buffer.len(), &mut solver)
        };
        assert_eq!(status, 0);
        for &[call, a, b] in calls.iter().take(24) {
            match call % 11 {
                kind @ 0..4 => model.ask(
                    solver,
                    &all.pointers,
                    kind,
                    [spell(a), spell(b)],
                    u32::from(call >> 7),
                ),
                kind @ 4..7 => model.list(solver, kind - 4, a % 8, b),
                7 => {
                    (model.avoided, model.search) = ([spell(a), spell(b)].into(), None);
                    assert_eq!(
                        word_ladder_solver_avoid(
                            solver,
                            Array::new(&model.avoided).pointers.as_ptr(),
                            model.avoided.len()
                        ),
                        0
                    );
                }
                8 => model.measure(solver, &spell(a)),
                9 => model.draw(dict, usize::from(1 + a % 4), b),
                _ => {
                    let (letters, steps, mut start, mut end) =
                        (usize::from(2 + a % 2), usize::from(a % 5), null(), null());
                    word_ladder_solver_puzzle(
                        solver,
                        letters,
                        steps,
                        b.into(),
                        &mut start,
                        &mut end,
                    );
                    let wanted = model.oracle.puzzle(letters, steps, b.into());
                    assert_eq!(
                        texts([start, end]),
                        wanted.map_or(vec![], |(start, end)| vec![start, end])
                    );
                    model.search = None;
                }
            }
        }
        word_ladder_solver_free(solver);
        word_ladder_dict_free(dict);
    }
});
