//! Parses values as JSON and most languages write them.

use hifijson::escape::Lex;
use hifijson::{Read, SliceLexer};

use super::lines::{self, Lines};
use super::report::{Cause, Result, TextError};
use super::tree::{Kind, Span, Tree};
use crate::invariant::Certain;

pub(super) struct Parser<'t> {
    lexer: SliceLexer<'t>,
    pub(super) tree: Tree,
    /// Where line ends were last counted.
    counted: Position<'t>,
}

#[derive(Clone, Copy)]
pub(super) struct Position<'t> {
    rest: &'t [u8],
    line: usize,
}

impl<'t> Parser<'t> {
    pub(super) fn new(file: &Lines<'t>) -> Result<Self> {
        let start = Position { rest: file.rest.as_bytes(), line: file.number };
        Ok(Self { lexer: SliceLexer::new(start.rest), tree: Tree::new()?, counted: start })
    }

    /// The whole file as JSON. It may have comments, single quotes, a last comma or several values.
    pub(super) fn parse_json(mut self) -> Result<Tree> {
        while let Some(next) = self.peek() {
            if !b"[{".contains(&next) {
                return Err(self.fault());
            }
            self.value(None, 0)?;
        }
        self.tree.close(0);
        Ok(self.tree)
    }

    pub(super) fn rest(&self) -> &'t [u8] {
        self.lexer.as_slice()
    }

    pub(super) fn passed_since(&self, earlier: Position<'t>) -> &'t [u8] {
        &earlier.rest[..earlier.rest.len() - self.rest().len()]
    }

    pub(super) fn position(&mut self) -> Position<'t> {
        let line = self.counted.line + lines::count_breaks(self.passed_since(self.counted));
        self.counted = Position { rest: self.rest(), line };
        self.counted
    }

    pub(super) fn go_back_to(&mut self, earlier: Position<'t>) {
        self.lexer = SliceLexer::new(earlier.rest);
        self.counted = earlier;
    }

    pub(super) fn line(&mut self) -> usize {
        self.position().line
    }

    fn fault(&mut self) -> TextError {
        Cause::BadJson.at(self.line())
    }

    /// The next byte that is not white space or a comment.
    pub(super) fn peek(&mut self) -> Option<u8> {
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

    pub(super) fn take_byte(&mut self) -> Option<u8> {
        self.lexer.take_next()
    }

    fn until(&mut self, stop: impl FnMut(u8) -> bool) -> &'t str {
        let start = self.rest();
        self.lexer.skip_until(stop);
        str::from_utf8(&start[..start.len() - self.rest().len()]).ok().or_bug()
    }

    /// It is empty if a sign comes next.
    pub(super) fn identifier(&mut self) -> &'t str {
        self.until(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric() && byte != b'_')
    }

    pub(super) fn has_string_after_bracket(&mut self) -> bool {
        let bracket = self.position();
        self.take_byte();
        let has_string = self.peek().is_some_and(|next| b"\"'`".contains(&next));
        self.go_back_to(bracket);
        has_string
    }

    /// Whether the code goes on to split the string that was just read.
    pub(super) fn is_before_split(&self) -> bool {
        let calls: [&[u8]; 4] = [b".split", b".Split", b".strip().split", b".trim().split"];
        calls.iter().any(|call| self.rest().starts_with(call))
    }

    /// Says whether it has the look of a call or an index, as `open("file")` and `env["HOME"]` do.
    pub(super) fn value(&mut self, key: Option<Span>, depth: usize) -> Result<bool> {
        self.peek();
        // Before a bracket or a quote this is a prefix, such as `&`, `vec!` or `new Set`.
        let bare = self.until(|byte| b"[]{}()\"'`,:;=\r\n#/".contains(&byte)).trim();
        let line = self.line();
        let next = self.lexer.peek_next();
        let close = match next {
            Some(b'[') => b']',
            Some(b'{') => b'}',
            Some(b'(') => b')',
            _ => 0,
        };
        // Ruby and Perl have lists of words with no quotes.
        let is_word_list = close != 0 && matches!(bare, "%w" | "%W" | "qw");
        let (kind, text) = match next {
            Some(quote @ (b'"' | b'\'' | b'`')) => (Kind::String, self.string(quote)?),
            _ if is_word_list => (Kind::String, self.string(close)?),
            _ if close != 0 => (Kind::Items, 0..0),
            _ if bare.is_empty() => return Err(self.fault()),
            _ => (Kind::Bare, self.tree.store(bare)?),
        };
        let index = self.tree.add(kind, key, text, line, depth)?;
        self.tree.items[index].is_split = is_word_list || self.is_before_split();
        if kind == Kind::Items {
            self.take_byte();
            while self.peek() != Some(close) {
                self.member(depth + 1, close == b'}')?;
                if self.peek() != Some(close) && !self.lexer.strip_prefix(b",") {
                    return Err(self.fault());
                }
            }
            self.take_byte();
        }
        self.tree.close(index);
        Ok(bare.ends_with(char::is_alphanumeric) && close != b'}')
    }

    fn member(&mut self, depth: usize, may_have_key: bool) -> Result<()> {
        let index = self.tree.items.len();
        self.value(None, depth)?;
        if self.peek() == Some(b':') {
            let is_key = may_have_key && self.tree.items[index].kind != Kind::Items;
            let key = self.tree.items.pop_if(|_| is_key).ok_or(self.fault())?;
            self.take_byte();
            self.value(Some(key.value), depth)?;
        }
        Ok(())
    }

    /// Reads from the opening sign that comes next, up to `quote`. Three quotes open a string of
    /// several lines, which three close.
    pub(super) fn string(&mut self, quote: u8) -> Result<Span> {
        let three = [quote; 3];
        let sign = if self.rest().starts_with(&three) { &three[..] } else { &three[..1] };
        let may_have_lines = sign.len() == 3 || !b"\"'".contains(&quote);
        self.lexer = SliceLexer::new(&self.rest()[sign.len()..]);

        let start = self.tree.text.len() as u32;
        loop {
            let plain = self.until(|byte| {
                byte == quote || byte == b'\\' || !may_have_lines && b"\r\n".contains(&byte)
            });
            let end = self.tree.store(plain)?.end;
            if self.lexer.strip_prefix(sign) {
                return Ok(start..end);
            }
            let character = match self.lexer.peek_next() {
                Some(b'\\') => self.escape(),
                Some(next) if next == quote => self.take_byte().map_or('\\', char::from),
                _ => return Err(self.fault()),
            };
            self.tree.store(character.encode_utf8(&mut [0; 4]))?;
        }
    }

    /// An escape that JSON lacks, or half of a surrogate pair, keeps its backslash. So the string
    /// is no word, and the rest of the file can still be read.
    fn escape(&mut self) -> char {
        self.take_byte();
        let Some(kind) = self.lexer.peek_next().filter(u8::is_ascii) else { return '\\' };
        self.take_byte();
        let after_kind = self.rest();
        self.lexer.escape(kind).unwrap_or_else(|_| {
            self.lexer = SliceLexer::new(after_kind);
            '\\'
        })
    }
}
