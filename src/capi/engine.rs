//! Which engine the game's calls run on. `libword_ladder_small.a` is built with
//! `word_ladder_small`.

#[cfg(word_ladder_small)]
pub(super) use crate::small::{DICT_BUFFER_SIZE, Dictionary, Game, HANDLE_SIZE};
#[cfg(not(word_ladder_small))]
pub(super) use crate::{DICT_BUFFER_SIZE, Dictionary, Game, HANDLE_SIZE};
