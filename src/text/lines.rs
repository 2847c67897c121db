//! Numbered lines, ended by LF, CRLF or CR.

#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub(super) text: &'t str,
    pub(super) number: usize,
}

impl Line<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    pub(super) fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        // A spreadsheet puts quotes around a comment that holds its separator, and empty cells after it.
        let is_quoted = || {
            (text.starts_with("\"# ") || text.starts_with("\"// ")) && {
                let inner =
                    text[1..].trim_end_matches([' ', '\t', ',', ';', '|']).strip_suffix('"');
                inner.is_some_and(|inner| inner.split("\"\"").all(|part| !part.contains('"')))
            }
        };
        text.starts_with('#') || text.starts_with("//") || is_quoted()
    }

    /// Drops what follows a `#` or a `//` that stands alone, outside quotes.
    pub(super) fn without_comment(self) -> Self {
        let (text, mut is_quoted) = (self.text, false);
        let start = text.bytes().enumerate().position(|(at, byte)| {
            is_quoted ^= byte == b'"';
            b" \t,;|".contains(&byte)
                && !is_quoted
                && (text[at + 1..].starts_with("# ") || text[at + 1..].starts_with("// "))
        });
        Self { text: &text[..start.unwrap_or(text.len())], ..self }
    }
}

#[derive(Clone)]
pub(super) struct Lines<'t> {
    pub(super) rest: &'t str,
    /// The line on which `rest` starts.
    pub(super) number: usize,
}

impl<'t> Iterator for Lines<'t> {
    type Item = Line<'t>;

    #[inline]
    fn next(&mut self) -> Option<Line<'t>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let line = Line { text, number: self.number };
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.number += 1;
        Some(line)
    }
}

/// How many line ends `bytes` has.
pub(super) fn ends_in(bytes: &[u8]) -> usize {
    let ends_line =
        |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    (0..bytes.len()).filter(ends_line).count()
}
