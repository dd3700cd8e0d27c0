//! The functions for the slides against their traced twins, and the recording of one's own search.

mod support;

// Compiling the files here, outside their crate, shows that a student can copy them.
#[path = "../src/reference/alpha_beta.rs"]
mod alpha_beta;
#[path = "../src/reference/depth_limited.rs"]
mod depth_limited;
#[path = "../src/reference/expectiminimax.rs"]
mod expectiminimax;
#[path = "../src/reference/minimax.rs"]
mod minimax;
#[path = "../src/reference/negamax.rs"]
mod negamax;

use std::cell::RefCell;

use alpha_beta::alpha_beta;
use depth_limited::depth_limited;
use expectiminimax::expectiminimax;
use minimax::minimax;
use negamax::negamax;
use plyworks_search::chance::{ChanceGame, ChanceSearch, Turn};
use plyworks_search::record::{self, Recorded, first_difference};
use plyworks_search::reference::utility;
use plyworks_search::textbook::{AlphaBeta, Minimax};
use plyworks_search::trace::{Trace, Value, View};
use plyworks_search::tree::{ChanceTree, Layer, Tree, TreeGame, Values};
use plyworks_search::{Game, Player, Report};
use proptest::prelude::*;
use support::{layers, search, seeded, trees};

const ALL: f64 = f64::INFINITY;
const PLAYERS: &[Layer] = &[Layer::Max, Layer::Min];

type Traced = (Report<u32>, Trace);
type Utility<'a> = &'a dyn Fn(&Recorded<TreeGame>) -> f64;

fn traced(
    tree: &Tree,
    search: impl FnOnce(&mut Recorded<TreeGame>, Utility) -> (f64, Option<u32>),
) -> Traced {
    record::trace(&tree.game().unwrap(), &utility(Values), search).unwrap()
}

fn assert_twins(reference: &Traced, twin: &Traced) {
    assert_eq!(first_difference(reference, twin), None);
    let summary = |(report, trace): &Traced| {
        let counts = (report.counts.nodes, report.counts.leaves, report.counts.deepest);
        (report.score, report.best_move().copied(), counts, trace.pruned())
    };
    assert_eq!(summary(reference), summary(twin));
}

/// A tree that lists the moves played in it.
#[derive(Clone)]
struct Logged<'a>(ChanceTree, &'a RefCell<Vec<u32>>);

impl ChanceGame for Logged<'_> {
    type Move = u32;
    type Undo = ();

    fn turn(&self) -> Turn {
        self.0.turn()
    }

    fn moves(&self) -> Vec<u32> {
        self.0.moves()
    }

    fn probability(&self, mv: u32) -> f64 {
        self.0.probability(mv)
    }

    fn play(&mut self, mv: u32) {
        self.1.borrow_mut().push(mv);
        self.0.play(mv);
    }

    fn undo(&mut self, (): ()) {
        self.0.undo(());
    }

    fn payoff(&self) -> Result<f64, String> {
        self.0.payoff()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The layers are random too, so a player often moves twice.
    #[test]
    fn minimax_and_both_alpha_betas_match_their_twins(plain in trees(6, 80), layers in layers(PLAYERS)) {
        let (tree, value) = (plain.tree(&layers), plain.value(&layers, 0));
        let twin = search(&tree).trace(&Minimax, View::default()).unwrap();
        assert_twins(&traced(&tree, minimax), &twin);

        let twin = search(&tree).trace(&AlphaBeta, View::default()).unwrap();
        let max_min = traced(&tree, |game, utility| alpha_beta(game, -ALL, ALL, utility));
        assert_twins(&max_min, &twin);
        assert_eq!(max_min.1.nodes[0].value, Some(Value::Exact(value)));

        let negated = traced(&tree, |game, utility| {
            let (value, best_move) = negamax(game, -ALL, ALL, utility);
            (if game.to_move() == Player::First { value } else { -value }, best_move)
        });
        assert_twins(&negated, &twin);
    }

    #[test]
    fn depth_limited_search_matches_its_twin(seed: u64, depth in 0..6_u32, layers in layers(PLAYERS)) {
        let tree = Tree::random(&[3, 2, 3, 2], -9..=9, seed, &layers).unwrap();
        let twin = search(&tree).depth(depth).trace(&Minimax, View::default()).unwrap();
        assert_twins(&traced(&tree, |game, evaluate| depth_limited(game, depth, evaluate)), &twin);
    }

    #[test]
    fn expectiminimax_matches_its_twin(
        plain in trees(5, 60),
        layers in layers(&[Layer::Max, Layer::Min, Layer::Chance]),
    ) {
        let (tree, played) = (plain.tree(&layers), RefCell::default());
        let mut game = Logged(tree.chance_game(), &played);
        let (value, best_move) = expectiminimax(&mut game).unwrap();
        let order = played.take();
        let twin = ChanceSearch::new(game).run().unwrap();
        assert_eq!((order, best_move), (played.take(), twin.best_move().copied()));

        let sign = if layers[0] == Layer::Min { -1.0 } else { 1.0 };
        assert!((value - sign * twin.score.unwrap()).abs() < 1e-9);
        assert!((value - plain.value(&layers, 0)).abs() < 1e-9);
    }

    /// What a recorded trace shows at a node holds for the whole tree.
    #[test]
    fn a_recording_shows_only_what_is_proven(plain in trees(5, 60), layers in layers(PLAYERS)) {
        let tree = plain.tree(&layers);
        let (_, whole) = search(&tree).trace(&Minimax, View::default()).unwrap();
        let (_, narrow) = traced(&tree, |game, utility| alpha_beta(game, 0.0, 1.0, utility));
        for (shown, node) in narrow.nodes.iter().zip(&whole.nodes) {
            let value = node.value.unwrap().number();
            match shown.value {
                Some(Value::AtLeast(bound)) => assert!(value >= bound),
                Some(Value::AtMost(bound)) => assert!(value <= bound),
                exact => assert!(exact.is_none_or(|exact| exact == Value::Exact(value))),
            }
        }
    }
}

