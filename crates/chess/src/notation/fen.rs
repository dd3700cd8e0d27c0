//! Forsyth-Edwards Notation: `Position`'s `FromStr` and `Display`.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Bitboard, Color, Piece, Position, PositionError, Role, Setup, Square, Wing};

/// Why a text is not the FEN of a playable position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// A field cannot be read.
    #[error("{0}")]
    Syntax(String),
    /// The position cannot be played from.
    #[error(transparent)]
    Position(#[from] PositionError),
}

fn bad(field: &str, text: impl fmt::Display) -> FenError {
    FenError::Syntax(format!("`{text}` is not a valid {field}"))
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let mut fields = text.split_whitespace();
        let mut field = |default| fields.next().unwrap_or(default);
        let number = |text: &str| text.parse().map_err(|_| bad("move counter", text));
        let mut setup = Setup { board: read_board(field(""))?, ..Setup::default() };
        setup.turn = match field("w") {
            "w" => Color::White,
            "b" => Color::Black,
            other => return Err(bad("side to move", other)),
        };
        for letter in field("-").chars().filter(|&letter| letter != '-') {
            setup.castling_rooks |=
                read_right(&setup, letter).ok_or_else(|| bad("castling right", letter))?;
        }
        setup.en_passant = match field("-") {
            "-" => None,
            name => Some(Square::from_name(name).ok_or_else(|| bad("en passant square", name))?),
        };
        setup.halfmove_clock = number(field("0"))?;
        setup.move_number = number(field("1"))?;
        Ok(setup.build()?)
    }
}

fn read_board(text: &str) -> Result<[Option<Piece>; 64], FenError> {
    let mut squares = Vec::new();
    for row in text.rsplit('/') {
        let before = squares.len();
        for letter in row.chars() {
            match letter.to_digit(9) {
                Some(gap) => squares.extend((0..gap).map(|_| None)),
                None => squares
                    .push(Some(Piece::from_letter(letter).ok_or_else(|| bad("piece", letter))?)),
            }
        }
        if squares.len() != before + 8 {
            return Err(bad("rank of 8 squares", row));
        }
    }
    squares.try_into().map_err(|_| bad("board of 8 ranks", text))
}

/// `K` and `Q` name the outermost rook of a wing, and a file's letter any other.
fn read_right(setup: &Setup, letter: char) -> Option<Square> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    let is_rook =
        |square: &Square| setup.board[square.index()] == Some(Piece::new(color, Role::Rook));
    let rooks: Bitboard = Bitboard::rank(color.rank(0)).into_iter().filter(is_rook).collect();
    match letter.to_ascii_lowercase() {
        'k' => rooks.last(),
        'q' => rooks.first(),
        file @ 'a'..='h' => Some(Square::new(file as u8 - b'a', color.rank(0))),
        _ => None,
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            let mut gap = 0;
            for file in 0..8 {
                let piece = self.piece_on(Square::new(file, rank));
                gap += u8::from(piece.is_none());
                if gap > 0 && (piece.is_some() || file == 7) {
                    write!(f, "{}", std::mem::take(&mut gap))?;
                }
                piece.map_or(Ok(()), |piece| f.write_char(piece.letter()))?;
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        let turn = if self.turn() == Color::White { 'w' } else { 'b' };
        let en_passant = self.en_passant().map_or("-".to_owned(), |square| square.to_string());
        let (clock, number) = (self.halfmove_clock(), self.move_number());
        write!(f, "{turn} {} {en_passant} {clock} {number}", rights(self))
    }
}

fn rights(position: &Position) -> String {
    let mut text = String::new();
    for color in Color::ALL {
        let rooks = position.pieces(color, Role::Rook) & Bitboard::rank(color.rank(0));
        for (wing, outermost, letter) in
            [(Wing::King, rooks.last(), 'k'), (Wing::Queen, rooks.first(), 'q')]
        {
            if let Some(castling) = position.castling(color, wing) {
                let letter = if Some(castling.rook) == outermost {
                    letter
                } else {
                    castling.rook.file_letter()
                };
                text.push(if color == Color::White { letter.to_ascii_uppercase() } else { letter });
            }
        }
    }
    if text.is_empty() { "-".to_owned() } else { text }
}
