//! Solvers: lengths and ladders on a dictionary

use core::ffi::c_char;
use core::ptr;

use super::basics::{WORD_LADDER_DONE, word_ladder_dict, word_ladder_status};
use super::handle::{self, Handle};
use super::one_shot::WORD_LADDER_END_MUST_BE_LISTED;
use super::pointers::{self, CWord, c_word, known_flags, output, required, string};
use super::status::{
    Outcome, Stop, WORD_LADDER_ERR_EXPIRED_WORD, WORD_LADDER_ERR_NO_SEARCH, status_of,
};
use crate::words::word;
use crate::{Error, Path, Rules, Search, Solver};

/// Answers queries on one dictionary, which must outlive it. It holds all the memory they need, apart
/// from that for the other ladders. It serves one thread at a time.
///
/// A *query* is any call that changes a solver and takes words or a number of letters. Each, even
/// one that fails, ends the answer before it.
pub struct word_ladder_solver;

/// C has no lifetimes: the header says that a dictionary and a buffer outlive their solver.
impl Handle for word_ladder_solver {
    type Value = Solver<'static>;
}

/// Runs a query. The answer before it ends even if the arguments are bad.
///
/// # Safety
/// `solver` is fit for [`handle::get_mut`].
#[inline]
pub(super) unsafe fn query(
    solver: *mut word_ladder_solver,
    ask: impl FnOnce(&mut Solver<'static>) -> Outcome,
) -> word_ladder_status {
    // SAFETY: by the caller.
    let solver = unsafe { handle::get_mut(solver) };
    status_of(|| {
        let solver = required(solver)?;
        solver.forget();
        ask(solver)
    })
}

/// The borrow checker rules this out in Rust: a query would overwrite such a word as it read it.
#[inline]
fn outside(solver: &Solver<'_>, word: *const c_char) -> Outcome {
    if solver.arena_range().contains(&word.cast()) {
        Err(Stop(WORD_LADDER_ERR_EXPIRED_WORD))
    } else {
        Ok(())
    }
}

/// # Safety
/// As for [`string`].
#[inline]
unsafe fn query_word(solver: &Solver<'_>, word: *const c_char) -> Outcome<CWord> {
    outside(solver, word)?;
    // SAFETY: by the caller.
    unsafe { c_word(word) }
}

/// # Safety
/// As for [`string`].
pub(super) unsafe fn query_text<'a>(solver: &Solver<'_>, word: *const c_char) -> Outcome<&'a str> {
    outside(solver, word)?;
    // SAFETY: by the caller.
    Ok(word::text(unsafe { string(word) }?)?)
}

/// # Safety
/// As for [`pointers::words`].
pub(super) unsafe fn query_words<'a>(
    solver: &Solver<'_>,
    words: *const *const c_char,
    count: usize,
) -> Outcome<&'a [CWord]> {
    // SAFETY: by the caller.
    let words = unsafe { pointers::words(words, count) }?;
    words.iter().try_for_each(|word| outside(solver, word.address()))?;
    Ok(words)
}

/// # Safety
/// `solver` is fit for [`handle::get_mut`].
#[inline]
pub(super) unsafe fn latest_search<'a>(solver: *mut word_ladder_solver) -> Outcome<Search<'a>> {
    // SAFETY: by the caller.
    required(unsafe { handle::get_mut(solver) })?
        .latest_search()
        .ok_or(Stop(WORD_LADDER_ERR_NO_SEARCH))
}

/// Writes the path that `choose` picks. If there is none, the first word is NULL.
///
/// # Safety
/// The header's contract.
unsafe fn write_path(
    solver: *mut word_ladder_solver,
    words: *mut *const c_char,
    capacity: usize,
    choose: &dyn for<'p> Fn(&'p mut Search<'_>) -> Option<Path<'p>>,
) -> word_ladder_status {
    status_of(|| {
        // SAFETY: by the caller.
        let mut search = unsafe {
            pointers::buffer(words, capacity.min(1), ptr::null())?;
            latest_search(solver)?
        };
        let length = search.length().unwrap_or(0);
        // SAFETY: by the caller.
        let words = unsafe { pointers::buffer(words, capacity.min(length), ptr::null()) }?;
        if capacity < length {
            return Err(Error::BufferTooSmall.into());
        }
        choose(&mut search).ok_or(Stop(WORD_LADDER_DONE))?.fill(words, pointers::from_word);
        Ok(())
    })
}

