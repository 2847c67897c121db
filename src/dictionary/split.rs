//! A word's letters, for a game to draw.

use super::base::Dictionary;
use crate::error::Result;
use crate::invariant::Certain;
use crate::words::word;

impl Dictionary<'_> {
    /// Gives `each` the letters of any word in turn: first as it is shown, and then as it is
    /// matched. Those differ only if the word is listed and its spelling was
    /// [kept](crate::ListOptions::keep_spelling).
    ///
    /// ```
    /// use word_ladder::{Dictionary, ListOptions};
    ///
    /// let options = ListOptions::new().tiles("sz").fold_accents(true).keep_spelling(true);
    /// let (dictionary, _) = Dictionary::from_text("szép", &options)?;
    /// let mut letters = Vec::new();
    /// dictionary.split("SZEP", |shown, clean| letters.push(format!("{shown}/{clean}")))?;
    /// assert_eq!(letters, ["sz/sz", "é/e", "p/p"]);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::InvalidWord`](crate::Error::InvalidWord) or
    /// [`Error::LimitExceeded`](crate::Error::LimitExceeded), before any letter is given.
    pub fn split(&self, word: &str, mut each: impl FnMut(&str, &str)) -> Result<()> {
        let image = self.image();
        let word = word.as_bytes();
        let cleaning = image.settings().cleaning;
        let row = image.number_of(word)?.map(|n| image.row_of(n));
        let spelling = row.and_then(word::spelling).map_or("", word::stored_text);
        let clean_size = |end: usize| {
            let mut size = 0;
            _ = cleaning
                .apply(spelling.as_bytes().get(..end).or_bug(), &mut |letter| size += letter.len());
            size
        };
        // Share the spelling out among the clean letters: each takes the next characters that are
        // cleaned to it, as `é` is to `e`. Where one character makes two letters, as with `ß=ss`,
        // both are shown in their clean form.
        let mut start = 0;
        let mut size = 0;
        let mut ends = spelling.char_indices().map(|(at, c)| at + c.len_utf8()).peekable();
        let mut give = |letter: &[u8]| {
            let clean = word::stored_text(letter);
            let begins_well = clean_size(start) == size;
            size += letter.len();
            let end = core::iter::from_fn(|| ends.next_if(|&end| clean_size(end) <= size)).last();
            let shown = end.and_then(|end| spelling.get(core::mem::replace(&mut start, end)..end));
            let shown = shown.filter(|_| begins_well && clean_size(start) == size);
            each(shown.unwrap_or(clean), clean);
        };
        cleaning.apply(word, &mut give).map(drop)
    }
}
