//! How a game ends, beyond its outcome.

use plyworks_search::{Game, Player};
use serde::{Deserialize, Serialize};

/// The rules of `G` that matter at the table, and not to a search. Every method is optional.
pub trait Arbiter<G: Game>: Send + Sync + 'static {
    /// The rule that has ended a game which is over.
    fn rule(&self, _game: &G) -> Rule {
        Rule::Board
    }

    /// The rule by which the player to move could claim a draw.
    fn claim(&self, _game: &G) -> Option<Rule> {
        None
    }

    /// What it takes to claim a draw, for a player who claims too soon.
    fn explain_claims(&self) -> Option<&'static str> {
        None
    }

    /// Whether `player` could still win. If not, the opponent's fallen flag is only a draw.
    fn can_win(&self, _game: &G, _player: Player) -> bool {
        true
    }

    /// How `rule` ends this game, as the end of a sentence: "X wins by *completing a line*", "The
    /// game is drawn: *the board is full*", "Solved: *every square has been visited*".
    fn explain(&self, _game: &G, _rule: Rule) -> Option<String> {
        None
    }
}

impl<G: Game> Arbiter<G> for () {}

/// A reason for a game to end. It is stored and serialized by its name, such as `fifty-moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are those of the rules")]
pub enum Rule {
    /// The game is won, lost or drawn on its board, by a rule that has no name here.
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
    /// A file gives a result, but not its reason.
    Recorded,
    FortyMoves,
}
