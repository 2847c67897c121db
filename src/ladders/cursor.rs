//! Lists the paths in sorted order.

use super::onward::OnwardLinks;
use super::steps::Ladders;
use crate::words::Id;

/// Moves on to the next path: the last word that has a later alternative takes it, and each word after
/// that becomes the first that can follow. For the first path, every word does.
#[inline]
pub(super) fn advance(ladders: &mut Ladders<'_>, is_first: bool) -> bool {
    let mut places = 0..ladders.inner_length();
    if !is_first {
        let changed =
            places.clone().rfind(|&place| choose(ladders, place, ladders.path.get(place) + 1));
        let Some(changed) = changed else { return false };
        places.start = changed + 1;
    }
    places.all(|place| choose(ladders, place, 0))
}

/// Puts the first possible word from `least` on at a place of the path.
#[cfg_attr(not(bare_metal), inline(always))]
fn choose(ladders: &mut Ladders<'_>, place: usize, least: Id) -> bool {
    let previous = place.checked_sub(1).map(|place| ladders.path.get(place));
    let noted =
        previous.zip(OnwardLinks::latest(ladders)).map(|(word, links)| (word, links.of(word)));
    let word = match noted {
        // The previous word has only one successor: the word that is being replaced.
        Some((_, mask)) if least > 0 && mask.is_power_of_two() => None,
        Some((word, mask @ 1..)) => {
            ladders.shelf.graph.links(word).masked(mask).find(|&link| link >= least)
        }
        _ => ladders.successor(previous, least),
    };
    word.map(|word| ladders.path.set(place, word)).is_some()
}
