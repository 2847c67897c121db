//! Why a move is bad.

use crate::texts::texts;

/// Why a move is bad. Where several apply, the first here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Fault {
    /// The word is not listed.
    NotAWord = 1,
    /// No move gives a word of its length.
    WrongLength = 2,
    /// It does not differ from the word before in exactly one letter.
    NotOneLetter = 3,
    /// It was played already.
    Repeated = 4,
    /// It is one letter longer or shorter than the word before, but differs in more than that
    /// letter.
    NotAddOrRemove = 5,
    /// It is as long as the word before but not its anagram, where letters may not be changed.
    NotAnagram = 6,
    /// It is as long as the word before, but neither one letter from it nor its anagram.
    NotChangeOrAnagram = 7,
    /// Only in checking a puzzle: the first word is missing, or is not the start.
    WrongStart = 8,
    /// Only in checking a puzzle: every move is good, but the last word is not the end.
    WrongEnd = 9,
    /// Only in a game: the end has been reached already.
    AlreadySolved = 10,
}

texts! { Fault:
    NotAWord => "not a word in the list",
    WrongLength => "wrong length",
    NotOneLetter => "not exactly one letter changed",
    Repeated => "a word repeated",
    NotAddOrRemove => "not just one letter added or removed",
    NotAnagram => "not an anagram",
    NotChangeOrAnagram => "neither one letter changed nor an anagram",
    WrongStart => "not the start of the puzzle",
    WrongEnd => "not the end of the puzzle",
    AlreadySolved => "the puzzle is solved already",
}
