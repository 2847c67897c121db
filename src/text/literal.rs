//! Parses JSON, and the array literals of source code, into one kind of tree.
//!
//! `hifijson` reads the bytes and the escapes. Its `seq` is not used, since it recurses and refuses a
//! comma before `]`.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use hifijson::escape::Lex;
use hifijson::{Read, SliceLexer};

use super::lines;
use super::report::{Cause, Result, TextError};
use crate::fallible::TryGrow;
use crate::invariant::Certain;

const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    String,
    /// A number, a truth value or a name.
    Bare,
    /// An array, a tuple or a set. If its items have keys, an object.
    Items,
}

pub(super) struct Item {
    pub(super) kind: Kind,
    /// Places in the tree's text.
    pub(super) key: Option<Range<u32>>,
    pub(super) value: Range<u32>,
    pub(super) line: u32,
    /// The place after its last descendant.
    pub(super) end: u32,
}

/// Each node is followed by its descendants. The first holds all the values in the file.
#[derive(Default)]
pub(super) struct Tree {
    pub(super) nodes: Vec<Item>,
    pub(super) text: String,
}

struct Parser<'t> {
    lexer: SliceLexer<'t>,
    /// The text from which line ends are yet to be counted, and its line.
    uncounted: (&'t [u8], usize),
    tree: Tree,
}

impl Tree {
    /// `None` for a text that is not JSON and assigns no array of strings.
    pub(super) fn parse(text: &str, first_line: usize, is_json: bool) -> Result<Option<Self>> {
        if !(is_json || text.contains('=') || text.contains("export default")) {
            return Ok(None);
        }
        let (bytes, tree) = (text.as_bytes(), Self::default());
        let mut parser =
            Parser { lexer: SliceLexer::new(bytes), uncounted: (bytes, first_line), tree };
        parser.add(Kind::Items, None, 0..0)?;
        while is_json && let Some(next) = parser.peek() {
            if !b"[{".contains(&next) {
                return Err(parser.fault());
            }
            parser.value(None, 0)?;
        }
        parser.assignments()?;
        parser.tree.nodes[0].end = parser.tree.nodes.len() as u32;
        Ok(Some(parser.tree).filter(|tree| tree.nodes.len() > 1))
    }
}

impl<'t> Parser<'t> {
    fn line(&mut self) -> usize {
        let (passed, rest) =
            self.uncounted.0.split_at(self.uncounted.0.len() - self.lexer.as_slice().len());
        self.uncounted = (rest, self.uncounted.1 + lines::ends_in(passed));
        self.uncounted.1
    }

    fn fault(&mut self) -> TextError {
        Cause::BadJson.at(self.line())
    }

    /// The next byte that is not white space or a comment.
    fn peek(&mut self) -> Option<u8> {
        loop {
            self.lexer.skip_until(|byte| byte > b' ');
            if self.lexer.strip_prefix(b"/*") {
                while !self.lexer.strip_prefix(b"*/") && self.lexer.take_next().is_some() {}
            } else if self.lexer.strip_prefix(b"//") || self.lexer.strip_prefix(b"#") {
                self.lexer.skip_until(|byte| b"\r\n".contains(&byte));
            } else if !self.lexer.strip_prefix("\u{A0}".as_bytes()) {
                return self.lexer.peek_next();
            }
        }
    }

