//! Arrays of 16- or 32-bit numbers over plain bytes: little-endian, with no alignment.

use core::ops::Range;

use crate::invariant::Certain;

const _: () = assert!(usize::BITS >= 32);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Width {
    Narrow = 2,
    Wide = 4,
}

impl Width {
    pub(crate) fn holding(largest: usize) -> Self {
        if largest <= usize::from(u16::MAX) { Self::Narrow } else { Self::Wide }
    }

    pub(crate) fn size(self) -> usize {
        self as usize
    }
}

// These two have no loop, so that they are one instruction even in a build for size.
#[inline(always)]
pub(crate) fn load<const N: usize>(cell: &[u8; N]) -> usize {
    const { assert!(N == 2 || N == 4) };
    let high = if N == 4 { [cell[N - 2], cell[N - 1]] } else { [0; 2] };
    u32::from_le_bytes([cell[0], cell[1], high[0], high[1]]) as usize
}

#[inline(always)]
pub(crate) fn cell<const N: usize>(number: usize) -> [u8; N] {
    let cell = *(number as u32).to_le_bytes().first_chunk().unwrap_or(&[0; N]);
    debug_assert_eq!(load(&cell), number, "the cell is too narrow");
    cell
}

/// Runs the same code on cells of either width.
macro_rules! on_cells {
    ($numbers:expr, $cells:ident => $code:expr) => {
        match $numbers {
            Self::Narrow($cells) => $code,
            Self::Wide($cells) => $code,
        }
    };
}

#[derive(Clone, Copy)]
pub(crate) enum Numbers<'a> {
    Narrow(&'a [[u8; 2]]),
    Wide(&'a [[u8; 4]]),
}

impl<'a> Numbers<'a> {
    pub(crate) const EMPTY: Self = Self::Narrow(&[]);

    #[inline]
    pub(crate) fn new(bytes: &'a [u8], width: Width) -> Self {
        match width {
            Width::Narrow => Self::Narrow(bytes.as_chunks().0),
            Width::Wide => Self::Wide(bytes.as_chunks().0),
        }
    }

    #[inline]
    pub(crate) fn width(&self) -> Width {
        match self {
            Self::Narrow(_) => Width::Narrow,
            Self::Wide(_) => Width::Wide,
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        on_cells!(self, cells => cells.len())
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> usize {
        on_cells!(self, cells => cells.get(index).map(load)).or_bug()
    }

    /// The range from the number at `index` to the next one. In an array of offsets, that is where
    /// item `index` lies.
    #[inline]
    pub(crate) fn span(&self, index: usize) -> Range<usize> {
        on_cells!(self, cells => match (cells.get(index), cells.get(index + 1)) {
            (Some(start), Some(end)) => Some(load(start)..load(end)),
            _ => None,
        })
        .or_bug()
    }

    #[inline]
    pub(crate) fn slice(&self, range: Range<usize>) -> Self {
        match self {
            Self::Narrow(cells) => Self::Narrow(cells.get(range).or_bug()),
            Self::Wide(cells) => Self::Wide(cells.get(range).or_bug()),
        }
    }

    /// A bit for each of the first 64 numbers, set if it is wanted. Unlike a filter, it has no
    /// branch to mispredict.
    #[inline]
    pub(crate) fn mask(&self, is_wanted: impl Fn(usize) -> bool) -> u64 {
        let push = |bits: u64, number| 2 * bits + u64::from(is_wanted(number));
        on_cells!(self, cells => cells[..cells.len().min(64)].iter().rev().map(load).fold(0, push))
    }

    /// The numbers that `mask` has a bit for.
    #[inline]
    pub(crate) fn masked(self, mut mask: u64) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let index = core::num::NonZero::new(mask)?.trailing_zeros();
            mask &= mask - 1;
            Some(self.get(index as usize))
        })
    }

    /// In a sorted array, how many numbers are less than `number`.
    pub(crate) fn count_below(&self, number: usize) -> usize {
        partition_point(0..self.len(), |index| self.get(index) < number)
    }

    /// In a sorted array, the first number that is `least` or more.
    pub(crate) fn first_from(&self, least: usize) -> Option<usize> {
        let index = self.count_below(least);
        (index < self.len()).then(|| self.get(index))
    }
}

