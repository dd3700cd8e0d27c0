//! Backtracking: go on while there is a move, and otherwise take the last one back.
//!
//! The moves still to try are kept in a list and not on the call stack, so no board is too deep, and
//! the search can be resumed after each leaf.

use plyworks_search::Stop;

use super::warnsdorff::{Rule, with_fewest_exits};
use crate::field::{Cell, Field, Goal};
use crate::jump::Moves;
use crate::meter::Meter;
use crate::{Puzzle, Strategy};

/// Which moves the search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branching {
    /// All of them, as in the textbooks.
    All,
    /// Those that strand no square. This finds the same tours, far sooner.
    Pruned,
    /// Those that Warnsdorff's rule allows.
    Ties,
}

/// A position with no move to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    Tour,
    DeadEnd,
}

/// What the search remembers of each square on its path.
struct Frame {
    untried: Moves,
    /// Free squares with one exit or none. Each has to be visited next, or last.
    urgent: u32,
}

pub struct Backtracker {
    pub field: Field,
    rule: Rule,
    branching: Branching,
    frames: Vec<Frame>,
    /// Whether the knight has just come to its square.
    has_arrived: bool,
}

impl Backtracker {
    /// The puzzle must have a start.
    pub fn new(puzzle: &Puzzle, strategy: &Strategy, branching: Branching) -> Self {
        let (field, rule) = (Field::new(puzzle), Rule::new(strategy));
        let urgent = field.free_cells().filter(|&cell| field.exits(cell) <= 1).count();
        let mut search = Self { field, rule, branching, frames: Vec::new(), has_arrived: false };
        search.arrive(urgent as u32);
        search
    }

    /// Goes on to the next leaf, and leaves `field` there. `None` when everything has been tried.
    pub fn next_leaf(&mut self, meter: &mut Meter) -> Result<Option<Leaf>, Stop> {
        while let Some(frame) = self.frames.last_mut() {
            if std::mem::take(&mut self.has_arrived) && frame.untried == Moves::NONE {
                return Ok(Some(if self.field.is_solved() { Leaf::Tour } else { Leaf::DeadEnd }));
            }
            if let Some(jump) = self.rule.choose(&self.field, frame.untried) {
                meter.spend(1)?;
                frame.untried.remove(jump);
                let urgent = frame.urgent;
                self.advance(self.field.landing(jump), urgent);
            } else {
                self.frames.pop();
                if !self.frames.is_empty() {
                    meter.retreats += 1;
                    self.field.retreat();
                }
            }
        }
        Ok(None)
    }

    /// Goes on to the next leaf of this kind, and says whether there was one.
    pub fn reach(&mut self, wanted: Leaf, meter: &mut Meter) -> Result<bool, Stop> {
        while let Some(leaf) = self.next_leaf(meter)? {
            if leaf == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn advance(&mut self, to: Cell, urgent: u32) {
        let field = &mut self.field;
        let was_urgent = field.exits(to) <= 1;
        field.visit(to);
        let newly_urgent = field.free_neighbours(to).filter(|&cell| field.exits(cell) == 1).count();
        self.arrive(urgent - u32::from(was_urgent) + newly_urgent as u32);
    }

    fn arrive(&mut self, urgent: u32) {
        let untried = match self.branching {
            Branching::All => self.field.moves(),
            Branching::Pruned => hopeful_moves(&self.field, urgent),
            Branching::Ties => with_fewest_exits(&self.field, self.field.moves()),
        };
        self.frames.push(Frame { untried, urgent });
        self.has_arrived = true;
    }
}

/// The moves after which every free square can still be entered and left.
fn hopeful_moves(field: &Field, urgent: u32) -> Moves {
    let moves = field.moves();
    let exits = |jump| field.exits(field.landing(jump));
    let strands_a_square =
        field.squares_left() > 1 && moves.filter(|jump| exits(jump) == 0) != Moves::NONE;
    let has_no_way_home = matches!(field.goal(), Goal::Beside(start) if field.exits(start) == 0);
    // One urgent square can wait to be the last, if the tour may end anywhere.
    match urgent.saturating_sub((field.goal() == Goal::Anywhere).into()) {
        _ if strands_a_square || has_no_way_home => Moves::NONE,
        0 => moves,
        1 => moves.filter(|jump| exits(jump) <= 1),
        _ => Moves::NONE,
    }
}
