//! Who has how many points once the captures are over.

use plyworks_chess::{Chess, Color, Move, Position};
use plyworks_chess_engine::{Handcrafted, Tactics};
use plyworks_search::textbook::Ordered;
use plyworks_search::{Evaluation, Game, Goal, Outcome, Report, Search, WIN};

use super::effort::{Effort, Spent};

/// Enough to see a fork or a mate in two. Captures are followed beyond it.
const PLIES: u32 = 3;

/// Material as the lessons count it. The engine's finer values would make a bishop for a knight a
/// loss, which no beginner has been told.
#[derive(Clone, Copy)]
struct Points;

impl Evaluation<Chess> for Points {
    type Score = i32;

    fn estimate(&mut self, game: &Chess) -> i32 {
        lead(game.position(), game.position().turn())
    }

    fn result(&self, game: &Chess, outcome: Outcome) -> i32 {
        // A knight that takes the last rook has won it, though it cannot go on to mate.
        if game.position().has_insufficient_material() {
            return Points.estimate(game);
        }
        WIN * outcome as i32
    }
}

/// How many points `side` is ahead on the board.
pub(super) fn lead(position: &Position, side: Color) -> i32 {
    plyworks_chess_engine::Material::lead_in_points(position, side)
}

/// How many points `side` is ahead after best play. Mate outweighs any number of them.
pub(super) fn settled_lead(game: &Chess, side: Color, effort: &Effort) -> Result<i32, Spent> {
    let score = search(game, PLIES, effort)?.score.ok_or(Spent)? as i32;
    Ok(if game.position().turn() == side { score } else { -score })
}

/// Of the moves that keep the most points, the one that looks most natural.
pub(super) fn strongest_move(game: &Chess, effort: &Effort) -> Option<Move> {
    let evaluation = Handcrafted::default();
    game.moves().into_iter().min_by_key(|&mv| {
        let mut next = game.clone();
        next.play(mv);
        let score = search(&next, PLIES - 1, effort).ok().and_then(|report| report.score);
        (score.map(|score| score as i32), evaluation.score(next.position()))
    })
}

/// `first`, and the play after it as far as [`settled_lead`] looks.
pub(super) fn best_play(game: &Chess, first: Move, effort: &Effort) -> Vec<Move> {
    let (mut game, mut line) = (game.clone(), vec![first]);
    game.play(first);
    while let Ok(report) = search(&game, PLIES.saturating_sub(line.len() as u32), effort)
        && let Some(&mv) = report.best_move()
    {
        game.play(mv);
        line.push(mv);
    }
    line
}

fn search(game: &Chess, plies: u32, effort: &Effort) -> Result<Report<Move>, Spent> {
    let search = Search::new(game.clone()).evaluation(Points).hints(Tactics);
    let search = search.limits(effort.limits()).depth(plies).quiescence(true).goal(Goal::Fastest);
    effort.pay(search.run(&Ordered).expect("every position has its points"))
}
