//! The byte that a solver keeps for each node.
//!
//! Two bits last between queries. A query clears the others by walking its own queue, so its cost
//! follows the nodes it reached and not the size of the dictionary.

pub(crate) const AVOIDED: u8 = 1 << 7;
pub(crate) const UNCOMMON: u8 = 1 << 6;
pub(crate) const LASTING: u8 = AVOIDED | UNCOMMON;

pub(crate) const FORWARD: u8 = 1 << 5;
pub(crate) const BACKWARD: u8 = 1 << 4;
pub(crate) const ON_LADDER: u8 = 1 << 3;

/// The depth in half steps, modulo 8: words are at even depths, and a hub lies between the words
/// it joins. Linked nodes are at most two half steps apart, so three bits tell their order.
const DEPTH: u8 = 7;

#[inline]
pub(crate) fn at_depth(half_steps: usize) -> u8 {
    half_steps as u8 & DEPTH
}

/// The half steps from `earlier` to `later`, for marks less than 8 apart.
#[inline]
pub(crate) fn gap(earlier: u8, later: u8) -> u8 {
    later.wrapping_sub(earlier) & DEPTH
}

/// Whether a link between nodes with these marks leads one layer on.
#[inline]
pub(crate) fn leads_on(from: u8, to: u8) -> bool {
    matches!(gap(from, to), 1 | 2)
}
