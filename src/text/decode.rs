//! Bytes to text: UTF-8, or UTF-16 after a byte-order mark.

use alloc::borrow::Cow;
use alloc::string::String;

use super::lines;
use super::report::{Cause, Result, TextError};
use crate::limits::MAX_TEXT_SIZE;

/// No text has a NUL, and only exact words have other control characters, apart from white space.
pub(crate) fn decode(bytes: &[u8], is_exact: bool) -> Result<Cow<'_, str>> {
    let after = |before: &[u8], cause: Cause| cause.at(1 + lines::count_breaks(before));
    let from_utf16 = |bytes: &[u8], read_unit: fn([u8; 2]) -> u16| {
        let (units, odd_byte) = bytes.as_chunks();
        let mut text = String::new();
        let chars = || char::decode_utf16(units.iter().map(|&unit| read_unit(unit)));
        text.try_reserve_exact(chars().flatten().map(char::len_utf8).sum())
            .map_err(TextError::out_of_memory)?;
        let is_whole =
            chars().try_for_each(|c| c.map(|c| text.push(c))).is_ok() && odd_byte.is_empty();
        if is_whole { Ok(Cow::Owned(text)) } else { Err(after(text.as_bytes(), Cause::BadUtf16)) }
    };
    let text = match bytes {
        _ if bytes.len() > MAX_TEXT_SIZE => return Err(Cause::TooLarge.nowhere()),
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes)?,
        // DOS ends a file with Ctrl-Z.
        [bytes @ .., 0x1A] | bytes => str::from_utf8(bytes)
            .map_err(|error| after(&bytes[..error.valid_up_to()], Cause::NotUtf8))?
            .into(),
    };
    let least = if is_exact { 1 } else { b' ' };
    let is_control = |byte: u8| byte < least && !(b'\t'..=b'\r').contains(&byte);
    // With no early exit, the common case is vectorised.
    if text.bytes().fold(false, |any, byte| any | is_control(byte)) {
        let offset = text.bytes().take_while(|&byte| !is_control(byte)).count();
        return Err(after(&text.as_bytes()[..offset], Cause::Binary));
    }
    Ok(text)
}
