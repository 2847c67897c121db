//! Exploring a list

use core::ffi::{c_char, c_void};
use core::ptr;

use super::basics::{WORD_LADDER_NONE, word_ladder_status};
use super::callbacks::{listener, word_ladder_progress_fn, word_ladder_write_fn, writer};
use super::handle;
use super::pointers::{c_word, from_word, output, required};
use super::solver::{latest_search, query, query_text, word_ladder_solver};
use super::status::{Stop, WORD_LADDER_ERR_NO_SEARCH, status_of};
use crate::{Error, Solver, Stats};

/// Finds the listed words one step from `word`, which need not be listed. Hidden words are left
/// out. `*count` is how many there are to read with word_ladder_solver_neighbour. Heap-free.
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
            let (word, count) = (query_text(solver, word)?, required(count)?);
            *count = solver.neighbours(word)?.len();
            Ok(())
        })
    }
}

/// A neighbour from the latest query, in sorted order. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_neighbour(
    solver: *const word_ladder_solver,
    index: usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    from_word(unsafe { handle::get(solver) }.and_then(|solver| solver.neighbour_row(index)))
}

/// Finds the steps from `word`, listed or not, to every other word, past no hidden or avoided one.
///
/// Read them with word_ladder_solver_steps_to, or as `*count` words with
/// word_ladder_solver_nearest. It takes 6 bytes for each word of that length, which a small solver
/// may not have. Heap-free.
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
            let (word, count) = (query_text(solver, word)?, required(count)?);
            *count = solver.distances(word)?.count();
            Ok(())
        })
    }
}

/// The steps to `word` from the word of the latest query, which was word_ladder_solver_distances.
/// This is not a query, and needs no search.
///
/// `word` may be hidden or avoided, as any end may. Gives WORD_LADDER_NONE if no ladder leads
/// there, or if it is not listed. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_steps_to(
    solver: *const word_ladder_solver,
    word: *const c_char,
    steps: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (steps, word) = (required(output(steps, 0))?, c_word(word)?);
        let distances = required(handle::get(solver))?.latest_distances();
        let found = distances.ok_or(Stop(WORD_LADDER_ERR_NO_SEARCH))?.steps_to(word)?;
        *steps = found.ok_or(Stop(WORD_LADDER_NONE))?;
        Ok(())
    })
}

/// A word that word_ladder_solver_distances reached, and its steps: at 0 the word itself, then the
/// nearest first, and then in sorted order. `steps` may be NULL. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_nearest(
    solver: *const word_ladder_solver,
    index: usize,
    steps: *mut usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    unsafe {
        let distances = handle::get(solver).and_then(Solver::latest_distances);
        let found = distances.and_then(|distances| distances.row(index));
        output(steps, found.map_or(0, |(_, steps)| steps));
        from_word(found.map(|(row, _)| row))
    }
}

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

/// Describes the words of `letters` letters, or with 0 the whole list. If the moves span lengths,
/// just those words are counted, but ladders between them may pass any others. Heap-free.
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
/// list: its moves, and its ends in sorted order.
///
/// It is exact, and may take seconds. `progress`, which may be NULL, is called with `context` after
/// each search. Gives WORD_LADDER_NONE if no word has a neighbour. Heap-free.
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
        query(solver, |solver| {
            let (steps, start, end) = (required(steps)?, required(start)?, required(end)?);
            let longest = solver
                .longest(one_length(letters), Some(&mut listener(progress, context)))?
                .ok_or(Stop(WORD_LADDER_NONE))?;
            (*steps, *start, *end) =
                (longest.steps, from_word(Some(longest.start)), from_word(Some(longest.end)));
            Ok(())
        })
    }
}

/// Writes the graph of the latest search's paths in Graphviz's DOT language, without listing them.
///
/// `write` is called with `context` for each piece. It does not move word_ladder_solver_next
/// on. Heap-free.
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
