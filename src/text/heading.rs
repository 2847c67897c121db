//! Finds the titles and the header above a list.

use super::labels::{self, Case, case_of};
use super::layout::{self, Layout};
use super::record::Record;
use super::report::{Cause, Result};

const MAX_HEADING_ROWS: usize = 16;

/// How many rows below a row are compared with it.
const CONTEXT_ROWS: usize = 32;

/// Weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// The list starts here.
    Entry,
    /// It may be a title or words, so the text is refused.
    InDoubt,
    /// Most likely a heading. It counts as skipped, so the caller is told.
    Skipped,
    Heading,
}

/// What a row holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    NoText,
    OneWord,
    /// Several words with only spaces between them.
    Phrase,
    Cells,
}

/// The rows that a rule is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    /// Words beside numbers.
    Table,
    /// A word to a line, or to a cell.
    List,
    /// Lines of words with spaces between, which look much like a title.
    Lines,
    Nothing,
}

type Rule = (&'static [Shape], &'static [Above], fn(&Signs<'_>) -> bool, Role);

/// A row takes the strongest role of the rules that fit it, so their order does not matter.
#[rustfmt::skip]
const RULES: [Rule; 16] = {
    use {Above::*, Role::*, Shape::*};
    const WORDS: &[Above] = &[List, Lines];
    const ROWS: &[Above] = &[Table, List, Lines];
    [
        (&[NoText], &[Table, List, Lines, Nothing], |s| s.row.tokens == 1, Skipped),
        (&[OneWord], ROWS, |s| s.has_colon() && !s.row.is_numbered(), Skipped),
        (&[OneWord], &[Table], |s| s.lacks_number() && s.below.iter().all(Record::is_numbered), Skipped),
        (&[OneWord], &[Table], |s| s.lacks_number() && !s.has_colon() && (s.is_titled() || s.is_set_apart() || s.is_above_header()), Heading),
        (&[OneWord], WORDS, |s| s.names_words() && (s.case_stands_out() || s.is_odd_word_out()), Skipped),
        (&[OneWord], ROWS, |s| s.capital_stands_out() && (s.is_set_apart() || s.below[0].filled_cells > s.row.filled_cells), Skipped),
        (&[OneWord, Phrase], ROWS, |s| s.is_above_header() && labels::names_the_words(&s.below[0]), Skipped),
        (&[Phrase, Cells], &[Table], |s| !s.row.is_numbered(), Skipped),
        (&[Phrase, Cells], &[Table], |s| s.is_titled() || labels::count(s.row) > 0, Heading),
        (&[Phrase], &[List], |s| s.below.len() > 1 || s.below[0].filled_cells > 1, Skipped),
        (&[Phrase], &[List], |s| s.is_titled(), Heading),
        (&[Phrase], WORDS, |s| s.signs_of_a_title() == 1, InDoubt),
        (&[Phrase], WORDS, |s| s.signs_of_a_title() > 1 || s.has_colon(), Heading),
        (&[Cells], WORDS, |s| s.is_mostly_labels() || s.capital_stands_out() && s.row.texts().all(|text| text.starts_with(char::is_uppercase)), InDoubt),
        (&[Cells], WORDS, |s| if s.is_mostly_labels() { !s.has_cells_below() } else { s.row.phrases > 0 && s.is_titled() || s.names_words() && !s.has_cells_below() && s.below.len() > 1 }, Heading),
        (&[Cells], &[Nothing], |s| labels::count(s.row) >= s.row.texts, Heading),
    ]
};

/// How many rows lie above the list, and the column of words if that is named. `note` hears the role
/// of each such row.
pub(super) fn find(
    rows: &[Record],
    column: Option<&str>,
    mut note: impl FnMut(&Record, Role),
) -> Result<(usize, Option<Layout>)> {
    let number = column.and_then(|column| column.parse::<usize>().ok()?.checked_sub(1));
    if let Some(name) = column.filter(|_| number.is_none()) {
        let mut headers = rows.iter().take(MAX_HEADING_ROWS).zip(1..);
        let found = headers.find_map(|(row, above)| {
            Some((above, Some(Layout::under(row, |cell| labels::is_named(name, cell))?)))
        });
        return found.ok_or(Cause::NoSuchColumn.nowhere());
    }
    if number.is_some_and(|index| rows.iter().all(|row| row.cells().count() <= index)) {
        return Err(Cause::NoSuchColumn.nowhere());
    }
    let (numbered, mut above) = (number.map(|index| Layout::Column { index, width: None }), 0);
    while let Some((row, below)) = rows[above..].split_first().filter(|_| above < MAX_HEADING_ROWS)
    {
        let signs = Signs { row, below: &below[..below.len().min(CONTEXT_ROWS)] };
        let named = signs.named_column();
        match signs.role() {
            _ if named.is_some() => return Ok((above + 1, numbered.or(named))),
            Role::InDoubt if numbered.is_some() => note(row, Role::Skipped),
            Role::InDoubt if signs.is_mostly_labels() && row.text_cells > 1 => {
                return Err(Cause::WordsBesideText.at(row.line));
            }
            Role::InDoubt => return Err(Cause::Ambiguous.at(row.line)),
            Role::Entry => break,
            role => note(row, role),
        }
        above += 1;
        // Below a header, a row with no number is an entry that lacks one.
        if row.text_cells > 1 && row.phrases == 0 && labels::count(row) > 0 {
            break;
        }
    }
    Ok((above, numbered))
}

struct Signs<'r> {
    row: &'r Record,
    below: &'r [Record],
}

impl Signs<'_> {
    fn role(&self) -> Role {
        let shape = match (self.row.texts, self.row.text_cells) {
            (0, _) => Shape::NoText,
            (1, _) => Shape::OneWord,
            (_, 1) => Shape::Phrase,
            _ => Shape::Cells,
        };
        let above = match layout::guess(self.below) {
            _ if self.below.is_empty() => Above::Nothing,
            Some(Layout::Numbered) => Above::Table,
            Some(Layout::Cells) => Above::List,
            _ => Above::Lines,
        };
        let fitting = RULES
            .iter()
            .filter(|rule| rule.0.contains(&shape) && rule.1.contains(&above) && rule.2(self));
        fitting.map(|rule| rule.3).fold(Role::Entry, Role::max)
    }

    /// If this is a header with one label for the words, above several columns of text.
    fn named_column(&self) -> Option<Layout> {
        let Self { row, below } = *self;
        let layout = Layout::under(row, labels::is_word_label)?;
        // A title such as `Words, sorted` may have the real header below it.
        let is_title = row.phrases > 0 && self.is_set_apart()
            || below.first().is_some_and(|next| {
                !next.has_number() && labels::names_the_words(next) && labels::count(next) > 1
            });
        // `word,wore,gore` may be no more than the first line of a list.
        let rows = || below.iter().chain([row]);
        let is_grid = row.texts >= 8
            || rows().all(|row| layout::have_one_length(row.texts()))
            || row.texts().chain(below.iter().flat_map(Record::texts)).is_sorted()
            || 2 * below
                .iter()
                .filter(|other| other.cells().count() != row.cells().count())
                .count()
                >= below.len();
        let is_header = labels::count(row) > 1 || below.iter().all(Record::has_number) || !is_grid;
        (is_header
            && row.filled_cells > 1
            && self.has_cells_below()
            && !row.has_number()
            && !is_title)
            .then_some(layout)
    }

    fn names_words(&self) -> bool {
        labels::names_the_words(self.row)
    }

    fn is_mostly_labels(&self) -> bool {
        labels::count(self.row) >= self.row.texts.div_ceil(2).max(2)
    }

    fn has_colon(&self) -> bool {
        self.row.ends_with(&[':', '='])
    }

    fn is_titled(&self) -> bool {
        self.names_words() || self.has_colon() || self.capital_stands_out()
    }

    /// Above lines of words, one sign alone leaves a title in doubt.
    fn signs_of_a_title(&self) -> usize {
        let (own, next) = (self.row.texts, self.below[0].texts);
        let signs = [
            self.capital_stands_out(),
            self.is_set_apart()
                && (self.below.len() > 1 && own != next || 2 * own <= next || self.is_titled()),
            self.names_words()
                && (own != next || labels::count(self.row) > 1 || self.capital_stands_out()),
        ];
        signs.into_iter().filter(|&sign| sign).count()
    }

    fn lacks_number(&self) -> bool {
        !self.row.is_numbered()
            || !self.row.has_number() && self.below.iter().any(Record::has_number)
    }

    fn is_above_header(&self) -> bool {
        self.below[0].text_cells > 1 && !self.below[0].is_numbered()
    }

    fn has_cells_below(&self) -> bool {
        self.below.iter().any(|row| row.text_cells > 1)
    }

    /// There is a gap below this row, and not below every row.
    fn is_set_apart(&self) -> bool {
        self.row.gap_below && (self.below.len() <= 1 || !self.below[0].gap_below)
    }

    fn case_stands_out(&self) -> bool {
        // A title may go on for some lines.
        let list_start =
            self.below.iter().position(|row| row.phrases == 0 || case_of(row) == Case::Lower);
        self.below[list_start.unwrap_or(0)..].iter().all(|row| case_of(row) != case_of(self.row))
    }

    fn capital_stands_out(&self) -> bool {
        case_of(self.row) != Case::Lower && self.case_stands_out()
    }

    /// Enough words below are sorted, or of one length, that it is not by chance, and this one is not.
    fn is_odd_word_out(&self) -> bool {
        let (own, below) = ([self.row.first_text()], self.below.iter().map(Record::first_text));
        let all = own.into_iter().chain(below.clone());
        self.below.len() >= 8 && below.clone().is_sorted() && !all.clone().is_sorted()
            || self.below.len() >= 3
                && layout::have_one_length(below)
                && !layout::have_one_length(all)
    }
}
