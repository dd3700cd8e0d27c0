//! The verbs that the algorithms are written in. Limits, counts, conventions and the observer are
//! behind them, so a trace comes from the very code that is timed.

use super::frontier::{Frontier, tie_break};
use super::search::{Counts, Heuristic, Path, Report, Search};
use super::tree::{Link, Node, NodeOf, Reached, Side, Tree};
use super::{Conventions, Cost, Event, Fate, GoalTest, Puzzle, Repeats, Reversible, Ties};
use crate::budget::Budget;
use crate::{Limits, SearchError, Stop};

pub(super) type PathOf<P> = Path<<P as Puzzle>::State, <P as Puzzle>::Cost>;
pub(super) type Found<P> = Result<Option<PathOf<P>>, Halt>;
pub(super) type Observer<'a, P> =
    &'a mut dyn FnMut(Event<'_, <P as Puzzle>::State, <P as Puzzle>::Cost>);

/// One run of an algorithm. [`Search::run`] makes it.
pub struct Walk<'a, P: Puzzle> {
    puzzle: &'a P,
    heuristic: Option<Heuristic<'a, P>>,
    is_informed: bool,
    conventions: Conventions,
    limits: &'a Limits,
    budget: Budget,
    /// By side.
    trees: [Tree<P>; 2],
    frontier_bytes: [usize; 2],
    counts: Counts,
    /// Whether the limit on depth has hidden anything.
    is_cut_short: bool,
    observer: Option<Observer<'a, P>>,
    most_generated: usize,
}

/// Why an algorithm has ended without an answer. [`Search::run`] turns it into a report or an error.
#[derive(Debug)]
pub struct Halt(Result<Stop, SearchError>);

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self(Ok(stop))
    }
}

/// Beginning and ending.
impl<'a, P: Puzzle> Walk<'a, P> {
    pub(super) fn new(
        search: &'a Search<'a, P>,
        observer: Option<Observer<'a, P>>,
        most_generated: usize,
    ) -> Self {
        Self {
            puzzle: search.puzzle,
            heuristic: search.heuristic,
            is_informed: false,
            conventions: search.conventions,
            limits: &search.limits,
            budget: Budget::new(&search.limits),
            trees: [Tree::new(), Tree::new()],
            frontier_bytes: [0; 2],
            counts: Counts::default(),
            is_cut_short: false,
            observer,
            most_generated,
        }
    }

    pub(super) fn report(self, found: Found<P>) -> Result<Report<P::State, P::Cost>, SearchError> {
        let (path, stop) = match found {
            Ok(None) if self.is_cut_short => (None, Some(Stop::Depth)),
            Ok(path) => (path, None),
            Err(Halt(reason)) => (None, Some(reason?)),
        };
        Ok(Report { path, stop, counts: self.counts, time: self.budget.elapsed() })
    }

    /// From now on, nodes get their estimates.
    pub(super) fn informed(&mut self) -> &mut Self {
        self.is_informed = true;
        self
    }

    pub(super) fn estimate_at_start(&self) -> P::Cost {
        self.estimate(&self.puzzle.start())
    }

    /// Puts the start on the frontier.
    pub(super) fn start(&mut self, frontier: &mut Frontier<P>) {
        let root = self.root(self.puzzle.start(), Side::Forward);
        self.add(frontier, root);
    }

    /// The same, for a search that remembers only its path.
    pub(super) fn start_pass(&mut self, frontier: &mut Frontier<P>, bound: f64) {
        if self.conventions.repeats != Repeats::Tree {
            self.conventions.repeats = Repeats::Path;
        }
        self.tell(Event::Pass(bound));
        self.start(frontier);
    }

    pub(super) fn is_goal(&self, node: &NodeOf<P>) -> bool {
        self.puzzle.is_goal(&node.state)
    }

    /// Whether a new node is a goal, if the convention is to look so early.
    pub(super) fn is_goal_when_generated(&mut self, node: &NodeOf<P>) -> bool {
        let is_goal = self.conventions.goal_test == GoalTest::Generated && self.is_goal(node);
        if is_goal {
            self.generate(node, None, Fate::Goal);
        }
        is_goal
    }

    pub(super) fn path_to(&self, node: &NodeOf<P>) -> PathOf<P> {
        Path::new(self.states_to(&node.state, node.parent), node.g)
    }

    fn states_to(&self, state: &P::State, parent: Option<Link>) -> Vec<P::State> {
        let ancestors = self.tree(Side::Forward).ancestors(parent);
        let mut states: Vec<_> = std::iter::once(state).chain(ancestors).cloned().collect();
        states.reverse();
        states
    }
}

