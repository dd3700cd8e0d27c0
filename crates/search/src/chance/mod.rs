//! Games with dice or cards, and expectiminimax.
//!
//! A [`ChanceGame`] is deliberately not a [`Game`](crate::Game): alpha-beta would compile for it and
//! give a wrong answer.

mod adapter;
mod expectiminimax;
mod star1;
mod sum;

use std::fmt::Debug;
use std::hash::Hash;

use adapter::{Dealt, Payoffs};
pub(crate) use sum::Sum;

use crate::textbook::{Algorithm, Answer, Answered, Certainty};
use crate::trace::{Trace, View};
use crate::walk::{Depth, Walk};
use crate::{Conventions, Direction, Limits, Player, Real, Report, Search, SearchError};
use crate::{Sketch, Update, Window};

/// Who decides what happens next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// A player chooses a move.
    Player(Player),
    /// A move is drawn at random.
    Chance,
    /// The game is over.
    Over,
}

/// A position in a two-player, zero-sum game in which some moves are made by chance.
pub trait ChanceGame: Clone {
    /// A player's move, or one result of chance.
    type Move: Copy + Eq + Hash + Debug;
    /// What it takes to reverse a move.
    type Undo;

    /// Who decides what happens next.
    fn turn(&self) -> Turn;

    /// The moves, of which there is at least one. Asked only while the game is not over.
    fn moves(&self) -> Vec<Self::Move>;

    /// On chance's turn, the probability of a move. Each is above 0, and they add up to 1.
    fn probability(&self, mv: Self::Move) -> f64;

    /// Plays one of [`moves`](Self::moves).
    fn play(&mut self, mv: Self::Move) -> Self::Undo;

    /// Takes back the last move played.
    fn undo(&mut self, undo: Self::Undo);

    /// What the first player gets, or at the horizon is estimated to get; or why that is not known.
    fn payoff(&self) -> Result<f64, String>;

    /// A move as a trace shows it.
    fn move_name(&self, mv: Self::Move) -> String {
        format!("{mv:?}")
    }

    /// What a picture of the tree shows at this position.
    fn sketch(&self) -> Sketch {
        Sketch::default()
    }
}

/// Expectiminimax from a position. Its score is that of the player to move, or the first player's
/// where chance moves.
///
/// ```
/// use plyworks_search::chance::ChanceSearch;
/// use plyworks_search::tree::{Layer, Tree};
///
/// let tree = Tree::read("[[0.9: 2, 0.1: 3], [0.9: 1, 0.1: 40]]", &[Layer::Max, Layer::Chance])?;
/// assert_eq!(ChanceSearch::new(tree.chance_game()).run()?.score, Some(4.9));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ChanceSearch<C: ChanceGame> {
    search: Search<Dealt<C>, Payoffs>,
    algorithm: Expectiminimax,
}

impl<C: ChanceGame> ChanceSearch<C> {
    /// A search that visits every node.
    pub fn new(game: C) -> Self {
        let search = Search::new(Dealt(game)).evaluation(Payoffs);
        Self { search, algorithm: Expectiminimax { payoffs: None } }
    }

    /// Sets all limits.
    pub fn limits(self, limits: Limits) -> Self {
        Self { search: self.search.limits(limits), ..self }
    }

    /// Starts each move list from this end.
    pub fn direction(self, direction: Direction) -> Self {
        let conventions = Conventions { direction, ..self.search.settings.conventions };
        Self { search: self.search.conventions(conventions), ..self }
    }

    /// Says when a trace shows the window narrowed.
    pub fn update(self, update: Update) -> Self {
        let conventions = Conventions { update, ..self.search.settings.conventions };
        Self { search: self.search.conventions(conventions), ..self }
    }

    /// Promises that every payoff lies between these two, which lets the search prune by Star1.
    /// One of them may be infinite.
    pub fn bounds(self, least: Real, most: Real) -> Self {
        let payoffs = Some(Window { alpha: least, beta: most });
        Self { algorithm: Expectiminimax { payoffs }, ..self }
    }

    /// Runs the search.
    pub fn run(&self) -> Result<Report<C::Move>, SearchError> {
        self.search.run(&self.algorithm)
    }

    /// Runs the search and records each step.
    pub fn trace(&self, view: View) -> Result<(Report<C::Move>, Trace), SearchError> {
        self.search.trace(&self.algorithm, view)
    }
}

struct Expectiminimax {
    /// The bounds on the first player's payoffs.
    payoffs: Option<Window<Real>>,
}

impl<C: ChanceGame> Algorithm<Dealt<C>> for Expectiminimax {
    fn search<W>(&self, walk: &mut W, depth: Depth, _: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = Dealt<C>, Move = C::Move>,
    {
        let value = match self.payoffs {
            None => expectiminimax::expectiminimax(walk, depth)?,
            Some(payoffs) => {
                let window = walk.game().for_mover(payoffs.to_f64());
                star1::star1(walk, payoffs.to_f64(), depth, Window::from_f64(window))?
            }
        };
        Ok(Answer { certainty: Certainty::Average, ..walk.best(value).into() })
    }
}
