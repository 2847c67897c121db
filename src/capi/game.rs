//! A game: one puzzle under way

use core::ffi::{c_char, c_void};
use core::ptr;

use super::basics::{WORD_LADDER_NONE, word_ladder_dict, word_ladder_status};
use super::handle::{self, Handle};
use super::pointers::{self, c_word, from_word, output, required, string, with_room};
use super::status::{Outcome, Stop, status_of};
use crate::{Error, Fault, Game, HANDLE_SIZE};

/// One puzzle under way, on a dictionary that must outlive it. It has its own solver, so no other
/// query can disturb it. It serves one thread at a time.
///
/// It keeps listed words, not the player's text. To restore a game, play its words again.
pub struct word_ladder_game;

/// C has no lifetimes: the header says that a dictionary and a buffer outlive their game.
impl Handle for word_ladder_game {
    type Value = Game<'static>;
}

const _: () = assert!(word_ladder_game::ROOM <= HANDLE_SIZE);

/// # Safety
/// `game` is fit for [`handle::get_mut`].
#[inline]
unsafe fn with_game(
    game: *mut word_ladder_game,
    call: impl FnOnce(&mut Game<'static>) -> Outcome,
) -> word_ladder_status {
    // SAFETY: by the caller.
    status_of(|| call(required(unsafe { handle::get_mut(game) })?))
}

/// Begins a game, which holds any number of moves. The caller frees it with word_ladder_game_free.
///
/// Gives WORD_LADDER_ERR_NOT_OFFERED if an end is not listed, and WORD_LADDER_NONE if no ladder joins
/// the ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_new(
    dict: *const word_ladder_dict,
    start: *const c_char,
    end: *const c_char,
    game: *mut *mut word_ladder_game,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        handle::create(game, || {
            Game::new(required(handle::get(dict))?, c_word(start)?, c_word(end)?)?
                .ok_or(Stop(WORD_LADDER_NONE))
        })
    }
}

/// Why a move is bad. Where several apply, the lowest is given.
pub type word_ladder_fault = i32;

/// The move is good.
pub const WORD_LADDER_FAULT_NONE: word_ladder_fault = 0;
// In the header: WORD_LADDER_FAULT

/// Takes whatever a player typed. A bad move is no error: it sets `*fault`, and changes nothing.
/// Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_play(
    game: *mut word_ladder_game,
    word: *const c_char,
    fault: *mut word_ladder_fault,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let fault = output(fault, WORD_LADDER_FAULT_NONE);
        with_game(game, |game| {
            let fault = required(fault)?;
            *fault = game.play(c_word(word)?)?.map_or(WORD_LADDER_FAULT_NONE, |found| found as i32);
            Ok(())
        })
    }
}

/// A short English text for any fault. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_fault_text(fault: word_ladder_fault) -> *const c_char {
    let other = if fault == WORD_LADDER_FAULT_NONE { c"no fault" } else { c"unknown fault" };
    Fault::text_of(fault).unwrap_or(other).as_ptr()
}

/// Takes back the last move. Gives WORD_LADDER_NONE at the start. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_undo(game: *mut word_ladder_game) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe { with_game(game, |game| game.undo().then_some(()).ok_or(Stop(WORD_LADDER_NONE))) }
}

/// Finds the fewest steps that remain, past no hidden or played word: 0 once the puzzle is solved.
/// Gives WORD_LADDER_NONE at a dead end. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_to_go(
    game: *mut word_ladder_game,
    steps: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let steps = output(steps, 0);
        with_game(game, |game| {
            let steps = required(steps)?;
            *steps = game.to_go().ok_or(Stop(WORD_LADDER_NONE))?;
            Ok(())
        })
    }
}

/// Finds the next word of the most familiar of the ladders that word_ladder_game_to_go counts, so
/// playing it always takes one off that. Gives WORD_LADDER_NONE once the puzzle is solved, and at a
/// dead end. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_hint(
    game: *mut word_ladder_game,
    word: *mut *const c_char,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let word = output(word, ptr::null());
        with_game(game, |game| {
            let word = required(word)?;
            *word = from_word(Some(game.hint_row().ok_or(Stop(WORD_LADDER_NONE))?));
            Ok(())
        })
    }
}

