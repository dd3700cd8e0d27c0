//! The value of every move: an estimate at first, and a proof where one is within reach.

use std::cmp::Ordering;
use std::time::Duration;

use itertools::Itertools;
use plyworks_registry::DEFAULT_TIME;
use plyworks_search::sort::InOrder;
use plyworks_search::{Goal, Limits, Outcome, Report};
use web_time::Instant;

use super::positions::seen_from_before;
use crate::{Algorithm, AnyGame, LabError, NamedMove, Request};

/// Estimates and proofs take turns, each so many times as long as the last. Whichever suits the
/// position then gets a fair part of the time, and an easy position is answered at once.
const FIRST_TURN: Duration = Duration::from_millis(40);
const GROWTH: u32 = 4;
/// Each line takes a search of its own.
const MOST_LINES: usize = 64;

/// What is known so far about the moves of a position.
pub struct Exploration {
    moves: Vec<Value>,
    /// That of the estimates.
    pub depth: Option<u32>,
    /// Of all searches together.
    pub nodes: u64,
}

struct Value {
    /// Counted from before the move, with which its line begins.
    report: Report<NamedMove>,
    knowledge: Knowledge,
}

#[derive(Clone, Copy, PartialEq)]
enum Knowledge {
    Estimate,
    /// Who wins, but not yet how soon, or in a scored game by how much.
    Outcome,
    All,
}

type Listener<'a> = &'a mut dyn FnMut(&Exploration);

impl AnyGame {
    /// Values every move until all are proven or the time is up, and calls `tell` as it learns more.
    #[doc(hidden)]
    pub fn explore(&self, limits: &Limits, tell: Listener) -> Result<Exploration, LabError> {
        let unknown = |mv| {
            let mut report = Report::default();
            report.line = vec![mv];
            Value { report, knowledge: Knowledge::Estimate }
        };
        let moves = self.moves().into_iter().map(unknown).collect();
        let mut found = Exploration { moves, depth: None, nodes: 0 };
        // Each has a table of its own.
        let [mut estimate, mut outcome, mut degree] = [(); 3].map(|()| {
            let mut request = Request::default();
            (request.limits, request.cache) = (limits.clone(), Some(Default::default()));
            (request.limits.memory, request.limits.watch) =
                (limits.memory / 3, limits.watch.part());
            request
        });
        (estimate.algorithm, estimate.cache) = (Some(Algorithm::Engine), None);
        estimate.engine.lines = found.moves.len().min(MOST_LINES);
        degree.goal = Some(if self.info().is_scored { Goal::Margin } else { Goal::Fastest });

        let has_engine =
            self.info().algorithms.contains(&Algorithm::Engine) && !self.info().has_payoffs;
        // A table cannot see a draw by repetition, and there the engine finds the short wins sooner.
        let proves = !has_engine || !self.info().ends_by_history;
        let (started, time) = (Instant::now(), limits.time.unwrap_or(DEFAULT_TIME));
        let left = || time.saturating_sub(started.elapsed());
        let mut turn = if proves { FIRST_TURN } else { time };
        while !found.is_exact() && !left().is_zero() && !limits.watch.is_stopped() {
            if has_engine && found.moves.iter().any(|it| it.knowledge == Knowledge::Estimate) {
                estimate.limits.time = Some(turn.min(left()));
                found.estimate(self, &estimate, tell)?;
            }
            if !proves {
                break;
            }
            found.prove(self, [&mut outcome, &mut degree], turn.min(left()))?;
            tell(&found);
            turn = turn.saturating_mul(GROWTH);
        }
        Ok(found)
    }
}

impl Exploration {
    /// Whether every value is proven.
    pub fn is_exact(&self) -> bool {
        self.moves.iter().all(|value| value.knowledge == Knowledge::All)
    }

