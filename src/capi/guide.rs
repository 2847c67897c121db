//! Telling a player where things stand: distances, difficulty, and why there is no ladder.

use core::ffi::c_char;

use super::codes::codes;
use super::flags;
use super::pointers::{from_row, output, required, string};
use super::solver::{SolverHandle, latest_search, query, query_word, word_ladder_solver};
use super::status::{
    Stop, WORD_LADDER_ERR_NO_SEARCH, WORD_LADDER_NONE, status_of, word_ladder_status,
};
use crate::{Obstacle, Solver};

/// Why there is no ladder. Where several apply, the lowest is given. Later releases may add more.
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

codes! {
    Obstacle as word_ladder_obstacle, in code_of and obstacle_of:
    EndNotListed = WORD_LADDER_OBSTACLE_END_NOT_LISTED,
    StartIsolated = WORD_LADDER_OBSTACLE_START_ISOLATED,
    EndIsolated = WORD_LADDER_OBSTACLE_END_ISOLATED,
    Apart = WORD_LADDER_OBSTACLE_APART,
    Hidden = WORD_LADDER_OBSTACLE_HIDDEN,
    Avoided = WORD_LADDER_OBSTACLE_AVOIDED,
}

/// Finds why word_ladder_solver_length, with the same arguments, finds no ladder.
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
            let (start, end) = (query_word(solver, start)?, query_word(solver, end)?);
            let (obstacle, found) =
                (required(obstacle)?, solver.obstacle_of(start, end, flags::rules(flags)?)?);
            *obstacle = found.map_or(WORD_LADDER_OBSTACLE_NONE, code_of);
            Ok(())
        })
    }
}

/// A short English text for any obstacle. It is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_obstacle_text(obstacle: word_ladder_obstacle) -> *const c_char {
    let other = if obstacle == WORD_LADDER_OBSTACLE_NONE {
        c"there is a ladder"
    } else {
        c"unknown obstacle"
    };
    obstacle_of(obstacle).map_or(other, Obstacle::text).as_ptr()
}

/// Scores how hard the latest search's puzzle is. The score rises with the steps, with the steps
/// beyond the letters that differ, with fewer solutions and with rarer words. It has not been tested
/// on players. Gives WORD_LADDER_NONE if there is no ladder.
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

/// Finds the steps from `word`, listed or not, to every other word, past no hidden or avoided one.
///
/// Read them with word_ladder_solver_steps_to, or as `*count` words with word_ladder_solver_nearest.
/// It takes 6 bytes for each word of that length, which a small solver may not have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_distances(
    solver: *mut word_ladder_solver,
    word: *const c_char,
    count: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let count = output(count, 0);
        query(solver, |solver| {
            let (word, count) = (query_word(solver, word)?, required(count)?);
            *count = solver.distances_of(word)?.count();
            Ok(())
        })
    }
}

/// The steps to `word` from the word of the latest query, which was word_ladder_solver_distances.
/// This is not a query, and needs no search.
///
/// `word` may be hidden or avoided, as any end may. Gives WORD_LADDER_NONE if no ladder leads there,
/// or if it is not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_steps_to(
    solver: *const word_ladder_solver,
    word: *const c_char,
    steps: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (steps, word) = (required(output(steps, 0))?, string(word)?);
        let distances = required(SolverHandle::get(solver))?.latest_distances();
        let found = distances.ok_or(Stop(WORD_LADDER_ERR_NO_SEARCH))?.steps_to_bytes(word)?;
        *steps = found.ok_or(Stop(WORD_LADDER_NONE))?;
        Ok(())
    })
}

/// A word that word_ladder_solver_distances reached, and its steps: at 0 the word itself, then the
/// nearest first, and then in sorted order. It lasts at least until the solver's next query. `steps`
/// may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_nearest(
    solver: *const word_ladder_solver,
    index: usize,
    steps: *mut usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    unsafe {
        let distances = SolverHandle::get(solver).and_then(Solver::latest_distances);
        let found = distances.and_then(|distances| distances.row(index));
        output(steps, found.map_or(0, |(_, steps)| steps));
        from_row(found.map(|(row, _)| row))
    }
}
