//! Othello, as the registry has it.

mod presentation;
mod reason;
mod transcript;

use plyworks_registry::{Algorithm, Definition, Error, Input, Methods, Start};
use plyworks_search::{Evaluation, Game, Player};

use crate::evaluation::DISC;
use crate::game::NAMES;
use crate::{Discs, FewestReplies, Mobility, Move, Othello, Patterns, WeightedSquares, solver};
use presentation::Baize;

/// The textbook searches reach the end from so many empty squares.
const FEW_EMPTIES: u32 = 12;

/// The game `othello`.
pub fn definition() -> Definition {
    let about =
        "Othello (Reversi) on 8x8, or othello:6x6; a1 is the top left, and moves are f5d6c3";
    let inputs = &[Input::Variant, Input::Position, Input::SideToMove];
    let mut methods = Methods::new().margin_solver(solver).hand_over("patterns", DISC, usual_nodes);
    for (name, evaluation) in EVALUATIONS {
        methods = methods.engine(name, evaluation, FewestReplies);
    }
    let [patterns, mobility, squares, discs] = EVALUATIONS.map(|(_, evaluation)| evaluation);
    Definition::builder_with("othello", about, inputs, open)
        .players(&NAMES)
        .too_large_if(|game| game.empties() > FEW_EMPTIES)
        .symmetric()
        .evaluation("patterns", "fitted weights for edges, corners, rows and diagonals", patterns)
        .evaluation("mobility", "each side's moves, corners and stable discs", mobility)
        .evaluation("squares", "each disc by the weight of its square", squares)
        .evaluation("discs", "the difference in discs", discs)
        .greedy_with("discs")
        .hints(FewestReplies)
        .analyze_with(Algorithm::Engine)
        .presentation(Baize)
        .arbiter(Baize)
        .opening_plies(|game| game.empties() / 10)
        .build_with(methods)
}

/// Any of the evaluations as one type, so that the engine is compiled once for them all.
#[derive(Clone, Copy)]
struct Estimate(fn(&Othello) -> i32);

const EVALUATIONS: [(&str, Estimate); 4] = [
    ("patterns", Estimate(|game| Patterns.estimate(game))),
    ("mobility", Estimate(|game| Mobility.estimate(game))),
    ("squares", Estimate(|game| WeightedSquares.estimate(game))),
    ("discs", Estimate(|game| Discs.estimate(game))),
];

impl Evaluation<Othello> for Estimate {
    type Score = i32;

    fn estimate(&mut self, game: &Othello) -> i32 {
        self.0(game)
    }
}

/// A proof with ten empty squares takes a few hundred nodes, and each further square more than
/// doubles that.
fn usual_nodes(game: &Othello) -> u64 {
    (200.0 * 2.3_f64.powi(game.empties() as i32 - 10)) as u64
}

/// The same discs, with the other side to move.
fn pass(mut game: Othello) -> Othello {
    game.play(Move::PASS);
    game
}

fn open(start: &Start, _warnings: &mut Vec<String>) -> Result<Othello, Error> {
    let size = start.variant.as_deref().map_or(Ok(Othello::default().size()), str::parse);
    let size = size.map_err(Error::bad_input)?;
    let game = match (&start.position, start.to_move) {
        (Some(text), to_move) => Othello::read_position(size, text, to_move),
        (None, Some(Player::Second)) => Othello::new(size).map(pass),
        (None, _) => Othello::new(size),
    };
    game.map_err(Error::bad_input)
}
