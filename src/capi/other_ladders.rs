//! Other ladders: the cheapest, and those of an exact length

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::basics::word_ladder_status;
use super::callbacks::{go_on_if, progress_callback, word_ladder_progress_fn};
use super::pointers::{CText, required, unused};
use super::solver::{optional_text, query, query_text, rules, word_ladder_solver};
use super::status::NONE;
use super::stored::{Store, to_c};
use crate::{Cost, ExactOptions, MAX_EXACT_STEPS, fallible};

/// From a word_ladder_cost_fn: the step may not be taken in this direction.
pub const WORD_LADDER_COST_FORBIDDEN: i32 = -1;
/// From a word_ladder_cost_fn: stops the search with WORD_LADDER_ERR_CANCELLED. So does any lower
/// number.
pub const WORD_LADDER_COST_CANCEL: i32 = -2;
// In the header: WORD_LADDER_MAX_EXACT_STEPS

/// Gives the cost of a step, from 0 up. It is asked only about steps that the dictionary's moves
/// allow, in no set order. It must not use the solver, throw or jump out.
pub type word_ladder_cost_fn =
    Option<extern "C" fn(context: *mut c_void, from: *const c_char, to: *const c_char) -> i32>;

/// Takes the `length` words of a ladder. The array lasts only for the call. It returns false once
/// it has enough, and must not use the solver, throw or jump out.
pub type word_ladder_ladder_fn =
    Option<extern "C" fn(context: *mut c_void, words: *const *const c_char, length: usize) -> bool>;

/// The words as a C array, kept in `pointers`, which has room for them.
pub(super) fn as_array(
    words: &[&str],
    store: &Store,
    pointers: &mut Vec<*const c_char>,
) -> *const *const c_char {
    pointers.clear();
    pointers.extend(words.iter().map(|word| to_c(store.find(word))));
    pointers.as_ptr()
}

/// Gives `found` the ladder with the least sum of its steps' costs, and sets `*sum`, which cannot
/// overflow. Of several, the same one comes on every platform.
///
/// Gives WORD_LADDER_NONE if there is no ladder. `flags` is as for word_ladder_solver_length. Both
/// callbacks get `context`.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_cheapest(
    solver: Option<&mut word_ladder_solver>,
    start: CText,
    end: CText,
    flags: u32,
    cost: word_ladder_cost_fn,
    found: word_ladder_ladder_fn,
    context: *mut c_void,
    sum: Option<&mut MaybeUninit<u64>>,
) -> word_ladder_status {
    query(solver, sum, |solver| {
        let start = query_text(solver, &start)?;
        let end = query_text(solver, &end)?;
        let cost = required(cost)?;
        let found = required(found)?;
        let store = Store::of_solver(solver);
        let cost = |from: &str, to: &str| {
            let [from, to] = [from, to].map(|word| to_c(store.find(word)));
            match cost(context, from, to) {
                WORD_LADDER_COST_FORBIDDEN => Cost::Forbidden,
                ..=WORD_LADDER_COST_CANCEL => Cost::Cancel,
                step => Cost::Of(step as u32),
            }
        };
        let ladder = solver.cheapest(start, end, rules(flags)?, cost)?.ok_or(NONE)?;
        let mut pointers = fallible::reserved(ladder.words.len())?;
        found(context, as_array(&ladder.words, &store, &mut pointers), ladder.words.len());
        Ok(ladder.cost)
    })
}

/// Which ladders word_ladder_solver_exact_ladders gives. Set every field that you do not need to 0.
#[repr(C)]
pub struct word_ladder_exact_options {
    /// As for word_ladder_solver_length.
    pub flags: u32,
    /// If not 0, no two words are one move apart unless they are next to each other, so shuffled
    /// rungs have only one order.
    pub no_shortcuts: u32,
    /// The steps in each ladder: 1 or more.
    pub steps: usize,
    /// This word is between the ends.
    pub via: CText,
    /// Room for later releases. Must be 0.
    pub reserved: [usize; 6],
}

/// Gives `found` every ladder that fits the options and repeats no word, sorted as a search's are.
/// `*count` is how many it gave.
///
/// This is a hard problem, and may take very long to find nothing. So `progress`, which may be
/// NULL, is called often with how many of the start's neighbours are dealt with. Both callbacks get
/// `context`.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_exact_ladders(
    solver: Option<&mut word_ladder_solver>,
    start: CText,
    end: CText,
    options: Option<&word_ladder_exact_options>,
    found: word_ladder_ladder_fn,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    count: Option<&mut MaybeUninit<u64>>,
) -> word_ladder_status {
    query(solver, count, |solver| {
        let start = query_text(solver, &start)?;
        let end = query_text(solver, &end)?;
        let given = required(options)?;
        let found = required(found)?;
        unused(&given.reserved)?;
        let mut options = ExactOptions::new(given.steps).no_shortcuts(given.no_shortcuts != 0);
        options.via = optional_text(solver, &given.via)?;
        let store = Store::of_solver(solver);
        let mut pointers = fallible::reserved(given.steps.min(MAX_EXACT_STEPS) + 1)?;
        let found = |words: &[&str]| {
            go_on_if(found(context, as_array(words, &store, &mut pointers), words.len()))
        };
        let progress = &mut progress_callback(progress, context);
        Ok(solver.exact_ladders(start, end, rules(given.flags)?, options, found, Some(progress))?)
    })
}
