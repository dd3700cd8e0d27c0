//! The games that the weights are fitted to.

use plyworks_chess::{Chess, Color};
use plyworks_search::engine::Request;
use plyworks_search::{Game, Outcome};

use super::Sample;
use crate::{ChessEngine, Handcrafted, Tactics};

/// A game opens with about this many random moves, which gives variety and unequal material.
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 6..=11;
/// An opening that leaves one side further ahead than this teaches little.
const LOPSIDED: i32 = 350;
/// A game is called won once the score is this high, and drawn once it has stayed level for long.
const DECIDED: i32 = 1000;
const LEVEL: i32 = 12;
const LEVEL_PLIES: usize = 16;
const SHORTEST_DRAW: usize = 70;

const TABLE_BYTES: usize = 1 << 20;

/// The quiet positions of one game of the engine against itself, at `nodes` a move. The same seed
/// gives the same game, and some give none.
pub fn play_game(seed: u64, nodes: u64) -> Vec<Sample> {
    let mut game = random_opening(seed);
    let mut engine = ChessEngine::new(Handcrafted::default(), Tactics, TABLE_BYTES);
    let mut request = Request::default();
    request.limits.nodes = Some(nodes);

    let mut samples = Vec::new();
    let mut level_plies = 0;
    let outcome = loop {
        let analysis = engine.search(&game, &request, |_| {});
        let (position, score) = (*game.position(), analysis.score);
        level_plies = if score.abs() <= LEVEL { level_plies + 1 } else { 0 };
        let is_dead = level_plies >= LEVEL_PLIES && game.history().len() >= SHORTEST_DRAW;

        let Some(mv) = analysis.best_move() else { break game.outcome().unwrap_or(Outcome::Draw) };
        if score.abs() >= if samples.is_empty() { LOPSIDED } else { DECIDED } {
            break if score > 0 { Outcome::Win } else { Outcome::Loss };
        } else if is_dead || !game.claimable().is_empty() {
            break Outcome::Draw;
        }
        // The evaluation is not meant to foresee captures.
        if !position.in_check() && !position.is_noisy(mv) {
            let score = if position.turn() == Color::White { score } else { -score };
            samples.push(Sample { position, score, result: 0.5 });
        }
        game.play(mv);
    };

    let for_white = if game.position().turn() == Color::White { outcome } else { -outcome };
    let result = 0.5 + 0.5 * f32::from(for_white as i8);
    samples.into_iter().map(|sample| Sample { result, ..sample }).collect()
}

fn random_opening(seed: u64) -> Chess {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Chess::default();
    for _ in 0..random.usize(RANDOM_PLIES) {
        if let Some(&mv) = random.choice(game.moves().iter()) {
            game.play(mv);
        }
    }
    game
}
