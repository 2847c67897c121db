//! Solvers: length, search and listing.

use core::ffi::c_char;
use core::ptr;

use super::dict::{DictHandle, word_ladder_dict};
use super::flags;
use super::handle::Handle;
use super::pointers::{self, Word, output, required, string};
use super::status::{
    Outcome, Stop, WORD_LADDER_DONE, WORD_LADDER_ERR_EXPIRED_WORD, WORD_LADDER_ERR_NO_SEARCH,
    status_of, word_ladder_status,
};
use crate::{Error, Path, Search, Solver};

/// Answers queries on one dictionary, which must outlive it. It holds all the memory they need, so
/// no query allocates. It serves one thread at a time.
///
/// A *query* is any call that changes a solver and takes words or a number of letters. Each, even one that
/// fails, ends the answer before it. A listed word in an answer lasts as long as the dictionary.
/// An end that is not listed is the solver's copy: it lasts until the next query, and cannot be
/// passed to that query.
pub struct word_ladder_solver;

/// C has no lifetimes: the header says that a dictionary and a buffer outlive their solver.
pub(super) type SolverHandle = Handle<Solver<'static>>;

/// Runs a query. The answer before it ends even if the arguments are bad.
///
/// # Safety
/// `solver` is fit for [`Handle::get_mut`].
#[inline]
pub(super) unsafe fn query(
    solver: *mut word_ladder_solver,
    ask: impl FnOnce(&mut Solver<'static>) -> Outcome,
) -> word_ladder_status {
    // SAFETY: by the caller.
    let solver = unsafe { SolverHandle::get_mut(solver) };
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
pub(super) unsafe fn query_word<'a>(solver: &Solver<'_>, word: *const c_char) -> Outcome<&'a [u8]> {
    outside(solver, word)?;
    // SAFETY: by the caller.
    unsafe { string(word) }
}

/// # Safety
/// As for [`pointers::words`].
pub(super) unsafe fn query_words<'a>(
    solver: &Solver<'_>,
    words: *const *const c_char,
    count: usize,
) -> Outcome<&'a [Word]> {
    // SAFETY: by the caller.
    let words = unsafe { pointers::words(words, count) }?;
    words.iter().try_for_each(|word| outside(solver, word.address()))?;
    Ok(words)
}

/// # Safety
/// `solver` is fit for [`Handle::get_mut`].
#[inline]
pub(super) unsafe fn latest_search<'a>(solver: *mut word_ladder_solver) -> Outcome<Search<'a>> {
    // SAFETY: by the caller.
    required(unsafe { SolverHandle::get_mut(solver) })?
        .latest_search()
        .ok_or(Stop(WORD_LADDER_ERR_NO_SEARCH))
}

/// Writes the path that `choose` picks. If there is none, the first word is NULL.
///
/// # Safety
/// The header's contract.
#[inline]
pub(super) unsafe fn write_path(
    solver: *mut word_ladder_solver,
    words: *mut *const c_char,
    capacity: usize,
    choose: impl for<'p> FnOnce(&'p mut Search<'_>) -> Option<Path<'p>>,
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
        let mut path = choose(&mut search).ok_or(Stop(WORD_LADDER_DONE))?;
        words.fill_with(|| pointers::from_row(path.next_row()));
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
    let (dict, solver) = unsafe { (DictHandle::get(dict), output(solver, ptr::null_mut())) };
    status_of(|| {
        let solver = required(solver)?;
        *solver = SolverHandle::allocate(Solver::new(required(dict)?)?)?;
        Ok(())
    })
}

/// Sets `*length` to the number of words in a shortest ladder, or to 0 if there is none.
///
/// `flags` takes WORD_LADDER_END_MUST_BE_LISTED and WORD_LADDER_SHOW_HIDDEN.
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
            *length = solver.length_of(start, end, flags::rules(flags)?)?.unwrap_or(0);
            Ok(())
        })
    }
}

/// Like word_ladder_solver_length, but also counts the shortest ladders and readies them for
/// listing. A `*count` of UINT64_MAX means at least that many.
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
            let search = solver.search_of(start, end, flags::rules(flags)?)?;
            (*length, *count) = (search.length().unwrap_or(0), search.count());
            Ok(())
        })
    }
}

/// Fills `words` with the `length` words of the latest search's next path, in sorted order.
///
/// The words are not the caller's to free, and last at least until the solver's next query. Gives
/// WORD_LADDER_DONE past the last path, and WORD_LADDER_ERR_BUFFER_TOO_SMALL, without advancing,
/// if `capacity` is less than the length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_next(
    solver: *mut word_ladder_solver,
    words: *mut *const c_char,
    capacity: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { write_path(solver, words, capacity, |search| search.next_path()) }
}

/// Like word_ladder_solver_next, for path number `n` from 0, found without listing those before
/// it. The place of word_ladder_solver_next does not move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_nth(
    solver: *mut word_ladder_solver,
    n: u64,
    words: *mut *const c_char,
    capacity: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { write_path(solver, words, capacity, |search| search.nth_path(n)) }
}

/// Frees a solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_free(solver: *mut word_ladder_solver) {
    // SAFETY: the header's contract.
    unsafe { SolverHandle::free(solver) }
}
