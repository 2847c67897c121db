//! Making a dictionary, opening an image, and looking words up.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::mem::ManuallyDrop;

use crate::error::{Error, Result};
use crate::fallible;
use crate::graph::moves::Moves;
use crate::image::{self, BuildSettings, Field, Image, LINKLESS_VERSION, PACKED_VERSION};
use crate::invariant::Certain;
use crate::packing;
use crate::table::DistanceTable;
use crate::words::{Marks, Word, WordsByLength, word};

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
    /// An image with links, which every query reads.
    bytes: Cow<'a, [u8]>,
    /// The small image of the same words, if that is what this dictionary saves as.
    pub(super) packed: Option<Box<[u8]>>,
    /// An array of one, because only that can be boxed without the risk of an abort.
    pub(super) table: Option<Box<[DistanceTable; 1]>>,
}

impl Dictionary<'static> {
    /// Indexes words exactly as given. Duplicates count once, and empty words are ignored.
    ///
    /// # Errors
    /// [`Error::InvalidWord`], [`Error::LimitExceeded`] or [`Error::OutOfMemory`].
    pub fn from_words(words: impl IntoIterator<Item = impl Word>) -> Result<Self> {
        Self::indexing(WordsByLength::of_words(words.into_iter())?, BuildSettings::default())
    }

    /// Like [`from_image`](Dictionary::from_image), but takes over the bytes, as from a file.
    ///
    /// # Errors
    /// As for [`from_image`](Dictionary::from_image).
    pub fn from_owned_image(image: Vec<u8>) -> Result<Self> {
        let Dictionary { bytes, packed, .. } = Dictionary::from_image(&image)?;
        let bytes = match bytes {
            Cow::Borrowed(_) => image,
            Cow::Owned(indexed_again) => indexed_again,
        };
        Ok(Self { packed, ..Self::owning(bytes) })
    }

    pub(super) fn indexing(by_length: WordsByLength, settings: BuildSettings<'_>) -> Result<Self> {
        image::build(by_length, settings).map(Self::owning)
    }

    pub(super) fn owning(bytes: Vec<u8>) -> Self {
        Self { bytes: bytes.into(), packed: None, table: None }
    }

    /// This dictionary, made to save as `packed`, a small image of the same words.
    fn saving_as(self, packed: &[u8]) -> Result<Self> {
        // The copy has no spare capacity, so boxing it does not allocate.
        Ok(Self { packed: Some(fallible::copied(packed)?.into_boxed_slice()), ..self })
    }

    /// This dictionary, made to save as a small image.
    pub(super) fn packed(self) -> Result<Self> {
        let packed = packing::pack(self.image())?;
        self.saving_as(&packed)
    }
}

