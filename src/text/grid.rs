//! Tells rows of several words, which are all taken, from words beside their meanings.

use alloc::vec::Vec;

use super::heading::length_of;
use super::record::{Record, is_text};
use super::report::{Cause, Result, TextError};
use super::separator::Separator;
use crate::fallible::TryGrow;
use crate::words::word;

/// What the rows so far have shown.
#[derive(Default)]
pub(super) struct Grid {
    rows: usize,
    /// The line of the first row that has several texts.
    first_with_several: Option<usize>,
    /// Whether a row before the last does not end in the separator, as those of a list in code do.
    has_unfinished_row: bool,
    first_width: Option<usize>,
    /// The rows of a sheet have equally many cells, even if its last column is empty.
    widths_differ: bool,
    first_length: Option<usize>,
    lengths_differ: bool,
    /// Whether a column has several lengths, or begins late, or is beside numbers.
    has_uneven_column: bool,
    /// As a column of tags does, such as `noun`.
    repeats_down_a_column: bool,
    /// The length and the first bytes of each column's latest text.
    latest: Vec<Option<(usize, u64)>>,
}

impl Grid {
    pub(super) fn follow(&mut self, row: &Record, is_last: bool) -> Result<()> {
        self.rows += 1;
        self.first_with_several = self.first_with_several.or((row.texts > 1).then_some(row.line));
        // A table in Markdown has the separator at both edges.
        let is_finished = row.cells().last() == Some("") && row.cells().next() != Some("");
        self.has_unfinished_row |= !is_finished && !is_last;
        self.widths_differ |= *self.first_width.get_or_insert(row.width) != row.width;
        for (column, text) in row.cells().enumerate().filter(|(_, cell)| is_text(cell)) {
            while self.latest.len() <= column {
                self.latest.try_push(None).map_err(TextError::out_of_memory)?;
            }
            let length = length_of(text);
            let own = (length, word::first_bytes(text.as_bytes()));
            self.lengths_differ |= *self.first_length.get_or_insert(length) != length;
            self.has_uneven_column |=
                self.latest[column].is_none() && self.rows > 1 || row.texts > 1 && row.numbers > 0;
            if let Some(above) = self.latest[column].replace(own) {
                self.has_uneven_column |= above.0 != length;
                self.repeats_down_a_column |=
                    column > 0 && above == own && text.len() <= size_of::<u64>();
            }
        }
        Ok(())
    }

    /// Refuses the rows unless all their texts are plainly words of one list.
    pub(super) fn finish(self, separator: Separator, has_header: bool) -> Result<()> {
        let Some(line) = self.first_with_several else { return Ok(()) };
        let is_spaced = separator == Separator::Spaces;
        // Under a header, the columns may mean different things.
        let is_one_list =
            !has_header && (self.rows == 1 || !self.has_unfinished_row && self.widths_differ);
        let is_even =
            !self.lengths_differ || !is_spaced && self.rows > 1 && !self.has_uneven_column;
        if is_one_list || is_even && !self.repeats_down_a_column {
            Ok(())
        } else if is_spaced {
            Err(Cause::Ambiguous.at(line))
        } else {
            Err(Cause::WordsBesideText.at(line))
        }
    }
}
