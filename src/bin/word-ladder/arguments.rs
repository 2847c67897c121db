//! The command line. The comments here are its help.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};
use word_ladder::{Form, Format, List, Moves};

use crate::c_source;
use crate::values::{self, any_number, one_of, positive, range};

/// The commands that the help, the completions and the manual pages show.
pub fn definition() -> clap::Command {
    let tool = clap::Command::new("word-ladder").version(env!("CARGO_PKG_VERSION"));
    Command::augment_subcommands(tool)
        .about("Finds shortest word ladders: one letter changes at each step")
        .after_help(
            "Try: word-ladder solve cold warm\n\n\
             Every command uses the built-in English words unless it is given others: see its --help.\n\
             The exit status is 0 for an answer, 1 for \"no\" and 2 for an error.",
        )
        .subcommand_required(true)
        .arg_required_else_help(true)
        .mut_subcommands(|command| {
            let is_question = Question::has_subcommand(command.get_name());
            if is_question { Lists::augment_args(command) } else { command }
        })
}

/// Only an installation runs this command, which writes the manual pages into a folder.
pub fn manual_pages() -> clap::Command {
    let folder = clap::Arg::new("folder").required(true).value_parser(clap::value_parser!(PathBuf));
    clap::Command::new("manual-pages").hide(true).arg(folder)
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Command {
    #[command(flatten)]
    Question(Question),
    /// Print the script that completes commands and options in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
pub enum Question {
    /// Find the shortest ladder that has the most familiar words
    Solve(Solve),
    /// List every ladder of an exact number of steps
    Ladders(Ladders),
    /// Give the best next words, one on a line
    Hint(Hint),
    /// Judge a player's ladder against par, and against a puzzle's ends if given
    Check(Check),
    /// Print a fair puzzle as START END, always the same for a seed
    Puzzle(Puzzle),
    /// Print fair puzzles that never repeat
    Series(Series),
    /// Count the puzzles that such a series has
    Pool(Pool),
    /// List each word that can be reached, with its steps, nearest first
    Distances {
        word: String,
        /// Words that a ladder may not pass through
        #[arg(long, value_name = "W,W", allow_hyphen_values = true)]
        avoid: Vec<String>,
    },
    /// List the words one step away
    #[command(alias = "neighbors")]
    Neighbours { word: String },
    /// Print the letters of each word, parted by spaces
    Split {
        #[arg(value_name = "WORD", required = true)]
        given: Vec<String>,
    },
    /// Print the words, or those of one list
    Words {
        /// Which list
        #[arg(long, default_value = "words", value_parser = one_of([
            ("words", List::Words), ("common", List::Common), ("hidden", List::Hidden),
            ("ranks", List::Ranks), ("ends", List::Ends),
        ]))]
        list: List,
        /// Only words of N letters
        #[arg(long, value_name = "N", value_parser = positive)]
        letters: Option<usize>,
    },
    /// Describe the list, and find its longest ladder
    Stats {
        /// Only words of N letters
        #[arg(long, value_name = "N", value_parser = positive)]
        letters: Option<usize>,
    },
    /// Write an image, which opens in place, as bytes or as a C array
    Compile(Compile),
}

impl Question {
    /// The file of `--batch` or `--used`, if the command was given one.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Solve(Solve { batch, .. }) | Self::Check(Check { batch, .. }) => batch.as_deref(),
            Self::Series(Series { pool, .. }) | Self::Pool(pool) => pool.used.as_deref(),
            _ => None,
        }
    }
}

#[derive(Args)]
pub struct Limits {
    /// An end that is not in the list means no ladder
    #[arg(long)]
    pub end_must_be_listed: bool,
    /// Words that a ladder may not pass through
    #[arg(long, value_name = "W,W", allow_hyphen_values = true)]
    pub avoid: Vec<String>,
    /// Every word between the ends must be common
    #[arg(long)]
    pub common_only: bool,
}