/// Makes a solver. The caller owns `*solver`, and frees it with word_ladder_solver_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_new(
    dict: *const word_ladder_dict,
    solver: *mut *mut word_ladder_solver,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { handle::create(solver, || Ok(Solver::new(required(handle::get(dict))?)?)) }
}

/// A flag for a solver's queries: ladders may pass through hidden words, as a player's may.
pub const WORD_LADDER_SHOW_HIDDEN: u32 = 0x2;
/// A flag for a solver's queries: every word between the ends must be common. A ladder may then be
/// longer than par.
pub const WORD_LADDER_COMMON_ONLY: u32 = 0x4;

pub(super) fn rules(flags: u32) -> Outcome<Rules> {
    known_flags(
        flags,
        WORD_LADDER_END_MUST_BE_LISTED | WORD_LADDER_SHOW_HIDDEN | WORD_LADDER_COMMON_ONLY,
    )?;
    Ok(Rules::new()
        .end_must_be_listed(flags & WORD_LADDER_END_MUST_BE_LISTED != 0)
        .show_hidden(flags & WORD_LADDER_SHOW_HIDDEN != 0)
        .common_only(flags & WORD_LADDER_COMMON_ONLY != 0))
}

/// Sets `*length` to the number of words in a shortest ladder, or to 0 if there is none.
///
/// `flags` takes WORD_LADDER_END_MUST_BE_LISTED, WORD_LADDER_SHOW_HIDDEN and
/// WORD_LADDER_COMMON_ONLY. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_length(
    solver: *mut word_ladder_solver,
    start: *const c_char,
    end: *const c_char,
    flags: u32,
    length: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let length = output(length, 0);
        query(solver, |solver| {
            let (start, end, length) =
                (query_word(solver, start)?, query_word(solver, end)?, required(length)?);
            *length = solver.length(start, end, rules(flags)?)?.unwrap_or(0);
            Ok(())
        })
    }
}

/// Like word_ladder_solver_length, but also counts the shortest ladders and readies them for
/// listing. A `*count` of UINT64_MAX means at least that many. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_search(
    solver: *mut word_ladder_solver,
    start: *const c_char,
    end: *const c_char,
    flags: u32,
    length: *mut usize,
    count: *mut u64,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let (length, count) = (output(length, 0), output(count, 0));
        query(solver, |solver| {
            let (start, end) = (query_word(solver, start)?, query_word(solver, end)?);
            let (length, count) = (required(length)?, required(count)?);
            let search = solver.search(start, end, rules(flags)?)?;
            (*length, *count) = (search.length().unwrap_or(0), search.count());
            Ok(())
        })
    }
}

/// Fills `words` with the `length` words of the latest search's next path, in sorted order. Gives
/// WORD_LADDER_DONE past the last path, and WORD_LADDER_ERR_BUFFER_TOO_SMALL, without advancing, if
/// `capacity` is less than the length. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_next(
    solver: *mut word_ladder_solver,
    words: *mut *const c_char,
    capacity: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { write_path(solver, words, capacity, &|search| search.next_path()) }
}

/// Like word_ladder_solver_next, for path number `n` from 0, found without listing those before it.
/// It does not move word_ladder_solver_next on. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_nth(
    solver: *mut word_ladder_solver,
    n: u64,
    words: *mut *const c_char,
    capacity: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { write_path(solver, words, capacity, &|search| search.nth_path(n)) }
}

/// Like word_ladder_solver_nth, for the path with the fewest uncommon words; of several, the lowest
/// sum of ranks; of several, the first. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_familiar(
    solver: *mut word_ladder_solver,
    words: *mut *const c_char,
    capacity: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { write_path(solver, words, capacity, &|search| search.familiar_path()) }
}

/// Keeps ladders from passing through these words, in place of any earlier set.
///
/// They are cleaned like query words, may still be ends, and are not needed after the call. Every
/// query for ladders between two ends respects the set, and so do distances and obstacles. Checks,
/// puzzles, neighbours, statistics and the longest ladder describe the list itself, and ignore it.
/// On failure the earlier set stays. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_avoid(
    solver: *mut word_ladder_solver,
    words: *const *const c_char,
    word_count: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { query(solver, |solver| Ok(solver.avoid(query_words(solver, words, word_count)?)?)) }
}

/// Frees a solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_free(solver: *mut word_ladder_solver) {
    // SAFETY: the header's contract.
    unsafe { handle::free(solver) }
}
