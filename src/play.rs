//! The rules of a game, whichever engine holds its words: the usual one, or the small one.

use crate::error::Result;
use crate::fault::Fault;
use crate::words::Id;

/// The least buffer of a game holds this many moves.
pub(crate) const LEAST_MOVES: usize = 100;

/// The shortest way from a word to the end.
#[derive(Clone, Copy)]
pub(crate) struct Way {
    steps: u32,
    /// The next word of the familiar ladder.
    next: u32,
}

impl Way {
    pub(crate) fn new(steps: usize, next: Id) -> Self {
        Self { steps: steps as u32, next: next as u32 }
    }
}

/// What the rules need of an engine: the words that can be played, and a ladder of them.
pub(crate) trait Board {
    /// The word that was typed, if it may follow `last`, the last of the ladder's `played` words.
    fn judge(&mut self, typed: &[u8], last: Id, played: usize) -> Result<Id, Fault>;

    /// Adds a word to the ladder, at `index`.
    fn put(&mut self, index: usize, word: Id) -> Result<()>;

    /// Takes the last word off the ladder.
    fn take_back(&mut self, word: Id);

    fn id_at(&self, index: usize) -> Id;

    /// Searches between two different words, past no hidden word. It also keeps off the ladder's
    /// words, unless `played`, their number, is given as 0.
    fn way(&mut self, from: Id, to: Id, played: usize) -> Option<Way>;
}

/// What is known of the way on from the player's word.
#[derive(Clone, Copy)]
enum Outlook {
    NotSearched,
    DeadEnd,
    Open(Way),
}

pub(crate) struct Play<B> {
    pub(crate) board: B,
    steps: u32,
    /// The player's word.
    last: u32,
    end: u32,
    /// The fewest steps from the start, past no hidden word.
    fewest: u32,
    /// One search serves for both the steps to go and the hint, until the next move.
    outlook: Outlook,
}

impl<B: Board> Play<B> {
    /// A game with no puzzle yet: [`Self::begin`] must come next.
    #[inline]
    pub(crate) fn blank(board: B) -> Self {
        Self { board, steps: 0, last: 0, end: 0, fewest: 0, outlook: Outlook::NotSearched }
    }

    /// Says whether a ladder joins the ends.
    #[inline]
    pub(crate) fn begin(&mut self, start: Id, end: Id) -> Result<bool> {
        self.board.put(0, start)?;
        self.end = end as u32;
        self.move_to(0, start);
        let fewest = self.steps_to_go();
        self.fewest = fewest.unwrap_or(0) as u32;
        Ok(fewest.is_some())
    }

    fn move_to(&mut self, steps: usize, word: Id) {
        self.steps = steps as u32;
        self.last = word as u32;
        self.outlook = Outlook::NotSearched;
    }

    fn is_solved(&self) -> bool {
        self.last == self.end
    }

    pub(crate) fn steps(&self) -> usize {
        self.steps as usize
    }

    pub(crate) fn end(&self) -> Id {
        self.end as Id
    }

    /// By a hidden word, a player may take fewer steps than the fewest without one.
    pub(crate) fn par(&self) -> usize {
        (if self.is_solved() { self.fewest.min(self.steps) } else { self.fewest }) as usize
    }

    pub(crate) fn play(&mut self, typed: &[u8]) -> Result<Option<Fault>> {
        if self.is_solved() {
            return Ok(Some(Fault::AlreadySolved));
        }
        let played = self.steps() + 1;
        match self.board.judge(typed, self.last as Id, played) {
            Ok(word) => {
                self.board.put(played, word)?;
                self.move_to(played, word);
                Ok(None)
            }
            Err(fault) => Ok(Some(fault)),
        }
    }

    pub(crate) fn undo(&mut self) -> bool {
        let Some(steps) = self.steps().checked_sub(1) else { return false };
        self.board.take_back(self.last as Id);
        self.move_to(steps, self.board.id_at(steps));
        true
    }

    /// `None` once solved, and at a dead end.
    fn way_on(&mut self) -> Option<Way> {
        if matches!(self.outlook, Outlook::NotSearched) && !self.is_solved() {
            let way = self.board.way(self.last as Id, self.end(), self.steps() + 1);
            self.outlook = way.map_or(Outlook::DeadEnd, Outlook::Open);
        }
        match self.outlook {
            Outlook::Open(way) => Some(way),
            _ => None,
        }
    }

    pub(crate) fn steps_to_go(&mut self) -> Option<usize> {
        if self.is_solved() { Some(0) } else { Some(self.way_on()?.steps as usize) }
    }

    pub(crate) fn hint(&mut self) -> Option<Id> {
        Some(self.way_on()?.next as Id)
    }

    /// Each word of a ladder at par, as `show` gives it.
    pub(crate) fn solution<T>(&mut self, show: fn(&B, Id) -> T) -> impl Iterator<Item = T> {
        let is_players_own = self.par() < self.fewest as usize;
        let mut word = 0;
        // Only a forged image can end it early.
        (0..self.par() + 1).map_while(move |index| {
            word = if index == 0 || is_players_own {
                self.board.id_at(index)
            } else if word == self.end() {
                return None;
            } else {
                self.board.way(word, self.end(), 0)?.next as Id
            };
            Some(show(&self.board, word))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words are the numbers, and each is a step from the next.
    #[derive(Default)]
    struct Line {
        searches: usize,
    }

    impl Board for Line {
        fn judge(&mut self, _: &[u8], last: Id, _: usize) -> Result<Id, Fault> {
            Ok(last + 1)
        }

        fn put(&mut self, _: usize, _: Id) -> Result<()> {
            Ok(())
        }

        fn take_back(&mut self, _: Id) {}

        fn id_at(&self, index: usize) -> Id {
            index
        }

        fn way(&mut self, from: Id, to: Id, _: usize) -> Option<Way> {
            self.searches += 1;
            Some(Way::new(to - from, from + 1))
        }
    }

    #[test]
    fn one_search_gives_both_the_steps_to_go_and_the_hint() {
        let mut play = Play::blank(Line::default());
        assert_eq!(play.begin(0, 5), Ok(true));
        assert_eq!((play.steps_to_go(), play.hint(), play.board.searches), (Some(5), Some(1), 1));
        assert_eq!(play.play(b""), Ok(None));
        assert_eq!((play.steps_to_go(), play.hint(), play.board.searches), (Some(4), Some(2), 2));
        assert!(play.undo());
        assert_eq!((play.hint(), play.steps_to_go(), play.board.searches), (Some(1), Some(5), 3));
    }
}
