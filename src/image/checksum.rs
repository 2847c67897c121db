//! CRC-32, as in zlib.

/// Taking four bits at a time keeps the table at 64 bytes of flash.
const TABLE: [u32; 16] = {
    let mut table = [0; 16];
    let mut step = 0;
    while step < 4 * 16 {
        let crc = if step % 4 == 0 { step as u32 / 4 } else { table[step / 4] };
        table[step / 4] = crc >> 1 ^ if crc & 1 == 0 { 0 } else { 0xEDB8_8320 };
        step += 1;
    }
    table
};

pub(super) fn crc32(bytes: &[u8]) -> u32 {
    let nibble = |crc: u32| crc >> 4 ^ TABLE[crc as usize & 15];
    let byte = |crc: u32, byte: u8| nibble(nibble(crc ^ u32::from(byte)));
    // Four bytes a turn, as the loop itself is a fifth of the work on a Cortex-M0.
    let (fours, rest) = bytes.as_chunks();
    let crc = fours.iter().fold(!0, |crc, &[a, b, c, d]| byte(byte(byte(byte(crc, a), b), c), d));
    !rest.iter().copied().fold(crc, byte)
}
