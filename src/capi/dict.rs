//! Dictionaries: a word list, prepared for many questions

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::handle;
use super::outputs::answer;
use super::pointers::{self, CText, known_flags, required};
use super::status::{Outcome, status_of};
use super::stored::row_to_c;
use crate::{Dictionary, Error, Moves};

pub(super) fn new_dict(
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
    make: impl FnOnce() -> Outcome<Dictionary<'static>>,
) -> word_ladder_status {
    answer(dict, || handle::boxed(word_ladder_dict(make()?)))
}

/// Answers a question about one word. A NULL or an invalid word gets the default: false, or 0.
pub(super) fn ask<T: Default>(
    dict: Option<&word_ladder_dict>,
    word: CText,
    question: fn(&Dictionary<'static>, &str) -> T,
) -> T {
    dict.zip(word.text().ok()).map_or_else(T::default, |(dict, word)| question(&dict.0, word))
}

/// Indexes words exactly as given. Duplicates count once, and empty words are ignored.
///
/// `flags` must be 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_words(
    words: *const *const c_char,
    word_count: usize,
    flags: u32,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    let words = unsafe { pointers::words(words, word_count) };
    new_dict(dict, || {
        known_flags(flags, 0)?;
        Ok(Dictionary::from_words(words?.iter().copied())?)
    })
}

/// Copies the words of `source` whose number of letters is among the `count` `lengths`, with their
/// marks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_with_lengths(
    source: Option<&word_ladder_dict>,
    lengths: *const usize,
    count: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    let lengths = unsafe { pointers::array(lengths, count) };
    new_dict(dict, || Ok(required(source)?.0.with_lengths(lengths?)?))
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

/// The moves that `flags` names, or `None` if it names none.
pub(super) fn moves_of(flags: u32) -> Outcome<Option<Moves>> {
    known_flags(flags, MOVES.iter().map(|(flag, _)| flag).sum())?;
    let chosen = MOVES.into_iter().filter(|(flag, _)| flags & flag != 0);
    Ok(chosen.map(|(_, one)| one).reduce(|a, b| a | b))
}

fn flags_of(moves: Moves) -> u32 {
    MOVES.into_iter().filter(|&(_, one)| moves.contains(one)).map(|(flag, _)| flag).sum()
}

/// Copies `source`, marks and all, with other moves: one or more of WORD_LADDER_MOVE_*, joined by
/// |. Each takes one step, and every query on the copy follows them.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_with_moves(
    source: Option<&word_ladder_dict>,
    moves: u32,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    new_dict(dict, || {
        let moves = moves_of(moves)?.ok_or(Error::InvalidOption)?;
        Ok(required(source)?.0.with_moves(moves)?)
    })
}

/// The moves that a dictionary's steps take. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_moves(dict: Option<&word_ladder_dict>) -> u32 {
    dict.map_or(0, |dict| flags_of(dict.0.moves()))
}

/// How many distinct words there are. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_word_count(dict: Option<&word_ladder_dict>) -> usize {
    dict.map_or(0, |dict| dict.0.word_count())
}

/// The word at `index`. Shorter words come first, and each length is sorted by the bytes of its
/// clean words. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_word(
    dict: Option<&word_ladder_dict>,
    index: usize,
) -> *const c_char {
    row_to_c(dict.and_then(|dict| dict.0.image().row_at(index)))
}

/// Whether a word is listed, once cleaned like a query word. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_contains(dict: Option<&word_ladder_dict>, word: CText) -> bool {
    ask(dict, word, Dictionary::contains)
}

/// Takes one letter of a word as it is shown, and as it is matched. Each text has no NUL, and lasts
/// only for the call. It must not throw or jump out.
pub type word_ladder_letter_fn = Option<
    extern "C" fn(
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
pub extern "C" fn word_ladder_dict_split(
    dict: Option<&word_ladder_dict>,
    word: CText,
    each: word_ladder_letter_fn,
    context: *mut c_void,
) -> word_ladder_status {
    status_of(|| {
        let word = word.text()?;
        let each = required(each)?;
        Ok(required(dict)?.0.split(word, |shown, clean| {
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
