//! A game: one puzzle under way

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use core::ptr;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::engine::{Game, HANDLE_SIZE};
use super::handle::{self, Slot};
use super::outputs::answer;
use super::pointers::{self, CText, required, with_room};
use super::status::{NONE, Outcome, status_of};
use super::stored::row_to_c;
use crate::{Error, Fault, texts};

/// One puzzle under way, on a dictionary that must outlive it. It has its own solver, so no other
/// query can disturb it. It serves one thread at a time.
///
/// It keeps listed words, not the player's text. To restore a game, begin one from its first word
/// to its end, and play its other words.
pub struct word_ladder_game(Game<'static>);

const _: () = assert!(Slot::<word_ladder_game>::ROOM <= HANDLE_SIZE);

/// Begins a game, which holds any number of moves. The caller frees it with word_ladder_game_free.
///
/// Gives WORD_LADDER_ERR_NOT_OFFERED if an end is not listed, and WORD_LADDER_ERR_LENGTH_MISMATCH
/// if no move can make their lengths agree. Gives WORD_LADDER_NONE if no ladder joins them, or if
/// every one passes a hidden word, which par never needs.
#[cfg(not(word_ladder_small))]
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_new(
    dict: Option<&'static word_ladder_dict>,
    start: CText,
    end: CText,
    game: Option<&mut MaybeUninit<*mut word_ladder_game>>,
) -> word_ladder_status {
    answer(game, || {
        let begun = Game::new(&required(dict)?.0, start.word()?, end.word()?)?;
        handle::boxed(word_ladder_game(begun.ok_or(NONE)?))
    })
}

/// Why a move is bad. Where several apply, the lowest is given.
pub type word_ladder_fault = i32;

/// The move is good.
pub const WORD_LADDER_FAULT_NONE: word_ladder_fault = 0;
// In the header: WORD_LADDER_FAULT

/// Takes whatever a player typed. A bad move is no error: it sets `*fault`, and changes nothing.
/// Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_play(
    game: Option<&mut word_ladder_game>,
    word: CText,
    fault: Option<&mut MaybeUninit<word_ladder_fault>>,
) -> word_ladder_status {
    answer(fault, || {
        let found = required(game)?.0.play(word.word()?)?;
        Ok(found.map_or(WORD_LADDER_FAULT_NONE, |found| found as i32))
    })
}

/// A short English text for any fault. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_fault_text(fault: word_ladder_fault) -> *const c_char {
    let other =
        texts::nth("no fault\0unknown fault\0", usize::from(fault != WORD_LADDER_FAULT_NONE));
    row_to_c(Fault::text_of(fault).or(Some(other)))
}

/// Takes back the last move. Gives WORD_LADDER_NONE at the start. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_undo(game: Option<&mut word_ladder_game>) -> word_ladder_status {
    status_of(|| if required(game)?.0.undo() { Ok(()) } else { Err(NONE) })
}

/// Finds the fewest steps that remain, past no hidden or played word: 0 once the puzzle is solved.
/// Gives WORD_LADDER_NONE at a dead end. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_to_go(
    game: Option<&mut word_ladder_game>,
    steps: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    answer(steps, || required(game)?.0.to_go().ok_or(NONE))
}

/// Finds the next word of the most familiar of the ladders that word_ladder_game_to_go counts, so
/// playing it always takes one off that. Gives WORD_LADDER_NONE once the puzzle is solved, and at a
/// dead end. The two calls share one search. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_hint(
    game: Option<&mut word_ladder_game>,
    word: Option<&mut MaybeUninit<*const c_char>>,
) -> word_ladder_status {
    answer(word, || Ok(row_to_c(Some(required(game)?.0.hint_row().ok_or(NONE)?))))
}

/// The moves so far. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_steps(game: Option<&word_ladder_game>) -> usize {
    game.map_or(0, |game| game.0.steps())
}

/// The fewest steps past no hidden word, or the player's own if they solved it in fewer. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_par(game: Option<&word_ladder_game>) -> usize {
    game.map_or(0, |game| game.0.par())
}

