//! The board, as a game's moves and variations are followed in the order in which they are written.

use plyworks_chess::{Move, Position};

pub struct Cursor {
    line: Line,
    /// The lines that wait for a variation to close, the main line first.
    outer: Vec<Line>,
}

#[derive(Clone, Copy)]
struct Line {
    now: Position,
    /// A variation replaces the last move, so it starts from here.
    before_last_move: Option<Position>,
}

impl Cursor {
    pub fn new(start: Position) -> Self {
        Self { line: Line { now: start, before_last_move: None }, outer: Vec::new() }
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.line.now
    }

    pub fn main_line(&self) -> &Position {
        &self.outer.first().unwrap_or(&self.line).now
    }

    /// How many variations are open.
    #[inline]
    pub fn depth(&self) -> usize {
        self.outer.len()
    }

    /// Plays a legal move, or a null move.
    #[inline]
    pub fn play(&mut self, mv: Option<Move>) {
        self.line.before_last_move = Some(self.line.now);
        advance(&mut self.line.now, mv);
    }

    /// Starts a variation, unless there is no move for it to replace.
    pub fn open(&mut self) -> bool {
        let Some(start) = self.line.before_last_move else { return false };
        let variation = Line { now: start, before_last_move: None };
        self.outer.push(std::mem::replace(&mut self.line, variation));
        true
    }

    /// Returns from a variation, unless none is open.
    pub fn close(&mut self) -> bool {
        self.outer.pop().map(|line| self.line = line).is_some()
    }
}

/// Plays a legal move, or a null move, which must not be in check.
#[inline]
pub fn advance(position: &mut Position, mv: Option<Move>) {
    match mv {
        Some(mv) => position.play(mv),
        None => *position = position.after_pass().unwrap_or(*position),
    }
}
