//! How a game ends, and how that is announced.

use plyworks_registry::Position;
use plyworks_search::{Outcome, Player};

use crate::Rule;

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The result for the first player, or for the one player of a puzzle.
    pub outcome: Outcome,
    /// What ended it.
    pub rule: Rule,
}

impl Ending {
    pub(crate) fn of_mover(game: &Position, outcome: Outcome, rule: Rule) -> Self {
        Self { outcome: if game.to_move() == Player::First { outcome } else { -outcome }, rule }
    }

    pub(crate) fn on_the_board(game: &Position) -> Option<Self> {
        Some(Self::of_mover(game, game.outcome()?, game.view().rule()))
    }

    /// The draw that the player to move can claim.
    pub(crate) fn by_claim(game: &Position) -> Option<Self> {
        Some(Self { outcome: Outcome::Draw, rule: game.view().claim()? })
    }

    /// The mover's time has run out.
    pub(crate) fn on_time(game: &Position) -> Self {
        Self::by_giving_up(game, Rule::Time)
    }

    /// The mover cannot or will not play on. That loses only against a side that could still win.
    pub(crate) fn by_giving_up(game: &Position, rule: Rule) -> Self {
        let is_lost = game.view().can_win(!game.to_move());
        Self::of_mover(game, if is_lost { Outcome::Loss } else { Outcome::Draw }, rule)
    }

    /// A sentence with the result and its rule.
    pub(crate) fn announcement(self, game: &Position) -> String {
        let winner = if self.outcome == Outcome::Win { Player::First } else { Player::Second };
        let (winner, loser) = (game.player_name(winner), game.player_name(!winner));
        let is_puzzle = game.info().is_puzzle();
        match (self.outcome, self.rule, game.view().explain(self.rule)) {
            (Outcome::Draw, rule, _) => format!("The game is drawn: {}.", draw_reason(game, rule)),
            (Outcome::Win, _, Some(reason)) if is_puzzle => format!("Solved: {reason}!"),
            (Outcome::Win, ..) if is_puzzle => "Solved!".into(),
            (_, Rule::Board, _) if is_puzzle => "This is a dead end. `undo` goes back.".into(),
            (_, Rule::Time, _) if is_puzzle => "The time is up.".into(),
            _ if is_puzzle => "The puzzle is given up.".into(),
            (_, Rule::Resignation, _) => format!("{winner} wins: {loser} resigns."),
            (_, Rule::Time, _) => format!("{winner} wins: {loser} is out of time."),
            (.., Some(reason)) => format!("{winner} wins by {reason}."),
            (.., None) => format!("{winner} wins."),
        }
    }
}

/// Why a drawn game is drawn.
pub fn draw_reason(game: &Position, rule: Rule) -> String {
    let [mover, other] = [game.to_move(), !game.to_move()].map(|side| game.player_name(side));
    game.view().explain(rule).unwrap_or_else(|| match rule {
        Rule::Agreement => "the players have agreed".into(),
        Rule::Time => format!("{mover} is out of time, but {other} cannot win"),
        Rule::Resignation => format!("{mover} resigns, but {other} cannot win"),
        Rule::Recorded => "so the file says".into(),
        _ => "nobody has won".into(),
    })
}
