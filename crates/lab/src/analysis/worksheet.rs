//! A traced search as a task: its questions, and the answer to each blank with the reason.

use itertools::Itertools;
use plyworks_draw::trace::{Blank, Part, Practice};
use plyworks_search::trace::{BoundSource, Node, Role, Step, StepKind, Trace, Value, View, number};
use plyworks_search::{Cut, Direction, Window};

use crate::{Algorithm, Request};

/// A search of a typed tree, to be done by hand.
pub struct Worksheet<'a> {
    pub(super) trace: &'a Trace,
    request: &'a Request,
    algorithm: Algorithm,
    is_negamax: bool,
}

impl<'a> Worksheet<'a> {
    /// None unless the search goes through a whole typed tree once, in the order as written.
    pub fn new(
        trace: &'a Trace,
        request: &'a Request,
        algorithm: Algorithm,
        view: View,
    ) -> Option<Self> {
        use Algorithm::{AlphaBeta, Expectiminimax, Maxn, Minimax, Negamax};
        let is_one_pass =
            matches!(algorithm, Minimax | Negamax | AlphaBeta | Expectiminimax | Maxn);
        let is_typed = trace.nodes[1..].iter().any(|node| node.leaf_number.is_some());
        let is_whole = trace.steps.last().is_some_and(|step| step.kind == StepKind::Pass)
            && trace.nodes.iter().all(|it| it.expanded || !it.visited || it.children.is_empty());
        let is_negamax = view.negamax || algorithm == Negamax;
        (is_one_pass && is_typed && is_whole).then_some(Self {
            trace,
            request,
            algorithm,
            is_negamax,
        })
    }

    /// For a page, with the key.
    pub fn practice(&self) -> Practice {
        Practice {
            questions: self.questions(),
            prunes: self.prunes(),
            key: self.key(),
            sheet: None,
        }
    }

    /// The task, and then the numbered questions.
    pub fn questions(&self) -> Vec<String> {
        let root = &self.trace.nodes[0];
        let first = match root.role {
            Role::Chance => "1. What is the root worth?".into(),
            role => format!("1. What is the root worth, and what is {role}'s best move?"),
        };
        let others: &[&str] = match self.prunes() {
            true => &[
                "2. Which leaves are never looked at? They are #1, #2 and so on, from the left.",
                "3. For each cutoff, which inequality causes it, and is it shallow or deep?",
            ],
            false => &["2. What is each of the other inner nodes worth?"],
        };
        [self.task(), first].into_iter().chain(others.iter().map(|&it| it.into())).collect()
    }

    /// The task, and then the answers to the questions.
    pub fn answers(&self) -> Vec<String> {
        let nodes = &self.trace.nodes;
        let best = self
            .best_moves()
            .next()
            .map(|child| format!(", and the best move is {}, to {}", child.last_move, child.name));
        let root =
            format!("1. The root is worth {}{}.", nodes[0].label(), best.unwrap_or_default());
        let mut lines = vec![self.task(), root];
        if !self.prunes() {
            let inner = nodes[1..].iter().filter(|node| !node.children.is_empty());
            let values = inner.map(|node| format!("{} = {}", node.name, node.label()));
            lines.push(format!("2. {}.", or_none(values.format(", "))));
            return lines;
        }
        let leaves = self.trace.pruned_leaves().into_iter().map(|leaf| format!("#{leaf}"));
        lines.push(format!("2. Never looked at: {}.", or_none(leaves.format(", "))));
        let cutoffs = self.trace.steps.iter().filter(|step| !step.pruned.is_empty());
        let cutoffs = cutoffs.map(|step| format!("At {}, {}", nodes[step.node].name, step.text));
        lines.push(format!("3. {}.", or_none(cutoffs.format(". "))));
        lines
    }

    fn task(&self) -> String {
        let conventions = self.request.conventions;
        let side = if conventions.direction == Direction::Left { "left" } else { "right" };
        let mut task = match self.algorithm {
            Algorithm::AlphaBeta => format!(
                "Search this tree by {}alpha-beta, from the {side}, {} on equality.",
                if self.request.fail_hard { "fail-hard " } else { "" },
                if conventions.cut == Cut::AtLeast { "cutting" } else { "not cutting" },
            ),
            other => format!("Search this tree by {other}, from the {side}."),
        };
        if let Some([least, most]) = self.bounds().map(Window::labels) {
            task += &format!(" All values lie within {least}..{most}, which is the first window.");
        }
        if self.is_negamax {
            task += " Give each value for the player to move there.";
        }
        task
    }

    fn bounds(&self) -> Option<Window<f64>> {
        self.trace.nodes[0].window.filter(|it| it.alpha.is_finite() || it.beta.is_finite())
    }

