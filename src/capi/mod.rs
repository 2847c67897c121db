//! The C interface. It converts arguments and calls the Rust API.
//!
//! Each file of the first list is a topic of `include/word_ladder.h`. Its first line is the topic's banner,
//! and its doc comments are the text. A comment `In the header:` stands for a limit or an enum of the core's.
//!
//! The conventions at the top of that header (see `cbindgen.toml`) are what C promises. Most of them are said by an
//! argument's type: a handle is an `Option` of a reference, a string is a `CText`, and a callback may be called
//! with its context. C has no lifetimes, so what must outlive a handle is `'static`. Only a pointer with a size,
//! or a handle to free, takes `unsafe`: "the header's contract" there means those conventions.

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
mod outputs;
mod pointers;
