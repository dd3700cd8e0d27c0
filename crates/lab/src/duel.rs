//! A match between two computer players.

use fastrand::Rng;
use plyworks_search::{Outcome, Watch};
use rayon::prelude::*;

use crate::player::random_move;
use crate::{AnyGame, LabError, PlayerSpec};

/// Tries at an opening that does not already end the game.
const OPENING_TRIES: usize = 100;

/// The terms of a match.
///
/// Games come in pairs that share an opening, with the sides exchanged. Each has a seed of its own,
/// so the result does not depend on how they are spread over threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Duel {
    /// The result is that of the first.
    pub players: [PlayerSpec; 2],
    /// How many games.
    pub games: u32,
    /// Random plies at the start of each pair of games; by default a few, and none if a
    /// position was set up.
    pub opening_plies: Option<u32>,
    /// Decides the openings and the players' random choices.
    pub seed: u64,
}

/// The games of a match, as the first-named player saw them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Duel {
    /// A match of 100 games.
    pub fn new(first: PlayerSpec, second: PlayerSpec) -> Self {
        Self { players: [first, second], games: 100, opening_plies: None, seed: 0 }
    }

    /// Plays the games in parallel, counting each on `watch`. If that is stopped, the tally has
    /// those that were finished.
    pub fn play(&self, start: &AnyGame, watch: &Watch) -> Result<Tally, LabError> {
        let name = start.info().name;
        if start.info().players.len() < 2 {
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
        start.position().check_no_chance()?;
        watch.set_total(self.games.into());
        let numbers =
            (0..self.games).into_par_iter().with_max_len(1).take_any_while(|_| !watch.is_stopped());
        let games = numbers.map(|number| Ok(Tally::of(self.game(start, number, watch)?)));
        games.try_reduce(Tally::default, |a, b| {
            Ok(Tally {
                wins: a.wins + b.wins,
                draws: a.draws + b.draws,
                losses: a.losses + b.losses,
            })
        })
    }

    /// The outcome for the first-named player; `None` if the match was stopped.
    fn game(
        &self,
        start: &AnyGame,
        number: u32,
        watch: &Watch,
    ) -> Result<Option<Outcome>, LabError> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ u64::from(number / 2));
        let mut game = self.opening(start, &mut rng.fork())?;
        let first_side = if number.is_multiple_of(2) { start.to_move() } else { !start.to_move() };
        let mut seat =
            |player: &PlayerSpec| player.sit_down(&game, rng.u64(..) ^ u64::from(number));
        let mut computers = [seat(&self.players[0])?, seat(&self.players[1])?];

        while !game.position().can_claim_draw() {
            let is_firsts_turn = game.to_move() == first_side;
            if let Some(outcome) = game.outcome() {
                watch.advance(1);
                return Ok(Some(if is_firsts_turn { outcome } else { -outcome }));
            }
            let Some(computer) = &mut computers[usize::from(!is_firsts_turn)] else {
                return Ok(None);
            };
            match computer.choose(&game, watch)? {
                Some(mv) if !watch.is_stopped() => game.play(&mv.code)?,
                _ => return Ok(None),
            };
        }
        watch.advance(1);
        Ok(Some(Outcome::Draw))
    }

    fn opening(&self, start: &AnyGame, rng: &mut Rng) -> Result<AnyGame, LabError> {
        let plies = self.opening_plies.unwrap_or(if start.is_usual_start() {
            start.info().opening_plies
        } else {
            0
        });
        for _ in 0..OPENING_TRIES {
            let mut game = start.clone();
            for _ in 0..plies {
                let Some(mv) = random_move(&game, rng) else { break };
                game.play(&mv.code)?;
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

impl Tally {
    fn of(outcome: Option<Outcome>) -> Self {
        let count = |wanted| u32::from(outcome == Some(wanted));
        Self {
            wins: count(Outcome::Win),
            draws: count(Outcome::Draw),
            losses: count(Outcome::Loss),
        }
    }

    /// The games played.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }
}
