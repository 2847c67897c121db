//! The search itself: two sides that grow until they meet, or one that *floods* outward from a
//! word.

use super::side::SideQueue;
use crate::image::Shelf;
use crate::words::Id;
use crate::workspace::{Arena, States, state};

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Forward,
    Backward,
}

/// How the two sides met.
#[derive(Clone, Copy)]
pub(super) enum Meeting {
    NotYet,
    /// The same word is a seed of both sides. Its state has both sides' bits.
    InSeeds,
    /// This side's frontier links to the other's.
    Across(Direction),
}

/// A search from one or two sets of words, its *seeds*. It fits any arena, though it is slower in a
/// small one. It clears its bits from the states when it is dropped.
pub(crate) struct Bfs<'w> {
    pub(super) shelf: &'w Shelf<'w>,
    pub(super) states: States<'w>,
    pub(super) sides: [SideQueue<'w>; 2],
    pub(super) meeting: Meeting,
    /// A node with any of these bits is not entered.
    closed: u8,
    /// The lowest and highest component among each side's seeds.
    components: [(usize, usize); 2],
}

impl<'w> Bfs<'w> {
    /// `barred` is the lasting bits that keep the search out of a word. The arena is shared
    /// between the `sides`, of which a search from one word has 1, and any other 2.
    #[inline]
    pub(crate) fn new(
        shelf: &'w Shelf<'w>,
        states: States<'w>,
        arena: Arena<'w>,
        barred: u8,
        sides: usize,
    ) -> Self {
        let [forward, backward] = arena.queues(&shelf.graph, sides);
        Self {
            shelf,
            states,
            sides: [
                SideQueue::new(state::FORWARD, forward),
                SideQueue::new(state::BACKWARD, backward),
            ],
            meeting: Meeting::NotYet,
            closed: barred | state::REACHED,
            components: [(usize::MAX, 0); 2],
        }
    }

    /// From now on, these are the lasting bits that keep the search out of a word.
    #[inline]
    pub(crate) fn bar(&mut self, barred: u8) {
        self.closed = barred | state::REACHED;
    }

    /// Puts a word in a side's first layer. The forward side is seeded first.
    #[inline]
    pub(crate) fn seed(&mut self, direction: Direction, word: Id) {
        let side = &mut self.sides[direction as usize];
        let state = self.states.get(word);
        let other_flag = state::REACHED ^ side.flag;
        if state & self.closed & !other_flag == 0 {
            if state & other_flag != 0 {
                self.meeting = Meeting::InSeeds;
            }
            side.join(&mut self.states, word, state & other_flag);
            let (lowest, highest) = &mut self.components[direction as usize];
            let component = self.shelf.graph.component(word);
            *lowest = component.min(*lowest);
            *highest = component.max(*highest);
        }
    }

    /// Grows the side with the smaller frontier until the two meet. Returns the number of words on
    /// a shortest way from a forward seed to a backward one.
    pub(crate) fn meet(&mut self) -> Option<usize> {
        if let Meeting::InSeeds = self.meeting {
            return Some(1);
        }
        // Seeds in different components cannot meet. Those in the same one still may not, since
        // barred words can cut it in two.
        let [forward, backward] = self.components;
        if forward.0 > backward.1 || backward.0 > forward.1 {
            return None;
        }
        loop {
            let [forward, backward] = self.sides.each_ref().map(SideQueue::frontier_size);
            if forward == 0 || backward == 0 {
                return None;
            }
            let direction =
                if forward <= backward { Direction::Forward } else { Direction::Backward };
            if self.sides[direction as usize].grow(self.shelf, &mut self.states, self.closed) {
                self.meeting = Meeting::Across(direction);
                return Some(self.sides[0].layer + self.sides[1].layer + 2);
            }
        }
    }

    /// Grows the forward side alone by one layer, and says whether that has any word.
    pub(crate) fn spread(&mut self) -> bool {
        let met = self.sides[0].grow(self.shelf, &mut self.states, self.closed);
        debug_assert!(!met, "the backward side has no seeds");
        self.has_frontier()
    }

    #[inline]
    pub(crate) fn has_frontier(&self) -> bool {
        self.sides[0].frontier_size() > 0
    }

    /// Spreads from one word until `steps` away. Returns the steps to the farthest word.
    pub(crate) fn flood(&mut self, start: Id, steps: usize) -> usize {
        self.seed(Direction::Forward, start);
        self.spread_up_to(steps)
    }

    /// Grows the forward side by up to `steps` layers, and says how many had a word.
    pub(crate) fn spread_up_to(&mut self, steps: usize) -> usize {
        (0..steps).take_while(|_| self.spread()).count()
    }

    /// Each word that a flood reached with its steps from the seeds, nearest first. `None` if the
    /// arena was too small to hold them all.
    pub(crate) fn reached(&self) -> Option<impl Iterator<Item = (usize, usize)>> {
        let mut steps = 0;
        let words = self.sides[0].reached()?.filter(|&node| !self.shelf.graph.is_hub(node));
        Some(words.map(move |word| {
            steps += usize::from(self.states.get(word) & state::DEPTH != state::at_depth(steps));
            (word, steps)
        }))
    }

    /// Visits the words in the forward side's newest layer, in no set order.
    pub(crate) fn for_each_newest(&mut self, visit: &mut dyn FnMut(&mut States<'_>, usize)) {
        let mut cursor = self.sides[0].cursor();
        while let Some(word) = self.sides[0].next(&self.states, &mut cursor) {
            visit(&mut self.states, word);
        }
    }
}

impl Drop for Bfs<'_> {
    /// Where the queues are complete, this costs only as much as the search reached.
    fn drop(&mut self) {
        for side in &self.sides {
            match side.reached() {
                Some(nodes) => nodes.for_each(|node| self.states.release(node)),
                None => return self.states.release_all(),
            }
        }
    }
}
