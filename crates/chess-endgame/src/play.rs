//! What the tables tell those who play: the whole answer for a position, or a value for the engine.

use plyworks_chess::{Chess, Move, Position};
use plyworks_search::retrograde::Value;
use plyworks_search::retrograde::line::{self, Lookup};
use plyworks_search::{Limits, Report};
use web_time::Instant;

use crate::{Ending, FEW_MEN, MOST_MEN, Missing, Tablebase, fifty_moves};

impl Tablebase {
    /// The value, at most `length` moves of best play, and what the rules for a draw do to them; or
    /// `None` if a table is missing.
    ///
    /// Small tables are built on the way, unless there is a limit on the time or the nodes.
    pub fn answer(
        &self,
        game: &Chess,
        length: usize,
        limits: &Limits,
        threads: usize,
    ) -> Option<Report<Move>> {
        let (started, may_build) =
            (Instant::now(), limits.time.is_none() && limits.nodes.is_none());
        let mut report = loop {
            match line::report(game, self, length) {
                Ok(mut report) => {
                    report.caveat = fifty_moves::caveat(self, game);
                    break report;
                }
                Err(Missing::Table(ending)) if may_build && ending.men() <= FEW_MEN => {
                    let get = || self.table(ending, limits, threads);
                    if let Err(stop) = limits.watch.stage("endgame tables", 0, get) {
                        let mut report = Report::default();
                        report.stop = Some(stop);
                        break report;
                    }
                }
                Err(_) => return None,
            }
        };
        report.time = started.elapsed();
        Some(report)
    }

    /// The table for want of which there is no [`answer`](Self::answer).
    pub fn missing_for(&self, game: &Chess) -> Option<Ending> {
        match line::report(game, self, usize::MAX) {
            Err(Missing::Table(ending)) => Some(ending),
            _ => None,
        }
    }

    /// The value, if a table has it and the fifty-move rule cannot change it.
    #[inline]
    pub fn foresee(&self, game: &Chess) -> Option<Value> {
        let position = game.position();
        // The engine asks at every node, and nearly all end here.
        if position.occupied().len() as usize > MOST_MEN {
            return None;
        }
        self.probe(position).ok().filter(|&value| fifty_moves::is_out_of_reach(position, value))
    }
}

impl Lookup<Chess> for Tablebase {
    type Error = Missing;

    fn value(&self, game: &Chess) -> Result<Value, Missing> {
        self.probe(game.position())
    }

    /// A draw can often be kept by giving a piece away. This takes men, and keeps its own. Next
    /// to that, it resets the count of the fifty-move rule.
    fn preference(&self, game: &Chess, mv: Move) -> i32 {
        let prize = |position: &Position, mv| {
            position.captured(mv).map_or(0, |role| 1 + role.index() as i32)
        };
        let next = game.position().after(mv);
        let is_sound = |&reply: &Move| !matches!(self.probe(&next.after(reply)), Ok(Value::Win(_)));
        let captures = next.legal_moves().into_iter().filter(|&reply| prize(&next, reply) > 0);
        let loss = captures.filter(is_sound).map(|reply| prize(&next, reply)).max();
        2 * (prize(game.position(), mv) - loss.unwrap_or(0)) + i32::from(next.halfmove_clock() == 0)
    }
}
