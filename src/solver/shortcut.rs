//! The seam through which a dictionary may answer without a search.

use core::panic::{RefUnwindSafe, UnwindSafe};

use crate::error::Result;
use crate::image::{Image, Shelf};
use crate::search::Pruner;
use crate::table::TableCoverage;
use crate::words::Found;

/// Whether queries call [`Shortcut::find`] and [`Shortcut::length`]. They only save time, and on bare
/// metal their calls would cost every program flash.
pub(super) const FINDS_WORDS: bool = cfg!(not(target_os = "none"));

pub(crate) enum Answered {
    /// The query must be searched.
    No,
    Length(Option<usize>),
}

/// The bounds keep those of `Dictionary` and `Solver`.
pub(crate) trait Shortcut: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// What [`Image::find`] would give, if that is known at once.
    fn find(&self, image: Image<'_>, word: &[u8]) -> Option<Found>;

    /// The length of a ladder past no hidden word, if there is one and that is known at once.
    fn length(&self, image: Image<'_>, ends: [&[u8]; 2]) -> Option<usize>;

    /// Answers for two listed ends, where no word is avoided. With `keep`, it also keeps their
    /// ladders, and gives the size of the first layer.
    fn solve(
        &self,
        shelf: &Shelf<'_>,
        ends: [usize; 2],
        barred: u8,
        keep: Option<(Pruner<'_>, &mut usize)>,
    ) -> Result<Answered>;

    fn coverage(&self) -> TableCoverage;
}
