//! Exploring a list

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::basics::word_ladder_status;
use super::callbacks::{progress_callback, word_ladder_progress_fn, word_ladder_write_fn, writer};
use super::outputs::{Outputs, answer};
use super::pointers::{CText, required};
use super::solver::{latest_search, query, query_text, word_ladder_solver};
use super::status::{NONE, Stop, WORD_LADDER_ERR_NO_SEARCH, status_of};
use super::stored::{Store, row_to_c, to_c};
use crate::{Error, Stats};

/// Finds the listed words one step from `word`, which need not be listed. Hidden words are left
/// out. `*count` is how many there are to read with word_ladder_solver_neighbour. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_neighbours(
    solver: Option<&mut word_ladder_solver>,
    word: CText,
    count: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    query(solver, count, |solver| Ok(solver.neighbours(query_text(solver, &word)?)?.len()))
}

/// A neighbour from the latest query, in sorted order. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_neighbour(
    solver: Option<&word_ladder_solver>,
    index: usize,
) -> *const c_char {
    row_to_c(solver.and_then(|solver| solver.0.neighbour_row(index)))
}

/// Finds the steps from `word`, listed or not, to every other word, past no hidden or avoided one.
///
/// Read them with word_ladder_solver_steps_to, or as `*count` words with
/// word_ladder_solver_nearest. It takes 6 bytes for each word of that length, which a small solver
/// may not have. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_distances(
    solver: Option<&mut word_ladder_solver>,
    word: CText,
    count: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    query(solver, count, |solver| Ok(solver.distances(query_text(solver, &word)?)?.count()))
}

/// The steps to `word` from the word of the latest query, which was word_ladder_solver_distances.
/// This is not a query, and needs no search.
///
/// `word` may be hidden or avoided, as any end may. Gives WORD_LADDER_NONE if no ladder leads
/// there, or if it is not listed. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_steps_to(
    solver: Option<&word_ladder_solver>,
    word: CText,
    steps: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    answer(steps, || {
        let word = word.word()?;
        let distances = required(solver)?.0.latest_distances();
        distances.ok_or(Stop(WORD_LADDER_ERR_NO_SEARCH))?.steps_to(word)?.ok_or(NONE)
    })
}

/// A word that word_ladder_solver_distances reached, and its steps: at 0 the word itself, then the
/// nearest first, and then in sorted order. `steps` may be NULL. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_nearest(
    solver: Option<&word_ladder_solver>,
    index: usize,
    mut steps: Option<&mut MaybeUninit<usize>>,
) -> *const c_char {
    let found = solver.and_then(|solver| solver.0.latest_distances()?.row(index));
    steps.set(found.map_or(0, |(_, steps)| steps));
    row_to_c(found.map(|(row, _)| row))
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
pub extern "C" fn word_ladder_solver_stats(
    solver: Option<&mut word_ladder_solver>,
    letters: usize,
    stats: Option<&mut MaybeUninit<word_ladder_stats>>,
) -> word_ladder_status {
    query(solver, stats, |solver| {
        let Stats { words, edges, components, isolated, largest } =
            solver.stats(one_length(letters));
        Ok(word_ladder_stats { edges, words, components, isolated, largest, reserved: [0; 6] })
    })
}

/// Finds the longest shortest ladder among the words of `letters` letters, or with 0 in the whole
/// list: its moves, and its ends in sorted order.
///
/// It is exact, and may take seconds. `progress`, which may be NULL, is called with `context` after
/// each search. Gives WORD_LADDER_NONE if no word has a neighbour. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_longest(
    solver: Option<&mut word_ladder_solver>,
    letters: usize,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    steps: Option<&mut MaybeUninit<usize>>,
    start: Option<&mut MaybeUninit<*const c_char>>,
    end: Option<&mut MaybeUninit<*const c_char>>,
) -> word_ladder_status {
    query(solver, (steps, (start, end)), |solver| {
        let progress = &mut progress_callback(progress, context);
        let store = Store::of_solver(solver);
        let longest = solver.longest(one_length(letters), Some(progress))?.ok_or(NONE)?;
        Ok((longest.steps, (to_c(store.find(longest.start)), to_c(store.find(longest.end)))))
    })
}

/// Writes the graph of the latest search's paths in Graphviz's DOT language, without listing them.
///
/// `write` is called with `context` for each piece. It does not move word_ladder_solver_next
/// on. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_write_dot(
    solver: Option<&mut word_ladder_solver>,
    write: word_ladder_write_fn,
    context: *mut c_void,
) -> word_ladder_status {
    status_of(|| {
        let mut out = writer(write, context)?;
        Ok(latest_search(solver)?.write_dot(&mut out).map_err(|_| Error::Cancelled)?)
    })
}
