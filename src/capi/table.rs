//! The distance table

use core::mem::MaybeUninit;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::dict::new_dict;
use super::outputs::answer;
use super::pointers::required;
use crate::TableCoverage;

/// How much of a dictionary has its distances worked out.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_table_coverage {
    /// The budget that covers `words_in_all`, but for any component with a ladder of 255 steps or
    /// more.
    pub bytes_for_all: u64,
    /// The words that a table could cover: those in components of three or more.
    pub words_in_all: usize,
    /// The bytes that the table takes.
    pub bytes: usize,
    /// The words in the components that the table covers. It is 0 with no table.
    pub words: usize,
    /// Room for later releases. Set to 0.
    pub reserved: [usize; 5],
}

/// Copies `source`, and works out its distances beforehand in at most `max_bytes` more. Answers are
/// the same, and come sooner.
///
/// A component of n words takes about 0.3 * n * n bytes. The largest that fit are covered first,
/// and the others are searched as before. So are queries with an end that is hidden or not listed,
/// or with words to avoid. The table is never written to an image, and further copies do not have
/// it.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_with_distance_table(
    source: Option<&word_ladder_dict>,
    max_bytes: usize,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    new_dict(dict, || Ok(required(source)?.0.with_distance_table(max_bytes)?))
}

/// What a dictionary's distance table covers, if it has one, and what covering all would take.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_dict_table_coverage(
    dict: Option<&word_ladder_dict>,
    coverage: Option<&mut MaybeUninit<word_ladder_table_coverage>>,
) -> word_ladder_status {
    answer(coverage, || {
        let TableCoverage { words, bytes, words_in_all, bytes_for_all } =
            required(dict)?.0.table_coverage()?;
        let reserved = [0; 5];
        Ok(word_ladder_table_coverage { bytes_for_all, words_in_all, bytes, words, reserved })
    })
}
