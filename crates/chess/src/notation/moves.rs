//! Moves in standard algebraic notation (SAN) and as UCI writes them.

use plyworks_search::MoveError;

use crate::{Move, Position, Role, Square, Wing};

/// A legal move as UCI writes it: `g1f3`, `e7e8q`, and `e1g1` or in Chess960 `e1h1`.
pub fn uci(position: &Position, mv: Move) -> String {
    let castling = mv.castling().filter(|_| !position.is_chess960());
    let mut text = format!("{}{}", mv.from(), castling.map_or(mv.to(), |c| c.king_to()));
    text.extend(mv.promotion().map(|role| role.letter().to_ascii_lowercase()));
    text
}

/// The legal move that UCI writes as `text`. Castling may always be written as king takes rook.
pub fn read_uci(position: &Position, text: &str) -> Option<Move> {
    let is_named =
        |&mv: &Move| uci(position, mv) == text || uci(&position.into_chess960(), mv) == text;
    position.legal_moves().into_iter().find(is_named)
}

/// A legal move in SAN: `Nbd2`, `exd8=Q+`, `O-O`.
pub fn san(position: &Position, mv: Move) -> String {
    let mut text = match mv.castling().map(|castling| castling.wing()) {
        Some(Wing::King) => "O-O".to_owned(),
        Some(Wing::Queen) => "O-O-O".to_owned(),
        None => {
            let capture = if position.captured(mv).is_some() { "x" } else { "" };
            format!("{}{capture}{}", mover(position, mv), mv.to())
        }
    };
    if let Some(role) = mv.promotion() {
        text.extend(['=', role.letter()]);
    }
    let next = position.after(mv);
    if next.in_check() {
        text.push(if next.has_legal_move() { '+' } else { '#' });
    }
    text
}

/// The piece's letter, and as much of its square as tells it from others that could make the move.
fn mover(position: &Position, mv: Move) -> String {
    let from = mv.from();
    let role = position.role_on(from).unwrap_or(Role::Pawn);
    if role == Role::Pawn {
        return position.captured(mv).map(|_| from.file_letter()).into_iter().collect();
    }
    let others = (position.pieces(position.turn(), role) ^ from).into_iter();
    let rivals: Vec<Square> =
        others.filter(|&other| position.is_legal(Move::new(other, mv.to(), mv.kind()))).collect();
    let letter = role.letter();
    if rivals.is_empty() {
        letter.to_string()
    } else if rivals.iter().all(|rival| rival.file() != from.file()) {
        format!("{letter}{}", from.file_letter())
    } else if rivals.iter().all(|rival| rival.rank() != from.rank()) {
        format!("{letter}{}", from.rank_digit())
    } else {
        format!("{letter}{from}")
    }
}

/// The legal move that `text` names, in SAN or UCI.
pub fn read_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    let bare = |name: &str| name.trim_end_matches(['+', '#']).to_owned();
    read_uci(position, text)
        .or_else(|| {
            position.legal_moves().into_iter().find(|&mv| bare(&san(position, mv)) == bare(text))
        })
        .ok_or_else(|| MoveError::new(format!("`{text}` is not a legal move in {position}")))
}
