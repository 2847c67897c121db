//! Parses well-formed JSON with `hifijson`. A file may hold several values, one after another.

use hifijson::escape::Lex as _;
use hifijson::str::LexWrite;
use hifijson::token::Lex;
use hifijson::{Read, SliceLexer};

use super::lines::Lines;
use super::report::{Cause, Result, TextError};
use super::tree::{Kind, Span, Tree};
use crate::invariant::Certain;

/// `None` for any error of `hifijson`'s.
struct Failure(Option<TextError>);

impl<E: Into<hifijson::Error>> From<E> for Failure {
    fn from(_: E) -> Self {
        Self(None)
    }
}

fn ours<T>(result: Result<T>) -> core::result::Result<T, Failure> {
    result.map_err(|refusal| Failure(Some(refusal)))
}

pub(super) fn parse<'t>(file: &Lines<'t>) -> Result<Tree<'t>> {
    let (mut tree, mut lexer) = (Tree::new("JSON", file)?, SliceLexer::new(file.rest.as_bytes()));
    while let Some(next) = lexer.ws_peek() {
        let parsed = if b"[{".contains(&next) {
            value(&mut lexer, &mut tree, None, 0)
        } else {
            Err(Failure(None))
        };
        parsed.map_err(|Failure(ours)| {
            ours.unwrap_or(Cause::BadJson.at(tree.line(lexer.as_slice())))
        })?;
    }
    tree.close(0);
    Ok(tree)
}

fn value(
    lexer: &mut SliceLexer<'_>,
    tree: &mut Tree<'_>,
    key: Option<Span>,
    depth: usize,
) -> core::result::Result<(), Failure> {
    let (next, unread) = (lexer.ws_peek().ok_or(Failure(None))?, lexer.as_slice());
    let (kind, text) = match next {
        b'[' | b'{' => (Kind::Items, 0..0),
        b'"' => (Kind::String, string(lexer, tree)?),
        _ => {
            hifijson::ignore::parse(next, lexer)?;
            let bare = core::str::from_utf8(&unread[..unread.len() - lexer.as_slice().len()]);
            (Kind::Bare, ours(tree.store(bare.ok().or_bug()))?)
        }
    };
    let index = ours(tree.add(kind, key, text, unread, depth))?;
    if next == b'[' {
        lexer
            .discarded()
            .seq(b']', Lex::ws_peek, |_, lexer| value(lexer, tree, None, depth + 1))?;
    } else if next == b'{' {
        lexer.discarded().seq(b'}', Lex::ws_peek, |_, lexer| {
            let key = string(lexer, tree)?;
            lexer.expect(Lex::ws_peek, b':').ok_or(Failure(None))?;
            value(lexer, tree, Some(key), depth + 1)
        })?;
    }
    tree.close(index);
    Ok(())
}

fn string(lexer: &mut SliceLexer<'_>, tree: &mut Tree<'_>) -> core::result::Result<Span, Failure> {
    lexer.expect(Lex::ws_peek, b'"').ok_or(Failure(None))?;
    let start = tree.text.len() as u32;
    let tree = lexer.str_fold(
        tree,
        |plain, tree| ours(tree.store(core::str::from_utf8(plain).ok().or_bug())).map(drop),
        |lexer, tree| {
            let escaped = lexer.take_next().and_then(|kind| lexer.escape(kind).ok());
            ours(tree.store(escaped.ok_or(Failure(None))?.encode_utf8(&mut [0; 4]))).map(drop)
        },
    )?;
    Ok(start..tree.text.len() as u32)
}
