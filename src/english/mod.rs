//! The English words. `README.md` here says how they are made.

use crate::dictionary::Dictionary;

/// A static, so that the Rust and the C call share one copy.
pub(crate) static IMAGE: &[u8] = include_bytes!("english.img");

/// The list, and a NUL for C.
pub(crate) const OFFENSIVE_TEXT: &str = concat!(include_str!("offensive.txt"), "\0");

impl Dictionary<'static> {
    /// 66,186 English words, with the common ones marked and ranked, crude and grim ones hidden,
    /// and good ends for puzzles.
    ///
    /// They are a ready image, so this call takes no time and no memory, and a program that does
    /// not make it links none of them. The words, the common ones and the ends never change, so a
    /// calendar of puzzles goes on in every release.
    ///
    /// ```
    /// use word_ladder::{Dictionary, Rules, Solver};
    ///
    /// let mut solver: Solver<'static> = Solver::new(Dictionary::english())?;
    /// assert_eq!(solver.length("cold", "warm", Rules::new())?, Some(5));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    #[must_use]
    pub fn english() -> &'static Self {
        static ENGLISH: Dictionary<'static> = Dictionary::borrowing(IMAGE);
        &ENGLISH
    }
}

/// English obscenities and slurs, for [hiding](crate::Edit::Hide) in a list of your own. Each comes
/// in lower case, with a capital, and in capitals. The list is model-labelled, and may have gaps.
///
/// ```
/// use word_ladder::{Dictionary, Edit, offensive_words};
///
/// let offensive = Vec::from_iter(offensive_words());
/// let dictionary = Dictionary::from_words(&["SHIP", "SHIT"])?.with_edit_words(Edit::Hide, &offensive)?;
/// assert!(dictionary.is_hidden("SHIT") && !dictionary.is_hidden("SHIP"));
/// # Ok::<(), word_ladder::Error>(())
/// ```
pub fn offensive_words() -> impl Iterator<Item = &'static str> + Clone {
    OFFENSIVE_TEXT.trim_end_matches('\0').lines()
}
