//! Lists the paths in sorted order.

use super::kept::Ladders;
use crate::words::Id;

/// Moves on to the next path, as an odometer does: the last word that has a later alternative takes
/// it, and each word after that becomes the first that can follow. Says whether there is one.
#[inline]
pub(super) fn advance(ladders: &mut Ladders<'_>, is_first: bool) -> bool {
    let mut indices = 0..ladders.inner_length();
    if !is_first {
        let changed =
            indices.clone().rfind(|&index| choose(ladders, index, ladders.path.get(index) + 1));
        let Some(changed) = changed else { return false };
        indices.start = changed + 1;
    }
    indices.all(|index| choose(ladders, index, 0))
}

/// Sets word number `index` of the path to the first that can come there and has an id of `least`
/// or more. Says whether there is one.
#[cfg_attr(not(bare_metal), inline(always))]
fn choose(ladders: &mut Ladders<'_>, index: usize, least: Id) -> bool {
    let previous = index.checked_sub(1).map(|index| ladders.path.get(index));
    let noted = previous.and_then(|word| Some((word, ladders.onward_mask(word)?)));
    let word = match noted {
        // The previous word has only one successor: the word that is being replaced.
        Some((_, mask)) if least > 0 && mask.is_power_of_two() => None,
        Some((word, mask)) => {
            ladders.shelf.graph.links(word).masked(mask).find(|&link| link >= least)
        }
        _ => ladders.successor(previous, least),
    };
    let Some(word) = word else { return false };
    ladders.path.set(index, word);
    true
}
