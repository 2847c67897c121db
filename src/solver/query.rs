//! A query between two ends: posing it, and running the search for it.

use super::{Answered, Solver};
use crate::error::Result;
use crate::image::Shelf;
use crate::invariant::Certain;
use crate::ladders::{Ladders, Listing};
use crate::numbers::Numbers;
use crate::rules::{self, Rules};
use crate::search::{Bfs, Direction, Kept, Pruner};
use crate::words::{Found, word};
use crate::workspace::{Arena, States, state};

/// Where a solver holds one of its ends.
#[derive(Clone, Copy)]
pub(super) enum End {
    Listed(usize),
    /// A row of this size at the front of the arena, the start's before the end's.
    Copied(usize),
}

impl End {
    pub(super) const NONE: Self = Self::Copied(0);

    #[inline]
    pub(super) fn id(self) -> Option<usize> {
        match self {
            Self::Listed(id) => Some(id),
            Self::Copied(_) => None,
        }
    }

    #[inline]
    pub(super) fn copied_size(self) -> usize {
        match self {
            Self::Listed(_) => 0,
            Self::Copied(size) => size,
        }
    }
}

/// The parts of a solver, borrowed apart.
pub(super) struct Query<'s> {
    pub(super) shelf: &'s Shelf<'s>,
    pub(super) states: States<'s>,
    /// What is left after the copied ends.
    pub(super) arena: Arena<'s>,
    /// The rows of the start and the end.
    pub(super) ends: [&'s [u8]; 2],
    pub(super) listing: &'s mut Listing,
}

/// What a query needs of the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Length,
    Ladders,
}

impl Solver<'_> {
    /// Begins a query on the shelf for one length, with no ends.
    pub(super) fn turn_to(&mut self, letters: usize) {
        self.forget();
        self.ends = [End::NONE; 2];
        if !self.shelf.is_for(letters) {
            self.shelf = self.image.shelf(letters);
        }
    }

    /// Begins a query between two ends.
    pub(super) fn pose(&mut self, start: &[u8], end: &[u8]) -> Result<()> {
        self.forget();
        let found = [self.find(start)?, self.find(end)?];
        rules::check_ends(found.map(|end| end.letters), self.image.moves().spans_lengths())?;
        self.turn_to(found[0].letters);
        self.ends[0] = self.hold(start, found[0].id)?;
        self.ends[1] = self.hold(end, found[1].id)?;
        Ok(())
    }

    #[inline]
    fn find(&self, word: &[u8]) -> Result<Found> {
        let shortcut = self.shortcut.filter(|_| super::shortcut::FINDS_WORDS);
        let known = shortcut.and_then(|shortcut| shortcut.find(self.image, word));
        known.map_or_else(|| self.image.find(word), Ok)
    }

    /// Copies the clean form of a word that is not listed.
    #[inline]
    fn hold(&mut self, word: &[u8], id: Option<usize>) -> Result<End> {
        if let Some(id) = id {
            return Ok(End::Listed(id));
        }
        let cleaning = self.image.origin().cleaning;
        let mut arena = self.query().arena;
        let (room, mut copied) = (arena.room(), Ok(()));
        let mut append = |bytes: &[u8]| copied = copied.and_then(|()| arena.append(bytes));
        cleaning.apply(word, &mut append)?;
        append(&[0]);
        copied.map(|()| End::Copied(room - arena.room()))
    }

    #[inline]
    pub(super) fn query(&mut self) -> Query<'_> {
        let shelf = &self.shelf;
        let (states, mut arena) = self.workspace.open(shelf);
        let mut row = |end| match end {
            End::Listed(id) => shelf.rows.row(id),
            End::Copied(size) => &*arena.bytes(size).ok().or_bug(),
        };
        let ends = [row(self.ends[0]), row(self.ends[1])];
        Query { shelf, states, arena, ends, listing: &mut self.listing }
    }

    /// Searches between the posed ends, passing no word with a `barred` bit. Gives the length.
    pub(super) fn solve(&mut self, rules: Rules, barred: u8, need: Need) -> Result<Option<usize>> {
        let (image, ids) = (self.image, self.ends.map(End::id));
        if rules.end_must_be_listed && ids[1].is_none() {
            return Ok(None);
        }
        let avoids = barred & state::AVOIDED != 0 && self.workspace.avoids_any();
        let shortcut = self.shortcut.filter(|_| !avoids);
        let Query { shelf, mut states, mut arena, ends, listing } = self.query();
        let graph = &shelf.graph;
        let most_kept = if need == Need::Ladders { graph.nodes } else { 0 };
        let mut kept = arena.share(3, most_kept, graph.id_width());
        if let (Some(shortcut), [Some(start), Some(end)]) = (shortcut, ids) {
            let Kept { nodes: count, first_layer } = &mut listing.kept;
            let pruner = Pruner { graph, states: states.reborrow(), ids: kept.reborrow(), count };
            let keep = (need == Need::Ladders).then_some((pruner, first_layer));
            if let Answered::Length(length) = shortcut.solve(shelf, [start, end], barred, keep)? {
                listing.length = length.unwrap_or(0);
                return Ok(length);
            }
        }

        let [start, end] = [word::until_nul(ends[0]), word::until_nul(ends[1])];
        if let Some(length) = rules::direct_length(start, end, image.moves()) {
            listing.length = length;
            return Ok(Some(length));
        }
        let mut bfs = Bfs::new(graph, states, arena, barred, 2);
        for (direction, word) in [(Direction::Forward, start), (Direction::Backward, end)] {
            image
                .neighbours(shelf, word, ids[direction as usize], |seed| bfs.seed(direction, seed));
        }
        let Some(inner_length) = bfs.meet() else { return Ok(None) };
        if need == Need::Ladders {
            bfs.prune(inner_length, kept, &mut listing.kept)?;
        }
        listing.length = inner_length + 2;
        Ok(Some(listing.length))
    }

    /// What [`Self::solve`] kept. Only the first call after that can find it too large.
    #[inline]
    pub(super) fn ladders(&mut self) -> Result<Ladders<'_>> {
        let Query { shelf, states, arena, ends, listing } = self.query();
        Ladders::open(shelf, states, arena, ends, listing)
    }

    /// The arena as it lies after the copied ends.
    #[inline]
    fn answer_bytes(&self) -> &[u8] {
        let copied = self.ends[0].copied_size() + self.ends[1].copied_size();
        self.workspace.arena_bytes().get(copied..).or_bug()
    }

    /// A number from the arrays of ids that the latest query took first.
    #[inline]
    pub(super) fn answer_number(&self, place: usize) -> usize {
        Numbers::new(self.answer_bytes(), self.shelf.graph.id_width()).get(place)
    }

    /// The row of the start, at 0, or of the end.
    pub(super) fn end_row(&self, which: usize) -> &[u8] {
        let offset = if which == 0 { 0 } else { self.ends[0].copied_size() };
        match self.ends[which.min(1)] {
            End::Listed(id) => self.shelf.rows.row(id),
            End::Copied(size) => self.workspace.arena_bytes().get(offset..offset + size).or_bug(),
        }
    }
}
