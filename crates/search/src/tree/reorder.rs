//! "Reorder this tree so that alpha-beta prunes the most", or the least.
//!
//! Putting the best child first is enough for a uniform tree. In an uneven one, a worse child may
//! refute with fewer leaves. Any search has to prove that the root is worth at least its value and
//! at most its value, so the best order is the one that leads alpha-beta through the smallest such
//! pair of proofs.

use std::sync::Arc;

use super::{Layer, NodeId, ROOT, Tree, TreeError};
use crate::sort;
use crate::{Direction, Order, Real};

/// What the search must show about a node, compared with the root's value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Duty {
    AtLeast,
    AtMost,
    Equal,
}

/// The cost of a duty that cannot be met. Small enough to add up over a whole tree.
const IMPOSSIBLE: i64 = 1 << 40;

impl Tree {
    /// The tree in this order, for an alpha-beta search from that direction which stops at `depth`.
    /// Nodes keep their names, and leaves and moves their numbers.
    pub fn reordered(
        &self,
        order: Order,
        direction: Direction,
        depth: Option<u32>,
    ) -> Result<Self, TreeError> {
        if order == Order::Natural {
            return Ok(self.clone());
        }
        if self.has_chance() {
            return Err(TreeError::Unknown("a tree with chance nodes cannot be reordered".into()));
        }
        let plan = Plan::new(self, depth.unwrap_or(u32::MAX))?;
        let mut nodes = Vec::clone(&self.nodes);
        let mut duties = vec![Duty::Equal; nodes.len()];
        for id in self.ids().filter(|&id| plan.is_searched_below(id)) {
            let children = &mut nodes[id as usize].children;
            let is_max_first = (self.layer(id) == Layer::Max) == (order == Order::Best);
            sort::by_key(children, |&child| {
                if is_max_first { -plan.value(child) } else { plan.value(child) }
            });
            if order == Order::Best {
                plan.lead_with_cheapest(id, children, &mut duties);
            }
            if direction == Direction::Right {
                children.reverse();
            }
        }
        Ok(Self { nodes: Arc::new(nodes), ..self.clone() })
    }
}

struct Plan<'a> {
    tree: &'a Tree,
    depth: u32,
    /// Each node's minimax value.
    values: Vec<Real>,
    /// For each node and duty, the fewest leaves that meet it.
    costs: Vec<[i64; 3]>,
}

impl<'a> Plan<'a> {
    fn new(tree: &'a Tree, depth: u32) -> Result<Self, TreeError> {
        let size = tree.nodes.len();
        let mut plan =
            Self { tree, depth, values: vec![0.into(); size], costs: vec![[0; 3]; size] };
        let upwards = || tree.ids().rev().filter(|&id| u32::from(tree.node(id).depth) <= depth);
        for id in upwards() {
            plan.values[id as usize] = plan.find_value(id)?;
        }
        for id in upwards() {
            plan.costs[id as usize] =
                [Duty::AtLeast, Duty::AtMost, Duty::Equal].map(|duty| plan.find_cost(id, duty));
        }
        Ok(plan)
    }

    fn find_value(&self, id: NodeId) -> Result<Real, TreeError> {
        let node = self.tree.node(id);
        let below = node.children.iter().map(|&child| self.value(child));
        let value = match self.tree.layer(id) {
            _ if !self.is_searched_below(id) => node.value.map(Real::of),
            Layer::Max => below.max(),
            _ => below.min(),
        };
        let lacking =
            || format!("to be reordered, the tree needs a value for {}", self.tree.describe(id));
        value.ok_or_else(|| TreeError::Unknown(lacking()))
    }

    fn find_cost(&self, id: NodeId, duty: Duty) -> i64 {
        let is_true = match duty {
            Duty::AtLeast => self.value(id) >= self.value(ROOT),
            Duty::AtMost => self.value(id) <= self.value(ROOT),
            Duty::Equal => self.value(id) == self.value(ROOT),
        };
        if !is_true {
            return IMPOSSIBLE;
        }
        if !self.is_searched_below(id) {
            return 1;
        }
        let children = &self.tree.node(id).children;
        let others: i64 = children.iter().map(|&child| self.cost_as_other(id, duty, child)).sum();
        others
            + children.iter().map(|&child| self.extra_as_first(id, duty, child)).min().unwrap_or(0)
    }

    /// Moves to the front the child that is cheapest there, and hands out the children's duties.
    fn lead_with_cheapest(&self, id: NodeId, children: &mut [NodeId], duties: &mut [Duty]) {
        let duty = duties[id as usize];
        let places = 0..children.len();
        let first =
            places.min_by_key(|&place| self.extra_as_first(id, duty, children[place])).unwrap_or(0);
        children[..=first].rotate_right(1);
        for &child in children.iter() {
            duties[child as usize] = self.duty_of_others(id, duty).unwrap_or(duty);
        }
        duties[children[0] as usize] = duty;
    }

    /// The first child shares its parent's duty. The others must all be shown no better for the
    /// player to move, unless the duty is only that the player can do this well.
    fn duty_of_others(&self, id: NodeId, duty: Duty) -> Option<Duty> {
        let no_better =
            if self.tree.layer(id) == Layer::Max { Duty::AtMost } else { Duty::AtLeast };
        (duty == no_better || duty == Duty::Equal).then_some(no_better)
    }

    fn cost_as_other(&self, id: NodeId, duty: Duty, child: NodeId) -> i64 {
        self.duty_of_others(id, duty).map_or(0, |duty| self.costs[child as usize][duty as usize])
    }

    fn extra_as_first(&self, id: NodeId, duty: Duty, child: NodeId) -> i64 {
        self.costs[child as usize][duty as usize] - self.cost_as_other(id, duty, child)
    }

    fn value(&self, id: NodeId) -> Real {
        self.values[id as usize]
    }

    fn is_searched_below(&self, id: NodeId) -> bool {
        !self.tree.is_leaf(id) && u32::from(self.tree.node(id).depth) < self.depth
    }
}
