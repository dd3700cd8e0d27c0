//! The observer that turns a search's events into the steps of a trace.

use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::finish::{drop_idle_windows, mark_best_line, mark_line};
use super::narration::{self, Cutoff};
use super::sampling::Round;
use super::shape::Shape;
use super::{BoundSource, Node, Role, Step, StepKind, Trace, Value, View};
use crate::{Conventions, Event, Notation, Observer, Report, Update, Window};

/// One stay at a node. Values and windows are MAX's, until `step` shows them as the view asks.
#[derive(Clone, Default)]
struct Visit {
    node: usize,
    /// The window on entry, and the window now.
    windows: Option<(Window<f64>, Window<f64>)>,
    /// The node's own value so far.
    best: Option<f64>,
    searched: FxHashSet<usize>,
    /// The child searched last, with what it returned.
    last: Option<(usize, Value)>,
    /// The numbers that children have returned, by their bits, and whether one was exact.
    returned: FxHashMap<u64, bool>,
    /// Whether part of the node has been left out, so that its value may be only a bound.
    is_partial: bool,
}

impl Visit {
    fn take_in(&mut self, child: usize, value: Value) {
        self.searched.insert(child);
        self.last = Some((child, value));
        *self.returned.entry(bits(value.number())).or_default() |= matches!(value, Value::Exact(_));
    }
}

/// Adding zero turns −0 into 0.
fn bits(number: f64) -> u64 {
    (number + 0.0).to_bits()
}

pub struct Recorder<G: Notation> {
    pub(super) shape: Shape<G>,
    steps: Vec<Step>,
    /// From the root to the current node.
    visits: Vec<Visit>,
    negamax: bool,
    conventions: Conventions,
    /// What a chance node can still be worth, for the step that follows.
    range: Option<RangeInclusive<f64>>,
    /// The node that the search has last come up from.
    left: Option<usize>,
    /// Only in Monte Carlo tree search.
    pub(super) round: Option<Round>,
}

impl<G: Notation> Observer<G::Move> for Recorder<G> {
    fn observe(&mut self, event: Event<'_, G::Move>) {
        if self.shape.is_overfull() || self.sample(event) {
            return;
        }
        match event {
            Event::Descend(mv) => {
                self.shape.descend(mv);
                self.visits.push(Visit { node: self.shape.current(), ..Visit::default() });
            }
            Event::Ascend => self.ascend(),
            Event::Enter(window) => self.enter(self.for_max(window)),
            Event::Expand(moves) => {
                self.shape.add_children(moves);
                let node = self.shape.current();
                self.shape.nodes[node].expanded = true;
            }
            Event::Leaf(value) => self.leaf(self.for_max(value)),
            Event::StandPat(value) => self.stand_pat(self.for_max(value)),
            Event::TableHit(value) => self.table_hit(self.for_max(value)),
            Event::Update { value, window, .. } => {
                self.update(self.for_max(value), self.for_max(window))
            }
            Event::Cutoff { value, window, .. } => {
                self.cutoff(self.for_max(value), self.for_max(window))
            }
            Event::Range { least, most } => self.range = Some(least..=most),
            Event::Payoffs { payoffs, is_taken } => self.payoffs(payoffs, is_taken),
            _ => self.remark(event),
        }
    }
}

impl<G: Notation> Recorder<G> {
    pub fn new(game: G, view: View, conventions: Conventions) -> Self {
        Self {
            shape: Shape::new(game, view.max),
            steps: Vec::new(),
            visits: vec![Visit::default()],
            negamax: view.negamax,
            conventions,
            range: None,
            left: None,
            round: None,
        }
    }

    /// The trace, unless it has grown too large.
    pub fn finish(mut self, report: &Report<G::Move>) -> Option<Trace> {
        if self.shape.is_overfull() {
            return None;
        }
        let best_child = report.best_move().and_then(|&mv| self.shape.child(0, mv));
        let text = narration::conclusion(best_child.map(|child| &self.shape.nodes[child]));
        // A mean of samples and a tuple of payoffs stand as they are.
        let is_minimax = self.round.is_none() && self.shape.nodes[0].payoffs.is_empty();
        if report.score.is_some() && !is_minimax {
            self.restate(StepKind::Pass, text);
        } else if let Some(score) = report.score {
            let value = match self.shape.nodes[0].value {
                Some(Value::About(_)) => Value::About(score),
                // The score of a fastest win is reported without its distance; the tree has it.
                Some(known) if report.plies.is_some() => {
                    Value::Exact(self.for_max(self.shown(known).number()))
                }
                _ => Value::Exact(score),
            };
            self.visit().windows = None;
            self.step(StepKind::Pass, Some(self.for_max(value)), text);
        }
        let follow =
            |node: &mut usize, &mv| self.shape.child(*node, mv).inspect(|&child| *node = child);
        let line: Vec<_> = report.line.iter().scan(0, follow).collect();
        let is_sampled = self.round.is_some();
        let mut trace = Trace { nodes: self.shape.nodes, steps: self.steps, is_sampled };
        match is_minimax {
            true => mark_best_line(&mut trace, best_child, self.negamax),
            false => mark_line(&mut trace, &line),
        }
        drop_idle_windows(&mut trace);
        Some(trace)
    }

