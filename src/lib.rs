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
//! [`length`] and [`all_paths`] answer one question on an array of words. For many questions,
//! build a [`Dictionary`] once and ask through a [`Solver`], which also gives hints, checks a
//! player's ladder and sets fair puzzles; a [`Series`] sets many that never repeat. Both ways keep the same rules:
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
//! - `unicode` (default): case folding and NFC beyond ASCII. Without it, text that needs them is
//!   refused with [`Error::NeedsUnicode`]. Arrays of words work in any script either way.
//! - `moves` (default): [`Moves`] other than changing a letter.
//! - `spelling` (default): a maker's [spelling rules](ListOptions::spell).
//! - `letters` (default): [tiles](ListOptions::tiles), [grapheme clusters](ListOptions::graphemes) and
//!   [kept spellings](ListOptions::keep_spelling). Without this, `spelling` or `moves`, a dictionary that
//!   needs it is refused with [`Error::NeedsFeature`].
//! - `capi`: exports the C functions of `word_ladder.h`.

#![cfg_attr(not(test), no_std)]
#![deny(unsafe_code)]

extern crate alloc;

#[cfg(any(feature = "capi", test))]
#[allow(unsafe_code)]
mod capi;
mod dictionary;
mod error;
mod fallible;
mod graph;
mod image;
mod invariant;
mod ladders;
mod limits;
mod numbers;
mod one_shot;
mod progress;
mod random;
mod rules;
#[cfg(word_ladder_runtime)]
#[allow(unsafe_code)]
mod runtime;
mod search;
mod series;
mod solver;
mod table;
mod target;
mod text;
mod words;
mod workspace;

pub use crate::dictionary::{Dictionary, Edit, List, ListOptions, TextOptions};
pub use crate::error::Error;
pub use crate::graph::moves::Moves;
pub use crate::ladders::{Path, Search};
pub use crate::limits::{
    MAX_EXACT_STEPS, MAX_LETTERS, MAX_PATH_WORDS, MAX_RULE_LETTERS, MAX_RULES, MAX_SPELLING_RULES,
    MAX_TEXT_SIZE, MAX_WORDS,
};
pub use crate::one_shot::{PathWords, Paths, PathsIter, all_paths, length};
pub use crate::rules::Rules;
pub use crate::series::{Format, GradedPuzzle, LeftOut, Series, SeriesOptions};
pub use crate::solver::{
    Cheapest, Cost, Distances, ExactOptions, Fault, Hints, Longest, Obstacle, Puzzle, Solver,
    Stats, Verdict,
};
pub use crate::table::TableCoverage;
pub use crate::text::{Cause, Form, Note, NoteKind, TextError, TextReport};

// These call the C functions, which only a unit test has without a feature.
#[cfg(test)]
extern crate self as word_ladder;
#[cfg(test)]
#[allow(unsafe_code)]
#[path = "../tests/allocation/mod.rs"]
mod allocation;

/// Compiles and runs the README's Rust.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
