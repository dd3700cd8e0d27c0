//! A graph with a start and goals, as a puzzle.

use std::fmt;

use itertools::Itertools;
use plyworks_registry::PuzzleNotation;
use plyworks_search::path::{Cost, Puzzle, Reversible};
use plyworks_text::{counted, excerpt};

use crate::decimal::Decimal;

/// A node, by its place in alphabetical order.
pub type Node = u32;

/// So many nodes are named in a sentence; more are counted.
const MOST_NAMED: usize = 8;

pub struct Graph {
    pub names: Vec<String>,
    pub outgoing: Adjacency,
    pub incoming: Adjacency,
    /// Empty if none is given.
    pub estimates: Vec<Decimal>,
    pub start: Node,
    /// In order.
    pub goals: Vec<Node>,
}

/// Each node's edges, in one array.
pub struct Adjacency {
    /// Where each node's edges begin, and where the last one's end.
    firsts: Vec<usize>,
    edges: Vec<(Node, Decimal)>,
}

impl Adjacency {
    /// Each node keeps its edges in the order in which they come.
    pub fn new(nodes: usize, edges: impl Iterator<Item = (Node, Node, Decimal)> + Clone) -> Self {
        let mut firsts = vec![0; nodes + 1];
        edges.clone().for_each(|(from, ..)| firsts[from as usize + 1] += 1);
        (0..nodes).for_each(|node| firsts[node + 1] += firsts[node]);
        let (mut next, mut sorted) = (firsts.clone(), vec![(0, Decimal::ZERO); firsts[nodes]]);
        for (from, to, cost) in edges {
            sorted[next[from as usize]] = (to, cost);
            next[from as usize] += 1;
        }
        Self { firsts, edges: sorted }
    }

    fn of(&self, node: Node) -> &[(Node, Decimal)] {
        &self.edges[self.firsts[node as usize]..self.firsts[node as usize + 1]]
    }
}

impl Graph {
    pub fn estimate(&self, node: Node) -> Decimal {
        self.estimates.get(node as usize).copied().unwrap_or(Decimal::ZERO)
    }

    /// The graph as text that reads back, with its start at this node.
    pub fn written_from(&self, start: Node) -> String {
        let name = |node: Node| Quoted(&self.names[node as usize]);
        let mut lines = vec![format!("start: {}", name(start))];
        lines.push(format!("goal: {}", self.goals.iter().map(|&goal| name(goal)).format(", ")));
        for from in self.nodes() {
            let ends =
                self.outgoing.of(from).iter().map(|&(to, cost)| format!("{} {cost}", name(to)));
            lines.push(format!("{}: {}", name(from), ends.format(", ")).trim_end().into());
        }
        let estimates = self.estimates.iter().zip(0..);
        let estimates = estimates.map(|(h, node)| format!("h({}) = {h}", name(node))).chunks(4);
        lines.extend(estimates.into_iter().map(|mut line| line.join(", ")));
        lines.join("\n")
    }

    fn nodes(&self) -> std::ops::Range<Node> {
        0..self.names.len() as Node
    }

    /// The nodes that can be reached, the first of them `from`.
    fn reachable(&self, from: Node) -> Vec<Node> {
        let (mut found, mut is_found) = (vec![from], vec![false; self.names.len()]);
        is_found[from as usize] = true;
        let mut next = 0;
        while let Some(&node) = found.get(next) {
            let ends = self.outgoing.of(node).iter().map(|edge| edge.0);
            found.extend(ends.filter(|&to| !std::mem::replace(&mut is_found[to as usize], true)));
            next += 1;
        }
        found
    }

    fn listed(&self, nodes: &[Node]) -> String {
        match nodes.len() {
            ..=MOST_NAMED => {
                nodes.iter().map(|&node| excerpt(&self.names[node as usize])).join(", ")
            }
            count => counted(count as u64, "node", "nodes"),
        }
    }
}

/// A name as the reader takes it, whatever is in it.
struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = self.0.chars().count() == 1 && !self.0.eq_ignore_ascii_case("h");
        match is_plain && self.0.chars().all(char::is_alphanumeric) {
            true => f.write_str(self.0),
            false => write!(f, "\"{}\"", self.0.replace('"', "\"\"")),
        }
    }
}

impl Puzzle for Graph {
    type State = Node;
    type Cost = Decimal;

    fn start(&self) -> Node {
        self.start
    }

    fn successors(&self, &node: &Node) -> impl IntoIterator<Item = (Node, Decimal)> {
        self.outgoing.of(node).iter().copied()
    }

    fn is_goal(&self, node: &Node) -> bool {
        self.goals.binary_search(node).is_ok()
    }

    fn rank(&self, &node: &Node) -> Option<u32> {
        Some(node)
    }
}

impl Reversible for Graph {
    fn goals(&self) -> impl IntoIterator<Item = Node> {
        self.goals.iter().copied()
    }

    fn predecessors(&self, &node: &Node) -> impl IntoIterator<Item = (Node, Decimal)> {
        self.incoming.of(node).iter().copied()
    }
}

impl PuzzleNotation for Graph {
    fn state_name(&self, &node: &Node) -> String {
        self.names[node as usize].clone()
    }

    /// Without this, the algorithms that keep no set of nodes would try every path first.
    fn obstacle(&self, &from: &Node) -> Option<String> {
        let mut reachable = self.reachable(from);
        if reachable.iter().any(|node| self.is_goal(node)) {
            return None;
        }
        reachable[1..].sort_unstable();
        let why = match &reachable[1..] {
            [] => "no edge leaves it".into(),
            others => format!("its edges lead only to {}", self.listed(others)),
        };
        Some(format!(
            "No path leads from {} to {}: {why}.",
            self.listed(&[from]),
            self.listed(&self.goals)
        ))
    }

    fn states(&self) -> Option<Vec<Node>> {
        Some(self.nodes().collect())
    }
}
