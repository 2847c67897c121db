//! The C functions that allocate, and the queries, declared for calling from Rust.

use std::ffi::{c_char, c_void};

pub type Handle = *mut c_void;
pub type Word = *const c_char;

#[repr(C)]
#[derive(Default)]
pub struct ListOptions {
    pub flags: u32,
    pub moves: u32,
    pub spell: Word,
    pub others: [usize; 9],
}

#[repr(C)]
#[derive(Default)]
pub struct SeriesOptions {
    pub seed: u64,
    pub max_solutions: u64,
    pub min_steps: usize,
    pub max_steps: usize,
    pub letters: usize,
    pub start: Word,
    pub end: Word,
    pub others: [usize; 9],
}

#[repr(C)]
#[derive(Default)]
pub struct GradedPuzzle {
    pub solutions: u64,
    pub start: Word,
    pub end: Word,
    pub others: [usize; 10],
}

#[repr(C)]
#[derive(Default)]
pub struct TableCoverage {
    pub bytes_for_all: u64,
    pub others: [usize; 8],
}

/// Three of the edits.
pub const COMMON: i32 = 1;
pub const HIDDEN: i32 = 2;
pub const RANKS: i32 = 3;

pub const ALL_MOVES: u32 = 0x70000;

unsafe extern "C" {
    pub fn word_ladder_length(
        start: Word,
        end: Word,
        words: *const Word,
        count: usize,
        flags: u32,
        length: &mut usize,
    ) -> i32;
    pub fn word_ladder_all_paths(
        start: Word,
        end: Word,
        words: *const Word,
        count: usize,
        flags: u32,
        paths: &mut Handle,
    ) -> i32;
    pub fn word_ladder_paths_count(paths: Handle) -> usize;
    pub fn word_ladder_paths_word(paths: Handle, path: usize, index: usize) -> Word;
    pub fn word_ladder_paths_free(paths: Handle);
    pub fn word_ladder_dict_from_words(
        words: *const Word,
        count: usize,
        flags: u32,
        dict: &mut Handle,
    ) -> i32;
    pub fn word_ladder_dict_from_text(
        text: *const u8,
        size: usize,
        flags: u32,
        report: Handle,
        dict: &mut Handle,
    ) -> i32;
    pub fn word_ladder_dict_from_text_with(
        text: *const u8,
        size: usize,
        options: &ListOptions,
        report: Handle,
        dict: &mut Handle,
    ) -> i32;
    pub fn word_ladder_dict_from_image(image: *const u8, size: usize, dict: &mut Handle) -> i32;
    pub fn word_ladder_dict_english(dict: &mut Handle) -> i32;
    pub fn word_ladder_dict_with_edit_words(
        source: Handle,
        edit: i32,
        words: *const Word,
        count: usize,
        dict: &mut Handle,
    ) -> i32;
    pub fn word_ladder_dict_with_edit_text(
        source: Handle,
        edit: i32,
        text: *const u8,
        size: usize,
        options: Handle,
        report: Handle,
        dict: &mut Handle,
    ) -> i32;
    pub fn word_ladder_dict_with_lengths(
        source: Handle,
        lengths: &usize,
        count: usize,
        dict: &mut Handle,
    ) -> i32;
    pub fn word_ladder_dict_without_links(source: Handle, dict: &mut Handle) -> i32;
    pub fn word_ladder_game_new(dict: Handle, start: Word, end: Word, game: &mut Handle) -> i32;
    pub fn word_ladder_game_free(game: Handle);
    pub fn word_ladder_dict_free(dict: Handle);
    pub fn word_ladder_solver_new(dict: Handle, solver: &mut Handle) -> i32;
    pub fn word_ladder_solver_length(
        solver: Handle,
        start: Word,
        end: Word,
        flags: u32,
        length: &mut usize,
    ) -> i32;
    pub fn word_ladder_solver_search(
        solver: Handle,
        start: Word,
        end: Word,
        flags: u32,
        length: &mut usize,
        count: &mut u64,
    ) -> i32;
    pub fn word_ladder_solver_next(solver: Handle, words: *mut Word, capacity: usize) -> i32;
    pub fn word_ladder_solver_nth(solver: Handle, n: u64, words: *mut Word, capacity: usize)
    -> i32;
    pub fn word_ladder_solver_familiar(solver: Handle, words: *mut Word, capacity: usize) -> i32;
    pub fn word_ladder_solver_avoid(solver: Handle, words: *const Word, count: usize) -> i32;
    pub fn word_ladder_solver_hints(
        solver: Handle,
        word: Word,
        end: Word,
        flags: u32,
        steps: &mut usize,
        count: &mut usize,
    ) -> i32;
    pub fn word_ladder_solver_hint(solver: Handle, index: usize) -> Word;
    pub fn word_ladder_solver_puzzle(
        solver: Handle,
        letters: usize,
        steps: usize,
        seed: u64,
        start: &mut Word,
        end: &mut Word,
    ) -> i32;
    pub fn word_ladder_solver_free(solver: Handle);
    pub fn word_ladder_dict_with_distance_table(
        source: Handle,
        max_bytes: usize,
        dict: &mut Handle,
    ) -> i32;
    pub fn word_ladder_dict_table_coverage(dict: Handle, coverage: &mut TableCoverage) -> i32;
    pub fn word_ladder_dict_with_moves(source: Handle, moves: u32, dict: &mut Handle) -> i32;
    pub fn word_ladder_solver_small_buffer_size(dict: Handle) -> usize;
    pub fn word_ladder_solver_new_in(
        dict: Handle,
        buffer: *mut u8,
        size: usize,
        solver: &mut Handle,
    ) -> i32;
    pub fn word_ladder_solver_distances(solver: Handle, word: Word, count: &mut usize) -> i32;
    pub fn word_ladder_solver_steps_to(solver: Handle, word: Word, steps: &mut usize) -> i32;
    pub fn word_ladder_series_new(
        dict: Handle,
        options: &SeriesOptions,
        series: &mut Handle,
    ) -> i32;
    pub fn word_ladder_series_pool_size(
        series: Handle,
        progress: Handle,
        context: Handle,
        size: &mut u64,
    ) -> i32;
    pub fn word_ladder_series_next(
        series: Handle,
        progress: Handle,
        context: Handle,
        puzzle: &mut GradedPuzzle,
    ) -> i32;
    pub fn word_ladder_series_free(series: Handle);
}

/// Words as a C program holds them.
pub struct Array {
    pub strings: Vec<std::ffi::CString>,
    pub pointers: Vec<Word>,
}

impl Array {
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let strings: Vec<_> =
            words.into_iter().map(|word| std::ffi::CString::new(word.as_ref()).unwrap()).collect();
        Self { pointers: strings.iter().map(|word| word.as_ptr()).collect(), strings }
    }
}
