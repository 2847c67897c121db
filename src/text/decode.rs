//! Bytes to text. It never guesses a code page.

use alloc::borrow::Cow;
use alloc::string::String;

use super::lines::line_of_end;
use super::report::{Cause, TextError};
use crate::limits::MAX_TEXT_SIZE;

type ReadUnit = fn([u8; 2]) -> u16;

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    if bytes.len() > MAX_TEXT_SIZE {
        return Err(Cause::TooLarge.nowhere());
    }
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => return Err(Cause::BadUtf16.at(1)),
        [0xFF, 0xFE, rest @ ..] => Cow::Owned(from_utf16(rest, u16::from_le_bytes)?),
        [0xFE, 0xFF, rest @ ..] => Cow::Owned(from_utf16(rest, u16::from_be_bytes)?),
        // DOS ends a file with Ctrl-Z.
        _ => Cow::Borrowed(from_utf8(bytes.strip_suffix(b"\x1A").unwrap_or(bytes))?),
    };
    if let Cow::Owned(text) = &text {
        refuse_controls(text.as_bytes())?;
    }
    refuse_double_encoding(&text)?;
    Ok(text)
}

fn from_utf8(bytes: &[u8]) -> Result<&str, TextError> {
    refuse_controls(bytes)
        .map_err(|binary| if is_unmarked_utf16(bytes) { Cause::BadUtf16.at(1) } else { binary })?;
    core::str::from_utf8(bytes)
        .map_err(|error| Cause::NotUtf8.at(line_of_end(&bytes[..error.valid_up_to()])))
}

fn from_utf16(bytes: &[u8], read_unit: ReadUnit) -> Result<String, TextError> {
    let (units, odd_byte) = bytes.as_chunks();
    let chars = || char::decode_utf16(units.iter().map(|&unit| read_unit(unit)));
    let mut text = String::new();
    let size = chars().map_while(Result::ok).map(char::len_utf8).sum();
    text.try_reserve_exact(size).map_err(|_| Cause::OutOfMemory.nowhere())?;
    let is_whole = chars().try_for_each(|c| c.map(|c| text.push(c))).is_ok() && odd_byte.is_empty();
    if is_whole { Ok(text) } else { Err(Cause::BadUtf16.at(line_of_end(text.as_bytes()))) }
}

fn is_control(byte: u8) -> bool {
    byte < b' ' && !(b'\t'..=b'\r').contains(&byte)
}

fn refuse_controls(bytes: &[u8]) -> Result<(), TextError> {
    // With no early exit, the common case is vectorised.
    if !bytes.iter().fold(false, |any, &byte| any | is_control(byte)) {
        return Ok(());
    }
    let before = bytes.split(|&byte| is_control(byte)).next().unwrap_or_default();
    Err(Cause::Binary.at(line_of_end(before)))
}

/// Whether the start, read in one byte order, has no control characters and a fair share of the
/// ASCII that parts words.
fn is_unmarked_utf16(bytes: &[u8]) -> bool {
    let orders: [ReadUnit; 2] = [u16::from_le_bytes, u16::from_be_bytes];
    orders.into_iter().any(|read_unit| {
        let units = bytes.as_chunks().0.iter().take(256).map(|&unit| read_unit(unit));
        let ascii = units.clone().filter_map(|unit| u8::try_from(unit).ok());
        !ascii.clone().any(is_control) && ascii.count() > 1 + units.len() / 16
    })
}

/// `é` that went through Latin-1 is `Ã©`, and `к` is `Ðº`. Some such pairs are letters, and would
/// pass for words. The signs that may really follow a capital are let through.
fn refuse_double_encoding(text: &str) -> Result<(), TextError> {
    let is_continuation =
        |c: char| matches!(c, '\u{80}'..='\u{BF}') && !matches!(c, '\u{85}' | '\u{A0}' | '«' | '»');
    for lead in ['Ã', 'Ð'] {
        let mut leads = text.match_indices(lead).map(|(offset, _)| offset + lead.len_utf8());
        if let Some(offset) = leads.find(|&offset| text[offset..].starts_with(is_continuation)) {
            return Err(Cause::DoubleEncoded.at(line_of_end(&text.as_bytes()[..offset])));
        }
    }
    Ok(())
}
