//! Putting a puzzle's definition together, one part at a time.

use plyworks_search::Stop;
use plyworks_search::path::{self, Cost, Repeats, Report, Reversible};

use super::at::StateName;
use super::typed::{Heuristic, Typed};
use super::{At, NO_HEURISTIC, PuzzleNotation};
use crate::{Algorithm, Builder, Definition, Error, EvaluationInfo, Input};
use crate::{Presentation, Request, Start};

/// A [`Definition`] of the puzzle `P` in the making.
#[must_use = "`build` makes the definition"]
pub struct PuzzleBuilder<P: PuzzleNotation> {
    game: Builder<At<P>>,
    searches: Typed<P>,
}

impl Definition {
    /// A puzzle whose answer is a shortest path, which `open` sets up from these `inputs`. It may add
    /// warnings about what it assumed.
    ///
    /// ```
    /// use plyworks_registry::{Definition, PuzzleNotation, Registry, Request, Start};
    /// use plyworks_search::path::Puzzle;
    ///
    /// /// From 1 to 24, by adding one or by doubling.
    /// struct Doubling;
    ///
    /// impl Puzzle for Doubling {
    ///     type State = u32;
    ///     type Cost = u32;
    ///     fn start(&self) -> u32 { 1 }
    ///     fn successors(&self, &n: &u32) -> impl IntoIterator<Item = (u32, u32)> { [(n + 1, 1), (n * 2, 1)] }
    ///     fn is_goal(&self, &n: &u32) -> bool { n == 24 }
    /// }
    ///
    /// impl PuzzleNotation for Doubling {
    ///     fn state_name(&self, n: &u32) -> String { n.to_string() }
    /// }
    ///
    /// let doubling = Definition::puzzle("doubling", "from 1 to 24", &[], |_, _| Ok(Doubling))
    ///     .heuristic("doublings", "as if each move doubled", |_, &n| (24 / n).max(1).ilog2())
    ///     .build();
    /// let position = Registry::new().with(doubling).open("doubling", &Start::default())?;
    /// let found = position.puzzle().unwrap().solve(&Request::default())?;
    /// assert_eq!(found.line, ["2", "3", "6", "12", "24"]);
    /// # Ok::<(), plyworks_registry::Error>(())
    /// ```
    pub fn puzzle<P: PuzzleNotation>(
        name: &'static str,
        about: &'static str,
        inputs: &'static [Input],
        open: impl Fn(&Start, &mut Vec<String>) -> Result<P, Error> + Send + Sync + 'static,
    ) -> PuzzleBuilder<P> {
        let open = move |start: &Start, warnings: &mut _| open(start, warnings).map(At::new);
        let game = Self::builder_with(name, about, inputs, open);
        let game = game.puzzle(&["the player"]).presentation(StateName);
        PuzzleBuilder { game, searches: Typed::new() }
    }
}

impl<P: PuzzleNotation> PuzzleBuilder<P> {
    /// Adds a heuristic, which should never overestimate. Add the best one first.
    pub fn heuristic(
        self,
        name: &'static str,
        about: &'static str,
        estimate: impl Fn(&P, &P::State) -> P::Cost + Clone + Send + Sync + 'static,
    ) -> Self {
        self.heuristic_with(name, about, move |_, _| Ok(estimate.clone()))
    }

    /// Adds a heuristic that has to be made first, such as one that looks up a table. `make` is called
    /// for each search that needs it, and reports its progress to the request's watch.
    pub fn heuristic_with<H: Fn(&P, &P::State) -> P::Cost + 'static>(
        mut self,
        name: &'static str,
        about: &'static str,
        make: impl Fn(&P, &Request) -> Result<H, Stop> + Send + Sync + 'static,
    ) -> Self {
        let make = move |puzzle: &P, request: &Request| Ok(Box::new(make(puzzle, request)?) as _);
        let info = EvaluationInfo { name, about, is_added: false };
        self.searches.heuristics.push(Heuristic { info, make: Box::new(make) });
        self
    }

    /// Lets it be searched from both ends, and counted from its goals.
    pub fn reversible(mut self) -> Self
    where
        P: Reversible,
    {
        self.searches.bidirectional = Some(path::bidirectional);
        self.searches.census = path::census_to_goal;
        self
    }

    /// A faster form of an algorithm, which takes the state to start from and the heuristic's name.
    /// The textbook's runs where this gives `None`, and for traces and conventions.
    pub fn tuned(
        mut self,
        algorithm: Algorithm,
        search: impl Fn(&P, &P::State, &str, &Request) -> Option<Report<P::State, P::Cost>>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        self.searches.tuned = Some((algorithm, Box::new(search)));
        self
    }

    /// The algorithm and the heuristic that find the cheapest path most quickly. By default they are
    /// `astar` with the first heuristic, or failing one, `ucs`.
    pub fn solve_with(mut self, quickest: fn(&P, &P::State) -> (Algorithm, &'static str)) -> Self {
        self.searches.quickest = Some(quickest);
        self
    }

    /// The heuristic for traces, if the quickest is not one that can be worked by hand.
    #[doc(hidden)]
    pub fn trace_with(mut self, heuristic: &'static str) -> Self {
        self.searches.traced_heuristic = Some(heuristic);
        self
    }

    /// The algorithms that `compare` shows unless others are asked for; by default all.
    #[doc(hidden)]
    pub fn compare_with(mut self, algorithms: &'static [Algorithm]) -> Self {
        self.searches.compared = Some(algorithms);
        self
    }

    /// What A* does with a state that it reaches again. By default it reopens one that has become
    /// cheaper, and so is right with any heuristic that never overestimates.
    #[doc(hidden)]
    pub fn a_star_repeats(mut self, repeats: Repeats) -> Self {
        self.searches.a_star_repeats = repeats;
        self
    }

    /// Lets `exercise` set it. `position` makes one from a seed that is small enough to work by hand.
    pub fn exercises(mut self, position: fn(u64) -> String) -> Self {
        self.searches.exercises = Some(position);
        self
    }

    /// How it is typed and shown.
    pub fn presentation(self, presentation: impl Presentation<At<P>>) -> Self {
        Self { game: self.game.presentation(presentation), ..self }
    }

    /// The definition, with every search for a path. They are compiled in the crate that calls this.
    pub fn build(self) -> Definition {
        let Self { game, searches } =
            self.heuristic(NO_HEURISTIC, "0 everywhere", |_, _| P::Cost::ZERO);
        let heuristics = searches.heuristics.iter().map(|heuristic| heuristic.info).collect();
        let can_run = |&algorithm: &Algorithm| searches.textbook(algorithm).is_some();
        let algorithms = Algorithm::all().filter(can_run).collect();
        game.build_puzzle(algorithms, heuristics, Box::new(searches))
    }
}
