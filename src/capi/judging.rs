//! A solver's calls for games: puzzles, hints, checks, and why there is no ladder

use core::ffi::c_char;
use core::mem::MaybeUninit;

use super::basics::word_ladder_status;
use super::game::word_ladder_fault;
use super::outputs::answer;
use super::pointers::CText;
use super::solver::{
    latest_search, optional_text, query, query_text, query_words, rules, word_ladder_solver,
};
use super::status::NONE;
use super::stored::{Store, row_to_c, to_c};
use crate::{Obstacle, Verdict};

/// Picks two of the dictionary's ends, of `letters` letters, whose shortest ladder takes exactly
/// `steps` moves, both in the full list and through common words alone. Unless ends are marked,
/// they are the common words.
///
/// The same words, marks and seed give the same puzzle on every platform and in every later
/// release. Gives WORD_LADDER_NONE if there is no such puzzle. Two seeds may give the same puzzle;
/// a word_ladder_series never repeats one. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_puzzle(
    solver: Option<&mut word_ladder_solver>,
    letters: usize,
    steps: usize,
    seed: u64,
    start: Option<&mut MaybeUninit<*const c_char>>,
    end: Option<&mut MaybeUninit<*const c_char>>,
) -> word_ladder_status {
    query(solver, (start, end), |solver| {
        let store = Store::of_solver(solver);
        let puzzle = solver.puzzle(letters, steps, seed).ok_or(NONE)?;
        Ok((to_c(store.find(puzzle.start)), to_c(store.find(puzzle.end))))
    })
}

/// Finds every word that can come next on a shortest ladder from `word`, listed or not, to `end`.
///
/// `*steps` is the moves that remain, and `*count` the hints to read with word_ladder_solver_hint.
/// Both are 0 at the end itself. Gives WORD_LADDER_NONE if there is no ladder. `flags` is as for
/// word_ladder_solver_length. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_hints(
    solver: Option<&mut word_ladder_solver>,
    word: CText,
    end: CText,
    flags: u32,
    steps: Option<&mut MaybeUninit<usize>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    query(solver, (steps, count), |solver| {
        let word = query_text(solver, &word)?;
        let end = query_text(solver, &end)?;
        let hints = solver.hints(word, end, rules(flags)?)?.ok_or(NONE)?;
        Ok((hints.steps(), hints.words().len()))
    })
}

/// A hint of the latest query: at 0 the familiar ladder's next word, then the others in sorted
/// order. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_hint(
    solver: Option<&word_ladder_solver>,
    index: usize,
) -> *const c_char {
    row_to_c(solver.and_then(|solver| solver.0.hint_row(index)))
}

/// Scores how hard the latest search's puzzle is. The score rises with the steps, with the steps
/// beyond the letters that differ, with fewer solutions and with rarer words. It has not been
/// tested on players. Gives WORD_LADDER_NONE if there is no ladder. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_difficulty(
    solver: Option<&mut word_ladder_solver>,
    difficulty: Option<&mut MaybeUninit<u32>>,
) -> word_ladder_status {
    answer(difficulty, || latest_search(solver)?.difficulty().ok_or(NONE))
}

/// What word_ladder_solver_check makes of a ladder.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_verdict {
    /// WORD_LADDER_FAULT_NONE, or the rule that the first bad move breaks.
    pub fault: word_ladder_fault,
    /// With a fault, the index of the bad word in the ladder: 1 for the first move.
    pub index: usize,
    /// With no fault, the moves that the player took.
    pub steps: usize,
    /// With no fault, the fewest moves between the same two words past no hidden one, or `steps` if
    /// that is fewer.
    pub par: usize,
    /// Room for later releases. Set to 0.
    pub reserved: [usize; 4],
}

#[inline]
fn converted(verdict: Verdict) -> word_ladder_verdict {
    let blank = word_ladder_verdict::default();
    match verdict {
        Verdict::Valid { steps, par } => word_ladder_verdict { steps, par, ..blank },
        Verdict::Invalid { index, fault } => {
            word_ladder_verdict { index, fault: fault as i32, ..blank }
        }
    }
}

/// Judges a player's ladder, finished or not. Every word after the first must be listed.
///
/// A bad move is a verdict, not an error. No first word is WORD_LADDER_ERR_INVALID_WORD. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_check(
    solver: Option<&mut word_ladder_solver>,
    words: *const *const c_char,
    word_count: usize,
    verdict: Option<&mut MaybeUninit<word_ladder_verdict>>,
) -> word_ladder_status {
    query(solver, verdict, |solver| {
        // SAFETY: the header's contract.
        let words = unsafe { query_words(solver, words, word_count) }?;
        Ok(converted(solver.check(words)?))
    })
}

/// Like word_ladder_solver_check, and the ladder must also begin at `start` and finish at `end`.
/// Either may be NULL.
///
/// Nothing that a player sends is an error: no words at all, or an empty, overlong or ill-formed
/// word, is a verdict. With no words, its `index` is 0. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_check_puzzle(
    solver: Option<&mut word_ladder_solver>,
    start: CText,
    end: CText,
    words: *const *const c_char,
    word_count: usize,
    verdict: Option<&mut MaybeUninit<word_ladder_verdict>>,
) -> word_ladder_status {
    query(solver, verdict, |solver| {
        let start = optional_text(solver, &start)?;
        let end = optional_text(solver, &end)?;
        // SAFETY: the header's contract.
        let words = unsafe { query_words(solver, words, word_count) }?;
        Ok(converted(solver.check_puzzle(start, end, words)?))
    })
}

/// Why there is no ladder. Where several apply, the lowest is given.
pub type word_ladder_obstacle = i32;

/// There is a ladder.
pub const WORD_LADDER_OBSTACLE_NONE: word_ladder_obstacle = 0;
// In the header: WORD_LADDER_OBSTACLE

/// Finds why word_ladder_solver_length, with the same arguments, finds no ladder. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_obstacle(
    solver: Option<&mut word_ladder_solver>,
    start: CText,
    end: CText,
    flags: u32,
    obstacle: Option<&mut MaybeUninit<word_ladder_obstacle>>,
) -> word_ladder_status {
    query(solver, obstacle, |solver| {
        let start = query_text(solver, &start)?;
        let end = query_text(solver, &end)?;
        let found = solver.obstacle(start, end, rules(flags)?)?;
        Ok(found.map_or(WORD_LADDER_OBSTACLE_NONE, |found| found as i32))
    })
}

/// A short English text for any obstacle. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_obstacle_text(obstacle: word_ladder_obstacle) -> *const c_char {
    let other = match obstacle {
        WORD_LADDER_OBSTACLE_NONE => c"there is a ladder",
        _ => c"unknown obstacle",
    };
    row_to_c(Obstacle::text_of(obstacle).or(Some(other.to_bytes_with_nul())))
}
