//! The stated limits. Input past one is refused at once. The header has them too, so each is a
//! plain number.

/// The most letters in a word. For this and the other limits, a letter is one scalar value.
pub const MAX_LETTERS: usize = 1024;

/// The most words in a list, duplicates included.
pub const MAX_WORDS: usize = 16_777_216;

/// The most bytes of text in a list.
pub const MAX_TEXT_SIZE: usize = 268_435_456;

/// The most words that the one-shot call for all paths returns: paths times length.
pub const MAX_PATH_WORDS: usize = 16_777_216;

/// The most steps in ladders of an exact length.
pub const MAX_EXACT_STEPS: usize = 1000;

/// The most spelling rules in a dictionary, and the most tiles.
pub const MAX_RULES: usize = 1024;

/// The most letters in a tile, or on either side of a spelling rule.
pub const MAX_RULE_LETTERS: usize = 8;

/// The bytes of the buffer in which C opens an image, on every target and in every release.
pub const DICT_BUFFER_SIZE: usize = 64;

/// The bytes by which a solver's or a game's buffer is larger in C than in Rust, as it holds the
/// handle too.
pub const HANDLE_SIZE: usize = 512;

/// The most bytes in one letter of UTF-8.
pub(crate) const MAX_LETTER_SIZE: usize = 4;
