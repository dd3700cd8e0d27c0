//! The engine plays itself.

use std::ops::RangeInclusive;

use plyworks_chess::{Chess, Color};
use plyworks_chess_engine::Tactics;
use plyworks_search::engine::{Engine, Request, plies_to_end};
use plyworks_search::{Evaluation, Game, Outcome};

use crate::record::Record;

/// A game opens with so many random moves, which gives variety and unequal material.
const RANDOM_PLIES: RangeInclusive<usize> = 4..=12;
/// An opening that leaves one side further ahead than this teaches little.
const LOPSIDED: i32 = 500;
/// A game is called won at this score, but for one in `PLAYED_OUT`: the network must see some mates.
const DECIDED: i32 = 1000;
const PLAYED_OUT: u64 = 8;
/// It is called drawn once the score has stayed level for long.
const LEVEL: i32 = 12;
const LEVEL_PLIES: usize = 12;
const SHORTEST_DRAW: usize = 70;

/// Small enough to stay in the processor's cache.
const TABLE_BYTES: usize = 256 << 10;

/// One game at about `nodes` a move. The same seed gives the same game.
pub fn play_game<E>(evaluation: E, seed: u64, nodes: u64) -> Record
where
    E: Evaluation<Chess, Score = i32> + Send,
{
    let mut engine = Engine::new(evaluation, Tactics, TABLE_BYTES);
    let mut request = Request::default();
    (request.enough_nodes, request.limits.nodes) = (Some(nodes / 2), Some(nodes * 8));
    let mut search = |game: &Chess| engine.search(game, &request, |_| {});

    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = std::iter::repeat_with(|| random_opening(&mut random))
        .find(|game| search(game).score.abs() < LOPSIDED)
        .expect("the openings never run out");
    let mut moves: Vec<_> = game.history().iter().flat_map(|&(_, mv)| mv.zip(Some(None))).collect();

    let mut level_plies = 0;
    let outcome = loop {
        let analysis = search(&game);
        let Some(mv) = analysis.best_move() else { break game.outcome().unwrap_or(Outcome::Draw) };
        let score = analysis.score;
        moves.push((mv, Some(if game.position().turn() == Color::White { score } else { -score })));

        level_plies = if score.abs() <= LEVEL { level_plies + 1 } else { 0 };
        let is_decided = score.abs() >= DECIDED && !seed.is_multiple_of(PLAYED_OUT);
        let is_dead = level_plies >= LEVEL_PLIES && moves.len() >= SHORTEST_DRAW;
        if is_decided || plies_to_end(score).is_some() {
            break if score > 0 { Outcome::Win } else { Outcome::Loss };
        } else if is_dead || !game.claimable().is_empty() {
            break Outcome::Draw;
        }
        game.play(mv);
    };
    let for_white = if game.position().turn() == Color::White { outcome } else { -outcome };
    Record { seed, half_points: (for_white as i8 + 1) as u8, moves }
}

fn random_opening(random: &mut fastrand::Rng) -> Chess {
    let mut game = Chess::default();
    for _ in 0..random.usize(RANDOM_PLIES) {
        if let Some(&mv) = random.choice(game.moves().iter()) {
            game.play(mv);
        }
    }
    game
}
