//! Writes moves in standard algebraic notation (SAN) and as UCI does.

use super::Letters;
use crate::{Bitboard, Color, Move, Position, Role, Wing};

/// A legal move as UCI writes it: `g1f3`, `e7e8q`, and `e1g1` or in Chess960 `e1h1`.
pub fn uci(position: &Position, mv: Move) -> String {
    let castling = mv.castling().filter(|_| !position.is_chess960());
    let mut text = format!("{}{}", mv.from(), castling.map_or(mv.to(), |c| c.king_to()));
    text.extend(mv.promotion().map(|role| role.letter().to_ascii_lowercase()));
    text
}

/// A legal move in SAN: `Nbd2`, `exd8=Q+`, `O-O`.
pub fn san(position: &Position, mv: Move) -> String {
    san_in(position, mv, Letters::English)
}

/// A legal move in SAN, with the piece letters of any language: `Sbd2`, `exd8=D+`.
pub fn san_in(position: &Position, mv: Move, letters: Letters) -> String {
    let mut text = String::new();
    match mv.castling().map(|castling| castling.wing()) {
        Some(Wing::King) => text += "O-O",
        Some(Wing::Queen) => text += "O-O-O",
        None => {
            push_mover(&mut text, position, mv, letters);
            text.extend(position.captured(mv).map(|_| 'x'));
            text.extend([mv.to().file_letter(), mv.to().rank_digit()]);
        }
    }
    if let Some(role) = mv.promotion() {
        text.extend(["=", letters.of(role)]);
    }
    let next = position.after(mv);
    if next.in_check() {
        text.push(if next.has_legal_move() { '+' } else { '#' });
    }
    text
}

/// The piece's letter, and as much of its square as tells it from others that could make the move.
fn push_mover(text: &mut String, position: &Position, mv: Move, letters: Letters) {
    let from = mv.from();
    let role = position.role_on(from).unwrap_or(Role::Pawn);
    if role == Role::Pawn {
        return text.extend(position.captured(mv).map(|_| from.file_letter()));
    }
    let others = (position.pieces(position.turn(), role) ^ from).into_iter();
    let rivals: Bitboard =
        others.filter(|&other| position.is_legal(Move::new(other, mv.to(), mv.kind()))).collect();
    let shares_file = (rivals & Bitboard::file(from.file())).any();
    let shares_rank = (rivals & Bitboard::rank(from.rank())).any();
    text.push_str(letters.of(role));
    if rivals.any() && (shares_rank || !shares_file) {
        text.push(from.file_letter());
    }
    if shares_file {
        text.push(from.rank_digit());
    }
}

/// The number of the next move: `12.` for White's, and `12...` for Black's.
pub fn move_number(position: &Position) -> String {
    let dots = if position.turn() == Color::White { "." } else { "..." };
    format!("{}{dots}", position.move_number())
}

/// Legal moves that follow one another, as a book prints them: `12...Nf6 13.e5 Nd5`.
pub fn line(start: &Position, moves: &[Move], letters: Letters) -> String {
    let mut position = *start;
    let mut words = Vec::new();
    for &mv in moves {
        let is_numbered = words.is_empty() || position.turn() == Color::White;
        let number = if is_numbered { move_number(&position) } else { String::new() };
        words.push(number + &san_in(&position, mv, letters));
        position.play(mv);
    }
    words.join(" ")
}
