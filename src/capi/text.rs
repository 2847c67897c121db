//! Dictionaries from the text of a file

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::basics::{word_ladder_dict, word_ladder_status};
use super::dict::{moves_of, new_dict};
use super::pointers::{self, CText, array, known_flags, required, unused, variant};
use super::status::Outcome;
use super::stored::row_to_c;
use crate::fallible::TryGrow;
use crate::words::{Word, word};
use crate::{Cause, Dictionary, Error, Form, ListOptions, Note, TextError, TextReport};

/// A flag: "Tee" and "tee" are different words, in the list and in queries.
pub const WORD_LADDER_KEEP_CASE: u32 = 0x100;
/// A flag: skip entries that hold a capital letter, such as names and acronyms. It does not apply
/// to edits, since a list of words to hide may well be in capitals.
pub const WORD_LADDER_SKIP_CAPITALIZED: u32 = 0x200;
/// A flag: drop the combining characters U+0300 to U+036F, so that letters lose their accents.
pub const WORD_LADDER_FOLD_ACCENTS: u32 = 0x400;
/// A flag: a listed word is returned as the list spelled it, in NFC. It is still matched and sorted
/// as cleaned. Of several spellings the clean one wins, and otherwise the last by bytes.
pub const WORD_LADDER_KEEP_SPELLING: u32 = 0x800;
/// A flag: each extended grapheme cluster (UAX #29) is one letter, as a syllable is in Hindi.
pub const WORD_LADDER_GRAPHEMES: u32 = 0x1000;
/// A flag, for this text alone: its first row is a header, and so has no words.
pub const WORD_LADDER_HEADER: u32 = 0x2000;

// In the header: WORD_LADDER_MAX_TEXT_SIZE WORD_LADDER_MAX_RULES WORD_LADDER_MAX_RULE_LETTERS

/// Why a text was refused.
pub type word_ladder_cause = i32;

/// The text was not refused.
pub const WORD_LADDER_CAUSE_NONE: word_ladder_cause = 0;
// In the header: WORD_LADDER_CAUSE

/// What was read from a text, or why it was refused. Lines count from 1, and 0 means none.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_text_report {
    /// Distinct words kept; for a second list, such as the common words, those that are listed.
    pub words: usize,
    /// Entries that repeat an earlier one, once cleaned.
    pub duplicates: usize,
    /// All that was left out: the rows of a heading, entries that are not words, and those of other
    /// lists.
    pub skipped: usize,
    /// The line of the first skipped entry.
    pub first_skipped_line: usize,
    /// For a second list, the entries that the dictionary does not have.
    pub unlisted: usize,
    /// On a refusal, the line at fault.
    pub line: usize,
    /// On a refusal, its cause.
    pub cause: word_ladder_cause,
    /// On a refusal, the spelling rule or the tile at fault, counting from 1.
    pub rule: usize,
    /// Room for later releases. Set to 0.
    pub reserved: [usize; 8],
}

/// The form of a text, for a caller who would rather state it than have it worked out.
pub type word_ladder_form = i32;

// In the header: WORD_LADDER_FORM

/// What a note of the reader's is about. A column may also be a field or a named array.
pub type word_ladder_note = i32;

// In the header: WORD_LADDER_NOTE

/// Is called with each note on how a text is read: `size` bytes, with no NUL, that last only for
/// the call and may hold any character. `line` is that of a heading or an entry, and otherwise 0.
/// It must not throw or jump out.
pub type word_ladder_note_fn = Option<
    extern "C" fn(
        context: *mut c_void,
        note: word_ladder_note,
        line: usize,
        text: *const c_char,
        size: usize,
    ),
>;

/// Every option of word_ladder_dict_from_text_with. Set every field that you do not need to 0. The
/// moves, the spelling rules, the tiles and most flags travel in the image, and apply alike to the
/// list, to edits and to query words. WORD_LADDER_SKIP_CAPITALIZED, WORD_LADDER_HEADER and the
/// other fields are for this text alone.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_list_options {
    /// As for word_ladder_dict_from_text.
    pub flags: u32,
    /// As for word_ladder_dict_with_moves. 0 means WORD_LADDER_MOVE_CHANGE.
    pub moves: u32,
    /// Spelling rules, as "FROM=TO,FROM=TO": "ph=f", or "'=" to drop a character. A rule comes
    /// before case and accent folding, so one with the same letter on both sides keeps its accent.
    /// A lower-case FROM matches capitals too, and the longest FROM wins. A rule for a combining
    /// mark also applies within a composed letter. Rules under which a clean word would be
    /// respelled again are refused.
    pub spell: CText,
    /// The column of a sheet that has the words, by its header or by its number from 1; or the
    /// field or the array that has them, in JSON or source code, or a map's `keys` or `values`.
    /// Case does not matter.
    pub column: CText,
    /// Further columns. The words of each are taken.
    pub columns: *const *const c_char,
    /// How many `columns` there are.
    pub column_count: usize,
    /// The form of the text, or 0 to have it worked out.
    pub read: word_ladder_form,
    /// It is called with `context` for each note on how the text is read.
    pub note: word_ladder_note_fn,
    /// For `note`.
    pub context: *mut c_void,
    /// Sequences that are each one letter, as "sz,cs". They are matched in the clean word, from the
    /// left and longest first. Every move, length and count then goes by those letters.
    pub tiles: CText,
    /// Room for later releases. Must be 0.
    pub reserved: [usize; 2],
}

