//! word-ladder, through its C interface and its real static library.

use std::ffi::{CStr, CString};
use std::hint::black_box;
use std::marker::PhantomData;
use std::ptr::{null, null_mut};

use crate::c::*;

#[link(name = "word_ladder", kind = "static")]
unsafe extern "C" {
    fn word_ladder_series_add_used(series: Handle, start: Word, end: Word) -> i32;
    fn word_ladder_solver_cheapest(
        solver: Handle,
        start: Word,
        end: Word,
        flags: u32,
        cost: extern "C" fn(Handle, Word, Word) -> i32,
        found: extern "C" fn(Handle, *const Word, usize) -> bool,
        context: Handle,
        sum: *mut u64,
    ) -> i32;
}

impl Array {
    pub fn length(&self, start: &CStr, end: &CStr) -> usize {
        let (words, mut length) = (&self.pointers, 0);
        let status = unsafe {
            word_ladder_length(
                start.as_ptr(),
                end.as_ptr(),
                words.as_ptr(),
                words.len(),
                0,
                &mut length,
            )
        };
        assert_eq!(status, 0);
        length
    }
}

fn create(call: impl FnOnce(&mut Handle) -> i32) -> Handle {
    let mut handle = null_mut();
    assert_eq!(call(&mut handle), 0);
    handle
}

pub struct Dict(Handle);

impl Dict {
    pub fn from_words(array: &Array) -> Self {
        let words = &array.pointers;
        Self(create(|dict| unsafe {
            word_ladder_dict_from_words(words.as_ptr(), words.len(), 0, dict)
        }))
    }

    pub fn from_text(text: &[u8]) -> Self {
        Self(create(|dict| unsafe {
            word_ladder_dict_from_text(text.as_ptr(), text.len(), 0, null_mut(), dict)
        }))
    }

    pub fn with_all_moves(text: &[u8]) -> Self {
        let options = ListOptions { moves: ALL_MOVES, ..ListOptions::default() };
        Self(create(|dict| unsafe {
            word_ladder_dict_from_text_with(text.as_ptr(), text.len(), &options, null_mut(), dict)
        }))
    }

    pub fn english() -> Self {
        Self(create(|dict| unsafe { word_ladder_dict_english(dict) }))
    }

    pub fn with_common(&self, text: &[u8]) -> Self {
        let (text, size, none) = (text.as_ptr(), text.len(), null_mut());
        Self(create(|dict| unsafe {
            word_ladder_dict_with_edit_text(self.0, COMMON, text, size, none, none, dict)
        }))
    }

    /// With every component covered, and the bytes that the table takes.
    pub fn with_table(&self) -> (Self, u64) {
        let mut coverage = TableCoverage::default();
        assert_eq!(unsafe { word_ladder_dict_table_coverage(self.0, &mut coverage) }, 0);
        let budget = coverage.bytes_for_all;
        (
            Self(create(|dict| unsafe {
                word_ladder_dict_with_distance_table(self.0, budget as usize, dict)
            })),
            budget,
        )
    }

    pub fn series(&self, options: &SeriesOptions) -> Series<'_> {
        let handle = create(|series| unsafe { word_ladder_series_new(self.0, options, series) });
        Series { handle, dict: PhantomData }
    }

    pub fn solver(&self) -> Solver<'_> {
        let handle = create(|solver| unsafe { word_ladder_solver_new(self.0, solver) });
        Solver { handle, path: Vec::new(), dict: PhantomData }
    }
}

impl Drop for Dict {
    fn drop(&mut self) {
        unsafe { word_ladder_dict_free(self.0) }
    }
}

pub struct Series<'d> {
    handle: Handle,
    dict: PhantomData<&'d Dict>,
}

impl Series<'_> {
    pub fn pool_size(&mut self) -> u64 {
        let mut size = 0;
        let status =
            unsafe { word_ladder_series_pool_size(self.handle, null_mut(), null_mut(), &mut size) };
        assert_eq!(status, 0);
        size
    }

    pub fn add_used(&mut self, [start, end]: &[CString; 2]) {
        assert_eq!(
            unsafe { word_ladder_series_add_used(self.handle, start.as_ptr(), end.as_ptr()) },
            0
        );
    }
}

