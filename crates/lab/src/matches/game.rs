//! One game of a match: the referee, and the record.

use plyworks_registry::{Annotations, CLOCK_MARGIN, Terms, Turn};
use plyworks_search::engine::Clock;
use plyworks_search::{Outcome, Player};
use web_time::Instant;

use crate::{AnyGame, Ending, LabError, NamedMove, PlayerSpec};

/// One game of a [`Match`](crate::Match).
#[derive(Clone)]
pub struct MatchGame<'a> {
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

impl<'a> MatchGame<'a> {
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
        let mut agents = Vec::new();
        for (player, seed) in seeds.into_iter().enumerate() {
            let mut terms = terms.clone();
            terms.seed = seed;
            match self.players[player].agent(&self.game, &terms) {
                Err(LabError::Program(reason)) => {
                    return Ok(Some(Forfeit { player, is_on_time: false, reason }));
                }
                started => agents.extend(started?),
            }
        }

        let watch = &terms.limits.watch;
        let mut clocks = self.clock.map(|clock| [clock; 2]);
        while self.game.outcome().is_none() && self.game.view().claim().is_none() {
            let side = self.game.to_move();
            let player = self.player_of(side);
            let began = Instant::now();
            let choice = agents[player].choose(&Turn::new(&self.game, clocks, watch));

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
            let played = match choice {
                Ok(Some(mv)) if !watch.is_stopped() => play_chosen(&mut self.game, &mv),
                Ok(_) => break,
                Err(error) => Err(error),
            };
            match played {
                Err(LabError::Program(reason)) => {
                    return Ok(Some(Forfeit { player, is_on_time: false, reason }));
                }
                other => other?,
            }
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

    /// The position at its end.
    pub fn position(&self) -> &AnyGame {
        &self.game
    }

    /// The game as the text of a file, if its kind has a format of its own, such as PGN.
    pub fn record(&self) -> Option<String> {
        let format = self.game.definition().record_format()?;
        let mut annotations = Annotations::default();
        annotations.add_tag("Event", "plyworks match");
        annotations.add_tag("Round", self.number);
        for side in [Player::First, Player::Second] {
            annotations.add_tag(self.game.player_name(side), &self.players[self.player_of(side)]);
        }
        if let Some(Clock { remaining, increment, .. }) = self.clock {
            let control = format!("{}+{}", remaining.as_secs_f64(), increment.as_secs_f64());
            annotations.add_tag("TimeControl", control);
        }
        let termination = match &self.forfeit {
            Some(Forfeit { is_on_time: true, .. }) => "time forfeit",
            Some(_) => "rules infraction",
            None => "normal",
        };
        annotations.add_tag("Termination", termination);
        let ending = Ending::on_the_board(&self.game).or_else(|| Ending::by_claim(&self.game));
        let reason = self.forfeit.as_ref().map(|forfeit| forfeit.reason.clone());
        annotations.comment = reason.or_else(|| {
            // What follows a colon explains the rule to a beginner.
            self.game.view().explain(ending?.rule)?.split(':').next().map(String::from)
        });
        let is_first = self.first_side == Player::First;
        annotations.result = Some(if is_first { self.outcome() } else { -self.outcome() });
        Some(format.write(&self.game, &annotations))
    }
}

/// An agent of the user's own may choose a move that is not legal.
fn play_chosen(game: &mut AnyGame, mv: &NamedMove) -> Result<(), LabError> {
    game.play_code(&mv.code).map(drop).map_err(|error| match error {
        LabError::BadInput(why) => LabError::Program(format!("it played an illegal move: {why}")),
        other => other,
    })
}
