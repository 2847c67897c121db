//! What parts the cells of a row.

use super::record::is_text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    Byte(u8),
    Spaces,
    /// Each line is one cell, so a stray phrase in a plain list is one entry.
    None,
}

impl Separator {
    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Byte(b'\t') => "cells parted by tabs",
            Self::Byte(b';') => "cells parted by semicolons",
            Self::Byte(b'|') => "cells parted by bars",
            Self::Byte(_) => "cells parted by commas",
            Self::Spaces => "cells parted by spaces",
            Self::None => "lines",
        }
    }
}

/// The two cells of `cold 12`, `cold: 1,200` or `12 cold`.
pub(super) fn word_and_count(line: &str) -> Option<[&str; 2]> {
    let is_between = |c: char| c == ':' || c.is_whitespace();
    let (first, second) = line.trim().split_once(is_between)?;
    let second = second.trim_start_matches(is_between);
    let is_count = |cell: &str| {
        cell.starts_with(|c: char| c.is_ascii_digit())
            && cell.chars().all(|c| c.is_ascii_digit() || ",.'".contains(c))
    };
    let is_one_text =
        |cell: &str| is_text(cell) && !cell.contains(|c| is_between(c) || ",;|".contains(c));
    let is_pair = is_one_text(first) && is_count(second) || is_count(first) && is_one_text(second);
    is_pair.then_some([first, second])
}
