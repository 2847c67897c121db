//! The values in JSON or in source code, as one kind of tree.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::labels;
use super::report::{Cause, Result, TextError};
use crate::fallible::TryGrow;

/// It bounds the recursion of whatever parses or walks a tree.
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
    /// Whether the code has it somewhere other than as the value of a name.
    pub(super) is_loose: bool,
    /// Whether it is a string that the code splits into words.
    pub(super) is_split: bool,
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

    /// Appends to the text. A record cannot hold a NUL, so one is stored as a backslash. Either way
    /// the string is no word.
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
        let after = self.items.len() as u32 + 1;
        let item =
            Item { kind, key, value, line: line as u32, is_loose: false, is_split: false, after };
        self.items.try_push(item).map_err(TextError::out_of_memory)?;
        Ok(self.items.len() - 1)
    }

    pub(super) fn close(&mut self, parent: usize) {
        self.items[parent].after = self.items.len() as u32;
    }

    /// It holds all the values in the file.
    pub(crate) fn root(&self) -> Value<'_> {
        self.value(0)
    }

    pub(super) fn value(&self, index: usize) -> Value<'_> {
        Value { tree: self, index }
    }
}

/// An item of a tree.
#[derive(Clone, Copy)]
pub(crate) struct Value<'t> {
    tree: &'t Tree,
    index: usize,
}

impl<'t> Value<'t> {
    fn item(self) -> &'t Item {
        &self.tree.items[self.index]
    }

    fn text(self, span: &Span) -> &'t str {
        self.tree.text[span.start as usize..span.end as usize].trim_start_matches('\u{FEFF}')
    }

    pub(super) fn index(self) -> usize {
        self.index
    }

    pub(crate) fn key(self) -> Option<&'t str> {
        self.item().key.as_ref().map(|key| self.text(key).trim())
    }

    /// Whether its key is this name, in any case.
    pub(crate) fn has_name(self, name: &str) -> bool {
        self.key().is_some_and(|key| labels::is_named(name, key))
    }

    pub(crate) fn value(self) -> &'t str {
        self.text(&self.item().value)
    }

    pub(super) fn kind(self) -> Kind {
        self.item().kind
    }

    pub(crate) fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub(super) fn is_root(self) -> bool {
        self.index == 0
    }

    /// Whether the file has no name, and nothing but this value.
    pub(super) fn is_whole_text(self) -> bool {
        self.index <= 1
            && self.key().is_none()
            && self.item().after as usize == self.tree.items.len()
    }

    pub(super) fn is_loose(self) -> bool {
        self.item().is_loose
    }

    pub(super) fn is_split(self) -> bool {
        self.item().is_split
    }

    pub(crate) fn line(self) -> usize {
        self.item().line as usize
    }

    /// The values directly within it.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        let after = self.item().after as usize;
        let within = move |index: usize| (index < after).then(|| self.tree.value(index));
        core::iter::successors(within(self.index + 1), move |item| {
            within(item.item().after as usize)
        })
    }

    /// The values within it, at any depth.
    pub(super) fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.index + 1..self.item().after as usize).map(move |index| self.tree.value(index))
    }
}
