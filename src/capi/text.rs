//! Dictionaries from the text of a file

use alloc::vec::Vec;
use core::ffi::{c_char, c_void};

use super::basics::word_ladder_status;
use super::codes::codes;
use super::dict::{moves_of, word_ladder_dict};
use super::handle;
use super::pointers::{self, array, known_flags, output, required, string, unused};
use super::status::{Outcome, status_of};
use crate::fallible::TryGrow;
use crate::words::word::{self, Entry};
use crate::{Cause, Dictionary, Error, Form, ListOptions, Note, NoteKind, TextError, TextReport};

/// A flag: "Tee" and "tee" are different words, in the list and in queries.
pub const WORD_LADDER_KEEP_CASE: u32 = 0x100;
/// A flag: skip entries that hold a capital letter, such as names and acronyms.
pub const WORD_LADDER_SKIP_CAPITALIZED: u32 = 0x200;
/// A flag: drop the combining characters U+0300 to U+036F, so that letters lose their accents.
pub const WORD_LADDER_FOLD_ACCENTS: u32 = 0x400;
/// A flag: a listed word is returned as the list spelled it, in NFC. It is still matched and sorted
/// as cleaned. Of several spellings the clean one wins, and otherwise the last by bytes.
pub const WORD_LADDER_KEEP_SPELLING: u32 = 0x800;
/// A flag: each extended grapheme cluster (UAX #29) is one letter, as a syllable is in Hindi.
pub const WORD_LADDER_GRAPHEMES: u32 = 0x1000;

/// The most bytes of text in a list.
pub const WORD_LADDER_MAX_TEXT_SIZE: usize = 268_435_456;
/// The most spelling rules in a dictionary, and the most tiles.
pub const WORD_LADDER_MAX_RULES: usize = 1024;
/// The most spelling rules in an image that release 1.1.0 opens.
pub const WORD_LADDER_MAX_SPELLING_RULES: usize = 64;
/// The most letters in a tile, or on either side of a spelling rule.
pub const WORD_LADDER_MAX_RULE_LETTERS: usize = 8;

const _: () = assert!(
    WORD_LADDER_MAX_TEXT_SIZE == crate::MAX_TEXT_SIZE
        && WORD_LADDER_MAX_RULES == crate::MAX_RULES
        && WORD_LADDER_MAX_SPELLING_RULES == crate::MAX_SPELLING_RULES
        && WORD_LADDER_MAX_RULE_LETTERS == crate::MAX_RULE_LETTERS
);

/// Why a text was refused.
pub type word_ladder_cause = i32;

