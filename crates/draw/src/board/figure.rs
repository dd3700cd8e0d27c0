//! The things that stand on squares, as characters and as outlines.

use plyworks_search::Player;

use crate::escape;

/// A shape to draw. It means nothing here: the rules are the game's business.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Figure {
    /// ♚
    King,
    /// ♛
    Queen,
    /// ♜
    Rook,
    /// ♝
    Bishop,
    /// ♞
    Knight,
    /// ♙
    Pawn,
    /// An X.
    Cross,
    /// An O.
    Nought,
    /// A disc or a stone in its owner's colour; in letters, X for the first player and O.
    Disc,
    /// A short text, such as the number of a step.
    Label(String),
    /// A disc with a crown, as a king at checkers; in letters, XX or OO.
    CrownedDisc,
    /// So many seeds in a pit.
    Seeds(u32),
}

/// How chessmen are drawn in a terminal that has colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pieces {
    /// ♚♛♜♝♞♟, in white and black.
    #[default]
    Solid,
    /// ♔♕♖♗♘♙, in white and black, for terminals that show the solid pawn as an emoji.
    Outline,
    /// K Q R B N P, in white and black.
    Letters,
}

impl Figure {
    /// What a character of a sketch stands for, and whose it is.
    pub(super) fn of(letter: char) -> Option<(Self, Player)> {
        let figure = match letter.to_ascii_uppercase() {
            '.' | ' ' => return None,
            'X' => return Some((Self::Cross, Player::First)),
            'O' => return Some((Self::Nought, Player::Second)),
            'K' => Self::King,
            'Q' => Self::Queen,
            'R' => Self::Rook,
            'B' => Self::Bishop,
            'N' => Self::Knight,
            'P' => Self::Pawn,
            _ => Self::Label(letter.into()),
        };
        Some((figure, if letter.is_lowercase() { Player::Second } else { Player::First }))
    }

    /// Letters that tell the owner without colour: the second player's chessmen are small.
    pub(super) fn letters(&self, owner: Player) -> String {
        let by_owner = |first, second| if owner == Player::First { first } else { second };
        String::from(match self {
            Self::King => by_owner('K', 'k'),
            Self::Queen => by_owner('Q', 'q'),
            Self::Rook => by_owner('R', 'r'),
            Self::Bishop => by_owner('B', 'b'),
            Self::Knight => by_owner('N', 'n'),
            Self::Pawn => by_owner('P', 'p'),
            Self::Cross => 'X',
            Self::Nought => 'O',
            Self::Disc => by_owner('X', 'O'),
            Self::CrownedDisc => return Self::Disc.letters(owner).repeat(2),
            Self::Seeds(count) => return count.to_string(),
            Self::Label(text) => return escape::terminal(text).replace('\n', " "),
        })
    }

    /// A chessman's place among the six, from the pawn up.
    pub(super) fn chessman(&self) -> Option<usize> {
        let kinds = [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];
        kinds.iter().position(|kind| kind == self)
    }

    /// A glyph, one column wide, that needs colour to tell the owner.
    pub(super) fn glyph(&self, pieces: Pieces) -> Option<&'static str> {
        let [solid, outline] = match self {
            Self::King | Self::CrownedDisc => ["♚", "♔"],
            Self::Queen => ["♛", "♕"],
            Self::Rook => ["♜", "♖"],
            Self::Bishop => ["♝", "♗"],
            Self::Knight => ["♞", "♘"],
            // The solid pawn is also an emoji, and this selector asks for the plain one.
            Self::Pawn => ["♟\u{fe0e}", "♙"],
            Self::Disc => return Some("●"),
            Self::Cross | Self::Nought | Self::Label(_) | Self::Seeds(_) => return None,
        };
        match pieces {
            Pieces::Solid => Some(solid),
            Pieces::Outline => Some(outline),
            Pieces::Letters => None,
        }
    }

    /// An SVG path in a square of side 100. Chessmen are drawn, as few fonts have good ones.
    pub(super) fn outline(&self) -> Option<String> {
        const FOOT: &str = "M24 87v-5q0-6 6-6h40q6 0 6 6v5z";
        let body = match self {
            Self::King => {
                "M47 10h6v7h7v6h-7v10h-6V23h-7v-6h7z\
                 M32 76l-2-10C10 52 16 34 32 36q6 1 10 5q1-9 8-9t8 9q4-4 10-5c16-2 22 16 2 30l-2 10z"
            }
            Self::Queen => {
                "M31 76L17 35a5 5 0 1 1 4-2l13 21l0-28a5 5 0 1 1 4-1l7 26l3-29a5 5 0 1 1 4 0l3 29\
                 l7-26a5 5 0 1 1 4 1l0 28l13-21a5 5 0 1 1 4 2L69 76z"
            }
            Self::Rook => "M32 76l4-35l-8-7V18h10v8h7v-8h10v8h7v-8h10v16l-8 7l4 35z",
            Self::Bishop => {
                "M36 76l4-11C26 56 32 37 47 24a6 6 0 1 1 6 0l4 4l-8 17l4 2l8-14c9 12 10 25-1 32l4 11z"
            }
            Self::Knight => {
                "M33 76c0-14 14-18 16-30c-6 5-12 4-19 12c-5 3-13-2-12-8l14-22l3-5l-1-10l9 7l5-8l4 9\
                 c18 4 24 26 20 55z"
            }
            Self::Pawn => "M34 76q9-10 10-22h-7q0-7 7-9a12 12 0 1 1 12 0q7 2 7 9h-7q1 12 10 22z",
            Self::Cross => return Some("M26 26l48 48m0-48l-48 48".into()),
            Self::Nought => return Some("M50 23a27 27 0 0 0 0 54a27 27 0 0 0 0-54z".into()),
            Self::Disc | Self::CrownedDisc => {
                return Some("M50 11a39 39 0 0 0 0 78a39 39 0 0 0 0-78z".into());
            }
            Self::Label(_) | Self::Seeds(_) => return None,
        };
        Some(format!("{body}{FOOT}"))
    }

    /// The lines within a chessman's [`outline`](Self::outline), without which a black one is a blot.
    pub(super) fn details(&self) -> Option<String> {
        const ABOVE_FOOT: &str = "M35 76h30";
        let lines = match self {
            Self::King => "M34 66h32M42 44q4 7 4 15M58 44q-4 7-4 15",
            Self::Queen => "M33 67h34",
            Self::Rook => "M40 41h20",
            Self::Bishop => "M43 65h14",
            Self::Knight => "M37 33a1 1 0 1 0 .1 0M57 30c8 7 11 21 11 37",
            Self::Pawn => "",
            _ => return None,
        };
        Some(format!("{lines}{ABOVE_FOOT}"))
    }
}
