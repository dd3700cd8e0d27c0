//! Where there is no second thread, as in a browser, a search is stopped by polling.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;

use plyworks_search::engine::{Engine, Request};
use plyworks_search::solver::{Plain, Solver};
use plyworks_search::textbook::AlphaBeta;
use plyworks_search::{Game, Goal, Keyed, Limits, Outcome, Outcomes, Player, Search, Stop, Watch};

/// A game that never ends, and seldom repeats a position.
#[derive(Clone)]
struct Endless(u64, Player);

impl Game for Endless {
    type Move = u64;
    type Moves = std::ops::Range<u64>;
    type Undo = Self;

    fn to_move(&self) -> Player {
        self.1
    }

    fn moves(&self) -> Self::Moves {
        1..31
    }

    fn play(&mut self, mv: u64) -> Self {
        std::mem::replace(self, Self(self.0.wrapping_mul(31).wrapping_add(mv), !self.1))
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }
}

impl Keyed for Endless {
    type Key = (u64, Player);

    fn key(&self) -> Self::Key {
        (self.0, self.1)
    }
}

const START: Endless = Endless(0, Player::First);

/// Limits that stop a search at its fifth poll, and check that each poll is on this thread.
fn five_polls() -> Limits {
    let (caller, polls) = (thread::current().id(), AtomicU32::new(0));
    let mut limits = Limits::default();
    limits.nodes = Some(100_000);
    limits.watch = Watch::until(move || {
        assert_eq!(thread::current().id(), caller);
        polls.fetch_add(1, Relaxed) >= 4
    });
    limits
}

#[test]
fn the_engine_is_stopped_by_polling_and_still_gives_a_move() {
    let request = Request::from(five_polls());
    let analysis = Engine::new(Outcomes, (), 1 << 16).search(&START, &request, |_| {});
    assert_eq!(analysis.stop, Some(Stop::Interrupted));
    assert!(analysis.best_move().is_some());
}

#[test]
fn the_solver_is_stopped_by_polling() {
    let report = Solver::new(Plain::new(()), 1 << 16).solve(&START, Goal::Outcome, &five_polls());
    assert_eq!(report.stop, Some(Stop::Interrupted));
}

#[test]
fn a_textbook_search_is_stopped_by_polling() {
    let report = Search::new(START).limits(five_polls()).depth(20).run(&AlphaBeta).unwrap();
    assert_eq!(report.stop, Some(Stop::Interrupted));
}
