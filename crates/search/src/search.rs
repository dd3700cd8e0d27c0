//! Sets a search up, and runs any textbook algorithm on it.

use rustc_hash::FxHashSet;

use crate::budget::Budget;
use crate::sort;
use crate::textbook::{Algorithm, Answered, alphabeta};
use crate::walk::{
    Arrange, Depth, Halted, Instrumentation, Observed, Place, Plain, Reason, Setup, Walk, Walker,
};
use crate::{
    Conventions, Evaluation, Event, Game, Goal, Hints, Limits, MAX_DEPTH, Observer, Order,
};
use crate::{Outcomes, Report, SearchError, Symmetric, Window};

/// Drops each move that leads to a mirror image of what an earlier move leads to.
type MergeMirrors<G> = fn(&G, &mut Vec<<G as Game>::Move>);

/// An algorithm, ready to start on a walk.
type Start<'a, W> = &'a dyn Fn(&mut W, Depth, Window<<W as Walk>::Score>) -> Answered<W>;

/// A position, and how to search it.
///
/// By default the search goes to the end of the game, scores only wins, draws and losses, and starts
/// from an infinite window, as in the books.
#[derive(Clone)]
pub struct Search<G: Game, E = Outcomes, H = ()> {
    pub(crate) game: G,
    evaluation: E,
    hints: H,
    pub(crate) settings: Settings<G>,
}

#[derive(Clone)]
pub(crate) struct Settings<G: Game> {
    pub limits: Limits,
    pub conventions: Conventions,
    setup: Setup,
    within_bounds: bool,
    merge_mirrors: Option<MergeMirrors<G>>,
}

impl<G: Game> Search<G> {
    /// A search from this position.
    pub fn new(game: G) -> Self {
        let settings = Settings {
            limits: Limits::default(),
            conventions: Conventions::default(),
            setup: Setup::default(),
            within_bounds: false,
            merge_mirrors: None,
        };
        Self { game, evaluation: Outcomes, hints: (), settings }
    }
}

impl<G: Game, E: Evaluation<G>, H: Hints<G>> Search<G, E, H> {
    /// Scores positions with this evaluation.
    pub fn evaluation<F: Evaluation<G>>(self, evaluation: F) -> Search<G, F, H> {
        Search { game: self.game, evaluation, hints: self.hints, settings: self.settings }
    }

    /// Gives these hints to the algorithms that order moves, and to quiescence.
    pub fn hints<I: Hints<G>>(self, hints: I) -> Search<G, E, I> {
        Search { game: self.game, evaluation: self.evaluation, hints, settings: self.settings }
    }

