//! Breadth-first search that carries something along each link: a bit for each of many starts, or a
//! count of paths from one. It allocates, so only bulk work uses it.

use alloc::vec::Vec;
use core::mem::{replace, take};

use crate::error::Result;
use crate::fallible;
use crate::image::Shelf;

/// A frontier is wide if it has more than one in `WIDE_SHARE` of all the nodes.
const WIDE_SHARE: usize = 4;

/// What travels along the links. The default is nothing.
pub(crate) trait Wave: Copy + Default {
    /// What a node remembers of the waves that have reached it.
    type Trace: Copy + Default;

    fn is_empty(&self) -> bool;

    /// Joins another wave that arrives in the same layer.
    fn merge(&mut self, other: &Self);

    /// Drops what has been at the node before, and notes the rest.
    fn arrive(&mut self, trace: &mut Self::Trace);
}

pub(crate) struct Waves<W: Wave> {
    traces: Vec<W::Trace>,
    /// The wave that reaches each node in this step. Between steps they are all empty.
    incoming: Vec<W>,
    /// The nodes that have an incoming wave. There is a spare slot, so that a node can be
    /// written before it is known to be new.
    awaited: Vec<u32>,
    /// The newest layer, with what leaves each of its nodes.
    frontier: Vec<(u32, W)>,
    /// The nodes that have a trace.
    traced: Vec<u32>,
    is_traced: Vec<bool>,
}

impl<W: Wave> Waves<W> {
    /// For any graph of up to `nodes` nodes. No later call allocates.
    pub(crate) fn new(nodes: usize) -> Result<Self> {
        Ok(Self {
            traces: fallible::filled(W::Trace::default(), nodes)?,
            incoming: fallible::filled(W::default(), nodes)?,
            awaited: fallible::filled(0, nodes + 1)?,
            frontier: fallible::reserved(nodes)?,
            traced: fallible::reserved(nodes)?,
            is_traced: fallible::filled(false, nodes)?,
        })
    }

    /// Begins a search from these distinct words.
    pub(crate) fn start(&mut self, starts: impl Iterator<Item = (usize, W)>) {
        for node in self.traced.drain(..) {
            self.traces[node as usize] = W::Trace::default();
            self.is_traced[node as usize] = false;
        }
        self.frontier.clear();
        for (word, wave) in starts {
            self.settle(word, wave, &mut |_, _| {});
        }
    }

    /// Goes one step on. `visit` sees each word that something new reaches, and may change what
    /// goes on from there.
    pub(crate) fn advance(&mut self, shelf: &Shelf<'_>, mut visit: impl FnMut(usize, &mut W)) {
        if self.frontier.len() > shelf.graph.nodes / WIDE_SHARE {
            return self.advance_widely(shelf, visit);
        }
        let mut count = self.send(shelf, 0, 0);
        if !shelf.graph.hubs().is_empty() {
            // A hub passes a wave on within the same step.
            let first_hub = self.frontier.len();
            for index in 0..count {
                let node = self.awaited[index] as usize;
                if shelf.graph.is_hub(node) {
                    let wave = take(&mut self.incoming[node]);
                    self.settle(node, wave, &mut |_, _| {});
                }
            }
            count = self.send(shelf, first_hub, count);
        }
        self.frontier.clear();
        for index in 0..count {
            let node = self.awaited[index] as usize;
            let wave = take(&mut self.incoming[node]);
            self.settle(node, wave, &mut visit);
        }
    }

    /// The same step, but each node in turn gathers what its links have sent. That writes far less,
    /// and words that lie together have links that lie together, so the cache serves it better.
    fn advance_widely(&mut self, shelf: &Shelf<'_>, mut visit: impl FnMut(usize, &mut W)) {
        for (word, wave) in self.frontier.drain(..) {
            self.incoming[word as usize] = wave;
        }
        for hub in shelf.graph.hubs() {
            self.settle(hub, self.gather(shelf, hub), &mut |_, _| {});
        }
        for (hub, wave) in self.frontier.drain(..) {
            self.incoming[hub as usize] = wave;
        }
        for word in 0..shelf.graph.words {
            self.settle(word, self.gather(shelf, word), &mut visit);
        }
        self.incoming[..shelf.graph.nodes].fill(W::default());
    }

    #[inline]
    fn gather(&self, shelf: &Shelf<'_>, node: usize) -> W {
        let mut wave = W::default();
        shelf.graph.links(node).for_each(|link| wave.merge(&self.incoming[link]));
        wave
    }

    /// Sends on the frontier from index `first`, and returns the new count of awaited nodes.
    fn send(&mut self, shelf: &Shelf<'_>, first: usize, mut count: usize) -> usize {
        for (node, wave) in &self.frontier[first..] {
            shelf.graph.links(*node as usize).for_each(|link| {
                let incoming = &mut self.incoming[link];
                self.awaited[count] = link as u32;
                count += usize::from(incoming.is_empty());
                incoming.merge(wave);
            });
        }
        count
    }

    /// Lets a wave arrive at a node. If any of it is new there, the node joins the frontier.
    #[inline(always)]
    fn settle(&mut self, node: usize, mut wave: W, visit: &mut impl FnMut(usize, &mut W)) {
        wave.arrive(&mut self.traces[node]);
        if wave.is_empty() {
            return;
        }
        if !replace(&mut self.is_traced[node], true) {
            self.traced.push(node as u32);
        }
        visit(node, &mut wave);
        debug_assert!(self.frontier.len() < self.frontier.capacity());
        if !wave.is_empty() {
            self.frontier.push((node as u32, wave));
        }
    }
}

/// A set of the starts of a search that runs from up to [`Self::COUNT`] words at once. Bit `i`
/// stands for the start with index `i`.
#[derive(Clone, Copy, Default)]
pub(crate) struct StartSet(pub(crate) [u64; 4]);

impl StartSet {
    pub(crate) const COUNT: usize = 256;

    pub(crate) fn only(start_index: usize) -> Self {
        let mut start_set = Self::default();
        start_set.0[start_index / 64] = 1 << (start_index % 64);
        start_set
    }

    /// All the starts but those whose count is over `most`. There may be fewer counts than starts.
    #[inline]
    pub(crate) fn at_most(counts: &[u8], most: u8) -> Self {
        let mut start_set = Self([u64::MAX; 4]);
        for (start_index, &count) in counts.iter().enumerate() {
            start_set.0[start_index / 64] ^= u64::from(count > most) << (start_index % 64);
        }
        start_set
    }

    #[inline]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (part, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * part + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    pub(crate) fn count(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    #[inline]
    pub(crate) fn keep(&mut self, other: &Self) {
        for (bits, other) in self.0.iter_mut().zip(other.0) {
            *bits &= other;
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, other: &Self) {
        self.keep(&Self(other.0.map(|bits| !bits)));
    }
}

impl Wave for StartSet {
    type Trace = Self;

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    #[inline]
    fn merge(&mut self, other: &Self) {
        for (bits, other) in self.0.iter_mut().zip(other.0) {
            *bits |= other;
        }
    }

    #[inline]
    fn arrive(&mut self, trace: &mut Self) {
        self.remove(trace);
        trace.merge(self);
    }
}
