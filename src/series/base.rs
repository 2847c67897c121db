//! A series, as its caller sees it.

use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use super::draw::Draw;
use super::export::{Format, GradedPuzzle};
use super::filter::{Filter, LeftOut};
use super::options::SeriesOptions;
use super::pool::Pool;
use crate::dictionary::{Dictionary, ListOptions, Selection};
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::image::{Image, WordNumber};
use crate::invariant::Certain;
use crate::ladders::Path;
use crate::progress::Progress;
use crate::rules::Rules;
use crate::solver::Solver;
use crate::text::{self, TextError, TextReport};
use crate::words::word::{self, Entry};

/// Fair puzzles, one after another, until there are no more. None comes twice, reversed or not.
///
/// A puzzle is *fair* if a ladder as short as any in the full list joins its ends through common
/// words alone. The *pool* is all the fair puzzles that fit the options. The same words, marks and
/// options give the same series on every platform and in every later release, and, unless there is a
/// spacing, an edit to the list changes few of its puzzles.
///
/// ```
/// use core::ops::ControlFlow::Continue;
/// use word_ladder::{Dictionary, Series, SeriesOptions};
///
/// let dictionary = Dictionary::from_words(&["cat", "cot", "dot", "dog"])?;
/// let mut series = Series::new(&dictionary, &SeriesOptions::new(2..=3))?;
/// assert_eq!(series.pool_size(|_, _| Continue(()))?, 3);
/// while let Some(puzzle) = series.next_puzzle(|_, _| Continue(()))? {
///     println!("{} to {} in {}", puzzle.start, puzzle.end, puzzle.steps);
/// }
/// # Ok::<(), word_ladder::Error>(())
/// ```
///
/// A `progress` function gets the words that are dealt with and their total, and may break to stop
/// the call with [`Error::Cancelled`]. After any error the series goes on as if the call had not
/// been made.
pub struct Series<'a> {
    image: Image<'a>,
    pool: Pool<'a>,
    draw: Draw,
    filter: Filter,
    /// Whether the word that is searched from is the puzzle's end.
    is_reversed: bool,
    solver: Solver<'a>,
}

/// A puzzle that is drawn, and not yet used up.
struct Drawn<'a> {
    puzzle: GradedPuzzle<'a>,
    ends: [WordNumber; 2],
    /// The familiar ladder, less a fixed end.
    spaced_words: Vec<WordNumber>,
}

impl<'a> Series<'a> {
    /// # Errors
    /// [`Error::InvalidOption`] if a range is empty or the steps begin at 0, or if both ends are
    /// fixed; [`Error::NotOffered`] for a fixed end; [`Error::OutOfMemory`].
    pub fn new(dictionary: &'a Dictionary<'_>, options: &SeriesOptions<'_>) -> Result<Self> {
        Ok(Self {
            image: dictionary.image(),
            pool: Pool::new(dictionary.image(), options)?,
            draw: Draw::new(dictionary.image(), options.seed)?,
            filter: Filter::new(options, dictionary.word_count())?,
            is_reversed: options.end.is_some(),
            solver: Solver::new(dictionary)?,
        })
    }

    /// Names the words that may be ends, in place of the dictionary's: a theme, say. They are cleaned
    /// like query words, and those that are hidden or not listed are ignored.
    ///
    /// # Errors
    /// As for [`Dictionary::from_words`].
    pub fn set_ends<S: AsRef<str>>(&mut self, words: &[S]) -> Result<()> {
        self.set_end_entries(words)
    }

    pub(crate) fn set_end_entries(&mut self, words: &[impl Entry]) -> Result<()> {
        let selection = Selection::of_entries(self.image, words)?;
        self.pool.set_ends(|shelf, id| selection.has(shelf.number(id)))
    }

    /// Like [`set_ends`](Self::set_ends), from the contents of a file, which is read as for
    /// [`Dictionary::with_common_text`].
    ///
    /// # Errors
    /// As for [`Dictionary::from_text`].
    pub fn set_ends_text(&mut self, text: impl AsRef<[u8]>) -> Result<TextReport, TextError> {
        let (selection, report) =
            Selection::of_text(self.image, text.as_ref(), &ListOptions::new(), &mut |_| {}, None)?;
        self.pool
            .set_ends(|shelf, id| selection.has(shelf.number(id)))
            .map_err(TextError::storing)?;
        Ok(report)
    }

    /// Leaves out a puzzle that was published, in either direction. One with a word that is not
    /// listed could not come anyway, and is ignored.
    ///
    /// # Errors
    /// [`Error::InvalidWord`], [`Error::LimitExceeded`] or [`Error::OutOfMemory`].
    pub fn add_used(&mut self, start: &str, end: &str) -> Result<()> {
        let [start, end] = [start, end].map(|word| self.image.number_of(word.as_bytes()));
        if let Some((start, end)) = start?.zip(end?) {
            self.pool.used.reserve(1)?;
            self.pool.used.insert(start, end);
        }
        Ok(())
    }

