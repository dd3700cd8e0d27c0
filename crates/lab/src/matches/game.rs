//! One game of a match: how it ended, and its record.

use std::time::Duration;

use plyworks_registry::{Annotations, Choice, Estimate};
use plyworks_search::engine::Clock;
use plyworks_search::{Outcome, Player};
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::time_control::clock_text;
use crate::session::record::of_match_game;
use crate::{AnyGame, Ending, PlayerSpec, Rule};

/// One game of a [`Match`](crate::Match).
#[derive(Clone)]
pub struct MatchGame<'a> {
    number: u32,
    pub(super) game: AnyGame,
    /// As the match names them.
    players: [&'a PlayerSpec; 2],
    /// What they call themselves.
    pub(super) own_names: [Option<String>; 2],
    /// The side that the first of them has.
    first_side: Player,
    clock: Option<Clock>,
    /// The moves since the opening, each with the time that it took.
    pub(super) moves: Vec<(Choice, Duration)>,
    pub(super) end: End,
}

#[derive(Clone)]
pub enum End {
    ByTheRules(Ending),
    /// With the first side's result.
    Adjudicated(Outcome, &'static str),
    Forfeit(Forfeit),
}

/// A game that was lost off the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forfeit {
    /// 0 for the match's first-named player, and 1 for the other.
    pub player: usize,
    /// Whether its clock had run out, which is only a draw if the opponent cannot win. Otherwise it
    /// crashed, hung or played an illegal move.
    pub is_on_time: bool,
    /// What happened, in words.
    pub reason: String,
}

impl<'a> MatchGame<'a> {
    pub(super) fn new(
        number: u32,
        game: AnyGame,
        players: [&'a PlayerSpec; 2],
        first_side: Player,
        clock: Option<Clock>,
    ) -> Self {
        let (own_names, moves, end) =
            ([None, None], Vec::new(), End::Adjudicated(Outcome::Draw, "not begun"));
        Self { number, game, players, own_names, first_side, clock, moves, end }
    }

    pub(super) fn player_of(&self, side: Player) -> usize {
        usize::from(side != self.first_side)
    }

    /// The time control of a side: its player's own, or else the match's.
    pub(super) fn clock(&self, side: Player) -> Option<Clock> {
        self.players[self.player_of(side)].clock().or(self.clock)
    }

    /// Its place in the match, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The result for the match's first-named player.
    pub fn outcome(&self) -> Outcome {
        let outcome = self.ending().outcome;
        if self.first_side == Player::First { outcome } else { -outcome }
    }

    fn ending(&self) -> Ending {
        match self.end {
            End::ByTheRules(ending) => ending,
            End::Adjudicated(outcome, _) => Ending { outcome, rule: Rule::Recorded },
            End::Forfeit(Forfeit { is_on_time: true, .. }) => Ending::on_time(&self.game),
            End::Forfeit(Forfeit { player, .. }) => {
                let is_first_side = player == self.player_of(Player::First);
                Ending {
                    outcome: if is_first_side { Outcome::Loss } else { Outcome::Win },
                    rule: Rule::Recorded,
                }
            }
        }
    }

    /// Who lost it off the board and why, if anyone did.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        if let End::Forfeit(forfeit) = &self.end { Some(forfeit) } else { None }
    }

    /// Whether the referee ended it.
    pub fn is_adjudicated(&self) -> bool {
        matches!(self.end, End::Adjudicated(..))
    }

    /// The position at its end.
    pub fn position(&self) -> &AnyGame {
        &self.game
    }

    /// The game as text that `play` can load. Such texts, one after another, make a file of games.
    pub fn record(&self) -> String {
        let (sides, mut annotations) = ([Player::First, Player::Second], Annotations::default());
        let now = std::time::UNIX_EPOCH + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        annotations.add_tag("Event", "plyworks match");
        annotations
            .add_tag("Date", humantime::format_rfc3339(now).to_string()[..10].replace('-', "."));
        annotations.add_tag("Round", self.number);
        for side in sides {
            annotations.add_tag(self.game.player_name(side), self.name(self.player_of(side)));
        }
        let is_shared = self.clock(Player::First) == self.clock(Player::Second);
        for side in if is_shared { &sides[..1] } else { &sides } {
            let tag =
                format!("{}TimeControl", if is_shared { "" } else { self.game.player_name(*side) });
            self.clock(*side)
                .into_iter()
                .for_each(|clock| annotations.add_tag(&tag, clock_text(clock)));
        }
        let (termination, comment) = match &self.end {
            End::Forfeit(Forfeit { is_on_time: true, reason, .. }) => {
                ("time forfeit", Some(reason.clone()))
            }
            End::Forfeit(forfeit) => ("rules infraction", Some(forfeit.reason.clone())),
            End::Adjudicated(_, reason) => ("adjudication", Some((*reason).into())),
            End::ByTheRules(ending) => {
                // What follows a colon explains the rule to a beginner.
                let reason = self.game.view().explain(ending.rule);
                ("normal", reason.and_then(|reason| reason.split(':').next().map(String::from)))
            }
        };
        annotations.add_tag("Termination", termination);
        (annotations.comment, annotations.result) = (comment, Some(self.ending().outcome));
        let opening_plies = self.game.played().len() - self.moves.len();
        annotations.move_comments =
            (opening_plies..).zip(self.moves.iter().map(move_comment)).collect();
        of_match_game(&self.game, self.ending(), &annotations)
    }

    /// The name that it was given; else its own, if that tells it from its opponent.
    fn name(&self, player: usize) -> &str {
        let own =
            self.own_names[player].as_deref().filter(|_| self.own_names[0] != self.own_names[1]);
        own.filter(|_| !self.players[player].is_named()).unwrap_or(self.players[player].name())
    }
}

/// `+0.35/12 0.120s`, with the mover's score and the depth, as other referees write it.
fn move_comment((choice, time): &(Choice, Duration)) -> String {
    let score = choice.score.map(|score| match score {
        Estimate::EndIn(plies) => {
            format!("{}M{}", if plies < 0 { '-' } else { '+' }, plies.unsigned_abs())
        }
        _ => format!("{:+.2}", f64::from(score.lead()) / 100.0),
    });
    let thought = match (score, choice.depth) {
        (Some(score), Some(depth)) => format!("{score}/{depth} "),
        (Some(score), None) => format!("{score} "),
        (None, _) => String::new(),
    };
    format!("{thought}{:.3}s", time.as_secs_f64())
}
