//! What a problem asks for.

use std::fmt;
use std::str::FromStr;

use plyworks_chess::Color;

/// The longest problem that can be asked.
const MOST_MOVES: u32 = 200;

/// Who mates whom, and whether the other side resists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Genre {
    /// The side to move mates against any defence.
    Directmate,
    /// The side to move forces the other to mate it.
    Selfmate,
    /// The side to move helps the other to mate it.
    Helpmate,
    /// A helpmate without its first half-move, so that the side to move mates.
    HalfHelpmate,
}

impl Genre {
    /// Whether both sides play for the mate.
    pub fn is_helped(self) -> bool {
        matches!(self, Self::Helpmate | Self::HalfHelpmate)
    }

    /// The side that begins by convention.
    pub fn usual_starter(self) -> Color {
        if self == Self::Helpmate { Color::Black } else { Color::White }
    }

    /// The side that is mated, if `starter` begins.
    pub fn victim(self, starter: Color) -> Color {
        if matches!(self, Self::Selfmate | Self::Helpmate) { starter } else { !starter }
    }
}

/// As problemists write it: `#2`, `s#3`, `h#2` or `h#2.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stipulation {
    /// The kind of problem.
    pub genre: Genre,
    /// The most moves that the side to move may make.
    pub moves: u32,
}

impl FromStr for Stipulation {
    type Err = String;

    /// The `#` may be left out, since a shell takes a word that starts with it for a comment.
    fn from_str(text: &str) -> Result<Self, String> {
        const SIGNS: [char; 4] = [' ', '#', '‡', '≠'];
        let text = text.to_lowercase().replace(',', ".");
        let (prefix, number) = text.split_at(text.find(char::is_numeric).unwrap_or(0));
        let (prefix, number) = (prefix.replace(SIGNS, ""), number.trim_end_matches(SIGNS));
        let (whole, has_half) =
            number.strip_suffix(".5").map_or((number, false), |whole| (whole, true));
        let genre = match (prefix.as_str(), has_half) {
            ("" | "+", false) => Some(Genre::Directmate),
            ("s", false) => Some(Genre::Selfmate),
            ("h", false) => Some(Genre::Helpmate),
            ("h", true) => Some(Genre::HalfHelpmate),
            _ => None,
        };
        let moves = whole.parse().ok().map(|whole: u32| whole.saturating_add(has_half.into()));
        match genre.zip(moves) {
            Some((genre, moves @ 1..=MOST_MOVES)) => Ok(Self { genre, moves }),
            _ => Err(format!(
                "write 2 for a mate in two, s#2 for a selfmate, or h#2 or h#2.5 for a helpmate, \
                 with 1 to {MOST_MOVES} moves"
            )),
        }
    }
}

impl fmt::Display for Stipulation {
    /// In words: `selfmate in 2`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.genre {
            Genre::Directmate => write!(f, "mate in {}", self.moves),
            Genre::Selfmate => write!(f, "selfmate in {}", self.moves),
            Genre::Helpmate => write!(f, "helpmate in {}", self.moves),
            Genre::HalfHelpmate => write!(f, "helpmate in {}.5", self.moves - 1),
        }
    }
}
