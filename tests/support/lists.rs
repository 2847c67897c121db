//! Random word lists, with marks and moves.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use word_ladder::{Dictionary, Edit, Moves};

use super::oracle::{Oracle, Words};

#[derive(Clone, Debug)]
pub struct List {
    pub moves: Moves,
    /// In any order, with duplicates and other lengths.
    pub array: Vec<String>,
    pub common: Words,
    /// Half of all lists have no hidden words and no ranks.
    pub hidden: Vec<String>,
    pub ranked: Vec<String>,
    /// Words to ask about, listed or not.
    pub asked: Vec<String>,
    /// Whether its dictionary was opened from a small image. It then has no ranks.
    pub is_small: bool,
}

impl List {
    pub fn words(&self) -> Words {
        self.array.iter().filter(|word| !word.is_empty()).cloned().collect()
    }

    pub fn oracle(&self) -> Oracle {
        let mut oracle = Oracle::new(self.words(), &self.common, &self.hidden, &self.ranked);
        oracle.moves = self.moves;
        oracle
    }

    pub fn dictionary(&self) -> Dictionary<'static> {
        let plain = Dictionary::from_words(&self.array).unwrap();
        let marked = plain
            .with_edit_words(Edit::Ranks, &self.ranked)
            .unwrap()
            .with_edit_words(Edit::Hidden, &self.hidden);
        let marked =
            marked.unwrap().with_edit_words(Edit::Common, &Vec::from_iter(&self.common)).unwrap();
        let full = if self.moves == Moves::CHANGE {
            marked
        } else {
            marked.with_moves(self.moves).unwrap()
        };
        if self.is_small {
            Dictionary::from_owned_image(full.without_links().unwrap().to_image().unwrap()).unwrap()
        } else {
            full
        }
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.asked.windows(2).map(|pair| (&*pair[0], &*pair[1]))
    }
}

fn list_of(
    moves: Moves,
    word: impl Strategy<Value = String> + Clone,
    sizes: std::ops::Range<usize>,
) -> impl Strategy<Value = List> {
    let entries = vec((word.clone(), prop::bool::weighted(0.7)), sizes);
    let marks = prop::option::of((vec(word.clone(), 0..6), vec(word.clone(), 0..60)));
    (entries, marks, vec(word, 5), vec("[ab]{0,7}", 0..3), prop::bool::weighted(0.25)).prop_map(
        move |(entries, marks, asked, strays, is_small)| {
            let (hidden, ranked) = marks.unwrap_or_default();
            List {
                moves,
                common: entries
                    .iter()
                    .filter(|entry| entry.1)
                    .map(|entry| entry.0.clone())
                    .collect(),
                array: entries.into_iter().map(|entry| entry.0).chain(strays).collect(),
                hidden,
                ranked: if is_small { vec![] } else { ranked },
                asked,
                is_small,
            }
        },
    )
}

/// Each of the seven sets, and the classic one as often as a third of the time.
fn any_moves() -> impl Strategy<Value = Moves> {
    (1..10_usize).prop_map(|bits| {
        let all = [Moves::CHANGE, Moves::ADD_REMOVE, Moves::ANAGRAM].into_iter().enumerate();
        let chosen = all.filter(|(bit, _)| bits < 8 && bits >> bit & 1 != 0).map(|(_, one)| one);
        chosen.reduce(|a, b| a | b).unwrap_or_default()
    })
}

/// Small alphabets of every byte width. A stem makes words too long for exact sketches.
fn small_lists_for(moves: Moves) -> impl Strategy<Value = List> {
    let alphabets = select(&["ab", "abc", "abcde", "aéÿ", "aé中😀", "бвг"][..]);
    (alphabets, 1..=5_usize, select(&["", "", "qqq", "qqqqqqqqя"][..])).prop_flat_map(
        move |(alphabet, size, stem)| {
            let least = if moves.contains(Moves::ADD_REMOVE) {
                size.saturating_sub(3).max(1)
            } else {
                size
            };
            let letters = vec(select(Vec::from_iter(alphabet.chars())), least..=size);
            list_of(
                moves,
                letters.prop_map(move |letters| stem.chars().chain(letters).collect()),
                0..70,
            )
        },
    )
}

/// Groups large enough for hubs, in either position, joined by a few direct links. Where lengths may
/// differ, a few short words grow into very many.
fn lists_with_hubs_for(moves: Moves) -> impl Strategy<Value = List> {
    let ideograph = |n: u32| char::from_u32(0x4E00 + n).unwrap();
    let word = (0..3_u32, 0..120_u32, any::<bool>(), 0..32_u32).prop_map(
        move |(few, many, flip, tail)| {
            let (a, b) = if flip { (few * 40, many) } else { (many, few * 40 + 1) };
            match tail {
                0 if moves.contains(Moves::ADD_REMOVE) => {
                    String::from_iter([ideograph(few * 40), 'x'])
                }
                1 if moves.contains(Moves::ANAGRAM) => {
                    String::from_iter([ideograph(b), ideograph(a), 'x'])
                }
                _ => String::from_iter([
                    ideograph(a),
                    ideograph(b),
                    if tail < 28 { 'x' } else { 'y' },
                ]),
            }
        },
    );
    list_of(moves, word, 250..420)
}

/// So many orders of the same letters that they get a hub.
fn anagram_lists() -> impl Strategy<Value = List> {
    let orders = select(&["abcde", "abcdé", "abcd"][..])
        .prop_flat_map(|word| Just(Vec::from_iter(word.chars())).prop_shuffle());
    list_of(
        Moves::CHANGE | Moves::ADD_REMOVE | Moves::ANAGRAM,
        orders.prop_map(String::from_iter),
        150..200,
    )
}

/// Classic lists in which a word has few neighbours, so that ladders are long.
pub fn sparse_lists() -> impl Strategy<Value = List> {
    let word = select(&["[a-e]{4}", "[a-c]{5}", "[ab]{8}", "[a-l]{3}", "qr[a-e]{3}[vwxyz]s"][..]);
    word.prop_flat_map(|word| list_of(Moves::CHANGE, word, 90..150))
}

pub fn small_lists() -> impl Strategy<Value = List> {
    any_moves().prop_flat_map(small_lists_for)
}

pub fn lists_with_hubs() -> impl Strategy<Value = List> {
    any_moves().prop_flat_map(|moves| lists_with_hubs_for(moves | Moves::CHANGE))
}

pub fn lists() -> impl Strategy<Value = List> {
    prop_oneof![24 => small_lists(), 2 => lists_with_hubs(), 1 => anagram_lists()]
}
