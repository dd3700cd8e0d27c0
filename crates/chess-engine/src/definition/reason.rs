//! Why the engine's move is good, in a beginner's terms. The weightiest reason that holds is given.

use std::fmt;

use plyworks_chess::notation::{self, Letters, read_uci, san_in};
use plyworks_chess::{Chess, Color, Move, Position, Role};
use plyworks_registry::NamedMove;
use plyworks_search::engine::Guide;
use plyworks_search::{Outcome, Report};

use crate::{Explanation, Handcrafted, Material, Tactics, Term};

/// A gain further off than this is no reason that a beginner can follow.
const MOST_PLIES_TO_A_GAIN: usize = 7;

/// `report` has at least one move.
pub fn of(chess: &Chess, report: &Report<NamedMove>, letters: Letters) -> String {
    let mate = report.outcome.filter(|&outcome| outcome != Outcome::Draw).zip(report.plies);
    let mate = mate.map(|(outcome, plies)| (outcome == Outcome::Win, plies.div_ceil(2)));
    of_line(chess.position(), &moves_of(chess.position(), report), mate, letters)
}

/// The moves of a report's line.
pub fn moves_of(position: &Position, report: &Report<NamedMove>) -> Vec<Move> {
    let mut now = *position;
    let read = |mv: &NamedMove| read_uci(&now, &mv.code).inspect(|&mv| now.play(mv));
    report.line.iter().map_while(read).collect()
}

/// `line` has at least one move. If it leads to `mate`, that says whether the mover gives it, and in
/// how many moves.
pub fn of_line(
    position: &Position,
    line: &[Move],
    mate: Option<(bool, u32)>,
    letters: Letters,
) -> String {
    match mate {
        Some((true, 1)) => "It is checkmate.".into(),
        Some((true, moves)) => {
            format!("It leads to checkmate in {moves} moves, whatever the defence.")
        }
        _ if position.legal_moves().len() == 1 => "It is the only legal move.".into(),
        Some((false, _)) => "Checkmate cannot be stopped, but this holds out longest.".into(),
        None => gain(position, line, letters)
            .or_else(|| defence(position, line[0], letters))
            .unwrap_or_else(|| improvement(position, line[0]).into()),
    }
}

/// Material that is won by a calm moment of a line, and kept to its end.
pub struct Gain {
    pub points: i32,
    /// The plies to the first such moment.
    pub plies: usize,
}

impl Gain {
    pub fn of(side: Color, position: &Position, line: &[Move]) -> Option<Self> {
        let lead = |now: &Position| Material::lead_in_points(now, side);
        let (mut now, mut calm) = (*position, Vec::new());
        for (plies, &mv) in (1..=MOST_PLIES_TO_A_GAIN).zip(line) {
            now.play(mv);
            if line.get(plies).is_none_or(|&next| !now.is_noisy(next)) && !now.in_check() {
                calm.push((plies, lead(&now) - lead(position)));
            }
        }
        let kept = calm.last().map(|&(_, points)| points).filter(|&points| points > 0)?;
        let &(plies, _) = calm.iter().find(|&&(_, points)| points >= kept)?;
        Some(Self { points: kept, plies })
    }
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} point{}", self.points, if self.points == 1 { "" } else { "s" })
    }
}

fn gain(position: &Position, line: &[Move], letters: Letters) -> Option<String> {
    let gain = Gain::of(position.turn(), position, line)?;
    Some(match (gain.plies, position.captured(line[0]), line[0].promotion()) {
        (1, _, Some(role)) => format!("It makes a new {role}."),
        (1, Some(victim), _) => format!("It takes the {victim}, and so gains {gain}."),
        (plies, ..) => {
            format!("It gains {gain} after {}.", notation::line(position, &line[..plies], letters))
        }
    })
}

fn defence(position: &Position, mv: Move, letters: Letters) -> Option<String> {
    let Some(passed) = position.after_pass() else {
        return Some("It is the best way out of check.".into());
    };
    let next = position.after(mv);
    if let Some(mate) = mates(&passed).next().filter(|_| mates(&next).next().is_none()) {
        return Some(format!("It stops the threat of {}.", san_in(&passed, mate, letters)));
    }
    let threat =
        winning_captures(&passed).max_by_key(|&mv| passed.captured(mv).map(Role::index))?;
    let (victim, square) = (passed.captured(threat)?, threat.to());
    let now_on = if mv.from() == square { mv.to() } else { square };
    let is_safe = winning_captures(&next).all(|capture| capture.to() != now_on);
    (is_safe && !next.in_check()).then(|| match mv.from() == square {
        true => format!("It saves your {victim}, which is under attack."),
        false => format!("It takes care of your {victim} on {square}, which is under attack."),
    })
}

fn mates(position: &Position) -> impl Iterator<Item = Move> {
    position.legal_moves().into_iter().filter(|&mv| position.after(mv).is_checkmate())
}

fn winning_captures(position: &Position) -> impl Iterator<Item = Move> {
    let chess = Chess::new(*position);
    let captures = position.legal_moves().into_iter().filter(|&mv| position.captured(mv).is_some());
    captures.filter(move |&mv| Tactics.exchange_wins(&chess, mv, 1))
}

/// The kind of move, or else the term of the evaluation that gains most.
fn improvement(position: &Position, mv: Move) -> &'static str {
    let (side, role) = (position.turn(), position.role_on(mv.from()));
    let is_at_home = mv.from().rank() == position.king(side).rank() && position.move_number() <= 15;
    let is_central = |square: plyworks_chess::Square| {
        (2..6).contains(&square.file()) && (3..5).contains(&square.rank())
    };
    match role {
        _ if mv.castling().is_some() => return "It shelters your king and brings a rook into play.",
        _ if position.captured(mv).is_some() => return "It trades on terms that suit you.",
        Some(Role::Knight | Role::Bishop) if is_at_home => {
            return "It brings a new piece into play.";
        }
        Some(Role::Pawn) if is_central(mv.to()) && position.move_number() <= 15 => {
            return "It takes space in the centre, and opens lines for your pieces.";
        }
        _ => {}
    }
    let [before, after] =
        [*position, position.after(mv)].map(|now| Handcrafted::default().explain(&now));
    let reasons = [
        (Term::Placement, "It puts the piece on a better square."),
        (Term::Centre, "It gives you a stronger hold on the centre."),
        (Term::Mobility, "It gives your pieces more room."),
        (Term::KingSafety, "It makes your king safer."),
        (Term::KingAttack, "It adds to the attack on the king."),
        (Term::PawnStructure, "It improves your pawns."),
        (Term::PassedPawns, "It helps in the race to promote a pawn."),
        (Term::Threats, "It makes a threat, or removes one."),
        (Term::Endings, "It drives the king towards the edge, where it can be mated."),
    ];
    let gain = |term| {
        let lead = |of: &Explanation| of.points(term, side) - of.points(term, !side);
        lead(&after) - lead(&before)
    };
    let best = reasons.into_iter().max_by_key(|&(term, _)| gain(term));
    let best = best.filter(|&(term, _)| gain(term) > 0);
    best.map_or("Nothing is urgent, and it keeps your position together.", |(_, reason)| reason)
}
