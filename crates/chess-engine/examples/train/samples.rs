//! What there is to learn from games: quiet positions, each with the points to expect from it.

use plyworks_chess::{Color, Position};
use plyworks_chess_engine::Handcrafted;
use plyworks_chess_engine::tuning::{SCALE, Sample, expected_points};

use crate::record::Record;

/// How much of a position's outlook comes from the rest of the game, for each ply that lies between.
const HINDSIGHT: f32 = 0.65;
/// How much of its target is the game's result.
const RESULT_SHARE: f32 = 0.03;
/// One game in so many is kept out of the training, to measure it. Its positions are much alike,
/// so they are all on one side.
const HELD_OUT: u64 = 40;

/// A neighbour is at most so many random plies away.
const MOST_DETOUR: usize = 6;
/// What is left, after each of them, of the difference between the target and `full`.
const KEPT_PER_PLY: f32 = 0.75;

#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

impl Samples {
    /// The result of a game is true but noisy, since it hangs on every later blunder. A search's
    /// score is steady but knows little more than the evaluation does. So the outlook is an average
    /// of the scores that followed, the nearest counting most (Sutton's TD(λ)).
    pub fn add(&mut self, record: &Record) {
        let set = if record.seed % HELD_OUT == 1 { &mut self.held_out } else { &mut self.training };
        let result = f32::from(record.half_points) / 2.0;
        let mut outlook = result;
        for (position, mv, score) in Vec::from_iter(record.replay()).into_iter().rev() {
            let Some(score) = score else { break };
            outlook = HINDSIGHT * outlook + (1.0 - HINDSIGHT) * expected_points(score as f32);
            if !position.in_check() && !position.is_noisy(mv) {
                let white = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * outlook;
                let target = if position.turn() == Color::White { white } else { 1.0 - white };
                set.push(Sample { position: position.packed(), target });
            }
        }
    }

    /// The mean squared error of an evaluation, on the games that are held out.
    pub fn error(&self, score: impl Fn(&Position) -> f32) -> f64 {
        let miss = |one: &Sample| expected_points(score(&one.position.unpack())) - one.target;
        let sum: f64 = self.held_out.iter().map(|sample| f64::from(miss(sample)).powi(2)).sum();
        sum / self.held_out.len() as f64
    }
}

/// A position a few random plies from `start`, with a target that the handcrafted evaluation has
/// carried over.
///
/// A search mostly evaluates what follows bad moves, and games show little of that. Such positions
/// cost no search, and keep the network from learning the few games by heart.
#[inline(always)]
pub fn neighbour(start: Position, target: f32, random: &mut fastrand::Rng) -> (Position, f32) {
    let full = |position: &Position| Handcrafted::default().score(position) as f32;
    let points = target.clamp(0.002, 0.998);
    let mut difference = SCALE * (points / (1.0 - points)).ln() - full(&start);
    let mut position = start;
    for _ in 0..random.usize(1..=MOST_DETOUR) {
        let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
        position.play(mv);
        difference *= -KEPT_PER_PLY;
    }
    (position, expected_points(full(&position) + difference))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn targets_are_the_movers_and_lean_towards_what_came_later() {
        let mut samples = Samples::default();
        // The capture is left out, and so is the random move.
        samples.add(&"0 1-0 e2e4 d7d5:0 e4d5:0 g8f6:0".parse().unwrap());
        let [last, first] = samples.training[..] else { panic!("{:?}", samples.training) };
        assert_eq!(first.position.unpack().turn(), Color::Black);
        assert!(last.target < first.target && first.target < 0.5);
    }
}
