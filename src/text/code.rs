//! Finds the lists in source code. It knows comments, strings and brackets, and no language.
//!
//! A list that the code assigns, exports or returns goes into the tree under its name. Any other
//! strings that look like a list go in as *loose*: they are never chosen, but may not be lost
//! either.

use super::lines::Lines;
use super::parser::Parser;
use super::report::{Cause, Result, TextError};
use super::tree::{Kind, Span, Tree};

/// The values of a file of JSON or of code. `None` if it assigns no list, and so may be no code at
/// all.
pub(crate) fn parse(file: &Lines<'_>) -> Result<Option<Tree>> {
    if !file.rest.contains(['[', '{', '(']) {
        return Ok(None);
    }
    let mut parser = Parser::new(file)?;
    if matches!(parser.peek(), Some(b'[' | b'{')) {
        return parser.parse_json().map(Some);
    }
    let mut code = Code {
        parser,
        text: file.rest,
        line: 0,
        previous: b'\n',
        name: "",
        is_in_type: false,
        subject: "",
        awaits_value: false,
        run: None,
        unclosed_string: None,
    };
    while let Some(next) = code.parser.peek() {
        code.take_token(next)?;
    }
    code.end_run();

    let mut tree = code.parser.tree;
    tree.close(0);
    if tree.root().items().all(|list| list.is_loose()) {
        return Ok(None);
    }
    code.unclosed_string.map_or(Ok(Some(tree)), Err)
}

/// Loose strings, one after another.
struct Run {
    /// The item that holds them.
    index: usize,
    /// Whether it began as `["cat"` does, and so is a list even with one string.
    is_array: bool,
}

struct Code<'t> {
    parser: Parser<'t>,
    text: &'t str,
    /// That of the latest token.
    line: usize,
    /// The first byte of the latest token, or a line break at the start of a statement.
    previous: u8,
    /// The latest identifier, leaving out a type or a size: `WORDS: [&str; 9]`, `words[COUNT]`.
    name: &'t str,
    is_in_type: bool,
    /// What the statement assigns, or else its first identifier, as in `WORDS.extend(...)`.
    subject: &'t str,
    /// Whether the subject's value may still follow its type, as in `= []string{"cat"}`.
    awaits_value: bool,
    run: Option<Run>,
    /// A string of several lines that never ends, and so may hide a list.
    unclosed_string: Option<TextError>,
}

impl<'t> Code<'t> {
    fn take_token(&mut self, next: u8) -> Result<()> {
        let line = self.parser.line();
        if core::mem::replace(&mut self.line, line) != line {
            self.is_in_type = false;
            if !b"[{(,=+".contains(&self.previous) {
                self.previous = b'\n';
            }
        }
        let (before, rest) = self.text.split_at(self.text.len() - self.parser.rest().len());
        // An apostrophe within a word, or a lifetime in Rust, opens no string.
        let is_apostrophe =
            next == b'\'' && before.ends_with(|c: char| c.is_alphanumeric() || "&<".contains(c));
        if b"\"'`".contains(&next) && !is_apostrophe {
            self.take_loose_string(next)?;
        } else if next == b'{' && self.braces_follow_a_name(before) {
            let name = if self.awaits_value { self.subject } else { self.name };
            self.take_list(name, self.awaits_value)?;
            self.previous = b'}';
            return Ok(());
        } else {
            self.take_word_or_sign(before, rest)?;
        }
        // An index, as in `row["word"]`, opens no array.
        let is_index =
            next == b'[' && before.ends_with(|c: char| c.is_alphanumeric() || "_])".contains(c));
        self.previous = if is_index { b']' } else { next };
        Ok(())
    }

    /// As in C++'s `words{"cat"}`, and after a type in Go or C#.
    fn braces_follow_a_name(&mut self, before: &str) -> bool {
        let follows_a_name = self.previous.is_ascii_alphabetic()
            || before.ends_with(|c: char| c.is_alphanumeric() || c == ']');
        (self.awaits_value || follows_a_name) && self.parser.has_string_after_bracket()
    }

    fn take_word_or_sign(&mut self, before: &str, rest: &str) -> Result<()> {
        let word = self.parser.identifier();
        let sign = if word.is_empty() { self.parser.take_byte() } else { None };
        if sign == Some(b';') || !word.is_empty() && b"\n;".contains(&self.previous) {
            self.end_run();
            self.subject = word;
            self.awaits_value = false;
        }

        // Neither a comparison nor a spreadsheet's formula, which starts its cell.
        let assigns = sign == Some(b'=')
            && !rest.starts_with("==")
            && !rest.starts_with("=>")
            && before.ends_with(|c: char| !"=!<-,;|\r\n".contains(c))
            && (!before.ends_with('\t') || rest.starts_with("= "));
        let returns = word == "return"
            && [" [", " {", " new ", " vec!", " set("]
                .iter()
                .any(|list| rest[6..].starts_with(list));
        if assigns || returns || (self.name, word) == ("export", "default") {
            self.subject = self.name;
            self.is_in_type = false;
            return self.take_list(self.name, true);
        }

        let is_path = rest.starts_with("::") || before.ends_with(':');
        match sign {
            Some(b':') if is_path => {}
            Some(b':' | b'[') => self.is_in_type = true,
            Some(b'{') => self.awaits_value = false,
            Some(_) => {}
            None if matches!(word, "const" | "static" | "let" | "var") => self.is_in_type = false,
            None if self.is_in_type => {}
            None => self.name = word,
        }
        Ok(())
    }