/// A word of the ladder so far, as the list spells it: at 0 the start, and then each move.
/// Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_word(
    game: Option<&word_ladder_game>,
    index: usize,
) -> *const c_char {
    row_to_c(game.and_then(|game| game.0.row(index)))
}

/// The end, as the list spells it. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_end(game: Option<&word_ladder_game>) -> *const c_char {
    row_to_c(game.and_then(|game| game.0.end_row()))
}

/// Fills `words` with the par + 1 words of the most familiar ladder at par, whatever was played. If
/// the player beat that by a hidden word, it is their own ladder. Each word takes a search.
///
/// The small library may have no room for over 100 steps, and then gives
/// WORD_LADDER_ERR_BUFFER_TOO_SMALL. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_solution(
    game: Option<&mut word_ladder_game>,
    words: *mut *const c_char,
    capacity: usize,
) -> word_ladder_status {
    let count = capacity.min(word_ladder_game_par(game.as_deref()) + 1);
    // SAFETY: the header's contract.
    let words = unsafe { pointers::buffer(words, count, ptr::null()) };
    status_of(|| {
        let word_ladder_game(game) = required(game)?;
        let words = words?.get_mut(..=game.par()).ok_or(Error::BufferTooSmall)?;
        // The small library unpacks these words in the memory that it searches in. So until the
        // last search is over, the caller's array holds their ids, each plus 1.
        for (word, id) in words.iter_mut().zip(game.solution_ids()?) {
            *word = ptr::without_provenance(id + 1);
        }
        for (index, word) in words.iter_mut().enumerate() {
            *word =
                row_to_c(word.addr().checked_sub(1).and_then(|id| game.solution_row(index, id)));
        }
        Ok(())
    })
}

/// Frees a game.
#[cfg(not(word_ladder_small))]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_free(game: *mut word_ladder_game) {
    // SAFETY: the header's contract.
    unsafe { handle::free(game) }
}

/// The fewest bytes that word_ladder_game_new_in takes. They hold 100 moves. The number is the same
/// on every target, and a later release needs no more for the same image. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_game_buffer_size(dict: Option<&word_ladder_dict>) -> usize {
    dict.map_or(0, |dict| Game::buffer_size(&dict.0).saturating_add(HANDLE_SIZE))
}

/// Like word_ladder_game_new, with no heap: `*game` and all its memory are in `buffer`. That has
/// any alignment, and must not be moved or touched while the game is in use. Freeing `*game` is not
/// needed, and does nothing.
///
/// Each 8 bytes beyond word_ladder_game_buffer_size hold one more move, and a good move past those
/// gives WORD_LADDER_ERR_BUFFER_TOO_SMALL. In the small library a move takes the bytes of the
/// longest word, and one more. Where the most familiar ladder does not fit, a hint follows another
/// that is as short, and that has only common words if any does. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_game_new_in(
    dict: Option<&'static word_ladder_dict>,
    start: CText,
    end: CText,
    buffer: *mut c_void,
    buffer_size: usize,
    game: Option<&mut MaybeUninit<*mut word_ladder_game>>,
) -> word_ladder_status {
    // SAFETY: the header's contract. Nothing else has the new handle yet.
    answer(game, || unsafe {
        let start = required(start.bytes())?;
        let end = required(end.bytes())?;
        let placed = place_blank(required(dict)?, buffer, buffer_size)?;
        (*placed).0.begin(start, end)?.then_some(placed).ok_or(NONE)
    })
}

/// # Safety
/// The header's contract.
#[inline(never)] // Its copy of the game leaves the stack before the search for par runs.
unsafe fn place_blank(
    dict: &'static word_ladder_dict,
    buffer: *mut c_void,
    size: usize,
) -> Outcome<*mut word_ladder_game> {
    let buffer = with_room(buffer, size, HANDLE_SIZE)?;
    // SAFETY: by the caller; `with_room` has checked that there is room for the handle.
    unsafe {
        let rest = pointers::buffer(buffer.add(HANDLE_SIZE), size - HANDLE_SIZE, 0)?;
        Ok(handle::place(word_ladder_game(Game::blank_in(&dict.0, rest)?), buffer))
    }
}
