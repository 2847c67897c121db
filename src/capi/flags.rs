//! Flags and limits.

use super::status::{Outcome, Stop, WORD_LADDER_ERR_UNKNOWN_FLAG};
use crate::{ListOptions, Moves, Rules};

/// Query flag: an end that is not listed means that there is no ladder.
pub const WORD_LADDER_END_MUST_BE_LISTED: u32 = 0x1;
/// Query flag: ladders may pass through hidden words, as a player's may.
pub const WORD_LADDER_SHOW_HIDDEN: u32 = 0x2;
/// Text flag: "Tee" and "tee" are different words, in the list and in queries.
pub const WORD_LADDER_KEEP_CASE: u32 = 0x100;
/// Text flag: skip entries that hold a capital letter, such as names and acronyms.
pub const WORD_LADDER_SKIP_CAPITALIZED: u32 = 0x200;
/// Text flag: drop the combining characters U+0300 to U+036F, so that é is e.
pub const WORD_LADDER_FOLD_ACCENTS: u32 = 0x400;

/// Move: changing one letter. It is the default.
pub const WORD_LADDER_MOVE_CHANGE: u32 = 0x10000;
/// Move: putting in one letter anywhere, or taking one out. The ends may then differ in length.
pub const WORD_LADDER_MOVE_ADD_REMOVE: u32 = 0x20000;
/// Move: the same letters in another order.
pub const WORD_LADDER_MOVE_ANAGRAM: u32 = 0x40000;

const MOVES: [(u32, Moves); 3] = [
    (WORD_LADDER_MOVE_CHANGE, Moves::CHANGE),
    (WORD_LADDER_MOVE_ADD_REMOVE, Moves::ADD_REMOVE),
    (WORD_LADDER_MOVE_ANAGRAM, Moves::ANAGRAM),
];

/// The most letters in a word.
pub const WORD_LADDER_MAX_LETTERS: usize = 1024;
/// The most words in a list, duplicates included.
pub const WORD_LADDER_MAX_WORDS: usize = 16_777_216;
/// The most bytes of text in a list.
pub const WORD_LADDER_MAX_TEXT_SIZE: usize = 268_435_456;
/// The most words that word_ladder_all_paths returns: paths times length.
pub const WORD_LADDER_MAX_PATH_WORDS: usize = 16_777_216;
/// The most spelling rules in a dictionary.
pub const WORD_LADDER_MAX_SPELLING_RULES: usize = 64;
/// The most letters on either side of a spelling rule.
pub const WORD_LADDER_MAX_RULE_LETTERS: usize = 8;

// cbindgen copies values as they are written, so these cannot refer to the crate's.
const _: () = assert!(
    WORD_LADDER_MAX_LETTERS == crate::MAX_LETTERS
        && WORD_LADDER_MAX_WORDS == crate::MAX_WORDS
        && WORD_LADDER_MAX_TEXT_SIZE == crate::MAX_TEXT_SIZE
        && WORD_LADDER_MAX_PATH_WORDS == crate::MAX_PATH_WORDS
        && WORD_LADDER_MAX_SPELLING_RULES == crate::MAX_SPELLING_RULES
        && WORD_LADDER_MAX_RULE_LETTERS == crate::MAX_RULE_LETTERS
);

pub(super) fn only(flags: u32, known: u32) -> Outcome {
    if flags & !known == 0 { Ok(()) } else { Err(Stop(WORD_LADDER_ERR_UNKNOWN_FLAG)) }
}

/// A program built on a later header may have set an option that this release does not know.
pub(super) fn unused(reserved: &[usize]) -> Outcome {
    only(u32::from(reserved.iter().any(|&field| field != 0)), 0)
}

pub(super) fn rules(flags: u32) -> Outcome<Rules> {
    only(flags, WORD_LADDER_END_MUST_BE_LISTED | WORD_LADDER_SHOW_HIDDEN)?;
    Ok(Rules::new()
        .end_must_be_listed(flags & WORD_LADDER_END_MUST_BE_LISTED != 0)
        .show_hidden(flags & WORD_LADDER_SHOW_HIDDEN != 0))
}

pub(super) fn list_options<'a>(flags: u32) -> Outcome<ListOptions<'a>> {
    only(flags, WORD_LADDER_KEEP_CASE | WORD_LADDER_SKIP_CAPITALIZED | WORD_LADDER_FOLD_ACCENTS)?;
    Ok(ListOptions::new()
        .keep_case(flags & WORD_LADDER_KEEP_CASE != 0)
        .skip_capitalized(flags & WORD_LADDER_SKIP_CAPITALIZED != 0)
        .fold_accents(flags & WORD_LADDER_FOLD_ACCENTS != 0))
}

/// `None` for no move at all.
pub(super) fn moves(flags: u32) -> Outcome<Option<Moves>> {
    only(flags, WORD_LADDER_MOVE_CHANGE | WORD_LADDER_MOVE_ADD_REMOVE | WORD_LADDER_MOVE_ANAGRAM)?;
    Ok(MOVES
        .into_iter()
        .filter(|(flag, _)| flags & flag != 0)
        .map(|(_, one)| one)
        .reduce(|a, b| a | b))
}

pub(super) fn of_moves(moves: Moves) -> u32 {
    MOVES.into_iter().filter(|&(_, one)| moves.contains(one)).map(|(flag, _)| flag).sum()
}
