//! Builds a trace from nothing but the moves that a search played.

use std::ops::RangeInclusive;

use super::finish::mark_best_line;
use super::narration;
use super::shape::Shape;
use super::{BoundSource, Role, Step, StepKind, Trace, Value};
use crate::record::Visit;
use crate::{Notation, Player};

/// The trace of these visits, unless it is too large. MAX is the first player.
pub fn replay<G: Notation>(
    game: &G,
    utility: &dyn Fn(&G) -> f64,
    visits: &[Visit<G::Move>],
    best_move: Option<G::Move>,
) -> Option<Trace> {
    // Visit 0 is that of the root, and has no move.
    let parent = |visit: usize| Some(visits[visit.checked_sub(1)?].parent);
    let mut last_below: Vec<_> = (0..=visits.len()).collect();
    for visit in (1..=visits.len()).rev() {
        let above = visits[visit - 1].parent;
        last_below[above] = last_below[above].max(last_below[visit]);
    }

    let shape = Shape::new(game.clone(), Some(Player::First));
    let mut replay = Replay { shape, path: Vec::new(), steps: Vec::new(), proven: Vec::new() };
    for visit in 0..=visits.len() {
        let upwards = || std::iter::successors(Some(visit), |&visit| parent(visit));
        replay.go_to(upwards().filter(|&visit| visit > 0).collect(), visits);
        if last_below[visit] == visit {
            replay.leaf(utility(replay.shape.game()));
            for _ in upwards().skip(1).take_while(|&above| last_below[above] == visit) {
                replay.ascend();
                replay.leave();
            }
        } else {
            replay.enter();
        }
        if replay.shape.is_overfull() {
            return None;
        }
    }

    let best_child = best_move.and_then(|mv| replay.shape.child(0, mv));
    let text = narration::conclusion(best_child.map(|child| &replay.shape.nodes[child]));
    replay.step(StepKind::Pass, replay.shape.nodes[0].value, text);
    let mut trace = Trace { nodes: replay.shape.nodes, steps: replay.steps, is_sampled: false };
    mark_best_line(&mut trace, best_child, false);
    Some(trace)
}

const UNKNOWN: RangeInclusive<f64> = f64::NEG_INFINITY..=f64::INFINITY;

struct Replay<G: Notation> {
    shape: Shape<G>,
    /// The visits that lead from the root to the current node.
    path: Vec<usize>,
    steps: Vec<Step>,
    /// For each node, the range in which the visited leaves prove its value to lie.
    proven: Vec<RangeInclusive<f64>>,
}

impl<G: Notation> Replay<G> {
    /// Follows a path that is given from its end up. A search on clones can jump anywhere.
    fn go_to(&mut self, mut path: Vec<usize>, visits: &[Visit<G::Move>]) {
        path.reverse();
        while !path.starts_with(&self.path) {
            self.ascend();
        }
        for &visit in &path[self.path.len()..] {
            self.shape.descend(visits[visit - 1].mv);
        }
        self.path = path;
    }

    fn ascend(&mut self) {
        self.shape.ascend();
        self.path.pop();
    }

    fn enter(&mut self) {
        let (node, game) = (self.shape.current(), self.shape.game());
        if game.outcome().is_none() {
            let moves: Vec<_> = game.moves().into_iter().collect();
            self.shape.add_children(&moves);
        }
        let node = &mut self.shape.nodes[node];
        let text = narration::entry(node.role, node.visited);
        node.expanded = true;
        self.step(StepKind::Enter, None, text);
    }

    fn leaf(&mut self, value: f64) {
        let node = &self.shape.nodes[self.shape.current()];
        if node.expanded {
            // An earlier visit has looked deeper, and its value stands.
            self.step(StepKind::Leaf, node.value, "goes no deeper this time".into());
        } else {
            self.prove(value..=value);
            self.step(StepKind::Leaf, Some(Value::Exact(value)), "leaf".into());
        }
    }

    /// Ends the visit of an inner node, whose range follows from those of its children.
    fn leave(&mut self) {
        let node = &self.shape.nodes[self.shape.current()];
        let is_max = node.role == Role::Max;
        let choose = if is_max { f64::max } else { f64::min };
        let ranges = node.children.iter().map(|&child| self.proven.get(child).unwrap_or(&UNKNOWN));
        let (least, most) = ranges
            .map(|range| (*range.start(), *range.end()))
            .reduce(|a, b| (choose(a.0, b.0), choose(a.1, b.1)))
            .unwrap_or(UNKNOWN.into_inner());
        let value = match (least.is_finite(), most.is_finite()) {
            _ if least == most => Some(Value::Exact(least)),
            (true, is_bounded_above) if is_max || !is_bounded_above => Some(Value::AtLeast(least)),
            (_, true) => Some(Value::AtMost(most)),
            (_, false) => None,
        };
        let is_unvisited = |&child: &usize| !self.shape.nodes[child].visited;
        let pruned: Vec<_> = node.children.iter().copied().filter(is_unvisited).collect();
        self.prove(least..=most);
        if pruned.is_empty() {
            self.step(StepKind::Update, value, "all moves have been tried".into());
        } else {
            let text = narration::pruning(&pruned, &self.shape.nodes);
            self.step(StepKind::Cutoff(BoundSource::Window), value, text).pruned = pruned;
        }
    }

    fn prove(&mut self, range: RangeInclusive<f64>) {
        self.proven.resize(self.shape.nodes.len(), UNKNOWN);
        self.proven[self.shape.current()] = range;
    }

    fn step(&mut self, kind: StepKind, value: Option<Value>, text: String) -> &mut Step {
        let node = self.shape.current();
        (self.shape.nodes[node].visited, self.shape.nodes[node].value) = (true, value);
        self.steps.push_mut(Step::new(node, kind, value, text))
    }
}
