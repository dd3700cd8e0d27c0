//! A review as PGN, which leaves in place all that the game's own annotator wrote.

use plyworks_chess::Color;
use plyworks_chess::notation::Letters;
use plyworks_chess_pgn::{AnnotatedMove, Game, Line};

use super::{Advice, Fault, Review, ReviewedMove};
use crate::WhiteScore;

/// The marks `!`, `?`, `!!`, `??`, `!?` and `?!`, of which a move has at most one.
const VERDICT_MARKS: std::ops::RangeInclusive<u8> = 1..=6;
const EVAL: &str = "[%eval ";

impl Review {
    /// The game with an `[%eval]` for each move, and for each fault a mark, the reason and the better
    /// line. To review that again adds nothing twice.
    pub fn annotated(&self) -> Game {
        let (mut game, mut line) = (self.game.clone(), self.game.main_line());
        line.moves.iter_mut().zip(&self.moves).for_each(|(own, reviewed)| annotate(own, reviewed));
        game.set_main_line(&line).expect("the engine's lines are legal");
        for side in Color::ALL {
            if let Some(accuracy) = self.accuracy(side) {
                game.set_tag(&format!("{side}Accuracy"), format!("{accuracy:.1}"));
            }
        }
        game
    }
}

fn annotate(own: &mut AnnotatedMove, reviewed: &ReviewedMove) {
    // A reader takes only one score for a move, so an older one has to go.
    own.notes.comments = own.notes.comments.iter().filter_map(|it| without_eval(it)).collect();
    if let Some(advice) = reviewed.advice(Letters::English) {
        advise(own, reviewed, &advice);
    }
    own.notes.comments.extend(eval(reviewed.after.score));
}

fn advise(own: &mut AnnotatedMove, reviewed: &ReviewedMove, advice: &Advice) {
    // The better line is the variation.
    let words = advice.verdict();
    if !own.notes.comments.iter().any(|comment| comment.replace('\n', " ") == words) {
        own.notes.comments.push(words);
    }
    if !own.notes.marks.iter().any(|mark| VERDICT_MARKS.contains(mark)) {
        own.notes.marks.insert(0, mark(advice.fault));
    }
    let mut firsts = own.variations.iter().filter_map(|variation| variation.moves.first());
    if !firsts.any(|first| first.mv == reviewed.best_move()) {
        let mut better = Line::from_iter(reviewed.before.line.iter().copied());
        better.moves[0].notes.comments.push(advice.merit.clone());
        own.variations.push(better);
    }
}

fn mark(fault: Fault) -> u8 {
    match fault {
        Fault::Inaccuracy => 6,
        Fault::Mistake => 2,
        Fault::Blunder => 4,
    }
}

/// `[%eval -0.35]` or `[%eval #3]`. A checkmate has none.
fn eval(score: WhiteScore) -> Option<String> {
    match score.mate() {
        Some((_, 0)) => None,
        Some((Color::White, moves)) => Some(format!("{EVAL}#{moves}]")),
        Some((Color::Black, moves)) => Some(format!("{EVAL}#-{moves}]")),
        None => Some(format!("{EVAL}{:.2}]", f64::from(score.0) / 100.0)),
    }
}

/// `None` if the comment holds nothing else.
fn without_eval(comment: &str) -> Option<String> {
    let is_eval =
        |(at, name): &(usize, &str)| !comment[at + name.len()..].starts_with(char::is_alphabetic);
    let found = comment.match_indices(EVAL.trim_end()).find(is_eval);
    let parts = found.and_then(|(at, _)| Some((&comment[..at], comment[at..].split_once(']')?.1)));
    let Some((before, after)) = parts else { return Some(comment.into()) };
    Some(format!("{before}{}", after.trim_start())).filter(|rest| !rest.trim().is_empty())
}

#[test]
fn only_the_eval_command_is_taken_out_of_a_comment() {
    let comment = "[%evaluation unclear] [%eval 0.3] good";
    assert_eq!(without_eval(comment).unwrap(), "[%evaluation unclear] good");
}
