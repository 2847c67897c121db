//! Letters' codes in a run of bytes that is one big-endian number. The last code is its lowest
//! bits.

/// The byte and the mask of bit number `bit`, counted from the lowest.
fn place(bytes: &[u8], bit: usize) -> (usize, u8) {
    (bytes.len() - 1 - bit / 8, 1 << (bit % 8))
}

/// `bytes` holds zeros.
pub(super) fn write_codes(bytes: &mut [u8], codes: &[u32], code_bits: usize) {
    for (codes_after, code) in codes.iter().rev().enumerate() {
        for bit in (0..code_bits).filter(|bit| code >> bit & 1 != 0) {
            let (index, mask) = place(bytes, codes_after * code_bits + bit);
            bytes[index] |= mask;
        }
    }
}

/// The last `count` codes, in order.
pub(super) fn read_codes(
    bytes: &[u8],
    count: usize,
    code_bits: usize,
) -> impl Iterator<Item = usize> {
    (0..count).rev().map(move |codes_after| {
        let value_of = |bit| {
            let (index, mask) = place(bytes, codes_after * code_bits + bit);
            usize::from(bytes[index] & mask != 0) << bit
        };
        (0..code_bits).map(value_of).sum()
    })
}
