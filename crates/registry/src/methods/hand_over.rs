//! Near the end of a scored game, the engine hands over to the solver, and so plays perfectly.

use std::time::Duration;

use plyworks_search::engine::Level;
use plyworks_search::{Goal, Keyed, Notation};

use super::{Found, Job, Methods, Mode};
use crate::Request;

/// A rough pace of the solver, by which to tell whether a proof fits into the time.
const NODES_PER_SECOND: f64 = 4e6;
/// A proof settles the rest of the game, so it may take this share of what is left on a clock.
const SHARE_OF_CLOCK: u32 = 4;

/// When the engine with one evaluation hands over.
pub struct HandOver<G> {
    pub evaluation: &'static str,
    point: i32,
    usual_nodes: fn(&G) -> u64,
}

impl<G: Notation + Keyed> Methods<G> {
    /// Lets the engine with that evaluation hand over to the [solver](Self::margin_solver), where
    /// the `usual_nodes` of a proof are within its limits. A margin of 1 is scored as `point`.
    ///
    /// It does so only at the full level, for one line, and without a limit on the depth. The solver
    /// gets half of the limits, and if it fails the engine searches with the rest.
    pub fn hand_over(
        self,
        evaluation: &'static str,
        point: i32,
        usual_nodes: fn(&G) -> u64,
    ) -> Self {
        Self { hand_over: Some(HandOver { evaluation, point, usual_nodes }), ..self }
    }
}

impl<G: Keyed> HandOver<G> {
    pub fn run(
        &self,
        solver: impl Fn(Job<'_, '_, G>) -> Found,
        engine: impl Fn(Job<'_, '_, G>) -> Found,
        mut job: Job<'_, '_, G>,
    ) -> Found {
        let is_traced = matches!(job.mode, Mode::Trace(_));
        let Some(attempt) = self.attempt(job.game, job.request).filter(|_| !is_traced) else {
            return engine(job);
        };
        let (mut report, _) =
            solver(Job { request: &attempt, mode: Mode::Run, added: None, ..job })?;
        let Some(margin) = report.margin.filter(|_| !report.line.is_empty()) else {
            let mut rest = job.request.after(&report);
            rest.engine.clock.iter_mut().for_each(|clock| {
                clock.remaining = clock.remaining.saturating_sub(report.time);
            });
            let (mut found, trace) = engine(Job { request: &rest, ..job })?;
            found.counts.nodes += report.counts.nodes;
            found.time += report.time;
            return Ok((found, trace));
        };
        report.score = Some(f64::from(margin) * f64::from(self.point));
        report.depth = Some(report.line.len() as u32);
        if let Mode::Deepen(on_depth) = &mut job.mode {
            on_depth(report.clone());
        }
        Ok((report, None))
    }

    /// What to ask of the solver, if it stands a chance.
    fn attempt(&self, game: &G, request: &Request) -> Option<Request> {
        let Request { limits, engine, .. } = request;
        if engine.level != Level::FULL || engine.lines > 1 || limits.depth.is_some() {
            return None;
        }
        let on_clock = engine.clock.map(|clock| clock.remaining / SHARE_OF_CLOCK);
        let time = limits.time.map(|time| time / 2).into_iter().chain(on_clock).min();
        let nodes = limits.nodes.map(|nodes| nodes / 2);
        let in_time = |time: Duration| (time.as_secs_f64() * NODES_PER_SECOND) as u64;
        let reach = nodes.into_iter().chain(time.map(in_time)).min()?;

        let mut attempt = request.clone();
        (attempt.limits.time, attempt.limits.nodes) = (time, nodes);
        attempt.goal = Some(Goal::Margin);
        ((self.usual_nodes)(game) <= reach).then_some(attempt)
    }
}