    /// A quick win, a slow one, draws and estimates, what is unknown, a slow loss, a quick one.
    pub fn best_first(&self, game: &AnyGame) -> Vec<&Report<NamedMove>> {
        let sign = if game.scored_for() == game.to_move() { 1.0 } else { -1.0 };
        let merit = |report: &Report<NamedMove>| {
            let plies = report.plies.map_or(f64::INFINITY, f64::from);
            let margin = report.margin.map(f64::from);
            match (report.outcome.filter(|_| !game.info().has_payoffs), report.score) {
                (Some(Outcome::Win), Some(minus_cost)) if game.puzzle().is_some() => {
                    (3, minus_cost)
                }
                (Some(Outcome::Win), _) => (3, margin.unwrap_or(-plies)),
                (Some(Outcome::Draw), _) => (2, 0.0),
                (None, Some(score)) => (2, sign * score),
                (None, None) => (1, 0.0),
                (Some(Outcome::Loss), _) => (0, margin.unwrap_or(plies)),
            }
        };
        let reports = self.moves.iter().map(|value| &value.report);
        reports
            .in_order_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(Ordering::Equal))
            .collect()
    }

    fn estimate(
        &mut self,
        game: &AnyGame,
        request: &Request,
        tell: Listener,
    ) -> Result<(), LabError> {
        let (before, mut lines) = (self.nodes, Vec::<Report<NamedMove>>::new());
        let mut told = None;
        let finding = game.analyze(request, |finding| {
            // The lines of a depth come one by one, and are shown together.
            lines.retain(|line| line.depth == finding.report.depth);
            lines.push(finding.report.clone());
            self.nodes = before + finding.report.counts.nodes;
            if lines.len() == request.engine.lines && self.take(&lines) {
                told = self.depth;
                tell(self);
            }
        })?;
        self.nodes = before + finding.report.counts.nodes;
        // The engine may keep to fewer moves than were asked for.
        if told < finding.report.depth {
            self.take(&[vec![finding.report], finding.alternatives].concat());
        }
        Ok(())
    }

    /// Keeps the estimates of one depth, unless deeper ones are known.
    fn take(&mut self, lines: &[Report<NamedMove>]) -> bool {
        if lines[0].depth <= self.depth {
            return false;
        }
        self.depth = lines[0].depth;
        for Value { report, .. } in
            self.moves.iter_mut().filter(|it| it.knowledge == Knowledge::Estimate)
        {
            match lines.iter().find(|line| line.best_move() == report.best_move()) {
                Some(line) => report.clone_from(line),
                None => (report.score, report.outcome, report.plies) = (None, None, None),
            }
        }
        true
    }

    /// Shares the time among the moves that are not proven yet.
    fn prove(
        &mut self,
        game: &AnyGame,
        [outcome, degree]: [&mut Request; 2],
        time: Duration,
    ) -> Result<(), LabError> {
        let has_degrees = !game.info().has_payoffs && !game.info().is_puzzle();
        let open = self.moves.iter_mut().filter(|it| it.knowledge != Knowledge::All).collect_vec();
        let (started, count) = (Instant::now(), open.len() as u32);
        for (value, waiting) in open.into_iter().zip((1..=count).rev()) {
            let next = game.after(&value.report.line[0])?;
            while value.knowledge != Knowledge::All {
                let is_first = value.knowledge == Knowledge::Estimate;
                let request = if is_first { &mut *outcome } else { &mut *degree };
                request.limits.time = Some(time.saturating_sub(started.elapsed()) / waiting);
                let report = next.solve(request)?.report;
                self.nodes += report.counts.nodes;
                if report.score.is_none() && report.outcome.is_none() {
                    break;
                }
                let goes_on = is_first && has_degrees && report.outcome != Some(Outcome::Draw);
                value.knowledge = if goes_on { Knowledge::Outcome } else { Knowledge::All };
                value.report = seen_from_before(game, &next, value.report.line[0].clone(), report);
            }
        }
        Ok(())
    }
}
