//! The two one-shot calls, and the breadth-first search behind them.
//!
//! The search spreads from both ends, a *layer* at a time, until the two sides meet. A layer is the
//! words that a side first reaches in the same number of steps. From `hit` to `cog`:
//!
//! ```text
//! from the start ->            <- from the end
//!   hit     hot     dot     dog     cog
//!                   lot     log
//! ```
//!
//! Every shortest ladder takes one word from each layer, so its length is the number of layers.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::layers::Layers;
use super::neighbours::Neighbours;
use super::paths::Paths;
use super::question::{Index, Question};
use super::rungs;
use crate::error::Result;
use crate::fallible::{self, TryGrow};
use crate::rules::Rules;
use crate::words::word::Word;

/// Most searches reach fewer words than this, and so never wait for their memory to grow.
const USUAL_REACH: usize = 3584;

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
    let question = Question::new(start, end, words, rules)?;
    Ok(search(&question)?.map(|layers| layers.count()))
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
    let question = Question::new(start, end, words, rules)?;
    match search(&question)? {
        Some(layers) => Paths::new(layers.count(), &rungs::keep(&question, layers)?),
        None => Ok(Paths::default()),
    }
}

/// The layers from the start's to the end's, or `None` if the two sides never meet.
#[inline(never)] // Both calls share it, and its locals leave the stack before paths are listed.
fn search(question: &Question<'_, impl Word>) -> Result<Option<Layers>> {
    let usual_reach = USUAL_REACH.min(question.indices().len());
    // In the end, this side also takes the other's layers.
    let mut from_start = Layers::with_room_for(usual_reach)?;
    let mut from_end = Layers::default();
    let mut neighbours = Neighbours::new(question)?;
    if !question.allows_end() {
        return Ok(None);
    }

    from_start.push(&[question.start()])?;
    if neighbours.are_same(question.start(), question.end()) {
        return Ok(Some(from_start));
    }
    from_end.push(&[question.end()])?;

    let mut reached = Reached(fallible::table(usual_reach)?);
    reached.insert(question.start(), Side::Start, &neighbours)?;
    reached.insert(question.end(), Side::End, &neighbours)?;

    let mut found = Vec::new();
    let mut next_layer = Vec::new();
    loop {
        // Growing the smaller frontier keeps both sides small.
        let (side, layers) = if from_start.frontier().len() <= from_end.frontier().len() {
            (Side::Start, &mut from_start)
        } else {
            (Side::End, &mut from_end)
        };

        next_layer.clear();
        for &word in layers.frontier() {
            neighbours.find(word, &mut found)?;
            for &neighbour in &found {
                match reached.insert(neighbour, side, &neighbours)? {
                    None => next_layer.try_push(neighbour)?,
                    Some(earlier_side) if earlier_side == side => {}
                    // It is in the other side's frontier, or the sides would have met sooner.
                    Some(_) => {
                        from_start.append_reversed(&from_end)?;
                        return Ok(Some(from_start));
                    }
                }
            }
        }

        if next_layer.is_empty() {
            return Ok(None);
        }
        layers.push(&next_layer)?;
    }
}

/// Which end a half of the search began at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Start,
    End,
}

/// A word and the side that reached it. The side takes the lowest bit, which halves the set's
/// memory.
#[derive(Clone, Copy)]
struct Visit(u32);

impl Visit {
    fn new(word: Index, side: Side) -> Self {
        Self(word << 1 | u32::from(side == Side::End))
    }

    fn word(self) -> Index {
        self.0 >> 1
    }

    fn side(self) -> Side {
        if self.0 & 1 == 0 { Side::Start } else { Side::End }
    }
}

/// The set of words that the search has reached, each with the side that reached it. It goes by a
/// word's letters, so a word that the array holds twice is reached once.
struct Reached(HashTable<Visit>);

impl Reached {
    /// Adds a word if it is new. If it is not, gives the side that reached it.
    #[cfg_attr(bare_metal, inline(never))] // Each copy costs flash.
    #[cfg_attr(not(bare_metal), inline(always))]
    fn insert(
        &mut self,
        word: Index,
        side: Side,
        words: &Neighbours<'_, impl Word>,
    ) -> Result<Option<Side>> {
        let hash = words.hash(word);
        if let Some(earlier) = self.0.find(hash, |visit| words.are_same(word, visit.word())) {
            return Ok(Some(earlier.side()));
        }
        let hash_again = |visit: &Visit| words.hash(visit.word());
        fallible::insert(&mut self.0, hash, Visit::new(word, side), &hash_again)?;
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Hashing;

    #[test]
    fn the_answers_are_the_same_when_every_hash_collides() {
        // The smaller list is searched by piles, and the larger by gaps.
        for tails in [3, 200] {
            let pair = |tail| [format!("始{tail}xxx"), format!("終{tail}xxx")];
            let words = Vec::from_iter(('\u{4E00}'..).take(tails).flat_map(pair));
            let mut question = Question::new("始axxx", "終bxxx", &words, Rules::new()).unwrap();
            question.hashing = Hashing::COLLIDING;
            let layers = search(&question).unwrap().unwrap();
            let paths =
                Paths::new(layers.count(), &rungs::keep(&question, layers).unwrap()).unwrap();
            assert_eq!((paths.length(), paths.count()), (Some(4), tails));
        }
    }

    #[test]
    fn a_word_is_in_one_layer_however_often_it_is_listed() {
        let words = ["hot", "dot", "hit", "dog", "hot", "lot", "cog", "log", "dog"];
        let question = Question::new("hit", "cog", &words, Rules::new()).unwrap();
        let layers = search(&question).unwrap().unwrap();
        let words_at = |depth| {
            let text = |&index| str::from_utf8(question.word(index)).unwrap();
            let mut words = Vec::from_iter(layers.at(depth).iter().map(text));
            words.sort_unstable();
            words.join(" ")
        };
        let found = Vec::from_iter((0..layers.count()).map(words_at));
        assert_eq!(found, ["hit", "hot", "dot lot", "dog log", "cog"]);
    }
}
