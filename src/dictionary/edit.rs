//! The kinds of change that a second list can make.

/// What a second list does to a dictionary. Every other mark stays, unless it says otherwise here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Edit {
    /// Just these words are common, where in a new dictionary all are. They also take the place of
    /// any ends. Where spellings are kept, one here that has accents is the one that is shown.
    Common = 1,
    /// Just these words are hidden: accepted from a player, and never offered. A hidden word is
    /// never common, and no ladder or par needs one, though it may be an end.
    Hidden = 2,
    /// The words are ranked in this order, the most familiar first, from 1. All others share the
    /// rank after the last. Ranks choose the familiar ladder and the first hint.
    Ranks = 3,
    /// Puzzles take their ends from just these words, in place of the common ones.
    Ends = 4,
    /// Lists these words too. A new word has no rank, and is common only if all words are.
    Add = 5,
    /// Takes these words out. The ranks close up.
    Remove = 6,
    /// Hides these words too.
    Hide = 7,
}
