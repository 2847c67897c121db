//! The stated limits. Input past one is refused at once.

/// The most letters in a word. For this and the other limits, a letter is one scalar value.
pub const MAX_LETTERS: usize = 1024;

/// The most words in a list, duplicates included.
pub const MAX_WORDS: usize = 1 << 24;

/// The most bytes of text in a list.
pub const MAX_TEXT_SIZE: usize = 256 << 20;

/// The most words that [`all_paths`](crate::all_paths) returns: paths × length.
pub const MAX_PATH_WORDS: usize = 1 << 24;

/// The most steps that [`exact_ladders`](crate::Solver::exact_ladders) takes.
pub const MAX_EXACT_STEPS: usize = 1000;

/// The most spelling rules in a dictionary, and the most tiles.
pub const MAX_RULES: usize = 1024;

/// The most spelling rules in an image that release 1.1.0 opens. The limit is [`MAX_RULES`].
pub const MAX_SPELLING_RULES: usize = 64;

/// The most letters in a tile, or on either side of a spelling rule.
pub const MAX_RULE_LETTERS: usize = 8;

/// The most bytes in one letter of UTF-8.
pub(crate) const MAX_LETTER_SIZE: usize = 4;
