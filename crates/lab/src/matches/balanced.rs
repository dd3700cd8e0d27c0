//! Openings that vary and leave the game even: a little of the book, and then moves of the engine's.

use fastrand::Rng;

use crate::{Algorithm, AnyGame, LabError, Request};

/// The plies of such an opening, unless the match asks for others.
pub const PLIES: u32 = 8;

const CANDIDATES: usize = 4;
const NODES: u64 = 6000;
/// A move may be this much worse than the best, where 100 is a pawn or the like.
const SLACK: f64 = 35.0;
/// The opening may leave either side this far ahead.
const EVEN: f64 = 70.0;

/// An opening of so many plies, unless it turns out uneven.
pub fn opening(start: &AnyGame, plies: u32, rng: &mut Rng) -> Result<Option<AnyGame>, LabError> {
    let book = start.definition().book(None).transpose()?;
    let mut request = Request::default();
    (request.algorithm, request.engine.lines) = (Some(Algorithm::Engine), CANDIDATES);
    request.limits.nodes = Some(NODES);

    let mut game = start.clone();
    for ply in 0..plies {
        let known = book
            .as_ref()
            .filter(|_| ply < plies / 2)
            .and_then(|book| book.choose(&game, rng.u64(..)));
        let mv = match known {
            Some(mv) => mv,
            None => {
                let finding = game.analyze(&request, |_| ())?;
                let least = finding.report.score.map(|best| best - SLACK);
                let good = finding.alternatives.iter().filter(|line| line.score >= least);
                let good = Vec::from_iter(
                    good.chain([&finding.report]).filter_map(|line| line.best_move()),
                );
                let Some(&mv) = good.get(rng.u32(..good.len().max(1) as u32) as usize) else {
                    return Ok(None);
                };
                mv.clone()
            }
        };
        game.play_code(&mv.code)?;
    }
    (request.engine.lines, request.limits.nodes) = (1, Some(4 * NODES));
    let score = game.analyze(&request, |_| ())?.report.score;
    Ok(score.is_some_and(|score| score.abs() <= EVEN).then_some(game))
}