/// The text was not refused.
pub const WORD_LADDER_CAUSE_NONE: word_ladder_cause = 0;
/// Bytes that are not UTF-8, as in Latin-1.
pub const WORD_LADDER_CAUSE_NOT_UTF8: word_ladder_cause = 1;
/// UTF-16 that is damaged.
pub const WORD_LADDER_CAUSE_BAD_UTF16: word_ladder_cause = 2;
/// No longer given: text that was once read as Latin-1 and saved again is taken as it is.
pub const WORD_LADDER_CAUSE_DOUBLE_ENCODED: word_ladder_cause = 3;
/// Control bytes that no text holds, as in UTF-16 with no byte-order mark.
pub const WORD_LADDER_CAUSE_BINARY: word_ladder_cause = 4;
/// A Hunspell dictionary.
pub const WORD_LADDER_CAUSE_HUNSPELL: word_ladder_cause = 5;
/// XML, HTML or RTF.
pub const WORD_LADDER_CAUSE_MARKUP: word_ladder_cause = 6;
/// JSON, or an array in source code, that is malformed or holds no list of strings.
pub const WORD_LADDER_CAUSE_BAD_JSON: word_ladder_cause = 7;
/// Words beside other text, such as definitions, where no column is named.
pub const WORD_LADDER_CAUSE_WORDS_BESIDE_TEXT: word_ladder_cause = 8;
/// A line that may be a title or words, or a phrase or several words.
pub const WORD_LADDER_CAUSE_AMBIGUOUS: word_ladder_cause = 9;
/// Most of the entries are not words.
pub const WORD_LADDER_CAUSE_MOSTLY_NOT_WORDS: word_ladder_cause = 10;
/// There are no words.
pub const WORD_LADDER_CAUSE_NO_WORDS: word_ladder_cause = 11;
/// Too many bytes or words.
pub const WORD_LADDER_CAUSE_TOO_LARGE: word_ladder_cause = 12;
/// Too many letters in a word, or more than 30 combining marks in a row.
pub const WORD_LADDER_CAUSE_WORD_TOO_LONG: word_ladder_cause = 13;
/// An entry beyond ASCII, in a build without the Unicode tables.
pub const WORD_LADDER_CAUSE_NEEDS_UNICODE: word_ladder_cause = 14;
/// An allocation failed.
pub const WORD_LADDER_CAUSE_OUT_OF_MEMORY: word_ladder_cause = 15;
/// Ranks in alphabetical order, which cannot be the order of familiarity.
pub const WORD_LADDER_CAUSE_ALPHABETICAL: word_ladder_cause = 16;
/// A line of used puzzles that is not a start and an end.
pub const WORD_LADDER_CAUSE_NOT_PAIRS: word_ladder_cause = 17;
/// A spelling rule that is not FROM=TO with letters as its TO, or that is too long.
pub const WORD_LADDER_CAUSE_MALFORMED_RULE: word_ladder_cause = 18;
/// A spelling rule with the FROM of an earlier one, and another TO.
pub const WORD_LADDER_CAUSE_CONTRADICTORY_RULE: word_ladder_cause = 19;
/// A spelling rule under which a clean word would be respelled again, and so not be found.
pub const WORD_LADDER_CAUSE_UNSTABLE_RULE: word_ladder_cause = 20;
/// More spelling rules than WORD_LADDER_MAX_RULES.
pub const WORD_LADDER_CAUSE_TOO_MANY_RULES: word_ladder_cause = 21;
/// Moves, spelling rules or other letters, in a build that has left those out.
pub const WORD_LADDER_CAUSE_NEEDS_FEATURE: word_ladder_cause = 22;
/// The column or the field that the caller named is not in the text.
pub const WORD_LADDER_CAUSE_NO_SUCH_COLUMN: word_ladder_cause = 23;
/// Arrays or objects nested more than 32 deep.
pub const WORD_LADDER_CAUSE_TOO_DEEP: word_ladder_cause = 24;
/// A spreadsheet, or another office file.
pub const WORD_LADDER_CAUSE_SPREADSHEET: word_ladder_cause = 25;
/// A picture.
pub const WORD_LADDER_CAUSE_PICTURE: word_ladder_cause = 26;
/// An archive.
pub const WORD_LADDER_CAUSE_ARCHIVE: word_ladder_cause = 27;
/// Numbers and no words. WORD_LADDER_FORM_EXACT takes numbers as words.
pub const WORD_LADDER_CAUSE_NUMBERS: word_ladder_cause = 28;
/// WORD_LADDER_FORM_EXACT, with accents to fold or spelling rules.
pub const WORD_LADDER_CAUSE_EXACT_AND_CLEANED: word_ladder_cause = 29;
/// A tile that is not letters or is too long, or more tiles than WORD_LADDER_MAX_RULES.
pub const WORD_LADDER_CAUSE_BAD_TILE: word_ladder_cause = 30;

