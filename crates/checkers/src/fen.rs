//! Positions as PDN writes them: the side to move, and the squares of each side.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use plyworks_search::Player;
use plyworks_text::excerpt;

use crate::Checkers;
use crate::notation::{is_dash, read_square};
use crate::position::{Position, SIDES};
use crate::square::{Square, crowning_row, squares_of};

const MOST_PIECES: u32 = 12;
const EXAMPLE: &str = "`B:W21,22,K30:B1,2`";

/// Why a text is not a position of checkers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FenError(String);

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece =
            |at: Square| format!("{}{at}", if self.kings & at.bit() == 0 { "" } else { "K" });
        let [black, white] = [Player::First, Player::Second]
            .map(|side| squares_of(self.pieces(side)).map(piece).join(","));
        write!(f, "{}:W{white}:B{black}", &SIDES[self.to_move.index()][..1])
    }
}

impl fmt::Display for Checkers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)
    }
}

impl FromStr for Checkers {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        read(text, None, &mut Vec::new()).map(Self::starting_at).map_err(FenError)
    }
}

/// Reads a FEN, also with ranges, spaces, small letters, quotes or a full stop. `to_move` is the
/// side to move, if that is known from elsewhere.
pub(crate) fn read(
    text: &str,
    to_move: Option<Player>,
    warnings: &mut Vec<String>,
) -> Result<Position, String> {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’.,;".contains(c));
    let not_a_fen =
        || format!("`{}` is not a position of checkers, such as {EXAMPLE}", excerpt(text));
    let mut fields = bare.split(':').map(str::trim).peekable();
    let is_turn =
        |field: &&str| *field == "?" || side(field).is_some_and(|(_, rest)| rest.is_empty());
    let stated = fields.next_if(is_turn).and_then(side).map(|(side, _)| side);

    let (mut pieces, mut kings) = ([None; 2], 0);
    // Some programs end with their counts of moves, as in `:H0:F1`.
    let is_count =
        |field: &str| field.strip_prefix(['H', 'F']).is_some_and(|n| n.parse::<u32>().is_ok());
    for field in fields.filter(|field| !is_count(field)) {
        let (owner, list) = side(field).ok_or_else(not_a_fen)?;
        let taken = pieces.iter().flatten().sum();
        let (own, own_kings) = read_pieces(list, taken)?;
        if pieces[owner.index()].replace(own).is_some() {
            return Err(format!("the FEN lists {}'s pieces twice", SIDES[owner.index()]));
        }
        kings |= own_kings;
    }
    let [Some(black), Some(white)] = pieces else { return Err(not_a_fen()) };
    let to_move = match (stated, to_move) {
        (Some(stated), Some(given)) if stated != given => {
            return Err(format!(
                "the FEN has {} to move: leave out --to-move",
                SIDES[stated.index()]
            ));
        }
        _ => stated
            .or(to_move)
            .ok_or("the FEN does not say who is to move: begin it with `B:` or `W:`")?,
    };
    let position = Position { own: black, other: white, kings, to_move: Player::First };
    checked(if to_move == Player::First { position } else { position.passed() }, warnings)
}

/// The side that a field begins with, and the rest. Black is also called Red.
fn side(field: &str) -> Option<(Player, &str)> {
    let names = [("black", Player::First), ("red", Player::First), ("white", Player::Second)];
    names.into_iter().find_map(|(name, side)| {
        let begins =
            |name: &&str| field.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        [name, &name[..1]].into_iter().find(begins).map(|name| (side, &field[name.len()..]))
    })
}

/// The squares of a list such as `1-4,K30`, and those of its kings.
fn read_pieces(list: &str, taken: u64) -> Result<(u64, u64), String> {
    let (mut pieces, mut kings) = (0, 0);
    let joined = list.split(is_dash).map(str::trim).join("-").replace("K ", "K").replace("k ", "k");
    for item in
        joined.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
    {
        let numbers = item.strip_prefix(['K', 'k']).unwrap_or(item);
        let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
        let (first, last) = (read_square(first)?, read_square(last)?);
        if first > last {
            return Err(format!("the range `{}` runs backwards", excerpt(item)));
        }
        for square in (first.number()..=last.number()).filter_map(Square::new) {
            if (pieces | taken) & square.bit() != 0 {
                return Err(format!("the FEN has two pieces on {square}"));
            }
            pieces |= square.bit();
            kings |= if numbers == item { 0 } else { square.bit() };
        }
    }
    Ok((pieces, kings))
}

/// Refuses a position that no game can lead to by its very pieces, but crowns a man on the far
/// row, as collections of problems often leave out its `K`.
fn checked(mut position: Position, warnings: &mut Vec<String>) -> Result<Position, String> {
    for side in [Player::First, Player::Second] {
        let (name, pieces) = (SIDES[side.index()], position.pieces(side));
        if pieces.count_ones() > MOST_PIECES {
            return Err(format!(
                "{name} has {} pieces, and begins with {MOST_PIECES}",
                pieces.count_ones()
            ));
        } else if pieces == 0 && side != position.to_move {
            return Err(format!("{name} has no pieces, and so cannot have made the last move"));
        }
        for at in squares_of(pieces & !position.kings & crowning_row(side)) {
            warnings
                .push(format!("{name}'s man on {at} is taken for a king, as it is on the far row"));
            position.kings |= at.bit();
        }
    }
    Ok(position)
}