/// The moves so far. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_steps(game: *const word_ladder_game) -> usize {
    // SAFETY: the header's contract.
    unsafe { handle::get(game) }.map_or(0, Game::steps)
}

/// The fewest steps past no hidden word, or the player's own if they solved it in fewer. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_par(game: *const word_ladder_game) -> usize {
    // SAFETY: the header's contract.
    unsafe { handle::get(game) }.map_or(0, Game::par)
}

/// A word of the ladder so far, as the list spells it: at 0 the start, and then each move. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_word(
    game: *const word_ladder_game,
    index: usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    from_word(unsafe { handle::get(game) }.and_then(|game| game.row(index)))
}

/// Fills `words` with the par + 1 words of the most familiar ladder at par, whatever was played. If
/// the player beat that by a hidden word, it is their own ladder. Each word takes a search. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_solution(
    game: *mut word_ladder_game,
    words: *mut *const c_char,
    capacity: usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let words =
            pointers::buffer(words, capacity.min(word_ladder_game_par(game) + 1), ptr::null());
        with_game(game, |game| {
            let words = words?.get_mut(..=game.par()).ok_or(Error::BufferTooSmall)?;
            words
                .iter_mut()
                .zip(game.solution_rows())
                .for_each(|(word, row)| *word = from_word(Some(row)));
            Ok(())
        })
    }
}

/// Frees a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_free(game: *mut word_ladder_game) {
    // SAFETY: the header's contract.
    unsafe { handle::free(game) }
}

/// The fewest bytes that word_ladder_game_new_in takes. They hold 100 moves. The number is the same on
/// every target, and a later release needs no more for the same image. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_buffer_size(dict: *const word_ladder_dict) -> usize {
    // SAFETY: the header's contract.
    unsafe { handle::get(dict) }
        .map_or(0, |dict| Game::buffer_size(dict).saturating_add(HANDLE_SIZE))
}

/// Like word_ladder_game_new, with no heap: `*game` and all its memory are in `buffer`. That has any
/// alignment, and must not be moved or touched while the game is in use. Freeing `*game` is not needed,
/// and does nothing.
///
/// Each 8 bytes beyond word_ladder_game_buffer_size hold one more move, and a good move past those
/// gives WORD_LADDER_ERR_BUFFER_TOO_SMALL. No other call runs out of room: where the most familiar
/// ladder does not fit, a hint follows another that is as short. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_new_in(
    dict: *const word_ladder_dict,
    start: *const c_char,
    end: *const c_char,
    buffer: *mut c_void,
    buffer_size: usize,
    game: *mut *mut word_ladder_game,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (game, start, end) =
            (required(output(game, ptr::null_mut()))?, string(start)?, string(end)?);
        let placed = place_blank(dict, buffer, buffer_size)?;
        required(handle::get_mut(placed))?
            .begin(start, end)?
            .then_some(())
            .ok_or(Stop(WORD_LADDER_NONE))?;
        *game = placed;
        Ok(())
    })
}

/// # Safety
/// The header's contract.
#[inline(never)] // Its copy of the game leaves the stack before the search for par runs.
unsafe fn place_blank(
    dict: *const word_ladder_dict,
    buffer: *mut c_void,
    size: usize,
) -> Outcome<*mut word_ladder_game> {
    let buffer = with_room(buffer, size, HANDLE_SIZE)?;
    // SAFETY: by the caller; `with_room` has checked that there is room for the handle.
    unsafe {
        let rest = pointers::buffer(buffer.add(HANDLE_SIZE), size - HANDLE_SIZE, 0)?;
        Ok(word_ladder_game::place(Game::blank_in(required(handle::get(dict))?, rest)?, buffer))
    }
}
