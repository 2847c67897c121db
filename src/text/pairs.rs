//! Reads the ends of one puzzle from each line.

use super::decode;
use super::lines::Lines;
use super::report::{Cause, TextError};
use crate::error::{Error, Result};

/// Hands `sink` the two words on each line. Numbers and dates around them are passed over, and so
/// is whatever follows those, such as the ladder in a CSV row.
pub(crate) fn read_pairs(
    bytes: &[u8],
    sink: &mut impl FnMut(&[u8], &[u8]) -> Result<()>,
) -> Result<(), TextError> {
    let text = decode::decode(bytes)?;
    let lines = Lines { rest: text.trim_start_matches('\u{FEFF}'), number: 1 };
    for line in lines.filter(|line| !line.is_comment()) {
        let fields = line.text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|'));
        let fields =
            fields.map(|field| field.trim_matches(['"', '\''])).filter(|field| !field.is_empty());
        let is_word = |field: &&str| field.contains(char::is_alphabetic);
        let mut words = fields.skip_while(|field| !is_word(field)).take_while(is_word);
        match [words.next(), words.next(), words.next()] {
            [None, ..] => {}
            [Some(start), Some(end), None] => {
                sink(start.as_bytes(), end.as_bytes()).map_err(|error| match error {
                    Error::LimitExceeded => Cause::WordTooLong.at(line.number),
                    Error::NeedsUnicode => Cause::NeedsUnicode.at(line.number),
                    _ => TextError::storing(error),
                })?
            }
            [Some(start), Some(end), _]
                if start.eq_ignore_ascii_case("start") && end.eq_ignore_ascii_case("end") => {}
            _ => return Err(Cause::NotPairs.at(line.number)),
        }
    }
    Ok(())
}
