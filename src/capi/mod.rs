//! The C interface. It converts arguments and calls the Rust API.
//!
//! The doc comments here become `include/word_ladder.h`, in the order of the modules below. The
//! conventions at the top of that header (see `cbindgen.toml`) are every function's safety
//! contract: "the header's contract" in a `SAFETY` comment means those.

#![allow(non_camel_case_types)]

mod status;

#[allow(dead_code, reason = "the limits are for the header, and Rust 1.88 sees no use of them")]
mod flags;

mod one_shot;

mod dict;

mod text;

mod marks;

mod solver;

mod game;

mod guide;

mod callbacks;

mod series;

mod explore;

mod table;

mod image;

mod codes;
mod handle;
mod pointers;
