//! A JSON array of strings. No token of one spans lines, so it is read a line at a time.

use alloc::string::String;
use core::str::Chars;

use super::entries::Entries;
use super::lines::Lines;
use super::report::{Cause, TextError};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Outside,
    BeforeString,
    AfterString,
}

/// Takes a comma before `]` and one array after another too, since neither can mislead.
pub(super) fn read(lines: &mut Lines<'_>, entries: &mut Entries<'_>) -> Result<(), TextError> {
    let (mut place, mut last_line) = (Place::Outside, lines.number());
    let mut string = String::new();
    for line in lines.filter(|line| !line.is_blank() && !line.is_comment()) {
        last_line = line.number;
        // Escapes only shrink, so no string outgrows its line.
        string.clear();
        string.try_reserve(line.text.len()).map_err(|_| Cause::OutOfMemory.nowhere())?;
        let mut chars = line.text.chars();
        while let Some(c) = chars.find(|c| !c.is_whitespace()) {
            place = match (place, c) {
                (Place::Outside, '[') | (Place::AfterString, ',') => Place::BeforeString,
                (Place::BeforeString | Place::AfterString, ']') => Place::Outside,
                (Place::BeforeString, '"') => {
                    read_string(&mut chars, &mut string).ok_or(Cause::BadJson.at(line.number))?;
                    let entry = string.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
                    if !entry.is_empty() {
                        entries.add(entry, line.number)?;
                    }
                    Place::AfterString
                }
                _ => return Err(Cause::BadJson.at(line.number)),
            };
        }
    }
    if place == Place::Outside { Ok(()) } else { Err(Cause::BadJson.at(last_line)) }
}

/// Reads up to the closing quote.
fn read_string(chars: &mut Chars<'_>, string: &mut String) -> Option<()> {
    string.clear();
    loop {
        match chars.next()? {
            '"' => return Some(()),
            '\\' => string.push(read_escape(chars)?),
            c => string.push(c),
        }
    }
}

fn read_escape(chars: &mut Chars<'_>) -> Option<char> {
    Some(match chars.next()? {
        c @ ('"' | '\\' | '/') => c,
        'b' => '\u{8}',
        'f' => '\u{C}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'u' => match read_hex(chars)? {
            high @ 0xD800..0xDC00 => {
                *chars = chars.as_str().strip_prefix("\\u")?.chars();
                char::decode_utf16([high, read_hex(chars)?]).next()?.ok()?
            }
            unit => char::from_u32(unit.into())?,
        },
        _ => return None,
    })
}

fn read_hex(chars: &mut Chars<'_>) -> Option<u16> {
    (0..4).try_fold(0, |unit, _| Some(unit << 4 | chars.next()?.to_digit(16)? as u16))
}