    pub(super) fn prunes(&self) -> bool {
        self.algorithm == Algorithm::AlphaBeta || self.trace.nodes[0].window.is_some()
    }

    /// The root's children that are known to be as good as the one chosen, which comes first.
    fn best_moves(&self) -> impl Iterator<Item = &Node> {
        let nodes = &self.trace.nodes;
        let children = || nodes[0].children.iter().map(|&child| &nodes[child]);
        let best = children().find(|child| child.on_best_line && nodes[0].role != Role::Chance);
        let is_exact = |child: &Node| matches!(child.value, Some(Value::Exact(_)));
        let equals = children().filter(move |child| {
            best.is_some_and(|best| (best.label(), best.role) == (child.label(), child.role))
                && is_exact(child)
        });
        best.into_iter().chain(equals)
    }

    /// All that can be filled in, in the order in which the search finds it out.
    pub(super) fn key(&self) -> Vec<Blank> {
        let steps = &self.trace.steps[..self.trace.steps.len() - 1];
        let mut key = Vec::new();
        for (place, step) in steps.iter().enumerate() {
            let (earlier, node) = (&steps[..place], &self.trace.nodes[step.node]);
            if self.prunes() {
                key.extend(self.pruning(step, earlier));
            }
            let returns = steps.get(place + 1).is_none_or(|next| Some(next.node) == node.parent);
            if returns && !node.children.is_empty() {
                key.push(self.value(step.node));
            }
        }
        key.extend(self.best_move());
        key
    }

