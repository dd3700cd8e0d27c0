//! Fits `weights.txt` to the engine's games against itself. It serves `examples/tune_gomoku.rs`,
//! and is no part of the crate's interface.
//!
//! Both fits are logistic regressions on the same terms. Worth predicts how a game will go, and
//! urgency which move the search will choose.

use std::fmt::Write;

use fastrand::Rng;
use itertools::{Itertools, iproduct};
use plyworks_search::engine::{Engine, Request};
use plyworks_search::{Game, Hints, Outcome};

use super::prospect::Threat;
use super::shape::Shape;
use super::weights::{self, GRAIN, TERMS, Weights};
use super::{PatternBoard, Patterns, Threats, opening};
use crate::mnk::{Mnk, Point, Rules};

/// A lead of this many points is odds of e to 1.
const POINTS_PER_LOGIT: f32 = 200.0;
/// A move that is more urgent by this much is e times as likely to be the best.
const URGENCY_PER_LOGIT: f32 = 100.0;
/// How much a position's target is the game's result; the rest is the search's score.
const RESULT_SHARE: f32 = 0.4;
/// Later positions come from long draws, and would crowd out the rest.
const MOST_PLIES: usize = 90;

const PASSES: usize = 12;
const BATCH: usize = 128;

/// How often each weight counts. Weight `2 * term + turn` is `weights[term][turn]`.
type Counts = Vec<(u16, f32)>;

/// A position in which nothing is forced.
pub struct Sample {
    worth: Counts,
    /// The share of the points that the player to move can expect.
    target: f32,
    /// The search's choice, then some of its rivals.
    moves: Vec<Counts>,
}

/// The positions of one game.
pub fn play_game(seed: u64, nodes: u64) -> Vec<Sample> {
    let mut rng = Rng::with_seed(seed);
    let mut game = Mnk::new(Rules::GOMOKU);
    opening::scatter(&mut game, rng.u32(3..9), &mut rng);
    let mut board = PatternBoard::from(&game);
    let mut engine = Engine::new(Patterns, Threats, 1 << 20);
    let mut request = Request::default();
    (request.limits.nodes, request.win_within) = (Some(nodes), Some(u32::MAX));

    let mut samples = Vec::new();
    let mut result = Outcome::Draw;
    for _ in 0..MOST_PLIES {
        let analysis = engine.search(&board, &request, |_| {});
        let Some(best) = analysis.best_move() else { break };
        let is_quiet =
            !Threats.must_respond(&board) && !board.has(board.to_move(), Threat::DoubleFour);
        if is_quiet {
            samples.push((board.to_move(), sample(&board, best, analysis.score, &mut rng)));
        }
        if let Some(plies) = plyworks_search::engine::plies_to_end(analysis.score) {
            result = if plies > 0 { Outcome::Win } else { Outcome::Loss };
            break;
        }
        board.play(best);
    }
    let with_result = |(mover, sample): (_, Sample)| {
        let result = if mover == board.to_move() { result } else { -result };
        let points = (result as i32 + 1) as f32 / 2.0;
        Sample { target: sample.target + RESULT_SHARE * (points - sample.target), ..sample }
    };
    samples.into_iter().map(with_result).collect()
}

fn sample(board: &PatternBoard, best: Point, score: i32, rng: &mut Rng) -> Sample {
    const RIVALS: usize = 24;
    let mover = board.to_move();
    let weights_at = |point| {
        [mover, !mover].into_iter().enumerate().flat_map(move |(turn, player)| {
            weights::terms(board.crossing(point, player).shapes()).map(move |term| 2 * term + turn)
        })
    };
    let counted = |weights: Vec<usize>, signs: [f32; 2]| -> Counts {
        let runs = weights.into_iter().sorted_unstable().dedup_with_count();
        runs.map(|(count, weight)| (weight as u16, count as f32 * signs[weight % 2])).collect()
    };
    let rivals = rng.choose_multiple(board.lively().filter(|&point| point != best), RIVALS);
    let moves = [best].into_iter().chain(rivals);
    Sample {
        worth: counted(board.moves().flat_map(weights_at).collect(), [1.0, -1.0]),
        target: sigmoid(score as f32 / POINTS_PER_LOGIT),
        moves: moves.map(|point| counted(weights_at(point).collect(), [1.0; 2])).collect(),
    }
}

/// The text of `weights.txt`, starting from the weights that are built in.
pub fn fit(mut samples: Vec<Sample>) -> String {
    Rng::with_seed(0).shuffle(&mut samples);
    let unit = POINTS_PER_LOGIT * GRAIN as f32;
    let worth = descend(weights::worth(), unit, &samples, |sample, weights, gradient| {
        let error = sigmoid(dot(&sample.worth, weights)) - sample.target;
        add(gradient, &sample.worth, error);
        // Room is worth the same to both sides, or the size of the board would tip the score.
        gradient[..2 * weights::term(Shape::Two, Shape::Dead)].fill(0.0);
    });
    let urgency =
        descend(weights::urgency(), URGENCY_PER_LOGIT, &samples, |sample, weights, gradient| {
            let odds = sample.moves.iter().map(|counts| dot(counts, weights).exp()).collect_vec();
            let total: f32 = odds.iter().sum();
            for (index, (counts, odds)) in sample.moves.iter().zip(odds).enumerate() {
                add(gradient, counts, odds / total - f32::from(index == 0));
            }
        });

    let mut text = String::from(
        "# One or two shapes; their worth on the owner's turn and off it; their urgency likewise.\n",
    );
    for (weaker, stronger) in iproduct!(Shape::ALL, Shape::ALL) {
        let term = weights::term(stronger, weaker);
        if stronger != Shape::Dead && [worth[term], urgency[term]] != [[0; 2]; 2] {
            let name = format!("{stronger:?} {weaker:?}").replace(" Dead", "");
            let numbers = worth[term].iter().chain(&urgency[term]).map(|n| format!("{n:6}"));
            let _ = writeln!(text, "{name:20}{}", numbers.format(""));
        }
    }
    text
}

/// Gradient descent with a step for each weight (RMSProp). `unit` is the weight of one logit.
fn descend(
    start: &Weights,
    unit: f32,
    samples: &[Sample],
    add_gradient: impl Fn(&Sample, &[f32], &mut [f32]),
) -> Weights {
    let mut weights = start.as_flattened().iter().map(|&w| f32::from(w) / unit).collect_vec();
    let mut squares = vec![1.0_f32; 2 * TERMS];
    for pass in 0..PASSES {
        let step = 0.01 * 0.6_f32.powi(pass as i32);
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![0.0; 2 * TERMS];
            batch.iter().for_each(|sample| add_gradient(sample, &weights, &mut gradient));
            for (weight, square, slope) in itertools::izip!(&mut weights, &mut squares, gradient) {
                *square += 0.02 * (slope * slope - *square);
                *weight -= step * slope / (*square + 1.0).sqrt();
            }
        }
    }
    std::array::from_fn(|term| [0, 1].map(|turn| (weights[2 * term + turn] * unit).round() as i16))
}

fn dot(counts: &Counts, weights: &[f32]) -> f32 {
    counts.iter().map(|&(weight, count)| weights[usize::from(weight)] * count).sum()
}

fn add(gradient: &mut [f32], counts: &Counts, factor: f32) {
    counts.iter().for_each(|&(weight, count)| gradient[usize::from(weight)] += factor * count);
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
