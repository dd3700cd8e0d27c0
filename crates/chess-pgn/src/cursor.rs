//! The board, as a game's moves and variations are followed in the order in which they are written.

use plyworks_chess::{Move, Position};

pub struct Cursor {
    line: Line,
    /// The lines that wait for a variation to close, the main line first.
    outer: Vec<Line>,
}

/// A variation starts before the last move. Most games have none, so instead of keeping a copy of
/// each position, a line keeps the moves with which to catch up.
struct Line {
    now: Position,
    earlier: Position,
    moves_since: Vec<Option<Move>>,
}

impl Line {
    fn new(start: Position) -> Self {
        Self { now: start, earlier: start, moves_since: Vec::with_capacity(256) }
    }
}

impl Cursor {
    pub fn new(start: Position) -> Self {
        Self { line: Line::new(start), outer: Vec::new() }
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
        self.line.moves_since.push(mv);
        advance(&mut self.line.now, mv);
    }

    /// Starts a variation, unless there is no move for it to replace.
    pub fn open(&mut self) -> bool {
        let Line { earlier, moves_since, .. } = &mut self.line;
        let Some(all_but_last) = moves_since.len().checked_sub(1) else { return false };
        moves_since.drain(..all_but_last).for_each(|mv| advance(earlier, mv));
        let variation = Line::new(*earlier);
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
