//! The shortest ladders as a picture, in Graphviz's DOT language.

use core::fmt::{self, Write};

use super::kept::Ladders;
use crate::words::word;
use crate::workspace::state;

pub(super) fn write(ladders: &Ladders<'_>, out: &mut dyn Write) -> fmt::Result {
    let shelf = ladders.shelf;
    let [start, end] = ladders.ends.map(|row| shelf.lettering.shown(row));
    out.write_str("digraph ladders {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n")?;
    if ladders.listing.length == 1 {
        write_statement(out, &[start])?;
    } else if ladders.listing.length > 1 {
        // In order of id, since the order in which the search kept them depends on the size of its
        // arena.
        let words = shelf.rows.ids().filter(|&word| ladders.states.get(word) & state::KEPT != 0);
        for from in core::iter::once(None).chain(words.map(Some)) {
            let from_row = from.map_or(start, |word| shelf.shown(word));
            let mut onward = ladders.successors(from).map(|word| shelf.shown(word));
            write_statement(out, &[from_row, onward.next().unwrap_or(end)])?;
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
        // Graphviz takes a name that starts with % for one of its own, and replaces it.
        '%' => out.write_str("&#37;"),
        _ if word::is_direction_override(letter) => {
            out.write_char('\\')?;
            letter.escape_unicode().try_for_each(|c| out.write_char(c))
        }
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
