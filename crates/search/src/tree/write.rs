//! A tree and its nodes, in words.

use std::fmt;

use itertools::Itertools;

use super::read::{is_bare_name, quoted, role_of};
use super::{NodeId, ROOT, Statistics, Tree};

impl Tree {
    /// The name given; else `#5` for a leaf, and letters for an inner node.
    pub(super) fn name(&self, id: NodeId) -> String {
        let node = self.node(id);
        match (&node.name, node.number) {
            (Some(name), _) => name.to_string(),
            (None, number) if self.is_leaf(id) => format!("#{number}"),
            (None, number) => letters(number),
        }
    }

    /// `leaf #5 (at 2.2)`, for messages.
    pub(super) fn describe(&self, id: NodeId) -> String {
        let kind = if self.is_leaf(id) { "leaf" } else { "node" };
        format!("{kind} {} (at {})", self.name(id), self.position(id))
    }

    /// `2.1` is the first child of the root's second child.
    fn position(&self, id: NodeId) -> String {
        let upwards = std::iter::successors(Some(id), |&id| Some(self.node(id).parent));
        let places =
            upwards.take_while(|&id| id != ROOT).map(|id| self.node(id).place).collect_vec();
        if places.is_empty() { "the root".into() } else { places.iter().rev().join(".") }
    }

    pub(super) fn write(&self, id: NodeId, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let node = self.node(id);
        if let Some(odds) = node.odds {
            write!(f, "{odds}: ")?;
        }
        let name = node.name.as_deref();
        let role = node.role.filter(|&role| name.and_then(role_of) != Some(role));
        let name = name.map(|name| if is_bare_name(name) { name.into() } else { quoted(name) });
        let heading = name.into_iter().chain(role.map(|role| role.name().into())).join(":");
        let has_heading = node.name.is_some() || role.is_some();
        let equals = if has_heading || !self.is_leaf(id) { "=" } else { "" };
        f.write_str(&heading)?;
        match (node.value.filter(|_| !node.is_derived), node.statistics, &self.unknown) {
            _ if !node.payoffs.is_empty() => {
                write!(f, "{equals}({})", node.payoffs.iter().join(","))?
            }
            (_, Some(Statistics { total, visits }), _) => write!(f, "{equals}{total}/{visits}")?,
            (Some(value), ..) => write!(f, "{equals}{value}")?,
            (None, _, Some(unknown)) if node.is_unknown => write!(f, "{equals}{unknown}")?,
            (None, ..) if self.is_leaf(id) => write!(f, "{equals}?")?,
            (None, ..) => {}
        }
        for (place, &child) in node.children.iter().enumerate() {
            f.write_str(if place == 0 { "[" } else { "," })?;
            self.write(child, f)?;
        }
        f.write_str(if self.is_leaf(id) { "" } else { "]" })
    }
}

/// 1 is `A`, 26 is `Z`, and 27 is `AA`.
pub fn letters(number: u32) -> String {
    match number.checked_sub(1) {
        Some(index) => format!("{}{}", letters(index / 26), char::from(b'A' + (index % 26) as u8)),
        None => String::new(),
    }
}

/// The text that reads back as this tree, given the same layers.
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(ROOT, f)
    }
}
