//! One question on a plain array of words, with no index kept.
//!
//! The search runs on hash sets. Counting and listing are the solver's, on a small dictionary of
//! the words that the search reached.

mod key;
mod list;
mod packed;
mod paths;
mod probe;
mod sieve;

use self::key::{Fingerprinter, Key, Keyed, Keying};
use self::list::List;
use self::packed::Packer;
pub use self::paths::{PathWords, Paths, PathsIter};
use self::probe::{Outcome, Prober};
use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::graph::moves::Moves;
use crate::image::Origin;
use crate::rules::{self, Rules};
use crate::solver::Solver;
use crate::words::Piles;
use crate::words::fingerprint::Hashing;
use crate::words::word::{self, Entry};

/// The words in a shortest ladder from `start` to `end`, ends included, or `None` if there is no
/// ladder. Words are taken exactly as given.
///
/// For many questions on one list, a [`Dictionary`] and a [`Solver`] are much faster.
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
pub fn length<S: AsRef<str>>(
    start: &str,
    end: &str,
    words: &[S],
    rules: Rules,
) -> Result<Option<usize>> {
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
pub fn all_paths<S: AsRef<str>>(
    start: &str,
    end: &str,
    words: &[S],
    rules: Rules,
) -> Result<Paths> {
    Question::new(start.as_bytes(), end.as_bytes(), words, rules)?.all_paths()
}

pub(crate) struct Question<'w, E> {
    start: &'w [u8],
    end: &'w [u8],
    letters: usize,
    words: &'w [E],
    rules: Rules,
    hashing: Hashing,
}

impl<'w, E: Entry> Question<'w, E> {
    pub(crate) fn new(
        start: &'w [u8],
        end: &'w [u8],
        words: &'w [E],
        rules: Rules,
    ) -> Result<Self> {
        let letters = rules::letters_of_ends(
            word::count_letters(start)?,
            word::count_letters(end)?,
            Moves::CHANGE,
        )?;
        word::check_count(words.len())?;
        Ok(Self { start, end, letters, words, rules, hashing: Hashing::new() })
    }

    pub(crate) fn length(&self) -> Result<Option<usize>> {
        match self.search(None)? {
            Outcome::Length(length) => Ok(Some(length)),
            Outcome::NoLadder => Ok(None),
            Outcome::OverBudget => {
                let dictionary = Dictionary::from_piles(self.all_words()?, Origin::default())?;
                Solver::new(&dictionary)?.length_of(self.start, self.end, self.rules)
            }
        }
    }

    pub(crate) fn all_paths(&self) -> Result<Paths> {
        let mut reached = Piles::default();
        let mut words = match self.search(Some(&mut reached))? {
            Outcome::Length(_) => reached,
            Outcome::NoLadder => return Ok(Paths::default()),
            Outcome::OverBudget => self.all_words()?,
        };
        words.add(self.start, self.letters)?;
        words.add(self.end, self.letters)?;
        Paths::among(words, self.start, self.end)
    }

    fn all_words(&self) -> Result<Piles> {
        Piles::of_entries(word::entries(self.words), |letters| letters == self.letters)
    }

    /// If the search finds a ladder, the words that it reached are added to `reached`.
    fn search(&self, mut reached: Option<&mut Piles>) -> Result<Outcome> {
        let Self { letters, hashing, .. } = *self;
        if letters <= packed::MOST_LETTERS
            && let Some(outcome) = self.search_with(Packer::new(letters), reached.as_deref_mut())?
        {
            return Ok(outcome);
        }
        Ok(self
            .search_with(Fingerprinter { letters, hashing }, reached)?
            .unwrap_or(Outcome::OverBudget))
    }

    /// `None` if this kind of key does not suit the words.
    fn search_with(
        &self,
        mut keying: impl Keying<'w>,
        reached: Option<&mut Piles>,
    ) -> Result<Option<Outcome>> {
        let (Keyed::Key(start), Keyed::Key(end)) = (keying.key(self.start)?, keying.key(self.end)?)
        else {
            return Ok(None);
        };
        let Some(list) = List::read(self.words, &mut keying, self.hashing)? else {
            return Ok(None);
        };
        if self.rules.end_must_be_listed && list.find(end.value()) != Some(end) {
            return Ok(Some(Outcome::NoLadder));
        }
        if let Some(length) = rules::direct_length(self.start, self.end, Moves::CHANGE) {
            return Ok(Some(Outcome::Length(length)));
        }
        let mut prober = Prober::new(&list, start, end)?;
        let outcome = prober.run(&keying)?;
        if let (Outcome::Length(_), Some(piles)) = (&outcome, reached) {
            prober
                .reached()
                .try_for_each(|key| keying.with_bytes(key, |word| piles.add(word, self.letters)))?;
        }
        Ok(Some(outcome))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_whose_fingerprints_collide_go_to_the_index() {
        let words = ["中中文", "中文文", "文字字"];
        let question =
            Question::new("中中中".as_bytes(), "文文文".as_bytes(), &words, Rules::new());
        let question = Question { hashing: Hashing::COLLIDING, ..question.unwrap() };
        assert!(matches!(question.search(None), Ok(Outcome::OverBudget)));
        assert_eq!(question.length(), Ok(Some(4)));
    }
}
