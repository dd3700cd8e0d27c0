//! Moves as people write them, and why one is not legal.

use itertools::Itertools;
use plyworks_search::{MoveError, Notation, Player, Sketch};
use plyworks_text::excerpt;

use crate::position::{Position, SIDES};
use crate::square::{BOARD, squares_of};
use crate::{Checkers, Move, Piece, Square};

impl Notation for Checkers {
    /// `11-15`, or a capture with every square that it lands on: `9x18x27`.
    fn move_name(&self, mv: Move) -> String {
        name(mv)
    }

    /// A capture may leave out squares on its way, as `9x27` does, while that fits only one route.
    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.position.read_move(text).map_err(MoveError::new)
    }

    /// From Black's side, with `x` for Black and `o` for White. Kings are capitals.
    fn sketch(&self) -> Sketch {
        let mut rows = [['.'; 8]; 8];
        for square in squares_of(BOARD) {
            rows[7 - square.row() as usize][7 - square.column() as usize] =
                match self.piece_on(square) {
                    None => '.',
                    Some((side, Piece::Man)) => ['x', 'o'][side.index()],
                    Some((side, Piece::King)) => ['X', 'O'][side.index()],
                };
        }
        Sketch::board(rows.map(String::from_iter))
    }
}

pub(crate) fn name(mv: Move) -> String {
    mv.route().iter().join(if mv.is_capture() { "x" } else { "-" })
}

/// `9x18`, `9x18 or 10x17`, `9x18, 10x17 or 11x20`.
pub(crate) fn one_of(moves: impl IntoIterator<Item = Move>) -> String {
    let list = moves.into_iter().map(name).join(", ");
    list.rsplit_once(", ").map_or(list.clone(), |(others, last)| format!("{others} or {last}"))
}

pub(crate) fn is_dash(c: char) -> bool {
    "-‐‑‒–—−".contains(c)
}

/// Whether it may stand between the squares of a move. The last two are Cyrillic.
pub(crate) fn is_joint(c: char) -> bool {
    is_dash(c) || "xX×:хХ".contains(c)
}

pub(crate) fn read_square(text: &str) -> Result<Square, String> {
    let number = text.parse().ok().filter(|_| !text.starts_with('+'));
    let why = || format!("`{}` is not a square: they are numbered from 1 to 32", excerpt(text));
    number.and_then(Square::new).ok_or_else(why)
}

/// The squares that a text names: at least two.
pub(crate) fn read_route(text: &str) -> Result<Vec<Square>, String> {
    let bare = text.trim().trim_end_matches(['!', '?', '*']);
    let words = bare.split(|c: char| is_joint(c) || c.is_whitespace() || ",>→".contains(c));
    let words =
        words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("to")).collect_vec();
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    if words.len() < 2
        || !words.iter().all(is_number)
        || bare.starts_with(is_joint)
        || bare.ends_with(is_joint)
    {
        let text = excerpt(text);
        return Err(format!(
            "`{text}` is not a move: write the squares' numbers, as in 11-15 or 9x18x27"
        ));
    }
    words.into_iter().map(read_square).collect()
}

/// Whether `typed` is `route`, perhaps without some of the squares on the way.
fn abbreviates(typed: &[Square], route: &[Square]) -> bool {
    let mut on_the_way = route[1..route.len() - 1].iter();
    (typed.first(), typed.last()) == (route.first(), route.last())
        && typed[1..typed.len() - 1].iter().all(|square| on_the_way.contains(square))
}

impl Position {
    pub fn read_move(&self, text: &str) -> Result<Move, String> {
        let typed = read_route(text)?;
        let fitting = self.moves().filter(|mv| abbreviates(&typed, &mv.route())).collect_vec();
        let exact = fitting.iter().find(|mv| mv.route() == typed);
        match (exact, &fitting[..]) {
            (Some(&mv), _) | (_, &[mv]) => Ok(mv),
            (_, []) => Err(format!("{} is not legal: {}", excerpt(text), self.fault(&typed))),
            _ => Err(format!("{} could be {}: give every square", excerpt(text), one_of(fitting))),
        }
    }

    /// As PDN asks: a capture by its two ends, unless another has the same.
    pub fn short_name(&self, mv: Move) -> String {
        let twins = self.moves().filter(|other| (other.from(), other.to()) == (mv.from(), mv.to()));
        if mv.is_capture() && twins.count() == 1 {
            format!("{}x{}", mv.from(), mv.to())
        } else {
            name(mv)
        }
    }

    /// The mover's piece on a square, or why there is none.
    pub fn own_piece(&self, square: Square) -> Result<Piece, String> {
        let [mover, other] = [self.to_move, !self.to_move].map(|side| SIDES[side.index()]);
        match self.piece_on(square) {
            None => Err(format!("nothing stands on {square}")),
            Some((owner, piece)) if owner == self.to_move => Ok(piece),
            Some(_) => Err(format!("the piece on {square} is {other}'s, and {mover} is to move")),
        }
    }

    /// Why no legal move goes over these squares.
    fn fault(&self, typed: &[Square]) -> String {
        let (from, to) = (typed[0], typed[1]);
        let piece = match self.own_piece(from) {
            Ok(piece) => piece,
            Err(why) => return why,
        };
        let longer = self.moves().filter(|mv| mv.route().starts_with(typed)).collect_vec();
        let shorter = self.moves().find(|mv| typed.starts_with(&mv.route()));
        let is_forward = (to.row() > from.row()) == (self.to_move == Player::First);
        let is_diagonal = from.row().abs_diff(to.row()) == from.column().abs_diff(to.column());
        if !longer.is_empty() {
            format!("a capture goes on while it can, so play {}", one_of(longer))
        } else if let Some(mv) = shorter.filter(|mv| mv.is_capture()) {
            let why = if self.crowns(mv) {
                "being crowned ends the move"
            } else {
                "it can jump no further"
            };
            format!("the piece stops on {}, as {why}", mv.to())
        } else if self.jumpers() != 0 {
            format!("a capture is compulsory, so play {}", one_of(self.moves()))
        } else if shorter.is_some() {
            "only a capture goes on after its first square".into()
        } else if !is_diagonal || from == to {
            "a piece moves along a diagonal".into()
        } else if piece == Piece::Man && !is_forward {
            "only a king moves backwards".into()
        } else if self.piece_on(to).is_some() {
            format!("a piece stands on {to}")
        } else {
            "a piece moves one square, unless it jumps one of the opponent's".into()
        }
    }
}
