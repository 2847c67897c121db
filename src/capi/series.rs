//! Series: puzzles that never repeat

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};

use super::basics::{WORD_LADDER_DONE, word_ladder_dict, word_ladder_status};
use super::callbacks::{listener, word_ladder_progress_fn, word_ladder_write_fn, writer};
use super::handle::{self, Handle};
use super::pointers::{array, from_word, output, required, string, unused, variant};
use super::status::{Outcome, Stop, status_of};
use super::text::{reported, word_ladder_text_report};
use crate::fallible;
use crate::words::word;
use crate::{Format, Series, SeriesOptions};

/// Fair puzzles, one after another, until there are no more. None comes twice, reversed or not.
///
/// A puzzle is *fair* if a ladder as short as any in the full list joins its ends through common
/// words alone. The *pool* is all the fair puzzles that fit the options. The same words, marks and
/// options give the same series on every platform and in every later release, and, unless there is a
/// spacing, an edit to the list changes few of its puzzles.
///
/// Its dictionary must outlive it. It allocates as it goes, and serves one thread at a time. After
/// an error it goes on as if the call had not been made. Any `progress` may be NULL.
pub struct word_ladder_series;

/// Which puzzles a series draws from. Set every field that you do not need to 0.
#[repr(C)]
pub struct word_ladder_series_options {
    /// Chooses the order of the puzzles.
    pub seed: u64,
    /// Leaves out puzzles with more shortest ladders than this, those through hidden words too.
    pub max_solutions: u64,
    /// The fewest steps in a puzzle's shortest ladder: 1 or more.
    pub min_steps: usize,
    /// The most steps. 0 means the same as `min_steps`.
    pub max_steps: usize,
    /// The letters in each end, apart from one that is fixed.
    pub letters: usize,
    /// Every puzzle starts from this word, which need only be listed and not hidden.
    pub start: *const c_char,
    /// Every puzzle ends at this word. It cannot go with `start`.
    pub end: *const c_char,
    /// Leaves out puzzles with a lower score than this.
    pub min_difficulty: usize,
    /// Leaves out puzzles with a higher score than this.
    pub max_difficulty: usize,
    /// Leaves out each puzzle whose familiar ladder shares a word, a fixed end apart, with that of
    /// one of the last so many that were given.
    pub spacing: usize,
    /// The ends may have any number of letters from `letters` up to this. 0 means just `letters`.
    pub max_letters: usize,
    /// Room for later releases. Must be 0.
    pub reserved: [usize; 5],
}

/// A puzzle of a series, and what it is like.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_graded_puzzle {
    /// How many shortest ladders there are, those through hidden words too.
    pub solutions: u64,
    /// The word to start from.
    pub start: *const c_char,
    /// The word to reach.
    pub end: *const c_char,
    /// The moves in a shortest ladder: par.
    pub steps: usize,
    /// The `steps` + 1 words of the familiar ladder. The array lasts until the series' next call.
    pub ladder: *const *const c_char,
    /// As from word_ladder_solver_difficulty.
    pub difficulty: u32,
    /// Room for later releases. Set to 0.
    pub reserved: [usize; 7],
}

/// How word_ladder_series_write lays puzzles out.
pub type word_ladder_format = i32;

// In the header: WORD_LADDER_FORMAT

impl Handle for word_ladder_series {
    type Value = Held;
}

pub(super) struct Held {
    /// C has no lifetimes: the header says that a dictionary outlives its series.
    series: Series<'static>,
    /// It has room for the longest, so that nothing can fail once a puzzle is drawn.
    ladder: Vec<*const c_char>,
}

/// # Safety
/// `series` is fit for [`handle::get_mut`].
unsafe fn with_series(
    series: *mut word_ladder_series,
    call: impl FnOnce(&mut Held) -> Outcome,
) -> word_ladder_status {
    // SAFETY: by the caller.
    status_of(|| call(required(unsafe { handle::get_mut(series) })?))
}

