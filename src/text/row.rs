//! One line as *tokens*, parted by white space, in *cells*, parted by commas, tabs, semicolons
//! or bars. A token in double quotes may hold any of those.

use super::lines::Line;

fn is_separator(c: char) -> bool {
    matches!(c, ',' | '\t' | ';' | '|')
}

fn ends_token(c: char) -> bool {
    is_separator(c) || c.is_whitespace()
}

#[derive(Clone, Copy)]
pub(super) struct Token<'t> {
    pub(super) text: &'t str,
    /// The separator that parts it from the token before, unless they share a cell.
    pub(super) separator: Option<char>,
}

impl Token<'_> {
    /// Whether it could be a word, as against a count, a rank or a bullet.
    pub(super) fn is_text(&self) -> bool {
        let is_scientific = || {
            let is_digit = |c: char| c.is_ascii_digit();
            self.text.starts_with(is_digit)
                && self.text.ends_with(is_digit)
                && self
                    .text
                    .chars()
                    .all(|c| is_digit(c) || matches!(c, '.' | 'e' | 'E' | '+' | '-'))
        };
        self.text.contains(char::is_alphabetic) && !is_scientific()
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'t> {
    rest: &'t str,
}

impl<'t> Iterator for Tokens<'t> {
    type Item = Token<'t>;

    fn next(&mut self) -> Option<Token<'t>> {
        let mut separator = None;
        loop {
            let (gap, rest) = self.rest.split_at(self.rest.find(|c| !ends_token(c))?);
            // A tab beside another separator is padding.
            let mut separators = gap.chars().filter(|&c| is_separator(c));
            separator = separator.or(separators.clone().find(|&c| c != '\t')).or(separators.next());
            let text;
            (text, self.rest) =
                quoted(rest).unwrap_or(rest.split_at(rest.find(ends_token).unwrap_or(rest.len())));
            if matches!(text, "#" | "//") && !gap.is_empty() && self.rest.starts_with(' ') {
                return None;
            }
            if !text.is_empty() {
                return Some(Token { text, separator });
            }
        }
    }
}

/// What is between the quotes that `text` starts with, and what follows them.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let inner = text.strip_prefix('"')?;
    let mut end = inner.find('"')?;
    while inner[end + 1..].starts_with('"') {
        end += 2 + inner[end + 2..].find('"')?;
    }
    let rest = &inner[end + 1..];
    (rest.is_empty() || rest.starts_with(ends_token)).then(|| (inner[..end].trim(), rest))
}

/// A line, with counts of what it holds.
#[derive(Clone, Copy)]
pub(super) struct Row<'t> {
    pub(super) line: Line<'t>,
    pub(super) tokens: usize,
    /// Tokens that could be words.
    pub(super) texts: usize,
    pub(super) cells: usize,
    /// Cells with some text, and those with more than one token of it.
    pub(super) text_cells: usize,
    pub(super) phrases: usize,
    /// Whether a separator other than a comma parts two cells.
    pub(super) has_columns: bool,
    /// Whether a blank line or a rule comes next.
    pub(super) gap_below: bool,
}

impl<'t> Row<'t> {
    /// `None` for a comment, a rule, or a line with no tokens.
    pub(super) fn filled(line: Line<'t>) -> Option<Self> {
        (!line.is_comment()).then(|| Self::new(line)).filter(|row| row.tokens > 0 && !row.is_rule())
    }

    fn new(line: Line<'t>) -> Self {
        let mut row = Self {
            line,
            tokens: 0,
            texts: 0,
            cells: 0,
            text_cells: 0,
            phrases: 0,
            has_columns: false,
            gap_below: false,
        };
        let mut texts_in_cell = 0;
        for token in row.tokens() {
            if row.tokens == 0 || token.separator.is_some() {
                row.has_columns |= row.tokens > 0 && token.separator != Some(',');
                (row.cells, texts_in_cell) = (row.cells + 1, 0);
            }
            row.tokens += 1;
            if token.is_text() {
                (row.texts, texts_in_cell) = (row.texts + 1, texts_in_cell + 1);
                row.text_cells += usize::from(texts_in_cell == 1);
                row.phrases += usize::from(
                    texts_in_cell == 2 || texts_in_cell == 1 && token.text.contains(' '),
                );
            }
        }
        row
    }

    pub(super) fn tokens(&self) -> Tokens<'t> {
        Tokens { rest: self.line.text }
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &'t str> + use<'t> {
        self.tokens().filter(Token::is_text).map(|token| token.text)
    }

    pub(super) fn first_text(&self) -> &'t str {
        self.texts().next().unwrap_or_default()
    }

    /// Whether it has text beside a count, a rank or a bullet.
    pub(super) fn is_numbered(&self) -> bool {
        self.texts > 0 && self.tokens > self.texts
    }

    pub(super) fn has_number(&self) -> bool {
        self.tokens().any(|token| !token.is_text() && token.text.contains(char::is_numeric))
    }

    /// Whether it is a line of dashes or the like.
    fn is_rule(&self) -> bool {
        self.texts == 0
            && self.line.text.trim().len() > 2
            && self.tokens().all(|token| token.text.chars().all(|c| "-=_~*+:".contains(c)))
    }
}
