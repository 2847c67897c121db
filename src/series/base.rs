//! A series, as its caller sees it.

use alloc::vec::Vec;
use core::fmt;

use super::draw::Draw;
use super::export::{Format, GradedPuzzle};
use super::filter::{Filter, LeftOut};
use super::options::SeriesOptions;
use super::pool::{Pool, Standing};
use super::used::Used;
use crate::dictionary::Dictionary;
use crate::error::{Error, Result};
use crate::fallible;
use crate::image::{Image, WordNumber};
use crate::invariant::Certain;
use crate::ladders::Path;
use crate::progress::{self, Progress};
use crate::rules::Rules;
use crate::solver::Solver;
use crate::words::word;

/// Fair puzzles, one after another, until there are no more. None comes twice, reversed or not.
///
/// A puzzle is *fair* if a ladder as short as any in the full list joins its ends through common
/// words alone. The *pool* is all the fair puzzles that fit the options. The same words, marks and
/// options give the same series on every platform and in every later release, and, unless there is
/// a spacing, an edit to the list changes few of its puzzles.
///
/// ```
/// use word_ladder::{Dictionary, Series, SeriesOptions};
///
/// let options = SeriesOptions::new(5..=5).letters(4);
/// let mut calendar = Series::new(Dictionary::english(), &options)?;
/// let day_30 = calendar.nth(29).expect("enough puzzles")?;
/// println!("{} to {} in {}", day_30.start, day_30.end, day_30.steps);
/// # Ok::<(), word_ladder::Error>(())
/// ```
///
/// Its ends are the dictionary's, which [an edit](crate::Edit::Ends) can choose. After any error
/// the series gives the same puzzles as if the call had not been made.
pub struct Series<'a> {
    image: Image<'a>,
    pub(super) pool: Pool<'a>,
    draw: Draw,
    filter: Filter,
    /// Whether the word that is searched from is the puzzle's end.
    is_reversed: bool,
    solver: Solver<'a>,
}

/// A copy of all that drawing puzzles changes in a series, so that a failed write can be undone.
struct Place {
    number: u64,
    filter: Filter,
    used: Used,
    standings: Vec<Standing>,
    starts: Vec<WordNumber>,
}

