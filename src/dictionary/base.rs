//! Making a dictionary, opening an image, and looking words up.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::options::{ListOptions, TextOptions};
#[cfg(doc)]
use crate::error::Error;
use crate::error::Result;
use crate::fallible::TryGrow;
use crate::graph::moves::Moves;
use crate::image::{self, Image, Origin};
use crate::invariant::Certain;
use crate::table::DistanceTable;
use crate::text::{self, Entries, Note, TextError, TextReport};
use crate::words::word::{self, Entry};
use crate::words::{Marks, Piles};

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
    /// An array of one, because only that can be boxed without the risk of an abort.
    pub(super) table: Option<Box<[DistanceTable; 1]>>,
}

impl Dictionary<'static> {
    /// Indexes words exactly as given. Duplicates count once, and empty words are ignored.
    ///
    /// # Errors
    /// [`Error::InvalidWord`], [`Error::LimitExceeded`] or [`Error::OutOfMemory`].
    pub fn from_words<S: AsRef<str>>(words: &[S]) -> Result<Self> {
        Self::try_from_iter(words)
    }

    /// Like [`from_words`](Self::from_words), from any iterator.
    ///
    /// ```
    /// use word_ladder::Dictionary;
    ///
    /// let dictionary = Dictionary::try_from_iter("cat cot dot".split(' '))?;
    /// assert_eq!(dictionary.word_count(), 3);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_words`](Self::from_words).
    pub fn try_from_iter(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        Self::from_entries(words.into_iter())
    }

    pub(crate) fn from_entries(words: impl Iterator<Item = impl Entry>) -> Result<Self> {
        Self::from_piles(Piles::of_entries(words)?, Origin::default())
    }

    /// Like [`from_image`](Dictionary::from_image), but takes over the bytes, as from a file.
    ///
    /// # Errors
    /// [`Error::BadImage`] or [`Error::ImageTooNew`].
    pub fn from_owned_image(image: Vec<u8>) -> Result<Self> {
        Dictionary::from_image(&image)?;
        Ok(Self::owning(image))
    }

    pub(super) fn from_piles(piles: Piles, origin: Origin<'_>) -> Result<Self> {
        image::build(piles, origin).map(Self::owning)
    }

    pub(super) fn owning(bytes: Vec<u8>) -> Self {
        Self { bytes: bytes.into(), table: None }
    }

    /// Reads the contents of a word-list file: a word a line, many on a line, a table, JSON, or
    /// an array in source code. Words are folded to lower case and normalised to NFC, and so are the words of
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
        Self::from_text_with(text, &options.into())
    }

    /// Like [`from_text`](Self::from_text), with every option: moves and spelling too.
    ///
    /// ```
    /// use word_ladder::{Dictionary, ListOptions};
    ///
    /// let spanish = ListOptions::new().fold_accents(true).spell("ñ=ñ");
    /// let (dictionary, _) = Dictionary::from_text_with("papá\ncaña\n", &spanish)?;
    /// assert!(dictionary.words().eq(["caña", "papa"]) && dictionary.contains("PAPÁ"));
    /// # Ok::<(), word_ladder::TextError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_text`](Self::from_text). A bad spelling rule is refused with its number.
    pub fn from_text_with(
        text: impl AsRef<[u8]>,
        options: &ListOptions<'_>,
    ) -> Result<(Self, TextReport), TextError> {
        Self::from_text_noting(text, options, |_| {})
    }

    /// Like [`from_text_with`](Self::from_text_with), and tells `notes` how the text is read: its form, its
    /// heading, its columns and each entry that is left out.
    ///
    /// ```
    /// use word_ladder::{Dictionary, ListOptions, NoteKind};
    ///
    /// let mut left_out = Vec::new();
    /// Dictionary::from_text_noting("cat\n10th\n", &ListOptions::new(), |note| {
    ///     if note.kind == NoteKind::LeftOut {
    ///         left_out.push(note.text.to_owned());
    ///     }
    /// })?;
    /// assert_eq!(left_out, ["10th"]);
    /// # Ok::<(), word_ladder::TextError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_text_with`](Self::from_text_with).
    pub fn from_text_noting(
        text: impl AsRef<[u8]>,
        options: &ListOptions<'_>,
        mut notes: impl FnMut(Note<'_>),
    ) -> Result<(Self, TextReport), TextError> {
        let spelling = options.spelling()?;
        let (origin, mut piles) = (options.origin(&spelling), Piles::default());
        let sink = &mut |word: &[u8], letters| piles.add(word, letters);
        let entries = Entries::new(origin, sink, &mut notes)?;
        let mut report = text::read(text.as_ref(), options.form, options.all_columns(), entries)?;
        let entries = piles.added();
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
        image::check_contents(image::check_whole(image)?)?;
        Ok(Self { bytes: Cow::Borrowed(image), table: None })
    }

    /// Like [`from_image`](Self::from_image), but checks only the size, the checksum and the
    /// version. That is several times as quick, and still finds damage.
    ///
    /// It does not find forgery, as anyone can make a checksum right. Use it only for an image that
    /// you built and that others cannot replace. A forged one can give false ladders, hang or
    /// panic, though in Rust it cannot break memory safety.
    ///
    /// # Errors
    /// [`Error::BadImage`] or [`Error::ImageTooNew`].
    pub fn from_trusted_image(image: &'a [u8]) -> Result<Self> {
        image::check_whole(image)?;
        Ok(Self { bytes: Cow::Borrowed(image), table: None })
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
        self.image().write(buffer)
    }

    /// A copy that owns its bytes, and so outlives an image that this one borrows.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn try_clone(&self) -> Result<Dictionary<'static>> {
        let mut bytes = Vec::new();
        bytes.try_extend(&self.bytes)?;
        Ok(Dictionary::owning(bytes))
    }

    /// The moves that its steps take.
    #[must_use]
    pub fn moves(&self) -> Moves {
        self.image().moves()
    }

    /// How many distinct words there are.
    #[must_use]
    pub fn word_count(&self) -> usize {
        self.image().word_count()
    }

    /// The word at `index`. Shorter words come first, and each length is sorted by the bytes of its clean words.
    #[must_use]
    pub fn word(&self, index: usize) -> Option<&str> {
        self.image().row_at(index).map(word::stored_text)
    }

    /// All words, in the order of [`word`](Self::word).
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.word_count()).map(|index| self.word(index).or_bug())
    }

    /// Whether a word is listed, once cleaned.
    #[must_use]
    pub fn contains(&self, word: &str) -> bool {
        self.image().find(word.as_bytes()).is_ok_and(|found| found.id.is_some())
    }

    /// Whether a word is listed and common, once cleaned.
    #[must_use]
    pub fn is_common(&self, word: &str) -> bool {
        self.marks_of(word).is_some_and(|(marks, id)| marks.is_common(id))
    }

    /// Whether a word is listed and [hidden](Self::with_hidden_words), once cleaned.
    #[must_use]
    pub fn is_hidden(&self, word: &str) -> bool {
        self.marks_of(word).is_some_and(|(marks, id)| marks.is_hidden(id))
    }

    /// The [rank](Self::with_ranked_words) of a listed word, once cleaned. Without ranks it is 1.
    #[must_use]
    pub fn rank(&self, word: &str) -> Option<usize> {
        self.marks_of(word).map(|(marks, id)| marks.outranked_by(id).saturating_add(1))
    }

    fn marks_of(&self, word: &str) -> Option<(Marks<'_>, usize)> {
        let found = self.image().find(word.as_bytes()).ok()?;
        Some((self.image().shelf(found.letters).marks, found.id?))
    }

    pub(crate) fn table(&self) -> Option<&DistanceTable> {
        self.table.as_deref().map(|[table]| table)
    }

    #[inline]
    pub(crate) fn image(&self) -> Image<'_> {
        Image { bytes: &self.bytes }
    }
}

impl fmt::Debug for Dictionary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary").field("words", &self.word_count()).finish_non_exhaustive()
    }
}
