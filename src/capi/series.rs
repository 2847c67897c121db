//! Series: puzzles that never repeat

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::basics::{WORD_LADDER_DONE, word_ladder_dict, word_ladder_status};
use super::callbacks::{progress_callback, word_ladder_progress_fn, word_ladder_write_fn, writer};
use super::handle;
use super::other_ladders::as_array;
use super::outputs::answer;
use super::pointers::{CText, array, required, unused, variant};
use super::status::{Stop, status_of};
use super::stored::{Store, to_c};
use super::text::{blanked, reported, word_ladder_text_report};
use crate::{Format, Series, SeriesOptions, fallible};

/// Fair puzzles, one after another, until there are no more. None comes twice, reversed or not.
///
/// A puzzle is *fair* if a ladder as short as any in the full list joins its ends through common
/// words alone. The *pool* is all the fair puzzles that fit the options. The same words, marks and
/// options give the same series on every platform and in every later release, and, unless there is
/// a spacing, an edit to the list changes few of its puzzles.
///
/// Its dictionary must outlive it. It allocates as it goes, and serves one thread at a time. After
/// an error it gives the same puzzles as if the call had not been made. Any `progress` may be NULL.
pub struct word_ladder_series {
    series: Series<'static>,
    store: Store,
    /// The latest ladder, for C. It has room for the longest, so that nothing can fail once a
    /// puzzle is drawn.
    ladder: Vec<*const c_char>,
}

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
    pub start: CText,
    /// Every puzzle ends at this word. It cannot go with `start`.
    pub end: CText,
    /// Leaves out puzzles with a lower score than this.
    pub min_difficulty: usize,
    /// Leaves out puzzles with a higher score than this.
    pub max_difficulty: usize,
    /// Leaves out each puzzle whose familiar ladder shares a word, a fixed end apart, with that of
    /// one of the last `spacing` puzzles that were given.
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

/// Makes a series. The caller owns `*series`, and frees it with word_ladder_series_free.
///
/// Gives WORD_LADDER_ERR_INVALID_OPTION for a bad range or two fixed ends, and
/// WORD_LADDER_ERR_NOT_OFFERED for a fixed end that is hidden or not listed.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_series_new(
    dict: Option<&'static word_ladder_dict>,
    options: Option<&word_ladder_series_options>,
    series: Option<&mut MaybeUninit<*mut word_ladder_series>>,
) -> word_ladder_status {
    answer(series, || {
        let word_ladder_dict(dict) = required(dict)?;
        let given = required(options)?;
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
        options.start = given.start.bytes();
        options.end = given.end.bytes();
        let ladder = fallible::reserved(max_steps.min(dict.word_count()) + 1)?;
        handle::boxed(word_ladder_series {
            series: Series::new(dict, &options)?,
            store: Store::of_dictionary(dict),
            ladder,
        })
    })
}

/// Leaves out a puzzle that was published, in either direction. One with a word that is not listed
/// could not come anyway, and is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_series_add_used(
    series: Option<&mut word_ladder_series>,
    start: CText,
    end: CText,
) -> word_ladder_status {
    status_of(|| Ok(required(series)?.series.add_used(start.text()?, end.text()?)?))
}

/// Like word_ladder_series_add_used, for each puzzle in a file: `START END` lines, rows under a
/// header that has `start` and `end`, or anything that a series was written as. A row that does not
/// plainly hold one is refused. `report` may be NULL, and counts puzzles in place of words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_add_used_text(
    series: Option<&mut word_ladder_series>,
    text: *const c_char,
    size: usize,
    report: Option<&mut MaybeUninit<word_ladder_text_report>>,
) -> word_ladder_status {
    let report = blanked(report);
    // SAFETY: the header's contract.
    let text = unsafe { array(text.cast::<u8>(), size) };
    status_of(|| {
        reported(report, required(series)?.series.add_used_text(text?).map(|read| ((), read)))
    })
}

/// Counts the puzzles that the series has left, before the filters for difficulty and spacing.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_series_pool_size(
    series: Option<&mut word_ladder_series>,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    size: Option<&mut MaybeUninit<u64>>,
) -> word_ladder_status {
    answer(size, || {
        Ok(required(series)?.series.pool_size(Some(&mut progress_callback(progress, context)))?)
    })
}

/// Counts the puzzles that each filter has left out so far. Those never come back.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_series_left_out(
    series: Option<&word_ladder_series>,
    by_difficulty: Option<&mut MaybeUninit<u64>>,
    by_spacing: Option<&mut MaybeUninit<u64>>,
) -> word_ladder_status {
    answer((by_difficulty, by_spacing), || {
        let left_out = required(series)?.series.left_out();
        Ok((left_out.by_difficulty, left_out.by_spacing))
    })
}

/// Gives the next puzzle, or WORD_LADDER_DONE once the pool is used up. Finding that out takes no
/// more than about one search from each word, and one for each puzzle that a filter leaves out.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_series_next(
    series: Option<&mut word_ladder_series>,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    puzzle: Option<&mut MaybeUninit<word_ladder_graded_puzzle>>,
) -> word_ladder_status {
    answer(puzzle, || {
        let word_ladder_series { series, store, ladder } = required(series)?;
        let next = series.next_puzzle(Some(&mut progress_callback(progress, context)))?;
        let next = next.ok_or(Stop(WORD_LADDER_DONE))?;
        Ok(word_ladder_graded_puzzle {
            solutions: next.solutions,
            start: to_c(store.find(next.start)),
            end: to_c(store.find(next.end)),
            steps: next.steps,
            ladder: as_array(&next.ladder, store, ladder),
            difficulty: next.difficulty,
            reserved: [0; 7],
        })
    })
}

/// Writes the next `count` puzzles, or as many as are left: `*written` is how many that was.
///
/// Each has `start`, `end`, `steps`, `solutions`, `difficulty` and `ladder`. Both callbacks get
/// `context`. After an error none is used up, so throw away the text that was written.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_series_write(
    series: Option<&mut word_ladder_series>,
    count: usize,
    format: word_ladder_format,
    write: word_ladder_write_fn,
    progress: word_ladder_progress_fn,
    context: *mut c_void,
    written: Option<&mut MaybeUninit<usize>>,
) -> word_ladder_status {
    answer(written, || {
        let series = &mut required(series)?.series;
        let mut out = writer(write, context)?;
        let format = variant(format, &[Format::Json, Format::Csv], |format| format as i32)?;
        Ok(series.write(
            count,
            format,
            &mut out,
            Some(&mut progress_callback(progress, context)),
        )?)
    })
}

/// Frees a series.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_series_free(series: *mut word_ladder_series) {
    // SAFETY: the header's contract.
    unsafe { handle::free(series) }
}