codes! {
    Cause as word_ladder_cause, in code_of and cause_of:
    NotUtf8 = WORD_LADDER_CAUSE_NOT_UTF8,
    BadUtf16 = WORD_LADDER_CAUSE_BAD_UTF16,
    DoubleEncoded = WORD_LADDER_CAUSE_DOUBLE_ENCODED,
    Binary = WORD_LADDER_CAUSE_BINARY,
    Hunspell = WORD_LADDER_CAUSE_HUNSPELL,
    Markup = WORD_LADDER_CAUSE_MARKUP,
    BadJson = WORD_LADDER_CAUSE_BAD_JSON,
    WordsBesideText = WORD_LADDER_CAUSE_WORDS_BESIDE_TEXT,
    Ambiguous = WORD_LADDER_CAUSE_AMBIGUOUS,
    MostlyNotWords = WORD_LADDER_CAUSE_MOSTLY_NOT_WORDS,
    NoWords = WORD_LADDER_CAUSE_NO_WORDS,
    TooLarge = WORD_LADDER_CAUSE_TOO_LARGE,
    WordTooLong = WORD_LADDER_CAUSE_WORD_TOO_LONG,
    NeedsUnicode = WORD_LADDER_CAUSE_NEEDS_UNICODE,
    OutOfMemory = WORD_LADDER_CAUSE_OUT_OF_MEMORY,
    Alphabetical = WORD_LADDER_CAUSE_ALPHABETICAL,
    NotPairs = WORD_LADDER_CAUSE_NOT_PAIRS,
    MalformedRule = WORD_LADDER_CAUSE_MALFORMED_RULE,
    ContradictoryRule = WORD_LADDER_CAUSE_CONTRADICTORY_RULE,
    UnstableRule = WORD_LADDER_CAUSE_UNSTABLE_RULE,
    TooManyRules = WORD_LADDER_CAUSE_TOO_MANY_RULES,
    NeedsFeature = WORD_LADDER_CAUSE_NEEDS_FEATURE,
    NoSuchColumn = WORD_LADDER_CAUSE_NO_SUCH_COLUMN,
    TooDeep = WORD_LADDER_CAUSE_TOO_DEEP,
    Spreadsheet = WORD_LADDER_CAUSE_SPREADSHEET,
    Picture = WORD_LADDER_CAUSE_PICTURE,
    Archive = WORD_LADDER_CAUSE_ARCHIVE,
    Numbers = WORD_LADDER_CAUSE_NUMBERS,
    ExactAndCleaned = WORD_LADDER_CAUSE_EXACT_AND_CLEANED,
    BadTile = WORD_LADDER_CAUSE_BAD_TILE,
}

/// What was read from a text, or why it was refused. Lines count from 1, and 0 means none.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_text_report {
    /// Distinct words kept; for a second list, such as the common words, those that are listed.
    pub words: usize,
    /// Entries that repeat an earlier one, once cleaned.
    pub duplicates: usize,
    /// Entries left out: those that are not words, those of lists that were passed over, and so on.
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

/// The form of a text, for a caller who would rather state it than have it guessed.
pub type word_ladder_form = i32;

/// An entry on each line, with comments and no heading. Given a column, spaces part the columns.
pub const WORD_LADDER_FORM_LINES: word_ladder_form = 1;
/// Cells parted by commas, with no comments.
pub const WORD_LADDER_FORM_CSV: word_ladder_form = 2;
/// Cells parted by tabs, with no comments.
pub const WORD_LADDER_FORM_TSV: word_ladder_form = 3;
/// Well-formed JSON.
pub const WORD_LADDER_FORM_JSON: word_ladder_form = 4;
/// Arrays of strings in source code.
pub const WORD_LADDER_FORM_SOURCE: word_ladder_form = 5;
/// Each line that is not empty is a word, whatever it holds. Nothing is cleaned, as with an array.
pub const WORD_LADDER_FORM_EXACT: word_ladder_form = 6;

/// What a note of the reader's is about. A column may also be a field or a named array.
pub type word_ladder_note = i32;

/// The form that the text is read as, in English.
pub const WORD_LADDER_NOTE_FORM: word_ladder_note = 1;
/// A cell of a title or a header, which is dropped.
pub const WORD_LADDER_NOTE_HEADING: word_ladder_note = 2;
/// A column that the words are taken from.
pub const WORD_LADDER_NOTE_COLUMN: word_ladder_note = 3;
/// Before a refusal, a column that the caller could name.
pub const WORD_LADDER_NOTE_POSSIBLE_COLUMN: word_ladder_note = 4;
/// Before a refusal, a column that the caller named and the text lacks.
pub const WORD_LADDER_NOTE_MISSING_COLUMN: word_ladder_note = 5;
/// An entry that is left out, and counted as skipped.
pub const WORD_LADDER_NOTE_LEFT_OUT: word_ladder_note = 6;

