//! Follows a wrong count down to the position where a move generator errs.
//!
//! The generator's divide is set beside the right one. If both list the same moves, some move's
//! count is wrong, and the same question is asked one ply further on.

mod compare;
mod crash;

use plyworks_chess::Position;
use plyworks_protocol::Divide;
use serde::Serialize;

use self::compare::Comparison;
pub use self::compare::WrongMove;
use crate::error::check_depth;
use crate::subject::Question;
pub use crate::subject::{Subject, Unanswered};
use crate::{Error, Settings};

/// What is wrong with a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing: every move and every count is right.
    Correct,
    /// It leaves out legal moves here, or lists others.
    WrongMoves,
    /// It lists the wrong moves after playing the path, but the right ones when it is given the
    /// position's FEN. So it plays a move wrongly.
    WrongAfterPath,
    /// Its count for this position was wrong as part of a deeper count, but is right when asked
    /// for alone. So something is carried over between moves.
    Vanished,
    /// It lists the right moves, but its numbers do not follow from them.
    WrongSum,
    /// A pasted divide has a wrong count for this position, whose divide is needed next.
    Deeper,
}

/// Where the search for the error ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What is wrong.
    pub verdict: Verdict,
    /// The position in which it shows, with its en passant square even if no capture is legal.
    pub fen: String,
    /// The moves that lead there, as UCI writes them.
    pub path: Vec<String>,
    /// The plies that are left to count from there.
    pub depth: u32,
    /// The right count for that position and depth.
    pub expected: u128,
    /// The generator's.
    pub counted: u128,
    /// The legal moves that it does not list.
    #[serde(skip)]
    pub missing: Vec<WrongMove>,
    /// The moves that it should not list.
    #[serde(skip)]
    pub extra: Vec<WrongMove>,
}

/// Questions `subject` until its error is found. The depth is at least 1.
pub fn follow(
    subject: &mut Subject,
    root: &Position,
    depth: u32,
    settings: &Settings,
) -> Result<Finding, Error> {
    check_depth(depth)?;
    // Progress is counted in plies here, so our own counts keep theirs to themselves.
    settings.watch.set_total(depth.into());
    let quiet = Settings { watch: settings.watch.part(), ..settings.clone() };
    let mut compare = |question: &Question| {
        let divide =
            subject.answer(question).map_err(|error| crash::narrow(subject, question, error))?;
        Comparison::new(&question.position(), question.depth, &divide, &quiet)
    };
    let (mut path, mut counted_above) = (Vec::new(), None);
    loop {
        let question = Question { root, path: &path, depth: depth.max(1) - path.len() as u32 };
        let comparison = compare(&question)?;
        let (verdict, counted) =
            match (verdict(&comparison, question.depth), comparison.wrong_count, counted_above) {
                (Verdict::Deeper, Some(wrong), _) => {
                    settings.watch.advance(1);
                    path.push(wrong.mv);
                    counted_above = Some(wrong.counted);
                    continue;
                }
                (Verdict::Correct, _, Some(counted)) => (Verdict::Vanished, counted),
                (Verdict::WrongMoves, _, Some(_)) => {
                    let afresh =
                        compare(&Question { root: &question.position(), path: &[], depth: 1 })?;
                    let verdict = if afresh.has_wrong_moves() {
                        Verdict::WrongMoves
                    } else {
                        Verdict::WrongAfterPath
                    };
                    (verdict, comparison.counted)
                }
                (verdict, ..) => (verdict, comparison.counted),
            };
        return Ok(Finding { counted, ..Finding::new(verdict, &question, comparison) });
    }
}

/// Takes one step, with a divide that was made by hand. The depth is at least 1.
pub fn examine(
    divide: &Divide,
    root: &Position,
    depth: u32,
    settings: &Settings,
) -> Result<Finding, Error> {
    let depth = depth.max(1);
    let comparison = Comparison::new(root, depth, divide, settings)?;
    Ok(match (verdict(&comparison, depth), comparison.wrong_count) {
        (Verdict::Deeper, Some(wrong)) => {
            let next = Question { root, path: &[wrong.mv], depth: depth - 1 };
            let finding = Finding::new(Verdict::Deeper, &next, comparison);
            Finding { expected: wrong.expected, counted: wrong.counted, ..finding }
        }
        (verdict, _) => Finding::new(verdict, &Question { root, path: &[], depth }, comparison),
    })
}

/// What one divide shows by itself.
fn verdict(comparison: &Comparison, depth: u32) -> Verdict {
    if comparison.has_wrong_moves() {
        Verdict::WrongMoves
    } else if comparison.wrong_count.is_some() && depth > 1 {
        Verdict::Deeper
    } else if comparison.counted != comparison.expected {
        Verdict::WrongSum
    } else {
        Verdict::Correct
    }
}

impl Finding {
    fn new(verdict: Verdict, question: &Question, comparison: Comparison) -> Self {
        let Comparison { missing, extra, expected, counted, .. } = comparison;
        let (fen, path) = (question.position().full_fen(), question.moves());
        Self { verdict, fen, path, depth: question.depth, expected, counted, missing, extra }
    }
}