#[derive(Args)]
pub struct Solve {
    #[arg(required_unless_present = "batch")]
    pub start: Option<String>,
    #[arg(required_unless_present = "batch")]
    pub end: Option<String>,
    /// Print all the shortest ladders
    #[arg(long, group = "answer")]
    pub all: bool,
    /// Print how many there are
    #[arg(long, group = "answer")]
    pub count: bool,
    /// Print their length in words
    #[arg(long, group = "answer")]
    pub length: bool,
    /// Print their graph, for Graphviz
    #[arg(long, group = "answer")]
    pub dot: bool,
    /// Find the cheapest ladder instead
    #[arg(long, conflicts_with_all = ["all", "count", "dot"])]
    pub cost: Option<CostName>,
    /// Answer each START END line of a file, or of -, with a line of JSON
    #[arg(long, value_name = "FILE", group = "answer", conflicts_with_all = ["start", "cost"])]
    pub batch: Option<PathBuf>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum CostName {
    /// A step costs the distance from the old letter to the new
    Alphabet,
    /// A rarer word costs more
    Rank,
}

#[derive(Args)]
pub struct Ladders {
    pub start: String,
    pub end: String,
    /// The steps in each ladder
    #[arg(long, value_name = "N", value_parser = values::exact_steps)]
    pub steps: usize,
    /// A word that must be between the ends
    #[arg(long, value_name = "W", allow_hyphen_values = true)]
    pub via: Option<String>,
    /// Only words that are next to each other may be one step apart
    #[arg(long)]
    pub no_shortcuts: bool,
    /// Stop after N ladders; there may be billions
    #[arg(long, value_name = "N", value_parser = positive)]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct Hint {
    pub word: String,
    pub end: String,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct Check {
    /// The whole ladder. Put -- before a player's words, so that none is read as an option
    #[arg(value_name = "WORD")]
    pub ladder: Vec<OsString>,
    /// The word that it must begin with
    #[arg(long, value_name = "W", allow_hyphen_values = true)]
    pub start: Option<String>,
    /// The word that it must finish with
    #[arg(long, value_name = "W", allow_hyphen_values = true)]
    pub end: Option<String>,
    /// Judge the ladder on each line of a file, or of -, with a line of JSON
    #[arg(long, value_name = "FILE", conflicts_with = "ladder")]
    pub batch: Option<PathBuf>,
}

#[derive(Args)]
pub struct Puzzle {
    /// The letters in each end
    #[arg(long, value_name = "N", value_parser = positive)]
    pub letters: usize,
    /// Par: the steps in a shortest ladder
    #[arg(long, value_name = "N", value_parser = positive)]
    pub steps: usize,
    /// Chooses the puzzle
    #[arg(long, value_name = "N", value_parser = any_number)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Pool {
    /// Par: the steps in a shortest ladder
    #[arg(long, value_name = "N[-N]", value_parser = range)]
    pub steps: RangeInclusive<usize>,
    /// The letters in each end, apart from a fixed one
    #[arg(long, value_name = "N[-N]", value_parser = range)]
    pub letters: Option<RangeInclusive<usize>>,
    /// Every puzzle starts from this word
    #[arg(long, value_name = "W", allow_hyphen_values = true, conflicts_with = "end")]
    pub start: Option<String>,
    /// Every puzzle ends at this word
    #[arg(long, value_name = "W", allow_hyphen_values = true)]
    pub end: Option<String>,
    /// Puzzles to leave out, as series wrote them, or under the header start,end
    #[arg(long, value_name = "FILE")]
    pub used: Option<PathBuf>,
    /// Leave out puzzles with more than N shortest ladders
    #[arg(long, value_name = "N", value_parser = positive)]
    pub max_solutions: Option<usize>,
}

#[derive(Args)]
pub struct Series {
    /// How many puzzles
    #[arg(value_parser = positive)]
    pub count: usize,
    #[command(flatten)]
    pub pool: Pool,
    /// Chooses their order
    #[arg(long, value_name = "N", default_value = "0", value_parser = any_number)]
    pub seed: u64,
    /// Leave out puzzles whose score is outside this range
    #[arg(long, value_name = "N-N", value_parser = values::scores)]
    pub difficulty: Option<RangeInclusive<u32>>,
    /// Leave out puzzles that share a word with one of the last N
    #[arg(long, value_name = "N", default_value = "0", value_parser = any_number)]
    pub spacing: u64,
    /// CSV and JSON add what each puzzle is like
    // The full path keeps clap from taking this for an option that may be left out.
    #[arg(long, default_value = "text", value_parser = one_of([
        ("text", None), ("csv", Some(Format::Csv)), ("json", Some(Format::Json)),
    ]))]
    pub format: std::option::Option<Format>,
    /// Begin CSV with a byte-order mark, which Excel needs for accents
    #[arg(long)]
    pub bom: bool,
    /// Write a C table of this name instead, in which NAME[i][0] and NAME[i][1] are the ends
    #[arg(long, value_name = "NAME", value_parser = c_source::identifier, conflicts_with = "format")]
    pub c_array: Option<String>,
}

#[derive(Args)]
pub struct Compile {
    /// Where to write, or - for standard output
    #[arg(short, value_name = "FILE")]
    pub output: PathBuf,
    /// Keep only words of these lengths
    #[arg(long, value_name = "N[-N],...", value_delimiter = ',', value_parser = range)]
    pub letters: Vec<RangeInclusive<usize>>,
    /// Write a C array of this name, with the sizes of its buffers
    #[arg(long, value_name = "NAME", value_parser = c_source::identifier)]
    pub c_array: Option<String>,
    /// Pack the words, with no links or ranks: an eighth of the size, for games on a small board
    #[arg(long)]
    pub small: bool,
}

