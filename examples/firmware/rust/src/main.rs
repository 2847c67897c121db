//! A calendar of word ladders, played over a serial line with no heap.
#![no_std]
#![no_main]

mod board;

use core::fmt::{self, Write};

use board::Serial;
use word_ladder::Error;
use word_ladder::small::{Dictionary, Game};

// `build.rs` makes these three.
const IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.img"));
const DAYS: &str = include_str!(concat!(env!("OUT_DIR"), "/days.txt"));
const BUFFER_SIZE: usize = include!(concat!(env!("OUT_DIR"), "/buffer_size.rs"));

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut serial = Serial::open();
    loop {
        if let Err(error) = play_every_day(&mut serial) {
            _ = writeln!(serial, "Error: {error}");
            serial.read_line(&mut [0; 8]);
        }
    }
}

fn play_every_day(serial: &mut Serial) -> Result<(), Error> {
    let dictionary = Dictionary::from_image(IMAGE)?;
    let mut buffer = [0; BUFFER_SIZE];
    _ = writeln!(serial, "Type a word, ? for a hint, - to undo, or ! to give up.");
    let mut ends = DAYS.split_ascii_whitespace();
    while let (Some(start), Some(end)) = (ends.next(), ends.next()) {
        if let Some(mut game) = Game::new_in(&dictionary, start, end, &mut buffer)? {
            _ = play(serial, &mut game);
        }
    }
    Ok(())
}

/// Returns once the puzzle is solved or given up.
fn play(serial: &mut Serial, game: &mut Game<'_>) -> fmt::Result {
    let mut line = [0; 32];
    loop {
        let to_go = game.to_go();
        game.words().try_for_each(|word| write!(serial, "{word} "))?;
        match to_go {
            Some(0) => {
                return writeln!(serial, "takes {}, and par is {}.", game.steps(), game.par());
            }
            Some(steps) => write!(serial, "... {}, {steps} to go> ", game.end())?,
            None => write!(serial, "is a dead end> ")?,
        }
        match serial.read_line(&mut line) {
            "?" => writeln!(serial, "Try {}", game.hint().as_deref().unwrap_or("going back"))?,
            "-" => _ = game.undo(),
            "!" => {
                write!(serial, "At par:")?;
                game.solution().try_for_each(|word| write!(serial, " {word}"))?;
                return writeln!(serial);
            }
            word => match game.play(word) {
                Ok(None) => {}
                Ok(Some(fault)) => writeln!(serial, "No: {fault}")?,
                Err(error) => writeln!(serial, "Error: {error}")?,
            },
        }
    }
}
