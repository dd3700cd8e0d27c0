//! Judges moves by the rules and by search. No answer is stored anywhere.
//!
//! | File | Does |
//! |---|---|
//! | `challenge.rs` | makes an exercise a game, which the learner wins by meeting the goal |
//! | `forecast.rs` | asks the search who wins that game, and with which move |
//! | `material.rs` | asks it what is left when the captures are over |
//! | `sparring.rs` | asks the endgame tables or the engine, where a mate is too long to search in full |
//! | `refutation.rs` | plays out why a move fails |
//! | `effort.rs` | bounds the work |

mod challenge;
mod effort;
mod forecast;
mod material;
mod refutation;
mod sparring;

use plyworks_chess::{Chess, Move};
use plyworks_search::Game;

pub(crate) use challenge::Challenge;
pub(crate) use refutation::Refutation;

use crate::goal::{Goal, Opponent, Terms};
use crate::words::{Narrator, counted, draw_rule};
use effort::Effort;

/// What a move comes to.
pub(crate) enum Verdict {
    /// The goal is met, or still within reach. The opponent's reply has been played.
    Good {
        next: Box<Challenge>,
        reply: Option<Move>,
    },
    Wrong(Box<Refutation>),
}

/// Judges a legal move of the learner's.
pub(crate) fn judge(before: &Challenge, mv: Move, narrator: Narrator) -> Verdict {
    let tried = before.with_effort(Effort::for_a_move()).after(mv);
    let reply = if tried.awaits_reply() { best_move(&tried) } else { None };
    let next = reply.map_or_else(|| tried.clone(), |reply| tried.after(reply));
    let is_good = match next.terms().opponent {
        Opponent::Engine => !next.has_failed(),
        // Where the search cannot tell, the learner plays on and the board decides.
        _ => forecast::can_be_met(&next.with_effort(Effort::for_a_move())).unwrap_or(true),
    };
    if is_good {
        return Verdict::Good { next: Box::new(next), reply };
    }
    Verdict::Wrong(Box::new(refutation::refute(before, mv, reply, narrator)))
}

/// The best move for whoever is to move: the learner's hint, or the opponent's defence.
pub(crate) fn best_move(challenge: &Challenge) -> Option<Move> {
    match challenge.terms().opponent {
        Opponent::Engine => sparring::best_move(challenge),
        _ => forecast::best_move(&challenge.with_effort(Effort::for_a_move())),
    }
}

/// What there is to say about a goal that has been met, beyond the move itself.
pub(crate) fn achievement(solved: &Challenge) -> Option<String> {
    match solved.terms().goal {
        Goal::Draw => draw_rule(solved.game()),
        Goal::Win(_) if !solved.game().position().is_checkmate() => {
            let in_hand = solved.gain();
            let kept = solved.with_effort(Effort::for_a_move()).settled_gain()?.min(in_hand);
            let points = counted(kept, "point");
            Some(if kept < in_hand {
                format!(
                    "{} can take something back, but you still gain {points}.",
                    !solved.learner()
                )
            } else {
                format!("You have won {points}.")
            })
        }
        _ => None,
    }
}

/// The moves that an exercise takes, or why it cannot be solved as stated.
pub(crate) fn prove(start: &Chess, terms: Terms) -> Result<u32, String> {
    let challenge = Challenge::new(start.clone(), terms).with_effort(Effort::for_a_proof());
    let (learner, moves) = (challenge.learner(), counted(terms.moves, "move"));
    if challenge.outcome().is_some() {
        return Err("the game is drawn before the exercise begins".into());
    }
    if terms.opponent == Opponent::Engine {
        let played = sparring::play_out(challenge);
        return played.ok_or_else(|| format!("the engine finds no mate in {moves} for {learner}"));
    }
    match forecast::fewest_moves(&challenge, terms.moves) {
        Ok(Some(fewest)) => Ok(fewest),
        Ok(None) => {
            let safely = if terms.is_safe { " safely" } else { "" };
            Err(format!("{learner} cannot {}{safely} in {moves}", terms.goal.in_words(learner)))
        }
        Err(effort::Spent) => Err(format!(
            "this exercise is too deep to prove within {} positions: give it fewer moves or pieces",
            effort::PROOF_NODES
        )),
    }
}