    /// Sets all limits.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.settings.limits = limits;
        self
    }

    /// Looks only so many plies ahead.
    pub fn depth(mut self, plies: u32) -> Self {
        self.settings.limits.depth = Some(plies);
        self
    }

    /// Follows a course's conventions.
    pub fn conventions(mut self, conventions: Conventions) -> Self {
        self.settings.conventions = conventions;
        self
    }

    /// Says whether a faster win is a better one.
    pub fn goal(mut self, goal: Goal) -> Self {
        self.settings.setup.goal = goal;
        self
    }

    /// Follows the hints' noisy moves beyond the depth limit, until the position is quiet.
    pub fn quiescence(mut self, on: bool) -> Self {
        self.settings.setup.quiescence = on;
        self
    }

    /// Starts from the window of the evaluation's [`bounds`](Evaluation::bounds), so that the search
    /// ends as soon as it has a win. From an infinite window it would look on for something better.
    pub fn within_bounds(mut self, on: bool) -> Self {
        self.settings.within_bounds = on;
        self
    }

    /// Of the moves that lead to mirror images of one position, tries only the first.
    pub fn merge_mirrors(mut self) -> Self
    where
        G: Symmetric,
    {
        self.settings.merge_mirrors = Some(|game, moves| {
            let (mut game, mut seen) = (game.clone(), FxHashSet::default());
            moves.retain(|&mv| {
                let undo = game.play(mv);
                let key = game.canonical_key();
                game.undo(undo);
                seen.insert(key)
            });
        });
        self
    }

    /// Runs the algorithm.
    pub fn run(&self, algorithm: &impl Algorithm<G>) -> Result<Report<G::Move>, SearchError> {
        let Settings { conventions, merge_mirrors, .. } = self.settings;
        if conventions == Conventions::default() && merge_mirrors.is_none() {
            self.run_plain(algorithm, &mut |_| ())
        } else {
            self.observe(algorithm, &mut |_: Event<'_, G::Move>| ())
        }
    }

    /// [`run`](Self::run) under the usual conventions, whichever were set. A program that calls only
    /// this has each algorithm compiled once, not twice.
    #[doc(hidden)]
    pub fn run_plain(
        &self,
        algorithm: &impl Algorithm<G>,
        on_depth: &mut dyn FnMut(&Report<G::Move>),
    ) -> Result<Report<G::Move>, SearchError> {
        self.run_in(Plain { on_depth }, &|walk, depth, window| {
            algorithm.search(walk, depth, window)
        })
    }

    /// Runs the algorithm, and tells the observer of each step.
    pub fn observe(
        &self,
        algorithm: &impl Algorithm<G>,
        observer: &mut dyn Observer<G::Move>,
    ) -> Result<Report<G::Move>, SearchError> {
        let conventions = self.settings.conventions;
        let instrumentation = Observed { conventions, arrange: self, observer };
        self.run_in(instrumentation, &|walk, depth, window| algorithm.search(walk, depth, window))
    }

    /// `search` is `dyn` so that this is compiled once, and not again for each algorithm.
    #[inline(never)]
    fn run_in<'a, M: Instrumentation<G, E>>(
        &'a self,
        instrumentation: M,
        search: Start<'_, Walker<'a, G, E, H, M>>,
    ) -> Result<Report<G::Move>, SearchError> {
        let Self { game, evaluation, hints, settings: Settings { limits, setup, .. } } = self;
        let (budget, depth) =
            (&Budget::new(limits), Depth::root(limits.depth.unwrap_or(MAX_DEPTH)));
        let mut walker =
            Walker::new(Place { game, evaluation, budget, depth }, hints, *setup, instrumentation);
        let window = if self.settings.within_bounds { walker.bounds() } else { Window::infinite() };
        let answer = search(&mut walker, depth, window);

        let report = walker.report(answer.ok());
        match walker.take_reason() {
            Some(Reason::Unscored(why)) => Err(SearchError::Unscored(why)),
            Some(Reason::NoMoves(dead_end)) => Err(SearchError::NoMoves(dead_end)),
            _ => Ok(Report { depth: report.depth.or(limits.depth), ..report }),
        }
    }
}

impl<G: Game, E: Evaluation<G>, H: Hints<G>> Arrange<G, E> for Search<G, E, H> {
    fn arrange(&self, place: Place<'_, G, E>, moves: &mut Vec<G::Move>) -> Result<(), Reason> {
        if let Some(merge_mirrors) = self.settings.merge_mirrors {
            merge_mirrors(place.game, moves);
        }
        let order = self.settings.conventions.order;
        if order == Order::Natural {
            return Ok(());
        }
        let below = place.depth.next();
        let plain = Plain { on_depth: &mut |_: &Report<G::Move>| () };
        let mut oracle = Walker::new(place, &self.hints, self.settings.setup, plain);
        let valued = moves.iter().map(|&mv| {
            let value =
                oracle.child(mv, Window::infinite(), |walk, all| alphabeta(walk, below, all))?;
            Ok((if order == Order::Best { -value } else { value }, mv))
        });
        let mut ranked = valued
            .collect::<Result<Vec<_>, Halted>>()
            .map_err(|Halted| oracle.take_reason().expect("a walk halts for a reason"))?;
        sort::by_key(&mut ranked, |&(rank, _)| rank);
        *moves = ranked.into_iter().map(|(_, mv)| mv).collect();
        Ok(())
    }
}
