//! Takes the words from records. The first ones are held back to tell the layout, and later ones are
//! held to it.

use alloc::vec::Vec;

use super::entries::Entries;
use super::heading::{self, Role};
use super::labels;
use super::layout::{self, Layout};
use super::lines::Line;
use super::record::{self, Record};
use super::report::{Cause, Result, TextError};
use crate::fallible::TryGrow;

pub(super) const SAMPLE_ROWS: usize = 1000;

pub(super) struct Table<'e, 's> {
    column: Option<&'e str>,
    entries: &'e mut Entries<'s>,
    /// The sample, and once the layout is known, the rows above the list.
    held: Vec<Record>,
    layout: Option<Layout>,
    totals: Totals,
}

/// What is needed to tell a spreadsheet's last row from one more word.
#[derive(Default)]
struct Totals {
    rows: usize,
    /// Of the first few numbers in each row, in millionths.
    sums: [u128; 4],
    first_case: Option<labels::Case>,
    /// A row that is a total if no other follows it.
    doubtful: Option<Record>,
}

impl<'e, 's> Table<'e, 's> {
    pub(super) fn new(column: Option<&'e str>, entries: &'e mut Entries<'s>) -> Self {
        Self { column, entries, held: Vec::new(), layout: None, totals: Totals::default() }
    }

    pub(super) fn has_named_column(&self) -> bool {
        self.column.is_some()
    }

    /// The fast path, for a line that is one token of text. Says whether it was taken.
    #[inline]
    pub(super) fn takes_lone_word(&mut self, line: Line<'_>) -> Result<bool> {
        let is_list = matches!(self.layout, Some(Layout::Cells | Layout::Spaces));
        if is_list { self.entries.add(line.text, line.number).map(|()| true) } else { Ok(false) }
    }

    /// It may keep `record`, and leave an empty one in its place.
    pub(super) fn take(&mut self, record: &mut Record) -> Result<()> {
        match self.layout {
            None if record.is_gap() => self
                .held
                .iter_mut()
                .next_back()
                .into_iter()
                .for_each(|above| above.gap_below = true),
            None => {
                self.held.try_push(core::mem::take(record)).map_err(TextError::out_of_memory)?
            }
            Some(_) if record.is_gap() => {}
            Some(layout) => self.read_row(layout, record)?,
        }
        if self.layout.is_none() && self.held.len() == SAMPLE_ROWS { self.decide() } else { Ok(()) }
    }

    pub(super) fn finish(mut self) -> Result<()> {
        if self.layout.is_none() {
            self.decide()?;
        }
        self.totals.doubtful.into_iter().for_each(|total| self.entries.skip(total.line));
        Ok(())
    }

    fn decide(&mut self) -> Result<()> {
        let mut sample = core::mem::take(&mut self.held);
        layout::refuse_hunspell(&sample)?;
        let (above, column) = heading::find(&sample, self.column, |row, role| {
            if role == Role::Skipped {
                self.entries.skip(row.line);
            }
        })?;
        let layout = column.map_or_else(|| layout::find(&sample[above..]), Ok)?;
        self.layout = Some(layout);
        sample
            .drain(..above)
            .try_for_each(|row| self.held.try_push(row))
            .map_err(TextError::out_of_memory)?;
        sample.iter_mut().try_for_each(|row| self.read_row(layout, row))
    }

    fn read_row(&mut self, layout: Layout, row: &mut Record) -> Result<()> {
        // Files joined together repeat their header.
        if row.texts > 1 && self.held.iter().any(|heading| heading.text == row.text) {
            return Ok(());
        }
        if let Some(not_the_last) = self.totals.doubtful.take() {
            self.read_words(layout, &not_the_last)?;
        }
        if matches!(layout, Layout::Numbered | Layout::Column { .. }) && self.totals.end_with(row) {
            self.totals.doubtful = Some(core::mem::take(row));
            return Ok(());
        }
        self.read_words(layout, row)
    }

    fn read_words(&mut self, layout: Layout, row: &Record) -> Result<()> {
        let (entries, beside_text) = (&mut *self.entries, Cause::WordsBesideText.at(row.line));
        // `catch 22` beside a count is one entry, and not a word.
        let is_phrase = |cell: &str| {
            record::tokens(cell).skip_while(|token| !record::is_text(token)).nth(1).is_some()
        };
        match layout {
            // In a row that does not line up, a separator may be hiding before the word.
            Layout::Column { index, width }
                if index > 0 && width.is_some_and(|width| row.cells().count() > width) =>
            {
                return Err(beside_text);
            }
            Layout::Column { index, .. } => match row.cells().nth(index) {
                None | Some("") => entries.skip(row.line),
                Some(word) => entries.add(word, row.line)?,
            },
            Layout::Numbered if row.text_cells > 1 => return Err(beside_text),
            Layout::Numbered
                if row.texts != 1 || row.filled_cells > 1 && row.cells().any(is_phrase) =>
            {
                entries.skip(row.line)
            }
            Layout::Numbered => entries.add(row.first_text(), row.line)?,
            Layout::Spaces if row.filled_cells == 1 => {
                row.tokens().try_for_each(|token| entries.add(token, row.line))?
            }
            Layout::Spaces | Layout::Cells => row
                .cells()
                .filter(|cell| !cell.is_empty())
                .try_for_each(|cell| entries.add(cell, row.line))?,
        }
        Ok(())
    }
}

impl Totals {
    /// Adds a row, and says whether it is labelled as a total and is one: by a sum, or else by a case
    /// that stands out.
    fn end_with(&mut self, row: &Record) -> bool {
        let first_case = *self.first_case.get_or_insert_with(|| labels::case_of(row));
        let (sums, mut is_sum) = (self.sums, false);
        for (sum, number) in self.sums.iter_mut().zip(row.tokens().filter_map(millionths)) {
            // Shares are rounded, so their sum may be a little off.
            let is_near = |sum: u128| {
                number.abs_diff(sum) <= if sum.is_multiple_of(1_000_000) { 0 } else { sum / 200 }
            };
            is_sum |= self.rows > 1 && number > 0 && sums.into_iter().any(is_near);
            *sum = sum.saturating_add(number);
        }
        self.rows += 1;
        (is_sum || labels::case_of(row) != first_case) && labels::is_total(row.first_text())
    }
}

/// A last point or comma begins a fraction, unless it sets off three digits of a larger number.
fn millionths(token: &str) -> Option<u128> {
    let token = token.trim_end_matches('%');
    let split = token
        .rsplit_once(['.', ','])
        .filter(|(whole, rest)| rest.len() != 3 || whole.starts_with('0'));
    let (whole, fraction) = split.filter(|_| token.len() > 1).unwrap_or((token, ""));
    let whole = whole.chars().filter(|c| !".,'".contains(*c));
    let mut digits = whole.chain(fraction.chars().chain(core::iter::repeat('0')).take(6));
    digits
        .try_fold(0_u128, |number, c| number.checked_mul(10)?.checked_add(c.to_digit(10)?.into()))
        .filter(|_| !token.is_empty())
}
