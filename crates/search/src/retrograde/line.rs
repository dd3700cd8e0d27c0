//! Best play, read off the values of positions.

use super::Value;
use crate::{Keyed, Report};

/// What has the values.
pub trait Lookup<G: Keyed> {
    /// Why a value is not to be had.
    type Error;

    /// The value for the player to move.
    fn value(&self, game: &G) -> Result<Value, Self::Error>;

    /// Of equally good moves, the one with the highest number is played.
    fn preference(&self, _game: &G, _mv: G::Move) -> i32 {
        0
    }
}

/// The value of `game`, and at most `length` moves of best play. A drawn line ends where it repeats.
pub fn report<G: Keyed, L: Lookup<G>>(
    game: &G,
    values: &L,
    length: usize,
) -> Result<Report<G::Move>, L::Error> {
    let value = values.value(game)?;
    let (mut game, mut line, mut seen) = (game.clone(), Vec::new(), Vec::new());
    while line.len() < length && game.outcome().is_none() && !seen.contains(&game.key()) {
        let Some(best) = best_move(&mut game, values)? else { break };
        seen.extend((value == Value::Draw).then(|| game.key()));
        line.push(best);
        game.play(best);
    }
    let (outcome, plies) = (value.outcome(), value.plies());
    let score = Some((outcome as i32).into());
    Ok(Report { score, outcome: Some(outcome), plies, line, ..Report::default() })
}

fn best_move<G: Keyed, L: Lookup<G>>(
    game: &mut G,
    values: &L,
) -> Result<Option<G::Move>, L::Error> {
    let (mover, mut best) = (game.to_move(), None);
    for mv in game.moves() {
        let (preference, undo) = (values.preference(game, mv), game.play(mv));
        let merit = (values.value(game)?.before_move(game.to_move() != mover), preference);
        game.undo(undo);
        if best.is_none_or(|(highest, _)| merit > highest) {
            best = Some((merit, mv));
        }
    }
    Ok(best.map(|(_, mv)| mv))
}

impl<G: Keyed> Lookup<G> for super::Values<G::Key> {
    /// The position is not one of them.
    type Error = ();

    fn value(&self, game: &G) -> Result<Value, ()> {
        self.of(game).ok_or(())
    }
}
