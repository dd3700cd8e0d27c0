//! Backtracking once more, with a note of each jump, for a page that plays the search back.

use std::collections::HashSet;

use plyworks_draw::tour::Visit;
use plyworks_grid::Square;
use plyworks_search::Limits;

use super::backtrack::{Backtracker, Branching, Leaf};
use crate::meter::Meter;
use crate::walk::choices;
use crate::{Board, Method, Puzzle, Strategy};

/// The squares that [`find`](crate::find) comes to in its first `steps` jumps, if its method is
/// plain backtracking in some order. `find` must have accepted the puzzle.
pub fn history(puzzle: &Puzzle, strategy: &Strategy, steps: u64) -> Option<Vec<Visit>> {
    if !matches!(strategy.method, Method::Backtrack | Method::Plain) || steps == 0 {
        return None;
    }
    if let (None, Some(end)) = (puzzle.start(), puzzle.end) {
        return history(&Puzzle { end: None, ..puzzle.with_start(end) }, strategy, steps);
    }
    let mut limits = Limits::default();
    limits.nodes = Some(steps);
    let meter = &mut Meter::new(&limits);
    let mut notes = Notes::default();
    let starts = puzzle.starts().into_iter().map(|start| puzzle.with_start(start));
    for puzzle in starts.filter(|puzzle| puzzle.obstacle().is_none()) {
        let mut search = Backtracker::new(&puzzle, strategy, Branching::All);
        let mut unnoted = search.field.path().len();
        loop {
            // On the way to a leaf, all retreats come before all jumps. So the jumps end the path.
            let before = meter.steps;
            let leaf = search.next_leaf(meter);
            unnoted += (meter.steps - before) as usize;
            let path = search.field.path();
            for (depth, &cell) in path.iter().enumerate().skip(path.len() - unnoted) {
                notes.add(&puzzle.board, search.field.square(cell), depth);
            }
            unnoted = 0;
            match leaf {
                Ok(Some(Leaf::DeadEnd)) => {}
                Ok(None) => break,
                Ok(Some(Leaf::Tour)) | Err(_) => return Some(notes.visits),
            }
        }
    }
    Some(notes.visits)
}

#[derive(Default)]
struct Notes {
    visits: Vec<Visit>,
    path: Vec<Square>,
    on_path: HashSet<Square>,
}

impl Notes {
    fn add(&mut self, board: &Board, square: Square, depth: usize) {
        for left in self.path.drain(depth..) {
            self.on_path.remove(&left);
        }
        self.path.push(square);
        self.on_path.insert(square);
        self.visits.push(Visit { square, depth, choices: choices(board, &self.on_path, square) });
    }
}
