//! Fits the weights of the full evaluation to the results of the engine's games against itself.
//!
//! ```sh
//! cargo run --release -p plyworks-checkers --example fit 6000 > weights.txt
//! mv weights.txt crates/checkers/src/evaluation/
//! ```
//!
//! It is logistic regression: an estimate should tell the share of the points that the mover gets.

use fastrand::Rng;
use plyworks_checkers::fitting::{self, FEATURES, FULL_PHASE};
use plyworks_checkers::{Checkers, Heuristic, Tactics};
use plyworks_search::engine::{Engine, Request};
use plyworks_search::{Game, Hints, Limits, Outcome, Player};

const NODES_A_MOVE: u64 = 400;
/// So many random plies lead to uneven games, from which material gets its worth.
const RANDOM_PLIES: std::ops::Range<u32> = 3..14;
/// Neighbouring positions say much the same.
const KEPT_ONE_IN: u32 = 2;
/// A game is given up at this score.
const HOPELESS: i32 = 450;
/// A game is drawn after so many plies, at a score within this.
const LATE: (u32, i32) = (80, 25);
/// Results are noisy, so the target is partly the search's own opinion.
const SHARE_OF_RESULT: f32 = 0.5;
/// A lead of this many points makes a win e times as likely as a loss.
const POINTS_PER_LOGIT: f32 = 60.0;
const EPOCHS: u32 = 20;
const FIRST_RATE: f32 = 0.05;
/// Pulls the weights towards their first values, so that rare features stay small.
const DECAY: f32 = 5e-4;

struct Sample {
    /// Each feature that is not 0, with its count.
    counts: Vec<(u8, i16)>,
    /// The shares of the opening's weights and of the ending's.
    blend: [f32; 2],
    /// The share of the points that the mover should expect.
    points: f32,
}

fn main() {
    let games =
        std::env::args().nth(1).map_or(6000, |games| games.parse().expect("a number of games"));
    let (mut rng, mut engine) = (Rng::with_seed(0), Engine::new(Heuristic::Full, Tactics, 1 << 18));
    let mut samples = Vec::from_iter((0..games).flat_map(|_| self_play(&mut engine, &mut rng)));
    let weights = fit(&mut samples, &mut rng);

    println!("# Written by examples/fit.rs from {games} games. In thousandths of a man, roughly.");
    println!("# feature        opening  ending");
    for (feature, weights) in weights.iter().enumerate() {
        let [opening, ending] =
            weights.map(|weight| (10.0 * POINTS_PER_LOGIT * weight).round() as i32);
        println!("{:16} {opening:7} {ending:7}", fitting::name(feature));
    }
}

/// Some of the quiet positions of one game.
fn self_play(engine: &mut Engine<Heuristic, Tactics>, rng: &mut Rng) -> Vec<Sample> {
    let mut limits = Limits::default();
    limits.nodes = Some(NODES_A_MOVE);
    let (request, random_plies) = (Request::from(limits), rng.u32(RANDOM_PLIES));
    let (mut game, mut kept, mut ply) = (Checkers::default(), Vec::new(), 0);
    let outcome = loop {
        if let Some(outcome) = game.outcome() {
            break outcome;
        }
        let moves = Vec::from_iter(game.moves());
        ply += 1;
        if ply <= random_plies || moves.len() == 1 {
            game.play(moves[rng.usize(..moves.len())]);
            continue;
        }
        let analysis = engine.search(&game, &request, |_| ());
        if analysis.score.abs() >= HOPELESS {
            break if analysis.score > 0 { Outcome::Win } else { Outcome::Loss };
        } else if ply > LATE.0 && analysis.score.abs() < LATE.1 {
            break Outcome::Draw;
        }
        let best = analysis.best_line()[0];
        if !Tactics.is_noisy(&game, best) && rng.u32(..KEPT_ONE_IN) == 0 {
            kept.push((game.to_move(), analysis.score, fitting::features(&game)));
        }
        game.play(best);
    };
    let sample = |(mover, score, (phase, counts)): (Player, i32, (i32, [i16; FEATURES]))| {
        let outcome = if mover == game.to_move() { outcome } else { -outcome };
        let opening = phase as f32 / FULL_PHASE as f32;
        Sample {
            counts: (0..).zip(counts).filter(|&(_, count)| count != 0).collect(),
            blend: [opening, 1.0 - opening],
            points: SHARE_OF_RESULT * (outcome as i32 + 1) as f32 / 2.0
                + (1.0 - SHARE_OF_RESULT) * logistic(score as f32 / POINTS_PER_LOGIT),
        }
    };
    kept.into_iter().map(sample).collect()
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Stochastic gradient descent on the cross-entropy, with a rate for each weight (AdaGrad).
fn fit(samples: &mut [Sample], rng: &mut Rng) -> [[f32; 2]; FEATURES] {
    let first: [f32; FEATURES] = std::array::from_fn(|feature| match &*fitting::name(feature) {
        "man" => 100.0 / POINTS_PER_LOGIT,
        "king" => 130.0 / POINTS_PER_LOGIT,
        _ => 0.0,
    });
    let (mut weights, mut squares) = (first.map(|weight| [weight; 2]), [[1.0; 2]; FEATURES]);
    for epoch in 0..EPOCHS {
        let rate = FIRST_RATE * (1.0 - epoch as f32 / EPOCHS as f32);
        rng.shuffle(samples);
        for Sample { counts, blend, points } in &*samples {
            let term = |&(feature, count): &(u8, i16)| {
                let [opening, ending] = weights[usize::from(feature)];
                f32::from(count) * (opening * blend[0] + ending * blend[1])
            };
            let logit: f32 = counts.iter().map(term).sum();
            let error = logistic(logit) - points;
            for &(feature, count) in counts {
                let feature = usize::from(feature);
                for (end, weight) in weights[feature].iter_mut().enumerate() {
                    let pull = DECAY * (*weight - first[feature]);
                    let gradient = error * f32::from(count) * blend[end] + pull;
                    squares[feature][end] += gradient * gradient;
                    *weight -= rate * gradient / f32::sqrt(squares[feature][end]);
                }
            }
        }
    }
    weights
}
