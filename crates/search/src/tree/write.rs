//! A tree and its nodes, in words.

use std::fmt;

use itertools::Itertools;

use super::lexer::{is_bare_name, quoted};
use super::{NodeId, ROOT, Tree};

impl Tree {
    /// The name given; else `#5` for a leaf, a letter for the first inner nodes, or the position.
    pub(super) fn name(&self, id: NodeId) -> String {
        let node = self.node(id);
        match (&node.name, node.number) {
            (Some(name), _) => name.to_string(),
            (None, number) if self.is_leaf(id) => format!("#{number}"),
            (None, 0) => self.position(id),
            (None, number) => char::from(b'A' + number as u8 - 1).into(),
        }
    }

    /// `leaf #5 (at 2.2)`, for messages.
    pub(super) fn describe(&self, id: NodeId) -> String {
        let kind = if self.is_leaf(id) { "leaf" } else { "node" };
        match (self.name(id), self.position(id)) {
            (name, position) if name == position || id == ROOT => format!("{kind} {name}"),
            (name, position) => format!("{kind} {name} (at {position})"),
        }
    }

    /// `2.1` is the first child of the root's second child.
    fn position(&self, id: NodeId) -> String {
        let upwards = std::iter::successors(Some(id), |&id| Some(self.node(id).parent));
        let places =
            upwards.take_while(|&id| id != ROOT).map(|id| self.node(id).place).collect_vec();
        if places.is_empty() { "root".into() } else { places.iter().rev().join(".") }
    }

    pub(super) fn write(&self, id: NodeId, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let node = self.node(id);
        if let Some(odds) = node.odds {
            write!(f, "{odds}: ")?;
        }
        match &node.name {
            Some(name) if is_bare_name(name) => f.write_str(name)?,
            Some(name) => f.write_str(&quoted(name))?,
            None => {}
        }
        let equals = if node.name.is_some() || !self.is_leaf(id) { "=" } else { "" };
        match node.value.filter(|_| !node.is_derived) {
            Some(value) => write!(f, "{equals}{value}")?,
            None if self.is_leaf(id) => write!(f, "{equals}?")?,
            None => {}
        }
        for (place, &child) in node.children.iter().enumerate() {
            f.write_str(if place == 0 { "[" } else { "," })?;
            self.write(child, f)?;
        }
        f.write_str(if self.is_leaf(id) { "" } else { "]" })
    }
}

/// The text that reads back as this tree, given the same layers.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(ROOT, f)
    }
}
