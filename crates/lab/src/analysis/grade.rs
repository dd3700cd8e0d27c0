//! Whether a player's move is among the best, in positions that can be solved.

use plyworks_registry::{Agent, Terms, Turn};
use plyworks_search::{Stop, Watch};

use crate::matches::{ask, with_position};
use crate::{AnyGame, LabError, NamedMove, PlayerSpec, Prover, Request};

/// Asks one player about many positions.
pub struct Grader<'a> {
    player: &'a PlayerSpec,
    prover: Prover,
    terms: Terms,
    agent: Option<Box<dyn Agent>>,
}

/// A player's answer in one position.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Grade {
    pub position: String,
    /// Its move, or why it has none.
    pub played: Result<NamedMove, String>,
    /// The moves with the best value.
    pub best: Vec<NamedMove>,
}

impl Grade {
    /// Whether the move played is one of the best.
    pub fn is_right(&self) -> bool {
        self.played
            .as_ref()
            .is_ok_and(|played| self.best.iter().any(|best| best.code == played.code))
    }
}

impl<'a> Grader<'a> {
    /// `request` says how the positions are solved, and its seed is the player's.
    pub fn new(
        player: &'a PlayerSpec,
        start: &AnyGame,
        request: &Request,
        mut terms: Terms,
    ) -> Result<Self, LabError> {
        let mut request = request.clone();
        (request.line_length, terms.seed) = (Some(0), request.seed);
        let agent = player.agent(start, &terms)?;
        let agent = agent.ok_or_else(|| LabError::unsupported("only a computer can be graded"))?;
        Ok(Self { player, prover: Prover::new(start, &request)?, terms, agent: Some(agent) })
    }

    /// Grades the position after these moves, unless a limit comes before all its moves are solved.
    pub fn grade(&mut self, moves: &str, watch: &Watch) -> Result<Result<Grade, Stop>, LabError> {
        let solution = self.prover.solve_all_moves(moves)?;
        if let Some(stop) = solution.moves.iter().find_map(|report| report.stop) {
            return Ok(Err(stop));
        }
        let top = solution.moves.first().ok_or_else(|| LabError::bad_input("the game is over"))?;
        let best = solution
            .moves
            .iter()
            .filter(|report| (report.score, report.plies) == (top.score, top.plies));
        let best = best.filter_map(|report| report.best_move().cloned()).collect();

        // What it said after its last answer must not count against it here.
        self.agent.take_if(|agent| self.player.reaches_outside() && !agent.new_game());
        let game = &solution.game;
        let played =
            match ask(self.player, &mut self.agent, &self.terms, &Turn::new(game, None, watch)) {
                _ if watch.is_stopped() => return Ok(Err(Stop::Interrupted)),
                Err(LabError::Program(what)) => Err(with_position(&what, game)),
                played => Ok(played?),
            };
        Ok(Ok(Grade { position: game.position_text(), played, best }))
    }
}
