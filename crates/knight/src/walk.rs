//! A knight's path, at a byte a square.

use std::collections::HashSet;
use std::io::{self, Write};

use itertools::Itertools;
use plyworks_grid::{Size, Square};

use crate::Board;
use crate::jump::{Jump, neighbours};

/// A path that visits no square twice: a tour, or an attempt at one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(crate) size: Size,
    pub(crate) start: Square,
    pub(crate) end: Square,
    pub(crate) jumps: Vec<Jump>,
}

impl Walk {
    /// The first square.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The last square.
    pub fn end(&self) -> Square {
        self.end
    }

    /// The jumps in order. A closed tour leaves out the jump home.
    pub fn jumps(&self) -> impl ExactSizeIterator<Item = Jump> {
        self.jumps.iter().copied()
    }

    /// The squares in order.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let mut jumps = self.jumps();
        std::iter::successors(Some(self.start), move |&from| Some(jumps.next()?.landing(from)))
    }

    /// How many squares it visits.
    pub fn square_count(&self) -> u64 {
        self.jumps.len() as u64 + 1
    }

    /// Whether one more jump leads back to the start.
    pub fn is_loop(&self) -> bool {
        self.jumps.len() > 1 && Jump::between(self.end, self.start).is_some()
    }

    /// What Warnsdorff's rule sees from each square of the walk: where the knight may go next, and
    /// how many exits it would have there.
    pub fn choices(&self, board: &Board) -> impl Iterator<Item = Vec<(Square, u8)>> {
        let mut visited = HashSet::new();
        self.squares().map(move |knight| {
            visited.insert(knight);
            choices(board, &visited, knight)
        })
    }

    /// Writes a line `WIDTH HEIGHT COLUMN ROW` (the start, from 1), and then a line with the
    /// [number](Jump::number) of each jump.
    pub fn write_steps(&self, mut out: impl Write) -> io::Result<()> {
        self.write_steps_to(&mut out)
    }

    /// Hands the name of each square to `take`, until that returns `false`.
    #[doc(hidden)]
    pub fn each_name(&self, take: &mut dyn FnMut(&str) -> bool) {
        self.squares().all(|square| take(&square.to_string()));
    }

    /// The names of the squares, with spaces between them.
    #[doc(hidden)]
    pub fn names(&self) -> String {
        self.squares().join(" ")
    }

    /// Not generic, so that the loop is optimised here whoever calls it.
    fn write_steps_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { size, start, .. } = self;
        writeln!(out, "{} {} {} {}", size.width(), size.height(), start.column + 1, start.row + 1)?;
        for jumps in self.jumps.chunks(1 << 16) {
            out.write_all(&jumps.iter().map(|jump| b'0' + jump.number()).collect_vec())?;
        }
        writeln!(out)
    }

    pub(crate) fn reverse(&mut self) {
        self.jumps.reverse();
        self.jumps.iter_mut().for_each(|jump| *jump = jump.reversed());
        std::mem::swap(&mut self.start, &mut self.end);
    }
}

/// The free squares a jump from the knight, each with its number of exits.
pub fn choices(board: &Board, visited: &HashSet<Square>, knight: Square) -> Vec<(Square, u8)> {
    let is_free = |to: &Square| board.contains(*to) && !visited.contains(to);
    let exits = |from| neighbours(board.size(), from).filter(is_free);
    exits(knight).map(|to| (to, exits(to).count() as u8)).collect()
}
