//! Says why a move cannot be played, in the words of the rules.

use itertools::Itertools;

use super::pattern::Pattern;
use super::spelling::{self, Spelling};
use crate::notation::Letters;
use crate::{Bitboard, Move, Piece, Position, Role, Square, Wing, attacks};

/// For a text that is no move in any position.
pub fn unreadable(text: &str, letters: Letters) -> String {
    let is_move_in = |other: &&Letters| match Spelling::of(text, **other) {
        Some(Spelling::Step(readings)) => readings.iter().any(|reading| !reading.to.several()),
        _ => false,
    };
    let others = Letters::ALL.iter().filter(is_move_in).join(" or ");
    if !others.is_empty() {
        return format!("its piece letter is not {letters}, but may be {others}");
    }
    let chars = spelling::essential_chars(text).unwrap_or_default();
    match spelling::trim_decoration(&chars).0 {
        [head @ .., file @ 'a'..='z', rank @ '0'..='9']
            if head.len() <= 4 && (*file > 'h' || matches!(rank, '0' | '9')) =>
        {
            format!("this is not a move, as there is no square {file}{rank}")
        }
        _ => "this is not a move".into(),
    }
}

/// For several legal moves that fit.
pub fn ambiguous(position: &Position, moves: &[Move]) -> String {
    let mut roles = moves.iter().filter_map(|mv| position.role_on(mv.from()));
    let count = ["two", "three", "four"].get(moves.len() - 2).unwrap_or(&"several");
    match roles.all_equal_value() {
        Ok(role) if moves.iter().map(|mv| mv.to()).all_equal() => {
            format!("this is ambiguous, as {count} {role}s can go to {}", moves[0].to())
        }
        Ok(role) => format!("this is ambiguous, as {count} {role} moves fit"),
        Err(_) => "this is ambiguous, as its first letter may be a file or a piece".into(),
    }
}

/// Of the readings of an illegal move, the first that some piece comes close to.
pub fn likeliest<'a>(position: &Position, readings: &'a [Pattern]) -> &'a Pattern {
    let is_close = |reading: &&Pattern| closest_attempt(position, reading).is_some();
    readings.iter().find(is_close).unwrap_or(&readings[0])
}

/// For a pattern that no legal move fits.
pub fn illegal(position: &Position, pattern: &Pattern) -> String {
    if let Some(ending) = ending(position) {
        return ending;
    }
    if let Some(wing) = pattern.to.first().and_then(|to| pattern.castling_wing(position, to)) {
        return castling(position, wing);
    }
    closest_attempt(position, pattern).unwrap_or_else(|| out_of_reach(position, pattern))
}

fn ending(position: &Position) -> Option<String> {
    let rule = if position.in_check() { "checkmate" } else { "stalemate" };
    (!position.has_legal_move()).then(|| format!("the game has already ended in {rule}"))
}

/// What stops the piece that comes closest: one with a free path, or else one that is blocked.
fn closest_attempt(position: &Position, pattern: &Pattern) -> Option<String> {
    let journeys = || itertools::iproduct!(pattern.movers(position), pattern.to);
    let has_free_path = |&(from, to): &(Square, Square)| {
        let is_en_passant = position.en_passant() == Some(to)
            && position.role_on(from) == Some(Role::Pawn)
            && attacks::pawn(position.turn(), from).contains(to);
        is_en_passant || position.reach(piece_on(position, from), from).contains(to)
    };
    match journeys().find(has_free_path) {
        Some((from, to)) => Some(despite_free_path(position, pattern, from, to)),
        None if pattern.to.several() => None,
        None => journeys().find_map(|(from, to)| obstacle(position, from, to)),
    }
}

fn despite_free_path(position: &Position, pattern: &Pattern, from: Square, to: Square) -> String {
    let (us, role) = (position.turn(), piece_on(position, from).role);
    let promotes = role == Role::Pawn && to.rank() == us.rank(7);
    let corrected = Pattern { promotion: promotes.then_some(Role::Queen), ..*pattern };
    let mv = corrected.step(position, from, to);
    if !position.is_legal(mv) {
        return danger_to_king(position, from, to);
    }
    match (pattern.promotion, pattern.victim) {
        (None, _) if promotes => "the promotion does not say which piece the pawn becomes".into(),
        (Some(_), _) if !promotes => "only a pawn that reaches the last rank is promoted".into(),
        (Some(role @ (Role::Pawn | Role::King)), _) => {
            format!("a pawn becomes a queen, rook, bishop or knight, and never a {role}")
        }
        (_, Some(victim)) if position.captured(mv) != Some(victim) => {
            format!("there is no {victim} to capture on {to}")
        }
        _ => "this is not a capture en passant".into(),
    }
}

/// For a move that the piece could make, but for its king.
fn danger_to_king(position: &Position, from: Square, to: Square) -> String {
    let (us, king) = (position.turn(), position.king(position.turn()));
    let lifted = position.occupied() ^ from;
    if from == king {
        return format!("the king would be in check from {}", enemies(position, to, lifted));
    }
    if position.checkers().several() {
        return format!("{us} is in double check, so the king has to move");
    }
    let exposed = position.attackers(king, lifted | to) & position.by_color(!us);
    match (exposed & !position.checkers() & !Bitboard::of(to)).first() {
        Some(pinner) => {
            format!("{} is pinned to its king by {}", the(position, from), the(position, pinner))
        }
        None => in_check(position) + ", and this does not stop it",
    }
}

fn in_check(position: &Position) -> String {
    let checkers = enemies(position, position.king(position.turn()), position.occupied());
    format!("{} is in check from {checkers}", position.turn())
}

