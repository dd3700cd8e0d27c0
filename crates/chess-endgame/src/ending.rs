//! The material on the board, which decides the table.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use plyworks_chess::{Color, Piece, Role};
use plyworks_search::sort;

use crate::MOST_MEN;

/// The digits 1 to 5 stand for the roles from the pawn to the queen.
const BASE: u8 = 6;

/// The men of both sides, as in `KQKR`: White's first, each side's from the king down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    /// For each side, a digit for each man but the king. So more or better men make a larger number.
    sides: [u8; 2],
}

/// Why a text names no [`Ending`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndingError {
    #[error("`{0}` is no piece: the letters are K, Q, R, B, N and P")]
    Letter(char),
    #[error("write White's men and then Black's, each beginning with the king, as in KQKR")]
    Kings,
    #[error("that is {0} men, and a table has at most {MOST_MEN}")]
    TooManyMen(usize),
}

/// The order of the men in a name, and in a table.
#[inline(always)]
pub(crate) fn order(piece: Piece) -> (Color, Reverse<Role>) {
    (piece.color, Reverse(piece.role))
}

impl Ending {
    /// Takes the men without the kings, in [`order`].
    #[inline(always)]
    pub(crate) fn of(pieces: impl Iterator<Item = Piece>) -> Self {
        let mut sides = [0; 2];
        for Piece { color, role } in pieces {
            sides[color.index()] = sides[color.index()] * BASE + role.index() as u8 + 1;
        }
        Self { sides }
    }

    fn of_unordered(mut pieces: Vec<Piece>) -> Self {
        sort::by_key(&mut pieces, |&piece| order(piece));
        Self::of(pieces.into_iter())
    }

    /// The men without the kings, in [`order`].
    pub(crate) fn pieces(self) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for color in [Color::Black, Color::White] {
            let mut digits = self.sides[color.index()];
            while digits > 0 {
                pieces.insert(0, Piece::new(color, Role::ALL[usize::from(digits % BASE) - 1]));
                digits /= BASE;
            }
        }
        pieces
    }

    /// How many men there are, kings included.
    pub fn men(self) -> usize {
        2 + self.pieces().len()
    }

    /// The ending whose table serves for this one: the same, with White as the stronger side.
    #[inline(always)]
    pub(crate) fn stored(self) -> Self {
        let [white, black] = self.sides;
        Self { sides: [white.max(black), white.min(black)] }
    }

    /// The stored endings that one move can lead to: a capture, a promotion, or both at once.
    pub(crate) fn successors(self) -> Vec<Self> {
        let pieces = self.pieces();
        let mut changed = Vec::new();
        for (place, piece) in pieces.iter().enumerate() {
            changed.push(without(&pieces, place));
            for role in Role::PROMOTIONS.into_iter().filter(|_| piece.role == Role::Pawn) {
                let mut promoted = pieces.clone();
                promoted[place].role = role;
                let victims = (0..pieces.len()).filter(|&other| pieces[other].color != piece.color);
                changed.extend(victims.map(|victim| without(&promoted, victim)));
                changed.push(promoted);
            }
        }
        let mut endings = Vec::new();
        for ending in changed.into_iter().map(|pieces| Self::of_unordered(pieces).stored()) {
            if !endings.contains(&ending) {
                endings.push(ending);
            }
        }
        endings
    }
}

fn without(pieces: &[Piece], place: usize) -> Vec<Piece> {
    [&pieces[..place], &pieces[place + 1..]].concat()
}

impl FromStr for Ending {
    type Err = EndingError;

    /// Case, spaces and the order of a side's men are free, and `v`, `vs` or `-` may part the sides.
    fn from_str(text: &str) -> Result<Self, EndingError> {
        let letters: String = text.split_whitespace().collect();
        let letters = ["VSK", "VK", "-K"]
            .into_iter()
            .fold(letters.to_uppercase(), |letters, parting| letters.replace(parting, "K"));
        if let Some(letter) = letters.chars().find(|&letter| Role::from_letter(letter).is_none()) {
            return Err(EndingError::Letter(letter));
        }
        let ["", white, black] = Vec::from_iter(letters.split('K'))[..] else {
            return Err(EndingError::Kings);
        };
        if letters.len() > MOST_MEN {
            return Err(EndingError::TooManyMen(letters.len()));
        }
        let sides = [white, black].into_iter().zip(Color::ALL).flat_map(|(letters, color)| {
            letters.chars().filter_map(Role::from_letter).map(move |role| Piece::new(color, role))
        });
        Ok(Self::of_unordered(sides.collect()))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = String::new();
        for color in Color::ALL {
            let own = self.pieces().into_iter().filter(|piece| piece.color == color);
            name.push('K');
            name.extend(own.map(|piece| piece.role.letter()));
        }
        f.pad(&name)
    }
}
