//! How a game ends, and how that is announced.

use plyworks_chess::{Claim, Status};
use plyworks_search::{Outcome, Player};
use serde::{Deserialize, Serialize};

use crate::AnyGame;

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The result for the first player, or for the one player of a puzzle.
    pub outcome: Outcome,
    /// What ended it.
    pub rule: Rule,
}

/// A reason for a game to end. It is stored and serialized by its name, such as `fifty-moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are those of the rules")]
pub enum Rule {
    /// The one way in which a game other than chess is won, lost or drawn on its board.
    Board,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    SeventyFiveMoves,
    FivefoldRepetition,
    ThreefoldRepetition,
    FiftyMoves,
    Resignation,
    Agreement,
    Time,
    /// A PGN file gives a result, but not its reason.
    Recorded,
}

impl Rule {
    /// The rule by which the player to move could claim a draw.
    pub(super) fn claimable(game: &AnyGame) -> Option<Self> {
        Some(match game.position().as_chess()?.claimable().first()? {
            Claim::ThreefoldRepetition => Self::ThreefoldRepetition,
            _ => Self::FiftyMoves,
        })
    }

    /// Why a drawn game is drawn.
    pub(super) fn draw_reason(self, mover: &str) -> String {
        let moves = |count| format!("{count} moves have passed without a capture or a pawn move");
        match self {
            Self::Stalemate => format!("{mover} has no legal move and is not in check (stalemate)"),
            Self::InsufficientMaterial => "neither side has enough left to give checkmate".into(),
            Self::SeventyFiveMoves => moves("seventy-five"),
            Self::FiftyMoves => moves("fifty"),
            Self::FivefoldRepetition => "the same position has come up five times".into(),
            Self::ThreefoldRepetition => "the same position has come up three times".into(),
            Self::Agreement => "the players have agreed".into(),
            Self::Time => format!("{mover} is out of time, but a lone king cannot give checkmate"),
            Self::Recorded => "so the file says".into(),
            _ => "no move is left, and nobody has won".into(),
        }
    }
}

impl Ending {
    pub(super) fn of_mover(game: &AnyGame, outcome: Outcome, rule: Rule) -> Self {
        Self { outcome: if game.to_move() == Player::First { outcome } else { -outcome }, rule }
    }

    pub(super) fn on_the_board(game: &AnyGame) -> Option<Self> {
        let rule = match game.position().as_chess().map(|chess| chess.status()) {
            Some(Status::Checkmate) => Rule::Checkmate,
            Some(Status::Stalemate) => Rule::Stalemate,
            Some(Status::InsufficientMaterial) => Rule::InsufficientMaterial,
            Some(Status::SeventyFiveMoves) => Rule::SeventyFiveMoves,
            Some(Status::FivefoldRepetition) => Rule::FivefoldRepetition,
            _ => Rule::Board,
        };
        Some(Self::of_mover(game, game.outcome()?, rule))
    }

    /// The mover's time has run out.
    pub(super) fn on_time(game: &AnyGame) -> Self {
        let position = game.position().as_chess().map(|chess| chess.position());
        let is_lone_king = position.is_some_and(|now| !now.by_color(!now.turn()).several());
        Self::of_mover(game, if is_lone_king { Outcome::Draw } else { Outcome::Loss }, Rule::Time)
    }

    /// A sentence with the result and its rule.
    pub(super) fn announcement(self, game: &AnyGame) -> String {
        let mover = game.player_name(game.to_move());
        let winner = if self.outcome == Outcome::Win { Player::First } else { Player::Second };
        let (winner, loser) = (game.player_name(winner), game.player_name(!winner));
        let is_puzzle = game.info().players.len() == 1;
        match (self.outcome, self.rule) {
            (Outcome::Draw, rule) => format!("The game is drawn: {}.", rule.draw_reason(mover)),
            (Outcome::Win, _) if is_puzzle => "Solved: every square has been visited!".into(),
            (_, Rule::Board) if is_puzzle => "This is a dead end. `undo` goes back.".into(),
            (_, Rule::Time) if is_puzzle => "The time is up.".into(),
            _ if is_puzzle => "The puzzle is given up.".into(),
            (_, Rule::Checkmate) => {
                format!(
                    "{winner} wins by checkmate: {loser}'s king is attacked and has no way out."
                )
            }
            (_, Rule::Resignation) => format!("{winner} wins: {loser} resigns."),
            (_, Rule::Time) => format!("{winner} wins: {loser} is out of time."),
            (_, Rule::Board) if game.tree().is_none() => {
                format!("{winner} wins by completing a line.")
            }
            _ => format!("{winner} wins."),
        }
    }
}
