//! Keeps the words of a search's layers that are on a shortest ladder, its *rungs*, and counts the ladders.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::mem::take;

use super::gaps::Gaps;
use super::question::Question;
use super::search::Layers;
use crate::error::{Error, Result};
use crate::fallible::{self, TryGrow};
use crate::limits::MAX_PATH_WORDS;
use crate::words::word::Word;

pub(super) struct Rung<'w> {
    pub(super) word: &'w [u8],
    /// How many ways lead from it to the end.
    pub(super) ways: usize,
    /// The indices of the rungs that can come next, sorted by their words.
    pub(super) onward: Vec<u32>,
}

/// The end is the first rung, and the start is the last.
#[inline(never)] // Keeps its locals off the stack while the search runs.
pub(super) fn keep<'w>(
    question: &Question<'w, impl Word>,
    mut layers: Layers,
) -> Result<Vec<Rung<'w>>> {
    // Forwards: drop the words that the start does not lead to.
    for depth in 1..layers.len() {
        let (gaps, mut kept) = (Gaps::new(question, take(&mut layers[depth - 1]))?, Vec::new());
        let mut led_to =
            layers[depth].iter().filter(|&&index| gaps.groups_of(index).next().is_some());
        led_to.try_for_each(|&index| kept.try_push(index))?;
        (layers[depth - 1], layers[depth]) = (gaps.indices, kept);
    }

    // Backwards: drop those that do not lead to the end, and link the others.
    let (length, mut rungs, mut later) = (layers.len(), Vec::<Rung<'_>>::new(), Vec::new());
    while let Some(layer) = layers.pop() {
        let (first_later, gaps) = (rungs.len() - later.len(), Gaps::new(question, later)?);
        let (mut kept, mut ways_from_layer) = (Vec::new(), 0);
        for index in layer {
            let (mut onward, mut ways) = (Vec::new(), usize::from(gaps.indices.is_empty()));
            for member in gaps.groups_of(index).flat_map(|group| gaps.members(group)) {
                onward.try_push((first_later + member) as u32)?;
                ways += rungs[first_later + member].ways;
            }
            // The start leads to every word here, so there are at least this many ladders. Each step
            // adds one or more, so this check also bounds the work.
            ways_from_layer += ways;
            if ways_from_layer > MAX_PATH_WORDS / length {
                return Err(Error::TooManyPaths);
            }
            if ways > 0 {
                rungs.try_push(Rung { word: question.word(index), ways, onward })?;
                kept.try_push(index)?;
            }
        }
        later = kept;
    }

    // A heap sorts in little code, and does not recurse as the standard sort does.
    for index in 0..rungs.len() {
        let mut heap = BinaryHeap::from(fallible::reserved(rungs[index].onward.len())?);
        rungs[index].onward.iter().for_each(|&next| heap.push((rungs[next as usize].word, next)));
        let falling = core::iter::from_fn(|| heap.pop());
        rungs[index].onward.iter_mut().rev().zip(falling).for_each(|(to, (_, next))| *to = next);
    }
    Ok(rungs)
}
