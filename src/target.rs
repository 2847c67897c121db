//! The switches between a host and bare metal. Answers are the same either way.

/// Whether to link the paths that trade flash for speed. They suit a processor that predicts
/// branches and has memory to spare, so bare metal leaves them out.
///
/// `build.rs` sets `bare_metal` for a target with no operating system, and for the tests of that code.
pub(crate) const HAS_FAST_PATHS: bool = !cfg!(bare_metal);

/// Whether to link the code for the links that an image stores. The small library, which is for small images,
/// leaves it out, and finds the neighbours of any image's words in its sorted rows.
pub(crate) const FOLLOWS_STORED_LINKS: bool = !cfg!(word_ladder_small);

/// Whether to link the paths that make it quicker to do without links. A board's usual library seldom needs them.
pub(crate) const HAS_QUICK_WALKS: bool = HAS_FAST_PATHS || !FOLLOWS_STORED_LINKS;