    /// Keeps the value that comes next, if it could be a list. A malformed one is refused only if
    /// it `is_assigned`: otherwise it may well be a block of code.
    fn take_list(&mut self, name: &str, is_assigned: bool) -> Result<()> {
        self.end_run();
        let key = self.parser.tree.store(name)?;
        let first = self.parser.tree.items.len();
        let start = self.parser.position();
        let parsed = self.parser.value(Some(key.clone()), 0);
        if parsed.is_err_and(|refusal| refusal.cause != Cause::BadJson) {
            return parsed.map(drop);
        }
        let passed = self.parser.passed_since(start);
        let has_quotes = passed.iter().any(|byte| b"\"'`".contains(byte));
        let has_comments = passed.iter().any(|byte| b"/#".contains(byte));
        self.awaits_value = parsed.is_ok() && !has_quotes;

        let tree = &mut self.parser.tree;
        if first == tree.items.len() {
            return Ok(());
        }
        tree.close(first);
        let value = tree.value(first);
        let has_strings = value.descendants().any(|item| item.is(Kind::String));
        let argument = value.descendants().next().filter(|_| value.descendants().count() == 1);
        match (parsed, argument) {
            // `open("file")` has no list, but `split("cold cord card")` has.
            (Ok(true), Some(argument)) if argument.is(Kind::String) => {
                let text = tree.items[argument.index()].value.clone();
                tree.items.truncate(first);
                self.add_many_words(key, text).map(drop)
            }
            (Err(_), _) if has_strings && is_assigned => parsed.map(drop),
            (Ok(_), _) if has_strings || value.is_many_words(false) => Ok(()),
            (Ok(_), _) if value.is_map() && (has_quotes || !value.has_names()) => Ok(()),
            _ if value.is_list() && (has_quotes || parsed.is_ok()) => {
                tree.items[first].is_loose = true;
                Ok(())
            }
            _ => {
                tree.items.truncate(first);
                // It was code, whose names may be those of lists. Reading it twice stays linear
                // only while it has no strings or comments, in which an assignment could hide.
                if parsed.is_err() && !has_quotes && !has_comments && is_assigned {
                    self.parser.go_back_to(start);
                }
                Ok(())
            }
        }
    }

    fn take_loose_string(&mut self, quote: u8) -> Result<()> {
        let text = match self.parser.string(quote) {
            Ok(text) => text,
            Err(refusal) if refusal.cause != Cause::BadJson => return Err(refusal),
            Err(refusal) => {
                if self.parser.rest().is_empty() {
                    self.unclosed_string = Some(refusal);
                }
                return Ok(());
            }
        };
        // At the start of a statement it is documentation.
        if self.previous == b'\n' {
            return Ok(());
        }
        let key = self.parser.tree.store(if self.run.is_none() { self.subject } else { "" })?;
        if self.run.is_none() && self.add_many_words(key.clone(), text.clone())?
            || !b"[{(,:".contains(&self.previous)
        {
            return Ok(());
        }
        let tree = &mut self.parser.tree;
        let index = match &self.run {
            Some(run) => run.index,
            None => {
                let index = tree.add(Kind::Items, Some(key), 0..0, self.line, 0)?;
                tree.items[index].is_loose = true;
                self.run = Some(Run { index, is_array: b"[{".contains(&self.previous) });
                index
            }
        };
        tree.add(Kind::String, None, text, self.line, 1)?;
        tree.close(index);
        Ok(())
    }

    /// Adds the string that was just read, if it has many words, and says whether it has.
    fn add_many_words(&mut self, key: Span, text: Span) -> Result<bool> {
        let is_split = self.parser.is_before_split();
        let tree = &mut self.parser.tree;
        let index = tree.add(Kind::String, None, text, self.line, 0)?;
        tree.items[index].is_split = is_split;
        tree.items[index].is_loose = true;
        let has_many = tree.value(index).is_many_words(false);
        tree.items[index].key = Some(key);
        tree.items.truncate(index + usize::from(has_many));
        Ok(has_many)
    }

    /// One string among a call's arguments is no list.
    fn end_run(&mut self) {
        let items = &mut self.parser.tree.items;
        if let Some(Run { index, is_array: false }) = self.run.take()
            && items.len() == index + 2
        {
            items.truncate(index);
        }
    }
}
