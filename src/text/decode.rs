//! Bytes to text: UTF-8, or UTF-16 after a BOM. Nothing is guessed.

use alloc::borrow::Cow;
use alloc::string::String;

use super::lines;
use super::report::{Cause, Result, TextError};
use crate::limits::MAX_TEXT_SIZE;

/// Files that people take for word lists, by their first bytes.
fn refuse_known_binaries(bytes: &[u8]) -> Result<()> {
    let mentions = |name: &[u8]| bytes.windows(name.len()).take(1 << 16).any(|part| part == name);
    Err(match bytes {
        [b'P', b'K', 3, 4, ..] if mentions(b"xl/") || mentions(b".spreadsheet") => {
            Cause::Spreadsheet
        }
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Cause::Spreadsheet,
        [0x89, b'P', b'N', b'G', ..]
        | [0xFF, 0xD8, 0xFF, ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..] => Cause::Picture,
        [b'P', b'K', 3, 4, ..]
        | [0x1F, 0x8B, ..]
        | [0xFD, b'7', b'z', ..]
        | [b'7', b'z', 0xBC, ..] => Cause::Archive,
        _ => return Ok(()),
    }
    .nowhere())
}

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let after = |before: &[u8], cause: Cause| cause.at(1 + lines::ends_in(before));
    let refuse_controls = |bytes: &[u8]| {
        let is_control = |&byte: &u8| byte < b' ' && !(b'\t'..=b'\r').contains(&byte);
        // With no early exit, the common case is vectorised.
        let any = bytes.iter().fold(false, |any, byte| any | is_control(byte));
        bytes
            .split(is_control)
            .take(any.into())
            .try_for_each(|before| Err(after(before, Cause::Binary)))
    };
    let (units, read_unit): (_, fn([u8; 2]) -> u16) = match bytes {
        _ if bytes.len() > MAX_TEXT_SIZE => return Err(Cause::TooLarge.nowhere()),
        [0xFF, 0xFE, rest @ ..] => (rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => (rest, u16::from_be_bytes),
        _ => {
            refuse_known_binaries(bytes)?;
            // DOS ends a file with Ctrl-Z.
            let bytes = bytes.strip_suffix(b"\x1A").unwrap_or(bytes);
            refuse_controls(bytes)?;
            let text = core::str::from_utf8(bytes);
            return text
                .map(Cow::Borrowed)
                .map_err(|error| after(&bytes[..error.valid_up_to()], Cause::NotUtf8));
        }
    };
    let ((units, odd_byte), mut text) = (units.as_chunks(), String::new());
    let chars = || char::decode_utf16(units.iter().map(|&unit| read_unit(unit)));
    text.try_reserve_exact(chars().flatten().map(char::len_utf8).sum())
        .map_err(TextError::out_of_memory)?;
    if chars().try_for_each(|c| c.map(|c| text.push(c))).is_err() || !odd_byte.is_empty() {
        return Err(after(text.as_bytes(), Cause::BadUtf16));
    }
    refuse_controls(text.as_bytes()).map(|()| text.into())
}
