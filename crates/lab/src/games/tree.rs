//! Typed trees in the catalogue. Unlike any other game, one may have chance nodes, can be reordered
//! outright, and is scored for MAX whoever moves.

use std::ops::RangeInclusive;

use plyworks_search::chance::ChanceSearch;
use plyworks_search::count::Census;
use plyworks_search::tree::{Layer, Tree, TreeError, TreeGame, Values};
use plyworks_search::{Goal, Limits, MoveError, Order, Outcome, Player, Report, Stop};

use super::Opened;
use crate::entry::{Entry, Found, Mode};
use crate::position::{Count, Listed, Position, Typed};
use crate::{Algorithm, EvaluationInfo, GameInfo, LabError, NamedMove, Request, Setup};

pub const NAME: &str = "tree";

const RANDOM_VALUES: RangeInclusive<i32> = 0..=99;

fn entry() -> Entry<TreeGame> {
    let about = "a game tree given outright, such as [[3,12,8],[2,4,6]]";
    let info =
        GameInfo { prover: Algorithm::AlphaBeta, ..GameInfo::new(NAME, about, &["MAX", "MIN"]) };
    let values = EvaluationInfo { name: "values", about: "the numbers written in the tree" };
    Entry::new(info).evaluation(values, Values, ())
}

pub fn info() -> GameInfo {
    let mut info = entry().info;
    info.algorithms.push(Algorithm::Expectiminimax);
    info.algorithms.sort();
    info
}

pub fn open(setup: &Setup) -> Opened {
    Ok(Box::new(TreePosition::new(read(setup)?)?))
}

fn read(setup: &Setup) -> Result<Tree, LabError> {
    let given = &setup.tree;
    let tree = match (&setup.position, &given.branching[..], &given.leaves) {
        (Some(text), [], None) => Tree::read(text, &given.layers)?,
        (None, branching @ [_, ..], Some(leaves)) => {
            Tree::from_leaves(branching, leaves, &given.layers)?
        }
        (None, branching @ [_, ..], None) => {
            let whole = |bounds: &RangeInclusive<f64>| {
                bounds.start().ceil() as i32..=bounds.end().floor() as i32
            };
            Tree::random(
                branching,
                given.bounds.as_ref().map_or(RANDOM_VALUES, whole),
                given.seed,
                &given.layers,
            )?
        }
        _ => {
            let ways = "as a position such as [[3,12,8],[2,4,6]], in a file, by its branching and leaves, or at random";
            return Err(LabError::BadInput(format!("give the tree in exactly one way: {ways}")));
        }
    };
    Ok(match given.bounds.clone() {
        Some(bounds) => tree.with_bounds(bounds)?,
        None => tree,
    })
}

/// The part of a tree that lies below the moves played.
#[derive(Clone)]
struct TreePosition {
    tree: Tree,
    info: GameInfo,
    /// The tree as a game; with chance, its nodes alone, which is enough for moves and counts.
    shape: Typed<TreeGame>,
}

impl TreePosition {
    fn new(tree: Tree) -> Result<Self, LabError> {
        let mut info = info();
        info.algorithms
            .retain(|&algorithm| algorithm == Algorithm::Expectiminimax || !tree.has_chance());
        let game = tree.game().or_else(|_| tree.with_layers(&[Layer::Max]).game())?;
        Ok(Self { tree, info, shape: Typed::new(game, entry(), &Setup::default()) })
    }

    fn expectiminimax(
        &self,
        tree: &Tree,
        request: &Request,
        mode: Mode<'_, NamedMove>,
    ) -> Found<NamedMove> {
        let search = ChanceSearch::new(tree.chance_game());
        let mut search =
            search.limits(request.limits.clone()).direction(request.conventions.direction);
        if let Some((least, most)) = tree.bounds() {
            search = search.bounds(least, most);
        }
        let (report, trace) = match mode {
            Mode::Trace(view) => search.trace(view).map(|(report, trace)| (report, Some(trace)))?,
            _ => (search.run()?, None),
        };
        Ok((self.shape.named(&report), trace))
    }

    fn for_max(&self, mut report: Report<NamedMove>) -> Report<NamedMove> {
        if self.to_move() == Player::Second {
            report.score = report.score.map(|score| 0.0 - score);
        }
        report
    }
}

impl Position for TreePosition {
    fn search(
        &self,
        method: (Algorithm, &str),
        request: &Request,
        mode: Mode<'_, NamedMove>,
    ) -> Found<NamedMove> {
        if request.goal == Some(Goal::Fastest) || request.symmetry {
            return Err(LabError::unsupported(
                "a tree has only its values: no fastest win, and no symmetry",
            ));
        }
        let mut request = request.clone();
        let order = std::mem::replace(&mut request.conventions.order, Order::Natural);
        request.within_bounds = true;
        // Deepening guesses 0 on the way down, but at the depth asked for nothing is guessed.
        request.limits.depth.map(|depth| self.tree.check_estimates(depth)).transpose()?;
        let tree =
            self.tree.reordered(order, request.conventions.direction, request.limits.depth)?;

        let (report, trace) = match mode {
            _ if method.0 == Algorithm::Expectiminimax => {
                self.expectiminimax(&tree, &request, mode)
            }
            mode => {
                let reordered = Typed { game: tree.game()?, ..self.shape.clone() };
                match mode {
                    Mode::Deepen(on_depth) => reordered.search(
                        method,
                        &request,
                        Mode::Deepen(&mut |report| on_depth(self.for_max(report))),
                    ),
                    mode => reordered.search(method, &request, mode),
                }
            }
        }?;
        Ok((self.for_max(report), trace))
    }

    fn play(&mut self, text: &str) -> Result<NamedMove, MoveError> {
        let mut shape = self.shape.clone();
        let played = shape.play(text)?;
        let below = played.code.parse().ok().and_then(|place| self.tree.subtree(place));
        let below = below.ok_or_else(|| MoveError::new(format!("there is no child {text}")))?;
        *self = Self::new(below).map_err(MoveError::new)?;
        self.shape.played = shape.played;
        Ok(played)
    }

    fn play_list(&mut self, list: &str, _warnings: &mut Vec<String>) -> Result<(), LabError> {
        crate::position::play_each(self, list.split([' ', ',', '.']))
    }

    fn played(&self) -> &str {
        self.shape.played()
    }

    fn to_move(&self) -> Player {
        if self.tree.starts_with_min() { Player::Second } else { Player::First }
    }

    fn check_no_chance(&self) -> Result<(), LabError> {
        Ok(self.tree.game().map(drop)?)
    }

    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn tree(&self) -> Option<&Tree> {
        Some(&self.tree)
    }

    fn text(&self) -> String {
        self.shape.text()
    }

    fn duplicate(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.shape.outcome()
    }

    fn moves(&self) -> Vec<NamedMove> {
        self.shape.moves()
    }

    fn census(&self, limits: &Limits) -> Result<Census, Stop> {
        self.shape.census(limits)
    }

    fn count(&self, what: Count, limits: &Limits) -> Result<u64, Stop> {
        self.shape.count(what, limits)
    }
}

impl Listed for TreeGame {
    fn position_text(&self) -> String {
        self.to_string()
    }
}

impl From<TreeError> for LabError {
    fn from(error: TreeError) -> Self {
        match error {
            TreeError::HasChance => Self::unsupported(error),
            _ => Self::bad_input(error),
        }
    }
}
