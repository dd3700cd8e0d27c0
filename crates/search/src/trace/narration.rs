//! The words for each step of a trace.

use itertools::Itertools;

use super::number::{bound, number};
use super::{BoundSource, Node, Role, Value, tuple};
use crate::{Conventions, Cut, Update, Window};

/// Pruned children beyond this many are counted rather than named.
const MOST_NAMED: usize = 6;

pub fn entry(role: Role, again: bool) -> String {
    format!("enter {role} node{}", if again { " again" } else { "" })
}

/// `windows` are those before and after the child's value was taken in.
pub fn update(
    child: &Node,
    value: Value,
    is_taken: bool,
    windows: Option<(Window<f64>, Window<f64>)>,
) -> String {
    let from = short_name(child);
    if let Some(odds) = child.odds {
        return format!("adds {} × {value} from {from}", number(odds));
    }
    if !is_taken {
        return format!("{value} from {from} is no better");
    }
    let change = match windows {
        Some((before, after)) if after.alpha != before.alpha => "; α rises",
        Some((before, after)) if after.beta != before.beta => "; β falls",
        _ => "",
    };
    format!("takes {value} from {from}{change}")
}

/// A cutoff, with its numbers as the view shows them.
pub struct Cutoff<'a> {
    pub role: Role,
    /// The child whose value set it off.
    pub child: usize,
    /// The number that lies outside the window.
    pub cause: f64,
    pub window: Window<f64>,
    /// Whether it is β that was reached, rather than α.
    pub is_high: bool,
    pub conventions: Conventions,
    pub source: BoundSource,
    pub pruned: &'a [usize],
}

impl Cutoff<'_> {
    /// `cutoff: 2 ≤ α = 3 (shallow, from A); prunes #5, #6`.
    pub fn describe(&self, nodes: &[Node]) -> String {
        let Window { alpha, beta } = self.window;
        let relation = match (self.is_high, self.conventions.cut) {
            (true, Cut::AtLeast) => "≥ β",
            (true, Cut::Greater) => "> β",
            (false, Cut::AtLeast) => "≤ α",
            (false, Cut::Greater) => "< α",
        };
        let limit = if self.is_high { bound(beta, alpha) } else { bound(alpha, beta) };
        let mean = match self.role {
            Role::Chance if self.is_high => "the mean is at least ",
            Role::Chance => "the mean is at most ",
            _ if self.conventions.update == Update::First => {
                if self.is_high {
                    "α = "
                } else {
                    "β = "
                }
            }
            _ => "",
        };
        let parent = nodes[self.child].parent.and_then(|node| nodes[node].parent);
        let source = match (self.source, parent) {
            (BoundSource::Parent, Some(parent)) => {
                format!(" (shallow, from {})", nodes[parent].name)
            }
            (BoundSource::Ancestor(node), _) => format!(" (deep, from {})", nodes[node].name),
            _ => String::new(),
        };
        let pruned = pruning(self.pruned, nodes);
        format!("cutoff: {mean}{} {relation} = {limit}{source}; {pruned}", number(self.cause))
    }
}

/// The inequality in the description of a cutoff: `2 ≤ α = 3`.
pub fn cutoff_reason(text: &str) -> Option<&str> {
    text.strip_prefix("cutoff: ")?.split(['(', ';']).next().map(str::trim_end)
}

pub fn pruning(pruned: &[usize], nodes: &[Node]) -> String {
    let names = || pruned.iter().map(|&node| short_name(&nodes[node])).join(", ");
    match pruned.len() {
        0 => "nothing is left to prune".into(),
        1..=MOST_NAMED => format!("prunes {}", names()),
        many => format!("prunes {many} moves"),
    }
}

pub fn merit(merit: f64, solved: bool) -> String {
    format!("taken from OPEN: {}, merit {}", if solved { "solved" } else { "live" }, number(merit))
}

/// The claim that the root is worth `limit` or better, for a player who wants it high or low.
pub fn claim(limit: f64, wants_high: bool) -> String {
    let neighbour = if wants_high { limit.next_down() } else { limit.next_up() };
    let is_strict = bound(limit, neighbour).ends_with('ε');
    let relation = match (wants_high, is_strict) {
        (true, false) => "≥",
        (true, true) => ">",
        (false, false) => "≤",
        (false, true) => "<",
    };
    format!("new tree, to decide: is the value {relation} {}?", number(limit))
}

pub fn proof_numbers(proof: u32, disproof: u32) -> String {
    match (proof, disproof) {
        (0, _) => "proven: proof number 0, disproof number ∞".into(),
        (_, 0) => "disproven: proof number ∞, disproof number 0".into(),
        _ => format!("proof number {proof}, disproof number {disproof}"),
    }
}

/// What max^n does with a child's payoffs.
pub fn payoffs(child: &Node, role: Role, is_taken: bool) -> String {
    let (payoffs, from) = (tuple(&child.payoffs), short_name(child));
    match role {
        Role::Chance => format!("adds its share of {payoffs} from {from}"),
        _ if is_taken => format!("{role} takes {payoffs} from {from}"),
        _ => format!("{payoffs} from {from} is no better for {role}"),
    }
}

pub fn conclusion(best_child: Option<&Node>) -> String {
    match best_child {
        Some(child) if child.name == child.last_move => {
            format!("done: the best move is {}", child.name)
        }
        Some(child) => format!("done: the best move is {}, to {}", child.last_move, child.name),
        None => "done".into(),
    }
}

/// Beside its parent, a position in a game needs only its last move.
pub fn short_name(node: &Node) -> &str {
    let is_path = node.name.strip_suffix(&node.last_move).is_some_and(|rest| rest.ends_with(' '));
    if is_path { &node.last_move } else { &node.name }
}