/// Calls `read` with C's options and its note callback, converted for the Rust API.
///
/// # Safety
/// The header's contract.
pub(super) unsafe fn with_options<T>(
    given: &word_ladder_list_options,
    read: impl FnOnce(&ListOptions<'_>, &mut dyn FnMut(Note<'_>)) -> Outcome<T>,
) -> Outcome<T> {
    unused(&given.reserved)?;
    known_flags(
        given.flags,
        WORD_LADDER_KEEP_CASE
            | WORD_LADDER_SKIP_CAPITALIZED
            | WORD_LADDER_FOLD_ACCENTS
            | WORD_LADDER_KEEP_SPELLING
            | WORD_LADDER_GRAPHEMES
            | WORD_LADDER_HEADER,
    )?;
    // SAFETY: by the caller.
    let more = unsafe { pointers::words(given.columns, given.column_count) }?;
    let mut columns = Vec::new();
    for column in given.column.bytes().into_iter().chain(more.iter().map(Word::bytes)) {
        columns.try_push(word::text(column)?)?;
    }
    let mut options = ListOptions::new()
        .keep_case(given.flags & WORD_LADDER_KEEP_CASE != 0)
        .skip_capitalized(given.flags & WORD_LADDER_SKIP_CAPITALIZED != 0)
        .fold_accents(given.flags & WORD_LADDER_FOLD_ACCENTS != 0)
        .spell(word::text(given.spell.bytes().unwrap_or_default())?)
        .keep_spelling(given.flags & WORD_LADDER_KEEP_SPELLING != 0)
        .graphemes(given.flags & WORD_LADDER_GRAPHEMES != 0)
        .tiles(word::text(given.tiles.bytes().unwrap_or_default())?)
        .moves(moves_of(given.moves)?.unwrap_or_default())
        .header(given.flags & WORD_LADDER_HEADER != 0)
        .columns(&columns);
    let forms =
        [Form::Lines, Form::Csv, Form::Tsv, Form::Json, Form::Source, Form::Exact, Form::Words];
    if given.read != 0 {
        options = options.read(variant(given.read, &forms, |form| form as i32)?);
    }
    read(&options, &mut |Note { kind, line, text }| {
        if let Some(note) = given.note {
            note(given.context, kind as i32, line.unwrap_or(0), text.as_ptr().cast(), text.len());
        }
    })
}

/// Zeroes a report. Unlike other outputs, a report may be NULL, and is also written after a
/// failure.
pub(super) fn blanked<R: Default>(report: Option<&mut MaybeUninit<R>>) -> Option<&mut R> {
    report.map(|report| report.write(R::default()))
}

pub(super) fn reported<T>(
    report: Option<&mut word_ladder_text_report>,
    result: Result<(T, TextReport), TextError>,
) -> Outcome<T> {
    match (report, &result) {
        (None, _) => {}
        (Some(report), Ok((_, read))) => {
            report.words = read.words;
            report.duplicates = read.duplicates;
            report.skipped = read.skipped;
            report.first_skipped_line = read.first_skipped_line.unwrap_or(0);
            report.unlisted = read.unlisted;
        }
        (Some(report), Err(refusal)) => {
            report.cause = refusal.cause as i32;
            report.line = refusal.line.unwrap_or(0);
            report.rule = refusal.rule.unwrap_or(0);
        }
    }
    Ok(result.map_err(Error::from)?.0)
}

/// Reads the contents of a word-list file: a word a line, many on a line, a sheet with columns,
/// JSON, or an array in source code.
///
/// `text` needs no NUL. Words are folded to lower case and normalised to NFC, and so are the words
/// of every query on this dictionary. A text that has no one reading is refused. `flags`
/// takes those at the top of this section. `report` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_text(
    text: *const c_char,
    size: usize,
    flags: u32,
    report: Option<&mut MaybeUninit<word_ladder_text_report>>,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    let options = word_ladder_list_options { flags, ..Default::default() };
    // SAFETY: the header's contract.
    unsafe { word_ladder_dict_from_text_with(text, size, Some(&options), report, dict) }
}

/// Like word_ladder_dict_from_text, with every option: moves and spelling too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_text_with(
    text: *const c_char,
    size: usize,
    options: Option<&word_ladder_list_options>,
    report: Option<&mut MaybeUninit<word_ladder_text_report>>,
    dict: Option<&mut MaybeUninit<*mut word_ladder_dict>>,
) -> word_ladder_status {
    let report = blanked(report);
    // SAFETY: the header's contract.
    new_dict(dict, || unsafe {
        let text = array(text.cast::<u8>(), size)?;
        with_options(required(options)?, |options, notes| {
            reported(report, Dictionary::from_text_noting(text, options, notes))
        })
    })
}

/// A short English text for any cause. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_cause_text(cause: word_ladder_cause) -> *const c_char {
    let other = if cause == WORD_LADDER_CAUSE_NONE { c"not refused" } else { c"unknown cause" };
    row_to_c(Cause::text_of(cause).or(Some(other.to_bytes_with_nul())))
}
