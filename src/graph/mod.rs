//! Who is a step from whom: ids and links, with no letters. [`moves`] knows the letters, and says
//! what a step is.
//!
//! Nodes `0..words` are words, in sorted order. Words that are all a step from each other form a
//! *group*. A small group is stored as links between its members. A large one would take space as
//! the square of its size, so its members link instead to one more node, a *hub*, which links back
//! to them. Each node's links are sorted, which puts hubs last.

mod build;
pub(crate) mod moves;

use core::ops::Range;

pub(crate) use self::build::{GraphDraft, Groups};
use crate::numbers::{Numbers, Width};
use crate::words::Id;

/// A word, by its id, or a hub.
pub(crate) type Node = usize;

#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    pub(crate) words: usize,
    /// Words and hubs.
    pub(crate) nodes: usize,
    /// Where each node's links start in `all_links`, and where the last node's end.
    pub(crate) link_offsets: Numbers<'a>,
    pub(crate) all_links: Numbers<'a>,
    pub(crate) components: Numbers<'a>,
}

impl<'a> Graph<'a> {
    #[inline]
    pub(crate) fn id_width(&self) -> Width {
        self.all_links.width()
    }

    #[inline]
    pub(crate) fn hubs(&self) -> Range<Node> {
        self.words..self.nodes
    }

    #[inline]
    pub(crate) fn is_hub(&self, node: Node) -> bool {
        node >= self.words
    }

    #[inline]
    pub(crate) fn links(&self, node: Node) -> Numbers<'a> {
        self.all_links.slice(self.link_offsets.span(node))
    }

    /// The hubs that a word belongs to.
    #[inline]
    pub(crate) fn hubs_of(&self, word: Id) -> impl Iterator<Item = Node> + use<'a> {
        let words = self.words;
        self.links(word).rev().take_while(move |&link| link >= words)
    }

    /// The first word of the component that `word` is in.
    #[inline]
    pub(crate) fn component(&self, word: Id) -> Id {
        self.components.get(word)
    }
}
