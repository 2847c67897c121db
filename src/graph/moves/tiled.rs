//! The same three moves, where a letter may be several scalar values.

use super::Moves;
use crate::words::lettering::Lettering;

/// As [`Moves::joining`].
pub(super) fn joining(
    moves: Moves,
    lettering: &Lettering<'_>,
    a: &[u8],
    b: &[u8],
) -> Option<Moves> {
    let mut after @ [mut rest_of_a, mut rest_of_b] = [a, b];
    // Only what follows the letters that they share matters.
    loop {
        match after.each_mut().map(|rest| lettering.take_letter(rest)) {
            [None, None] => return None,
            [own, other] if own == other => [rest_of_a, rest_of_b] = after,
            [Some(_), Some(_)] if after[0] == after[1] => {
                return Some(Moves::CHANGE).filter(|&change| moves.allows(change));
            }
            _ => break,
        }
    }
    if after[0] == rest_of_b || after[1] == rest_of_a {
        return Some(Moves::ADD_REMOVE).filter(|_| moves.spans_lengths());
    }
    let count = |letter, word| lettering.letters(word).filter(|&other| other == letter).count();
    let is_in_both = |letter| count(letter, rest_of_a) == count(letter, rest_of_b);
    let is_anagram = || a.len() == b.len() && lettering.letters(rest_of_a).all(is_in_both);
    (moves.allows(Moves::ANAGRAM) && is_anagram()).then_some(Moves::ANAGRAM)
}
