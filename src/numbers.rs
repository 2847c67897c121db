//! Arrays of 16- or 32-bit numbers over plain bytes: little-endian, with no alignment.
//!
//! Out of range, a read gives 0 and a write is dropped. Callers stay in range; this only keeps
//! every path to a panic out of the queries.

use core::ops::Range;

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

#[inline]
pub(crate) fn load<const N: usize>(cell: &[u8; N]) -> usize {
    let mut bytes = [0; 4];
    bytes.iter_mut().zip(cell).for_each(|(to, from)| *to = *from);
    u32::from_le_bytes(bytes) as usize
}

#[inline]
fn store<const N: usize>(cell: &mut [u8; N], number: usize) {
    cell.iter_mut().zip(number.to_le_bytes()).for_each(|(to, from)| *to = from);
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
    pub(crate) fn new(bytes: &'a [u8], width: Width) -> Self {
        match width {
            Width::Narrow => Self::Narrow(bytes.as_chunks().0),
            Width::Wide => Self::Wide(bytes.as_chunks().0),
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        on_cells!(self, cells => cells.len())
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> usize {
        on_cells!(self, cells => cells.get(index).map_or(0, load))
    }

    /// The numbers at `index` and after it, as a range.
    #[inline]
    pub(crate) fn span(&self, index: usize) -> Range<usize> {
        on_cells!(self, cells => match (cells.get(index), cells.get(index + 1)) {
            (Some(start), Some(end)) => load(start)..load(end),
            _ => 0..0,
        })
    }

    #[inline]
    pub(crate) fn slice(&self, range: Range<usize>) -> Self {
        match self {
            Self::Narrow(cells) => Self::Narrow(cells.get(range).unwrap_or_default()),
            Self::Wide(cells) => Self::Wide(cells.get(range).unwrap_or_default()),
        }
    }

    /// In a sorted array, the first number that is `least` or more.
    pub(crate) fn first_from(&self, least: usize) -> Option<usize> {
        let index = partition_point(0..self.len(), |index| self.get(index) < least);
        (index < self.len()).then(|| self.get(index))
    }
}

impl Iterator for Numbers<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        on_cells!(self, cells => cells.split_off_first().map(load))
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
    pub(crate) fn get(&self, index: usize) -> usize {
        self.view().get(index)
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, number: usize) {
        on_cells!(self, cells => if let Some(cell) = cells.get_mut(index) {
            store(cell, number);
        });
    }

    /// Sorts the first `count` numbers. A heapsort, because the standard sort brings a path to a
    /// panic and more stack than a query may use.
    pub(crate) fn sort_first(&mut self, count: usize) {
        for root in (0..count / 2).rev() {
            self.sink(self.get(root), root..count);
        }
        for last in (1..count).rev() {
            let displaced = self.get(last);
            self.set(last, self.get(0));
            self.sink(displaced, 0..last);
        }
    }

    fn sink(&mut self, number: usize, heap: Range<usize>) {
        let mut hole = heap.start;
        while 2 * hole + 1 < heap.end {
            let (left, right) = (2 * hole + 1, 2 * hole + 2);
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
    let (mut base, mut size) = (range.start, range.len());
    while size > 1 {
        let half = size / 2;
        base = core::hint::select_unpredictable(is_before(base + half), base + half, base);
        size -= half;
    }
    base + usize::from(size == 1 && is_before(base))
}
