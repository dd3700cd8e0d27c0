//! Writes a position as a FEN, with X-FEN castling.

use std::fmt::{self, Write};

use crate::{Bitboard, Color, Position, Role, Square, Wing};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_fen(f, self.en_passant())
    }
}

impl Position {
    /// The FEN with its en passant square even where no capture is legal. Whether one is, a move
    /// generator under test has to work out for itself.
    #[doc(hidden)]
    pub fn full_fen(&self) -> String {
        fmt::from_fn(|f| self.write_fen(f, self.passed_square())).to_string()
    }

    fn write_fen(&self, f: &mut fmt::Formatter<'_>, en_passant: Option<Square>) -> fmt::Result {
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
        let en_passant = en_passant.map_or("-".to_owned(), |square| square.to_string());
        let (clock, number) = (self.halfmove_clock(), self.move_number());
        write!(f, "{turn} {} {en_passant} {clock} {number}", rights(self))
    }
}

/// `K` and `Q` name the outermost rook of a wing, and a file's letter any other.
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
