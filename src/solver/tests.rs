//! Arenas smaller than a caller may give, in which even a small list runs out of room.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::base::Solver;
use crate::dictionary::{Dictionary, Edit};
use crate::error::{Error, Result};
use crate::rules::Rules;
use crate::workspace::Buffer;

/// Every kind of query, each as text.
fn answers(solver: &mut Solver<'_>, start: &str, end: &str) -> Vec<Result<String>> {
    let rules = Rules::new();
    vec![
        solver.length(start, end, rules).map(|length| format!("{length:?}")),
        solver.search(start, end, rules).map(|mut search| {
            let mut text =
                format!("{search:?} {:?}", search.familiar_path().map(|path| path.to_string()));
            text += &format!("{:?}", search.nth_path(search.count() / 2));
            search.write_dot(&mut text).unwrap();
            for _ in 0..20 {
                text += &format!("{:?}", search.next_path());
            }
            text
        }),
        solver.hints(start, end, rules).map(|hints| format!("{hints:?}")),
        solver.neighbours(start).map(|words| format!("{:?}", Vec::from_iter(words))),
        solver.check(&[start, end]).map(|verdict| format!("{verdict:?}")),
        Ok(format!("{:?}", solver.puzzle(3, 3, start.len() as u64))),
        Ok(format!("{:?}", solver.stats(None))),
        solver.longest(None, None).map(|found| format!("{found:?}")),
    ]
}

#[test]
fn an_arena_of_any_size_gives_the_whole_solvers_answer_or_none() {
    let letter = |n: usize| char::from_u32(0x430 + n as u32).unwrap();
    // Sparse, so that ladders are long, but for two groups that are large enough for hubs.
    let sparse =
        (0..1000).filter(|n| n * n * 7919 % 1009 < 170).map(|n| [n / 100, n / 10 % 10, n % 10]);
    let words = sparse.chain((0..70).flat_map(|n| [[1, 2, n], [n, 7, 7]]));
    let words = Vec::from_iter(words.map(|word| String::from_iter(word.map(letter))));
    let common =
        Vec::from_iter(words.iter().enumerate().filter(|(n, _)| n % 4 > 0).map(|(_, word)| word));
    let dictionary =
        Dictionary::from_words(&words).unwrap().with_edit_words(Edit::Common, &common).unwrap();
    let image = dictionary.image();
    assert_eq!(image.node_count(), image.word_count() + 2);

    let mut whole = Solver::new(&dictionary).unwrap();
    let mut fitted = 0;
    let mut refused = 0;
    for room in (4..400).chain((400..4000).step_by(37)) {
        let mut buffer = vec![0xAA; image.node_count() + room];
        let mut small = Solver::with_buffer(&dictionary, Buffer::Borrowed(&mut buffer));
        let unlisted = String::from_iter([room % 10, room / 10 % 10, 99].map(letter));
        let [start, end] = [31, 101].map(|factor| &words[room * factor % words.len()]);
        for (start, end) in [(start, end), (&unlisted, end), (end, start)] {
            for (got, wanted) in
                answers(&mut small, start, end).into_iter().zip(answers(&mut whole, start, end))
            {
                if got == Err(Error::BufferTooSmall) {
                    refused += 1;
                } else {
                    assert_eq!(got, wanted, "{start} to {end} in {room} bytes");
                    fitted += 1;
                }
            }
            assert!(small.length(end, &words[0], Rules::new()).is_ok());
        }
    }
    assert!(fitted > 5000 && refused > 1000, "{fitted} fitted, and {refused} did not");
}