/// What is in the way of a piece that could make the journey on an empty board.
fn obstacle(position: &Position, from: Square, to: Square) -> Option<String> {
    let (us, piece) = (position.turn(), piece_on(position, from));
    let blockers = (attacks::between(from, to) & position.occupied()).into_iter();
    let blocker = blockers.min_by_key(|&square| from.distance(square));
    let blocked_by =
        |square| format!("{} is blocked by {}", the(position, from), the(position, square));

    if attacks::of(piece, from, Bitboard::EMPTY).contains(to) {
        return Some(match blocker {
            Some(square) => blocked_by(square),
            None if position.by_color(us).contains(to) => {
                format!("{us}'s own {} stands on {to}", piece_on(position, to).role)
            }
            None => pawn_without_victim(position, from, to),
        });
    }
    let ranks_ahead = us.rank(to.rank()).checked_sub(us.rank(from.rank()))?;
    match ranks_ahead {
        _ if piece.role != Role::Pawn || from.file() != to.file() => None,
        2 if from.rank() != us.rank(1) => {
            Some("a pawn may advance two squares only from its starting square".into())
        }
        1 | 2 => Some(blocked_by(blocker.unwrap_or(to))),
        _ => None,
    }
}

fn pawn_without_victim(position: &Position, from: Square, to: Square) -> String {
    let (us, beside) = (position.turn(), Square::new(to.file(), from.rank()));
    if from.rank() != us.rank(4) || !position.pieces(!us, Role::Pawn).contains(beside) {
        return format!("a pawn moves diagonally only to capture, and {to} is empty");
    }
    // A position forgets a double step that cannot be answered, so this may have been one.
    let afterwards = position.occupied() ^ from ^ beside ^ to;
    let checkers = position.attackers(position.king(us), afterwards) & position.by_color(!us);
    match (checkers & afterwards).first() {
        Some(checker) => {
            format!(
                "capturing en passant would leave the king in check from {}",
                the(position, checker)
            )
        }
        None => format!(
            "en passant has lapsed: it is allowed only straight after a double step to {beside}"
        ),
    }
}

fn out_of_reach(position: &Position, pattern: &Pattern) -> String {
    let (us, movers) = (position.turn(), pattern.movers(position));
    let kind = pattern.role.map_or("piece".into(), |role| role.to_string());
    let (Some(from), Some(to)) = (pattern.from.first(), pattern.to.first()) else { return kind };
    let place = match pattern.from {
        squares if !squares.several() => format!(" on {from}"),
        squares if squares == Bitboard::file(from.file()) => {
            format!(" on the {}-file", from.file_letter())
        }
        squares if squares == Bitboard::rank(from.rank()) => {
            format!(" on rank {}", from.rank_digit())
        }
        _ => String::new(),
    };
    match movers.first() {
        None => format!("{us} is to move, and has no {kind}{place}"),
        Some(_) if pattern.to.several() => {
            format!("no pawn{place} can capture on the {}-file", to.file_letter())
        }
        Some(king) if king == position.king(us) => format!("the king cannot reach {to}"),
        Some(only) if !pattern.from.several() => {
            format!("{} cannot reach {to}", the(position, only))
        }
        Some(_) => format!("no {kind}{place} can reach {to}"),
    }
}

/// For castling that is not legal.
pub fn castling(position: &Position, wing: Wing) -> String {
    if let Some(ending) = ending(position) {
        return ending;
    }
    let Some(castling) = position.castling(position.turn(), wing) else {
        return lost_right(position, wing);
    };
    let others = position.occupied() ^ castling.king ^ castling.rook;
    if let Some(square) = (castling.passage() & others).first() {
        return format!("castling is blocked by {}", the(position, square));
    }
    if position.in_check() {
        return in_check(position) + ", and cannot castle out of it";
    }
    let them = position.by_color(!position.turn());
    let mut path = castling.king_path().into_iter();
    let square = path.find(|&square| (position.attackers(square, others) & them).any());
    let square = square.unwrap_or(castling.king_to());
    let verb = if square == castling.king_to() { "end in" } else { "pass through" };
    format!("the king would {verb} check on {square}, from {}", enemies(position, square, others))
}

/// A position has no history, but a right on the other wing proves that the king has not moved.
fn lost_right(position: &Position, wing: Wing) -> String {
    let us = position.turn();
    let corner = Square::new(if wing == Wing::King { 7 } else { 0 }, us.rank(0));
    let has_other_right = (position.castling_rooks() & position.by_color(us)).any();
    let cause = match (position.is_chess960(), has_other_right) {
        (true, true) => "the rook on that side has moved or been captured".into(),
        (true, false) => "the king or the rook has moved".into(),
        _ if position.king(us) != Square::new(4, us.rank(0)) => "the king has moved".into(),
        _ if !position.pieces(us, Role::Rook).contains(corner) => {
            format!("there is no rook on {corner}")
        }
        (false, true) => format!("the {corner} rook has moved"),
        (false, false) => format!("the king or the {corner} rook has moved"),
    };
    format!("{us} can no longer castle on that side, as {cause}")
}

/// The opponent's pieces that attack a square, in words.
fn enemies(position: &Position, square: Square, occupied: Bitboard) -> String {
    let attackers = position.attackers(square, occupied) & position.by_color(!position.turn());
    attackers.into_iter().map(|attacker| the(position, attacker)).join(" and ")
}

/// `the rook on a8`.
fn the(position: &Position, square: Square) -> String {
    format!("the {} on {square}", piece_on(position, square).role)
}

fn piece_on(position: &Position, square: Square) -> Piece {
    position.piece_on(square).expect("only occupied squares are described")
}
