//! The one [`Walk`]: a game, its evaluation and hints, a budget and the counters.

use super::{Best, Depth, Halted, Instrumentation, Place, Walk};
use crate::budget::Budget;
use crate::textbook::{Answer, Certainty, quiescence};
use crate::{Conventions, DeadEnd, Report, Score, Stop, WIN, Window};
use crate::{Counts, Cut, Evaluation, Event, Game, Goal, Hints, MAX_DEPTH, Outcome, Player};

/// Why a walk halted.
#[derive(Clone, Debug)]
pub enum Reason {
    Limit(Stop),
    Unscored(String),
    NoMoves(DeadEnd),
}

/// The choices that decide what a leaf is worth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub goal: Goal,
    pub quiescence: bool,
}

pub struct Walker<'a, G: Game, E, H, M> {
    game: G,
    evaluation: E,
    hints: &'a H,
    instrumentation: M,
    setup: Setup,
    budget: Budget,
    root_player: Player,
    counts: Counts,
    last_noted: Option<G::Move>,
    /// Whether a value has rested on an estimate, rather than on finished games alone.
    met_horizon: bool,
    reason: Option<Reason>,
}

impl<'a, G: Game, E: Evaluation<G>, H: Hints<G>, M: Instrumentation<G, E>> Walker<'a, G, E, H, M> {
    pub fn new(place: Place<'_, G, E>, hints: &'a H, setup: Setup, instrumentation: M) -> Self {
        Self {
            game: place.game.clone(),
            evaluation: place.evaluation.clone(),
            hints,
            instrumentation,
            setup,
            budget: place.budget.aside(),
            root_player: place.game.to_move(),
            counts: Counts::default(),
            last_noted: None,
            met_horizon: false,
            reason: None,
        }
    }

    /// Why the walk halted, if it did.
    pub fn take_reason(&mut self) -> Option<Reason> {
        self.reason.take()
    }

    /// The outcome that a root value proves, with its distance if the goal counts that.
    fn proof(&self, value: f64) -> Option<(Outcome, Option<u32>)> {
        let outcome = match value {
            0.0 => Outcome::Draw,
            ..0.0 => Outcome::Loss,
            _ => Outcome::Win,
        };
        match self.setup.goal {
            Goal::Fastest if value.abs() >= f64::from(WIN - MAX_DEPTH as i32) => {
                Some((outcome, Some((f64::from(WIN) - value.abs()) as u32)))
            }
            Goal::Outcome | Goal::Margin
                if outcome != Outcome::Draw && value == self.result(outcome) =>
            {
                Some((outcome, None))
            }
            _ => (!self.met_horizon).then_some((outcome, None)),
        }
    }

    /// What the evaluation gives for an outcome, however far off it is.
    fn result(&self, outcome: Outcome) -> f64 {
        self.evaluation.result(&self.game, outcome).to_f64()
    }

    /// Counts the node as visited, and returns its value if the game is over.
    #[inline]
    pub fn visit(
        &mut self,
        depth: Depth,
        window: Window<E::Score>,
    ) -> Result<Option<E::Score>, Halted> {
        self.budget.spend_node().map_err(|stop| self.halt(stop))?;
        self.note(|| Event::Enter(window.to_f64()));
        let Some(outcome) = self.game.outcome() else { return Ok(None) };
        self.check_scorable()?;
        let value = match self.setup.goal {
            Goal::Outcome | Goal::Margin => self.evaluation.result(&self.game, outcome),
            Goal::Fastest => {
                std::hint::cold_path();
                ((WIN - depth.ply as i32) * outcome as i32).into()
            }
        };
        Ok(Some(self.leaf(value, depth)))
    }

    pub fn estimate(&mut self) -> Result<E::Score, Halted> {
        self.check_scorable()?;
        self.met_horizon = true;
        Ok(self.evaluation.estimate(&self.game))
    }

    /// Counts the node as a leaf, and passes its value on.
    #[inline]
    pub fn leaf(&mut self, value: E::Score, depth: Depth) -> E::Score {
        self.counts.leaves += 1;
        self.counts.deepest = self.counts.deepest.max(depth.ply);
        self.note(|| Event::Leaf(value.to_f64()));
        value
    }

    /// Kept out of line, so that the common path through `enter` stays small.
    #[cold]
    fn value_at_horizon(
        &mut self,
        depth: Depth,
        window: Window<E::Score>,
    ) -> Result<E::Score, Halted> {
        if self.setup.quiescence {
            return quiescence(self, depth, window);
        }
        let estimate = self.estimate()?;
        Ok(self.leaf(estimate, depth))
    }

    #[inline]
    fn check_scorable(&mut self) -> Result<(), Halted> {
        match self.evaluation.refusal(&self.game) {
            None => Ok(()),
            Some(why) => Err(self.halt_for(Reason::Unscored(why))),
        }
    }

    #[cold]
    fn halt_for(&mut self, reason: Reason) -> Halted {
        self.reason = Some(reason);
        Halted
    }
}

