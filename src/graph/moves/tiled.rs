//! The same three moves, where a letter may be several scalar values.

use super::{Moves, anagram};
use crate::numbers::Numbers;
use crate::words::{Id, Lettering, Rows};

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

/// As [`Moves::neighbours`]. The same bytes may be split into other letters in another word, so
/// each word that is found by its bytes is then checked by its letters.
pub(super) fn neighbours(
    moves: Moves,
    lettering: &Lettering<'_>,
    rows: &Rows<'_>,
    anagram_order: Numbers<'_>,
    word: &[u8],
    visit: &mut dyn FnMut(Id),
) {
    let move_to = |id| joining(moves, lettering, word, rows.word(id));
    let mut same_prefix = rows.ids();
    let mut offset = 0;
    let mut rest = word;
    loop {
        // A word counts at the first letter in which it differs, so that it comes once.
        let mut visit_if_step = |id: Id| {
            let pairs = lettering.letters(word).zip(lettering.letters(rows.word(id)));
            let shared: usize =
                pairs.take_while(|(a, b)| a == b).map(|(letter, _)| letter.len()).sum();
            if shared == offset && move_to(id).is_some_and(|found| found != Moves::ANAGRAM) {
                visit(id);
            }
        };
        let mut suffix = rest;
        let own = lettering.take_letter(&mut suffix);
        let mut ids = same_prefix.clone();
        while let Some(first) = ids.next() {
            let next = rows.word(first).get(offset..).unwrap_or_default();
            let Some(letter) = lettering.letters(next).next() else { continue };
            // Take together all the words that surely have this letter next. With the tile `sz`,
            // those that go on with `sa` have the letter `s`, but not all that go on with `s` do.
            let alike = lettering
                .settling(next)
                .map_or(first..first + 1, |bytes| rows.narrow(first..ids.end, offset, bytes));
            ids.start = alike.end.max(ids.start);
            let endings = [own.map(|_| suffix), moves.spans_lengths().then_some(rest)];
            for ending in endings.into_iter().flatten() {
                if let Some(id) = rows.ending(alike.clone(), offset + letter.len(), ending) {
                    visit_if_step(id);
                }
            }
        }
        let Some(own) = own else { break };
        if moves.spans_lengths()
            && let Some(id) = rows.ending(same_prefix.clone(), offset, suffix)
        {
            visit_if_step(id);
        }
        same_prefix = rows.narrow(same_prefix, offset, own);
        offset += own.len();
        rest = suffix;
    }
    if moves.allows(Moves::ANAGRAM) {
        anagram::neighbours(rows, anagram_order, word, &mut |id| {
            if move_to(id) == Some(Moves::ANAGRAM) {
                visit(id);
            }
        });
    }
}
