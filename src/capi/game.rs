//! Games: puzzles, hints, checks, and why there is no ladder

use core::ffi::c_char;
use core::ptr;

use super::basics::{WORD_LADDER_NONE, word_ladder_status};
use super::codes::codes;
use super::handle;
use super::pointers::{from_word, output, required};
use super::solver::{
    latest_search, query, query_text, query_word, query_words, rules, word_ladder_solver,
};
use super::status::{Stop, status_of};
use crate::{Fault, Obstacle, Verdict};

/// Picks two common words of `letters` letters whose shortest ladder takes exactly `steps` moves,
/// both in the full list and through common words alone.
///
/// The same words and seed give the same puzzle on every platform and in every later release. Gives
/// WORD_LADDER_NONE if there is no such puzzle. Two seeds may give the same puzzle; a
/// word_ladder_series never repeats one. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_puzzle(
    solver: *mut word_ladder_solver,
    letters: usize,
    steps: usize,
    seed: u64,
    start: *mut *const c_char,
    end: *mut *const c_char,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let (start, end) = (output(start, ptr::null()), output(end, ptr::null()));
        query(solver, |solver| {
            let (start, end) = (required(start)?, required(end)?);
            let puzzle = solver.puzzle(letters, steps, seed).ok_or(Stop(WORD_LADDER_NONE))?;
            (*start, *end) = (from_word(Some(puzzle.start)), from_word(Some(puzzle.end)));
            Ok(())
        })
    }
}

/// Finds every word that can come next on a shortest ladder from `word`, listed or not, to `end`.
///
/// `*steps` is the moves that remain, and `*count` the hints to read with word_ladder_solver_hint.
/// Both are 0 at the end itself. Gives WORD_LADDER_NONE if there is no ladder. `flags` is as for
/// word_ladder_solver_length. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_hints(
    solver: *mut word_ladder_solver,
    word: *const c_char,
    end: *const c_char,
    flags: u32,
    steps: *mut usize,
    count: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let (steps, count) = (output(steps, 0), output(count, 0));
        query(solver, |solver| {
            let (word, end) = (query_text(solver, word)?, query_text(solver, end)?);
            let (steps, count) = (required(steps)?, required(count)?);
            let hints = solver.hints(word, end, rules(flags)?)?.ok_or(Stop(WORD_LADDER_NONE))?;
            (*steps, *count) = (hints.steps(), hints.words().len());
            Ok(())
        })
    }
}

/// A hint of the latest query: at 0 the familiar ladder's next word, then the others in sorted
/// order. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_hint(
    solver: *const word_ladder_solver,
    index: usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    from_word(unsafe { handle::get(solver) }.and_then(|solver| solver.hint_row(index)))
}

/// Scores how hard the latest search's puzzle is. The score rises with the steps, with the steps
/// beyond the letters that differ, with fewer solutions and with rarer words. It has not been
/// tested on players. Gives WORD_LADDER_NONE if there is no ladder. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_difficulty(
    solver: *mut word_ladder_solver,
    difficulty: *mut u32,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let difficulty = required(output(difficulty, 0))?;
        *difficulty = latest_search(solver)?.difficulty().ok_or(Stop(WORD_LADDER_NONE))?;
        Ok(())
    })
}

/// Why a move is bad. Where several apply, the lowest is given.
pub type word_ladder_fault = i32;

/// Every move is good.
pub const WORD_LADDER_FAULT_NONE: word_ladder_fault = 0;
/// The word is not listed.
pub const WORD_LADDER_FAULT_NOT_A_WORD: word_ladder_fault = 1;
/// No move gives a word of its length.
pub const WORD_LADDER_FAULT_WRONG_LENGTH: word_ladder_fault = 2;
/// It does not differ from the word before in exactly one letter.
pub const WORD_LADDER_FAULT_NOT_ONE_LETTER: word_ladder_fault = 3;
/// It was played already.
pub const WORD_LADDER_FAULT_REPEATED: word_ladder_fault = 4;
/// It is one letter longer or shorter than the word before, but differs in more than that letter.
pub const WORD_LADDER_FAULT_NOT_ADD_OR_REMOVE: word_ladder_fault = 5;
/// It is as long as the word before but not its anagram, where letters may not be changed.
pub const WORD_LADDER_FAULT_NOT_ANAGRAM: word_ladder_fault = 6;
/// It is as long as the word before, but neither one letter from it nor its anagram.
pub const WORD_LADDER_FAULT_NOT_CHANGE_OR_ANAGRAM: word_ladder_fault = 7;
/// Only from word_ladder_solver_check_puzzle: the first word is missing, or is not the start.
pub const WORD_LADDER_FAULT_WRONG_START: word_ladder_fault = 8;
/// Only from word_ladder_solver_check_puzzle: every move is good, but the last word is not the end.
pub const WORD_LADDER_FAULT_WRONG_END: word_ladder_fault = 9;

codes! {
    Fault as word_ladder_fault, in code_of and fault_of:
    NotAWord = WORD_LADDER_FAULT_NOT_A_WORD,
    WrongLength = WORD_LADDER_FAULT_WRONG_LENGTH,
    NotOneLetter = WORD_LADDER_FAULT_NOT_ONE_LETTER,
    Repeated = WORD_LADDER_FAULT_REPEATED,
    NotAddOrRemove = WORD_LADDER_FAULT_NOT_ADD_OR_REMOVE,
    NotAnagram = WORD_LADDER_FAULT_NOT_ANAGRAM,
    NotChangeOrAnagram = WORD_LADDER_FAULT_NOT_CHANGE_OR_ANAGRAM,
    WrongStart = WORD_LADDER_FAULT_WRONG_START,
    WrongEnd = WORD_LADDER_FAULT_WRONG_END,
}

