//! The shortest ladders as a picture, in Graphviz's DOT language.

use core::fmt::{self, Write};

use super::ladder::Ladder;
use crate::spelling::word;

pub(super) fn write(ladder: &Ladder<'_>, out: &mut dyn Write) -> fmt::Result {
    let shelf = ladder.scratch.graph.shelf;
    out.write_str("digraph ladders {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n")?;
    if ladder.listing.length == 1 {
        write_statement(out, &[ladder.start])?;
    } else if ladder.listing.length > 1 {
        let words = ladder.nodes().filter(|&node| !shelf.is_hub(node));
        for from in core::iter::once(None).chain(words.map(Some)) {
            let from_row = from.map_or(ladder.start, |word| shelf.row(word));
            let mut onward = ladder.successors(from).map(|word| shelf.row(word));
            write_statement(out, &[from_row, onward.next().unwrap_or(ladder.end)])?;
            onward.try_for_each(|to_row| write_statement(out, &[from_row, to_row]))?;
        }
    }
    out.write_str("}\n")
}

/// A node, or an edge.
fn write_statement(out: &mut dyn Write, rows: &[&[u8]]) -> fmt::Result {
    for (index, row) in rows.iter().enumerate() {
        out.write_str(if index == 0 { "  \"" } else { " -> \"" })?;
        word::stored_text(row).chars().try_for_each(|letter| write_letter(out, letter))?;
        out.write_char('"')?;
    }
    out.write_str(";\n")
}

/// Graphviz reads backslash escapes and HTML entities in a label.
fn write_letter(out: &mut dyn Write, letter: char) -> fmt::Result {
    match letter {
        '"' => out.write_str("\\\""),
        '\\' => out.write_str("\\\\"),
        '&' => out.write_str("&amp;"),
        // Shown as the text `\xHH`, since no output format can draw one.
        _ if letter.is_control() => {
            out.write_str("\\\\x")?;
            let digit = |bits: u32| char::from_digit(bits & 15, 16).unwrap_or('0');
            out.write_char(digit(u32::from(letter) >> 4))?;
            out.write_char(digit(letter.into()))
        }
        _ => out.write_char(letter),
    }
}