/// The frontier.
impl<P: Puzzle> Walk<'_, P> {
    /// Takes the next node from the frontier.
    pub(super) fn take(&mut self, frontier: &mut Frontier<P>) -> Result<Option<NodeOf<P>>, Halt> {
        self.tidy(frontier);
        self.check_memory(frontier)?;
        let Some(node) = frontier.pop() else { return Ok(None) };
        self.budget.spend_node()?;
        let tree = &mut self.trees[node.side as usize];
        if let Some(reached) = tree.reached.get_mut(&node.state) {
            reached.id = Reached::<P::Cost>::TAKEN;
        }
        if frontier.is_stack() {
            tree.backtrack(node.depth);
        }
        self.tell(Event::Take(&node));
        Ok(Some(node))
    }

    /// Puts a node on the frontier, unless it is a repeat that the conventions drop.
    pub(super) fn add(&mut self, frontier: &mut Frontier<P>, node: NodeOf<P>) {
        let fate = self.fate(frontier, &node);
        self.generate(&node, frontier.priority(&node), fate);
        if !fate.is_added() {
            return;
        }
        if !matches!(self.conventions.repeats, Repeats::Path | Repeats::Tree) {
            let reached = Reached { g: node.g, id: node.id, parent: node.parent };
            self.trees[node.side as usize].reached.insert(node.state.clone(), reached);
        }
        frontier.push(node, self.puzzle, self.conventions.ties);
    }

    /// Leaves a node to a later pass. Gives whether that pass would have any use for it.
    pub(super) fn put_off(&mut self, node: NodeOf<P>) -> bool {
        let fate = if self.is_cycle(&node) { Fate::Cycle } else { Fate::BeyondBound };
        self.generate(&node, None, fate);
        fate == Fate::BeyondBound
    }

    /// Leaves a node unexpanded. Gives whether a later pass may go deeper.
    pub(super) fn cut_off(&mut self, node: &NodeOf<P>) -> bool {
        self.tell(Event::CutOff);
        let is_last = self.limits.depth == Some(node.depth);
        self.is_cut_short |= is_last;
        !is_last
    }

    fn fate(&self, frontier: &Frontier<P>, node: &NodeOf<P>) -> Fate {
        let repeats = self.conventions.repeats;
        let Some(old) = self.tree(node.side).reached.get(&node.state) else {
            return if self.is_cycle(node) { Fate::Cycle } else { Fate::Added };
        };
        let is_cheaper = node.g < old.g;
        // Depth-first search must go on from the newest way, or it would not be depth-first.
        let is_better = frontier.is_stack() || (frontier.has_priorities() && is_cheaper);
        match old.id == Reached::<P::Cost>::TAKEN {
            true if repeats == Repeats::Reopen && is_cheaper => Fate::Reopened,
            true => Fate::Expanded,
            false if repeats == Repeats::Visited => Fate::Waiting,
            false if is_better || (repeats == Repeats::Reopen && is_cheaper) => {
                Fate::Replaces(old.id)
            }
            false => Fate::Waiting,
        }
    }

    fn is_cycle(&self, node: &NodeOf<P>) -> bool {
        self.conventions.repeats == Repeats::Path
            && self.tree(node.side).ancestors(node.parent).any(|state| *state == node.state)
    }

    /// A node that was replaced stays in the frontier until its turn, since a heap cannot find it.
    fn is_replaced(&self, node: &NodeOf<P>) -> bool {
        self.tree(node.side).reached.get(&node.state).is_some_and(|best| best.id != node.id)
    }

    /// Drops replaced nodes from the front, and shows the observer what is left.
    fn tidy(&mut self, frontier: &mut Frontier<P>) {
        while frontier.peek().is_some_and(|node| self.is_replaced(node)) {
            frontier.pop();
        }
        if self.observer.is_some() {
            let waiting = frontier.in_order().into_iter().filter(|node| !self.is_replaced(node));
            let ids: Vec<u64> = waiting.map(|node| node.id).collect();
            self.tell(Event::Frontier(frontier.side, &ids));
        }
    }

    fn check_memory(&mut self, frontier: &Frontier<P>) -> Result<(), Halt> {
        let heap_bytes = self.puzzle.heap_bytes();
        self.frontier_bytes[frontier.side as usize] = frontier.bytes(heap_bytes);
        let trees = self.trees.iter().map(|tree| tree.bytes(heap_bytes));
        // Even with no memory for a table, a search may keep its path.
        let allowed = self.limits.memory.max(LEAST_MEMORY);
        if trees.chain(self.frontier_bytes).sum::<usize>() > allowed {
            return Err(Stop::Memory.into());
        }
        Ok(())
    }
}

const LEAST_MEMORY: usize = 64 << 10;