impl Iterator for Series<'_> {
    type Item = [CString; 2];

    fn next(&mut self) -> Option<Self::Item> {
        let mut puzzle = GradedPuzzle::default();
        let status =
            unsafe { word_ladder_series_next(self.handle, null_mut(), null_mut(), &mut puzzle) };
        (status == 0)
            .then(|| [puzzle.start, puzzle.end].map(|end| unsafe { CStr::from_ptr(end) }.into()))
    }
}

impl Drop for Series<'_> {
    fn drop(&mut self) {
        unsafe { word_ladder_series_free(self.handle) }
    }
}

pub struct Solver<'d> {
    handle: Handle,
    path: Vec<Word>,
    dict: PhantomData<&'d Dict>,
}

impl Solver<'_> {
    pub fn length(&mut self, start: &CStr, end: &CStr) -> usize {
        let mut length = 0;
        assert_eq!(
            unsafe {
                word_ladder_solver_length(self.handle, start.as_ptr(), end.as_ptr(), 0, &mut length)
            },
            0
        );
        length
    }

    pub fn search(&mut self, start: &CStr, end: &CStr) -> (usize, u64) {
        let (mut length, mut count) = (0, 0);
        let status = unsafe {
            word_ladder_solver_search(
                self.handle,
                start.as_ptr(),
                end.as_ptr(),
                0,
                &mut length,
                &mut count,
            )
        };
        assert_eq!(status, 0);
        self.path.resize(length, null());
        (length, count)
    }

    /// By distance in the alphabet, which the callback works out for each step.
    pub fn least_cost(&mut self, start: &CStr, end: &CStr) -> u64 {
        extern "C" fn cost(_: Handle, from: Word, to: Word) -> i32 {
            let bytes = |word: Word| (0..).map(move |at| unsafe { *word.add(at) as u8 });
            crate::peers::alphabet_cost(bytes(from), bytes(to)).into()
        }
        extern "C" fn found(_: Handle, _: *const Word, _: usize) -> bool {
            true
        }
        let (mut sum, [start, end]) = (0, [start, end].map(CStr::as_ptr));
        let status = unsafe {
            word_ladder_solver_cheapest(
                self.handle,
                start,
                end,
                0,
                cost,
                found,
                null_mut(),
                &mut sum,
            )
        };
        assert_eq!(status, 0);
        sum
    }

    /// Fetches the next path, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        black_box(unsafe {
            word_ladder_solver_next(self.handle, self.path.as_mut_ptr(), self.path.len())
        }) == 0
    }

    /// Fetches the most familiar path, and says whether there was one.
    pub fn familiar(&mut self) -> bool {
        unsafe {
            word_ladder_solver_familiar(self.handle, self.path.as_mut_ptr(), self.path.len()) == 0
        }
    }

    pub fn path(&self) -> Vec<String> {
        self.path
            .iter()
            .map(|&word| unsafe { CStr::from_ptr(word) }.to_str().unwrap().to_owned())
            .collect()
    }

    pub fn hints(&mut self, word: &CStr, end: &CStr) -> usize {
        let (mut steps, mut count) = (0, 0);
        let status = unsafe {
            word_ladder_solver_hints(
                self.handle,
                word.as_ptr(),
                end.as_ptr(),
                0,
                &mut steps,
                &mut count,
            )
        };
        assert_eq!(status, 0);
        count
    }

    pub fn puzzle(&mut self, letters: usize, steps: usize, seed: u64) -> Option<(&CStr, &CStr)> {
        let (mut start, mut end) = (null(), null());
        let status = unsafe {
            word_ladder_solver_puzzle(self.handle, letters, steps, seed, &mut start, &mut end)
        };
        (status == 0).then(|| unsafe { (CStr::from_ptr(start), CStr::from_ptr(end)) })
    }
}

impl Drop for Solver<'_> {
    fn drop(&mut self) {
        unsafe { word_ladder_solver_free(self.handle) }
    }
}
