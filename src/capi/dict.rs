//! Dictionaries: a word list, prepared for many questions

use core::ffi::{c_char, c_void};

use super::basics::{word_ladder_dict, word_ladder_status};
use super::handle::{self, Handle};
use super::pointers::{self, known_flags, required, string};
use super::status::{Outcome, status_of};
use crate::words::word;
use crate::{Dictionary, Error, Moves};

/// C has no lifetimes: the header says that an image outlives its dictionary.
impl Handle for word_ladder_dict {
    type Value = Dictionary<'static>;
}

/// # Safety
/// The header's contract.
pub(super) unsafe fn ask<T: Default>(
    dict: *const word_ladder_dict,
    word: *const c_char,
    question: fn(&Dictionary<'static>, &str) -> T,
) -> T {
    // SAFETY: by the caller.
    let (dict, word) = unsafe { (handle::get(dict), string(word).ok()) };
    let word = word.and_then(|word| core::str::from_utf8(word).ok());
    dict.zip(word).map_or_else(T::default, |(dict, word)| question(dict, word))
}

/// Indexes words exactly as given. Duplicates count once, and empty words are ignored.
///
/// `flags` must be 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_words(
    words: *const *const c_char,
    word_count: usize,
    flags: u32,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        handle::create(dict, || {
            known_flags(flags, 0)?;
            Ok(Dictionary::from_words(pointers::words(words, word_count)?.iter().copied())?)
        })
    }
}

/// Copies the words that have any of `count` numbers of letters from `source`, with their marks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_lengths(
    source: *const word_ladder_dict,
    lengths: *const usize,
    count: usize,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        handle::create(dict, || {
            Ok(required(handle::get(source))?.with_lengths(pointers::array(lengths, count)?)?)
        })
    }
}

/// A move: changing one letter. It is the default.
pub const WORD_LADDER_MOVE_CHANGE: u32 = 0x10000;
/// A move: putting in one letter anywhere, or taking one out. The ends may then differ in length.
pub const WORD_LADDER_MOVE_ADD_REMOVE: u32 = 0x20000;
/// A move: the same letters in another order.
pub const WORD_LADDER_MOVE_ANAGRAM: u32 = 0x40000;

const MOVES: [(u32, Moves); 3] = [
    (WORD_LADDER_MOVE_CHANGE, Moves::CHANGE),
    (WORD_LADDER_MOVE_ADD_REMOVE, Moves::ADD_REMOVE),
    (WORD_LADDER_MOVE_ANAGRAM, Moves::ANAGRAM),
];

/// `None` for no move at all.
pub(super) fn moves_of(flags: u32) -> Outcome<Option<Moves>> {
    known_flags(
        flags,
        WORD_LADDER_MOVE_CHANGE | WORD_LADDER_MOVE_ADD_REMOVE | WORD_LADDER_MOVE_ANAGRAM,
    )?;
    Ok(MOVES
        .into_iter()
        .filter(|(flag, _)| flags & flag != 0)
        .map(|(_, one)| one)
        .reduce(|a, b| a | b))
}

fn flags_of(moves: Moves) -> u32 {
    MOVES.into_iter().filter(|&(_, one)| moves.contains(one)).map(|(flag, _)| flag).sum()
}

/// Copies `source`, marks and all, with other moves: one or more of WORD_LADDER_MOVE_*, joined by
/// |. Each takes one step, and every query on the copy follows them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_moves(
    source: *const word_ladder_dict,
    moves: u32,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        handle::create(dict, || {
            let moves = moves_of(moves)?.ok_or(Error::InvalidOption)?;
            Ok(required(handle::get(source))?.with_moves(moves)?)
        })
    }
}

/// The moves that a dictionary's steps take. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_moves(dict: *const word_ladder_dict) -> u32 {
    // SAFETY: the header's contract.
    unsafe { handle::get(dict) }.map_or(0, |dict| flags_of(dict.moves()))
}

/// How many distinct words there are. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_word_count(dict: *const word_ladder_dict) -> usize {
    // SAFETY: the header's contract.
    unsafe { handle::get(dict) }.map_or(0, Dictionary::word_count)
}

/// The word at `index`. Shorter words come first, and each length is sorted by the bytes of its
/// clean words. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_word(
    dict: *const word_ladder_dict,
    index: usize,
) -> *const c_char {
    // SAFETY: the header's contract.
    pointers::from_word(unsafe { handle::get(dict) }.and_then(|dict| dict.image().row_at(index)))
}

/// Whether a word is listed, once cleaned like a query word. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_contains(
    dict: *const word_ladder_dict,
    word: *const c_char,
) -> bool {
    // SAFETY: the header's contract.
    unsafe { ask(dict, word, Dictionary::contains) }
}

/// Takes one letter of a word as it is shown, and as it is matched. Each text has no NUL, and lasts
/// only for the call. It must not throw or jump out.
pub type word_ladder_letter_fn = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        shown: *const c_char,
        shown_size: usize,
        clean: *const c_char,
        clean_size: usize,
    ),
>;

/// Gives `each` the letters of any word in turn, with `context`, for a game to draw. A letter's two
/// forms differ only if the word is listed and its spelling was kept. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_split(
    dict: *const word_ladder_dict,
    word: *const c_char,
    each: word_ladder_letter_fn,
    context: *mut c_void,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (word, each) = (word::text(string(word)?)?, required(each)?);
        Ok(required(handle::get(dict))?.split(word, |shown, clean| {
            each(context, shown.as_ptr().cast(), shown.len(), clean.as_ptr().cast(), clean.len())
        })?)
    })
}

/// Frees a dictionary and its words. Free its games, solvers and series first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_free(dict: *mut word_ladder_dict) {
    // SAFETY: the header's contract.
    unsafe { handle::free(dict) }
}
