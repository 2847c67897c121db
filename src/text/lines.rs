//! Numbered lines, ended by LF, CRLF or CR. A byte-order mark at the start of one is dropped.

#[derive(Clone, Copy)]
pub(crate) struct Line<'t> {
    pub(crate) text: &'t str,
    pub(crate) number: usize,
}

impl Line<'_> {
    pub(super) fn has_content(&self) -> bool {
        !self.text.trim_start().is_empty() && !self.is_comment()
    }

    /// Whether it opens or closes a block of code in Markdown.
    pub(super) fn is_fence(&self) -> bool {
        self.text.trim_start().starts_with("```")
    }

    pub(crate) fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        text.starts_with('#') || text.starts_with("//")
    }
}

#[derive(Clone)]
pub(crate) struct Lines<'t> {
    pub(super) rest: &'t str,
    /// The line on which `rest` starts.
    pub(super) number: usize,
}

impl<'t> Lines<'t> {
    pub(crate) fn new(text: &'t str) -> Self {
        Self { rest: text.trim_start_matches('\u{FEFF}'), number: 1 }
    }

    /// The lines within a fence, if the text is one block of Markdown and no more.
    pub(super) fn within_fence(&self) -> Option<Self> {
        let mut lines = self.clone();
        lines.find(|line| !line.text.trim().is_empty()).filter(Line::is_fence)?;
        let within = Self { rest: lines.rest.trim_end().strip_suffix("```")?, ..lines };
        (!within.clone().any(|line| line.is_fence())).then_some(within)
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = Line<'t>;

    #[inline]
    fn next(&mut self) -> Option<Line<'t>> {
        if self.rest.is_empty() {
            return None;
        }
        let size = self.rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let (text, rest) = self.rest.split_at(size.unwrap_or(self.rest.len()));
        let line =
            Line { text: text.strip_prefix('\u{FEFF}').unwrap_or(text), number: self.number };
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        self.number += 1;
        Some(line)
    }
}

pub(super) fn count_breaks(bytes: &[u8]) -> usize {
    let is_break =
        |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    (0..bytes.len()).filter(is_break).count()
}
