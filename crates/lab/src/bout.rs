//! One game of a match: the referee, and the record.

use std::time::{Duration, Instant};

use plyworks_chess_pgn::GameResult;
use plyworks_search::engine::Clock;
use plyworks_search::{Outcome, Player};

use crate::computer::{Computer, Terms};
use crate::{AnyGame, LabError, PlayerSpec};

/// How far a clock may run past zero, since not all the time that a move takes is the player's.
pub const CLOCK_MARGIN: Duration = Duration::from_millis(100);

/// One game of a [`Duel`](crate::Duel).
#[derive(Clone)]
pub struct Bout<'a> {
    number: u32,
    game: AnyGame,
    /// As the match names them.
    players: &'a [PlayerSpec; 2],
    /// The side that the first of them has.
    first_side: Player,
    clock: Option<Clock>,
    forfeit: Option<Forfeit>,
}

/// A game that was lost off the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forfeit {
    /// 0 for the match's first-named player, and 1 for the other.
    pub player: usize,
    /// Whether its clock had run out. Otherwise it crashed, hung or played an illegal move.
    pub is_on_time: bool,
    /// What happened, in words.
    pub reason: String,
}

impl<'a> Bout<'a> {
    pub(crate) fn new(
        number: u32,
        game: AnyGame,
        players: &'a [PlayerSpec; 2],
        first_side: Player,
        clock: Option<Clock>,
    ) -> Self {
        Self { number, game, players, first_side, clock, forfeit: None }
    }

    /// Plays to the end, claiming any draw. `None` if the match was stopped.
    pub(crate) fn play(mut self, terms: &Terms, seeds: [u64; 2]) -> Result<Option<Self>, LabError> {
        self.forfeit = self.referee(terms, seeds)?;
        Ok((!terms.limits.watch.is_stopped()).then_some(self))
    }

    fn referee(&mut self, terms: &Terms, seeds: [u64; 2]) -> Result<Option<Forfeit>, LabError> {
        let mut computers = Vec::new();
        for (player, seed) in seeds.into_iter().enumerate() {
            match Computer::sit_down(&self.players[player], &self.game, terms, seed) {
                Err(LabError::Program(reason)) => {
                    return Ok(Some(Forfeit { player, is_on_time: false, reason }));
                }
                seated => computers.extend(seated?),
            }
        }

        let watch = &terms.limits.watch;
        let mut clocks = self.clock.map(|clock| [clock; 2]);
        while self.game.outcome().is_none() && !self.game.position().can_claim_draw() {
            let side = self.game.to_move();
            let player = self.player_of(side);
            let began = Instant::now();
            let choice = computers[player].choose(&self.game, clocks, watch);

            if let Some(clock) = clocks.as_mut().map(|clocks| &mut clocks[side.index()]) {
                let spent = began.elapsed();
                if spent.saturating_sub(clock.remaining) >= CLOCK_MARGIN {
                    let reason =
                        format!("it took {spent:.2?} with {:.2?} on its clock", clock.remaining);
                    return Ok(Some(Forfeit { player, is_on_time: true, reason }));
                }
                clock.remaining =
                    clock.remaining.saturating_sub(spent).saturating_add(clock.increment);
            }
            match choice {
                Err(LabError::Program(reason)) => {
                    return Ok(Some(Forfeit { player, is_on_time: false, reason }));
                }
                Err(error) => return Err(error),
                Ok(Some(mv)) if !watch.is_stopped() => self.game.play(&mv.code)?,
                Ok(_) => break,
            };
        }
        Ok(None)
    }

    fn player_of(&self, side: Player) -> usize {
        usize::from(side != self.first_side)
    }

    /// Its place in the match, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The result for the match's first-named player.
    pub fn outcome(&self) -> Outcome {
        let (player, outcome) = match &self.forfeit {
            Some(forfeit) => (forfeit.player, Outcome::Loss),
            None => {
                (self.player_of(self.game.to_move()), self.game.outcome().unwrap_or(Outcome::Draw))
            }
        };
        if player == 0 { outcome } else { -outcome }
    }

    /// Who lost it off the board and why, if anyone did.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// The game in PGN, if it is chess.
    pub fn pgn(&self) -> Option<String> {
        let chess = self.game.position().as_chess()?;
        let mut pgn = plyworks_chess_pgn::Game::from(chess);
        pgn.set_tag("Event", "plyworks match");
        pgn.set_tag("Round", self.number.to_string());
        pgn.set_tag("White", self.players[self.player_of(Player::First)].to_string());
        pgn.set_tag("Black", self.players[self.player_of(Player::Second)].to_string());
        if let Some(Clock { remaining, increment, .. }) = self.clock {
            pgn.set_tag(
                "TimeControl",
                format!("{}+{}", remaining.as_secs_f64(), increment.as_secs_f64()),
            );
        }
        let (termination, remark) = match (&self.forfeit, chess.claimable().first()) {
            (Some(Forfeit { is_on_time: true, reason, .. }), _) => ("time forfeit", reason.clone()),
            (Some(forfeit), _) => ("rules infraction", forfeit.reason.clone()),
            (None, Some(claim)) => ("normal", claim.to_string()),
            (None, None) => ("normal", chess.status().to_string()),
        };
        pgn.set_tag("Termination", termination);
        pgn.comment(&remark);
        pgn.set_result(match (self.outcome(), self.first_side) {
            (Outcome::Draw, _) => GameResult::Draw,
            (Outcome::Win, Player::First) | (Outcome::Loss, Player::Second) => {
                GameResult::WhiteWins
            }
            _ => GameResult::BlackWins,
        });
        Some(pgn.to_string())
    }
}
