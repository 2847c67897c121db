//! The C interface. It converts arguments and calls the Rust API.
//!
//! Each file of the first list is a topic of `include/word_ladder.h`. Its first line is the topic's banner,
//! and its doc comments are the text. A comment `In the header:` stands for a limit or an enum of the core's.
//! The conventions at the top of that header (see `cbindgen.toml`) are every function's safety contract:
//! "the header's contract" in a `SAFETY` comment means those.

#![allow(non_camel_case_types)]

mod basics;

mod one_shot;

#[cfg(feature = "english")]
mod english;

mod game;

mod dict;

mod text;

mod marks;

mod solver;

mod judging;

mod callbacks;

mod series;

mod other_ladders;

mod explore;

mod table;

mod image;

mod status;

// These add nothing to the header.
mod handle;
mod pointers;
