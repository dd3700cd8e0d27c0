//! A number for each position of an ending.
//!
//! Its digits are the pair of kings, the side to move, and the square of each other man. So moving a
//! man changes one digit. Numbers that put two men on a square are wasted, and like men have a number
//! for each of their orders.
//!
//! A pawn has 48 squares. If both sides have pawns, it has 8 more: the fourth rank once again, for
//! when it has just made a double step. En passant then needs nothing special of the search.

use plyworks_chess::{Color, Piece, Role, Square};

use crate::Ending;
use crate::kings::{KingPairs, Symmetry};
use crate::men::{Man, Men};

const PAWN_SQUARES: u32 = 48;

/// How the positions of one ending are numbered.
pub struct Index {
    pub kings: &'static KingPairs,
    pub has_pawns: bool,
    pub has_en_passant: bool,
    /// The numbers that one pair of kings has with one side to move.
    pub block: usize,
    /// For each man but the kings, the piece and what a step of its digit adds to the number.
    digits: Vec<(Piece, u32)>,
}

impl Index {
    pub fn new(ending: Ending) -> Self {
        let pieces = ending.pieces();
        let pawns = Color::ALL.map(|color| pieces.contains(&Piece::new(color, Role::Pawn)));
        let (has_pawns, has_en_passant) = (pawns[0] || pawns[1], pawns[0] && pawns[1]);
        let (mut digits, mut stride) = (Vec::new(), 1);
        for &piece in pieces.iter().rev() {
            digits.insert(0, (piece, stride));
            stride *= match piece.role {
                Role::Pawn if has_en_passant => PAWN_SQUARES + 8,
                Role::Pawn => PAWN_SQUARES,
                _ => 64,
            };
        }
        let kings = KingPairs::get(has_pawns);
        Self { kings, has_pawns, has_en_passant, block: stride as usize, digits }
    }

    /// How many numbers there are.
    pub fn size(&self) -> usize {
        self.kings.squares.len() * 2 * self.block
    }

    /// What it adds to a position's number that the man in this place goes one square on.
    #[inline(always)]
    pub fn stride(&self, place: usize) -> usize {
        self.digits[place].1 as usize
    }

    /// The men have to be legal, and as [`Men::stored`] gives them.
    #[inline(always)]
    pub fn number(&self, men: &Men) -> usize {
        let pair = self.kings.find(men.kings).expect("the kings do not touch");
        self.number_of_image(men, pair.number, pair.symmetry)
    }

    /// The number of the image in which the kings are the pair with this number.
    #[inline(always)]
    pub fn number_of_image(&self, men: &Men, kings: u16, symmetry: Symmetry) -> usize {
        let mut number = (usize::from(kings) * 2 + men.turn.index()) * self.block;
        for (man, &(_, stride)) in men.others().iter().zip(&self.digits) {
            let square = symmetry.apply(man.square);
            let digit = match man.piece.role {
                Role::Pawn if men.double_step == Some(man.square) => {
                    PAWN_SQUARES as usize + usize::from(square.file())
                }
                Role::Pawn => square.index() - 8,
                _ => square.index(),
            };
            number += digit * stride as usize;
        }
        number
    }

    /// The men of a number, who may not be [legal](Men::is_legal). `None` if two have just moved.
    #[inline(always)]
    pub fn men(&self, number: usize) -> Option<Men> {
        // Every number fits into 32 bits, which are quicker to divide.
        let (number, block) = (number as u32, self.block as u32);
        let (high, mut rest) = ((number / block) as usize, number % block);
        let mut men = Men::bare_kings(self.kings.squares[high / 2], Color::ALL[high % 2]);
        for &(piece, stride) in &self.digits {
            let digit = rest / stride;
            rest %= stride;
            let square = match (piece.role, digit.checked_sub(PAWN_SQUARES)) {
                (Role::Pawn, Some(_)) if men.double_step.is_some() => return None,
                (Role::Pawn, Some(file)) => {
                    *men.double_step.insert(Square::new(file as u8, piece.color.rank(3)))
                }
                (Role::Pawn, None) => Square::from_index(digit as usize + 8),
                _ => Square::from_index(digit as usize),
            };
            men.add(Man { piece, square });
        }
        Some(men)
    }
}