    /// What a step settles about branches and windows.
    fn pruning(&self, step: &Step, earlier: &[Step]) -> Vec<Blank> {
        let nodes = &self.trace.nodes;
        let searched = || earlier.last().map(|before| self.searched(step.node, before));
        match step.kind {
            StepKind::Leaf => searched().into_iter().collect(),
            StepKind::Enter => {
                let ends = [Part::Alpha, Part::Beta].map(|end| self.window_end(end, step, earlier));
                searched().into_iter().chain(ends).collect()
            }
            StepKind::Cutoff(source) if !step.pruned.is_empty() => {
                let reason = format!("{} has a {}.", nodes[step.node].name, step.text);
                let pruned = step.pruned.iter().map(|&child| {
                    let why = format!("{} is pruned. {reason}", nodes[child].name);
                    self.blank(child, Part::Pruned, "pruned", why)
                });
                let (kind, meaning) = match source {
                    BoundSource::Parent => ("shallow", "Its bound is the parent's own value."),
                    BoundSource::Ancestor(_) => ("deep", "Its bound comes from above the parent."),
                    _ => ("neither", "Its bound is no node's value: neither shallow nor deep."),
                };
                let why = format!("{reason} {meaning}");
                pruned.chain([self.blank(step.node, Part::Cutoff, kind, why)]).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `before` is the parent's last step before it goes to this child.
    fn searched(&self, id: usize, before: &Step) -> Blank {
        let (name, parent) = (&self.trace.nodes[id].name, &self.trace.nodes[before.node]);
        let [alpha, beta] = window(before).labels();
        let is_strict = self.request.conventions.cut == Cut::Greater;
        let needed = match parent.role {
            Role::Chance => format!("its mean may still lie between α = {alpha} and β = {beta}"),
            Role::Min if !self.is_negamax => {
                format!("no child has given {} α = {alpha}", if is_strict { "<" } else { "≤" })
            }
            _ => format!("no child has given {} β = {beta}", if is_strict { ">" } else { "≥" }),
        };
        let reason = match before.kind {
            StepKind::Enter => format!("it is the first child that {} tries", parent.name),
            _ => format!("{} has no cutoff by then, since {needed}", parent.name),
        };
        self.blank(id, Part::Pruned, "searched", format!("{name} is searched: {reason}."))
    }

    fn window_end(&self, end: Part, entry: &Step, earlier: &[Step]) -> Blank {
        let nodes = &self.trace.nodes;
        let (side, letter) = if end == Part::Alpha { (0, "α") } else { (1, "β") };
        let value = &window(entry).labels()[side];
        let reason = match earlier.last().map(|before| (&nodes[before.node], window(before))) {
            None => "The root's window holds every value that is possible.".into(),
            Some((parent, _)) if parent.role == Role::Chance => {
                format!("Beyond that, the mean at {} would leave its own window.", parent.name)
            }
            Some((parent, given)) => {
                let [alpha, beta] = given.labels();
                let turns = self.is_negamax && parent.role != nodes[entry.node].role;
                format!(
                    "{} hands down its window as it stands then, ({alpha}, {beta}){}.{}",
                    parent.name,
                    if turns { ", negated and exchanged" } else { "" },
                    self.origin(side, entry, earlier).unwrap_or_default()
                )
            }
        };
        let why =
            format!("{} is entered with {letter} = {value}. {reason}", nodes[entry.node].name);
        self.blank(entry.node, end, value, why)
    }

    /// The step at an ancestor that gave one end of a window its value.
    fn origin(&self, side: usize, entry: &Step, earlier: &[Step]) -> Option<String> {
        let nodes = &self.trace.nodes;
        let end = |step: &Step| [window(step).alpha, window(step).beta][side];
        let ancestors = std::iter::successors(nodes[entry.node].parent, |&at| nodes[at].parent);
        let ancestors = ancestors.collect_vec();
        let above = earlier.iter().rev().filter(|step| ancestors.contains(&step.node));
        let first = above.take_while(|step| end(step) == end(entry)).last()?;
        (first.kind == StepKind::Update && !self.is_negamax).then(|| {
            format!(" That end dates from the step: {} {}.", nodes[first.node].name, first.text)
        })
    }

    fn value(&self, id: usize) -> Blank {
        let nodes = &self.trace.nodes;
        let node = &nodes[id];
        if !node.payoffs.is_empty() {
            return self.payoffs(id);
        }
        let searched = node.children.iter().map(|&child| &nodes[child]).filter(|it| it.visited);
        let terms = searched.map(|child| {
            let value = child.value.map_or(0.0, Value::number);
            let turns = self.is_negamax && (child.role == Role::Min) != (node.role == Role::Min);
            (child.odds, number(if turns { -value } else { value }))
        });
        let (terms, value) = (terms.collect_vec(), node.value.map_or(0.0, Value::number));
        let list = terms.iter().map(|term| &term.1).join(", ");
        let is_exact = matches!(node.value, Some(Value::Exact(_)));
        let reason = match node.role {
            Role::Chance => {
                let term = |(odds, value): &(Option<f64>, String)| {
                    format!("{} × {value}", number(odds.unwrap_or(0.0)))
                };
                let rest = if is_exact { "" } else { ", with the utmost that the rest could add" };
                format!("the mean {}{rest}", terms.iter().map(term).join(" + "))
            }
            _ if terms.iter().all(|term| term.1 != number(value)) => {
                format!("its children give {list}, but a fail-hard value stays inside the window")
            }
            _ if self.is_negamax => format!("the greatest of {list}, as its own player sees them"),
            Role::Max => format!("MAX takes the greatest of what comes back ({list})"),
            _ => format!("MIN takes the least of what comes back ({list})"),
        };
        let bound = if is_exact { "" } else { " That is only a bound on its true value." };
        let why = format!("{} returns {}: {reason}.{bound}", node.name, node.label());
        self.blank(id, Part::Value, &number(value), why)
    }

    fn payoffs(&self, id: usize) -> Blank {
        let node = &self.trace.nodes[id];
        let list = node.children.iter().map(|&child| self.trace.nodes[child].label()).join(", ");
        let reason = match node.role {
            Role::Chance => format!("each player gets the mean of {list}"),
            player => format!("of {list}, {player} takes the first that gives {player} the most"),
        };
        let why = format!("{} returns {}: {reason}.", node.name, node.label());
        self.blank(id, Part::Value, &node.label(), why)
    }

    fn best_move(&self) -> Option<Blank> {
        let best = self.best_moves().next()?;
        let why = format!(
            "The best move is {}, to {}: the root's value comes from there, and no other move is \
             known to reach it.",
            best.last_move, best.name
        );
        let right = self.best_moves().flat_map(|child| [&child.name, &child.last_move]);
        Some(Blank { right: right.cloned().collect(), ..self.blank(0, Part::Move, "", why) })
    }

    pub(super) fn blank(&self, node: usize, part: Part, right: &str, why: String) -> Blank {
        let name = &self.trace.nodes[node].name;
        let name = match part {
            Part::Pruned => format!("the branch to {name}"),
            Part::Alpha => format!("α at {name}"),
            Part::Beta => format!("β at {name}"),
            Part::Cutoff => format!("the cutoff at {name}"),
            Part::Value => format!("the value of {name}"),
            Part::Move => "the best move".into(),
        };
        Blank { node, part, name, right: vec![right.into()], why }
    }
}

/// A trace leaves out its windows if none is ever narrowed.
fn window(step: &Step) -> Window<f64> {
    step.window.unwrap_or(Window { alpha: f64::NEG_INFINITY, beta: f64::INFINITY })
}

fn or_none(list: impl ToString) -> String {
    Some(list.to_string()).filter(|text| !text.is_empty()).unwrap_or("None".into())
}