    fn until(&mut self, stop: impl FnMut(u8) -> bool) -> &'t str {
        let start = self.lexer.as_slice();
        self.lexer.skip_until(stop);
        core::str::from_utf8(&start[..start.len() - self.lexer.as_slice().len()]).ok().or_bug()
    }

    fn store(&mut self, text: &str) -> Result<Range<u32>> {
        self.tree.text.try_reserve(text.len()).map_err(TextError::out_of_memory)?;
        self.tree.text.push_str(text);
        Ok((self.tree.text.len() - text.len()) as u32..self.tree.text.len() as u32)
    }

    fn add(&mut self, kind: Kind, key: Option<Range<u32>>, value: Range<u32>) -> Result<()> {
        let (line, end) = (self.line() as u32, self.tree.nodes.len() as u32 + 1);
        self.tree
            .nodes
            .try_push(Item { kind, key, value, line, end })
            .map_err(TextError::out_of_memory)
    }

    /// Takes each array of strings that source code assigns or exports, under its name.
    fn assignments(&mut self) -> Result<()> {
        let (mut name, mut is_in_type) = ("", false);
        while let Some(next) = self.peek() {
            let word =
                self.until(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric() && byte != b'_');
            if word.is_empty() {
                self.lexer.take_next();
            }
            if next == b'=' || (name, word) == ("export", "default") {
                let (key, first) = (self.store(core::mem::take(&mut name))?, self.tree.nodes.len());
                let parsed = self.value(Some(key), 0);
                let is_list =
                    self.tree.nodes[first..].iter().skip(1).any(|node| node.kind == Kind::String);
                match parsed {
                    Err(error) if is_list || error.cause != Cause::BadJson => return Err(error),
                    _ if !is_list => self.tree.nodes.truncate(first),
                    _ => {}
                }
            }
            // The name comes before a type, `WORDS: [&str; 9]`, or a size, `words[COUNT]`.
            is_in_type = next != b'='
                && (is_in_type || b":[".contains(&next))
                && !matches!(word, "const" | "static" | "let" | "var");
            name = if word.is_empty() || is_in_type { name } else { word };
        }
        Ok(())
    }

    /// It recurses only up to [`MAX_DEPTH`].
    fn value(&mut self, key: Option<Range<u32>>, depth: usize) -> Result<()> {
        self.peek();
        // Before a bracket or a quote this is a prefix, such as `&`, `vec!` or `new Set`.
        let bare = self.until(|byte| b"[]{}()\"'`,:;=\r\n#/".contains(&byte)).trim();
        let close = match self.lexer.peek_next() {
            Some(quote @ (b'"' | b'\'' | b'`')) => {
                let string = self.string(quote)?;
                return self.add(Kind::String, key, string);
            }
            Some(b'[') => b']',
            Some(b'{') => b'}',
            Some(b'(') => b')',
            _ if bare.is_empty() => return Err(self.fault()),
            _ => return self.store(bare).and_then(|bare| self.add(Kind::Bare, key, bare)),
        };
        if depth == MAX_DEPTH {
            return Err(Cause::TooDeep.at(self.line()));
        }
        self.lexer.take_next();
        let parent = self.tree.nodes.len();
        self.add(Kind::Items, key, 0..0)?;
        while self.peek() != Some(close) {
            self.value(None, depth + 1)?;
            if self.peek() == Some(b':') {
                let key = self
                    .tree
                    .nodes
                    .pop()
                    .filter(|key| key.kind != Kind::Items && close == b'}')
                    .ok_or(self.fault())?;
                self.lexer.take_next();
                self.value(Some(key.value), depth + 1)?;
            }
            if self.peek() != Some(close) && !self.lexer.strip_prefix(b",") {
                return Err(self.fault());
            }
        }
        self.lexer.take_next();
        self.tree.nodes[parent].end = self.tree.nodes.len() as u32;
        Ok(())
    }

    /// An escape that JSON lacks keeps its backslash, so the entry is skipped and counted.
    fn string(&mut self, quote: u8) -> Result<Range<u32>> {
        self.lexer.take_next();
        let start = self.tree.text.len() as u32;
        loop {
            let plain = self.until(|byte| byte == quote || b"\\\r\n".contains(&byte));
            let end = self.store(plain)?.end;
            let escaped = match self.lexer.as_slice() {
                [next, ..] if *next == quote => {
                    return Ok(start..end).inspect(|_| _ = self.lexer.take_next());
                }
                [b'\\', b'u', b'{', ..] => self.lexer.take_next().map(char::from),
                &[b'\\', kind, ..]
                    if kind.is_ascii() && self.lexer.strip_prefix(&[b'\\', kind]) =>
                {
                    self.lexer.escape(kind).ok().or((kind != b'u').then_some('\\'))
                }
                _ => None,
            };
            let escaped = escaped.ok_or_else(|| self.fault())?;
            self.store(if escaped == '\0' { '\\' } else { escaped }.encode_utf8(&mut [0; 4]))?;
        }
    }
}
