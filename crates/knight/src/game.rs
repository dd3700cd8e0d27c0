//! The tour as a game for one player, so that the shared searches can run on it. Alpha-beta is then
//! backtracking, and Warnsdorff's rule is move ordering.

use std::sync::Arc;

use arrayvec::ArrayVec;
use plyworks_grid::{Origin, Size, Square};
use plyworks_search::{
    Game, Hints, Keyed, MAX_DEPTH, MoveError, Notation, Outcome, Player, Sketch,
};

use crate::field::Field;
use crate::jump::{Jump, is_dark, neighbours, remoteness};
use crate::{Board, TourError};

/// An open tour in the making: won when every square is visited, lost when the knight is stuck.
///
/// ```
/// use plyworks_grid::Square;
/// use plyworks_knight::TourGame;
/// use plyworks_search::{Game, Notation};
///
/// let mut game = TourGame::new("5x5".parse()?, Square { column: 0, row: 0 })?;
/// game.play(game.read_move("b3")?);
/// assert_eq!(game.moves().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TourGame {
    path: Vec<Square>,
    field: Field,
    /// A random number for each cell, as in Zobrist hashing.
    codes: Arc<[u128]>,
    /// The codes of the visited squares, combined.
    visited_code: u128,
}

impl TourGame {
    /// The knight on `start`. The shared searches recurse once a move, so the board may have at
    /// most [`MAX_DEPTH`] squares.
    pub fn new(size: Size, start: Square) -> Result<Self, TourError> {
        let task = "the shared search (the tour finders go further)";
        TourError::unless_within(size, MAX_DEPTH.into(), task)?;
        if !size.contains(start) {
            return Err(TourError::OffTheBoard(start, size));
        }
        let field = Field::empty(&Board::new(size)?);
        let mut random = fastrand::Rng::with_seed(0);
        let codes = (0..field.cell_count()).map(|_| random.u128(..)).collect();
        let mut game = Self { path: Vec::new(), field, codes, visited_code: 0 };
        game.play(start);
        Ok(game)
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.field.size()
    }

    /// The squares visited so far, from the start to the knight.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// How many unvisited squares lie a jump from `square`.
    pub fn exits(&self, square: Square) -> u8 {
        if self.size().contains(square) { self.field.exits(self.field.cell(square)) } else { 0 }
    }

    fn knight(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    fn is_visited(&self, square: Square) -> bool {
        !self.field.is_free(self.field.cell(square))
    }

    fn knights_code(&self) -> u128 {
        self.codes[self.field.knight() as usize]
    }

    /// Whether it is plain, without a search, that the tour cannot be finished.
    fn is_hopeless(&self) -> bool {
        // A square with one exit has to be visited next or last.
        let dead_ends = self.field.free_cells().filter(|&cell| self.field.exits(cell) <= 1);
        let is_next_a_dead_end = self.moves().iter().any(|&to| self.exits(to) <= 1);
        let starts_on_the_rarer_colour = self.size().area() % 2 == 1 && !is_dark(self.path[0]);
        starts_on_the_rarer_colour || dead_ends.count() > 1 + usize::from(is_next_a_dead_end)
    }
}

impl Game for TourGame {
    /// The square to jump to.
    type Move = Square;
    type Moves = ArrayVec<Square, 8>;
    type Undo = ();

    fn to_move(&self) -> Player {
        Player::First
    }

    fn moves(&self) -> Self::Moves {
        neighbours(self.size(), self.knight()).filter(|&to| !self.is_visited(to)).collect()
    }

    fn play(&mut self, to: Square) {
        self.path.push(to);
        self.field.visit(self.field.cell(to));
        self.visited_code ^= self.knights_code();
    }

    fn undo(&mut self, (): ()) {
        self.visited_code ^= self.knights_code();
        self.field.retreat();
        self.path.pop();
    }

    fn outcome(&self) -> Option<Outcome> {
        match (self.field.squares_left(), self.exits(self.knight())) {
            (0, _) => Some(Outcome::Win),
            (_, 0) => Some(Outcome::Loss),
            _ => None,
        }
    }
}

impl Keyed for TourGame {
    type Key = u128;

    fn key(&self) -> u128 {
        self.visited_code ^ self.knights_code().swap_bytes()
    }
}

impl Notation for TourGame {
    fn move_name(&self, to: Square) -> String {
        to.to_string()
    }

    fn read_move(&self, text: &str) -> Result<Square, MoveError> {
        let to = self.size().read_square(text, Origin::One).map_err(MoveError::new)?;
        if Jump::between(self.knight(), to).is_none() {
            Err(MoveError::new(TourError::NotAJump(self.knight(), to)))
        } else if self.is_visited(to) {
            Err(MoveError::new(TourError::VisitedTwice(to)))
        } else {
            Ok(to)
        }
    }

    /// `N` is the knight, and `x` a square that it has left.
    fn sketch(&self) -> Sketch {
        let mark = |square| match self.is_visited(square) {
            true if square == self.knight() => 'N',
            true => 'x',
            false => '.',
        };
        let row =
            |row| (0..self.size().width()).map(|column| mark(Square { column, row })).collect();
        Sketch::board((0..self.size().height()).rev().map(row))
    }
}

/// Warnsdorff's rule as hints: the square with the fewest exits first, and of those the farthest
/// from the centre.
#[derive(Clone, Copy, Debug, Default)]
pub struct Warnsdorff;

/// One exit outweighs any distance on a board that the game takes.
const EXIT_WEIGHT: i32 = 2 * (MAX_DEPTH * MAX_DEPTH) as i32;

impl Hints<TourGame> for Warnsdorff {
    fn promise(&self, game: &TourGame, to: Square) -> i32 {
        remoteness(game.size(), to) as i32 - EXIT_WEIGHT * i32::from(game.exits(to))
    }

    /// A jump for each square left; more than [`MAX_DEPTH`] where no tour can follow.
    fn soonest_win(&self, game: &TourGame) -> u32 {
        if game.is_hopeless() { MAX_DEPTH + 1 } else { game.field.squares_left() as u32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The wins below a position, leaving out what the hints call hopeless.
    fn wins(game: &mut TourGame) -> u32 {
        if let Some(outcome) = game.outcome() {
            return (outcome == Outcome::Win).into();
        }
        if Warnsdorff.soonest_win(game) > MAX_DEPTH {
            return 0;
        }
        let (key, moves) = (game.key(), game.moves());
        let wins_after = |to| {
            game.play(to);
            let wins = wins(game);
            game.undo(());
            assert_eq!(game.key(), key);
            wins
        };
        moves.into_iter().map(wins_after).sum()
    }

    #[test]
    fn the_game_has_the_published_number_of_tours() {
        for (size, tours) in [("1x1", 1), ("4x4", 0), ("7x3", 104), ("5x4", 164), ("5x5", 1728)] {
            let size: Size = size.parse().unwrap();
            let from = |start| wins(&mut TourGame::new(size, start).unwrap());
            assert_eq!(size.squares().map(from).sum::<u32>(), tours, "{size}");
        }
    }

    #[test]
    fn a_board_too_deep_for_the_stack_is_refused() {
        let corner = Square { column: 0, row: 0 };
        assert!(TourGame::new("32x32".parse().unwrap(), corner).is_ok());
        assert!(TourGame::new("33x32".parse().unwrap(), corner).is_err());
    }
}
