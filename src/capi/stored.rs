//! The only strings that C is given: those that lie in the library's own memory, before a NUL.

use core::ffi::c_char;
use core::ptr;

/// A word or a text with a NUL after it.
#[derive(Clone, Copy)]
pub(super) struct Stored(*const u8);

impl Stored {
    /// A *row* is a word, and then what pads it to its place. `None` if that does not end in a NUL.
    #[inline]
    pub(super) fn of_row(row: &[u8]) -> Option<Self> {
        (row.last() == Some(&0)).then_some(Self(row.as_ptr()))
    }
}

/// NULL for `None`.
#[inline]
pub(super) fn to_c(word: Option<Stored>) -> *const c_char {
    word.map_or(ptr::null(), |word| word.0.cast())
}

/// NULL for `None`.
#[inline]
pub(super) fn row_to_c(row: Option<&[u8]>) -> *const c_char {
    to_c(row.and_then(Stored::of_row))
}

#[cfg(not(word_ladder_small))]
pub(super) use self::store::Store;

#[cfg(not(word_ladder_small))]
mod store {
    use core::ops::Range;

    use super::Stored;
    use crate::{Dictionary, Solver};

    /// Where the words lie that Rust gives as `&str`: an image, and a solver's copies of two ends.
    /// Each word there has a NUL after it.
    #[derive(Clone)]
    pub(in crate::capi) struct Store([Range<*const u8>; 2]);

    impl Store {
        pub(in crate::capi) fn of_dictionary(dictionary: &Dictionary<'_>) -> Self {
            let image = dictionary.image().bytes.as_ptr_range();
            Self([image.clone(), image])
        }

        #[inline]
        pub(in crate::capi) fn of_solver(solver: &Solver<'_>) -> Self {
            Self([solver.image_range(), solver.arena_range()])
        }

        /// `None` for a string that lies anywhere else, and so may have no NUL.
        #[inline]
        pub(in crate::capi) fn find(&self, word: &str) -> Option<Stored> {
            let is_here = self.0.iter().any(|memory| memory.contains(&word.as_ptr()));
            is_here.then_some(Stored(word.as_ptr()))
        }
    }

    #[test]
    fn only_a_string_with_a_nul_after_it_is_given_to_c() {
        let dictionary = Dictionary::from_words(["cat"]).unwrap();
        let store = Store::of_dictionary(&dictionary);
        assert!(store.find(dictionary.words().next().unwrap()).is_some());
        assert!(store.find("cat").is_none());
        assert!(Stored::of_row(b"cat\0").is_some() && Stored::of_row(b"cat").is_none());
    }
}
