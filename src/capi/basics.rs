//! What most calls return, and take

use super::engine::Dictionary;

/// The result of a call. Errors are negative, and are listed at the end of this header.
pub type word_ladder_status = i32;

/// Success. For a length or a search, also when there is no ladder: the length is then 0.
pub const WORD_LADDER_OK: word_ladder_status = 0;
/// There are no more paths, or no more puzzles in a series.
pub const WORD_LADDER_DONE: word_ladder_status = 1;
/// There is no such hint, puzzle, distance, move or ladder.
pub const WORD_LADDER_NONE: word_ladder_status = 2;

/// A word list, indexed for many queries. It never changes, so threads may share it.
pub struct word_ladder_dict(pub(super) Dictionary<'static>);
