//! Packs the words and draws the calendar, on the host.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use word_ladder::{Dictionary, Series, SeriesOptions, small};

const LETTERS: usize = 5;
const STEPS: usize = 5;
const DAYS: usize = 365;

fn main() -> Result<(), Box<dyn Error>> {
    // For words of your own, begin with `Dictionary::from_text`.
    let words = Dictionary::english().with_lengths(&[LETTERS])?.without_links()?;
    let image = words.to_image()?;
    let buffer_size = small::Game::buffer_size(&small::Dictionary::from_image(&image)?);

    let mut days = String::new();
    for puzzle in Series::new(&words, &SeriesOptions::new(STEPS..=STEPS))?.take(DAYS) {
        let puzzle = puzzle?;
        days += &format!("{} {}\n", puzzle.start, puzzle.end);
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("words.img"), image)?;
    fs::write(out.join("days.txt"), days)?;
    fs::write(out.join("buffer_size.rs"), buffer_size.to_string())?;
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-link-search={}", env::var("CARGO_MANIFEST_DIR")?);
    println!("cargo::rustc-link-arg=-Tlink.x");
    Ok(())
}
