//! Iterative deepening with aspiration windows.

use super::table::{Memory, with_table};
use super::{Algorithm, Answer, Answered};
use crate::walk::{Depth, Halted, Searched, Walk};
use crate::{Aspiration, Keyed, Score, Window};

/// How far from the last depth's value the next is expected to lie: a third of a pawn in chess.
const ASPIRATION: i32 = 33;

/// The [`Table`](super::Table) search to depth 1, then 2, and so on. Each depth leaves best moves
/// that make the next one cheaper, and there is an answer whenever the time runs out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deepening;

fn deepening<W: Walk<Game: Keyed>>(
    walk: &mut W,
    most: u32,
    window: Window<W::Score>,
) -> Answered<W> {
    let mut memory = Memory::new(walk);
    let (mut answer, mut guess) = (Err(Halted), None);
    for depth in most.min(1)..=most {
        walk.forget_horizon();
        let Ok(value) = aspire(walk, &mut memory, Depth::root(depth), window, guess) else { break };
        let best = walk.best(value);
        let line = memory.table.line(walk.game(), best.mv, depth);
        answer = Ok(Answer { line, depth: Some(depth), ..best.into() });
        let report = walk.report(answer.clone().ok());
        walk.note_depth(&report);
        guess = (walk.conventions().aspiration == Aspiration::On).then_some(value);
        if walk.is_settled(value, depth) {
            break;
        }
    }
    answer
}

/// Searches with a narrow window around the guess, which prunes more, and again if that was wrong.
fn aspire<W: Walk<Game: Keyed>>(
    walk: &mut W,
    memory: &mut Memory<W>,
    depth: Depth,
    window: Window<W::Score>,
    guess: Option<W::Score>,
) -> Searched<W> {
    if let Some(guess) = guess {
        let narrow = Window { alpha: guess.plus(-ASPIRATION), beta: guess.plus(ASPIRATION) };
        if window.alpha < narrow.alpha && narrow.alpha < narrow.beta && narrow.beta < window.beta {
            let value = with_table(walk, memory, depth, narrow)?;
            if narrow.alpha < value && value < narrow.beta {
                return Ok(value);
            }
        }
    }
    with_table(walk, memory, depth, window)
}

impl<G: Keyed> Algorithm<G> for Deepening {
    fn search<W>(&self, walk: &mut W, depth: Depth, window: Window<W::Score>) -> Answered<W>
    where
        W: Walk<Game = G, Move = G::Move>,
    {
        deepening(walk, depth.horizon, window)
    }
}