    /// Like [`add_used`](Self::add_used), for each line of a file of `START END` lines, or of the
    /// CSV that [`write`](Self::write) gives. The report counts puzzles in place of words.
    ///
    /// # Errors
    /// [`Cause::NotPairs`](crate::Cause::NotPairs), or as for [`Dictionary::from_text`].
    pub fn add_used_text(&mut self, text: impl AsRef<[u8]>) -> Result<TextReport, TextError> {
        let (mut pairs, mut report) = (Vec::new(), TextReport::default());
        text::read_pairs(text.as_ref(), &mut |start, end| {
            match self.image.number_of(start)?.zip(self.image.number_of(end)?) {
                Some(pair) => pairs.try_push(pair)?,
                None => report.unlisted += 1,
            }
            Ok(())
        })?;
        self.pool.used.reserve(pairs.len()).map_err(TextError::storing)?;
        report.words =
            pairs.iter().filter(|&&(start, end)| self.pool.used.insert(start, end)).count();
        Ok(TextReport { duplicates: pairs.len() - report.words, ..report })
    }

    /// How many puzzles the series has left, before the filters for difficulty and spacing.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::OutOfMemory`].
    pub fn pool_size(
        &mut self,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<u64> {
        self.pool.size(&mut Progress(&mut progress))
    }

    /// How many puzzles the filters have left out so far. Those never come back.
    #[must_use]
    pub fn left_out(&self) -> LeftOut {
        self.filter.left_out
    }

    /// The next puzzle, or `None` once the pool is used up. Finding that out takes no more than
    /// about one search from each word, and one for each puzzle that a filter leaves out.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::OutOfMemory`].
    pub fn next_puzzle(
        &mut self,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Option<GradedPuzzle<'a>>> {
        let Some(drawn) = self.peek(&mut Progress(&mut progress))? else { return Ok(None) };
        self.give(&drawn);
        Ok(Some(drawn.puzzle))
    }

    /// Writes the next `count` puzzles, or as many as are left, and returns how many that was.
    ///
    /// # Errors
    /// [`Error::Cancelled`], also if `out` fails, or [`Error::OutOfMemory`]. The puzzles that were
    /// written before that are used up.
    pub fn write(
        &mut self,
        count: usize,
        format: Format,
        out: &mut dyn fmt::Write,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<usize> {
        let (stopped, mut written) = (|fmt::Error| Error::Cancelled, 0);
        format.open(out).map_err(stopped)?;
        while written < count
            && let Some(drawn) = self.peek(&mut Progress(&mut progress))?
        {
            format.write(out, &drawn.puzzle, written == 0).map_err(stopped)?;
            self.give(&drawn);
            written += 1;
        }
        format.close(out).map(|()| written).map_err(stopped)
    }

    /// The next puzzle that the filters let through.
    fn peek(&mut self, progress: &mut Progress<'_>) -> Result<Option<Drawn<'a>>> {
        loop {
            self.pool.used.reserve(1)?;
            let Some((a, b)) = self.draw.next(&mut self.pool, progress)? else { return Ok(None) };
            let drawn = self.grade(if self.is_reversed { [b, a] } else { [a, b] })?;
            if !self.filter.leaves_out(drawn.puzzle.difficulty, &drawn.spaced_words) {
                return Ok(Some(drawn));
            }
            self.pass(drawn.ends);
            let words = self.image.word_count();
            progress.report(words - self.pool.starts().len(), words)?;
        }
    }

    /// Moves past the puzzle that [`Self::peek`] gave. It cannot fail.
    fn give(&mut self, drawn: &Drawn<'_>) {
        self.filter.note_given(&drawn.spaced_words);
        self.pass(drawn.ends);
    }

    fn pass(&mut self, [start, end]: [WordNumber; 2]) {
        self.pool.used.insert(start, end);
        self.draw.number += 1;
    }

    fn grade(&mut self, ends: [WordNumber; 2]) -> Result<Drawn<'a>> {
        let (image, shelf) = (self.image, self.image.locate(ends[0]).0);
        // A player may pass through hidden words, so those ladders are solutions too.
        let with_hidden = match shelf.marks.hidden.is_empty() {
            true => None,
            false => Some(self.solver.search_listed(ends, Rules::new().show_hidden(true))?.count()),
        };
        let mut search = self.solver.search_listed(ends, Rules::new())?;
        let solutions = with_hidden.unwrap_or(search.count());
        let (length, difficulty) = (search.length().unwrap_or(0), search.difficulty().or_bug());
        let (mut words, mut ladder) =
            (fallible::reserved(length + 2)?, fallible::reserved(length + 2)?);
        let inner = search.familiar_path().into_iter().flat_map(Path::inner_ids);
        words.push(ends[0]);
        words.extend(inner.map(|id| shelf.number(id)).chain([ends[1]]));
        ladder.extend(
            words.iter().map(|&word| word::stored_text(shelf.lettering.shown(image.row_of(word)))),
        );
        words.retain(|&word| Some(word) != self.pool.fixed);
        let steps = ladder.len() - 1;
        let puzzle = GradedPuzzle {
            start: ladder[0],
            end: ladder[steps],
            steps,
            solutions,
            difficulty,
            ladder,
        };
        Ok(Drawn { puzzle, ends, spaced_words: words })
    }
}

impl fmt::Debug for Series<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series").field("given", &self.filter.given).finish_non_exhaustive()
    }
}
