//! One question on a plain array of words. Nothing is kept afterwards, and nothing here needs a
//! dictionary or a solver.
//!
//! 1. Each word gets one of the `sketches`, and goes into two `piles`, where its neighbours are. A list whose piles
//!    are too large is grouped by its `gaps`.
//! 2. `search` spreads from both ends, a layer at a time, until they meet. That gives the length. A hashbrown set
//!    holds the words that it has reached.
//! 3. `rungs` keeps the words of those layers that are on a shortest ladder, and `paths` lists them.

mod gaps;
mod paths;
mod piles;
mod question;
mod rungs;
mod search;
mod sketches;

pub use self::paths::{PathWords, Paths, PathsIter};
pub(crate) use self::question::Question;
use crate::error::Result;
use crate::rules::Rules;
use crate::words::word::Word;

/// The words in a shortest ladder from `start` to `end`, ends included, or `None` if there is no
/// ladder. Words are taken exactly as given.
///
/// For many questions on one list, a [`Solver`](crate::Solver) is much faster.
///
/// ```
/// use word_ladder::{Rules, length};
///
/// let words = ["hot", "dot", "dog", "lot", "log"];
/// assert_eq!(length("hit", "cog", &words, Rules::new()), Ok(Some(5)));
/// ```
///
/// # Errors
/// [`InvalidWord`](crate::Error::InvalidWord), [`LengthMismatch`](crate::Error::LengthMismatch),
/// [`LimitExceeded`](crate::Error::LimitExceeded) or [`OutOfMemory`](crate::Error::OutOfMemory).
pub fn length<W: Word>(start: &str, end: &str, words: &[W], rules: Rules) -> Result<Option<usize>> {
    Question::new(start.as_bytes(), end.as_bytes(), words, rules)?.length()
}

/// All shortest ladders from `start` to `end`, sorted.
///
/// ```
/// use word_ladder::{Rules, all_paths};
///
/// let paths = all_paths("hit", "cog", &["hot", "dot", "dog", "lot", "log"], Rules::new())?;
/// let paths: Vec<Vec<&str>> = paths.iter().map(Iterator::collect).collect();
/// assert_eq!(paths, [["hit", "hot", "dot", "dog", "cog"], ["hit", "hot", "lot", "log", "cog"]]);
/// # Ok::<(), word_ladder::Error>(())
/// ```
///
/// # Errors
/// As for [`length`], or [`TooManyPaths`](crate::Error::TooManyPaths). It never truncates.
pub fn all_paths<W: Word>(start: &str, end: &str, words: &[W], rules: Rules) -> Result<Paths> {
    Question::new(start.as_bytes(), end.as_bytes(), words, rules)?.all_paths()
}

impl<W: Word> Question<'_, W> {
    pub(crate) fn length(&self) -> Result<Option<usize>> {
        Ok(Some(piles::layers(self)?.len()).filter(|&length| length > 0))
    }

    pub(crate) fn all_paths(&self) -> Result<Paths> {
        let layers = piles::layers(self)?;
        Paths::new(layers.len(), &rungs::keep(self, layers)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Hashing;

    #[test]
    fn the_answers_are_the_same_when_every_fingerprint_collides() {
        for size in [3, 200] {
            let pair = |tail| [format!("始{tail}xxx"), format!("終{tail}xxx")];
            let words = Vec::from_iter(('\u{4E00}'..).take(size).flat_map(pair));
            let (start, end) = ("始axxx".as_bytes(), "終bxxx".as_bytes());
            let mut question = Question::new(start, end, &words, Rules::new()).unwrap();
            question.hashing = Hashing::COLLIDING;
            let paths = question.all_paths().unwrap();
            assert_eq!((paths.length(), paths.count()), (Some(4), size));
        }
    }
}
