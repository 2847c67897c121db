//! The values in JSON or in source code, as one kind of tree.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::report::{Cause, Result, TextError};
use crate::fallible::TryGrow;

/// Whatever parses or walks a tree recurses only so deep.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    String,
    /// A number, a truth value or a name.
    Bare,
    /// An array, a tuple or a set. If its items have keys, an object.
    Items,
}

/// A part of the tree's text.
pub(super) type Span = Range<u32>;

pub(super) struct Item {
    pub(super) kind: Kind,
    pub(super) key: Option<Span>,
    pub(super) value: Span,
    pub(super) line: u32,
    /// The index after its last descendant.
    after: u32,
}

pub(crate) struct Tree {
    /// Each is followed by its descendants. The first holds all the values in the file.
    pub(super) items: Vec<Item>,
    pub(super) text: String,
}

impl Tree {
    pub(super) fn new() -> Result<Self> {
        let mut tree = Self { items: Vec::new(), text: String::new() };
        tree.add(Kind::Items, None, 0..0, 1, 0).map(|_| tree)
    }

    /// Appends to the text. A NUL becomes a backslash, which is no letter either, and can be in a record.
    pub(super) fn store(&mut self, text: &str) -> Result<Span> {
        self.text.try_reserve(text.len()).map_err(TextError::out_of_memory)?;
        self.text.push_str(if text == "\0" { "\\" } else { text });
        Ok((self.text.len() - text.len()) as u32..self.text.len() as u32)
    }

    /// Gives the new item's index, for [`Self::close`].
    pub(super) fn add(
        &mut self,
        kind: Kind,
        key: Option<Span>,
        value: Span,
        line: usize,
        depth: usize,
    ) -> Result<usize> {
        if kind == Kind::Items && depth == MAX_DEPTH {
            return Err(Cause::TooDeep.at(line));
        }
        let item = Item { kind, key, value, line: line as u32, after: self.items.len() as u32 + 1 };
        self.items.try_push(item).map_err(TextError::out_of_memory)?;
        Ok(self.items.len() - 1)
    }

    pub(super) fn close(&mut self, parent: usize) {
        self.items[parent].after = self.items.len() as u32;
    }

    /// It holds all the values in the file.
    pub(crate) fn root(&self) -> Value<'_> {
        Value(self, 0)
    }
}

/// An item of a tree, by its index.
#[derive(Clone, Copy)]
pub(crate) struct Value<'t>(pub(super) &'t Tree, pub(super) usize);

impl<'t> Value<'t> {
    fn text(self, span: &Span) -> &'t str {
        self.0.text[span.start as usize..span.end as usize].trim_start_matches('\u{FEFF}')
    }

    pub(crate) fn key(self) -> Option<&'t str> {
        self.0.items[self.1].key.as_ref().map(|key| self.text(key).trim())
    }

    pub(crate) fn value(self) -> &'t str {
        self.text(&self.0.items[self.1].value)
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.0.items[self.1].kind == kind
    }

    pub(crate) fn line(self) -> usize {
        self.0.items[self.1].line as usize
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        let (Self(tree, index), after) = (self, self.0.items[self.1].after as usize);
        let within = move |index: usize| (index < after).then_some(Self(tree, index));
        core::iter::successors(within(index + 1), move |item| {
            within(tree.items[item.1].after as usize)
        })
    }
}