/// Hears one thing about how a text is read: `size` bytes, with no NUL, that last only for the call
/// and may hold any character. `line` is that of a heading or an entry, and otherwise 0. It must not
/// throw or jump out.
pub type word_ladder_note_fn = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        note: word_ladder_note,
        line: usize,
        text: *const c_char,
        size: usize,
    ),
>;

/// Every option of word_ladder_dict_from_text_with. Set every field that you do not need to 0. The
/// first three and the tiles travel in the image, and apply alike to the list, to lists of marks and
/// to query words. The others are for this text alone.
#[repr(C)]
#[derive(Default)]
pub struct word_ladder_list_options {
    /// As for word_ladder_dict_from_text.
    pub flags: u32,
    /// As for word_ladder_dict_with_moves. 0 means WORD_LADDER_MOVE_CHANGE.
    pub moves: u32,
    /// Spelling rules, as "FROM=TO,FROM=TO": "ph=f", or "'=" to drop a character. A rule comes
    /// before case and accent folding, so one with the same letter on both sides keeps its accent. A
    /// lower-case FROM matches capitals too, and the longest FROM wins. A rule for a combining mark
    /// also applies within a composed letter. Rules under which a clean word would be respelled again
    /// are refused.
    pub spell: *const c_char,
    /// The column of a table that has the words, by its header or by its number from 1; or the
    /// field or the array that has them, in JSON or source code. Case does not matter.
    pub column: *const c_char,
    /// Further columns. The words of each are taken.
    pub columns: *const *const c_char,
    /// How many `columns` there are.
    pub column_count: usize,
    /// The form of the text, or 0 to have it guessed.
    pub read: word_ladder_form,
    /// It is called with `context` for each note on how the text is read.
    pub note: word_ladder_note_fn,
    /// For `note`.
    pub context: *mut c_void,
    /// Sequences that are each one letter, as "sz,cs". They are matched in the clean word, from the
    /// left and longest first. Every move, length and count then goes by those letters.
    pub tiles: *const c_char,
    /// Room for later releases. Must be 0.
    pub reserved: [usize; 2],
}

/// Gives `read` the options and the notes as Rust takes them.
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
            | WORD_LADDER_GRAPHEMES,
    )?;
    // SAFETY: by the caller.
    let [spell, tiles, column] =
        [given.spell, given.tiles, given.column].map(|text| unsafe { string(text) });
    // SAFETY: by the caller.
    let more = unsafe { pointers::words(given.columns, given.column_count) }?;
    let mut columns = Vec::new();
    for column in column.into_iter().chain(more.iter().map(Entry::bytes)) {
        columns.try_push(word::text(column)?)?;
    }
    let options = ListOptions::new()
        .keep_case(given.flags & WORD_LADDER_KEEP_CASE != 0)
        .skip_capitalized(given.flags & WORD_LADDER_SKIP_CAPITALIZED != 0)
        .fold_accents(given.flags & WORD_LADDER_FOLD_ACCENTS != 0)
        .spell(word::text(spell.unwrap_or_default())?)
        .keep_spelling(given.flags & WORD_LADDER_KEEP_SPELLING != 0)
        .graphemes(given.flags & WORD_LADDER_GRAPHEMES != 0)
        .tiles(word::text(tiles.unwrap_or_default())?)
        .moves(moves_of(given.moves)?.unwrap_or_default())
        .columns(&columns);
    let options = match given.read {
        0 => options,
        WORD_LADDER_FORM_LINES => options.read(Form::Lines),
        WORD_LADDER_FORM_CSV => options.read(Form::Csv),
        WORD_LADDER_FORM_TSV => options.read(Form::Tsv),
        WORD_LADDER_FORM_JSON => options.read(Form::Json),
        WORD_LADDER_FORM_SOURCE => options.read(Form::Source),
        WORD_LADDER_FORM_EXACT => options.read(Form::Exact),
        _ => return Err(Error::InvalidOption.into()),
    };
    read(&options, &mut |Note { kind, line, text }| {
        let kind = match kind {
            NoteKind::Form => WORD_LADDER_NOTE_FORM,
            NoteKind::Heading => WORD_LADDER_NOTE_HEADING,
            NoteKind::Column => WORD_LADDER_NOTE_COLUMN,
            NoteKind::PossibleColumn => WORD_LADDER_NOTE_POSSIBLE_COLUMN,
            NoteKind::MissingColumn => WORD_LADDER_NOTE_MISSING_COLUMN,
            NoteKind::LeftOut => WORD_LADDER_NOTE_LEFT_OUT,
        };
        if let Some(note) = given.note {
            // SAFETY: by the caller.
            unsafe {
                note(given.context, kind, line.unwrap_or(0), text.as_ptr().cast(), text.len())
            }
        }
    })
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
            report.cause = code_of(refusal.cause);
            report.line = refusal.line.unwrap_or(0);
            report.rule = refusal.rule.unwrap_or(0);
        }
    }
    Ok(result.map_err(Error::from)?.0)
}