const READING: &str = "Which words (a FILE may be -; with none, the built-in English words)";
const EDITS: &str = "Edits and marks, which apply in this order";
const SPELLING: &str = "Moves and spelling";

// Every question takes these.
#[derive(Args)]
pub struct Lists {
    /// A word list: lines, columns, JSON or an array in source code
    #[arg(long, value_name = "FILE", group = "source", help_heading = READING)]
    pub words: Option<PathBuf>,
    /// Its form; "words" takes every word, and "exact" each line as it stands
    #[arg(long, value_name = "FORM", help_heading = READING, value_parser = one_of([
        ("lines", Form::Lines), ("csv", Form::Csv), ("tsv", Form::Tsv), ("json", Form::Json),
        ("source", Form::Source), ("words", Form::Words), ("exact", Form::Exact),
    ]))]
    pub read: Option<Form>,
    /// Its column, field or array that has the words; may be repeated
    #[arg(long, value_name = "NAME|NUMBER", requires = "words", allow_hyphen_values = true, help_heading = READING)]
    pub column: Vec<String>,
    /// Its first row is a header
    #[arg(long, requires = "words", help_heading = READING)]
    pub header: bool,
    /// An image from compile, which has its spelling already
    #[arg(long, value_name = "FILE", group = "source", conflicts_with = "Spelling", help_heading = READING)]
    pub image: Option<PathBuf>,
    /// Insist on edition 2 of the built-in words, so that a script fails if they are ever replaced
    #[arg(long, value_name = "2", group = "source", value_parser = values::edition, help_heading = READING)]
    pub english: Option<u8>,

    /// More words, which are not common unless all are
    #[arg(long, value_name = "FILE", help_heading = EDITS)]
    pub add: Option<PathBuf>,
    /// Words to take out
    #[arg(long, value_name = "FILE", help_heading = EDITS)]
    pub remove: Option<PathBuf>,
    /// The words that a puzzle may need
    #[arg(long, value_name = "FILE", help_heading = EDITS)]
    pub common: Option<PathBuf>,
    /// The words that check accepts, but that are never offered
    #[arg(long, value_name = "FILE", help_heading = EDITS)]
    pub hidden: Option<PathBuf>,
    /// More words to hide
    #[arg(long, value_name = "FILE", help_heading = EDITS)]
    pub hide: Option<PathBuf>,
    /// The words in order, the most familiar first
    #[arg(long, value_name = "FILE", help_heading = EDITS)]
    pub ranks: Option<PathBuf>,
    /// The words that may be a puzzle's ends, in place of the common ones
    #[arg(long, value_name = "FILE", help_heading = EDITS)]
    pub ends: Option<PathBuf>,
    /// Hide English obscenities and slurs too
    #[arg(long, help_heading = EDITS)]
    pub hide_offensive: bool,
    /// Hide no word
    #[arg(long, conflicts_with = "hide_offensive", help_heading = EDITS)]
    pub show_hidden: bool,

    /// Any of change (the default), add-remove and anagram
    #[arg(long, value_name = "M,M", value_parser = values::moves, help_heading = SPELLING)]
    pub moves: Option<Moves>,
    #[command(flatten, next_help_heading = SPELLING)]
    pub spelling: Spelling,
}

#[derive(Args, Default, PartialEq)]
pub struct Spelling {
    /// Letters lose their accents
    #[arg(long)]
    pub fold_accents: bool,
    /// Respell letters, before case and accents are folded
    #[arg(long, value_name = "FROM=TO,...", allow_hyphen_values = true)]
    pub spell: Option<String>,
    /// Print words as they are listed, though they match as cleaned
    #[arg(long)]
    pub keep_spelling: bool,
    /// Sequences that are one letter each, such as sz
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    pub tiles: Option<String>,
    /// A letter with its marks is one letter, as in Hindi or Tamil
    #[arg(long)]
    pub graphemes: bool,
    /// Tee and tee are different words
    #[arg(long)]
    pub keep_case: bool,
    /// Leave names and acronyms out of --words
    #[arg(long)]
    pub skip_capitalized: bool,
}

impl Lists {
    pub fn word_lists(&self) -> impl Iterator<Item = &Path> {
        let Self { words, add, remove, common, hidden, hide, ranks, ends, .. } = self;
        [words, add, remove, common, hidden, hide, ranks, ends]
            .into_iter()
            .filter_map(Option::as_deref)
    }
}
