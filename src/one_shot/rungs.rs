//! Keeps the words of a search's layers that are on a shortest ladder, and links them.
//!
//! Such a word is a *rung*. A layer has other words too: from `hit` to `cog`, the second layer may
//! be `bit hot`, though `bit` leads nowhere.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use super::layers::Layers;
use super::neighbours::Steps;
use super::question::Question;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::limits::MAX_PATH_WORDS;
use crate::words::word::Word;

pub(super) struct Rung<'w> {
    pub(super) word: &'w [u8],
    /// How many shortest ladders lead from this word to the end.
    pub(super) ways: usize,
    /// The rungs that can come next, by their places among all the rungs, sorted by their words.
    pub(super) onward: Vec<u32>,
}

/// The rungs, from the end back to the start.
#[inline]
pub(super) fn keep<'w>(
    question: &Question<'w, impl Word>,
    mut layers: Layers,
) -> Result<Vec<Rung<'w>>> {
    // Each pass turns the layers round. The first keeps the words that lead to the end, and the
    // second those of them that the start leads to.
    for _ in 0..2 {
        layers = led_to_from_last(question, &layers)?;
    }
    let mut rungs = link_back_from_end(question, &layers)?;
    sort_onward_by_word(&mut rungs)?;
    Ok(rungs)
}

/// The layers from the last to the first, with only the words that the last leads to.
#[inline(never)] // Keeps its locals off the stack while the rungs are linked.
fn led_to_from_last(question: &Question<'_, impl Word>, layers: &Layers) -> Result<Layers> {
    let mut kept = Layers::default();
    kept.push(layers.frontier())?;
    let mut led_to = Vec::new();
    for depth in (0..layers.count() - 1).rev() {
        let layer = layers.at(depth);
        let steps = Steps::between(question, layer, kept.frontier())?;
        led_to.clear();
        for (slot, &word) in layer.iter().enumerate() {
            if steps.from(slot).next().is_some() {
                led_to.try_push(word)?;
            }
        }
        kept.push(&led_to)?;
    }
    Ok(kept)
}

/// Makes a rung of each word. All of them must be on a shortest ladder.
#[inline(never)] // Keeps its locals off the stack while words are dropped.
fn link_back_from_end<'w>(
    question: &Question<'w, impl Word>,
    layers: &Layers,
) -> Result<Vec<Rung<'w>>> {
    let most_paths = MAX_PATH_WORDS / layers.count();
    let mut rungs = Vec::<Rung<'_>>::new();
    for depth in (0..layers.count()).rev() {
        let layer = layers.at(depth);
        let next_layer = layers.at(depth + 1);
        let steps = Steps::between(question, layer, next_layer)?;
        let first_of_next_layer = rungs.len() - next_layer.len();

        let mut ways_from_layer = 0;
        for (slot, &word) in layer.iter().enumerate() {
            let mut onward = Vec::new();
            // From the end itself, there is one way.
            let mut ways = usize::from(next_layer.is_empty());
            for next in steps.from(slot) {
                onward.try_push((first_of_next_layer + next) as u32)?;
                ways += rungs[first_of_next_layer + next].ways;
            }
            // Each of these ways is part of a different path. Every step adds at least one way, so
            // the limit on paths also bounds this work.
            ways_from_layer += ways;
            if ways_from_layer > most_paths {
                return Err(Error::TooManyPaths);
            }
            rungs.try_push(Rung { word: question.word(word), ways, onward })?;
        }
    }
    Ok(rungs)
}

/// A heap sorts in little code, and does not recurse as the standard sort does.
#[inline(never)] // Keeps its locals off the stack while the rungs are linked.
fn sort_onward_by_word(rungs: &mut [Rung<'_>]) -> Result<()> {
    for place in 0..rungs.len() {
        let mut heap = BinaryHeap::from(fallible::reserved(rungs[place].onward.len())?);
        for &next in &rungs[place].onward {
            heap.push((rungs[next as usize].word, next));
        }
        while let Some((_, greatest)) = heap.pop() {
            rungs[place].onward[heap.len()] = greatest;
        }
    }
    Ok(())
}
