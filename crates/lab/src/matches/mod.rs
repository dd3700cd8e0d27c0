//! Matches and tournaments between computer players.

mod ablation;
mod adjudication;
mod audit;
mod balanced;
mod checkpoint;
mod contest;
mod game;
mod openings;
mod ratings;
mod referee;
mod scoreboard;
mod sprt;
mod tally;
mod time_control;

use std::time::Duration;

pub use ablation::Ablation;
pub use adjudication::Adjudication;
pub(crate) use audit::ask;
pub use audit::{Audit, AuditedSide, Results};
pub use contest::Contest;
use fastrand::Rng;
pub use game::{Forfeit, MatchGame};
pub use openings::{Openings, position_lines};
use plyworks_registry::Terms;
use plyworks_search::engine::Clock;
use plyworks_search::{Limits, Watch};
pub use ratings::{Rating, ratings};
pub(crate) use referee::with_position;
pub use scoreboard::{GameResult, Pairing};
pub use sprt::{Hypothesis, Pentanomial, Sprt};
pub use tally::Tally;
pub(crate) use time_control::clock_text;
pub use time_control::read_clock;

use crate::players::{check_options, random_move};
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
    /// Whether those plies are the engine's, chosen to leave the game even; by default eight.
    pub is_balanced: bool,
    /// When a game is ended early.
    #[doc(hidden)]
    pub adjudication: Adjudication,
    /// Decides the openings and the players' random choices.
    pub seed: u64,
    /// The clock that each player starts with.
    pub clock: Option<Clock>,
    /// Each move's depth, nodes and time, for a player that has no limit of its own; and the memory
    /// of every player.
    pub limits: Limits,
    /// How long past its limit another program may stay silent before it loses the game.
    pub patience: Duration,
    /// Names and values, for each other program that has such an option. At least one must.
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
            is_balanced: false,
            adjudication: Adjudication::default(),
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
        let contest = Contest::new(self, &self.players);
        Ok(contest.play(start, watch, &on_game, &mut |_, _| Ok(()))?[0].tally)
    }

    fn for_agents(&self, watch: &Watch) -> Terms {
        let mut terms = Terms::default();
        (terms.limits, terms.patience) = (self.limits.clone(), self.patience);
        (terms.limits.watch, terms.options) = (watch.part(), self.uci_options.clone());
        terms
    }

    /// Refuses a match that could not be played, or that one of two players would only forfeit. Among
    /// more players, one that cannot be started must not keep the others from playing.
    fn check(
        &self,
        start: &AnyGame,
        players: &[PlayerSpec],
        watch: &Watch,
    ) -> Result<(), LabError> {
        let name = start.info().name;
        if start.info().is_puzzle() {
            return Err(LabError::Unsupported(format!(
                "a match needs a game for two, and {name} has one player"
            )));
        }
        if players.iter().any(PlayerSpec::is_human) {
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
        let mut offered = Vec::new();
        for player in players {
            match player.agent(start, &self.for_agents(watch)) {
                Err(LabError::Program(_)) if players.len() > 2 => {}
                agent => offered.extend(agent?.iter().flat_map(|agent| agent.options()).cloned()),
            }
        }
        check_options(&self.uci_options, &offered)
    }

    /// The position from which a pair of games is played.
    fn opening(&self, start: &AnyGame, pair: u32, rng: &mut Rng) -> Result<AnyGame, LabError> {
        let from_file = self.openings.as_ref().map(|openings| openings.get(pair, self.seed));
        let start = from_file.as_ref().unwrap_or(start);
        let usual_plies = if start.is_usual_start() { start.info().opening_plies } else { 0 };
        let plies = self.opening_plies.unwrap_or(if self.is_balanced {
            balanced::PLIES
        } else {
            usual_plies
        });
        for _ in 0..OPENING_TRIES {
            let game = match self.is_balanced {
                true => balanced::opening(start, plies, rng)?,
                false => Some(random_opening(start, plies, rng)?),
            };
            if let Some(game) = game.filter(|game| game.outcome().is_none()) {
                return Ok(game);
            }
        }
        Err(LabError::BadInput(match self.is_balanced {
            true => format!("no opening of {plies} plies from here leaves the game even"),
            false => {
                format!("{plies} random plies keep ending the game: ask for a shorter opening")
            }
        }))
    }

    /// All that decides the games, but for the players.
    fn description(&self, start: &AnyGame) -> serde_json::Value {
        let (Limits { depth, nodes, time, memory, .. }, rules) = (&self.limits, self.adjudication);
        serde_json::json!({
            "game": start.game_name(),
            "start": openings::fingerprint(start),
            "games": self.games,
            "seed": self.seed,
            "openings": [self.openings.as_ref().map(Openings::fingerprint), self.opening_plies, self.is_balanced],
            "limits": [depth, nodes, time.map(|time| time.as_secs_f64()), memory, self.clock.map(clock_text)],
            "options": self.uci_options,
            "adjudication": [rules.win, rules.draw, rules.most_plies],
        })
    }
}

fn random_opening(start: &AnyGame, plies: u32, rng: &mut Rng) -> Result<AnyGame, LabError> {
    let mut game = start.clone();
    if let Some(moves) = start.fair_opening(plies, rng.u64(..)) {
        moves.iter().try_for_each(|mv| game.play_code(&mv.code).map(drop))?;
        return Ok(game);
    }
    for _ in 0..plies {
        let Some(mv) = random_move(&game, rng) else { break };
        game.play_code(&mv.code)?;
    }
    Ok(game)
}
