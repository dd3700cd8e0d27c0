//! Openings for a match. The first player wins gomoku, so a fair test starts from a position in
//! which a few marks have given that lead away.

use fastrand::Rng;
use plyworks_search::Game;
use plyworks_search::engine::{Engine, Request};

use super::{PatternBoard, Patterns, Threats};
use crate::mnk::{Mnk, Point};

/// Marks fall within this many squares of a spot, so that they bear on each other.
const SPREAD: u32 = 3;
/// The spot keeps this far from the edge, where the board is large enough.
const MARGIN: u32 = 3;

const TRIES: usize = 24;
const NODES_PER_TRY: u64 = 4000;
/// A score no further from 0 ends the tries.
const FAIR: i32 = 40;

/// Random moves from `start` that leave neither side much ahead, as far as a short search can tell.
/// The same seed gives the same moves. There are fewer than `plies` only if the game ends.
#[doc(hidden)]
pub fn fair_opening(start: &Mnk, plies: u32, seed: u64) -> Vec<Point> {
    let mut rng = Rng::with_seed(seed);
    let mut engine = Engine::new(Patterns, Threats, 1 << 18);
    let mut request = Request::default();
    request.limits.nodes = Some(NODES_PER_TRY);

    let mut fairest = (i32::MAX, Vec::new());
    for _ in 0..TRIES {
        let mut game = start.clone();
        let moves = scatter(&mut game, plies, &mut rng);
        let lead = engine.search(&PatternBoard::from(&game), &request, |_| {}).score.abs();
        if lead < fairest.0 {
            fairest = (lead, moves);
        }
        if lead <= FAIR {
            break;
        }
    }
    fairest.1
}

/// Plays random moves around a random spot.
pub(super) fn scatter(game: &mut Mnk, plies: u32, rng: &mut Rng) -> Vec<Point> {
    let size = game.rules().size();
    let [column, row] = [size.width(), size.height()].map(|side| {
        let margin = MARGIN.min((side - 1) / 2);
        rng.u32(margin..side - margin)
    });
    let distance = |point: &Point| {
        let square = point.square();
        square.column.abs_diff(column).max(square.row.abs_diff(row)).max(SPREAD)
    };
    let mut moves = Vec::new();
    while moves.len() < plies as usize && game.outcome().is_none() {
        let nearest = itertools::Itertools::min_set_by_key(game.moves(), distance);
        // Drawn as a `u32`, so that a seed gives the same game on every kind of processor.
        let point = nearest[rng.u32(..nearest.len() as u32) as usize];
        game.play(point);
        moves.push(point);
    }
    moves
}
