//! The prepared dictionary: one flat, immutable run of bytes.

mod build;
mod common;
mod format;
mod groups;
mod index;
mod piles;
mod shelf;
mod validate;

use alloc::borrow::Cow;
use core::fmt;

use self::common::{Marked, Marker};
use self::format::Field;
pub(crate) use self::format::{Origin, Record};
pub(crate) use self::index::Index;
pub(crate) use self::piles::Piles;
pub(crate) use self::shelf::Shelf;
use crate::error::{Error, Result};
use crate::spelling::clean::Cleaning;
use crate::spelling::word::{self, Entry};
use crate::text::{self, TextError, TextOptions, TextReport};

/// A word list, indexed for many queries.
///
/// It never changes, so threads may share it; each asks through its own
/// [`Solver`](crate::Solver). A dictionary that was built owns its bytes, and one opened with
/// [`from_image`](Self::from_image) borrows them for `'a`.
///
/// ```
/// use word_ladder::Dictionary;
///
/// let dictionary = Dictionary::from_words(&["dog", "cot", "at", "cot"])?;
/// assert!(dictionary.contains("cot"));
/// assert!(dictionary.words().eq(["at", "cot", "dog"]));
/// # Ok::<(), word_ladder::Error>(())
/// ```
pub struct Dictionary<'a> {
    bytes: Cow<'a, [u8]>,
}

impl Dictionary<'static> {
    /// Indexes words exactly as given. Duplicates count once, and empty words are ignored.
    ///
    /// # Errors
    /// [`Error::InvalidWord`], [`Error::LimitExceeded`] or [`Error::OutOfMemory`].
    pub fn from_words<S: AsRef<str>>(words: &[S]) -> Result<Self> {
        Self::from_entries(words)
    }

    pub(crate) fn from_entries(words: &[impl Entry]) -> Result<Self> {
        Self::from_piles(Piles::of_array(words, |_| true)?, Origin::ARRAY)
    }

    pub(crate) fn from_piles(piles: Piles, origin: Origin) -> Result<Self> {
        Ok(Self { bytes: build::build(piles, origin)?.into() })
    }

    /// Reads the contents of a word-list file: a word a line, many on a line, a table or a JSON
    /// array. Words are folded to lower case and normalised to NFC, and so are the words of
    /// every query on this dictionary.
    ///
    /// ```
    /// use word_ladder::{Dictionary, TextOptions};
    ///
    /// let file = "word,count\r\nCat,12\r\ndog,7\r\n10th,3\r\n";
    /// let (dictionary, report) = Dictionary::from_text(file, TextOptions::new())?;
    /// assert!(dictionary.words().eq(["cat", "dog"]));
    /// assert_eq!((report.skipped, report.first_skipped_line), (1, Some(4)));
    /// # Ok::<(), word_ladder::TextError>(())
    /// ```
    ///
    /// # Errors
    /// Text that cannot be read with confidence is refused, with the cause and the line.
    pub fn from_text(
        text: impl AsRef<[u8]>,
        options: TextOptions,
    ) -> Result<(Self, TextReport), TextError> {
        let mut piles = Piles::default();
        let mut report =
            text::read(text.as_ref(), options, &mut |word, letters| piles.add(word, letters))?;
        let entries = piles.added();
        let origin =
            Origin { cleaning: options.cleaning(), skip_capitalized: options.skip_capitalized };
        let dictionary = Self::from_piles(piles, origin).map_err(TextError::storing)?;
        report.words = dictionary.word_count();
        report.duplicates = entries - report.words;
        Ok((dictionary, report))
    }
}

impl<'a> Dictionary<'a> {
    /// Opens an image in place, with no copy and no allocation. It may have any alignment.
    ///
    /// ```
    /// use word_ladder::Dictionary;
    ///
    /// let built = Dictionary::from_words(&["cat", "cot"])?;
    /// let mut image = vec![0; built.image_size()];
    /// built.write_image(&mut image)?;
    /// assert!(Dictionary::from_image(&image)?.contains("cot"));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadImage`] or [`Error::ImageTooNew`].
    pub fn from_image(image: &'a [u8]) -> Result<Self> {
        validate::validate(image)?;
        Ok(Self { bytes: Cow::Borrowed(image) })
    }

    /// The bytes that [`write_image`](Self::write_image) writes.
    #[must_use]
    pub fn image_size(&self) -> usize {
        self.bytes.len()
    }

