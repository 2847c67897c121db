//! Shortest word ladders: from one word to another, one letter changed a step.
//!
//! ```
//! use word_ladder::{Rules, all_paths, length};
//!
//! let words = ["hot", "dot", "dog", "lot", "log"];
//! assert_eq!(length("hit", "cog", &words, Rules::new())?, Some(5));
//! assert_eq!(all_paths("hit", "cog", &words, Rules::new())?.count(), 2);
//! # Ok::<(), word_ladder::Error>(())
//! ```
//!
//! [`length`] and [`all_paths`] answer one question on an array of words. For more, take a
//! [`Dictionary`]: the [English](Dictionary::english) one, or your own. A [`Game`] plays a puzzle
//! on it, a [`Series`] sets puzzles that never repeat, and a [`Solver`] answers any other question.
//! On a microcontroller, [`small`] plays a game. All keep the same rules:
//!
//! - A letter is a Unicode scalar value, and a step changes exactly one. A dictionary can have
//!   other [`Moves`], and other [letters](ListOptions::tiles).
//! - Length counts words, ends included. Steps are one fewer.
//! - Every word between the ends must be listed. The ends need not be, but see [`Rules`].
//!
//! The crate is `no_std` with `alloc`. No input causes a panic, and a failed allocation is
//! [`Error::OutOfMemory`], never an abort.
//!
//! # Features
//!
//! - `english` (default): [the English words](Dictionary::english).
//! - `text` (default): [reading word lists](Dictionary::from_text) from the text of a file.
//! - `unicode` (default): case folding and NFC beyond ASCII. Without it, text that needs them is
//!   refused with [`Error::NeedsUnicode`]. Arrays of words work in any script either way.
//! - `moves` (default): [`Moves`] other than changing a letter.
//! - `spelling` (default): a maker's [spelling rules](ListOptions::spell).
//! - `letters` (default): [tiles](ListOptions::tiles), [grapheme clusters](ListOptions::graphemes)
//!   and [kept spellings](ListOptions::keep_spelling). Without this, `spelling` or `moves`, a
//!   dictionary that needs it is refused with [`Error::NeedsFeature`].
//! - `capi`: exports the C functions of `word_ladder.h`.
//! - `cli`: builds the `word-ladder` tool.
//!
//! With no features, the crate needs hashbrown alone.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]
#![cfg_attr(
    not(feature = "text"),
    allow(dead_code, reason = "the reader uses some of each module")
)]
#![cfg_attr(
    word_ladder_small,
    allow(dead_code, unused_imports, reason = "the small library has few of the C calls")
)]

extern crate alloc;

#[cfg(feature = "capi")]
#[allow(unsafe_code)]
mod capi;
mod dictionary;
#[cfg(feature = "english")]
mod english;
mod error;
mod fallible;
mod fault;
mod game;
mod graph;
mod heapsort;
mod image;
mod invariant;
mod ladders;
mod limits;
mod numbers;
mod one_shot;
mod packing;
mod play;
mod progress;
mod random;
#[cfg(feature = "text")]
mod refusal;
mod rules;
#[cfg(word_ladder_runtime)]
#[allow(unsafe_code)]
mod runtime;
mod search;
mod series;
pub mod small;
mod solver;
mod table;
mod target;
#[cfg(feature = "text")]
mod text;
mod texts;
mod words;
mod workspace;

#[cfg(feature = "text")]
pub use crate::dictionary::ListOptions;
pub use crate::dictionary::{Dictionary, Edit, List};
#[cfg(feature = "english")]
pub use crate::english::offensive_words;
pub use crate::error::Error;
pub use crate::fault::Fault;
pub use crate::game::Game;
pub use crate::graph::moves::Moves;
pub use crate::ladders::{Path, Search};
pub use crate::limits::{
    DICT_BUFFER_SIZE, HANDLE_SIZE, MAX_EXACT_STEPS, MAX_LETTERS, MAX_PATH_WORDS, MAX_RULE_LETTERS,
    MAX_RULES, MAX_TEXT_SIZE, MAX_WORDS,
};
pub use crate::one_shot::{PathWords, Paths, PathsIter, all_paths, length};
pub use crate::progress::Progress;
#[cfg(feature = "text")]
pub use crate::refusal::{Cause, TextError};
pub use crate::rules::Rules;
pub use crate::series::{Format, GradedPuzzle, LeftOut, Series, SeriesOptions};
pub use crate::solver::{
    Cheapest, Cost, Distances, ExactOptions, Hints, Longest, Obstacle, Puzzle, Solver, Stats,
    Verdict,
};
pub use crate::table::TableCoverage;
#[cfg(feature = "text")]
pub use crate::text::{Form, Note, NoteKind, TextReport};
pub use crate::words::Word;

/// Compiles and runs the README's Rust.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