/// Minimax that makes all of a node's children, as clones, before it searches any.
fn on_clones<G: Game>(game: &G, utility: &dyn Fn(&G) -> f64) -> f64 {
    if game.outcome().is_some() {
        return utility(game);
    }
    let child = |mv| {
        let mut child = game.clone();
        child.play(mv);
        child
    };
    let children: Vec<_> = game.moves().into_iter().map(child).collect();
    let choose = if game.to_move() == Player::First { f64::max } else { f64::min };
    children.iter().map(|child| on_clones(child, utility)).reduce(choose).unwrap()
}

#[test]
fn a_search_on_clones_is_recorded_too() {
    let tree = "[[3,12,8],[2,[4,7],6],[14,5,2]]".parse().unwrap();
    let (report, trace) = traced(&tree, |game, utility| (on_clones(game, utility), None));
    assert_eq!((report.counts.nodes, report.counts.leaves, report.counts.deepest), (15, 10, 3));
    assert_eq!((trace.nodes[0].value, trace.pruned()), (Some(Value::Exact(3.0)), vec![]));
}

#[test]
fn each_kind_of_difference_has_its_sentence() {
    let tree = "[[3,12,8],[2,4,6],[14,5,2]]".parse().unwrap();
    let pruning = search(&tree).trace(&AlphaBeta, View::default()).unwrap();
    let whole = traced(&tree, minimax);
    let sentence =
        |yours: &Traced, reference| first_difference(yours, reference).unwrap().to_string();

    assert_eq!(
        sentence(&whole, &pruning),
        "your search visits leaf #5, which the reference prunes at node C because 2 ≤ α = 3"
    );
    assert_eq!(sentence(&pruning, &whole), "your search skips leaf #5, which the reference visits");
    assert_eq!(
        sentence(&traced(&tree, |game, utility| (on_clones(game, utility), None)), &whole),
        "your search visits node C when the reference visits leaf #1"
    );
    let twice = traced(&tree, |game, utility| [(); 2].map(|()| minimax(game, utility))[0]);
    assert_eq!(sentence(&twice, &whole), "your search visits node B when the reference is done");
    assert_eq!(sentence(&whole, &twice), "your search is done when the reference visits node B");
    assert_eq!(
        sentence(&traced(&tree, |game, utility| (-minimax(game, utility).0, None)), &whole),
        "your search visits the right nodes, but its value for the player to move is −3, \
         where the reference's is 3"
    );
    assert_eq!(
        sentence(
            &traced(&tree, |game, utility| (minimax(game, utility).0, game.moves().pop())),
            &whole
        ),
        "your search has the right value, but chooses move 3 and the reference move 1"
    );
}

#[test]
#[should_panic = "whose value is not given"]
fn a_leaf_without_a_value_is_not_taken_for_zero() {
    minimax(&mut "[1,?]".parse::<Tree>().unwrap().game().unwrap(), &utility(Values));
}
