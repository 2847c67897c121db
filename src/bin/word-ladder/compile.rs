//! Writes a dictionary's image: `compile`.

use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use word_ladder::small::{self, Limit};
use word_ladder::{DICT_BUFFER_SIZE, Dictionary, Game, HANDLE_SIZE, MAX_LETTERS, Solver};

use crate::arguments::{Compile, Lists};
use crate::console::Console;
use crate::save::{self, Destination};
use crate::{Answer, c_source, input};

pub fn compile(
    console: &Console,
    dictionary: &Dictionary<'_>,
    lists: &Lists,
    asked: &Compile,
) -> Result<Answer> {
    let path = asked.output.as_path();
    let name = if input::is_standard(path) {
        "standard output".into()
    } else {
        path.to_string_lossy().into_owned()
    };
    let destination = checked_destination(path, lists).context(name.clone())?;

    let is_wanted = |letters: &usize| asked.letters.iter().any(|range| range.contains(letters));
    let lengths = Vec::from_iter((1..=MAX_LETTERS).filter(is_wanted));
    let part =
        (!asked.letters.is_empty()).then(|| dictionary.with_lengths(&lengths)).transpose()?;
    ensure!(
        part.as_ref().is_none_or(|part| part.word_count() > 0),
        "the list has no words with that number of --letters"
    );
    let dictionary = part.as_ref().unwrap_or(dictionary);
    let small = asked.small.then(|| dictionary.without_links()).transpose()?;
    let dictionary = small.as_ref().unwrap_or(dictionary);
    let image = dictionary.to_image()?;
    let buffers = Buffers::of(dictionary, &image)?;
    if let (Buffers::TooMuchForABoard(limit), Some(_)) = (&buffers, &asked.c_array) {
        bail!("the small library could not open this image: {limit}; {}", way_out(*limit));
    }
    let sizes = [vec![("SIZE", image.len())], buffers.sizes()].concat();
    let write = |out: &mut dyn Write| match &asked.c_array {
        Some(name) => c_source::write_image(out, name, &image, &sizes),
        None => out.write_all(&image),
    };
    match destination {
        Destination::StandardOutput => {
            let is_text = asked.c_array.is_some();
            ensure!(
                is_text || !io::stdout().is_terminal(),
                "an image is binary; send it to a file or a pipe"
            );
            console.write_with(write);
            console.finish()?;
        }
        Destination::Stream => save::append(path, write).context(name)?,
        Destination::File(target) => save::replace(&target, write).context(name)?,
    }
    let words = dictionary.word_count();
    console.note(format_args!("{words} words in an image of {} bytes; {buffers}", image.len()));
    Ok(Answer::Yes)
}

/// The bytes that C needs to use an image with no heap.
enum Buffers {
    Full { game: usize, solver: usize, small_solver: usize },
    Small { game: usize },
    TooMuchForABoard(Limit),
}

impl Buffers {
    fn of(dictionary: &Dictionary<'_>, image: &[u8]) -> Result<Self> {
        if !dictionary.is_small() {
            return Ok(Self::Full {
                game: HANDLE_SIZE + Game::buffer_size(dictionary),
                solver: HANDLE_SIZE + Solver::buffer_size(dictionary),
                small_solver: HANDLE_SIZE + Solver::small_buffer_size(dictionary),
            });
        }
        if let Some(limit) = small::Dictionary::limit_passed(image)? {
            return Ok(Self::TooMuchForABoard(limit));
        }
        let game = small::Game::buffer_size(&small::Dictionary::from_image(image)?);
        Ok(Self::Small { game: small::HANDLE_SIZE + game })
    }

    /// The sizes for a C array, each with the suffix of its macro's name.
    fn sizes(&self) -> Vec<(&'static str, usize)> {
        match *self {
            Self::Full { game, solver, small_solver } => vec![
                ("DICT_BUFFER_SIZE", DICT_BUFFER_SIZE),
                ("GAME_BUFFER_SIZE", game),
                ("SOLVER_BUFFER_SIZE", solver),
                ("SMALL_SOLVER_BUFFER_SIZE", small_solver),
            ],
            Self::Small { game } => {
                vec![("DICT_BUFFER_SIZE", small::DICT_BUFFER_SIZE), ("GAME_BUFFER_SIZE", game)]
            }
            Self::TooMuchForABoard(_) => vec![],
        }
    }
}

impl Display for Buffers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full { game, solver, .. } => {
                write!(f, "a game needs {game}, and a solver {solver}")
            }
            Self::Small { game } => write!(f, "a game on the small library needs {game}"),
            Self::TooMuchForABoard(limit) => write!(f, "the small library cannot open it: {limit}"),
        }
    }
}

fn way_out(limit: Limit) -> &'static str {
    match limit {
        Limit::Letters { .. } => "choose shorter words with --letters",
        Limit::Words { .. } => "give fewer words",
        _ => "make a full image, from the word list and without --small",
    }
}

/// Refuses an output that is an input, or that cannot be told from one.
fn checked_destination(path: &Path, lists: &Lists) -> Result<Destination> {
    let doubt = "cannot tell whether it is one of the files that are being read";
    let Some(output) = save::identity(path, same_file::Handle::stdout).context(doubt)? else {
        return Ok(Destination::of(path, false)?);
    };
    let is_output = |input| {
        let input = save::identity(input, same_file::Handle::stdin).context(doubt)?;
        anyhow::Ok(input.as_ref() == Some(&output))
    };
    for list in lists.word_lists() {
        ensure!(!is_output(list)?, "it is a word list that is being read; choose another output");
    }
    let is_standard_output = same_file::Handle::stdout().is_ok_and(|standard| standard == output);
    let destination = Destination::of(path, is_standard_output)?;
    // An image that was read may be replaced whole, but not written into.
    if let Some(image) =
        lists.image.as_deref().filter(|_| !matches!(destination, Destination::File(_)))
    {
        ensure!(
            !is_output(image)?,
            "it is open on the image that is being read; to replace that, name it with -o"
        );
    }
    Ok(destination)
}