impl Iterator for Numbers<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        on_cells!(self, cells => Some(load(cells.split_off_first()?)))
    }

    /// Tests the width once, where `next` would for each number. So hot loops use `for_each`, which
    /// calls this, and not `for`. It costs flash, so bare metal goes without.
    #[cfg(not(bare_metal))]
    #[inline]
    fn fold<T, F: FnMut(T, usize) -> T>(self, start: T, mut step: F) -> T {
        on_cells!(self, cells => cells.iter().fold(start, |all, cell| step(all, load(cell))))
    }
}

impl DoubleEndedIterator for Numbers<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        on_cells!(self, cells => cells.split_off_last().map(load))
    }
}

pub(crate) enum NumbersMut<'a> {
    Narrow(&'a mut [[u8; 2]]),
    Wide(&'a mut [[u8; 4]]),
}

impl<'a> NumbersMut<'a> {
    #[inline]
    pub(crate) fn new(bytes: &'a mut [u8], width: Width) -> Self {
        match width {
            Width::Narrow => Self::Narrow(bytes.as_chunks_mut().0),
            Width::Wide => Self::Wide(bytes.as_chunks_mut().0),
        }
    }

    #[inline]
    pub(crate) fn view(&self) -> Numbers<'_> {
        match self {
            Self::Narrow(cells) => Numbers::Narrow(cells),
            Self::Wide(cells) => Numbers::Wide(cells),
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.view().len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> usize {
        self.view().get(index)
    }

    /// Says whether `index` is within the array.
    #[inline]
    pub(crate) fn try_set(&mut self, index: usize, number: usize) -> bool {
        on_cells!(self, cells => cells.get_mut(index).map(|to| *to = cell(number)).is_some())
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, number: usize) {
        let is_within = self.try_set(index, number);
        debug_assert!(is_within);
    }

    pub(crate) fn reverse(&mut self, range: Range<usize>) {
        on_cells!(self, cells => cells.get_mut(range).or_bug().reverse());
    }

    /// A heapsort, because the standard sort brings a path to a panic and more stack than a query
    /// may use.
    pub(crate) fn sort(&mut self, range: Range<usize>) {
        let mut part = match self {
            Self::Narrow(cells) => NumbersMut::Narrow(cells.get_mut(range).or_bug()),
            Self::Wide(cells) => NumbersMut::Wide(cells.get_mut(range).or_bug()),
        };
        let count = part.len();
        for root in (0..count / 2).rev() {
            part.sink(part.get(root), root..count);
        }
        for last in (1..count).rev() {
            let displaced = part.get(last);
            part.set(last, part.get(0));
            part.sink(displaced, 0..last);
        }
    }

    /// Puts `number` at the root of `heap`, and moves it down until no child is greater.
    fn sink(&mut self, number: usize, heap: Range<usize>) {
        let mut hole = heap.start;
        while 2 * hole + 1 < heap.end {
            let left = 2 * hole + 1;
            let right = 2 * hole + 2;
            let child =
                if right < heap.end && self.get(right) > self.get(left) { right } else { left };
            if self.get(child) <= number {
                break;
            }
            self.set(hole, self.get(child));
            hole = child;
        }
        self.set(hole, number);
    }
}

/// The first index for which `is_before` fails, given that it holds for a prefix of `range`.
#[inline]
pub(crate) fn partition_point(range: Range<usize>, is_before: impl Fn(usize) -> bool) -> usize {
    let mut base = range.start;
    let mut size = range.len();
    while size > 1 {
        let half = size / 2;
        base = core::hint::select_unpredictable(is_before(base + half), base + half, base);
        size -= half;
    }
    base + usize::from(size == 1 && is_before(base))
}

/// Bit `index` of an array of bits, lowest first.
#[inline]
pub(crate) fn bit(bits: &[u8], index: usize) -> bool {
    bits.get(index / 8).copied().or_bug() >> (index % 8) & 1 != 0
}

#[inline]
pub(crate) fn set_bit(bits: &mut [u8], index: usize) {
    if let Some(byte) = bits.get_mut(index / 8).certain() {
        *byte |= 1 << (index % 8);
    }
}
