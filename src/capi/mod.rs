//! The C interface. It converts arguments and calls the Rust API.
//!
//! Each file of the first list is a topic of `include/word_ladder.h`. Its first line is the topic's
//! banner, and its doc comments are the text. A comment `In the header:` marks where a limit or an
//! enum from the core goes.
//!
//! The conventions at the top of that header (see `cbindgen.toml`) are what C promises. Most of
//! them are said by an argument's type: a handle is an `Option` of a reference, a string is a
//! `CText`, and a callback may be called with its context. C has no lifetimes, so what must outlive
//! a handle is `'static`. Only a pointer with a size, or a handle to free, takes `unsafe`: "the
//! header's contract" there means those conventions.

#![allow(non_camel_case_types)]

mod basics;
#[cfg(not(word_ladder_small))]
mod one_shot;
#[cfg(all(feature = "english", not(word_ladder_small)))]
mod english;
mod game;
#[cfg(not(word_ladder_small))]
mod dict;
#[cfg(not(word_ladder_small))]
mod text;
#[cfg(not(word_ladder_small))]
mod marks;
#[cfg(not(word_ladder_small))]
mod solver;
#[cfg(not(word_ladder_small))]
mod judging;
#[cfg(not(word_ladder_small))]
mod callbacks;
#[cfg(not(word_ladder_small))]
mod series;
#[cfg(not(word_ladder_small))]
mod other_ladders;
#[cfg(not(word_ladder_small))]
mod explore;
#[cfg(not(word_ladder_small))]
mod table;
#[cfg(not(word_ladder_small))]
mod image;
mod status;

// These add nothing to the header.
mod engine;
mod handle;
mod opening;
mod outputs;
mod pointers;
#[cfg(word_ladder_small)]
/// cbindgen:ignore
mod small;
/// cbindgen:ignore
mod stored;