    fn enter(&mut self, window: Window<f64>) {
        let node = self.shape.current();
        *self.visit() = Visit { node, windows: Some((window, window)), ..Visit::default() };
        let again = std::mem::replace(&mut self.shape.nodes[node].visited, true);
        self.shape.nodes[node].window = Some(self.shown(window));
        // SSS* has just said as much.
        if self.steps.last().is_none_or(|step| (step.node, step.kind) != (node, StepKind::Enter)) {
            self.step(StepKind::Enter, None, narration::entry(self.role(), again));
        }
    }

    fn leaf(&mut self, value: f64) {
        // One step says it all: the step of entering is merged into it.
        self.steps.pop_if(|step| step.kind == StepKind::Enter);
        self.step(StepKind::Leaf, Some(Value::Exact(value)), "leaf".into());
    }

    /// Raises α at a MAX node, or lowers β at a MIN node.
    fn narrow(&mut self, value: f64) {
        let is_max = self.role() == Role::Max;
        match &mut self.visit().windows {
            Some((_, now)) if is_max => now.alpha = now.alpha.max(value),
            Some((_, now)) => now.beta = now.beta.min(value),
            None => {}
        }
    }

    fn stand_pat(&mut self, value: f64) {
        self.visit().best = Some(value);
        self.narrow(value);
        self.step(
            StepKind::Update,
            Some(self.so_far(value)),
            "may stand pat on its estimate".into(),
        );
    }

    fn table_hit(&mut self, value: f64) {
        self.steps.pop_if(|step| step.kind == StepKind::Enter);
        self.visit().is_partial = true;
        let value = self.returned(value);
        self.step(StepKind::TableHit, Some(value), "known from the table".into());
    }

    fn ascend(&mut self) {
        let node = self.shape.current();
        let returned = self.shape.nodes[node].value.map(|value| self.shown(value));
        self.shape.ascend();
        self.visits.pop();
        self.left = Some(node);
        let parent = self.visit();
        parent.is_partial |= !matches!(returned, Some(Value::Exact(_)));
        returned.into_iter().for_each(|value| parent.take_in(node, value));
    }

    fn update(&mut self, value: f64, window: Window<f64>) {
        let visit = self.visit();
        let is_news = visit.best.replace(value) != Some(value);
        let before = visit.windows.as_mut().map(|(_, now)| std::mem::replace(now, window));
        let Some((child, childs_value)) = visit.last else { return };
        let is_taken = is_news && childs_value.number() == value;
        let (child, from_child) = (&self.shape.nodes[child], self.shown(childs_value));
        let windows = before.map(|before| (self.shown(before), self.shown(window)));
        let text = narration::update(child, from_child, is_taken, windows);
        let is_done =
            self.visit().searched.len() == self.shape.nodes[self.shape.current()].children.len();
        let value = if is_done { self.returned(value) } else { self.so_far(value) };
        let range = self.range.take().filter(|_| !is_done);
        self.step(StepKind::Update, Some(value), text).range = range;
    }

    fn payoffs(&mut self, payoffs: &[f64], is_taken: bool) {
        let (Some(child), node) = (self.left, self.shape.current()) else { return };
        let text = narration::payoffs(&self.shape.nodes[child], self.role(), is_taken);
        self.shape.nodes[node].payoffs = payoffs.to_vec();
        self.restate(StepKind::Update, text);
    }

    fn cutoff(&mut self, value: f64, window: Window<f64>) {
        let (role, pruned) = (self.role(), self.unsearched());
        let is_high = role == Role::Max || role == Role::Chance && value >= window.beta;
        let source = self.source_of(if is_high { window.beta } else { window.alpha }, is_high);
        self.visit().is_partial |= !pruned.is_empty();
        let Some((child, childs_value)) = self.visit().last else { return };
        let cause = if role == Role::Chance { value } else { childs_value.number() };
        let cutoff = Cutoff {
            role,
            child,
            cause: self.shown(cause),
            window: self.shown(window),
            is_high: is_high || self.negamax && role != Role::Chance,
            conventions: self.conventions,
            source,
            pruned: &pruned,
        };
        let text = cutoff.describe(&self.shape.nodes);
        let value = self.returned(value);
        if self.conventions.update == Update::First && role != Role::Chance {
            self.narrow(cause);
        }
        // A child that is only a bound gives only one end of the range.
        let is_known = matches!(childs_value, Value::Exact(_)) && !pruned.is_empty();
        let range = self.range.take().filter(|_| is_known);
        let step = self.step(StepKind::Cutoff(source), Some(value), text);
        (step.pruned, step.range) = (pruned, range);
    }