/// New nodes.
impl<P: Puzzle> Walk<'_, P> {
    /// A node's children, in the order in which they are to join the frontier.
    pub(super) fn expand(
        &mut self,
        node: NodeOf<P>,
        frontier: &Frontier<P>,
    ) -> Result<Vec<NodeOf<P>>, Halt> {
        let (puzzle, state) = (self.puzzle, node.state.clone());
        self.children(node, puzzle.successors(&state), frontier)
    }

    fn children(
        &mut self,
        node: NodeOf<P>,
        steps: impl IntoIterator<Item = (P::State, P::Cost)>,
        frontier: &Frontier<P>,
    ) -> Result<Vec<NodeOf<P>>, Halt> {
        if self.limits.depth == Some(node.depth) {
            self.cut_off(&node);
            return Ok(Vec::new());
        }
        self.counts.expanded += 1;
        let (g, depth, side) = (node.g, node.depth + 1, node.side);
        let parent = Some(self.trees[side as usize].keep(node).ok_or(Stop::Memory)?);
        let mut children = Vec::new();
        for ((state, cost), id) in steps.into_iter().zip(self.counts.generated..) {
            if cost < P::Cost::ZERO {
                return Err(Halt(Err(SearchError::NegativeCost)));
            }
            children.push(Node {
                h: self.estimate(&state),
                state,
                g: g + cost,
                depth,
                id,
                side,
                parent,
            });
        }
        if self.counts.generated + children.len() as u64 > self.most_generated as u64 {
            return Err(Halt(Err(SearchError::TooLargeToTrace(self.most_generated))));
        }
        self.arrange(&mut children, frontier);
        Ok(children)
    }

    /// Sorts children by the rule for ties, and numbers them in that order.
    fn arrange(&self, children: &mut [NodeOf<P>], frontier: &Frontier<P>) {
        let ties = self.conventions.ties;
        let is_ranked =
            children.first().is_some_and(|node| self.puzzle.rank(&node.state).is_some());
        match ties {
            Ties::Oldest => return,
            Ties::Newest if frontier.has_priorities() => return,
            Ties::Alphabetical | Ties::Reverse if !is_ranked && frontier.has_priorities() => return,
            Ties::Alphabetical if !is_ranked => return,
            _ => children.sort_unstable_by_key(|child| tie_break(self.puzzle, ties, child)),
        }
        children.iter_mut().zip(self.counts.generated..).for_each(|(child, id)| child.id = id);
    }

    fn root(&self, state: P::State, side: Side) -> NodeOf<P> {
        let (h, id) = (self.estimate(&state), self.counts.generated);
        Node { state, g: P::Cost::ZERO, h, depth: 0, id, side, parent: None }
    }

    fn estimate(&self, state: &P::State) -> P::Cost {
        self.heuristic
            .filter(|_| self.is_informed)
            .map_or(P::Cost::ZERO, |estimate| estimate(state))
    }

    fn generate(&mut self, node: &NodeOf<P>, priority: Option<P::Cost>, fate: Fate) {
        self.counts.generated += 1;
        self.tell(Event::Generate { node, priority, fate });
    }

    fn tree(&self, side: Side) -> &Tree<P> {
        &self.trees[side as usize]
    }

    fn tell(&mut self, event: Event<'_, P::State, P::Cost>) {
        if let Some(observer) = &mut self.observer {
            observer(event);
        }
    }
}

/// From both ends.
impl<P: Reversible> Walk<'_, P> {
    /// Puts the start on one frontier and the goals on the other. Gives a path if they are the same.
    pub(super) fn start_at_both_ends(
        &mut self,
        forward: &mut Frontier<P>,
        backward: &mut Frontier<P>,
    ) -> Option<PathOf<P>> {
        self.conventions.repeats = Repeats::Graph;
        self.start(forward);
        let puzzle = self.puzzle;
        for goal in puzzle.goals() {
            let root = self.root(goal, Side::Backward);
            self.add(backward, root);
        }
        let start = puzzle.start();
        puzzle.is_goal(&start).then(|| Path::new(vec![start], P::Cost::ZERO))
    }

    /// What the next node to be taken has cost.
    pub(super) fn next_g(&mut self, frontier: &mut Frontier<P>) -> Option<P::Cost> {
        self.tidy(frontier);
        frontier.peek().map(|node| node.g)
    }

    /// A node's successors, or its predecessors if it comes from a goal.
    pub(super) fn expand_either_way(
        &mut self,
        node: NodeOf<P>,
        frontier: &Frontier<P>,
    ) -> Result<Vec<NodeOf<P>>, Halt> {
        let (puzzle, state) = (self.puzzle, node.state.clone());
        match node.side {
            Side::Forward => self.children(node, puzzle.successors(&state), frontier),
            Side::Backward => self.children(node, puzzle.predecessors(&state), frontier),
        }
    }

    /// The path through a node, if the other side has reached it too and it beats the best so far.
    pub(super) fn cheaper_meeting(
        &mut self,
        node: &NodeOf<P>,
        best: Option<&PathOf<P>>,
    ) -> Option<PathOf<P>> {
        let other = *self.tree(node.side.other()).reached.get(&node.state)?;
        let cost =
            Some(node.g + other.g).filter(|&cost| best.is_none_or(|best| cost < best.cost))?;
        self.tell(Event::Meet(cost));
        let (before, after) = match node.side {
            Side::Forward => (node.parent, other.parent),
            Side::Backward => (other.parent, node.parent),
        };
        let mut states = self.states_to(&node.state, before);
        states.extend(self.tree(Side::Backward).ancestors(after).cloned());
        Some(Path::new(states, cost))
    }
}