/// Makes a series. The caller owns `*series`, and frees it with word_ladder_series_free.
///
/// Gives WORD_LADDER_ERR_INVALID_OPTION for a bad range or two fixed ends, and
/// WORD_LADDER_ERR_NOT_OFFERED for a fixed end that is hidden or not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_new(
    dict: *const word_ladder_dict,
    options: *const word_ladder_series_options,
    series: *mut *mut word_ladder_series,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    let make = || unsafe {
        let (dict, given) = (required(handle::get(dict))?, required(options.as_ref())?);
        unused(&given.reserved)?;
        let max_steps = if given.max_steps == 0 { given.min_steps } else { given.max_steps };
        let mut options = SeriesOptions::new(given.min_steps..=max_steps).seed(given.seed);
        let score = |given: usize| u32::try_from(given).unwrap_or(u32::MAX);
        let hardest =
            if given.max_difficulty == 0 { u32::MAX } else { score(given.max_difficulty) };
        options = options.difficulty(score(given.min_difficulty)..=hardest).spacing(given.spacing);
        match (given.letters, given.max_letters) {
            (0, 0) => {}
            (letters, 0) => options = options.letters(letters),
            (least, most) => options = options.letters_within(least..=most),
        }
        if given.max_solutions > 0 {
            options = options.max_solutions(given.max_solutions);
        }
        (options.start, options.end) = (string(given.start).ok(), string(given.end).ok());
        let ladder = fallible::reserved(max_steps.min(dict.word_count()) + 1)?;
        Ok(Held { series: Series::new(dict, &options)?, ladder })
    };
    // SAFETY: the header's contract.
    unsafe { handle::create(series, make) }
}

/// Leaves out a puzzle that was published, in either direction. One with a word that is not listed
/// could not come anyway, and is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_add_used(
    series: *mut word_ladder_series,
    start: *const c_char,
    end: *const c_char,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        with_series(series, |held| {
            Ok(held.series.add_used(word::text(string(start)?)?, word::text(string(end)?)?)?)
        })
    }
}

/// Like word_ladder_series_add_used, for each puzzle in a file: `START END` lines, rows under a header
/// that has `start` and `end`, or anything that a series was written as. A row that does not plainly
/// hold one is refused. `report` may be NULL, and counts puzzles in place of words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_add_used_text(
    series: *mut word_ladder_series,
    text: *const c_char,
    size: usize,
    report: *mut word_ladder_text_report,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let report = output(report, word_ladder_text_report::default());
        with_series(series, |held| {
            reported(
                report,
                held.series.add_used_text(array(text.cast(), size)?).map(|read| ((), read)),
            )
        })
    }
}

/// Counts the puzzles that the series has left, before the filters for difficulty and spacing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_pool_size(
    series: *mut word_ladder_series,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    size: *mut u64,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let size = output(size, 0);
        with_series(series, |held| {
            let size = required(size)?;
            *size = held.series.pool_size(Some(&mut listener(progress, context)))?;
            Ok(())
        })
    }
}

/// Counts the puzzles that each filter has left out so far. Those never come back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_left_out(
    series: *const word_ladder_series,
    by_difficulty: *mut u64,
    by_spacing: *mut u64,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (by_difficulty, by_spacing) = (output(by_difficulty, 0), output(by_spacing, 0));
        let left_out = required(handle::get(series))?.series.left_out();
        let (by_difficulty, by_spacing) = (required(by_difficulty)?, required(by_spacing)?);
        (*by_difficulty, *by_spacing) = (left_out.by_difficulty, left_out.by_spacing);
        Ok(())
    })
}

/// Gives the next puzzle, or WORD_LADDER_DONE once the pool is used up. Finding that out takes no
/// more than about one search from each word, and one for each puzzle that a filter leaves out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_next(
    series: *mut word_ladder_series,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    puzzle: *mut word_ladder_graded_puzzle,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let puzzle = output(puzzle, Default::default());
        with_series(series, |Held { series, ladder }| {
            let puzzle = required(puzzle)?;
            let next = series
                .next_puzzle(Some(&mut listener(progress, context)))?
                .ok_or(Stop(WORD_LADDER_DONE))?;
            ladder.clear();
            ladder.extend(next.ladder.into_iter().map(|word| from_word(Some(word))));
            (puzzle.start, puzzle.end, puzzle.ladder) =
                (ladder[0], ladder[next.steps], ladder.as_ptr());
            (puzzle.steps, puzzle.solutions, puzzle.difficulty) =
                (next.steps, next.solutions, next.difficulty);
            Ok(())
        })
    }
}

/// Writes the next `count` puzzles, or as many as are left: `*written` is how many that was.
///
/// Each has `start`, `end`, `steps`, `solutions`, `difficulty` and `ladder`. Both callbacks get
/// `context`. The puzzles that were written before an error are used up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_write(
    series: *mut word_ladder_series,
    count: usize,
    format: word_ladder_format,
    write: word_ladder_write_fn,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    written: *mut usize,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let written = output(written, 0);
        with_series(series, |held| {
            let (written, mut out) = (required(written)?, writer(write, context)?);
            let format = variant(format, &[Format::Json, Format::Csv], |format| format as i32)?;
            *written = held.series.write(
                count,
                format,
                &mut out,
                Some(&mut listener(progress, context)),
            )?;
            Ok(())
        })
    }
}

/// Frees a series.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_free(series: *mut word_ladder_series) {
    // SAFETY: the header's contract.
    unsafe { handle::free(series) }
}