    /// The events of the algorithms that do not simply recurse.
    fn remark(&mut self, event: Event<'_, G::Move>) {
        let shown = |value: f64| self.shown(self.for_max(value));
        let node = &self.shape.nodes[self.shape.current()];
        // What is shown of an inner node is a bound, high or low as the root's player sees it.
        let bound = |value: f64, is_lower: bool| {
            let is_at_least = is_lower == (node.role == self.shape.nodes[0].role);
            let bound = if is_at_least { Value::AtLeast(value) } else { Value::AtMost(value) };
            node.expanded.then(|| self.for_max(bound))
        };
        let (kind, value, text) = match event {
            Event::Deepened(report) => {
                (StepKind::Pass, None, format!("depth {} is done", report.depth.unwrap_or(0)))
            }
            Event::Merit { merit, solved } => {
                let kind = if solved { StepKind::Update } else { StepKind::Enter };
                (
                    kind,
                    bound(merit, true).filter(|_| solved),
                    narration::merit(shown(merit), solved),
                )
            }
            Event::Claim(least) => {
                (StepKind::Pass, None, narration::claim(shown(least), shown(1.0) > 0.0))
            }
            Event::ProofNumbers { proof, disproof, bound: shown } => {
                let value = shown.and_then(|value| bound(value, proof == 0));
                self.steps.pop_if(|step| step.kind == StepKind::Enter);
                (StepKind::Update, value, narration::proof_numbers(proof, disproof))
            }
            _ => return,
        };
        self.visit().windows = None;
        self.step(kind, value, text);
    }

    fn step(&mut self, kind: StepKind, value: Option<Value>, text: String) -> &mut Step {
        let node = self.shape.current();
        let window = self.visit().windows.map(|(_, now)| self.shown(now));
        let value = value.map(|value| self.shown(value));
        self.shape.nodes[node].value = value.or(self.shape.nodes[node].value);
        let payoffs = self.shape.nodes[node].payoffs.clone();
        self.steps.push_mut(Step { window, payoffs, ..Step::new(node, kind, value, text) })
    }

    /// A step that shows what the current node holds.
    pub(super) fn restate(&mut self, kind: StepKind, text: String) -> &mut Step {
        let node = self.shape.current();
        let Node { value, visits, ref payoffs, .. } = self.shape.nodes[node];
        self.steps.push_mut(Step {
            visits,
            payoffs: payoffs.clone(),
            ..Step::new(node, kind, value, text)
        })
    }

    /// What a value means while some children are still to come.
    fn so_far(&self, value: f64) -> Value {
        match (self.role(), self.returned(value)) {
            (Role::Max, Value::Exact(_) | Value::AtLeast(_)) => Value::AtLeast(value),
            (Role::Min, Value::Exact(_) | Value::AtMost(_)) => Value::AtMost(value),
            _ => Value::About(value),
        }
    }

    /// What a value means as the node's result: outside the window it may be only a bound.
    fn returned(&self, value: f64) -> Value {
        let is_chance = self.role() == Role::Chance;
        let visit = &self.visits[self.visits.len() - 1];
        // Fail-hard returns an end of the window, which need not be any child's value.
        let is_clamped =
            !is_chance && !visit.searched.is_empty() && !visit.returned.contains_key(&bits(value));
        match visit.windows {
            Some((given, _)) if visit.is_partial || is_clamped => match value {
                _ if value <= given.alpha => Value::AtMost(value),
                _ if value >= given.beta => Value::AtLeast(value),
                _ => Value::Exact(value),
            },
            _ => Value::Exact(value),
        }
    }

    /// The nearest ancestor whose own value is the bound: a MIN node for β, a MAX node for α.
    fn source_of(&self, bound: f64, is_beta: bool) -> BoundSource {
        let setter = if is_beta { Role::Min } else { Role::Max };
        let sets_it = |visit: &Visit| {
            self.shape.nodes[visit.node].role == setter
                && visit.best == Some(bound)
                && (visit.searched.is_empty()
                    || visit.returned.get(&bits(bound)) == Some(&true)
                    || visit
                        .windows
                        .is_some_and(|(given, _)| given.alpha < bound && bound < given.beta))
        };
        let ancestors = &self.visits[..self.visits.len() - 1];
        match ancestors.iter().rposition(sets_it) {
            Some(place) if place + 1 == ancestors.len() => BoundSource::Parent,
            Some(place) => BoundSource::Ancestor(ancestors[place].node),
            None => BoundSource::Window,
        }
    }

    fn unsearched(&self) -> Vec<usize> {
        let visit = &self.visits[self.visits.len() - 1];
        let children = &self.shape.nodes[visit.node].children;
        children.iter().copied().filter(|child| !visit.searched.contains(child)).collect()
    }

    fn visit(&mut self) -> &mut Visit {
        self.visits.last_mut().expect("the root's visit never ends")
    }

    fn role(&self) -> Role {
        self.shape.nodes[self.shape.current()].role
    }

    /// The mover's value or window as MAX's, and back.
    pub(super) fn for_max<T: std::ops::Neg<Output = T>>(&self, movers: T) -> T {
        if self.shape.is_max_to_move() { movers } else { -movers }
    }

    /// MAX's value or window as the view shows it at the current node, and back.
    pub(super) fn shown<T: std::ops::Neg<Output = T>>(&self, maxs: T) -> T {
        if self.negamax { self.for_max(maxs) } else { maxs }
    }
}
