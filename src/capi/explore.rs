//! Describing a list, and drawing a search.

use core::ffi::{c_char, c_void};
use core::ptr;

use super::callbacks::{listener, word_ladder_progress_fn, word_ladder_write_fn, writer};
use super::pointers::{from_row, output, required};
use super::solver::{SolverHandle, latest_search, query, query_word, word_ladder_solver};
use super::status::{Stop, WORD_LADDER_NONE, status_of, word_ladder_status};
use crate::progress::Progress;
use crate::{Error, Stats};

/// The shape of a list.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_stats {
    /// Pairs of words one step apart.
    pub edges: u64,
    /// Distinct words.
    pub words: usize,
    /// Sets of words joined by ladders, isolated words included.
    pub components: usize,
    /// Words with no neighbour.
    pub isolated: usize,
    /// The words in the largest component.
    pub largest: usize,
    /// Room for later releases. Set to 0.
    pub reserved: [usize; 6],
}

fn one_length(letters: usize) -> Option<usize> {
    Some(letters).filter(|&letters| letters > 0)
}

/// Finds the listed words one step from `word`, which need not be listed. Hidden words are left
/// out. `*count` is how many there are to read with word_ladder_solver_neighbour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_neighbours(
    solver: *mut word_ladder_solver,
    word: *const c_char,
    count: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let count = output(count, 0);
        query(solver, |solver| {
            let (word, count) = (query_word(solver, word)?, required(count)?);
            *count = solver.neighbours_of(word)?;
            Ok(())
        })
    }
}

/// A neighbour from the latest query, in sorted order. It lasts as long as the dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_neighbour(
    solver: *const word_ladder_solver,
    index: usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    from_row(unsafe { SolverHandle::get(solver) }.and_then(|solver| solver.neighbour_row(index)))
}

/// Describes the words of `letters` letters, or with 0 the whole list. If the moves span lengths,
/// just those words are counted, but ladders between them may pass any others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_stats(
    solver: *mut word_ladder_solver,
    letters: usize,
    stats: *mut word_ladder_stats,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let stats = output(stats, word_ladder_stats::default());
        query(solver, |solver| {
            let stats = required(stats)?;
            let Stats { words, edges, components, isolated, largest } =
                solver.stats(one_length(letters));
            *stats = word_ladder_stats { edges, words, components, isolated, largest, ..*stats };
            Ok(())
        })
    }
}

/// Finds the longest shortest ladder among the words of `letters` letters, or with 0 in the whole
/// list: its moves, and its ends in sorted order. They last as long as the dictionary.
///
/// It is exact, and may take seconds. `progress`, which may be NULL, is called with `context` after
/// each search. Gives WORD_LADDER_NONE if no word has a neighbour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_longest(
    solver: *mut word_ladder_solver,
    letters: usize,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    steps: *mut usize,
    start: *mut *const c_char,
    end: *mut *const c_char,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let (steps, start, end) =
            (output(steps, 0), output(start, ptr::null()), output(end, ptr::null()));
        let mut progress = listener(progress, context);
        query(solver, |solver| {
            let (steps, start, end) = (required(steps)?, required(start)?, required(end)?);
            let longest = solver
                .longest_rows(one_length(letters), Progress(&mut progress))?
                .ok_or(Stop(WORD_LADDER_NONE))?;
            (*steps, *start, *end) =
                (longest.steps, from_row(Some(longest.start)), from_row(Some(longest.end)));
            Ok(())
        })
    }
}

/// Writes the graph of the latest search's paths in Graphviz's DOT language, without listing them.
///
/// `write` is called with `context` for each piece. The place of word_ladder_solver_next does not
/// move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_write_dot(
    solver: *mut word_ladder_solver,
    write: word_ladder_write_fn,
    context: *mut c_void,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let mut out = writer(write, context)?;
        Ok(latest_search(solver)?.write_dot(&mut out).map_err(|_| Error::Cancelled)?)
    })
}