impl<'a> Dictionary<'a> {
    /// Opens an image in place, with no copy and no allocation. It may have any alignment. Only a
    /// [small](Self::without_links) image is indexed on the heap as it opens, and one whose
    /// grapheme clusters follow another version of Unicode.
    ///
    /// ```
    /// use word_ladder::Dictionary;
    ///
    /// let image = Dictionary::from_words(["cat", "cot"])?.to_image()?;
    /// assert!(Dictionary::from_image(&image)?.contains("cot"));
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::BadImage`], [`Error::ImageTooNew`], [`Error::NeedsFeature`] or
    /// [`Error::OutOfMemory`].
    pub fn from_image(image: &'a [u8]) -> Result<Self> {
        let version = image::checked_version(image)?;
        BuildSettings::check_features(Field::Flags.read(image))?;
        if version == PACKED_VERSION {
            return Dictionary::owning(packing::unpack(image)?).saving_as(image);
        }
        let stored = Self::borrowing(image);
        if version < LINKLESS_VERSION && image::check_contents(stored.image()).is_ok() {
            return Ok(stored);
        }
        if !image::has_sound_words(stored.image()) {
            Err(Error::BadImage)
        } else if version == LINKLESS_VERSION {
            stored.with_moves(stored.moves())?.packed()
        } else if stored.image().lettering().choices().graphemes {
            // Another version of Unicode may split a word into other clusters, which changes its
            // length and its links. So index the words again.
            stored.with_moves(stored.moves())
        } else {
            Err(Error::BadImage)
        }
    }

    /// Like [`from_image`](Self::from_image), but never uses the heap, so a program that calls only
    /// this links none of the code that builds an index.
    ///
    /// # Errors
    /// [`Error::BadImage`], [`Error::ImageTooNew`] or [`Error::NeedsFeature`]. For a small image,
    /// [`Error::NeedsSmallLibrary`]: [`small::Dictionary`](crate::small::Dictionary) opens that in
    /// place.
    pub fn from_image_in_place(image: &'a [u8]) -> Result<Self> {
        // It borrows, so there is nothing to drop, and the code to drop it would link `free`.
        let dictionary = ManuallyDrop::new(Self::from_trusted_image(image)?);
        image::check_contents(dictionary.image())?;
        Ok(ManuallyDrop::into_inner(dictionary))
    }

    /// Like [`from_image_in_place`](Self::from_image_in_place), but checks only the size, the
    /// checksum and the version. That is several times as quick, and still finds damage.
    ///
    /// It does not find forgery, as anyone can make a checksum right. Use it only for an image that
    /// you built and that others cannot replace. A forged one can give false ladders, hang or
    /// panic, though in Rust it cannot break memory safety.
    ///
    /// # Errors
    /// As for [`from_image_in_place`](Self::from_image_in_place).
    pub fn from_trusted_image(image: &'a [u8]) -> Result<Self> {
        if image::checked_version(image)? >= LINKLESS_VERSION {
            return Err(Error::NeedsSmallLibrary);
        }
        BuildSettings::check_features(Field::Flags.read(image))?;
        Ok(Self::borrowing(image))
    }

    pub(crate) const fn borrowing(image: &'a [u8]) -> Self {
        Self { bytes: Cow::Borrowed(image), packed: None, table: None }
    }

    /// Its image. The same words give the same bytes on every machine, and every later release
    /// opens them.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn to_image(&self) -> Result<Vec<u8>> {
        let mut image = fallible::filled(0, self.image_size())?;
        self.write_image(&mut image).map(|()| image)
    }

    /// The bytes that [`write_image`](Self::write_image) writes.
    #[must_use]
    pub fn image_size(&self) -> usize {
        self.saved_bytes().len()
    }

    /// Like [`to_image`](Self::to_image), at the start of `buffer` and with no allocation.
    ///
    /// # Errors
    /// [`Error::BufferTooSmall`].
    pub fn write_image(&self, buffer: &mut [u8]) -> Result<()> {
        Image { bytes: self.saved_bytes() }.write(buffer)
    }

    fn saved_bytes(&self) -> &[u8] {
        self.packed.as_deref().unwrap_or(&self.bytes)
    }

    /// Whether it saves as a [small](Self::without_links) image.
    #[must_use]
    pub fn is_small(&self) -> bool {
        self.packed.is_some()
    }

    /// A copy that owns its bytes, and so outlives an image that this one borrows.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn try_clone(&self) -> Result<Dictionary<'static>> {
        let copy = Dictionary::owning(fallible::copied(&self.bytes)?);
        match &self.packed {
            Some(packed) => copy.saving_as(packed),
            None => Ok(copy),
        }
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

    /// The word at `index`. Shorter words come first, and each length is sorted by the bytes of its
    /// clean words.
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

    /// Whether a word is listed and [hidden](crate::Edit::Hidden), once cleaned.
    #[must_use]
    pub fn is_hidden(&self, word: &str) -> bool {
        self.marks_of(word).is_some_and(|(marks, id)| marks.is_hidden(id))
    }

    /// The [rank](crate::Edit::Ranks) of a listed word, once cleaned. Without ranks it is 1.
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
