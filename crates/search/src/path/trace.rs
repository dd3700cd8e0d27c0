//! A search for a path, kept step by step as plain names and numbers.

use itertools::Itertools;

use super::{Cost, Event, Fate, Side};
use crate::sort::InOrder;

/// A search that generates more nodes than this is too large to trace: each step lists its frontier.
pub const MOST_NODES: usize = 2000;

/// The whole of a search. Nodes are named by their places in `nodes`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// The search tree, in the order of generation. Each pass and each side has its own roots.
    pub nodes: Vec<Node>,
    /// One for each node that was taken from the frontier.
    pub steps: Vec<Step>,
    /// Where the path was found: the goal, or the node at which the two sides met.
    pub end: Option<usize>,
}

/// A node of the search tree.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// The name of its state.
    pub name: String,
    /// `None` for a root.
    pub parent: Option<usize>,
    /// The cost of the way to it.
    pub g: f64,
    /// The estimate of the rest.
    pub h: f64,
    /// What the frontier orders it by, or failing that, g + h.
    pub f: f64,
    /// What became of it when it was generated.
    pub fate: Fate,
    /// The end at which its way begins.
    pub side: Side,
    /// If the two sides met here on a path cheaper than any before, its cost.
    pub meeting: Option<f64>,
}

/// What happened when one node was taken from the frontier.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The node taken.
    pub node: usize,
    /// The bound of the pass, in iterative deepening and IDA*.
    pub bound: Option<f64>,
    /// Whether the node lay at the limit on depth, and so was not expanded.
    pub is_cut_off: bool,
    /// All that it generated, whatever became of them.
    pub children: Vec<usize>,
    /// The frontier afterwards, in the order in which it would be taken. In bidirectional search,
    /// the forward one comes first.
    pub frontier: Vec<usize>,
}

impl Trace {
    /// The names of the nodes as they were taken from the frontier, with the goal last even if it
    /// was found as it was generated.
    pub fn order(&self) -> Vec<&str> {
        let early_goal = self.end.filter(|&end| self.nodes[end].fate == Fate::Goal);
        let nodes = self.steps.iter().map(|step| step.node).chain(early_goal);
        nodes.map(|node| self.nodes[node].name.as_str()).collect()
    }

    /// The nodes from a root to this one.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let mut path = std::iter::successors(Some(node), |&at| self.nodes[at].parent).collect_vec();
        path.reverse();
        path
    }

    /// The steps of the same pass, up to and with this one.
    #[doc(hidden)]
    pub fn pass_until(&self, step: usize) -> &[Step] {
        let bound = self.steps[step].bound;
        let first = self.steps[..step].iter().rposition(|earlier| earlier.bound != bound);
        &self.steps[first.map_or(0, |last| last + 1)..=step]
    }

    /// The states that have been on the frontier in this pass by the end of a step, oldest first.
    pub fn reached(&self, step: usize) -> Vec<&str> {
        let steps = self.pass_until(step);
        let taken = steps.iter().map(|step| &step.node);
        let nodes = taken.chain(steps.iter().flat_map(|step| &step.children));
        let nodes = nodes.chain(&self.steps[step].frontier).in_order().map(|&at| &self.nodes[at]);
        let added = nodes.filter(|node| node.fate.is_added() || node.fate == Fate::Goal);
        added.map(|node| node.name.as_str()).unique().collect()
    }
}

/// The observer that makes a trace.
#[derive(Default)]
pub(super) struct Recorder {
    trace: Trace,
    bound: Option<f64>,
    /// By side.
    frontiers: [Vec<usize>; 2],
    /// Whether the last step belongs to the pass that is running.
    is_in_step: bool,
    meeting: Option<f64>,
}

impl Recorder {
    pub fn note<S, C: Cost>(&mut self, event: Event<'_, S, C>, name: &dyn Fn(&S) -> String) {
        match event {
            Event::Pass(bound) => (self.bound, self.is_in_step) = (Some(bound), false),
            Event::Generate { node, priority, fate } => {
                let node = Node {
                    name: name(&node.state),
                    parent: self.step().map(|step| step.node),
                    g: node.g.to_f64(),
                    h: node.h.to_f64(),
                    f: priority.unwrap_or(node.g + node.h).to_f64(),
                    fate,
                    side: node.side,
                    meeting: self.meeting.take(),
                };
                self.generate(node);
            }
            Event::Take(node) => self.take(node.id as usize),
            Event::CutOff => self.step().into_iter().for_each(|step| step.is_cut_off = true),
            Event::Meet(cost) => self.meeting = Some(cost.to_f64()),
            Event::Frontier(side, ids) => {
                self.frontiers[side as usize] = ids.iter().map(|&id| id as usize).collect();
                self.show_frontier();
            }
        }
    }

    pub fn finish(mut self, has_path: bool) -> Trace {
        self.show_frontier();
        let Trace { nodes, steps, end } = &mut self.trace;
        let is_end = |node: &Node| node.fate == Fate::Goal || node.meeting.is_some();
        let last_taken = steps.last().map_or(0, |step| step.node);
        *end = has_path.then(|| nodes.iter().rposition(is_end).unwrap_or(last_taken));
        self.trace
    }

    fn generate(&mut self, node: Node) {
        let id = self.trace.nodes.len();
        let frontier = &mut self.frontiers[node.side as usize];
        frontier.retain(|&old| node.fate != Fate::Replaces(old as u64));
        frontier.extend(node.fate.is_added().then_some(id));
        self.trace.nodes.push(node);
        self.step().into_iter().for_each(|step| step.children.push(id));
    }

    fn take(&mut self, node: usize) {
        self.frontiers.iter_mut().for_each(|frontier| frontier.retain(|&other| other != node));
        let (children, frontier) = Default::default();
        self.trace.steps.push(Step {
            node,
            bound: self.bound,
            is_cut_off: false,
            children,
            frontier,
        });
        self.is_in_step = true;
    }

    fn show_frontier(&mut self) {
        let frontier = self.frontiers.concat();
        if let Some(step) = self.step() {
            step.frontier = frontier;
        }
    }

    fn step(&mut self) -> Option<&mut Step> {
        self.trace.steps.last_mut().filter(|_| self.is_in_step)
    }
}