/// A puzzle that is drawn, and not yet used up.
struct Drawn<'a> {
    puzzle: GradedPuzzle<'a>,
    ends: [WordNumber; 2],
    /// The words that spacing keeps out of the next puzzles: the familiar ladder, less a fixed end.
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

    /// How many puzzles the series has left, before the filters for difficulty and spacing.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::OutOfMemory`].
    pub fn pool_size(&mut self, mut progress: Progress<'_>) -> Result<u64> {
        self.pool.size(&mut progress)
    }

    /// How many puzzles the filters have left out so far. Those never come back.
    #[must_use]
    pub fn left_out(&self) -> LeftOut {
        self.filter.left_out
    }

    /// Like [`next`](Self::next), with progress. Finding that the pool is used up takes no more
    /// than about one search from each word, and one for each puzzle that a filter leaves out.
    ///
    /// # Errors
    /// [`Error::Cancelled`] or [`Error::OutOfMemory`].
    pub fn next_puzzle(&mut self, mut progress: Progress<'_>) -> Result<Option<GradedPuzzle<'a>>> {
        let Some(drawn) = self.peek(&mut progress)? else { return Ok(None) };
        self.give(&drawn);
        Ok(Some(drawn.puzzle))
    }

    /// Writes the next `count` puzzles, or as many as are left, and returns how many that was.
    ///
    /// # Errors
    /// [`Error::Cancelled`], also if `out` fails, or [`Error::OutOfMemory`]. No puzzle is then used
    /// up, so throw away the text that was written.
    pub fn write(
        &mut self,
        count: usize,
        format: Format,
        out: &mut dyn fmt::Write,
        mut progress: Progress<'_>,
    ) -> Result<usize> {
        let before = self.place()?;
        let written = self.write_each(count, format, out, &mut progress);
        if written.is_err() {
            self.go_back_to(before);
        }
        written
    }

    fn write_each(
        &mut self,
        count: usize,
        format: Format,
        out: &mut dyn fmt::Write,
        progress: &mut Progress<'_>,
    ) -> Result<usize> {
        let stopped = |fmt::Error| Error::Cancelled;
        let mut written = 0;
        format.open(out).map_err(stopped)?;
        while written < count
            && let Some(drawn) = self.peek(progress)?
        {
            format.write(out, &drawn.puzzle, written == 0).map_err(stopped)?;
            self.give(&drawn);
            written += 1;
        }
        format.close(out).map(|()| written).map_err(stopped)
    }

    fn place(&self) -> Result<Place> {
        Ok(Place {
            number: self.draw.number,
            filter: self.filter.try_clone()?,
            used: self.pool.used.try_clone()?,
            standings: fallible::copied(&self.pool.standings)?,
            starts: fallible::copied(&self.pool.starts)?,
        })
    }

    fn go_back_to(&mut self, place: Place) {
        self.draw.number = place.number;
        self.filter = place.filter;
        self.pool.used = place.used;
        self.pool.standings = place.standings;
        self.pool.starts = place.starts;
    }

    /// The next puzzle that the filters let through.
    fn peek(&mut self, progress: &mut Progress<'_>) -> Result<Option<Drawn<'a>>> {
        if self.filter.is_too_easy_for(*self.pool.steps.start()) {
            self.filter.left_out.by_difficulty += self.pool.size(progress)?;
            self.pool.starts.clear();
        }
        loop {
            self.pool.used.reserve(1)?;
            let Some((a, b)) = self.draw.next(&mut self.pool, progress)? else { return Ok(None) };
            let ends = if self.is_reversed { [b, a] } else { [a, b] };
            if !self.filter.leaves_out_unseen(ends) {
                let mut drawn = self.grade(ends)?;
                if !self.filter.leaves_out(drawn.puzzle.difficulty, &drawn.spaced_words) {
                    // A player may pass through hidden words, so those ladders are solutions too.
                    if !self.image.locate(a).0.marks.hidden.is_empty() {
                        let all =
                            self.solver.search_listed(ends, Rules::new().show_hidden(true))?;
                        drawn.puzzle.solutions = all.count();
                    }
                    return Ok(Some(drawn));
                }
            }
            self.pass(ends);
            let words = self.image.word_count();
            progress::report(progress, words - self.pool.starts().len(), words)?;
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
        let image = self.image;
        let shelf = self.image.locate(ends[0]).0;
        let mut search = self.solver.search_listed(ends, Rules::new())?;
        let solutions = search.count();
        let length = search.length().unwrap_or(0);
        let difficulty = search.difficulty().or_bug();
        let mut words = fallible::reserved(length + 2)?;
        let mut ladder = fallible::reserved(length + 2)?;
        let inner = search.familiar_path().into_iter().flat_map(Path::inner_ids);
        words.push(ends[0]);
        words.extend(inner.map(|id| shelf.number(id)).chain([ends[1]]));
        let shown = |&word| word::stored_text(shelf.lettering.shown(image.row_of(word)));
        ladder.extend(words.iter().map(shown));
        words.retain(|&word| Some(word) != self.pool.fixed);
        let steps = ladder.len() - 1;
        let start = ladder[0];
        let end = ladder[steps];
        let puzzle = GradedPuzzle { start, end, steps, solutions, difficulty, ladder };
        Ok(Drawn { puzzle, ends, spaced_words: words })
    }
}

impl<'a> Iterator for Series<'a> {
    /// The only error is [`Error::OutOfMemory`].
    type Item = Result<GradedPuzzle<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_puzzle(None).transpose()
    }

    /// An error on the way is given, since passing over it would give another day's puzzle.
    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.take(n).find(Result::is_err).or_else(|| self.next())
    }
}

impl fmt::Debug for Series<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Series").field("given", &self.filter.given).finish_non_exhaustive()
    }
}
