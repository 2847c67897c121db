//! Random word lists, with marks.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use word_ladder::Dictionary;

use super::oracle::{Oracle, Words};

#[derive(Clone, Debug)]
pub struct List {
    /// In any order, with duplicates and other lengths.
    pub array: Vec<String>,
    pub common: Words,
    /// Half of all lists have no hidden words and no ranks.
    pub hidden: Vec<String>,
    pub ranked: Vec<String>,
    /// Words to ask about, listed or not.
    pub asked: Vec<String>,
}

impl List {
    pub fn words(&self) -> Words {
        self.array.iter().filter(|word| !word.is_empty()).cloned().collect()
    }

    pub fn oracle(&self) -> Oracle {
        Oracle::new(self.words(), &self.common, &self.hidden, &self.ranked)
    }

    pub fn dictionary(&self) -> Dictionary<'static> {
        let plain = Dictionary::from_words(&self.array).unwrap();
        let marked = plain.with_ranked_words(&self.ranked).unwrap().with_hidden_words(&self.hidden);
        marked.unwrap().with_common_words(&Vec::from_iter(&self.common)).unwrap()
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.asked.windows(2).map(|pair| (&*pair[0], &*pair[1]))
    }
}

fn list_of(
    word: impl Strategy<Value = String> + Clone,
    sizes: std::ops::Range<usize>,
) -> impl Strategy<Value = List> {
    let entries = vec((word.clone(), prop::bool::weighted(0.7)), sizes);
    let marks = prop::option::of((vec(word.clone(), 0..6), vec(word.clone(), 0..60)));
    (entries, marks, vec(word, 5), vec("[ab]{0,7}", 0..3)).prop_map(
        |(entries, marks, asked, strays)| {
            let (hidden, ranked) = marks.unwrap_or_default();
            List {
                common: entries
                    .iter()
                    .filter(|entry| entry.1)
                    .map(|entry| entry.0.clone())
                    .collect(),
                array: entries.into_iter().map(|entry| entry.0).chain(strays).collect(),
                hidden,
                ranked,
                asked,
            }
        },
    )
}

/// Small alphabets of every byte width. A stem makes words too long to pack.
pub fn small_lists() -> impl Strategy<Value = List> {
    let alphabets = select(&["ab", "abc", "abcde", "aéÿ", "aé中😀", "бвг"][..]);
    (alphabets, 1..=5_usize, select(&["", "", "qqq", "qqqqqqqqя"][..])).prop_flat_map(
        |(alphabet, size, stem)| {
            let letters = vec(select(Vec::from_iter(alphabet.chars())), size);
            list_of(letters.prop_map(move |letters| stem.chars().chain(letters).collect()), 0..70)
        },
    )
}

/// Groups large enough for hubs, in either position, joined by a few direct links.
pub fn lists_with_hubs() -> impl Strategy<Value = List> {
    let ideograph = |n: u32| char::from_u32(0x4E00 + n).unwrap();
    let word =
        (0..3_u32, 0..120_u32, any::<bool>(), 0..8_u32).prop_map(move |(few, many, flip, tail)| {
            let (a, b) = if flip { (few * 40, many) } else { (many, few * 40 + 1) };
            String::from_iter([ideograph(a), ideograph(b), if tail < 7 { 'x' } else { 'y' }])
        });
    list_of(word, 250..420)
}

pub fn lists() -> impl Strategy<Value = List> {
    prop_oneof![12 => small_lists(), 1 => lists_with_hubs()]
}
