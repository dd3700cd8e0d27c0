//! A game of chess: a position with its history, and the ways in which it ends.

use std::fmt;

use plyworks_search::{Game, Keyed, MoveError, Notation, Outcome, Player, Sketch};

use crate::{IllegalMove, Move, MoveList, PackedPosition, Piece, Position, Square, notation};

/// At this count on the halfmove clock a draw can be claimed.
#[doc(hidden)]
pub const FIFTY_MOVES: u32 = 100;
/// At this one the game is drawn without a claim.
#[doc(hidden)]
pub const DRAWN_CLOCK: u32 = 150;

/// How a game stands. All but the first two end it, with no claim needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Status {
    /// The game goes on.
    Playing,
    /// The game goes on, and the side to move is in check.
    Check,
    /// The side to move has lost.
    Checkmate,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// Each side has made 75 moves without a capture or a pawn move.
    SeventyFiveMoves,
    /// The position has arisen five times.
    FivefoldRepetition,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Check => "check",
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::InsufficientMaterial => "insufficient-material",
            Self::SeventyFiveMoves => "seventy-five-moves",
            Self::FivefoldRepetition => "fivefold-repetition",
        })
    }
}

/// A ground on which a player may claim a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Claim {
    /// The position has arisen three times.
    ThreefoldRepetition,
    /// Each side has made 50 moves without a capture or a pawn move.
    FiftyMoves,
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ThreefoldRepetition => "threefold-repetition",
            Self::FiftyMoves => "fifty-moves",
        })
    }
}

/// A game of chess. The default is a new one from the usual start.
///
/// `moves`, `play` and `undo` come with the trait [`Game`], and `read_move` and `move_name` with
/// [`Notation`]. This crate exports both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chess {
    position: Position,
    history: Vec<(Position, Option<Move>)>,
}

impl Chess {
    /// A game that starts from `position`.
    pub fn new(position: Position) -> Self {
        Self { position, history: Vec::new() }
    }

    /// The position on the board.
    #[inline(always)]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each earlier position with the move played from it, oldest first. `None` is a null move.
    #[inline]
    pub fn history(&self) -> &[(Position, Option<Move>)] {
        &self.history
    }

    /// The move that led to this position.
    #[inline]
    pub fn last_move(&self) -> Option<Move> {
        self.history.last().and_then(|&(_, mv)| mv)
    }

    /// Plays a move if it is legal on the board, and otherwise leaves the game as it is. Like
    /// [`play`](Game::play), it goes on past a draw: ask [`status`](Self::status) about that.
    ///
    /// ```
    /// use plyworks_chess::{Chess, Notation};
    ///
    /// let mut game = Chess::default();
    /// let knight_out = game.read_move("Nf3")?;
    /// game.try_play(knight_out)?;
    /// assert!(game.try_play(knight_out).is_err());
    /// assert_eq!(game.history().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn try_play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.check_legal(mv).map(|()| self.play(mv))
    }

    /// Plays a null move, which [`undo`](Game::undo) takes back like any other. In check it does
    /// nothing and returns `false`.
    #[inline]
    pub fn pass(&mut self) -> bool {
        let Some(next) = self.position.after_pass() else { return false };
        self.history.push((std::mem::replace(&mut self.position, next), None));
        true
    }

    /// How many plies ago this position stood on the board before, the latest time first. Nothing
    /// before a null move counts.
    #[inline]
    pub fn repetitions(&self) -> impl Iterator<Item = usize> {
        let now = &self.position;
        let reversible = self.history.iter().rev().take(now.halfmove_clock() as usize);
        (1..)
            .zip(reversible.take_while(|(_, mv)| mv.is_some()))
            .filter(|(_, (then, _))| then.key() == now.key() && then.packed() == now.packed())
            .map(|(plies, _)| plies)
    }

    /// How the game stands. Mate comes before any draw.
    pub fn status(&self) -> Status {
        let position = &self.position;
        let stuck = !position.has_legal_move();
        if stuck && position.in_check() {
            Status::Checkmate
        } else if position.has_insufficient_material() {
            Status::InsufficientMaterial
        } else if stuck {
            Status::Stalemate
        } else if position.halfmove_clock() >= DRAWN_CLOCK {
            Status::SeventyFiveMoves
        } else if self.has_arisen(5) {
            Status::FivefoldRepetition
        } else if position.in_check() {
            Status::Check
        } else {
            Status::Playing
        }
    }

    /// The draws that can be claimed on the board as it is: none once the game is over.
    pub fn claimable(&self) -> Vec<Claim> {
        let going_on = self.outcome().is_none();
        let grounds = [
            (Claim::ThreefoldRepetition, self.has_arisen(3)),
            (Claim::FiftyMoves, self.position.halfmove_clock() >= FIFTY_MOVES),
        ];
        grounds
            .into_iter()
            .filter(|&(_, holds)| going_on && holds)
            .map(|(claim, _)| claim)
            .collect()
    }

    fn has_arisen(&self, times: usize) -> bool {
        1 + self.repetitions().count() >= times
    }
}

impl Game for Chess {
    type Move = Move;
    type Moves = MoveList;
    /// The history has all that is needed.
    type Undo = ();

    #[inline]
    fn to_move(&self) -> Player {
        self.position.turn().into()
    }

    #[inline]
    fn moves(&self) -> MoveList {
        self.position.legal_moves()
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        // `push` would copy the position twice, as it may have to grow the list in between.
        self.history.extend(std::iter::once_with(|| (self.position, Some(mv))));
        self.position.play(mv);
    }

    #[inline]
    fn undo(&mut self, (): ()) {
        if let Some((before, _)) = self.history.last() {
            self.position = *before;
            self.history.pop();
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::Playing | Status::Check => None,
            Status::Checkmate => Some(Outcome::Loss),
            _ => Some(Outcome::Draw),
        }
    }
}

impl Keyed for Chess {
    /// The position without its history, so a draw by repetition or by the clock is not part of it.
    type Key = PackedPosition;

    #[inline]
    fn key(&self) -> PackedPosition {
        self.position.packed()
    }
}

impl Notation for Chess {
    fn move_name(&self, mv: Move) -> String {
        notation::san(&self.position, mv)
    }

    fn move_code(&self, mv: Move) -> String {
        notation::uci(&self.position, mv)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::read_move(&self.position, text)
    }

    fn sketch(&self) -> Sketch {
        let letter = |square| self.position.piece_on(square).map_or('.', Piece::letter);
        let row = |rank| (0..8).map(|file| letter(Square::new(file, rank))).collect();
        Sketch::board((0..8).rev().map(row))
    }
}
