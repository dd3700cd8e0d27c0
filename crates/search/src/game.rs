//! The rules of a game: all that an algorithm needs in order to walk its tree.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Neg, Not};

/// One of the two sides. A puzzle has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// X, White, or MAX in a tree.
    First,
    /// O, Black, or MIN in a tree.
    Second,
}

impl Player {
    /// 0 for the first player and 1 for the second, for arrays with an entry each.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Player {
    type Output = Self;

    /// The opponent.
    #[inline]
    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a game ends for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The player loses, or is stuck in a puzzle.
    Loss = -1,
    /// Nobody wins.
    Draw = 0,
    /// The player wins, or has solved the puzzle.
    Win = 1,
}

impl Outcome {
    /// The outcome for a player whose final lead is `margin`.
    #[inline]
    pub const fn of_margin(margin: i32) -> Self {
        match margin {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

impl Neg for Outcome {
    type Output = Self;

    /// The same end, as the opponent sees it.
    #[inline]
    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// A position in a game without chance or hidden information, where one side's gain is the other's
/// loss.
///
/// Turns need not alternate: a search asks [`to_move`](Self::to_move) after every move. So a player
/// may earn an extra turn, and a puzzle is a game in which the turn never passes.
pub trait Game: Clone {
    /// One move.
    type Move: Copy + Eq + Hash + Debug;
    /// The moves of a position: a `Vec` to begin with, a set of bits when speed matters.
    type Moves: IntoIterator<Item = Self::Move>;
    /// What it takes to reverse a move: often the move itself, or a copy of the position before it.
    type Undo;

    /// Whose turn it is, or would be if the game were not over.
    fn to_move(&self) -> Player;

    /// The legal moves, always in the same order. Asked only while the game is not over, and there
    /// must then be at least one.
    fn moves(&self) -> Self::Moves;

    /// Plays one of [`moves`](Self::moves).
    fn play(&mut self, mv: Self::Move) -> Self::Undo;

    /// Takes back the last move played.
    fn undo(&mut self, undo: Self::Undo);

    /// How the game has ended for the player to move, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;
}

/// A game whose positions can be recognised when another order of moves leads to them.
pub trait Keyed: Game {
    /// The position itself, packed, or a hash too wide for two positions to share by accident.
    type Key: Copy + Ord + Hash;

    /// Equal for positions with the same player to move and the same future.
    fn key(&self) -> Self::Key;
}

/// A game in which a turned or mirrored board plays the same.
pub trait Symmetric: Keyed {
    /// A key shared by the position and all its mirror images, such as the least of their keys.
    fn canonical_key(&self) -> Self::Key;
}

/// A game that ends in a count, such as of discs or seeds, so that one win is larger than another.
///
/// If the game is [`Keyed`], the points scored so far must be part of its key.
pub trait Scored: Game {
    /// The final lead of the player to move: above 0 for a win, 0 for a draw, below 0 for a loss.
    /// Asked only when the game is over.
    #[doc(alias("final_score", "disc_differential"))]
    fn margin(&self) -> i32;
}
