//! What is known about a game before any position of it is looked at.

use crate::{Algorithm, Input};

/// The name of the evaluation that knows only wins, draws and losses.
pub const OUTCOME: &str = "outcome";

/// What the registry says about a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameInfo {
    /// Its name, without a size.
    pub name: &'static str,
    /// What it is, and how to give a position, in a line.
    pub about: &'static str,
    /// The names of the sides, the first player first. A puzzle has one.
    pub players: &'static [&'static str],
    /// The best one for play comes first.
    pub evaluations: Vec<EvaluationInfo>,
    /// The algorithms that can run on it, with any of the evaluations.
    pub algorithms: Vec<Algorithm>,
    /// Whether mirror images can be merged.
    pub is_symmetric: bool,
    /// Whether the game is too large to search from its start to its end.
    #[doc(alias = "is_too_large")]
    pub is_vast: bool,
    /// Whether it ends in a number for the first player, rather than in a win, a draw or a loss.
    pub has_payoffs: bool,
    /// Whether it ends in a count, so that the solver can tell by how much it is won.
    pub is_scored: bool,
    /// Whether chance makes some of the moves.
    pub has_chance: bool,
    /// What it can be set up with.
    pub inputs: &'static [Input],
    /// Whether it can end by its history, as in a draw by repetition, which a key does not show.
    #[doc(hidden)]
    pub ends_by_history: bool,
    /// Whether its key tells apart the ways to one position, so that positions cannot be counted.
    pub(crate) is_keyed_by_path: bool,
    /// Whether the sides sit opposite each other, so that the board can be turned round.
    #[doc(hidden)]
    pub has_two_ends: bool,
    /// The quickest algorithm for a proof, apart from the solver.
    #[doc(hidden)]
    pub best_for_proofs: Algorithm,
    /// The strongest algorithm within a limit.
    #[doc(hidden)]
    pub best_for_play: Algorithm,
    /// The evaluation of `greedy`, if not the best one.
    #[doc(hidden)]
    pub greedy_evaluation: Option<&'static str>,
    /// That of the engine at its full strength, likewise.
    #[doc(hidden)]
    pub engine_evaluation: Option<&'static str>,
    /// How many random plies vary the games of a match without deciding them.
    #[doc(hidden)]
    pub opening_plies: u32,
}

/// One of a game's evaluations.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct EvaluationInfo {
    /// Its name.
    pub name: &'static str,
    /// What it counts, in a line.
    pub about: &'static str,
    /// Whether it came after the game was compiled, which leaves it the textbook algorithms.
    #[doc(hidden)]
    pub is_added: bool,
}

impl GameInfo {
    pub(crate) fn new(name: &'static str, about: &'static str, inputs: &'static [Input]) -> Self {
        Self {
            name,
            about,
            players: &["First", "Second"],
            evaluations: Vec::new(),
            algorithms: Vec::new(),
            is_symmetric: false,
            is_vast: false,
            has_payoffs: false,
            is_scored: false,
            has_chance: false,
            inputs,
            ends_by_history: false,
            is_keyed_by_path: false,
            has_two_ends: false,
            best_for_proofs: Algorithm::Table,
            best_for_play: Algorithm::Deepening,
            greedy_evaluation: None,
            engine_evaluation: None,
            opening_plies: 0,
        }
    }

    /// Whether it has one player.
    pub fn is_puzzle(&self) -> bool {
        self.players.len() == 1
    }

    /// Whether it is a puzzle whose answer is a shortest path. Its evaluations are then heuristics.
    pub fn has_paths(&self) -> bool {
        self.algorithms.iter().any(|algorithm| algorithm.finds_paths())
    }
}
