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
use oracle::Words;

const NO_SEARCH: i32 = -9;
const BUFFER_TOO_SMALL: i32 = -6;
const LENGTH_MISMATCH: i32 = -3;

/// A byte picks a word: three letters of four, or one of 64 in a group large enough for a hub.
fn spell(byte: u8) -> String {
    let letter = |bits: u8| ['a', 'b', 'é', '中'][usize::from(bits & 3)];
    match byte {
        ..128 => String::from_iter([letter(byte), letter(byte >> 2), letter(byte >> 4)]),
        _ => String::from_iter([letter(byte >> 6 & 1), char::from(b'0' + byte % 64)]),
    }
}

/// What the solver should know.
struct Model {
    words: Words,
    common: Words,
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
        avoided: &Words,
    ) -> Result<Vec<Vec<String>>, i32> {
        if start.chars().count() != end.chars().count() {
            return Err(LENGTH_MISMATCH);
        }
        Ok(if flags == 1 && !self.words.contains(end) {
            vec![]
        } else {
            oracle::paths(start, end, &(&self.words - avoided))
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
        let wanted =
            [paths.get(*given), paths.get(usize::from(n)), oracle::familiar(paths, &self.common)]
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
        let (one_shot, none) = (kind == 3, Words::new());
        let wanted =
            self.paths(&ends[0], &ends[1], flags, if one_shot { &none } else { &self.avoided });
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
                    oracle::hints(&paths, &self.common)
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
}

/// The strings before the first NULL.
unsafe fn texts(words: impl IntoIterator<Item = Word>) -> Vec<String> {
    let words = words.into_iter().take_while(|word| !word.is_null());
    words.map(|word| unsafe { CStr::from_ptr(word) }.to_str().unwrap().into()).collect()
}

libfuzzer_sys::fuzz_target!(|input: (Vec<(u8, bool)>, Vec<[u8; 3]>)| {
    let (list, calls) = input;
    let spelled = |only_common: bool| {
        list.iter().filter(move |entry| entry.1 || !only_common).map(|entry| spell(entry.0))
    };
    let mut model = Model {
        words: spelled(false).collect(),
        common: spelled(true).collect(),
        avoided: Words::new(),
        search: None,
    };
    let (all, common) = (Array::new(spelled(false)), Array::new(spelled(true)));
    let (mut plain, mut dict, mut solver) = (null_mut(), null_mut(), null_mut());
    unsafe {
        word_ladder_dict_from_words(all.pointers.as_ptr(), all.pointers.len(), 0, &mut plain);
        word_ladder_dict_with_common_words(
            plain,
            common.pointers.as_ptr(),
            common.pointers.len(),
            &mut dict,
        );
        word_ladder_dict_free(plain);
        assert_eq!(word_ladder_solver_new(dict, &mut solver), 0);
        for &[call, a, b] in calls.iter().take(24) {
            match call % 9 {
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
                    let wanted =
                        oracle::puzzle(&model.words, &model.common, letters, steps, b.into());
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
