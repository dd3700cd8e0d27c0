//! A match between two computer players.

mod ablation;
mod audit;
mod game;
mod openings;
mod tally;

use std::time::Duration;

pub use ablation::Ablation;
pub use audit::{Audit, AuditedSide, Results};
use fastrand::Rng;
pub use game::{Forfeit, MatchGame};
pub use openings::Openings;
use plyworks_registry::Terms;
use plyworks_search::engine::Clock;
use plyworks_search::{Limits, Watch};
use rayon::prelude::*;
pub use tally::Tally;

use crate::players::random_move;
use crate::{AnyGame, LabError, PlayerSpec};

/// Tries at an opening that does not already end the game.
const OPENING_TRIES: usize = 100;

/// The terms of a match.
///
/// Games come in pairs that share an opening, with the sides exchanged. Each has a seed of its own,
/// so the result does not depend on how they are spread over threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The result is that of the first.
    pub players: [PlayerSpec; 2],
    /// How many games.
    pub games: u32,
    /// Positions to start from, in place of the one that is set up.
    pub openings: Option<Openings>,
    /// Random plies at the start of each pair of games; by default a few, and none if a
    /// position was set up or there are `openings`.
    pub opening_plies: Option<u32>,
    /// Decides the openings and the players' random choices.
    pub seed: u64,
    /// The clock that each player starts with.
    pub clock: Option<Clock>,
    /// Each move's depth, nodes and time, for a player that has no limit of its own; and the memory
    /// of every player.
    pub limits: Limits,
    /// How long past its limit another program may stay silent before it loses the game.
    pub patience: Duration,
    /// Names and values, for each other program that has such an option.
    pub uci_options: Vec<(String, String)>,
}

impl Match {
    /// A match of 100 games.
    pub fn new(first: PlayerSpec, second: PlayerSpec) -> Self {
        let Terms { limits, patience, .. } = Terms::default();
        Self {
            players: [first, second],
            games: 100,
            openings: None,
            opening_plies: None,
            seed: 0,
            clock: None,
            limits,
            patience,
            uci_options: Vec::new(),
        }
    }

    /// Plays the games in parallel, counting each on `watch` and handing it to `on_game` as it ends.
    /// If the watch is stopped, the tally has those that were finished.
    pub fn play(
        &self,
        start: &AnyGame,
        watch: &Watch,
        on_game: impl Fn(&MatchGame) + Sync,
    ) -> Result<Tally, LabError> {
        let terms = self.terms(watch);
        self.check(start, &terms)?;
        watch.set_total(self.games.into());
        let numbers =
            (0..self.games).into_par_iter().with_max_len(1).take_any_while(|_| !watch.is_stopped());
        let games = numbers.map(|number| {
            let game = self.game(start, number, &terms)?.inspect(&on_game);
            watch.advance(1);
            Ok(Tally::of(game.map(|game| game.outcome())))
        });
        games.try_reduce(Tally::default, |a, b| {
            Ok(Tally {
                wins: a.wins + b.wins,
                draws: a.draws + b.draws,
                losses: a.losses + b.losses,
            })
        })
    }

    fn terms(&self, watch: &Watch) -> Terms {
        let mut terms = Terms::default();
        (terms.limits, terms.patience) = (self.limits.clone(), self.patience);
        (terms.limits.watch, terms.options) = (watch.part(), self.uci_options.clone());
        terms
    }

    /// Refuses a match that could not be played, or that one player would only forfeit.
    fn check(&self, start: &AnyGame, terms: &Terms) -> Result<(), LabError> {
        let name = start.info().name;
        if start.info().is_puzzle() {
            return Err(LabError::Unsupported(format!(
                "a match needs a game for two, and {name} has one player"
            )));
        }
        if self.players.iter().any(PlayerSpec::is_human) {
            return Err(LabError::unsupported(
                "a match is between computers: a person can `play` instead",
            ));
        }
        if start.outcome().is_some() {
            return Err(LabError::bad_input("the game is over before the match begins"));
        }
        if let Some(game) = self.openings.as_ref().map(Openings::game_name)
            && (game != name || !start.is_usual_start())
        {
            return Err(LabError::Unsupported(format!(
                "these openings are for {game}, in place of a position or moves"
            )));
        }
        start.check_no_chance()?;
        self.players.iter().try_for_each(|player| player.agent(start, terms).map(drop))
    }

    /// `None` if the match was stopped.
    fn game(
        &self,
        start: &AnyGame,
        number: u32,
        terms: &Terms,
    ) -> Result<Option<MatchGame<'_>>, LabError> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ u64::from(number / 2));
        let from_file = self.openings.as_ref().map(|openings| openings.get(number / 2, self.seed));
        let game = self.opening(from_file.as_ref().unwrap_or(start), &mut rng.fork())?;
        let first_side = if number.is_multiple_of(2) { start.to_move() } else { !start.to_move() };
        let seeds = [(); 2].map(|()| rng.u64(..) ^ u64::from(number));
        MatchGame::new(number + 1, game, &self.players, first_side, self.clock).play(terms, seeds)
    }

    fn opening(&self, start: &AnyGame, rng: &mut Rng) -> Result<AnyGame, LabError> {
        let usual_plies = if start.is_usual_start() { start.info().opening_plies } else { 0 };
        let plies = self.opening_plies.unwrap_or(usual_plies);
        for _ in 0..OPENING_TRIES {
            let mut game = start.clone();
            if let Some(moves) = start.fair_opening(plies, rng.u64(..)) {
                moves.iter().try_for_each(|mv| game.play_code(&mv.code).map(drop))?;
            } else {
                for _ in 0..plies {
                    let Some(mv) = random_move(&game, rng) else { break };
                    game.play_code(&mv.code)?;
                }
            }
            if game.outcome().is_none() {
                return Ok(game);
            }
        }
        Err(LabError::BadInput(format!(
            "{plies} random plies keep ending the game: ask for a shorter opening"
        )))
    }
}
