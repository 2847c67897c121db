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

    /// A spreadsheet puts quotes around a comment that holds its separator.
    pub(super) fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        let unquoted = text.strip_prefix('"').unwrap_or_default();
        text.starts_with('#')
            || text.starts_with("//")
            || unquoted.starts_with("# ")
            || unquoted.starts_with("// ")
    }
}

#[derive(Clone)]
pub(super) struct Lines<'t> {
    rest: &'t str,
    number: usize,
}

impl<'t> Lines<'t> {
    pub(super) fn new(text: &'t str, first_number: usize) -> Self {
        Self { rest: text, number: first_number }
    }

    /// The number of the line on which the unread text starts.
    pub(super) fn number(&self) -> usize {
        self.number
    }

    /// The unread lines, last first and all numbered 0.
    pub(super) fn unnumbered_from_end(&self) -> impl Iterator<Item = Line<'t>> {
        self.rest.rsplit(['\n', '\r']).map(|text| Line { text, number: 0 })
    }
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
        self.number += usize::from(end.is_some());
        Some(line)
    }
}

/// The number of the line on which `bytes` end.
pub(super) fn line_of_end(bytes: &[u8]) -> usize {
    let ends_line = |(index, &byte): (usize, &u8)| {
        byte == b'\n' || byte == b'\r' && bytes.get(index + 1) != Some(&b'\n')
    };
    1 + bytes.iter().enumerate().filter(|&byte| ends_line(byte)).count()
}
