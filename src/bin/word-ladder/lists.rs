//! Makes the dictionary that the options ask for.

use std::ops::Deref;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use word_ladder::{Cause, Dictionary, Edit, Form, List, ListOptions, offensive_words};

use crate::arguments::{Lists, Spelling};
use crate::console::Console;
use crate::input;
use crate::reading::Reading;

/// The built-in words are used where they lie, until something changes them.
pub enum Loaded {
    English,
    Own(Dictionary<'static>),
}

impl Deref for Loaded {
    type Target = Dictionary<'static>;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::English => Dictionary::english(),
            Self::Own(dictionary) => dictionary,
        }
    }
}

pub fn load(console: &Console, lists: &Lists) -> Result<Loaded> {
    // With an image, `--read exact` says how to read the lists that edit it.
    let is_exact_image = lists.image.is_some() && lists.read == Some(Form::Exact);
    ensure!(
        lists.read.is_none() || lists.words.is_some() || is_exact_image,
        "--read states the form of --words, which is not given"
    );
    let mut loaded = match (&lists.words, &lists.image) {
        (Some(path), _) => Loaded::Own(read_words(console, path, &input::read_text(path)?, lists)?),
        (_, Some(path)) => {
            let opened = Dictionary::from_owned_image(input::read_image(path)?);
            Loaded::Own(opened.with_context(|| input::name_of(path).into_owned())?)
        }
        _ => english(console, lists)?,
    };
    if let Some(moves) = lists.moves.filter(|&moves| moves != loaded.moves()) {
        loaded = Loaded::Own(loaded.with_moves(moves)?);
    }
    for (path, edit) in [
        (&lists.add, Edit::Add),
        (&lists.remove, Edit::Remove),
        (&lists.common, Edit::Common),
        (&lists.hidden, Edit::Hidden),
        (&lists.hide, Edit::Hide),
        (&lists.ranks, Edit::Ranks),
        (&lists.ends, Edit::Ends),
    ] {
        if let Some(path) = path {
            loaded = Loaded::Own(edited(console, &loaded, edit, path, lists)?);
        }
    }
    if lists.hide_offensive {
        loaded = Loaded::Own(hiding_offensive(&loaded)?);
    } else if lists.show_hidden {
        loaded = Loaded::Own(hiding_nothing(&loaded)?);
    }
    Ok(loaded)
}

pub fn hiding_offensive(dictionary: &Dictionary<'_>) -> Result<Dictionary<'static>> {
    Ok(dictionary.with_edit_words(Edit::Hide, &Vec::from_iter(offensive_words()))?)
}

pub fn hiding_nothing(dictionary: &Dictionary<'_>) -> Result<Dictionary<'static>> {
    Ok(dictionary.with_edit_words(Edit::Hidden, &[""; 0])?)
}

fn english(console: &Console, lists: &Lists) -> Result<Loaded> {
    if lists.hidden.is_some() && !lists.hide_offensive {
        console.note("--hidden replaces the built-in hidden words, obscenities too; to add to them, use --hide");
    }
    if lists.spelling == Spelling::default() {
        return Ok(Loaded::English);
    }
    // Spelling options change the words themselves, so read the built-in list again under them, and
    // then give it back its marks.
    let list = |list| Dictionary::english().list(list, None);
    let text = list(List::Words)?.join("\n");
    let mut respelled = read_words(console, "the built-in words".as_ref(), text.as_bytes(), lists)?;
    for (edit, marked) in [
        (Edit::Common, List::Common),
        (Edit::Hidden, List::Hidden),
        (Edit::Ranks, List::Ranks),
        (Edit::Ends, List::Ends),
    ] {
        respelled = respelled.with_edit_words(edit, &list(marked)?)?;
    }
    Ok(Loaded::Own(respelled))
}

fn read_words(
    console: &Console,
    path: &Path,
    text: &[u8],
    lists: &Lists,
) -> Result<Dictionary<'static>> {
    let spelling = &lists.spelling;
    let columns = Vec::from_iter(lists.column.iter().map(String::as_str));
    let [rules, tiles] =
        [&spelling.spell, &spelling.tiles].map(|list| list.as_deref().unwrap_or(""));
    let mut options = ListOptions::new()
        .keep_case(spelling.keep_case)
        .skip_capitalized(spelling.skip_capitalized)
        .fold_accents(spelling.fold_accents)
        .keep_spelling(spelling.keep_spelling)
        .graphemes(spelling.graphemes)
        .spell(rules)
        .tiles(tiles)
        .moves(lists.moves.unwrap_or_default())
        .columns(&columns)
        .header(lists.header);
    if let Some(form) = lists.read {
        options = options.read(form);
    }

    let mut reading = Reading::new(path, true);
    let read = Dictionary::from_text_noting(text, &options, |note| reading.record(note));
    let (dictionary, _) = read.map_err(|refusal| {
        let Some(number) = refusal.rule else { return reading.refusal(refusal, text) };
        let (flag, list) =
            if refusal.cause == Cause::BadTile { ("--tiles", tiles) } else { ("--spell", rules) };
        let rule = list.split(',').map(str::trim).filter(|rule| !rule.is_empty()).nth(number - 1);
        let place = refusal.line.map(|line| format!("{}: line {line}: ", input::name_of(path)));
        anyhow!("{}{flag} {}: {}", place.unwrap_or_default(), rule.unwrap_or(list), refusal.cause)
    })?;
    let has_no_columns = matches!(lists.read, Some(Form::Lines | Form::Words));
    reading.tell(console, has_no_columns || lists.read.is_some() && !columns.is_empty());
    Ok(dictionary)
}

fn edited(
    console: &Console,
    dictionary: &Dictionary<'_>,
    edit: Edit,
    path: &Path,
    lists: &Lists,
) -> Result<Dictionary<'static>> {
    // `--read` is for `--words` alone, except that exact words can only be named exactly.
    let mut options = ListOptions::new();
    if lists.read == Some(Form::Exact) {
        options = options.read(Form::Exact);
    }
    let text = input::read_text(path)?;
    let mut reading = Reading::new(path, false);
    let read = dictionary.with_edit_text(edit, &text, &options, |note| reading.record(note));
    let (copy, report) = read.map_err(|refusal| reading.refusal(refusal, &text))?;
    reading.tell(console, false);
    let outcome = match edit {
        Edit::Ends => {
            reading.tell_unlisted(console, &report);
            return Ok(copy);
        }
        Edit::Common => "no word is common",
        Edit::Hidden => "no word is hidden",
        Edit::Ranks => "no word is ranked",
        Edit::Remove => "nothing is removed",
        Edit::Hide => "nothing more is hidden",
        _ => return Ok(copy),
    };
    if report.words == 0 {
        console.note(format_args!(
            "{}: none of these words is in the list, so {outcome}",
            input::name_of(path)
        ));
    }
    Ok(copy)
}
