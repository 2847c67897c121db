//! Parses JSON, and finds the arrays of strings in source code. It knows comments, strings and brackets, and no language.

use hifijson::escape::Lex;
use hifijson::{Read, SliceLexer};

use super::lines::{self, Lines};
use super::report::{Cause, Result, TextError};
use super::tree::{Kind, Span, Tree};
use crate::invariant::Certain;

struct Parser<'t> {
    lexer: SliceLexer<'t>,
    tree: Tree,
    /// The part of the file whose line ends are yet to be counted, and its line.
    uncounted: (&'t [u8], usize),
}

/// The values of a file of JSON or of code. `None` for code, or other text, with no array of strings.
pub(crate) fn parse(file: &Lines<'_>) -> Result<Option<Tree>> {
    if !file.rest.contains(['[', '{', '(']) {
        return Ok(None);
    }
    let (bytes, tree) = (file.rest.as_bytes(), Tree::new()?);
    let mut parser =
        Parser { lexer: SliceLexer::new(bytes), tree, uncounted: (bytes, file.number) };
    if !matches!(parser.peek(), Some(b'[' | b'{')) {
        return parse_assignments(file, parser);
    }
    // JSON is read as code is, so it may have comments, single quotes, a last comma or several values.
    while let Some(next) = parser.peek() {
        if b"[{".contains(&next) { parser.value(None, 0) } else { Err(parser.fault()) }?;
    }
    parser.tree.close(0);
    Ok(Some(parser.tree))
}

/// Takes each array of strings that the code assigns, exports or returns, under its name.
fn parse_assignments(file: &Lines<'_>, mut parser: Parser<'_>) -> Result<Option<Tree>> {
    let (mut name, mut is_in_type) = ("", false);
    while let Some(next) = parser.peek() {
        let (before, rest) = file.rest.split_at(file.rest.len() - parser.lexer.as_slice().len());
        let word =
            parser.until(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric() && byte != b'_');
        if word.is_empty() && parser.lexer.take_next() == Some(b'"') {
            parser.until(|byte| b"\"\r\n".contains(&byte));
            parser.lexer.strip_prefix(b"\"");
        }
        // Neither a comparison nor a spreadsheet's formula, which starts its cell.
        let assigns = next == b'='
            && !rest.starts_with("==")
            && before.ends_with(|c: char| !"=!<,;|\r\n".contains(c))
            && (!before.ends_with('\t') || rest.starts_with("= "));
        if assigns
            || (name, word) == ("export", "default")
            || word == "return"
                && [" [", " {", " new ", " vec!", " set("]
                    .iter()
                    .any(|list| rest[6..].starts_with(list))
        {
            parser.named_list(core::mem::take(&mut name))?;
        }
        // The name comes before a type, `WORDS: [&str; 9]`, or a size, `words[COUNT]`.
        is_in_type = next != b'='
            && (is_in_type || b":[".contains(&next))
            && !matches!(word, "const" | "static" | "let" | "var");
        name = if word.is_empty() || is_in_type { name } else { word };
    }
    parser.tree.close(0);
    Ok(Some(parser.tree).filter(|tree| tree.items.len() > 1))
}

impl<'t> Parser<'t> {
    fn line(&mut self) -> usize {
        let (passed, rest) =
            self.uncounted.0.split_at(self.uncounted.0.len() - self.lexer.as_slice().len());
        self.uncounted = (rest, self.uncounted.1 + lines::count_breaks(passed));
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

    /// Keeps the value that comes next if it holds strings. It may follow its type, as in `[]string{"cat"}`.
    fn named_list(&mut self, name: &str) -> Result<()> {
        let (key, first) = (self.tree.store(name)?, self.tree.items.len());
        for is_after_type in [false, true] {
            let parsed = self.value(Some(key.clone()), 0);
            let within = self.tree.items.get(first + 1..).unwrap_or_default();
            // After a type, braces that do not start with a string hold code.
            let mut telling = within.iter().take(if is_after_type { 1 } else { usize::MAX });
            let is_call = parsed == Ok(true) && within.len() == 1;
            if telling.any(|item| item.kind == Kind::String) && !is_call {
                return parsed.map(drop);
            }
            self.tree.items.truncate(first);
            parsed.err().filter(|refusal| refusal.cause != Cause::BadJson).map_or(Ok(()), Err)?;
            let follows_at_once =
                self.lexer.peek_next().is_some_and(|next| next.is_ascii_alphabetic());
            if !follows_at_once && self.peek() != Some(b'{') {
                break;
            }
        }
        Ok(())
    }

    /// Says whether it has the look of a call or an index, as `open("file")` and `env["HOME"]` do.
    fn value(&mut self, key: Option<Span>, depth: usize) -> Result<bool> {
        self.peek();
        // Before a bracket or a quote this is a prefix, such as `&`, `vec!` or `new Set`.
        let bare = self.until(|byte| b"[]{}()\"'`,:;=\r\n#/".contains(&byte)).trim();
        let (line, next) = (self.line(), self.lexer.peek_next());
        let (kind, text, close) = match next {
            Some(quote @ (b'"' | b'\'' | b'`')) => (Kind::String, self.string(quote)?, 0),
            Some(b'[') => (Kind::Items, 0..0, b']'),
            Some(b'{') => (Kind::Items, 0..0, b'}'),
            Some(b'(') => (Kind::Items, 0..0, b')'),
            _ if bare.is_empty() => return Err(self.fault()),
            _ => (Kind::Bare, self.tree.store(bare)?, 0),
        };
        let index = self.tree.add(kind, key, text, line, depth)?;
        if kind == Kind::Items {
            self.lexer.take_next();
            while self.peek() != Some(close) {
                self.member(depth + 1, close == b'}')?;
                if self.peek() != Some(close) && !self.lexer.strip_prefix(b",") {
                    return Err(self.fault());
                }
            }
            self.lexer.take_next();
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
            self.lexer.take_next();
            self.value(Some(key.value), depth)?;
        }
        Ok(())
    }

    /// An escape that JSON lacks keeps its backslash, so the entry is skipped and counted.
    fn string(&mut self, quote: u8) -> Result<Span> {
        self.lexer.take_next();
        let start = self.tree.text.len() as u32;
        loop {
            let plain = self.until(|byte| byte == quote || b"\\\r\n".contains(&byte));
            let end = self.tree.store(plain)?.end;
            let escaped = match self.lexer.as_slice() {
                [next, ..] if *next == quote => {
                    return Ok(start..end).inspect(|_| _ = self.lexer.take_next());
                }
                [b'\\', b'u', b'{', ..] | [b'\\', b'0'..=b'9' | b'x', ..] => {
                    self.lexer.take_next().map(char::from)
                }
                &[b'\\', kind, ..]
                    if kind.is_ascii() && self.lexer.strip_prefix(&[b'\\', kind]) =>
                {
                    self.lexer.escape(kind).ok().or((kind != b'u').then_some('\\'))
                }
                _ => None,
            };
            // A bad `\u` escape may have stopped within a character, and parsing may go on from here.
            self.lexer.skip_until(|byte| byte & 0xC0 != 0x80);
            let escaped = escaped.ok_or_else(|| self.fault())?;
            self.tree.store(escaped.encode_utf8(&mut [0; 4]))?;
        }
    }
}
