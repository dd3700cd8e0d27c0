//! Why a move is good, in a beginner's terms.

use itertools::Itertools;
use plyworks_search::Game;

use crate::bitboard::count;
use crate::endgame::stable_discs;
use crate::{Move, Othello};

/// `1 disc`, `2 discs`.
pub fn discs(count: i32) -> String {
    format!("{count} disc{}", if count == 1 { "" } else { "s" })
}

/// What can be seen on the board in favour of `mv`, and its `margin` if that is proven.
pub fn reason(game: &Othello, mv: Move, margin: Option<i32>) -> Option<String> {
    let opponent = after(game, mv).mover_name();
    let proof = margin.map(|margin| match margin {
        0 => "With best play the game is drawn.".into(),
        1.. => format!("It wins by at least {}, whatever {opponent} does.", discs(margin)),
        _ => format!("{opponent} can force a win, and this keeps it to {}.", discs(-margin)),
    });
    Some(merit(game, mv, opponent).into_iter().chain(proof).join(" ")).filter(|why| !why.is_empty())
}

fn after(game: &Othello, mv: Move) -> Othello {
    let mut next = *game;
    next.play(mv);
    next
}

fn merit(game: &Othello, mv: Move, opponent: &str) -> Option<String> {
    let (rules, next) = (&game.rules, after(game, mv));
    let replies = |mv| after(game, mv).position.moves;
    let others = || game.moves().filter(|&other| other != mv).map(replies);
    let stable = |now: &Othello| {
        count(stable_discs(rules, now.discs_of(game.turn), rules.empties(&now.position)))
    };
    let (left, secured) = (count(replies(mv)), stable(&next) - stable(game));
    Some(if mv == Move::PASS {
        "You have no move, and must pass.".into()
    } else if game.moves().len() == 1 {
        "It is the only move.".into()
    } else if next.outcome().is_some() {
        "It ends the game.".into()
    } else if mv.bit() & rules.corners != 0 {
        "It takes a corner, where a disc can never be turned over.".into()
    } else if left == 0 {
        format!("It leaves {opponent} no move, so you play again.")
    } else if replies(mv) & rules.corners == 0 && others().all(|it| it & rules.corners != 0) {
        format!("After any other move, {opponent} could take a corner.")
    } else if secured > 1 {
        format!("It makes {secured} more of your discs safe for good.")
    } else if others().all(|other| count(other) > left) {
        format!("It leaves {opponent} the fewest moves: {left}.")
    } else {
        return None;
    })
}