/// Reads the contents of a word-list file: a word a line, many on a line, a table, JSON, or an
/// array in source code.
///
/// `text` needs no NUL. Words are folded to lower case and normalised to NFC, and so are the words
/// of every query on this dictionary. Text that cannot be read with confidence is refused. `flags`
/// takes those at the top of this section. `report` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_text(
    text: *const c_char,
    size: usize,
    flags: u32,
    report: *mut word_ladder_text_report,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let options = word_ladder_list_options { flags, ..Default::default() };
        word_ladder_dict_from_text_with(text, size, &options, report, dict)
    }
}

/// Like word_ladder_dict_from_text, with every option: moves and spelling too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_from_text_with(
    text: *const c_char,
    size: usize,
    options: *const word_ladder_list_options,
    report: *mut word_ladder_text_report,
    dict: *mut *mut word_ladder_dict,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    unsafe {
        let report = output(report, word_ladder_text_report::default());
        handle::create(dict, || {
            let (text, given) = (array(text.cast::<u8>(), size)?, required(options.as_ref())?);
            with_options(given, |options, notes| {
                reported(report, Dictionary::from_text_noting(text, options, notes))
            })
        })
    }
}

/// Takes one letter of a word as it is shown, and as it is matched. Each text has no NUL, and lasts
/// only for the call. It must not throw or jump out.
pub type word_ladder_letter_fn = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        shown: *const c_char,
        shown_size: usize,
        clean: *const c_char,
        clean_size: usize,
    ),
>;

/// Gives `each` the letters of any word in turn, with `context`, for a game to draw. A letter's two
/// forms differ only if the word is listed and its spelling was kept. Heap-free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn word_ladder_dict_split(
    dict: *const word_ladder_dict,
    word: *const c_char,
    each: word_ladder_letter_fn,
    context: *mut c_void,
) -> word_ladder_status {
    // SAFETY: the header's contract.
    status_of(|| unsafe {
        let (word, each) = (word::text(string(word)?)?, required(each)?);
        Ok(required(handle::get(dict))?.split(word, |shown, clean| {
            each(context, shown.as_ptr().cast(), shown.len(), clean.as_ptr().cast(), clean.len())
        })?)
    })
}

/// A short English text for any cause. Heap-free.
#[unsafe(no_mangle)]
pub extern "C" fn word_ladder_cause_text(cause: word_ladder_cause) -> *const c_char {
    let other = if cause == WORD_LADDER_CAUSE_NONE { "not refused\0" } else { "unknown cause\0" };
    cause_of(cause).map_or(other, Cause::text).as_ptr().cast()
}