impl<G: Game, E: Evaluation<G>, H: Hints<G>, M: Instrumentation<G, E>> Walk
    for Walker<'_, G, E, H, M>
{
    type Game = G;
    type Move = G::Move;
    type Moves = M::Moves;
    type Score = E::Score;

    #[inline]
    fn game(&self) -> &G {
        &self.game
    }

    fn hints(&self) -> &impl Hints<G> {
        self.hints
    }

    fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    fn bounds(&self) -> Window<E::Score> {
        match self.setup.goal {
            Goal::Outcome | Goal::Margin => self.evaluation.bounds(&self.game),
            Goal::Fastest => {
                let soonest = self.hints.soonest_win(&self.game).min(MAX_DEPTH);
                Window { alpha: (-WIN).into(), beta: (WIN - soonest as i32).into() }
            }
        }
    }

    #[inline]
    fn is_roots_turn(&self) -> bool {
        self.game.to_move() == self.root_player
    }

    #[inline]
    fn enter(
        &mut self,
        depth: Depth,
        window: Window<E::Score>,
    ) -> Result<Option<E::Score>, Halted> {
        match self.visit(depth, window)? {
            None if depth.is_used_up() => self.value_at_horizon(depth, window).map(Some),
            value => Ok(value),
        }
    }

    #[inline]
    fn moves(&mut self, depth: Depth) -> Result<M::Moves, Halted> {
        let Self { game, evaluation, budget, .. } = self;
        let moves = self.instrumentation.moves(Place { game, evaluation, budget, depth });
        moves.map_err(|reason| self.halt_for(reason))
    }

    #[inline]
    fn after<T>(&mut self, mv: G::Move, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.note(|| Event::Descend(mv));
        self.evaluation.play(&self.game, mv);
        let undo = self.game.play(mv);
        let result = visit(self);
        self.game.undo(undo);
        self.evaluation.undo();
        if let Some(Reason::NoMoves(dead_end)) = &mut self.reason {
            dead_end.prepend(&self.game, mv);
        }
        self.note(|| Event::Ascend);
        result
    }

    #[inline]
    fn conventions(&self) -> Conventions {
        self.instrumentation.conventions()
    }

    #[inline]
    fn reaches(&self, value: E::Score, beta: E::Score) -> bool {
        match self.conventions().cut {
            Cut::AtLeast => value >= beta,
            Cut::Greater => value > beta,
        }
    }

    fn is_settled(&self, value: E::Score, depth: u32) -> bool {
        // Quiescence can see a win beyond the horizon, and then a faster one may yet turn up.
        let is_fastest = |(_, plies): (_, Option<u32>)| plies.is_none_or(|plies| plies <= depth);
        self.proof(value.to_f64()).is_some_and(is_fastest)
    }

    fn report(&self, answer: Option<Answer<G::Move>>) -> Report<G::Move> {
        let counts = Counts { nodes: self.budget.nodes(), ..self.counts };
        let stop = match self.reason {
            Some(Reason::Limit(stop)) => Some(stop),
            _ => None,
        };
        let spent = Report { counts, stop, time: self.budget.elapsed(), ..Report::default() };
        let Some(Answer { value, line, depth, certainty }) = answer else { return spent };
        let proof = self.proof(value).filter(|_| certainty == Certainty::Exact && stop.is_none());
        let (outcome, plies) = (proof.map(|proof| proof.0), proof.and_then(|proof| proof.1));
        // The distance has a field of its own, so the score is that of any win.
        let score =
            outcome.filter(|_| plies.is_some()).map_or(value, |outcome| self.result(outcome));
        Report { score: Some(score), outcome, plies, line, depth, ..spent }
    }

    fn forget_horizon(&mut self) {
        self.met_horizon = false;
    }

    fn halt(&mut self, stop: Stop) -> Halted {
        self.halt_for(Reason::Limit(stop))
    }

    #[inline]
    fn note<'e>(&mut self, event: impl FnOnce() -> Event<'e, G::Move>)
    where
        G::Move: 'e,
    {
        if let Some(observer) = self.instrumentation.observer() {
            observer.observe(event());
        }
    }

    fn note_depth(&mut self, report: &Report<G::Move>) {
        self.instrumentation.note_depth(report);
    }

    #[inline]
    fn note_cutoff(
        &mut self,
        best: Best<G::Move, E::Score>,
        window: Window<E::Score>,
        tried: usize,
    ) {
        self.last_noted = best.mv;
        self.counts.cutoffs += 1;
        self.counts.first_move_cutoffs += u64::from(tried == 0);
        self.note(|| Event::Cutoff {
            best_move: best.mv,
            value: best.value.to_f64(),
            window: window.to_f64(),
        });
    }

    #[inline]
    fn note_update(&mut self, best: Best<G::Move, E::Score>, window: Window<E::Score>) {
        self.last_noted = best.mv;
        self.note(|| Event::Update {
            best_move: best.mv,
            value: best.value.to_f64(),
            window: window.to_f64(),
        });
    }

    fn note_table_hit(&mut self, best: Best<G::Move, E::Score>) {
        self.last_noted = best.mv;
        self.counts.table_hits += 1;
        self.note(|| Event::TableHit(best.value.to_f64()));
    }

    fn best(&self, value: E::Score) -> Best<G::Move, E::Score> {
        Best { value, mv: self.last_noted }
    }
}
