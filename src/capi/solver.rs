//! Solvers: lengths and ladders on a dictionary

use core::ffi::c_char;
use core::mem::MaybeUninit;
use core::ptr;

use super::basics::{WORD_LADDER_DONE, word_ladder_dict, word_ladder_status};
use super::handle;
use super::one_shot::WORD_LADDER_END_MUST_BE_LISTED;
use super::outputs::{Outputs, answer};
use super::pointers::{self, CText, CWord, known_flags, required};
use super::status::{
    Outcome, Stop, WORD_LADDER_ERR_EXPIRED_WORD, WORD_LADDER_ERR_NO_SEARCH, status_of,
};
use super::stored::row_to_c;
use crate::{Error, Path, Rules, Search, Solver};

/// Answers queries on one dictionary, which must outlive it. It holds all the memory they need,
/// apart from that for the other ladders. It serves one thread at a time.
///
/// A *query* is any call that changes a solver and takes words or a number of letters. Each, even
/// one that fails, ends the answer before it.
pub struct word_ladder_solver(pub(super) Solver<'static>);

/// Runs a query. The answer before it ends even if the arguments are bad.
#[inline]
pub(super) fn query<O: Outputs>(
    mut solver: Option<&mut word_ladder_solver>,
    outputs: O,
    ask: impl FnOnce(&mut Solver<'static>) -> Outcome<O::Value>,
) -> word_ladder_status {
    if let Some(solver) = &mut solver {
        solver.0.forget();
    }
    answer(outputs, || ask(&mut required(solver)?.0))
}

/// Refuses a word that lies in the solver's own arena, since the query would overwrite it while
/// reading it. In Rust the borrow checker prevents that.
#[inline]
fn outside(solver: &Solver<'_>, word: CWord) -> Outcome<CWord> {
    let is_inside = solver.arena_range().contains(&word.address().cast());
    if is_inside { Err(Stop(WORD_LADDER_ERR_EXPIRED_WORD)) } else { Ok(word) }
}

pub(super) fn query_text<'a>(solver: &Solver<'_>, word: &'a CText) -> Outcome<&'a str> {
    outside(solver, word.word()?)?;
    word.text()
}

pub(super) fn optional_text<'a>(solver: &Solver<'_>, word: &'a CText) -> Outcome<Option<&'a str>> {
    word.word().ok().map(|_| query_text(solver, word)).transpose()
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
    words.iter().try_for_each(|&word| outside(solver, word).map(drop))?;
    Ok(words)
}

#[cfg_attr(not(bare_metal), inline(always))]
pub(super) fn latest_search(solver: Option<&mut word_ladder_solver>) -> Outcome<Search<'_>> {
    required(solver)?.0.latest_search().ok_or(Stop(WORD_LADDER_ERR_NO_SEARCH))
}

/// Writes the path that `choose` picks. If there is none, the first word is NULL.
///
/// # Safety
/// The header's contract.
unsafe fn write_path(
    solver: Option<&mut word_ladder_solver>,
    words: *mut *const c_char,
    capacity: usize,
    choose: &dyn for<'p> Fn(&'p mut Search<'_>) -> Option<Path<'p>>,
) -> word_ladder_status {
    status_of(|| {
        // SAFETY: by the caller.
        unsafe { pointers::buffer(words, capacity.min(1), ptr::null()) }?;
        let mut search = latest_search(solver)?;
        let length = search.length().unwrap_or(0);
        // SAFETY: by the caller.
        let words = unsafe { pointers::buffer(words, capacity.min(length), ptr::null()) }?;
        if capacity < length {
            return Err(Error::BufferTooSmall.into());
        }
        choose(&mut search).ok_or(Stop(WORD_LADDER_DONE))?.fill(words, row_to_c);
        Ok(())
    })
}

/// Makes a solver. The caller owns `*solver`, and frees it with word_ladder_solver_free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_new(
    dict: Option<&'static word_ladder_dict>,
    solver: Option<&mut MaybeUninit<*mut word_ladder_solver>>,
) -> word_ladder_status {
    answer(solver, || handle::boxed(word_ladder_solver(Solver::new(&required(dict)?.0)?)))
}

/// A flag for a solver's queries: ladders may pass through hidden words, as a player's may.
pub const WORD_LADDER_SHOW_HIDDEN: u32 = 0x2;
/// A flag for a solver's queries: every word between the ends must be common. A ladder may then be
/// longer than par.
pub const WORD_LADDER_COMMON_ONLY: u32 = 0x4;

pub(super) fn rules(flags: u32) -> Outcome<Rules> {
    let known = WORD_LADDER_END_MUST_BE_LISTED | WORD_LADDER_SHOW_HIDDEN | WORD_LADDER_COMMON_ONLY;
    known_flags(flags, known)?;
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
pub extern "C" fn word_ladder_solver_length(
    solver: Option<&mut word_ladder_solver>,
    start: CText,
    end: CText,
    flags: u32,
    length: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    query(solver, length, |solver| {
        let start = outside(solver, start.word()?)?;
        let end = outside(solver, end.word()?)?;
        Ok(solver.length(start, end, rules(flags)?)?.unwrap_or(0))
    })
}

/// Like word_ladder_solver_length, but also counts the shortest ladders and readies them for
/// listing. A `*count` of UINT64_MAX means at least that many. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_solver_search(
    solver: Option<&mut word_ladder_solver>,
    start: CText,
    end: CText,
    flags: u32,
    length: Option<&mut MaybeUninit<usize>>,
    count: Option<&mut MaybeUninit<u64>>,
) -> word_ladder_status {
    query(solver, (length, count), |solver| {
        let start = outside(solver, start.word()?)?;
        let end = outside(solver, end.word()?)?;
        let search = solver.search(start, end, rules(flags)?)?;
        Ok((search.length().unwrap_or(0), search.count()))
    })
}

/// Fills `words` with the `length` words of the latest search's next path, in sorted order. Gives
/// WORD_LADDER_DONE past the last path, and WORD_LADDER_ERR_BUFFER_TOO_SMALL, without advancing, if
/// `capacity` is less than the length. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_next(
    solver: Option<&mut word_ladder_solver>,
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
    solver: Option<&mut word_ladder_solver>,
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
    solver: Option<&mut word_ladder_solver>,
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
    solver: Option<&mut word_ladder_solver>,
    words: *const *const c_char,
    word_count: usize,
) -> word_ladder_status {
    status_of(|| {
        let word_ladder_solver(solver) = required(solver)?;
        solver.forget();
        // SAFETY: the header's contract.
        Ok(solver.avoid(unsafe { query_words(solver, words, word_count) }?)?)
    })
}

/// Frees a solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_free(solver: *mut word_ladder_solver) {
    // SAFETY: the header's contract.
    unsafe { handle::free(solver) }
}
