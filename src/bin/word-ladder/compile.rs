//! Writes a dictionary's image: `compile`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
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
    let game_size = HANDLE_SIZE + Game::buffer_size(dictionary);
    let (image, solver_size) =
        (dictionary.to_image()?, HANDLE_SIZE + Solver::buffer_size(dictionary));
    let sizes = [
        ("SIZE", image.len()),
        ("DICT_BUFFER_SIZE", DICT_BUFFER_SIZE),
        ("GAME_BUFFER_SIZE", game_size),
        ("SOLVER_BUFFER_SIZE", solver_size),
        ("SMALL_SOLVER_BUFFER_SIZE", HANDLE_SIZE + Solver::small_buffer_size(dictionary)),
    ];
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
    console.note(format_args!("{words} words in an image of {} bytes; a game needs {game_size}, and a solver {solver_size}", image.len()));
    Ok(Answer::Yes)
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
