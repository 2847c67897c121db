//! Finds the words that are one letter from an ASCII word, which is nearly all of a search's time on a small image.

use core::cmp::Ordering;

use crate::words::Id;

/// About how many letters come at one position.
const LETTERS: usize = 32;

/// So few rows are sooner scanned than searched.
const FEW_ROWS: usize = 512;

/// Each row is just the bytes of a word as long as this one, and a NUL.
///
/// Among many rows, it takes about one seek for each letter that comes at a position. Each lands where that letter
/// and the suffix would be, or else on a later letter.
#[inline(never)] // Its loops need the registers.
pub(super) fn neighbours(mut rows: &[u8], word: &[u8], visit: &mut dyn FnMut(Id)) {
    // The rows with the same prefix are those from `first` on, which is an offset to the position in a row.
    let (stride, mut first, mut rest) = (word.len() + 1, 0, word);
    while let Some((&own, suffix)) = rest.split_first() {
        let (mut column, mut at) = (Column::new(rows, first, stride, suffix), first);
        let has_few_rows = column.leap <= stride * FEW_ROWS / LETTERS;
        loop {
            at = if has_few_rows { column.scan(at) } else { at };
            let Some(&letter) = rows.get(at) else { break };
            let order = column.compare_after(at);
            if order.is_eq() && letter != own {
                visit(exact_quotient(at + rest.len() - word.len(), stride));
            }
            at = match has_few_rows {
                true => at + stride,
                false => column.seek(at, letter.saturating_add(u8::from(order.is_ge()))),
            };
        }
        (column.suffix, column.next_two) = (&[], [0; 2]);
        if rows.get(first).is_some_and(|&letter| letter < own) {
            first = column.seek(first, own);
        }
        if suffix.is_empty() || rows.get(first) != Some(&own) {
            return;
        }
        rows = rows.get(..column.seek(first, own + 1)).unwrap_or(rows);
        (first, rest) = (first + 1, suffix);
    }
}

/// Divides a multiple of `divisor` by it. The Cortex-M0 has no division, so this multiplies by the inverse modulo 2^32.
#[inline(never)]
fn exact_quotient(mut multiple: usize, mut divisor: usize) -> usize {
    while divisor.is_multiple_of(2) {
        (multiple, divisor) = (multiple / 2, divisor / 2);
    }
    // Each round of Newton's method doubles the bits that are right, from three.
    let improve = |inverse: usize, _| {
        inverse.wrapping_mul(2_usize.wrapping_sub(divisor.wrapping_mul(inverse)))
    };
    multiple.wrapping_mul((0..4).fold(divisor, improve)) as u32 as usize
}

/// One position in sorted rows of one size, and the suffix that is sought after it. Offsets in place of ids spare
/// each probe a multiplication.
struct Column<'r> {
    rows: &'r [u8],
    stride: usize,
    /// About the bytes of the rows of one letter: the stride times a power of two.
    leap: usize,
    suffix: &'r [u8],
    /// The start of the suffix, and then zeros. They settle most comparisons.
    next_two: [u8; 2],
}

impl<'r> Column<'r> {
    fn new(rows: &'r [u8], first: usize, stride: usize, suffix: &'r [u8]) -> Self {
        let mut leap = stride;
        while leap < rows.len().saturating_sub(first) / LETTERS {
            leap *= 2;
        }
        let byte = |index| suffix.get(index).copied().unwrap_or(0);
        Self { rows, stride, leap, suffix, next_two: [byte(0), byte(1)] }
    }

    /// The first row from the one `at` on that may end with the suffix.
    #[inline(never)] // Its loop needs the registers.
    fn scan(&self, mut at: usize) -> usize {
        let &Self { rows, stride, next_two: [second, third], .. } = self;
        let seconds = rows.get(1..).unwrap_or_default();
        while let Some(&own) = seconds.get(at)
            && (own != second || second != 0 && seconds.get(at + 1) != Some(&third))
        {
            at += stride;
        }
        at
    }

    /// The first row after the one `at` that is not below the letter and then the suffix.
    #[inline(never)] // As above.
    fn seek(&self, mut at: usize, letter: u8) -> usize {
        let &Self { rows, stride, leap: mut step, next_two: [second, third], .. } = self;
        let is_below = |at: usize| match rows.get(at) {
            None => false,
            Some(&own) if own != letter => own < letter,
            _ => match rows.get(at + 1) {
                Some(&own) if own != second => own < second,
                _ => match rows.get(at + 2) {
                    Some(&own) if own != third => own < third,
                    _ => self.compare_after(at).is_lt(),
                },
            },
        };
        while is_below(at + step) {
            at += step;
        }
        while step > stride {
            step /= 2;
            if is_below(at + step) {
                at += step;
            }
        }
        at + stride
    }

    /// Compares the letters after the one `at` with the suffix.
    #[inline(never)] // Its loop would take the registers of the others.
    fn compare_after(&self, at: usize) -> Ordering {
        let mut pairs = self.rows.get(at + 1..).unwrap_or_default().iter().zip(self.suffix);
        pairs
            .find(|(own, wanted)| own != wanted)
            .map_or(Ordering::Equal, |(own, wanted)| own.cmp(wanted))
    }
}
