//! A game of your own, with the whole command line: `cargo run --example hexapawn -- play hexapawn`
//!
//! Hexapawn has three pawns a side on a board of three by three. They move and capture as in chess.
//! You win by reaching the far row, or by leaving your opponent without a move.

use std::process::ExitCode;

use plyworks::Player::{First, Second};
use plyworks::{Definition, Game, Keyed, Notation, Outcome, Player, Sketch};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Hexapawn {
    /// By row from the bottom, and then by column.
    pawns: [[Option<Player>; 3]; 3],
    to_move: Player,
}

/// A row and a column.
type Square = (usize, usize);

impl Game for Hexapawn {
    type Move = (Square, Square);
    type Moves = Vec<Self::Move>;
    type Undo = Self;

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn moves(&self) -> Self::Moves {
        let steps = if self.to_move == First { [(0, 1), (1, 2)] } else { [(2, 1), (1, 0)] };
        let mut moves = Vec::new();
        for (row, ahead) in steps {
            for from in (0..3).filter(|&from| self.pawns[row][from] == Some(self.to_move)) {
                for to in from.saturating_sub(1)..=2.min(from + 1) {
                    // A pawn goes straight to an empty square, and aside only to capture.
                    let needed = if to == from { None } else { Some(!self.to_move) };
                    if self.pawns[ahead][to] == needed {
                        moves.push(((row, from), (ahead, to)));
                    }
                }
            }
        }
        moves
    }

    fn play(&mut self, (from, to): Self::Move) -> Self {
        let before = *self;
        self.pawns[to.0][to.1] = self.pawns[from.0][from.1].take();
        self.to_move = !self.to_move;
        before
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        let home_row = if self.to_move == First { self.pawns[0] } else { self.pawns[2] };
        let is_invaded = home_row.contains(&Some(!self.to_move));
        (is_invaded || self.moves().is_empty()).then_some(Outcome::Loss)
    }
}

impl Keyed for Hexapawn {
    type Key = Self;

    fn key(&self) -> Self {
        *self
    }
}

impl Notation for Hexapawn {
    fn move_name(&self, (from, to): Self::Move) -> String {
        let name = |(row, column): Square| format!("{}{}", ['a', 'b', 'c'][column], row + 1);
        name(from) + &name(to)
    }

    fn sketch(&self) -> Sketch {
        let letter = |pawn: &Option<Player>| pawn.map_or('.', |owner| ['P', 'p'][owner.index()]);
        Sketch::board(self.pawns.iter().rev().map(|row| row.iter().map(letter).collect()))
    }
}

fn main() -> ExitCode {
    let start =
        Hexapawn { pawns: [[Some(First); 3], [None; 3], [Some(Second); 3]], to_move: First };
    let hexapawn = Definition::builder("hexapawn", "three pawns a side, on 3x3", start)
        .players(&["White", "Black"])
        .build();
    plyworks::run(plyworks::games().with(hexapawn))
}
