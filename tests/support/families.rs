//! Worst-case lists whose answers are known in closed form.

pub struct Case {
    pub start: String,
    pub end: String,
    /// Holds both ends.
    pub words: Vec<String>,
    /// 0 if there is no ladder.
    pub length: usize,
    /// Saturates.
    pub count: u64,
}

impl Case {
    fn first_to_last(words: Vec<String>, length: usize, count: u64) -> Self {
        Self { start: words[0].clone(), end: words[words.len() - 1].clone(), words, length, count }
    }
}

fn letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

fn ideograph(index: usize) -> char {
    let (three_bytes, four_bytes) = ('\u{4E00}'..='\u{9FFF}', '\u{20000}'..='\u{2FFFF}');
    three_bytes.chain(four_bytes).nth(index).unwrap()
}

/// Every word of `size` letters from `first..first + letters`, sorted.
fn all_words(first: usize, letters: usize, size: usize) -> Vec<String> {
    let digit = |number: usize, place| letter(first + number / letters.pow(place) % letters);
    (0..letters.pow(size as u32))
        .map(|n| (0..size as u32).rev().map(|place| digit(n, place)).collect())
        .collect()
}

fn factorial(n: usize) -> u64 {
    (1..=n as u64).product()
}

/// All words of a size over an alphabet. The positions change in any order.
pub fn hypercube(size: usize, letters: usize) -> Case {
    Case::first_to_last(all_words(0, letters, size), size + 1, factorial(size))
}

/// Two full spaces with no letter in common.
pub fn halves(size: usize, letters: usize) -> Case {
    Case::first_to_last(
        [all_words(0, letters, size), all_words(letters, letters, size)].concat(),
        0,
        0,
    )
}

/// A chain of cubes, corner to corner. Blocks of letters take turns to move up the alphabet.
pub fn diamonds(cubes: usize, dimensions: usize) -> Case {
    let mut blocks = vec!["a".repeat(dimensions); cubes.div_ceil(25).max(2)];
    let mut words = vec![blocks.concat()];
    for cube in 0..cubes {
        let (round, block) = (cube / blocks.len(), cube % blocks.len());
        for corner in all_words(round, 2, dimensions).into_iter().skip(1) {
            blocks[block] = corner;
            words.push(blocks.concat());
        }
    }
    Case::first_to_last(
        words,
        dimensions * cubes + 1,
        factorial(dimensions).saturating_pow(cubes as u32),
    )
}

/// One path with no short cuts. Each round sweeps the last path to and fro, a new pair of letters
/// climbing `aa ab bb bc ...` between the sweeps.
pub fn snake(steps: usize) -> Case {
    let mut path = vec![String::new()];
    while path.len() <= steps {
        let mut longer = Vec::new();
        for stair in 0..51_usize {
            let prefix = String::from_iter([letter(stair / 2), letter(stair.div_ceil(2))]);
            let sweep = if stair % 2 == 0 { path.len() } else { 1 };
            longer.extend(path[..sweep].iter().map(|word| format!("{prefix}{word}")));
            if stair % 2 == 0 {
                path.reverse();
            }
            if longer.len() > steps {
                break;
            }
        }
        path = longer;
    }
    path.truncate(steps + 1);
    Case::first_to_last(path, steps + 1, 1)
}

/// A snake whose letters lie eight apart, so that they all fall in one lane of a one-shot call's
/// sketches. The rest of each word is padding, up to `letters`.
pub fn sparse_snake(steps: usize, letters: usize) -> Case {
    let spread = |word: &String| {
        let spaced = String::from_iter(word.chars().map(|letter| format!("aaaaaaa{letter}")));
        format!("{spaced:a>letters$}")
    };
    Case::first_to_last(snake(steps).words.iter().map(spread).collect(), steps + 1, 1)
}

/// One ladder, with 2^`cubes` dead ends hanging off the start, the end, or both.
pub fn trap(cubes: usize, at_start: bool, at_end: bool) -> Case {
    let (spine, maze) = (snake(2 * cubes + 2), diamonds(cubes, 2).words);
    let ladder = spine.words.iter().map(|stem| format!("{stem}{}", maze[0])).collect();
    let mut case = Case::first_to_last(ladder, spine.length, 1);
    for (stem, _) in [(spine.start, at_start), (spine.end, at_end)].iter().filter(|end| end.1) {
        case.words.extend(maze[1..].iter().map(|tail| format!("{stem}{tail}")));
    }
    case
}

fn row(head: char, tails: impl Iterator<Item = usize>) -> impl Iterator<Item = String> {
    tails.map(move |tail| String::from_iter([head, ideograph(tail)]))
}

/// The only ladder crosses `size` words that all differ in one position.
pub fn clique(size: usize) -> Case {
    let words = row('始', 0..1).chain(row('中', 0..size)).chain(row('終', size - 1..size));
    Case::first_to_last(words.collect(), 4, 1)
}

/// Two layers of `size` words, with every pair between them on a shortest ladder.
pub fn biclique(size: usize) -> Case {
    let words = row('始', 0..=size)
        .chain(row('中', 1..=2 * size))
        .chain(row('終', size + 1..=2 * size + 1));
    Case::first_to_last(words.collect(), 6, (size as u64).pow(2))
}

/// Eight long words that differ at the front, in the middle and at the back.
pub fn long_words(size: usize) -> Case {
    let (left, right) = ("a".repeat((size - 3) / 2), "a".repeat((size - 2) / 2));
    let spread =
        |core: &String| format!("{}{left}{}{right}{}", &core[..1], &core[1..2], &core[2..]);
    Case::first_to_last(all_words(0, 2, 3).iter().map(spread).collect(), 4, 6)
}

/// Words that share long prefixes and suffixes: `aaa baa bba bbb`.
pub fn thermometer(size: usize) -> Case {
    let words = (0..=size).map(|risen| "b".repeat(risen) + &"a".repeat(size - risen));
    Case::first_to_last(words.collect(), size + 1, 1)
}

/// `size` ladders that pass one by one through a large hub, whose few onward members lie on both
/// sides of the others.
pub fn funnel(size: usize) -> Case {
    let column = |last: char| (0..size).map(move |n| String::from_iter([ideograph(n), last, 'a']));
    let ways_out = ["bya", "😀ya", "byb", "😀yb", "cyb"].map(String::from);
    let words =
        ["axa".to_owned()].into_iter().chain(column('x')).chain(column('y')).chain(ways_out);
    Case::first_to_last(words.collect(), 6, 2 * size as u64)
}
