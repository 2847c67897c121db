//! The C interface. It converts arguments and calls the Rust API.
//!
//! Each file of the first list is a topic of `include/word_ladder.h`. Its first line is the topic's banner,
//! and its doc comments are the text. The conventions at the top of that header (see `cbindgen.toml`) are
//! every function's safety contract: "the header's contract" in a `SAFETY` comment means those.

#![allow(non_camel_case_types)]

mod basics;

#[allow(dead_code, reason = "Rust 1.88 sees no use of the limits")]
mod one_shot;

mod dict;

#[allow(dead_code, reason = "Rust 1.88 sees no use of the limits")]
mod text;

mod marks;

mod solver;

mod game;

mod callbacks;

mod series;

#[allow(dead_code, reason = "Rust 1.88 sees no use of the limits")]
mod other_ladders;

mod explore;

mod table;

mod image;

mod status;

// These add nothing to the header.
mod codes;
mod handle;
mod pointers;