    /// Writes the image at the start of `buffer`. The same words give the same bytes on every
    /// machine, and every later release opens them.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`].
    pub fn write_image(&self, buffer: &mut [u8]) -> Result<()> {
        let image = buffer.get_mut(..self.bytes.len()).ok_or(Error::BufferTooSmall)?;
        image.copy_from_slice(&self.bytes);
        let checksum = format::checksum(image);
        Field::Checksum.write(image, checksum);
        Ok(())
    }

    /// A copy in which just these words are common. They are cleaned like query words, and those
    /// that are not listed are ignored. Until this is called, all words are common.
    ///
    /// ```
    /// use word_ladder::Dictionary;
    ///
    /// let dictionary = Dictionary::from_words(&["cat", "qat"])?.with_common_words(&["cat"])?;
    /// assert!(dictionary.is_common("cat") && !dictionary.is_common("qat"));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_words`](Dictionary::from_words).
    pub fn with_common_words<S: AsRef<str>>(&self, words: &[S]) -> Result<Dictionary<'static>> {
        self.with_common_entries(words)
    }

    pub(crate) fn with_common_entries(&self, words: &[impl Entry]) -> Result<Dictionary<'static>> {
        word::check_count(words.len())?;
        let mut marker = Marker::new(self.index())?;
        for word in words {
            marker.mark(word.bytes())?;
        }
        Ok(marker.finish())
    }

    /// Like [`with_common_words`](Self::with_common_words), from the contents of a file. It is
    /// read with the options that this dictionary was; case is kept if it came from an array.
    ///
    /// # Errors
    /// As for [`from_text`](Dictionary::from_text).
    pub fn with_common_text(
        &self,
        text: impl AsRef<[u8]>,
    ) -> Result<(Dictionary<'static>, TextReport), TextError> {
        let origin = self.index().origin();
        let options = TextOptions::new()
            .keep_case(origin.cleaning != Cleaning::FoldAndCompose)
            .skip_capitalized(origin.skip_capitalized);
        let mut marker = Marker::new(self.index()).map_err(TextError::storing)?;
        let (mut words, mut duplicates, mut unlisted) = (0, 0, 0);
        let report = text::read(text.as_ref(), options, &mut |word, _| {
            match marker.mark(word)? {
                Marked::Newly => words += 1,
                Marked::Already => duplicates += 1,
                Marked::Unlisted => unlisted += 1,
            }
            Ok(())
        })?;
        Ok((marker.finish(), TextReport { words, duplicates, unlisted, ..report }))
    }

    /// A copy that holds only the words of one length, with their common marks.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn with_letters(&self, letters: usize) -> Result<Dictionary<'static>> {
        let shelf = self.index().shelf(letters);
        let mut piles = Piles::default();
        shelf.words().try_for_each(|id| piles.add(word::until_nul(shelf.row(id)), letters))?;
        let copy = Dictionary::from_piles(piles, self.index().origin())?;
        if shelf.words().all(|id| shelf.is_common(id)) {
            return Ok(copy);
        }
        let mut marker = Marker::new(copy.index())?;
        for id in shelf.words().filter(|&id| shelf.is_common(id)) {
            marker.mark_id(letters, id);
        }
        Ok(marker.finish())
    }

    /// How many distinct words there are.
    #[must_use]
    pub fn word_count(&self) -> usize {
        self.index().word_count()
    }

    /// The word at `index`. Shorter words come first, and each length is sorted by bytes.
    #[must_use]
    pub fn word(&self, index: usize) -> Option<&str> {
        self.index().row(index).map(word::stored_text)
    }

    /// All words, in the order of [`word`](Self::word).
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.word_count()).map(|index| self.word(index).unwrap_or_default())
    }

    /// Whether a word is listed, once cleaned.
    #[must_use]
    pub fn contains(&self, word: &str) -> bool {
        self.index().find(word.as_bytes()).is_ok_and(|found| found.id.is_some())
    }

    /// Whether a word is listed and common, once cleaned.
    #[must_use]
    pub fn is_common(&self, word: &str) -> bool {
        let is_common = |letters, id| self.index().shelf(letters).is_common(id);
        let found = self.index().find(word.as_bytes());
        found.is_ok_and(|found| found.id.is_some_and(|id| is_common(found.letters, id)))
    }

    #[inline]
    pub(crate) fn index(&self) -> Index<'_> {
        Index { bytes: &self.bytes }
    }
}

impl fmt::Debug for Dictionary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary").field("words", &self.word_count()).finish_non_exhaustive()
    }
}