/// What word_ladder_solver_check makes of a ladder.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_verdict {
    /// WORD_LADDER_FAULT_NONE, or the rule that the first bad move breaks.
    pub fault: word_ladder_fault,
    /// With a fault, the place of the bad word in the ladder: 1 for the first move.
    pub index: usize,
    /// With no fault, the moves that the player took.
    pub steps: usize,
    /// With no fault, the fewest moves between the same two words.
    pub par: usize,
    /// Room for later releases. Set to 0.
    pub reserved: [usize; 4],
}

impl word_ladder_verdict {
    #[inline]
    fn set(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Valid { steps, par } => (self.steps, self.par) = (steps, par),
            Verdict::Invalid { index, fault } => (self.index, self.fault) = (index, code_of(fault)),
        }
    }
}

/// Judges a player's ladder, finished or not. Every word after the first must be listed.
///
/// A bad move is a verdict, not an error. No first word is WORD_LADDER_ERR_INVALID_WORD. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_check(
    solver: *mut word_ladder_solver,
    words: *const *const c_char,
    word_count: usize,
    verdict: *mut word_ladder_verdict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let verdict = output(verdict, word_ladder_verdict::default());
        query(solver, |solver| {
            let verdict = required(verdict)?;
            verdict.set(solver.check_entries(query_words(solver, words, word_count)?)?);
            Ok(())
        })
    }
}

/// Like word_ladder_solver_check, and the ladder must also begin at `start` and finish at `end`.
/// Either may be NULL.
///
/// Nothing that a player sends is an error: no words at all, or an empty, overlong or ill-formed
/// word, is a verdict. With no words, its `index` is 0. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_check_puzzle(
    solver: *mut word_ladder_solver,
    start: *const c_char,
    end: *const c_char,
    words: *const *const c_char,
    word_count: usize,
    verdict: *mut word_ladder_verdict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let verdict = output(verdict, word_ladder_verdict::default());
        query(solver, |solver| {
            let given = |word: *const c_char| {
                (!word.is_null()).then(|| query_word(solver, word)).transpose()
            };
            let (ends, verdict) = ([given(start)?, given(end)?], required(verdict)?);
            verdict.set(solver.check_submission(ends, query_words(solver, words, word_count)?)?);
            Ok(())
        })
    }
}

/// A short English text for any fault. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_fault_text(fault: word_ladder_fault) -> *const c_char {
    let other = if fault == WORD_LADDER_FAULT_NONE { c"no fault" } else { c"unknown fault" };
    fault_of(fault).map_or(other, Fault::text).as_ptr()
}

/// Why there is no ladder. Where several apply, the lowest is given.
pub type word_ladder_obstacle = i32;

/// There is a ladder.
pub const WORD_LADDER_OBSTACLE_NONE: word_ladder_obstacle = 0;
/// The flags ask for a listed end, and it is not.
pub const WORD_LADDER_OBSTACLE_END_NOT_LISTED: word_ladder_obstacle = 1;
/// No listed word is a step from the start.
pub const WORD_LADDER_OBSTACLE_START_ISOLATED: word_ladder_obstacle = 2;
/// No listed word is a step from the end.
pub const WORD_LADDER_OBSTACLE_END_ISOLATED: word_ladder_obstacle = 3;
/// Both ends have neighbours, but no chain of listed words joins them.
pub const WORD_LADDER_OBSTACLE_APART: word_ladder_obstacle = 4;
/// Every ladder passes through a hidden word.
pub const WORD_LADDER_OBSTACLE_HIDDEN: word_ladder_obstacle = 5;
/// Every ladder that passes no hidden word passes through an avoided one.
pub const WORD_LADDER_OBSTACLE_AVOIDED: word_ladder_obstacle = 6;
/// The flags ask for common words, and every ladder that is left has another.
pub const WORD_LADDER_OBSTACLE_UNCOMMON: word_ladder_obstacle = 7;

codes! {
    Obstacle as word_ladder_obstacle, in obstacle_code and obstacle_of:
    EndNotListed = WORD_LADDER_OBSTACLE_END_NOT_LISTED,
    StartIsolated = WORD_LADDER_OBSTACLE_START_ISOLATED,
    EndIsolated = WORD_LADDER_OBSTACLE_END_ISOLATED,
    Apart = WORD_LADDER_OBSTACLE_APART,
    Hidden = WORD_LADDER_OBSTACLE_HIDDEN,
    Avoided = WORD_LADDER_OBSTACLE_AVOIDED,
    Uncommon = WORD_LADDER_OBSTACLE_UNCOMMON,
}

/// Finds why word_ladder_solver_length, with the same arguments, finds no ladder. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_obstacle(
    solver: *mut word_ladder_solver,
    start: *const c_char,
    end: *const c_char,
    flags: u32,
    obstacle: *mut word_ladder_obstacle,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let obstacle = output(obstacle, WORD_LADDER_OBSTACLE_NONE);
        query(solver, |solver| {
            let (start, end) = (query_text(solver, start)?, query_text(solver, end)?);
            let (obstacle, found) =
                (required(obstacle)?, solver.obstacle(start, end, rules(flags)?)?);
            *obstacle = found.map_or(WORD_LADDER_OBSTACLE_NONE, obstacle_code);
            Ok(())
        })
    }
}

/// A short English text for any obstacle. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_obstacle_text(obstacle: word_ladder_obstacle) -> *const c_char {
    let other = if obstacle == WORD_LADDER_OBSTACLE_NONE {
        c"there is a ladder"
    } else {
        c"unknown obstacle"
    };
    obstacle_of(obstacle).map_or(other, Obstacle::text).as_ptr()
}
