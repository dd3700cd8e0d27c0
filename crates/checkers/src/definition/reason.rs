//! Why a move is good, in a beginner's terms.

use itertools::Itertools;
use plyworks_registry::NamedMove;
use plyworks_search::Report;

use crate::Move;
use crate::notation::name;
use crate::position::{Position, SIDES};

/// `a man`, `2 men and a king`: the pieces on these squares.
pub fn pieces_text(position: &Position, squares: u64) -> String {
    let kinds = [
        (squares & !position.kings, "a man", "men"),
        (squares & position.kings, "a king", "kings"),
    ];
    let texts = kinds.into_iter().filter_map(|(squares, one, many)| match squares.count_ones() {
        0 => None,
        1 => Some(one.into()),
        count => Some(format!("{count} {many}")),
    });
    texts.collect::<Vec<String>>().join(" and ")
}

/// `None` leaves it to the words that fit any game, as for a proven result.
pub fn of(position: &Position, report: &Report<NamedMove>) -> Option<String> {
    if position.jumpers() != 0 && position.moves().count() == 1 && report.outcome.is_none() {
        return Some("A capture is compulsory, and this is the only one.".into());
    }
    let exchange = exchange(position, &report.line);
    let (&mv, next) = exchange.first().map(|mv| (mv, position.after(*mv)))?;
    let opponent = SIDES[next.to_move.index()];
    let taken =
        |moves: &[Move]| moves.iter().step_by(2).map(|mv| mv.captured().count()).sum::<usize>();
    let (won, lost) = (taken(&exchange), taken(&exchange[1..]));
    let line = exchange.iter().copied().map(name).join(" ");
    let threatened = position.passed().moves().fold(0, |all, reply| all | reply.victims());

    Some(if report.outcome.is_some() {
        return None;
    } else if won > lost && lost > 0 {
        format!("It is a shot: {opponent} has to capture, and you take {won} for {lost}: {line}.")
    } else if won > lost {
        format!("It wins {}.", if won == 1 { "a piece".into() } else { format!("{won} pieces") })
    } else if position.crowns(mv) {
        "It makes a king, which can move backwards too.".into()
    } else if won > 0 && won == lost {
        let is_ahead = position.own.count_ones() > position.other.count_ones();
        let why = if is_ahead { ", which makes your lead count for more" } else { "" };
        format!("It trades {won} for {lost}{why}: {line}.")
    } else if threatened != 0 && next.jumpers() == 0 {
        format!("It stops {opponent} from taking {}.", pieces_text(position, threatened))
    } else if lost == 0 && next.passed().jumpers() != 0 {
        format!("It threatens {}.", name(next.passed().moves().next()?))
    } else {
        return None;
    })
}

/// The first move of a line, and the captures that follow it. Empty if the line breaks off before
/// they do.
fn exchange(position: &Position, line: &[NamedMove]) -> Vec<Move> {
    let (mut now, mut moves) = (*position, Vec::new());
    for named in line {
        let Ok(mv) = now.read_move(&named.code) else { break };
        moves.push(mv);
        now = now.after(mv);
        if now.jumpers() == 0 {
            return moves;
        }
    }
    Vec::new()
}
