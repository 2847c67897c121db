//! What a game asks of a solver.

use core::ffi::c_char;
use core::ptr;

use super::codes::codes;
use super::flags;
use super::pointers::{from_row, output, required};
use super::solver::{SolverHandle, query, query_word, query_words, word_ladder_solver, write_path};
use super::status::{Stop, WORD_LADDER_NONE, word_ladder_status};
use crate::{Fault, Verdict};

/// Why a move is bad. Where several apply, the lowest is given. Later releases may add more.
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

codes! {
    Fault as word_ladder_fault, in code_of and fault_of:
    NotAWord = WORD_LADDER_FAULT_NOT_A_WORD,
    WrongLength = WORD_LADDER_FAULT_WRONG_LENGTH,
    NotOneLetter = WORD_LADDER_FAULT_NOT_ONE_LETTER,
    Repeated = WORD_LADDER_FAULT_REPEATED,
    NotAddOrRemove = WORD_LADDER_FAULT_NOT_ADD_OR_REMOVE,
    NotAnagram = WORD_LADDER_FAULT_NOT_ANAGRAM,
    NotChangeOrAnagram = WORD_LADDER_FAULT_NOT_CHANGE_OR_ANAGRAM,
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

/// Like word_ladder_solver_nth, for the path with the fewest uncommon words; of several, the lowest
/// sum of ranks; of several, the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_familiar(
    solver: *mut word_ladder_solver,
    words: *mut *const c_char,
    capacity: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { write_path(solver, words, capacity, |search| search.familiar_path()) }
}

/// Keeps ladders from passing through these words, in place of any earlier set.
///
/// They are cleaned like query words, may still be ends, and are not needed after the call.
/// Length, search, hints and distances respect the set; the other queries describe the list
/// itself. On failure the earlier set stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_avoid(
    solver: *mut word_ladder_solver,
    words: *const *const c_char,
    word_count: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        query(solver, |solver| Ok(solver.avoid_entries(query_words(solver, words, word_count)?)?))
    }
}

/// Finds every word that can come next on a shortest ladder from `word`, listed or not, to `end`.
///
/// `*steps` is the moves that remain, and `*count` the hints to read with word_ladder_solver_hint.
/// Both are 0 at the end itself. Gives WORD_LADDER_NONE if there is no ladder. `flags` is as for
/// word_ladder_solver_length.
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
            let (word, end) = (query_word(solver, word)?, query_word(solver, end)?);
            let (steps, count) = (required(steps)?, required(count)?);
            let hints =
                solver.hints_of(word, end, flags::rules(flags)?)?.ok_or(Stop(WORD_LADDER_NONE))?;
            (*steps, *count) = (hints.steps(), hints.words().len());
            Ok(())
        })
    }
}

/// A hint of the latest query: at 0 the familiar ladder's next word, then the others in sorted
/// order. It lasts at least until the solver's next query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_solver_hint(
    solver: *const word_ladder_solver,
    index: usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    from_row(unsafe { SolverHandle::get(solver) }.and_then(|solver| solver.hint_row(index)))
}

/// Judges a player's ladder, finished or not. Every word after the first must be listed.
///
/// A bad move is a verdict, not an error. No first word is WORD_LADDER_ERR_INVALID_WORD.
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
            match solver.check_entries(query_words(solver, words, word_count)?)? {
                Verdict::Valid { steps, par } => (verdict.steps, verdict.par) = (steps, par),
                Verdict::Invalid { index, fault } => {
                    (verdict.index, verdict.fault) = (index, code_of(fault))
                }
            }
            Ok(())
        })
    }
}

/// A short English text for any fault. It is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_fault_text(fault: word_ladder_fault) -> *const c_char {
    let other = if fault == WORD_LADDER_FAULT_NONE { c"no fault" } else { c"unknown fault" };
    fault_of(fault).map_or(other, Fault::text).as_ptr()
}

/// Picks two common words of `letters` letters whose shortest ladder takes exactly `steps` moves,
/// both in the full list and through common words alone.
///
/// The same words and seed give the same puzzle on every platform and in every later release.
/// `*start` and `*end` last as long as the dictionary. Gives WORD_LADDER_NONE if there is no such
/// puzzle. Two seeds may give the same puzzle; a word_ladder_series never repeats one.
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
            let rows = solver.puzzle_rows(letters, steps, seed).ok_or(Stop(WORD_LADDER_NONE))?;
            (*start, *end) = (from_row(Some(rows.0)), from_row(Some(rows.1)));
            Ok(())
        })
    }
}
